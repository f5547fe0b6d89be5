"""Start JupyterLab on the lessons, or Voilà on the playground."""

import json
import os
import socket
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardmaths.folders import Refusal
from cardmaths.html import ASSETS, asset
from cardmaths.lessons import source_folder, working_folder
from cardmaths.unpacking import unpack

FIRST_LESSON = "00_start_here.ipynb"


def _configure_jupyter() -> None:
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # some other "python3" kernel of the reader's would lack lib
    # Our assets turn off JupyterLab's news pop-up, and hold the app's page template.
    for search_path in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH"):
        os.environ[search_path] = os.pathsep.join(filter(None, [os.getenv(search_path), str(ASSETS)]))


def open_lab(folder: Path | None, port: int, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    folder = folder or working_folder()
    if folder.resolve() != source_folder():
        unpack(folder, update=True)
    _configure_jupyter()
    print("Starting JupyterLab. Press Ctrl+C here, twice, to stop it.", flush=True)
    os.chdir(folder)
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.port={port}",
            f"--ServerApp.open_browser={browser}",
            f"--LabApp.open_browser={browser}",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
            "--ServerApp.allow_root=True",  # as in a container
            "--FileContentsManager.pre_save_hook=cardmaths.saving.before_save",
            "--LabApp.extension_manager=readonly",  # the other kind needs a network
        ]
    )


def app_notebook() -> Any:
    """The playground, restyled for a projector, less the cells that are about code."""
    notebook = json.loads((source_folder() / "playground.ipynb").read_text(encoding="utf-8"))
    notebook["cells"] = [cell for cell in notebook["cells"] if "notebook-only" not in cell["metadata"].get("tags", [])]
    for code in notebook["cells"]:  # the saved playground needs a fixed first hand, but a visitor wants a fresh one
        code["source"] = "".join(code["source"]).replace(", deal_number=0", "")
    style = f"from IPython.display import HTML\nHTML({'<style>' + asset('app.css') + '</style>'!r})"
    cell: dict[str, Any] = {
        "cell_type": "code",
        "id": "style",
        "metadata": {},
        "source": style,
        "outputs": [],
        "execution_count": None,
    }
    notebook["cells"].insert(0, cell)
    notebook["metadata"]["title"] = "cardmaths"
    return notebook


def open_app(host: str, port: int, browser: bool) -> None:
    from voila.app import Voila

    try:
        socket.create_server((host, 0), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, TypeError):
        raise Refusal(
            f"This computer cannot listen on {host!r}. Leave out --host, or give one of its addresses."
        ) from None
    _configure_jupyter()
    print("Starting the app. Press Ctrl+C here to stop it.", flush=True)
    with TemporaryDirectory() as folder:  # Voilà serves files that lie beside its notebook, so let there be none
        path = Path(folder, "cardmaths.ipynb")
        path.write_text(json.dumps(app_notebook()), encoding="utf-8")
        Voila.launch_instance(
            [str(path), "--template=offline", f"--Voila.ip={host}", f"--port={port}", f"--Voila.open_browser={browser}"]
        )
