"""Write a command's output into a folder, without ever replacing somebody else's files."""

import json
from collections.abc import Mapping
from pathlib import Path

from cardmaths.writing import DRAFT, clear_drafts, write_whole

MARKER = ".cardmaths-output.json"
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # a folder with only these looks empty to its owner


class Refusal(Exception):
    """The command cannot go on. The message says how to mend that."""


def require_folder(folder: Path) -> None:
    for path in (folder, *folder.parents):
        if path.exists() and not path.is_dir():
            raise Refusal(f"{path} is a file. Name a folder instead.")


def earlier_output(folder: Path, command: str) -> list[str]:
    """The files that this command wrote here before. Refuses a folder that is neither empty nor its own."""
    require_folder(folder)
    present = sorted(path.name for path in folder.glob("*") if path.name not in LITTER and path.suffix != DRAFT)
    if not present:
        return []
    try:
        marker = json.loads((folder / MARKER).read_text(encoding="utf-8"))
        if marker["command"] == command:
            return [name for name in marker["files"] if (folder / name).resolve().is_relative_to(folder.resolve())]
    except FileNotFoundError:
        pass
    except (ValueError, KeyError, TypeError):
        raise Refusal(
            f"{folder / MARKER} is damaged, so we cannot tell which files are ours. Name a new folder."
        ) from None
    raise Refusal(
        f"{folder} holds {present[-1]}, which `cardmaths {command}` did not make. Name a new or empty folder."
    )


def write_output(folder: Path, command: str, files: Mapping[str, str | bytes]) -> None:
    """Replace this command's earlier output with `files`, and leave anything else where it is."""
    earlier = earlier_output(folder, command)
    for name in files.keys() - earlier:
        if (folder / name).exists():
            raise Refusal(f"{folder / name} was not made by `cardmaths {command}`. Move it, or name another folder.")

    def record(names: list[str]) -> None:
        marker = {"format": 1, "command": command, "files": sorted(set(names))}
        write_whole({folder / MARKER: json.dumps(marker, indent=1).encode()})

    clear_drafts(folder)
    record([*earlier, *files])  # first, so that an interrupted run can be repeated
    write_whole({folder / name: as_bytes(content) for name, content in files.items()})
    for name in set(earlier) - files.keys():
        (folder / name).unlink(missing_ok=True)
    record(list(files))


def as_bytes(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content
