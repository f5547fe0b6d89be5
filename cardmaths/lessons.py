"""Find the course's notebooks, and give the reader copies of them."""

from pathlib import Path

from cardmaths.folders import require_folder

PACKAGE = Path(__file__).resolve().parent


def in_clone() -> bool:
    return not (PACKAGE / "notebooks").is_dir()


def source_folder() -> Path:
    """A clone's notebooks, or the copies inside an installed wheel."""
    return (PACKAGE.parent if in_clone() else PACKAGE) / "notebooks"


def lessons_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.ipynb"))


def unpack(folder: Path) -> None:
    """Copy in each lesson that is missing. One that is there is the reader's, and stays."""
    require_folder(folder)
    folder.mkdir(parents=True, exist_ok=True)
    added, same, changed = 0, 0, []
    for lesson in lessons_in(source_folder()):
        copy, original = folder / lesson.name, lesson.read_bytes()
        if not copy.exists() and not copy.is_symlink():
            with copy.open("xb") as file:
                file.write(original)
            added += 1
        elif copy.is_file() and copy.read_bytes() == original:
            same += 1
        else:
            changed.append(lesson.name)
    print(f"Lessons in {folder}: {added} unpacked, {same} already there, {len(changed)} left alone.")
    for name in changed:
        print(f"  Left alone, because it differs from this release's: {name}")
    if changed:
        print("For a fresh copy of one, rename yours and run this again.")
