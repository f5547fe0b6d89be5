"""What release 1.0.0 (commit 02f20d1) offered, and every later release must offer.

The JSON files beside this one were recorded from that commit. Add to them, but never change an entry.
"""

import ast
import hashlib
import inspect
import json
import random
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import numpy as np
import pytest

from lib import explorers, figures, shuffles, trick
from lib.cli import main
from lib.exercises.problems import problems
from tests.sampling import sampled


def recorded(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))


NAMES, SEEDED, LESSONS = recorded("names"), recorded("seeded"), recorded("lessons")
FLAGS = {
    "init": ["DIR"],
    "lab": ["[DIR]", "--port", "--no-browser"],
    "app": ["--port", "--no-browser", "--host"],
    "export": ["DIR", "--lessons", "--no-pdf"],
    "sheets": ["DIR", "--count", "--seed", "--title"],
}


def written(parameter):
    """A parameter as a caller sees it: its kind, name and default."""
    if parameter.default is parameter.empty:
        return f"{parameter.kind.name} {parameter.name}"
    default = "a function" if callable(parameter.default) else repr(parameter.default)
    return f"{parameter.kind.name} {parameter.name}={default}"


@pytest.mark.parametrize("name", NAMES)
def test_a_name_keeps_its_parameters(name):
    thing, released = resolve_name(name), NAMES[name]
    if released is None:  # a constant, a property or an exception
        return
    now = list(inspect.signature(thing).parameters.values())
    assert [written(parameter) for parameter in now[: len(released)]] == released
    assert all(added.default is not added.empty for added in now[len(released) :])


@pytest.mark.parametrize("package", ["cards", "shuffles", "trick", "figures", "explorers", "exercises"])
def test_a_star_import_gives_what_it_gave(package):
    exported = {name.split(":")[1] for name in NAMES if name.startswith(f"lib.{package}:")}
    assert {name for name in exported if "." not in name} <= set(resolve_name(f"lib.{package}").__all__)


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert set(FLAGS[command]) <= set(capsys.readouterr().out.split())


def test_the_command_still_runs_as_a_module_of_lib():
    assert subprocess.check_output([sys.executable, "-m", "lib.cli", "--version"]).startswith(b"cardmaths ")


def test_run_py_keeps_its_commands():
    import run

    assert {*FLAGS, "refresh", "coverage", "plans", "bench"} <= {*run.FORWARDED, *run.TOOLS}


def sheet_digest(seed, sheet):
    questions = [[problem.lesson, problem.question, list(problem.cards)] for problem in problems(seed, sheet)]
    return hashlib.sha256(json.dumps(questions).encode()).hexdigest()[:16]


@pytest.mark.parametrize("expression", SEEDED)
def test_a_seeded_result_is_as_it_was(expression):
    """Layouts, shuffles, sheets and explorers' settings. tests/trick/layouts.json pins many more layouts."""
    names = {**vars(shuffles), **vars(trick), "random": random, "np": np, "explorers": explorers, "figures": figures}
    names |= {"problems": problems, "sheet_digest": sheet_digest}
    assert repr(eval(expression, names)) == SEEDED[expression]


def test_an_explorer_keeps_its_attributes():
    explorer = explorers.cycles(10, "in", 3)
    assert explorer.name == "cycles" and explorer.values == {"n": 10, "kind": "in", "card": 3}
    with explorer.together():
        explorer.controls["n"].value = 12
        explorer.controls["kind"].value = "out"
    assert explorer.call == "explorers.cycles(n=12, kind='out', card=3)"
    assert repr(explorer) == explorer.picture.description == figures.cycle_diagram(12, "out", 3).description
    assert explorer.view in explorer.widget.children and "out-shuffle of 12 cards" in explorer.view.value
    explorer.complain(ValueError("<oh>"))
    assert "&lt;oh&gt;" in explorer.mistake.value


def test_an_explorer_can_still_be_wired_by_hand():
    from lib.explorers.controls import slider

    size, card = slider("n", 10, 2, 52), slider("card", 9, 0, 9)

    def adjust(moved):
        card.max = size.value - 1

    explorer = explorers.Explorer("mine", figures.cycle_diagram, {"n": size, "card": card}, adjust, [[size], [card]])
    size.value = 6
    assert explorer.picture == figures.cycle_diagram(n=6, card=5)


@pytest.mark.parametrize("lesson", sampled(list(LESSONS), 4, "released"))
def test_a_readers_copy_of_a_lesson_still_runs(lesson):
    """Each code cell of the released notebook, with its value where that was neither a picture nor a verdict."""
    names = {}
    for source, value in LESSONS[lesson]:
        *statements, last = ast.parse(source).body
        if not isinstance(last, ast.Expr):
            exec(source, names)
            continue
        exec(compile(ast.Module(statements, []), lesson, "exec"), names)
        result = eval(compile(ast.Expression(last.value), lesson, "eval"), names)
        assert value is None or repr(result) == value, source
