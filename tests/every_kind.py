"""A lecturer's notebook, with every kind of cell and output. Each cell holds a word by which to find it again."""

from base64 import b64encode
from io import BytesIO

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from PIL import Image

WIDGET = "application/vnd.jupyter.widget-view+json"
TABLE = "| Set | Size |\n|---|---|\n| sizes | $|S|$ |\n| norms | $\\|x\\|$ |"
WIDE = f"|{'widecolumn|' * 24}\n|{'---|' * 24}\n|{'1|' * 24}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><circle cx="20" cy="15" r="9"/></svg>'


def picture(width, height, format="PNG"):
    Image.new("RGB", (width, height), "teal").save(file := BytesIO(), format)
    return file.getvalue()


def encoded(*shape):
    return b64encode(picture(*shape)).decode()


def prose(source, slide="-", **more):
    return new_markdown_cell(source, metadata={"slideshow": {"slide_type": slide}}, **more)


def code(source, *outputs, slide="-", tags=()):
    metadata = {"slideshow": {"slide_type": slide}, "tags": list(tags)}
    return new_code_cell(source, outputs=list(outputs), metadata=metadata)


def shown(data, **metadata):
    return new_output("display_data", {"text/plain": "<IPython.core.display.Object>", **data}, metadata=metadata)


def printed(text, name="stdout"):
    return new_output("stream", text=text, name=name)


def cells():
    pasted = {"my shot.png": {"image/png": encoded(1200, 800)}}
    return [
        prose("# Mine & `<u>`\n\nCafé, Hall’s and Fisher–Yates, with $\\frac{1}{2}$.", "slide"),
        prose("$\\newcommand{\\Z}{\\mathbb{Z}}$", "skip"),
        prose("macro $\\Z$, pay \\\\$5 or \\\\$10, $\\text{a<b}$, $\\mathbb P$"),
        prose("\\begin{align}a&=b\\label{one}\\\\c&=d\\nonumber\\end{align}", "slide"),
        prose("$$\\begin{eqnarray}e&=&f\\end{eqnarray}$$\n\nequals\n$$\ng\n=\nh\n$$"),
        prose(TABLE, "slide"),
        prose("broken $\\nosuch{x}$ and unclosed $\\frac{1}{2$"),
        prose("first", "slide"),
        prose("second", "fragment"),
        prose("third"),
        prose("\n\n".join(f"Remark {number} for the speaker." for number in range(60)), "notes"),
        prose("## Pictures\n\n" + "Words before the picture. " * 25, "slide"),
        prose("![pasted](<attachment:my shot.png>)", attachments=pasted),
        code("plot()", shown({"image/png": encoded(640, 480)})),
        prose("## Untyped heading\n\n" + "\n".join(f"{number}. item{number}" for number in range(1, 41))),
        code("for_ever()", printed("".join(f"line{number}\n" for number in range(50)))),
        prose("<img src='p.png' alt='beside'> ![lost](attachment:gone.png)", "slide"),
        prose(
            "[data](data.csv) [up](#Deep-heading) [gone](other.ipynb) [secret](../secret.txt) ~~old~~ https://a.example"
        ),
        prose("#### Deep heading\n\n<div><b>unclosed tags<script>document.title = 'ran'</script>"),
        prose(WIDE, "slide"),
        code("markdown", shown({"text/markdown": "**shown bold** $m^2$"}), slide="slide"),
        code("latex", shown({"text/latex": "words with $w^2$ between"})),
        code("json", shown({"application/json": {"key": "<value>"}})),
        code("gif", shown({"image/gif": encoded(31, 20, "GIF")}), slide="slide"),
        code("jpeg", shown({"image/jpeg": encoded(32, 20, "JPEG")})),
        code("svg", shown({"image/svg+xml": SVG})),
        code("sized", shown({"image/png": encoded(400, 200)}, **{"image/png": {"width": 100, "height": 50}})),
        code("html", shown({"text/html": "<table><tr><td>tabled</td></tr></table>"}), slide="slide"),
        code("widget", shown({WIDGET: {"model_id": "box"}})),
        code("colour", printed("\x1b[31mreddened\x1b[0m <script>printed</script>\n"), printed("warned\n", "stderr")),
        code("progress", printed("10%\r"), printed("50%\r100%\n"), slide="slide"),
        code("1 / 0", new_output("error", ename="E", evalue="", traceback=["\x1b[31mTraceback\x1b[0m", "E: <i>"])),
        code("removedcell", printed("removedcell"), tags=["remove-cell"]),
        code("removedinput", printed("keptoutput"), tags=["remove-input"]),
        code("keptinput", printed("removedoutput"), tags=["remove-output"]),
        new_raw_cell("plain <raw>"),
        new_raw_cell("<em>rawhtml</em>", metadata={"raw_mimetype": "text/html"}),
        new_raw_cell("\\removedlatex", metadata={"raw_mimetype": "text/latex"}),
        prose("<details><summary>Answer</summary>\n\nfolded $z$\n\n</details>\n\nThe end."),
    ]


def write(folder):
    """The notebook, ♠ #1.ipynb, among the files that it refers to."""
    folder.mkdir()
    inside = {"outputs": [{"output_type": "stream", "name": "stdout", "text": "insidewidget"}]}
    models = {"box": {"state": {"children": ["IPY_MODEL_out"]}}, "out": {"state": inside}}
    metadata = {"widgets": {"application/vnd.jupyter.widget-state+json": {"state": models}}}
    nbformat.write(new_notebook(cells=cells(), metadata=metadata), folder / "♠ #1.ipynb")
    (folder / "p.png").write_bytes(picture(33, 20))
    (folder / "data.csv").write_text("a,b\n", encoding="utf-8")
    (folder / "._♠ #1.ipynb").write_bytes(b"\0\5\26\7")
    (folder.parent / "secret.txt").write_text("not for the class", encoding="utf-8")
    return folder
