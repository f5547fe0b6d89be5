"""Turn a page into a PDF, with whichever Chromium-like browser this computer has."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from cardmaths.folders import Refusal

QUIET_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_USUAL = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge", "chrome", "msedge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find_browser() -> str:
    chosen = os.environ.get("CARDMATHS_BROWSER")
    for name in [chosen] if chosen else _USUAL:
        if found := shutil.which(name):
            return found
    missing = f"CARDMATHS_BROWSER is {chosen!r}, which is not a program" if chosen else "None was found"
    raise Refusal(
        f"PDFs need Chrome, Chromium or Edge. {missing}. "
        "Install one, set CARDMATHS_BROWSER to its path, or add --no-pdf."
    )


def to_pdf(html: str, browser: str) -> bytes:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, pdf = Path(folder, "page.html"), Path(folder, "page.pdf")
        source.write_text(html, encoding="utf-8")
        line = [browser, "--headless", *QUIET_FLAGS, f"--user-data-dir={Path(folder, 'profile')}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            line.append("--no-sandbox")  # Chromium will not start as root without it
        line += ["--no-pdf-header-footer", f"--print-to-pdf={pdf}", source.as_uri()]
        try:
            complaint = subprocess.run(line, capture_output=True, timeout=180).stderr.decode(errors="replace")
        except subprocess.TimeoutExpired:
            complaint = "It took more than three minutes."
        if not pdf.exists():
            raise Refusal(
                f"{browser} made no PDF. Set CARDMATHS_BROWSER to another, or add --no-pdf.\n{complaint[-500:]}"
            )
        return pdf.read_bytes()
