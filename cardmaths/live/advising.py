"""Runs in JupyterLite's kernel: say what to do about an error that comes of being in a browser."""

from typing import Any

AFRESH = (
    "Python starts afresh each time that this page is opened. If {} comes from a cell above, run those first: "
    "click this cell, and choose Run ▸ Run All Above Selected Cell."
)


def advise(result: Any) -> None:
    if isinstance(result.error_in_exec, NameError):
        print(AFRESH.format(result.error_in_exec.name or "that name"))
    if isinstance(result.error_in_exec, ModuleNotFoundError) and result.error_in_exec.name == "matplotlib":
        print("A browser has no matplotlib. Try figures.lines, or install the course on your own computer.")


def install(shell: Any) -> None:
    shell.events.register("post_run_cell", advise)
