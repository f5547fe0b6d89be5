"""The checkers for lesson 13."""

from random import Random

from lessonkit.marking.answers import Function, expect, require
from lessonkit.marking.verdict import Mistake, checker
from lib.cards import card_name, card_names, parse_cards
from lib.cards.deck import face_up
from lib.exercises.on_the_trick import read_named_cards, read_row
from lib.trick import Strategy, TwoOfEight, TwoOfSeven
from lib.trick.numbering import deal
from lib.trick.two_by_head import SINGLE_KING, THREE_PAIRS, case_of


def expect_both_cards(strategy: Strategy, row: str, answer: object, advice: str) -> None:
    named, hidden = set(read_named_cards(answer, 2)), set(strategy.decode(parse_cards(row)))
    require(named & hidden, f"Neither card is right. {advice}")
    if named != hidden:
        raise Mistake(f"{card_name(*named & hidden)} is right, but {card_name(*named - hidden)} is not. {advice}")


@checker("13.1")
def two_of_eight(cards: object) -> None:
    advice = "The marker's place is the first trip. The last three, without the marker, say the second."
    expect_both_cards(TwoOfEight(), "5D QC 9H KH 2S 6C", cards, advice)


@checker("13.2")
def a_long_suit(layout: object) -> None:
    hand, row = set(parse_cards("2S 6S 8S JS 4D 4H QC")), read_row(layout, 5)
    require(hand >= set(row), f"{card_names(set(row) - hand)} is not in the hand.")
    try:
        named = TwoOfSeven().decode(row)
    except ValueError as refusal:
        raise Mistake(str(refusal)) from None
    said, kept = f"From {card_names(row)} the magician names {card_names(named)}", sorted(hand - set(row))
    require(list(named) == kept, f"{said}, but you hid {card_names(kept)}.")


@checker("13.3")
def which_kind(cards: object) -> None:
    advice = "Count y on from the lone card, and see which whole pair the lead is from."
    expect_both_cards(TwoOfSeven(), "10H JS 3D 9D 5H", cards, advice)


@checker("13.4")
def one_question(function: Function) -> None:
    rng, strategy = Random(13), TwoOfSeven()
    for _ in range(200):
        hand = deal(52, 7, rng)
        expect(function, (face_up(strategy.encode(hand)),), case_of(hand) in (THREE_PAIRS, SINGLE_KING))
