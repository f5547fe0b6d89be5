"""A saved notebook as pieces of HTML. Formulas become outlines, so they need no script, font or network."""

import mimetypes
import re
from base64 import b64encode
from functools import cache
from html import escape, unescape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import nbformat
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from ziamath.config import config
from ziamath.zmath import Latex

from cardmaths.folders import Refusal
from cardmaths.lessons import lessons_in

FORMULA_SIZE = 20


class Cell(NamedTuple):
    prose: str
    code: str
    output: str
    slide_type: str


class Lesson(NamedTuple):
    name: str
    title: str
    cells: list[Cell]


def plain_text(html: str) -> str:
    html = re.sub(r'<img class="formula" alt="([^"]*)"[^>]*>', r"\1", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


@cache
def formula(tex: str, display: bool) -> str:
    config.precision = 2
    spaced = tex.replace(r"\bmod", r"\;\mathrm{mod}\;").replace(r"\times", r"\,\times\,")  # ziamath sets these tight
    try:
        drawing = Latex(spaced, size=FORMULA_SIZE, inline=not display)
        svg = drawing.svgxml()
    except Exception as error:  # the converter has no error type of its own
        raise Refusal(f"The formula {tex!r} could not be drawn ({type(error).__name__}). Mend it and save.") from None
    _, top, width, height = map(float, svg.attrib["viewBox"].split())
    em = 1.12 / FORMULA_SIZE
    style = f"width:{width * em:.2f}em;vertical-align:{-(top + height) * em:.2f}em"
    source = b64encode(drawing.svg().encode()).decode()
    return f'<img class="formula" alt="{escape(tex)}" style="{style}" src="data:image/svg+xml;base64,{source}">'


def _coloured(code: str, *_: str) -> str:
    return str(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)))


_MARKDOWN = MarkdownIt("commonmark", {"highlight": _coloured}).enable("table")
_MARKDOWN.use(dollarmath_plugin, double_inline=True, renderer=lambda tex, how: formula(tex, how["display_mode"]))


def _prose(cell: Any, folder: Path) -> str:
    def embed(found: re.Match[str]) -> str:
        target = unquote(unescape(found[2]))
        if attached := cell.get("attachments", {}).get(target.removeprefix("attachment:")):
            mime, data = next(iter(attached.items()))
        elif (mime := mimetypes.guess_type(target)[0] or "").startswith("image/") and (folder / target).is_file():
            data = b64encode((folder / target).read_bytes()).decode()
        else:
            return found[0]
        return f'{found[1]}"data:{escape(mime)};base64,{escape(data)}"'

    def relink(found: re.Match[str]) -> str:  # a lesson that is not being exported keeps its name and loses its link
        exported = folder / f"{unquote(found[1])}.ipynb" in lessons_in(folder)
        return f'<a href="../book/{found[1]}.html{found[2]}>{found[3]}</a>' if exported else found[3]

    def anchor(found: re.Match[str]) -> str:  # the same ids as JupyterLab gives, so links to headings still work
        return f'<h{found[1]} id="{escape(plain_text(found[2]).replace(" ", "-"))}">{found[2]}</h{found[1]}>'

    html = re.sub(r'(<img [^>]*?src=)"(?!data:)([^"]*)"', embed, _MARKDOWN.render(cell.source))
    html = re.sub(r'<a href="([^":#]*)\.ipynb([^>]*)>(.*?)</a>', relink, html)
    return re.sub(r"<h([1-3])>(.*?)</h\1>", anchor, html)


def _output(output: Any) -> str:
    data = output.get("data", {})
    if "text/html" in data:
        return str(data["text/html"])
    if "text/latex" in data:
        tex = data["text/latex"].strip().strip("$").removeprefix(r"\displaystyle")
        return f'<div class="math block">{formula(tex, True)}</div>'
    for mime in ("image/svg+xml", "image/png", "image/jpeg"):
        if mime in data:
            image = b64encode(data[mime].encode()).decode() if "svg" in mime else escape(data[mime])
            return f'<img src="data:{mime};base64,{image}" alt="{escape(data.get("text/plain", ""))}">'
    text = f"{output.ename}: {output.evalue}" if output.output_type == "error" else output.get("text")
    return f'<pre class="result">{escape(text or data.get("text/plain", ""))}</pre>'


def read_lesson(path: Path) -> Lesson:
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise Refusal(
            f"{path} is not a notebook that Jupyter can read. Mend it, or move it out of the folder."
        ) from None
    cells = []
    for cell in notebook.cells:
        slide_type = cell.metadata.get("slideshow", {}).get("slide_type", "-")
        if cell.cell_type == "code":
            code = f"<pre><code>{_coloured(cell.source)}</code></pre>" if cell.source.strip() else ""
            cells.append(Cell("", code, "".join(map(_output, cell.outputs)), slide_type))
        else:
            prose = _prose(cell, path.parent) if cell.cell_type == "markdown" else f"<pre>{escape(cell.source)}</pre>"
            cells.append(Cell(prose, "", "", slide_type))
    heading = re.search(r"<h1[^>]*>(.*?)</h1>", "".join(cell.prose for cell in cells))
    return Lesson(path.stem, plain_text(heading[1]) if heading else path.stem, cells)
