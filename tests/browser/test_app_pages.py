"""The classroom app on a projector and on a phone, and when its server goes."""

import re
from urllib.parse import urlencode

import pytest

from lib import explorers
from lib.cards import card_names
from lib.explorers import MODELS
from lib.trick import Cheney
from tests.browser.person import expect
from tests.browser.readers import InChromium
from tests.browser.test_controls import LARGEST
from tests.practising import question
from tools.browser import PATIENCE, serving

pytestmark = pytest.mark.browser
OFF_THE_SCREEN = """() => [...document.querySelectorAll("header h1, .explorer :is(input, select, button, img, p, a)")]
    .map(each => each.getBoundingClientRect())
    .filter(box => box.width && (box.left < 0 || box.right > innerWidth)).length"""
CLIPPED_NUMBERS = """() => [...document.querySelectorAll(".number [type=text]")]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => box.value)"""


def address_of(call):
    model = eval(call, vars(explorers)).model
    return f"{model.name}?{urlencode(model.needed_arguments())}"


@pytest.mark.parametrize("call", [*(f"{name}()" for name in MODELS), *LARGEST])
def test_it_fits_a_projector_and_a_phone(page, app, call, screenshots):
    InChromium(page).open(app + address_of(call))
    assert "not the view" not in page.text_content(".mistake")
    name = "-".join(re.findall(r"\w+", call))
    for width, height in ((390, 800), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(OFF_THE_SCREEN) == 0
        assert page.evaluate(CLIPPED_NUMBERS) == []
        page.screenshot(path=screenshots / f"app-{width}-{name}.png")
    assert page.evaluate("document.documentElement.scrollHeight") == 720
    assert page.locator(".view img").bounding_box()["height"] >= 250


def test_the_menu_and_a_reload_keep_the_place(page, app):
    page.goto(app)
    page.get_by_role("link", name="Cycles").click()
    page.get_by_text("Menu").click()
    page.get_by_role("link", name="The frontier").click()
    expect(page.locator(".explorer-frontier[data-state=awake]")).to_be_visible()
    InChromium(page).type("[data-name=n] [type=text]", "125")
    page.wait_for_url("**/frontier?n=125&*")
    page.reload()
    expect(page.locator(".cm-caption")).to_contain_text("Impossible for n = 125")


def test_an_address_that_is_wrong_says_why_and_stays_text(page, app):
    InChromium(page).open(f"{app}cycles?n=<b>x</b>")
    expect(page.locator(".mistake")).to_contain_text("This is not the view in the address.")
    expect(page.locator(".mistake")).to_contain_text("<b>x</b>")
    expect(page.locator(".cm-caption")).to_contain_text("52 cards")


def test_a_view_that_takes_long_says_so(page, app):
    page.goto(f"{app}any_trick?n=19&k=9&j=5")
    expect(page.locator(".notice")).to_contain_text("takes a few seconds")
    expect(page.locator(".cm-caption")).to_contain_text("the method is matching", timeout=PATIENCE)
    expect(page.locator(".notice")).to_be_hidden()


def test_a_huge_paste_is_refused_and_the_explorer_goes_on(page, app):
    (reader := InChromium(page)).open(f"{app}opening_trick")
    page.get_by_role("textbox").fill("AS " * 40_000)
    page.keyboard.press("Enter")
    expect(page.locator(".mistake")).to_contain_text("far more text")
    reader.type(".words input", "2c 3c 4c 5c 6c")
    expect(page.locator(".cm-caption")).to_contain_text("2♣, 3♣, 4♣, 5♣, 6♣")


def test_it_says_when_the_server_has_gone_and_catches_up_when_it_returns(page):
    with serving("app") as address:
        InChromium(page).open(address.format("frontier"))
    expect(page.locator(".notice")).to_contain_text("server has gone")  # with no move made
    page.get_by_role("slider", name="deck, n").press("End")
    assert page.locator(".view").evaluate("view => getComputedStyle(view).opacity") == "0.3"
    with serving("app", port=page.evaluate("+location.port")):
        expect(page.locator(".cm-caption")).to_contain_text("Impossible for n = 200")
        expect(page.locator(".notice")).to_be_hidden()


def test_a_score_survives_a_reload(page, app):
    (reader := InChromium(page)).open(f"{app}trainer?deal_number=5")
    reader.type(".words input", card_names(Cheney().decode(question("Cheney", "magician", 5))))
    expect(page.locator(".remark")).to_contain_text("Streak 1")
    reader.open(f"{app}trainer")
    expect(page.locator(".remark")).to_contain_text("Streak 1")


def test_on_a_phone_the_trainers_question_is_above_its_keys(page, app):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{app}trainer")
    expect(page.locator(".view img")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="A♣")).to_be_in_viewport()
