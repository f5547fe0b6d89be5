"""A picture in another format, for a reader's own document. Drawings and charts stay vectors in SVG and PDF."""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lib.figures.canvas import PAPER
from lib.figures.charts import painted
from lib.figures.picture import Picture

POINTS_PER_PIXEL = 0.75
PNG_DOTS_PER_INCH = 192  # two dots to a pixel
ONE_PICTURE = """
#set page(width: auto, height: auto, margin: 0pt, fill: {ground})
#image(read("picture", encoding: none), width: {width}pt)
"""


def converted(picture: Picture, format: str, white: bool) -> bytes:
    if picture.chart and (white or format != picture.format):
        picture = painted(picture.chart, picture.description, "svg")
    image = _on_white(picture.image) if white and picture.format == "svg" else picture.image
    if format == picture.format:
        return image
    return _typeset(image, picture, format, white)


def _on_white(svg: bytes) -> bytes:
    return re.sub(rb"""(fill|stroke)(="|: )""" + PAPER.encode(), rb"\1\2#ffffff", svg)


def _typeset(image: bytes, picture: Picture, format: Any, white: bool) -> bytes:
    """Typst sets the picture on a page of its own size, in the fonts that come with matplotlib."""
    if not find_spec("typst"):
        raise ValueError(f"Only {picture.format.upper()} can be saved here. For {format.upper()}, install the course.")
    import typst
    from matplotlib import get_data_path

    page = ONE_PICTURE.format(ground="white" if white else "none", width=picture.width * POINTS_PER_PIXEL)
    files: Any = {"main.typ": page.encode(), "picture": image}
    fonts = [Path(get_data_path(), "fonts", "ttf")]
    return typst.compile(files, format=format, ppi=PNG_DOTS_PER_INCH, font_paths=fonts, ignore_system_fonts=True)
