"""A question's text for a page or a notebook. Formulas stand between dollar signs, and all else is plain text."""

import re
from functools import lru_cache
from html import escape, unescape
from xml.etree.ElementTree import tostring

FORMULA = re.compile(r"(?<!\\)(\$\$[^$]+\$\$|\$[^$]+(?<!\\)\$)")
MEANS_SOMETHING_IN_MARKDOWN = re.compile(r"[\\`*_<&#~|$]|\](?=\()")


def _parts(text: str) -> list[tuple[bool, str]]:
    """Each piece, and whether it is a formula. A dollar sign that is only that is written \\$."""
    pieces = enumerate(FORMULA.split(text))
    return [(True, piece) if place % 2 else (False, piece.replace("\\$", "$")) for place, piece in pieces]


def as_html(text: str) -> str:
    """Browsers set MathML by themselves, so a page needs no script, and no other file."""
    return "".join(
        _mathml(piece) if is_formula else escape(piece).replace("\n", "<br>") for is_formula, piece in _parts(text)
    )


@lru_cache(maxsize=1024)
def _mathml(formula: str) -> str:
    from latex2mathml.converter import convert_to_element

    try:
        math = convert_to_element(formula.strip("$"), display="block" if formula.startswith("$$") else "inline")
    except Exception:  # it has an error of its own for each kind of slip, and none has any words
        raise ValueError(f"The formula {formula} cannot be set. Is a brace or an argument missing?") from None
    for part in math.iter():
        part.text = unescape(part.text or "")  # it writes its own entities, and escapes nothing else
        if re.fullmatch(r"\\\w+", part.text):
            raise ValueError(f"The formula {formula} cannot be set: we do not know {part.text}.")
    return tostring(math, encoding="unicode")


def as_markdown(text: str) -> str:
    return "".join(
        piece if is_formula else MEANS_SOMETHING_IN_MARKDOWN.sub(r"\\\g<0>", piece)
        for is_formula, piece in _parts(text)
    )
