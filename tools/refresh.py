"""Run the notebooks, save them clean, and list them as published. A notebook that fails is left as it was."""

import argparse
import os
import sys
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from cardmaths.lessons.finding import lessons_in, source_folder
from cardmaths.lessons.unpacking import publish
from cardmaths.saving import WIDGET_STATE, WIDGET_VIEW, describe_plots, stamp_of, strip_live_views
from cardmaths.writing import write_whole

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def _under_the_sliders(cell: Any, notebook: Any) -> dict[str, Any]:
    """The plot that an `interact` cell opens with."""
    models = notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {}).get("state", {})
    views = [output.data[WIDGET_VIEW] for output in cell.outputs if WIDGET_VIEW in output.get("data", {})]
    children = [name for view in views for name in models[view["model_id"]]["state"]["children"]]
    outputs = [
        each for name in children for each in models[name.removeprefix("IPY_MODEL_")]["state"].get("outputs", [])
    ]
    return {"data": outputs[-1]["data"]} if outputs else {}


def refresh(path: Path) -> bool:
    """Did the file change?"""
    before = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(before, as_version=4)
    client = NotebookClient(notebook, record_timing=False, store_widget_state=True, coalesce_streams=True)
    client.extra_arguments = ["--IPKernelApp.log_level=ERROR"]
    client.execute(cwd=str(path.parent))
    for cell in notebook.cells:
        if "alt" in cell.metadata:
            cell.metadata["still"] = {"of": stamp_of(cell), **_under_the_sliders(cell, notebook)}
    describe_plots(notebook)
    strip_live_views(notebook)
    notebook.metadata.update(METADATA)  # no Python version, so that every computer saves the same file
    after = str(nbformat.writes(notebook)) + "\n"
    write_whole({path: after.encode()})
    return after != before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the start of a notebook's name, such as 03 (default: all)")
    names = tuple(parser.parse_args().names) or ("",)
    os.environ.update(JUPYTER_PREFER_ENV_PATH="1", TQDM_DISABLE="1")
    paths = [path for path in lessons_in(source_folder()) if path.name.startswith(names)]
    if not paths:
        parser.error(f"no notebook's name starts with {' or '.join(names)}")
    for path in paths:
        try:
            print(f"{path.name}: {'saved' if refresh(path) else 'unchanged'}", flush=True)
            publish(path)
        except CellExecutionError as error:
            sys.exit(f"{path.name} failed, and is left as it was.\n{error}")


if __name__ == "__main__":
    main()
