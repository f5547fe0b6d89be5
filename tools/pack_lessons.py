"""Build hook: put the notebooks inside the wheel, where `cardmaths init` finds them."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackLessons(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout uses its own notebooks; a copy would go stale
            return
        for lesson in Path(self.root, "notebooks").glob("*.ipynb"):
            build_data["force_include"][str(lesson)] = f"cardmaths/notebooks/{lesson.name}"
