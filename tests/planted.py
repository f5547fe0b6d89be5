"""A lecturer's folder with a marker in each place that must be withheld, and a search of a site's every byte."""

import gzip
import re
from base64 import b64decode, b64encode
from io import BytesIO
from itertools import count
from zipfile import ZipFile, is_zipfile

import nbformat
from nbformat.v4 import new_markdown_cell, new_notebook, new_raw_cell
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from pypdf import PdfReader

from tests.every_kind import WIDGET, code, printed, prose, shown

SECRET_WIDTH = 37  # by which a picture is known in a PDF, where its bytes are lost
SUMMARIES = [
    "Solution",
    "<b>Solution to 1.1</b>",
    "### Solution",
    "\n\n### Solution\n\n",
    "&nbsp;Solution",
    "💡 solution",
]
QUOTING = [
    "",
    "It ends at `</details>`.",
    "```html\n</details>\n```",
    "<details><summary>Why</summary>\n\nnested\n\n</details>",
    "$a<b$ and $c>d$",
]


def png(words, width=SECRET_WIDTH):
    (info := PngInfo()).add_text("words", words)
    Image.new("RGB", (width, 20), "teal").save(file := BytesIO(), "PNG", pnginfo=info)
    return file.getvalue()


class Planter:
    """Each SECRET and each KEPT has a number of its own."""

    def __init__(self, folder):
        self.folder, self.numbers, self.kept_words, self.models = folder, count(), [], {}
        folder.mkdir(parents=True)

    def secret(self):
        return f"SECRET{next(self.numbers)}"

    def kept(self):
        self.kept_words.append(f"KEPT{next(self.numbers)}x")
        return self.kept_words[-1]

    def secret_file(self, suffix=".csv"):
        name = f"file{next(self.numbers)}{suffix}"
        (self.folder / name).write_bytes(png(self.secret()) if suffix == ".png" else self.secret().encode())
        return name

    def secret_markdown(self):
        text = f"{self.secret()} [a]({self.secret_file()}) ![b]({self.secret_file('.png')}) ![c](attachment:a%20b.png)"
        return text, {"a b.png": {"image/png": b64encode(png(self.secret())).decode()}}

    def secret_outputs(self):
        self.models[model := f"m{next(self.numbers)}"] = {"model_name": "HTMLModel", "state": {"value": self.secret()}}
        picture = shown({"image/png": b64encode(png(self.secret())).decode()})
        return printed(self.secret()), picture, shown({WIDGET: {"model_id": model}})

    def tagged(self, tag):
        text, attachments = self.secret_markdown()
        yield new_markdown_cell(text, attachments=attachments, metadata={"tags": [tag]})
        yield code(f"open('{self.secret_file()}')  # {self.secret()}", *self.secret_outputs(), tags=[tag])
        yield new_raw_cell(self.secret(), metadata={"tags": [tag]})

    def removed(self):
        for tag in ("remove-cell", "remove_cell"):
            yield from self.tagged(tag)
        yield code(f"open('{self.secret_file()}')  # {self.secret()}", printed(self.kept()), tags=["remove-input"])
        yield code(self.kept(), *self.secret_outputs(), tags=["remove-output"])
        yield prose(f'{self.kept()} <span class="remove-cell">{self.secret()}</span> {self.kept()}', "slide")

    def fold(self, summary, inside):
        return f"<details><summary>{summary}</summary>\n\n{inside}\n\n{self.secret()}\n\n</details>"

    def solutions(self):
        for tag in ("solution", "Solution"):
            yield from self.tagged(tag)
        for summary in SUMMARIES:
            for quoting in QUOTING:
                text, attachments = self.secret_markdown()
                hint = f"<details><summary>Hint</summary>{self.kept()}</details>"
                before = f"{hint}\n\nWrite `<details><summary>Solution` {self.kept()}"
                fold = self.fold(summary, f"{text}\n\n{quoting}")
                yield prose(f"{before}\n\n{fold}\n\n{self.kept()}", "slide", attachments=attachments)
            html = f"<p>{self.kept()}</p>{self.fold(summary, '')}"
            yield code(f"%%html\n{html}", shown({"text/html": html}))
            yield code(f"%%markdown\n{html}", shown({"text/markdown": html}))
            yield new_raw_cell(html, metadata={"raw_mimetype": "text/html"})
            yield code(f"reveal('{self.secret()}')", shown({"text/html": self.fold(summary, "")}))
        yield prose(f"{self.kept()}\n\n<!-- {self.fold('Solution', '')} -->")
        yield prose(f"<details><summary>Solution</summary>\nquotes `</details>` {self.secret()}\n</details>")
        yield prose(f"{self.kept()}\n\n<details><summary>Solution</summary>\n\nnever closed {self.secret()}")

    def write(self, cells):
        """As a lesson; and as a notebook in a folder below, to which the lesson links."""
        (self.folder.parent / "up.png").write_bytes(png(self.kept(), 50))
        metadata = {"widgets": {"application/vnd.jupyter.widget-state+json": {"state": self.models}}}
        (self.folder / "extra").mkdir()
        nbformat.write(new_notebook(cells=cells, metadata=metadata), self.folder / "extra/more.ipynb")
        first = prose("# Mine\n\n[More](extra/more.ipynb) ![up](../up.png)", "slide")
        nbformat.write(new_notebook(cells=[first, *cells], metadata=metadata), self.folder / "a.ipynb")
        return self.folder


def layers(content):
    """The bytes, and all that is packed inside them."""
    yield content
    if content.startswith(b"%PDF"):
        for page in PdfReader(BytesIO(content)).pages:
            yield page.extract_text().encode()
            yield from (b"SECRET0" for each in page.images if each.image.width == SECRET_WIDTH)
    elif is_zipfile(BytesIO(content)):
        with ZipFile(BytesIO(content)) as archive:
            yield from (layer for name in archive.namelist() for layer in layers(archive.read(name)))
    elif content.startswith(b"\x1f\x8b"):
        yield from layers(gzip.decompress(content))
    else:
        for encoded in re.findall(rb'(?:base64,|"image/png": ")([A-Za-z0-9+/]{40,})', content):
            yield from layers(b64decode(encoded[: len(encoded) // 4 * 4]))


def found_in(content, word="SECRET"):
    return {each.decode() for layer in layers(content) for each in re.findall(rf"{word}\d+x?".encode(), layer)}


def leaks_from(site):
    return {str(path): found for path in site.rglob("*") if path.is_file() and (found := found_in(path.read_bytes()))}
