"""Find the course's notebooks."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
WORKING_COPY = "cardmaths-lessons"


def in_clone() -> bool:
    return not (PACKAGE / "notebooks").is_dir()


def source_folder() -> Path:
    """A clone's notebooks, or the copies inside an installed wheel."""
    return (PACKAGE.parent if in_clone() else PACKAGE) / "notebooks"


def working_folder() -> Path:
    """Where `lab` keeps the reader's lessons. In a clone, git ignores it."""
    return PACKAGE.parent / WORKING_COPY if in_clone() else Path(WORKING_COPY)


def lessons_in(folder: Path) -> list[Path]:
    """Hidden files are left out: macOS puts a ._a.ipynb, which is no notebook, beside a.ipynb."""
    return sorted(path for path in folder.glob("*.ipynb") if path.is_file() and not path.name.startswith("."))


def files_in(folder: Path) -> list[Path]:
    """Notebooks and whatever they may use, at any depth, less hidden files and caches."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path for path in files if not any(map(_is_unseen, path.relative_to(folder).parts)))


def _is_unseen(name: str) -> bool:
    return name.startswith(".") or name == "__pycache__"
