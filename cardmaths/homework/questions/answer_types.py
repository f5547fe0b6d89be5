"""The forms that an answer can take. Each reads what a student typed as text, so nothing of theirs is ever run.

A reader gives one spelling for all that mean the same, or a ValueError that says what it wanted.
"""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from lessonkit.words import counted
from lib.cards import layout_text, parse_layout
from lib.cards.deck import Layout, face_up

LONGEST = 300  # characters
QUOTES = "\"'‘’“”`"
WHOLE = r"[-+]?(?:\d+|[1-9]\d{0,2}(?:[,_ ]\d{3})+)"


class Form(NamedTuple):
    read: Callable[[str], str]
    asked_for: str


def read_answer(form: str, typed: str) -> str:
    """
    >>> read_answer("number", "'1,995'"), read_answer("set", "{8, 2}"), read_answer("card", "queen of hearts")
    ('1995', '[2, 8]', 'Q♥')
    """
    if len(typed) > LONGEST:
        raise ValueError(f"It is longer than {LONGEST} characters.")
    if any(sign.isdigit() and not sign.isdecimal() for sign in typed):
        raise ValueError("It has a raised or lowered digit.")  # normalising would turn 2² into 22
    text = unicodedata.normalize("NFKC", typed).replace("−", "-")
    return FORMS[form].read(" ".join(text.split()).rstrip(";").strip(f"{QUOTES} "))


def other_reading(form: str, typed: str, right: list[str]) -> str:
    """Why an answer that reads as wrong may have been meant otherwise, if it may."""
    text = unicodedata.normalize("NFKC", typed)
    if form in ("list", "set") and re.search(r"\d[, ]\d{3}\b", text) and re.search(r"\d{4}", " ".join(right)):
        return "A comma or a space in it may mark the thousands."
    if form == "fraction" and re.search(r"\.|^[^/(]*,[^/]*$", text):  # 1,125 may be a decimal too
        return "It may be a rounded decimal."
    if form in ("cards", "hand") and len(read_answer(form, typed).split()) not in [len(each.split()) for each in right]:
        return "It has the wrong number of cards."
    if form == "layout" and re.search(r"\bd\b", text, re.IGNORECASE):
        return "A lone D may mean down, or diamonds."
    return ""


def _whole(digits: str) -> int:
    return int(re.sub("[,_ ]", "", digits))


def _number(text: str) -> str:
    if not (found := re.fullmatch(rf"[\[(]? ?({WHOLE})(?:\.0{{0,2}})?,? ?[\])]?", text)):  # 1.000 may be a thousand
        raise ValueError("It is not a whole number.")
    return str(_whole(found[1]))


def _fraction(text: str) -> str:
    if re.fullmatch(r"[-+]?\d*\.\d+", text):
        return str(Fraction(text))
    found = re.fullmatch(rf"({WHOLE})(?: ?[/⁄] ?({WHOLE}))?", text) or re.fullmatch(r"Fraction\((\d+), ?(\d+)\)", text)
    if not found or _whole(found[2] or "1") == 0:
        raise ValueError("It is not a fraction of two whole numbers.")
    return str(Fraction(_whole(found[1]), _whole(found[2] or "1")))


def _numbers(text: str) -> list[int]:
    words = re.sub(rf"[,;→{QUOTES}]|->", " ", text.strip("[](){}")).split()
    if not words or not all(word.removeprefix("-").isdecimal() for word in words):
        raise ValueError("It is not a list of whole numbers.")
    if len(words) == 1 and "[" not in text:
        raise ValueError("It is one number, or several with nothing between them.")
    return list(map(int, words))


def _require_an_order(text: str) -> None:
    if "{" in text:
        raise ValueError("The order matters here, and a set has none.")


def _list(text: str) -> str:
    _require_an_order(text)
    return str(_numbers(text))


def _set(text: str) -> str:
    return str(sorted(_numbers(text.replace("+", " "))))


def _layout(text: str) -> Layout:
    layout = parse_layout(re.sub(rf"[\[\](){{}}{QUOTES}]", " ", text))
    if not re.search(r"[^\d\W]|[♣♦♥♠♧♢♡♤]", text.replace("None", "").replace("down", "")):
        cards = face_up(layout)
        if cards and all(1 <= card <= 13 for card in cards):
            raise ValueError("It may be a rank with no suit.")
    return layout


def _cards(places: int | None, text: str) -> str:
    _require_an_order(text)
    layout = _layout(text)
    if places and len(layout) != places:
        raise ValueError(f"It has {counted(len(layout), 'card')}, and the question asks for {places}.")
    return layout_text(layout)


def _hand(text: str) -> str:
    cards = face_up(layout := _layout(text))
    if list(layout) != cards:
        raise ValueError("It has a card that is turned or face down.")
    return layout_text(sorted(cards))


def _route(text: str) -> str:
    letters = re.sub(rf"[ ,\[\](){QUOTES}]", "", text.upper().replace("OUT", "O").replace("IN", "I"))
    if not re.fullmatch("[IO]+", letters):
        raise ValueError("It is not a string of the letters I and O.")
    return letters


# A stored batch names these, so none may be renamed.
FORMS = {
    "number": Form(_number, "a whole number"),
    "fraction": Form(_fraction, 'a fraction, such as "2/7"'),
    "list": Form(_list, "a list of numbers, such as [3, 1, 2]"),
    "set": Form(_set, "a list of numbers in any order, such as [3, 1, 2]"),
    "card": Form(partial(_cards, 1), 'one card, such as "QH"'),
    "row": Form(partial(_cards, 4), 'four cards in order, such as "QH 10S 2C AD"'),
    "layout": Form(partial(_cards, 3), 'three places, such as "down 2C 9H"'),
    "cards": Form(partial(_cards, None), 'cards in order, such as "QH 10S 2C"'),
    "hand": Form(_hand, 'cards in any order, such as "QH 10S"'),
    "route": Form(_route, 'I for in and O for out, such as "IOO"'),
}
