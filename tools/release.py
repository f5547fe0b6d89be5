"""The project as it was released, from git's history."""

import io
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).parents[1]
COMMITS = {"1.0.0": "5d387da", "2.0.0": "3ed97d4"}


@contextmanager
def the_release(version: str) -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", "--format=zip", COMMITS[version]], cwd=ROOT)
    with TemporaryDirectory() as folder:
        ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder)
