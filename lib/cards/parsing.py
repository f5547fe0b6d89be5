"""Read cards as people type and paste them."""

import re
import unicodedata
from collections.abc import Iterator

from lib.cards.names import RANKS, card_name
from lib.integers import spell, whole

MAX_TEXT = 10_000

_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_RANK = {name.lower(): rank for names in (RANKS, _RANK_WORDS) for rank, name in enumerate(names)} | {"t": 9, "deuce": 1}
_SUIT = {
    name: suit
    for suit, names in enumerate(
        ("c ♣ ♧ club clubs", "d ♦ ♢ diamond diamonds", "h ♥ ♡ ❤ heart hearts", "s ♠ ♤ spade spades")
    )
    for name in names.split()
}
# Unicode has a row of 16 for each suit, spades first, with a knight between the jack and the queen.
_WHOLE_CARD = {
    chr(0x1F0D1 - 16 * suit + rank + (rank > 10)): 13 * suit + rank for suit in range(4) for rank in range(13)
}
_TOKEN = re.compile("|".join(sorted([*_RANK, *_SUIT, *_WHOLE_CARD, "of"], key=len, reverse=True)))
_INVISIBLE = re.compile("[\ufeff\ufe0e\ufe0f\u200b-\u200f\u2060\u202a-\u202e]")
_BETWEEN_CARDS = re.compile(r"""[,;，；、\r\n\[\](){}'"‘’“”`&]|\band\b|\.\s*\Z""", re.IGNORECASE)
_EXAMPLE = "Give each card a rank and a suit, such as QH, 10♠ or ace of clubs."


def parse_cards(text: str, n: int | None = None, *, numbers: bool = True) -> list[int]:
    """The cards in `text`, in the order typed.

    >>> parse_cards("AC, 10♥; king of spades"), parse_cards("d2h3🂡")
    ([0, 35, 51], [14, 28, 39])

    Given the size n of a numbered deck, it takes plain numbers too. Without n, a lone 7 may be a rank that lost its
    suit, so only a Python list counts as numbers.

    >>> parse_cards("7 100", n=124), parse_cards("[7, 51]")
    ([7, 100], [7, 51])

    Where cards are known only by name, `numbers=False` refuses numbers in any form.
    """
    if not isinstance(text, str):
        raise TypeError(f"parse_cards reads text (a str), not {type(text).__name__}.")
    if len(text) > MAX_TEXT:
        raise ValueError(f"That is {len(text):,} characters of text, and the limit is {MAX_TEXT:,}.")
    size = 52 if n is None else whole(n, "n", 1)
    text = _INVISIBLE.sub("", text).strip()
    phrases = [phrase.split() for phrase in _BETWEEN_CARDS.split(text)]
    words = [word for phrase in phrases for word in phrase]
    may_be_numbers = n is not None or re.fullmatch(r"\[[\d\s,]*\]|\([\d\s,]*\)", text)
    all_numbers = all(re.fullmatch(r"[-+\d.]+", word) for word in words)
    if words and all_numbers and not numbers:
        raise ValueError(f"A card needs a suit, and {_quote(words[0])} has none. {_EXAMPLE}")
    if size > 52 or (may_be_numbers and all_numbers):
        found = [(_number(word, size), word) for word in words]
    else:
        found = [card for phrase in phrases for card in _named_cards(phrase)]
    first_typed: dict[int, str] = {}
    for card, typed in found:
        if card >= size:
            raise ValueError(f"{_quote(typed)} is not in this deck, whose cards are numbered 0 to {spell(size - 1)}.")
        if card in first_typed:
            name = card_name(card) if size <= 52 else f"Card {spell(card)}"
            raise ValueError(f"{name} is there twice, as {_quote(first_typed[card])} and {_quote(typed)}.")
        first_typed[card] = typed
    return list(first_typed)


def _number(word: str, n: int) -> int:
    if not word.isdecimal() or len(word) > 4000:  # int() refuses longer ones
        raise ValueError(f"{_quote(word)} is not a card here: type whole numbers from 0 to {spell(n - 1)}.")
    return int(word)


def _named_cards(words: list[str]) -> Iterator[tuple[int, str]]:
    """Each card with the text it came from. A card may span a space, but only between two lone halves."""
    waiting: list[str] = []
    typed = ""
    for word in words:
        if word.lower() == "the" and not waiting:
            continue
        typed = f"{typed} {word}" if waiting else word
        tokens = _tokens(word)
        if len(tokens) == 1 and tokens[0] not in _WHOLE_CARD:
            waiting += tokens
            if len(waiting) == 1 or waiting[1:] == ["of"]:
                continue
            tokens, waiting = waiting, []
        elif waiting:
            break
        while tokens:
            yield _take_card(tokens, typed), typed
    if waiting:
        raise ValueError(f"{_quote(typed)} has half a card in it. {_EXAMPLE}")


def _tokens(word: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", word).lower()
    tokens: list[str] = _TOKEN.findall(plain)
    is_plural = plain.endswith("s") and plain[:-1] in (*_RANK_WORDS, "deuce")  # "kings" is not the king of spades
    if "".join(tokens) != plain or is_plural:
        raise ValueError(f"{_quote(word)} is not a card. {_EXAMPLE}")
    return tokens


def _take_card(tokens: list[str], typed: str) -> int:
    """Remove one card's tokens from the front of the list."""
    if tokens[0] in _WHOLE_CARD:
        return _WHOLE_CARD[tokens.pop(0)]
    if tokens[0] in _RANK and tokens[1:2] == ["of"]:
        del tokens[1]
    pair, tokens[:2] = tokens[:2], []
    for rank, suit in ((pair[0], pair[-1]), (pair[-1], pair[0])):
        if rank in _RANK and suit in _SUIT:
            return 13 * _SUIT[suit] + _RANK[rank]
    raise ValueError(f"{_quote(typed)} does not split into whole cards. {_EXAMPLE}")


def _quote(typed: str) -> str:
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in typed[:60])
    return f"“{shown}{'…' * (len(typed) > 60)}”"
