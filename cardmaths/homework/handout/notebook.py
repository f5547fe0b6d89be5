"""A student's homework notebook: writing it, and finding the answers in it when it comes back."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardmaths.folders import digest
from cardmaths.homework.questions.answer_types import LONGEST
from cardmaths.homework.questions.asked import BY_HAND, Asked, scoring
from cardmaths.homework.questions.formulas import as_markdown

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
HEADING = re.compile(r"### Question (\d{1,3})\b")
INSTRUCTIONS = (
    "Cards and positions count from 0. Under each question, put your answer in place of the three dots. "
    "Type the answer itself, since a sum or a variable cannot be marked. You need not run anything, "
    "and you may add cells for your working. Save this notebook, and hand it in."
)
WRITE_HERE = "*Double-click here, and write your answer in place of this line.*"
ANSWER_CELL = re.compile(r"answer-(\d{1,3})")
PLAIN = str.maketrans("＝＿\u00a0", "=_ ", "\u200b\u2060\ufeff")  # as a phone or a word processor may type them
LABEL = re.compile(r"^Sheet: +([0-9A-F]{6}-\d{1,4})\b", re.MULTILINE)
ANSWER = re.compile(r"\s*answer_?(\d{1,3})\s*(=(?!=)|[-+*/%]{1,2}=|[.\[])(.*)", re.IGNORECASE)


class Typed(NamedTuple):
    """What a notebook has for one question: the text after each `answer_1 =`."""

    texts: list[str]
    is_changed: bool  # by code, such as `answer_1 += 1`


class Script(NamedTuple):
    digest: str
    labels: set[str]
    answers: dict[int, Typed]
    writing: dict[int, str]  # all else that stands with each question, its own words included
    cells: dict[int, list[str]]  # the same, a whole cell at a time, for an answer in words


def homework_notebook(title: str, name: str, label: str, questions: list[Asked]) -> str:
    """The title and the name are in a code fence, where nothing in them can act as Markdown, HTML or a formula."""
    about = f"~~~~\nTitle: {' '.join(title.split())}\nName:  {name}\nSheet: {label}\n~~~~"
    cells = [_cell("about", "markdown", f"# Homework\n\n{about}\n\n{INSTRUCTIONS}{scoring(questions)}")]
    for number, question in enumerate(questions, 1):
        cells.append(_cell(f"question-{number}", "markdown", question_cell(number, question)))
        if question.form == BY_HAND:
            cells.append(_cell(f"answer-{number}", "markdown", WRITE_HERE))
        else:
            cells.append(_cell(f"answer-{number}", "code", f"answer_{number} = ...", outputs=[], execution_count=None))
    metadata = {"kernelspec": KERNEL, "cardmaths": {"sheet": label}}
    return json.dumps({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}, indent=1)


def question_cell(number: int, question: Asked) -> str:
    text = question.text if question.lesson else as_markdown(question.text)
    return f"### Question {number} ({question.label()})\n\n{text}{question.instruction()}"


def _cell(name: str, kind: str, source: str, **rest: object) -> dict[str, object]:
    return {"id": name, "cell_type": kind, "metadata": {}, "source": source, **rest}


def read_script(content: bytes) -> Script:
    """A ValueError if it is no notebook. The label is in two places, since an editor or a student may drop either."""
    try:
        notebook = json.loads(content)
        sources = ["".join(cell["source"]).translate(PLAIN) for cell in notebook["cells"]]
        labels = {label for source in sources for label in LABEL.findall(source)} | set(_in_metadata(notebook))
        cells = _cells_by_question(notebook["cells"])
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError("is not a notebook, or is damaged") from None
    return Script(digest(content), labels, _answers_in(sources), _writing_in(sources), cells)


def _in_metadata(notebook: Any) -> Iterator[str]:
    if label := notebook.get("metadata", {}).get("cardmaths", {}).get("sheet"):
        yield str(label)[:20]


def _answers_in(sources: list[str]) -> dict[int, Typed]:
    texts, changed = defaultdict[int, list[str]](list), set[int]()
    for source in sources:
        for number, sign, text in _assignments(source):
            typed = texts[number]
            if sign != "=":
                changed.add(number)
            elif text.strip(". …"):
                typed.append(text.removeprefix("...").strip())  # they may type after the dots
    return {number: Typed(typed, number in changed) for number, typed in texts.items()}


def _writing_in(sources: list[str]) -> dict[int, str]:
    """A cell belongs to the last question whose heading or answer has come."""
    writing, number = defaultdict[int, list[str]](list), 0
    for source in sources:
        for line in source.splitlines():
            code, sign, comment = line.partition("#")
            answer = ANSWER.fullmatch(code)
            if found := answer or HEADING.search(line):
                number = int(found[1])
            writing[number].append(sign + comment if answer else line)
    return {number: "\n".join(lines) for number, lines in writing.items()}


def _cells_by_question(cells: list[Any]) -> dict[int, list[str]]:
    """A cell belongs to the last question whose heading, or whose own cell, has come. Any picture is noted."""
    found, number = defaultdict[int, list[str]](list), 0
    for cell in cells:
        source = "".join(cell["source"])
        if start := ANSWER_CELL.fullmatch(str(cell.get("id"))) or HEADING.match(source):
            number = int(start[1])
        found[number].append(source)
        if pictures := cell.get("attachments"):
            found[number].append(f"(See the notebook for picture {digest(json.dumps(pictures).encode())[:6]}.)")
    return dict(found)


def _assignments(source: str) -> Iterator[tuple[int, str, str]]:
    """The question's number, the sign after the name, and the rest. A list may run over several lines."""
    lines = (line.partition("#")[0] for line in source.splitlines())
    for line in lines:
        if found := ANSWER.fullmatch(line):
            text = found[3]
            while len(text) <= LONGEST and _is_open(text) and (more := next(lines, None)) is not None:
                text += f" {more.strip()}"
            yield int(found[1]), found[2], text.strip()[: LONGEST + 1]


def _is_open(text: str) -> bool:
    return sum(map(text.count, "([{")) > sum(map(text.count, ")]}"))
