"""Build hook: choose the wheel's files. The notebooks go inside the package, where `cardmaths init` finds them."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackLessons(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        assets = Path(self.root, "cardmaths", "assets")
        for file in assets.glob("labextensions/*/*"):
            build_data["shared_data"][str(file)] = f"share/jupyter/{file.relative_to(assets).as_posix()}"
        if version == "editable":  # a checkout uses its own notebooks; a copy would go stale
            build_data["force_include"][self._pointer()] = "cardmaths.pth"
            return
        for package in ("lib", "lessonkit", "cardmaths"):
            build_data["force_include"][str(Path(self.root, package))] = package
        for lesson in Path(self.root, "notebooks").glob("[!.]*.ipynb"):
            build_data["force_include"][str(lesson)] = f"cardmaths/notebooks/{lesson.name}"

    def _pointer(self) -> str:
        """The checkout's path, in ASCII. Hatchling would write UTF-8, which Python 3.11 misreads on Windows."""
        self._scratch = TemporaryDirectory()
        pointer = Path(self._scratch.name, "cardmaths.pth")
        pointer.write_text(f"import sys; sys.path.append({self.root!a})\n", encoding="ascii")
        return str(pointer)
