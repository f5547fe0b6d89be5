"""Every explorer, in the live book and in the app, in Chromium, Firefox and WebKit."""

import json

import pytest

from lib.explorers import MODELS
from tests.browser.readers import InChromium, firefox, webkit
from tests.browser.tour import take_the_tour
from tools.browser import offline_page

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module", params=["Chromium", "Firefox", "WebKit"])
def reader(request, browser, tmp_path_factory):
    if request.param == "Firefox":
        with firefox(tmp_path_factory.mktemp("firefox")) as reader:
            yield reader
    elif request.param == "WebKit":
        with webkit() as reader:
            yield reader
    else:
        outside = []
        with offline_page(browser, outside) as page:
            yield InChromium(page)
        assert outside == []


@pytest.fixture(scope="class")
def playground(reader, host):
    reader.open(f"{host}book/playground.html")
    return reader


class TestTheBook:
    @pytest.mark.parametrize("name", MODELS)
    def test_each_control(self, playground, name):
        take_the_tour(playground, name, json.loads(playground.attribute(f"#{name}", "data-opening"))["given"])


@pytest.mark.parametrize("name", MODELS)
def test_each_control_in_the_app(reader, app, name):
    reader.open(app + ("trainer?deal_number=1" if name == "trainer" else name))
    take_the_tour(reader, name, {"deal_number": 1} if name == "trainer" else {})


def test_slides_wake_when_opened_from_a_disk(reader, live_site):
    reader.open((live_site / "slides/03_cycles.html").as_uri() + "?cycles.n=10&cycles.kind=in&cycles.card=0")
    reader.see(".explorer .links code", "explorers.cycles(n=10, kind='in', card=0)")
    reader.see_picture(".explorer .view img")
