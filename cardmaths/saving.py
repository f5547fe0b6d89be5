"""Keep saved notebooks readable with no kernel. A saved widget would reopen as an error, so only its still is kept."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"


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


def before_save(model: dict[str, Any], **_: object) -> None:
    """JupyterLab's pre_save_hook."""
    if model.get("type") == "notebook" and model.get("content"):
        strip_live_views(model["content"])


def _load_jupyter_server_extension(server: Any) -> None:
    """Installing the course makes any Jupyter server of that environment call this; see pyproject.toml."""
    server.contents_manager.register_pre_save_hook(before_save)
