"""The student edition: the lessons, less their solutions."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardmaths.folders import Refusal
from cardmaths.lessons import files_in
from lib.exercises.saved import verdicts_in

FOLD_ENDS = re.compile(r"<details\b[^>]*>|</details\s*>", re.IGNORECASE)
SOLUTION = re.compile(r"<details\b[^>]*>\s*<summary\b[^>]*>(?:\s|<[^>]*>|[*_])*Solution", re.IGNORECASE)


def cut_solutions(markdown: str) -> str:
    """Remove each fold whose summary starts "Solution". In release 1.0.0 it shares a cell with the hints.

    >>> cut_solutions("a<details><summary>Solution</summary><details>b</details>c</details>d")
    'ad'
    """
    while start := SOLUTION.search(markdown):
        depth, end = 0, len(markdown)
        for tag in FOLD_ENDS.finditer(markdown, start.start()):
            depth += -1 if tag[0].startswith("</") else 1
            if depth == 0:
                end = tag.end()
                break
        markdown = markdown[: start.start()] + markdown[end:]
    return markdown


def _remove_solutions(notebook: Any) -> None:
    """Those folds go, and so does any cell tagged `solution`."""
    notebook["cells"] = [cell for cell in notebook["cells"] if not _is_only_a_solution(cell)]
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown" and SOLUTION.search(source := "".join(cell["source"])):
            cell["source"] = cut_solutions(source).strip()


def _is_only_a_solution(cell: Any) -> bool:
    source = "".join(cell["source"])
    is_a_fold = cell["cell_type"] == "markdown" and bool(source.strip()) and not cut_solutions(source).strip()
    return is_a_fold or "solution" in cell.get("metadata", {}).get("tags", [])


def student_edition(name: Path, content: bytes) -> bytes:
    """A file of the lessons' folder. Only a notebook changes."""
    if name.suffix != ".ipynb":
        return content
    try:
        _remove_solutions(notebook := json.loads(content))
        answered = _answered(notebook)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise Refusal(f"{name} is not a notebook that we can take solutions from. Mend it, or move it.") from None
    for number in answered:
        advice = 'Put the ... back, or tag the cell "solution".'
        print(f"Warning: {name} holds your right answer to exercise {number}. {advice}", file=sys.stderr)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode(errors="replace")


def _answered(notebook: Any) -> list[str]:
    return [number for cell in notebook["cells"] for number, status in verdicts_in(cell) if status == "right"]


@contextmanager
def student_folder(source: Path) -> Iterator[Path]:
    """A passing copy of the lessons' folder, so that nothing built from it can hold a solution."""
    with TemporaryDirectory() as temporary:
        for path in files_in(source):
            if path.resolve().is_relative_to(source.resolve()) or path.suffix == ".ipynb":  # no link leads further
                name = path.relative_to(source)
                (copy := temporary / name).parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(student_edition(name, path.read_bytes()))
        yield Path(temporary)
