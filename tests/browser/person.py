"""Work the controls as a person does, with real keys and a real mouse."""

from playwright.sync_api import expect

from tools.browser import PATIENCE

expect.set_options(timeout=PATIENCE / 2)


def box_of(explorer, number=""):
    """The box of the number with this name, or else the one for words."""
    return explorer.locator(f".cm-set-{number} input" if number else ".cm-words input")


def slider_of(explorer, number):
    return explorer.locator(f".cm-set-{number} .noUi-target")


def type_in(explorer, text, number="", then="Enter"):
    box_of(explorer, number).click()
    explorer.page.keyboard.press("ControlOrMeta+a")
    explorer.page.keyboard.type(text)
    if then:
        explorer.page.keyboard.press(then)


def drag(page, slider, *fractions):
    """Take the handle through these fractions of its track. At 0 and 1, go a little past the end."""
    slider.locator(".noUi-handle").hover()
    track = slider.bounding_box()
    page.mouse.down()
    for fraction in fractions:
        page.mouse.move(track["x"] + (track["width"] + 20) * fraction - 10, track["y"], steps=6)
    page.mouse.up()


def press(explorer, label):
    explorer.get_by_role("button", name=label).click()


def saving(page, text=""):
    """A context that ends when a notebook with this text in it has been saved."""

    def is_the_save(reply):
        return reply.request.method == "PUT" and "/api/contents/" in reply.url and text in reply.request.post_data

    return page.expect_response(is_the_save)


def save(page, text=""):
    with saving(page, text):
        page.keyboard.press("ControlOrMeta+s")
