"""Hands as bridge players write them: a suit at a time, with its ranks after it."""

import re
import unicodedata

from lib.cards.names import card_of
from lib.cards.words import RANK_NAMED, SUIT_NAMED, Typed

BRIDGE_ORDER = [3, 2, 1, 0]  # spades first
RANK = r"(?:10|[akqjt2-9])"
VOID = r"(?:[-‐‑‒–—−]+|void|none)"
SUIT = "|".join(sorted(SUIT_NAMED, key=len, reverse=True))
PBN_SUIT = rf" *({RANK}*|{VOID}) *"
PBN = re.compile(rf"(?:[nesw] *:)?{PBN_SUIT}\.{PBN_SUIT}\.{PBN_SUIT}\.{PBN_SUIT}")
# The quantifiers are possessive, so that a long text is refused without any going back.
GROUP = re.compile(rf"(?P<suit>{SUIT})\s*+:?\s*+(?:(?P<void>{VOID})|(?P<ranks>(?:{RANK}[\s,]*+)*+))[\s,;/]*+")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().strip("\"'“”‘’[]() \t\r\n")


def _holding(suit: int, ranks: str, typed: str) -> list[Typed]:
    return [Typed(card_of(RANK_NAMED[name], suit), typed) for name in re.findall(RANK, ranks)]


def pbn_hand(text: str) -> list[Typed] | None:
    """Portable Bridge Notation: spades, hearts, diamonds and clubs, with dots between. None if the text is not that.

    >>> [card for card, _ in pbn_hand("AQ..2.")]
    [39, 50, 14]
    """
    found = PBN.fullmatch(_plain(text))
    if not found or not re.search(RANK, "".join(found.groups())):
        return None
    return [card for suit, ranks in zip(BRIDGE_ORDER, found.groups()) for card in _holding(suit, ranks, text)]


def _groups(text: str) -> list[re.Match[str]]:
    """The text as suits, each with its ranks; or nothing, if any of it is something else."""
    plain = _plain(text)
    groups = list(GROUP.finditer(plain))
    return groups if "".join(group[0] for group in groups) == plain else []


def in_bridge_order(text: str) -> bool:
    suits = [SUIT_NAMED[group["suit"]] for group in _groups(text)]
    return suits == [suit for suit in BRIDGE_ORDER if suit in suits]


def grouped_hand(text: str) -> list[Typed] | None:
    """Ranks grouped after their suits. None if the text is not that, or is more likely a slip.

    >>> [card for card, _ in grouped_hand("♠AK ♥— ♦ 10 9")]
    [39, 51, 22, 21]
    """
    groups = _groups(text)
    suits = [SUIT_NAMED[group["suit"]] for group in groups]
    if not groups or len(set(suits)) < len(suits):
        return None
    holdings = [_holding(suit, group["ranks"] or "", group[0].strip()) for suit, group in zip(suits, groups)]
    has_a_bare_suit = any(not (group["ranks"] or group["void"]) for group in groups)
    if has_a_bare_suit and len(groups) < 4 and max(map(len, holdings)) < 2:
        return None  # "SA H10 C" has lost a rank
    if text.isalpha() and len(groups) < 4:
        return None  # "cat" is a word, and not the ace and ten of clubs
    return [card for holding in holdings for card in holding] or None
