"""The course as a book: a contents page with search, a page for each lesson, and its form as a handout."""

import json
import re
from collections.abc import Collection, Sequence
from html import escape, unescape
from urllib.parse import quote

from cardmaths.html import page
from cardmaths.rendering import Lesson, plain_text


def _body(lesson: Lesson) -> str:
    """Marks for exercises that nobody has attempted are left out: there is no kernel here to attempt them with."""
    outputs = ("" if ", not attempted.</b>" in cell.output else cell.output for cell in lesson.cells)
    return "\n".join(
        cell.prose + cell.code + (f'<div class="output">{output}</div>' if output else "")
        for cell, output in zip(lesson.cells, outputs)
    )


def chapter(lesson: Lesson) -> str:
    body = _body(lesson)
    sections = re.findall(r'<h2 id="([^"]*)">(.*?)</h2>', body)
    links = "".join(f'<li><a href="#{quote(unescape(anchor))}">{title}</a></li>' for anchor, title in sections)
    side = f'<nav><a href="../index.html"><b>Contents and search</b></a><ul>{links}</ul></nav>'
    return page(lesson.title, f"{side}<main>{body}</main>", "book.css")


def handout(lesson: Lesson) -> str:
    """Paper cannot fold, so proofs stay in place and hints and answers go to the back."""
    notes: list[str] = []

    def unfold(found: re.Match[str]) -> str:
        if found[1].startswith("Proof"):
            return found[0].replace("<details>", "<details open>")
        notes.append(f'<div class="note"><b>{len(notes) + 1}. {found[1]}</b>{found[2]}</div>')
        return f'<span class="pointer">{found[1]}: note {len(notes)}.</span> '

    body = re.sub(r"<details>\s*<summary>(.*?)</summary>(.*?)</details>", unfold, _body(lesson), flags=re.DOTALL)
    body = re.sub(r'<a href="\.\./book/[^"]*">(.*?)</a>', r"\1", body)
    back = f'<h2 class="new-page">Notes: answers, hints and solutions</h2>{"".join(notes)}' if notes else ""
    return page(lesson.title, f"<main>{body}{back}</main>")


def contents(lessons: Sequence[Lesson], files: Collection[str]) -> str:
    """The way in. `files` says which slides and handouts there are to link to."""

    def link(path: str, words: str) -> str:
        return f'<a href="{quote(path)}">{escape(words)}</a>' if path in files else ""

    rows = "".join(
        f"<tr><td>{link(f'book/{name}.html', title)}</td><td>{link(f'slides/{name}.html', 'Slides')}</td>"
        f"<td>{link(f'handouts/{name}.pdf', 'PDF')}</td></tr>"
        for name, title, _ in lessons
    )
    crib = f"{link('handouts/crib_sheet.html', 'Crib sheet')}</td><td></td><td>{link('handouts/crib_sheet.pdf', 'PDF')}"
    index = json.dumps([entry for lesson in lessons for entry in _search_entries(lesson)]).replace("<", "\\u003c")
    body = (
        "<main><h1>cardmaths</h1><p>Perfect shuffles, fair shuffles and the five-card trick. The pictures here are "
        "stills. For live sliders and checked exercises, run <code>cardmaths lab</code>.</p>"
        '<input id="search" type="search" placeholder="Search the course" aria-label="Search the course">'
        f'<div id="results" aria-live="polite"></div><table class="contents">{rows}<tr><td>{crib}</td></tr></table>'
        "<p>In the slides, the arrow keys move and N shows the speaker's notes.</p></main>"
        f'<script type="application/json" id="sections">{index}</script>'
    )
    return page("cardmaths", body, "book.css", "search.js")


def _search_entries(lesson: Lesson) -> list[dict[str, str]]:
    """One for each section. Folded text is left out, so that a search gives no answer away."""
    html = re.sub(
        r"<details>.*?</details>", "", "".join(cell.prose + cell.code for cell in lesson.cells), flags=re.DOTALL
    )
    opening, *rest = re.split(r'<h2 id="([^"]*)">(.*?)</h2>', html)
    return [
        {
            "link": f"book/{quote(lesson.name)}.html#{quote(unescape(anchor))}",
            "title": f"{lesson.title}: {plain_text(title)}" if title else lesson.title,
            "text": plain_text(text),
        }
        for anchor, title, text in [("", "", opening), *zip(rest[::3], rest[1::3], rest[2::3])]
    ]
