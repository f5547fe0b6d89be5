"""Playwright is imported inside the fixtures, because the ordinary tests are collected without it."""

from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def browser():
    from tools.browser import chromium

    with chromium() as running:
        yield running


@pytest.fixture
def page(browser):
    """A page with no network beyond this computer. Asking for any fails the test."""
    from tools.browser import offline_page

    outside = []
    page = offline_page(browser, outside)
    yield page
    page.context.close()
    assert outside == []


@pytest.fixture(scope="session")
def screenshots():
    (folder := Path(__file__).parents[2] / "screenshots").mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    from tools.browser import serving

    folder = tmp_path_factory.mktemp("a folder with spaces")
    with serving("lab", str(folder)) as address:
        yield address, folder
