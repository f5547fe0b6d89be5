"""What the trainer asks."""

from lib.trick.practice import NAMED, practice_hand

TWO_OF_SEVEN = "Peel, two of seven"


def seen_in(played, role):
    return played.hand if role == "assistant" else played.row


def question(method, role, deal_number, case="any"):
    return seen_in(practice_hand(NAMED[method](52), deal_number, case), role)
