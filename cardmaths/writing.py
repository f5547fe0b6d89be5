"""Write files so that each appears whole or not at all, whatever stops us."""

import os
from collections.abc import Mapping
from pathlib import Path

DRAFT = ".cardmaths-draft"


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Draft every file beside its place, and only then move them in. So a full disk changes none of them."""
    drafts = {path: path.with_name(f".{path.name}{DRAFT}") for path in files}
    try:
        for path, content in files.items():
            _draft(path, drafts[path], content)
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()


def _draft(path: Path, draft: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # a failed write names no file by itself


def clear_drafts(folder: Path) -> None:
    """Remove what a killed run left behind."""
    for draft in list(folder.rglob(f".*{DRAFT}")):
        draft.unlink()
