"""A slide deck, from each cell's slide type: slide, subslide, fragment, notes, skip, or none to join the last."""

import re

from cardmaths.html import page
from cardmaths.rendering import Lesson


def has_slides(lesson: Lesson) -> bool:
    return any(cell.slide_type in ("slide", "subslide") for cell in lesson.cells)


def deck(lesson: Lesson) -> str:
    slides: list[tuple[list[str], list[str]]] = []
    section = ""
    for cell in lesson.cells:
        if cell.slide_type == "skip":
            continue
        if heading := re.match(r"<h[12][^>]*>(.*?)</h", cell.prose):
            section = heading[1]
        if cell.slide_type in ("slide", "subslide") or not slides:
            slides.append(([] if heading else [f"<header>{section}</header>"], []))
        content, notes = slides[-1]
        if cell.slide_type == "notes":
            notes.append(cell.prose + cell.code + cell.output)
        elif cell.output.startswith(
            ("<img", '<div class="cm-still')
        ):  # the audience wants the picture, not the call that drew it
            content.append(f'<figure class="{cell.slide_type}">{cell.output}</figure>')
        else:
            content.append(f'<div class="{cell.slide_type}">{cell.prose}{cell.code}{cell.output}</div>')
    sections = "\n".join(
        f'<section><div class="content">{"".join(content)}</div><aside>{"".join(notes)}</aside>'
        f"<footer>{number} / {len(slides)}</footer></section>"
        for number, (content, notes) in enumerate(slides, 1)
    )
    return page(lesson.title, sections, "slides.css", "slides.js")
