"""A saved notebook as a Lesson: pieces of HTML, from which the book, the slides and the handout are made."""

import warnings
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from bs4 import BeautifulSoup, Tag

from cardmaths.converting import cell_parts
from cardmaths.folders import Refusal
from cardmaths.linking import anchor_headings, embed_pictures, relink
from cardmaths.mounting import IN_A_WORKER, mount, opening_of

LEFT_OUT = {"remove-cell", "remove_cell", "notebook-only"}  # cells with these tags, and elements of these classes


class Cell(NamedTuple):
    number: int  # from 1, counting every cell of the notebook
    prose: str
    code: str
    output: str
    slide_type: str
    has_explorer: bool  # one that will wake


class Lesson(NamedTuple):
    name: str
    title: str
    cells: list[Cell]
    files: dict[str, bytes]  # those that it links to
    warnings: list[tuple[int, str]]  # each with its cell's number
    live: bool

    def explorer_assets(self) -> tuple[str, ...]:
        return IN_A_WORKER if any(cell.has_explorer for cell in self.cells) else ()


def parsed(html: str) -> BeautifulSoup:
    """Parsing also closes any tag that is left open, so that one cell cannot swallow the next."""
    with warnings.catch_warnings(action="ignore"):  # Beautiful Soup remarks on text that looks like an address
        return BeautifulSoup(html, "html.parser")


def plain_text(html: Tag) -> str:
    return " ".join(html.get_text().split())


def read_notebook(path: Path) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):  # of cells with no id, which it mends
            notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
            nbformat.validate(notebook, relax_add_props=True)
        return notebook
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise Refusal(
            f"{path} is not a notebook that Jupyter can read. Mend it, or move it out of the folder."
        ) from None


def read_lesson(path: Path, live: bool = False) -> Lesson:
    """In a `live` lesson, each still of one of our explorers is given controls."""
    left_out = LEFT_OUT if live else LEFT_OUT | {"live-only"}
    notebook = read_notebook(path)
    lesson, anchors = Lesson(path.stem, path.stem, [], {}, [], live), set[str]()
    for number, (cell, parts) in enumerate(zip(notebook.cells, cell_parts(notebook), strict=True), 1):
        prose, code, output = (parsed("" if left_out & set(cell.metadata.get("tags", [])) else part) for part in parts)
        for unwanted in prose.select(", ".join(["script", "style", *(f".{name}" for name in left_out)])):
            unwanted.decompose()  # JupyterLab runs no script in Markdown
        has_explorer = live and _mount_explorers(output, cell.source, anchors)
        _tidy_output(output)
        anchor_headings(prose, anchors)
        for html in (prose, output):
            pictures = embed_pictures(html, cell.get("attachments", {}), path.parent)
            lesson.warnings.extend((number, words) for words in [*pictures, *relink(html, path, lesson.files)])
        slide_type = cell.metadata.get("slideshow", {}).get("slide_type") or "-"
        lesson.cells.append(
            Cell(number, str(prose).strip(), str(code).strip(), str(output).strip(), slide_type, has_explorer)
        )
    heading = parsed("".join(cell.prose for cell in lesson.cells)).h1
    return lesson._replace(title=plain_text(heading)) if heading else lesson


def _mount_explorers(output: Tag, source: str, taken: set[str]) -> bool:
    """Were there any? A still gives the call that reopens it; but 1.0.0 saved none, and there the cell's code must."""
    for part in output.select(".jp-RenderedHTML:has(.cm-caption)"):
        call = part.select_one(".cm-wake code")
        if opening := opening_of(call.get_text() if call else source):
            anchor = next(each for each in _names_for(opening["name"]) if each not in taken)
            taken.add(anchor)
            part.replace_with(parsed(mount(opening, anchor, f"{anchor}.", part.decode_contents())))
    return output.select_one(".explorer") is not None


def _names_for(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in count(2))


def _tidy_output(output: Tag) -> None:
    """Drop what only a kernel makes sense of: how to wake a still, and the mark for an exercise not attempted."""
    for wake in output.select(".cm-wake"):
        wake.decompose()
    for part in output.select(".jp-RenderedHTML"):
        if ", not attempted.</b>" in str(part):
            part.decompose()
