"""Set up cardmaths in .venv, if need be, and run a command.

python run.py lab              open the course in JupyterLab
python run.py test             run the tests (--browser: those in browsers; --slow: the whole of each sweep)
python run.py refresh          run the notebooks and save them clean
python run.py bench            measure speed and memory
python run.py coverage         check that every trick to 200 cards has a strategy
python run.py init | app | export | preview | sheets | mark    as the cardmaths command; each has --help
"""

import hashlib
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - before anything that an older Python would trip over
    sys.exit(f"cardmaths needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
STAMP = VENV / "cardmaths-setup.txt"
TOOLS = {
    "refresh": "tools.refresh",
    "coverage": "tools.count_recipes",
    "bench": "benchmarks",
}
FORWARDED = ("lab", "init", "app", "export", "preview", "sheets", "mark")


def has_pip() -> bool:
    try:
        return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0
    except OSError:
        return False


def set_up(extra: str) -> None:
    """Install the project, unless the stamp says that this very project is installed already."""
    version = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = STAMP.read_text(encoding="utf-8") if STAMP.exists() else ""
    if stamp in (f"{version} {extra}", f"{version} dev") and Path(PYTHON).exists():
        return
    if not has_pip():
        print(f"Making a Python environment in {VENV}", flush=True)
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
            sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv and try again.")
    elif stamp == "installing":
        print("The last set-up was interrupted, so its packages will be installed afresh.", flush=True)
    STAMP.write_text("installing", encoding="utf-8")
    print("Installing the course and what it needs. This takes a minute or two, once.", flush=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".[{extra}]"]
    if stamp == "installing":
        install.append("--ignore-installed")
    if subprocess.call(install, cwd=ROOT):
        sys.exit("The install failed, and pip gives its reason above. Mend that, and run the same command again.")
    STAMP.write_text(f"{version} {extra}", encoding="utf-8")


def python_arguments(command: str, rest: list[str]) -> list[str]:
    if command in FORWARDED:
        return ["-P", "-m", "cardmaths", command, *rest]  # -P: a folder named lib in the current directory is not ours
    if command in TOOLS:
        return ["-m", TOOLS[command], *rest]
    marks = [mark if f"--{mark}" in rest else f"not {mark}" for mark in ("browser", "slow")]
    # A notebook, or a module and its servers, stays together. Reordered, those with a few long tests would come last.
    workers = ["-n", "2", "--dist", "loadscope", "--no-loadscope-reorder"]
    others = [flag for flag in rest if flag not in ("--browser", "--slow")]
    return ["-m", "pytest", *workers, "-m", " and ".join(marks), *others]


def main(arguments: list[str]) -> int:
    command, *rest = arguments or ["--help"]
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command not in ("test", *TOOLS, *FORWARDED):
        sys.exit(f"There is no command {command!r}.\n\n{__doc__}")
    set_up("dev" if command == "bench" or "--browser" in rest else "test")
    if command not in FORWARDED:
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of many kernels would compile lib afresh
    line = [PYTHON, *python_arguments(command, rest)]
    if os.name != "nt":
        os.execv(PYTHON, line)
    child = subprocess.Popen(line)
    while True:
        with suppress(KeyboardInterrupt):  # Ctrl+C reaches the child too, and the child decides
            return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command again to carry on.")
