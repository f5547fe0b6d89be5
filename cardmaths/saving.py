"""Keep saved notebooks readable with no kernel. A saved widget would reopen as an error, so only its still is kept."""

from html import escape
from typing import Any

from nbformat import from_dict

from cardmaths.folders import digest

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
WAKE = '<p class="cm-wake"><small>To wake the sliders, choose Run ▸ Run All Cells.</small></p>'


def strip_live_views(notebook: Any) -> None:
    """Remove the explorers' widgets. Any of the reader's own, which have no still, are not touched."""
    cells = [cell for cell in notebook.get("cells", []) if "outputs" in cell]
    for cell in cells:
        cell["outputs"] = [each for each in cell["outputs"] if each.get("metadata", {}).get("cardmaths") != "live"]
    bundles = [output.get("data", {}) for cell in cells for output in cell["outputs"]]
    for bundle in bundles:
        if 'class="cm-caption"' in "".join(bundle.get("text/html", "")):  # a widget and its still in one output
            bundle.pop(WIDGET_VIEW, None)
    if not any(WIDGET_VIEW in bundle for bundle in bundles):
        notebook.get("metadata", {}).pop("widgets", None)


def stamp_of(cell: Any) -> str:
    return digest("".join(cell["source"]).encode(errors="replace"))


def describe_plots(notebook: Any) -> None:
    """Give alt text to each plot whose cell has the metadata `alt`, and put a still in the place of its sliders.

    `run.py refresh` notes that still, and the code that both were for. A cell that has been edited since gets neither.
    """
    for cell in notebook.get("cells", []):
        alt, still = (cell.get("metadata", {}).get(name) for name in ("alt", "still"))
        if not (alt and still and "outputs" in cell):
            continue
        is_as_published = still["of"] == stamp_of(cell)
        for output in list(cell["outputs"]):
            if output.get("data", {}).pop(WIDGET_VIEW, None):
                output["data"]["text/html"] = WAKE
                if is_as_published and "data" in still:
                    cell["outputs"].insert(
                        0, from_dict({"output_type": "display_data", "data": still["data"], "metadata": {}})
                    )
        for data in (output.get("data", {}) for output in cell["outputs"] if is_as_published):
            if "image/png" in data:
                data["text/html"] = f'<img src="data:image/png;base64,{data["image/png"].strip()}" alt="{escape(alt)}">'


def before_save(model: dict[str, Any], **_: object) -> None:
    """JupyterLab's pre_save_hook."""
    if model.get("type") == "notebook" and model.get("content"):
        describe_plots(model["content"])
        strip_live_views(model["content"])


def _load_jupyter_server_extension(server: Any) -> None:
    """Installing the course makes any Jupyter server of that environment call this; see pyproject.toml."""
    server.contents_manager.register_pre_save_hook(before_save)
