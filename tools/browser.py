"""Start the course's servers on this computer and drive them in Chromium, for the browser tests and the benchmarks."""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, expect, sync_playwright

from cardmaths.printing import launch

PATIENCE = 60_000  # milliseconds


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield launch(playwright)


@contextmanager
def serving(*command: str) -> Iterator[str]:
    """Run `cardmaths lab` or `cardmaths app` with settings of its own. Gives its address, with {} for the path."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        token, log = secrets.token_hex(), Path(home, "log.txt")
        folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR")
        settings = Path(home, "@jupyterlab", "notebook-extension", "tracker.jupyterlab-settings")
        settings.parent.mkdir(parents=True)
        settings.write_text(json.dumps({"windowingMode": "none"}), encoding="utf-8")  # keep every cell in the page
        line = [sys.executable, "-m", "cardmaths", *command, "--no-browser", "--port", str(port)]
        environment = {**os.environ, **dict.fromkeys(folders, home), "JUPYTER_TOKEN": token}
        with log.open("wb") as file:
            server = subprocess.Popen(line, env=environment, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
        try:
            deadline = time.monotonic() + PATIENCE / 1000
            while not _listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start:\n{log.read_text(encoding='utf-8')}")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/{{}}?token={token}"
        finally:
            server.terminate()
            server.wait()


def _listening(port: int) -> bool:
    with socket.socket() as attempt:
        return attempt.connect_ex(("127.0.0.1", port)) == 0


def offline_page(browser: Browser, outside: list[str], width: int = 1400, height: int = 1000) -> Page:
    """A page that blocks every request to another computer, and notes it in `outside`."""
    page = browser.new_context(viewport={"width": width, "height": height}).new_page()
    page.set_default_timeout(PATIENCE / 2)
    page.route(re.compile(r"^(?!file:|data:|blob:|http://127\.0\.0\.1:)"), lambda route: route.abort())
    page.on("requestfailed", lambda request: outside.append(request.url) if "127.0.0.1" not in request.url else None)
    return page


def open_notebook(page: Page, address: str, name: str) -> None:
    page.goto(address.format(f"lab/workspaces/w{secrets.token_hex(4)}/tree/{name}.ipynb"))
    expect(page.locator("#jp-main-statusbar")).to_contain_text("(ipykernel) | Idle", timeout=PATIENCE)


def run_all(page: Page, cells: int) -> None:
    """Run the open notebook from the menu, and wait for its `cells` code cells."""
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text("Run All Cells", exact=True).click()
    expect(page.locator(".cm-explorer, .widget-vbox").first).to_be_attached(timeout=PATIENCE)
    expect(page.locator(".jp-CodeCell .jp-InputPrompt").last).to_have_text(f"[{cells}]:", timeout=PATIENCE)
