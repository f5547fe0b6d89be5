"""An image, with a sentence that describes it."""

from base64 import b64encode
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from lib.figures.chart import Chart


@dataclass(frozen=True, repr=False)
class Picture:
    image: bytes
    format: str  # "svg" or "png"
    description: str
    width: int
    caption: str = ""  # shorter than the description, for where the picture is large enough to say the rest
    chart: Chart | None = field(default=None, compare=False)  # what was plotted, if this is a chart

    def __repr__(self) -> str:
        return self.description

    @property
    def mime(self) -> str:
        return "image/svg+xml" if self.format == "svg" else "image/png"

    def html(self, captioned: bool = False) -> str:
        """An <img>: the one form that keeps its alt text, and that an untrusted notebook shows."""
        source, words = f"data:{self.mime};base64,{b64encode(self.image).decode()}", escape(self.description)
        image = f'<img src="{source}" alt="{words}" width="{self.width}" style="max-width:100%;height:auto">'
        if not captioned:
            return image
        if self.caption:  # an explorer's style sheet swaps these two on a narrow screen
            words = f'<span class="cm-brief">{escape(self.caption)}</span><span class="cm-full" hidden>{words}</span>'
        return f'{image}<p class="cm-caption">{words}</p>'

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        plain = self.image.decode() if self.format == "svg" else b64encode(self.image).decode()
        return {"text/html": self.html(), self.mime: plain}  # the second is for viewers that drop HTML

    def save(self, path: str | Path) -> Path:
        """Write a new file, adding the format's suffix if the name has none."""
        path = Path(path) if Path(path).suffix else Path(f"{path}.{self.format}")
        if path.suffix.lower() != f".{self.format}":
            raise ValueError(f"This picture is {self.format.upper()}, so its name must end in .{self.format}.")
        if path.exists():
            raise FileExistsError(f"{path} is already there. Choose another name, or delete it first.")
        path.write_bytes(self.image)
        return path
