"""Cards written one at a time, by name: QH, 10♠, ace of clubs, 🂡."""

import re
import unicodedata
from collections.abc import Iterator

from lib.cards.names import card_of, rank, suit
from lib.cards.words import RANK_NAMED, RANK_WORDS, SUIT_NAMED, SUIT_WORDS, Typed, odd_letter, quoted

EXAMPLE = "Give each card a rank and a suit, such as QH, 10♠ or ace of clubs."


def _unicode_card(card: int) -> str:
    return unicodedata.lookup(f"PLAYING CARD {RANK_WORDS[rank(card)]} OF {SUIT_WORDS[suit(card)][-1]}")


WHOLE_CARDS = {_unicode_card(card): card for card in range(52)}
TOKEN = re.compile("|".join(sorted([*RANK_NAMED, *SUIT_NAMED, *WHOLE_CARDS, "of"], key=len, reverse=True)))
PLURALS = {f"{word}s" for word in (*RANK_WORDS, "deuce")}  # "kings" is not the king of spades


def named_cards(words: list[str]) -> Iterator[Typed]:
    """The cards in a phrase. A card may span a space, but only between two lone halves."""
    words = list(words)
    while words:
        if words[0].lower() == "the":
            del words[0]
            continue
        typed, tokens = _take_words(words)
        while tokens:
            yield Typed(_take_card(tokens, typed), typed)


def _take_words(words: list[str]) -> tuple[str, list[str]]:
    """Remove the first word of the list, or the two or three that share a card. Gives them, and their tokens."""
    typed = words.pop(0)
    tokens = _tokens(typed)
    if not _is_lone_half(tokens):
        return typed, tokens
    while len(tokens) == 1 or tokens[1:] == ["of"]:
        more = []
        if words:
            more = _tokens(words[0])
            typed += f" {words.pop(0)}"
        if not _is_lone_half(more):
            raise ValueError(f"{quoted(typed)} has half a card in it. {EXAMPLE}")
        tokens += more
    return typed, tokens


def _is_lone_half(tokens: list[str]) -> bool:
    return len(tokens) == 1 and tokens[0] not in WHOLE_CARDS


def _tokens(word: str) -> list[str]:
    """The ranks, suits and whole cards that a word is made of."""
    plain = unicodedata.normalize("NFKC", word).lower()
    tokens: list[str] = TOKEN.findall(plain)
    if "".join(tokens) != plain or plain in PLURALS:
        advice = "A bridge hand has four suits, with three dots between them." if word.count(".") > 1 else EXAMPLE
        raise ValueError(f"{quoted(word)} is not a card.{odd_letter(word)} {advice}")
    return tokens


def _take_card(tokens: list[str], typed: str) -> int:
    """Remove one card's tokens from the front of the list."""
    first = tokens.pop(0)
    if first in WHOLE_CARDS:
        return WHOLE_CARDS[first]
    if first in RANK_NAMED and tokens[:1] == ["of"]:
        del tokens[0]
    second = tokens.pop(0) if tokens else ""
    if first in RANK_NAMED and second in SUIT_NAMED:
        return card_of(RANK_NAMED[first], SUIT_NAMED[second])
    if first in SUIT_NAMED and second in RANK_NAMED:
        return card_of(RANK_NAMED[second], SUIT_NAMED[first])
    raise ValueError(f"{quoted(typed)} does not split into whole cards. {EXAMPLE}")
