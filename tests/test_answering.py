"""The JSON that live pages and the app speak."""

import json
import random

import pytest

from cardmaths.live.answering import MOST_EVENTS, answer_text
from cardmaths.live.mounting import opening_of
from lessonkit.controls.parts import Changed
from lib.explorers import MODELS

JUNK = [
    None,
    True,
    -1,
    0,
    3,
    2.5,
    10**30,
    float("inf"),
    float("nan"),
    "",
    "x",
    "7",
    "\ud800",
    [],
    [[]],
    ["x"],
    {"n": 1},
]


def ask(**request):
    return json.loads(answer_text(json.dumps(request)))


def caption(answer):
    return answer["picture"]["description"]


@pytest.mark.parametrize("name", MODELS)
def test_a_view_comes_back_from_its_settings_and_from_its_address(name):
    first = ask(name=name)
    assert ask(name=name, settings=first["settings"]) == first
    assert ask(name=name, address=first["address"])["picture"] == first["picture"]


def test_events_do_what_they_do_in_a_notebook():
    events = [{"changed": "n", "value": "1,000"}, {"changed": "k", "value": 7}]
    model = MODELS["frontier"].opened().after(Changed("n", "1,000")).after(Changed("k", 7))
    answer = ask(name="frontier", settings=ask(name="frontier")["settings"], events=events)
    assert answer["picture"]["data_url"] == model.view().picture.data_url
    assert answer["address"] == {"n": "1000", "k": "7", "j": "1"}


def test_an_address_may_pick_up_names_on_its_way():
    assert "Impossible for n = 125" in caption(ask(name="frontier", address={"n": "125", "utm_source": "mail"}))


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"name": "Explorer"}, "name"),
        ({"name": "cycles", "code": "1 + 1"}, "cannot hold 'code'"),
        ({"name": "cycles", "given": {"size": 3}}, "cannot hold 'size'"),
        ({"name": "cycles", "settings": {"n": 10**9}}, "128"),
        ({"name": "cycles", "address": {"n": "1 + 1"}}, "1 + 1"),
        ({"name": "cycles", "events": [{"pressed": "next"}]}, "no buttons"),
        ({"name": "steering", "events": [{"pressed": "next"}]}, "the button"),
        ({"name": "cycles", "events": [{"changed": "mistake", "value": "x"}]}, "setting's name"),
        ({"name": "cycles", "events": [{"changed": "n", "value": 3}] * (MOST_EVENTS + 1)}, f"at most {MOST_EVENTS}"),
    ],
)
def test_a_refusal_names_its_cause(request_, cause):
    assert cause.lower() in ask(**request_)["refusal"].lower()


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 50_000, b"\xff", '{"name": ' + "9" * 5000 + "}"], ids=len)
def test_what_is_not_a_request_is_refused(text):
    assert json.loads(answer_text(text)).keys() == {"refusal"}


@pytest.mark.parametrize("name", MODELS)
def test_junk_in_any_place_gets_an_answer_or_a_refusal(name):
    opened, chance = ask(name=name), random.Random(name)
    presses = [control["name"] for row in opened["rows"] for control in row]
    for setting in opened["settings"]:
        for junk in JUNK:
            event = chance.choice([{"changed": setting, "value": junk}, {"pressed": chance.choice(presses)}])
            for request in ({"settings": {**opened["settings"], setting: junk}}, {"given": {setting: junk}}):
                answer = ask(name=name, events=chance.choice([[], [event]]), **request)
                assert answer.get("refusal") or answer["picture"] or answer["mistake"]


@pytest.mark.parametrize("code", ["explorers.cycles(n)", "explorers.cycles(999)", "mine.spiral(3)", "x = (", ""])
def test_only_our_explorers_with_plain_arguments_are_woken(code):
    assert opening_of(code) is None
