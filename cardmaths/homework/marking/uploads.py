"""The files that a class has handed in, from a folder or a zip. Nothing is unpacked to the disk."""

import os
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import FileIO
from lzma import LZMAError
from pathlib import Path, PurePath, PurePosixPath
from typing import IO
from zipfile import BadZipFile, ZipFile

from cardmaths.folders import LITTER, Refusal
from cardmaths.homework.handout.notebook import Script, read_script

MOST_BYTES, MOST_FILES = 10_000_000, 20_000
UNOPENABLE = (OSError, BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError)  # the last is for a password

File = tuple[str, int, Callable[[], IO[bytes]]]  # its name, its size, and how to open it


def is_a_notebook(path: PurePath) -> bool:
    return path.suffix.lower() == ".ipynb"


def scripts_in(returned: Path) -> Iterator[tuple[str, Script | str]]:
    """Each file's name, with what it holds or else what is wrong with it. One is in memory at a time."""
    if returned.is_dir():
        yield from _read_all(returned, list(_in_a_folder(returned)))
        return
    if not returned.exists():
        raise Refusal(f"There is no {returned}. Name the folder or the zip of returned notebooks.")
    if is_a_notebook(returned):
        yield returned.name, _read(returned.stat().st_size, partial(FileIO, returned))
        return
    try:
        archive = ZipFile(returned)
    except (BadZipFile, NotImplementedError, UnicodeDecodeError):
        raise Refusal(f"{returned} is neither a folder nor a zip that can be opened.") from None
    with archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        yield from _read_all(
            returned, [(each.filename, each.file_size, partial(archive.open, each)) for each in members]
        )


def _in_a_folder(folder: Path) -> Iterator[File]:
    def refuse(error: OSError) -> None:
        raise error

    for parent, _, names in os.walk(folder, onerror=refuse):
        for path in (Path(parent, name) for name in names):
            size = path.stat().st_size if path.is_file() else 0
            yield path.relative_to(folder).as_posix(), size, partial(FileIO, path)


def _read_all(returned: Path, files: list[File]) -> Iterator[tuple[str, Script | str]]:
    if len(files) > MOST_FILES:
        raise Refusal(f"{returned} holds over {MOST_FILES:,} files. Name a folder with only this homework in it.")
    for name, size, opener in sorted(files, key=lambda file: file[0]):
        if not _is_litter(PurePosixPath(name)):
            yield name, _read(size, opener)


def _is_litter(path: PurePosixPath) -> bool:
    return path.name in LITTER or path.name.startswith("._") or ".ipynb_checkpoints" in path.parts


def _read(size: int, opener: Callable[[], IO[bytes]]) -> Script | str:
    if size == 0:
        return "is empty"
    if size > MOST_BYTES:
        return f"is over {MOST_BYTES // 10**6} MB, and was not opened"
    try:
        with opener() as file:
            content = file.read(size)
    except UNOPENABLE:
        return "cannot be opened"
    if content.startswith(b"PK\3\4"):
        return "is a zip or an office document, and was not opened"
    try:
        return read_script(content)
    except ValueError as fault:
        return str(fault)
