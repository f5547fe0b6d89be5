"""Give the reader copies of the lessons, and bring up to date those that hold none of the reader's work.

A copy is untouched only if its fingerprint is on the list of published lessons, which comes with the package. Nothing
else is trusted, since the reader may have answered in the very folder that we copy from.
"""

import json
from collections import defaultdict
from pathlib import Path

from cardmaths.folders import Refusal, digest, require_folder
from cardmaths.html import ASSETS
from cardmaths.lessons.finding import files_in, lessons_in, source_folder
from cardmaths.lessons.solutions import has_solutions, student_edition
from cardmaths.writing import alone_in, write_whole
from lessonkit.marking.saved import verdicts_in

RECORD = ".cardmaths-lessons.json"
PUBLISHED = ASSETS / "published-lessons.json"


def fingerprint(content: bytes) -> str:
    """It leaves out what JupyterLab changes when it merely opens a notebook and saves it."""
    try:
        notebook = json.loads(content)
        notebook["metadata"].pop("language_info", None)
        content = json.dumps(notebook, sort_keys=True).encode()
    except (ValueError, KeyError, TypeError, AttributeError):
        pass  # not a notebook, so its bytes will do
    return digest(content)


def published() -> dict[str, list[str]]:
    """For each lesson, the fingerprint of every edition that there has been."""
    return dict(json.loads(PUBLISHED.read_bytes()))


def publish(lesson: Path) -> None:
    """Add the lesson as it stands, with its solutions and without, to that list; but never one that holds answers."""
    editions, content = published(), lesson.read_bytes()
    if any(status != "not attempted" for cell in json.loads(content)["cells"] for _, status in verdicts_in(cell)):
        return
    new = map(fingerprint, (content, student_edition(lesson, content)))
    editions[lesson.name] = list(dict.fromkeys([*editions.get(lesson.name, []), *new]))
    write_whole({PUBLISHED: f"{json.dumps(editions, indent=1, sort_keys=True)}\n".encode()})


def _is_a_student_edition(folder: Path) -> bool:
    """The record is a hidden file, which a copy often lacks. Then the lessons tell us: they have hints only."""
    try:
        return json.loads((folder / RECORD).read_bytes()).get("solutions") is False
    except (FileNotFoundError, ValueError, AttributeError):
        ours = [path for path in lessons_in(folder) if path.name in published()]
        return any(b"<summary>Hint" in path.read_bytes() for path in ours) and not any(map(has_solutions, ours))


def _state(copy: Path, original: bytes, untouched: list[str]) -> str:
    if not copy.exists() and not copy.is_symlink():
        return "missing"
    if copy.is_symlink() or not copy.is_file():
        return "edited"
    found = fingerprint(copy.read_bytes())
    if found == fingerprint(original):
        return "same"
    return "older" if found in untouched else "edited"


def unpack(folder: Path, update: bool = False, solutions: bool = True) -> None:
    """Copy in what is missing. An edited file always stays; an untouched older lesson does unless we `update`.

    A folder that was unpacked with no `solutions` never gets them later.
    """
    require_folder(folder)
    for path in lessons_in(folder):
        if not solutions and has_solutions(path):
            raise Refusal(f"{path} has solutions in it, and nothing is overwritten. Name a new folder.")
    source, editions, was_a_student_edition = source_folder(), published(), _is_a_student_edition(folder)
    originals = {path.relative_to(source): path.read_bytes() for path in files_in(source)}
    solutions = solutions and not was_a_student_edition
    if not solutions:
        originals = {name: student_edition(name, content) for name, content in originals.items()}

    with alone_in(folder):
        names = defaultdict(list)
        for name, original in originals.items():
            names[_state(folder / name, original, editions.get(name.as_posix(), []))].append(name)
        updated = names.pop("older", []) if update else []
        copies = {folder / name: originals[name] for name in names["missing"] + updated}
        write_whole({folder / RECORD: json.dumps({"format": 1, "solutions": solutions}).encode(), **copies})

    _report(folder, names, updated)
    if was_a_student_edition:
        print("This folder is a student edition, and stays one. For lessons with solutions, name a new folder.")
    lessons = [name for name in names["missing"] if name.name in editions]
    if (source.parent / ".git").exists() and any(
        fingerprint(originals[name]) not in editions[name.name] for name in lessons
    ):
        print(f"Your changes in {source} came along. If they block `git pull`, run: git restore notebooks")


def _report(folder: Path, names: dict[str, list[Path]], updated: list[Path]) -> None:
    added, same, alone = len(names["missing"]), len(names["same"]), len(names["edited"] + names["older"])
    print(f"Lessons in {folder}: {added} unpacked, {same} already there, {alone} left alone.")
    for name in updated:
        print(f"  Brought up to date, since you had not changed it: {name}")
    for name in names["older"]:
        print(f"  Left alone, although it is from an older release; `cardmaths lab` would update it: {name}")
    for name in names["edited"]:
        print(f"  Left alone, because it differs from this release's: {name}")
    if names["edited"]:
        print("For a fresh copy of one, rename yours and run this again.")
