"""Programs that follow a release's lessons or manual keep working, and seeds keep their results.

The files beside this one were recorded from the commits that they name. Add to them, but never change an entry.
"""

import ast
import doctest
import json
import random
import re
from pathlib import Path
from pkgutil import resolve_name

import numpy as np
import pytest
from matplotlib import pyplot

from cardmaths.cli import parser
from lib import explorers, figures, shuffles, trick
from tests.sampling import sampled

HERE = Path(__file__).parent


def recorded(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


SEEDED, MANUAL = recorded("seeded"), (HERE / "manual-5d387da.txt").read_text(encoding="utf-8")
LESSONS = {
    f"{name} at {at}": cells for at in ("02f20d1", "5d387da") for name, cells in recorded(f"lessons-{at}").items()
}
COMMANDS = [
    "init a --no-solutions",
    "lab a --port 1 --no-browser",
    "app --port 1 --no-browser --host a",
    "export a --lessons b --live --no-pdf --no-solutions --paper a4",
    "sheets a --count 2 --seed 1 --title b --lessons 01,05-08",
    "sheets a --roster b",
    "mark a b",
]
ONLY_IN_PROSE = [
    *("cardmaths.saving.before_save", "lib.integers.spell", "lib.figures.cutoff", "lib.figures.Picture.save"),
    *("lib.cards.card_of", "lib.cards.clock_steps", "lib.shuffles.riffle", "lib.trick.Rules", "lib.trick.Matching"),
    *("lib.trick.NoRecipe", "lib.trick.Impossible", "lib.exercises.read_cards"),
]


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_keeps_its_flags(line):
    assert parser().parse_args(line.split()).command == line.split()[0]


def test_every_name_that_was_shown_is_still_there():
    code = "\n".join(source for cells in LESSONS.values() for source, _ in cells)
    names = {f"lib.{name}" for name in re.findall(r"\b(?:figures|explorers)\.\w+", code)}
    for node in ast.parse(code).body:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("lib."):
            names |= {f"{node.module}.{alias.name}" for alias in node.names}
    assert len(names) > 60 and all(map(resolve_name, [*names, *ONLY_IN_PROSE]))


def test_the_manuals_sessions():
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL))
    # The one change, which CHANGELOG.md gives: this trick has a recipe now.
    text, changed = re.subn(r"(?<=strategy_for\(609, 9, 2\)\n).*\n.*608 cards.", "PilesByRule(n=609, k=9, j=2)", text)
    assert changed == 1
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        doctest.DocTestParser().get_doctest(text, {}, "", "", 0)
    )
    assert result.attempted > 20 and not result.failed


def test_the_manuals_programs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pyplot, "show", pyplot.close)
    names = {"figures": figures, "explorers": explorers}
    for program in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL):
        exec(program.replace("explorers.Explorer(", "mine = explorers.Explorer("), names)
    assert names["check"]("A.1", 6) and not names["check"]("A.2", list)
    assert {path.name for path in tmp_path.iterdir()} == {"frontier.pdf", "cycles.svg"}
    names["mine"].controls["depth"].value = 12
    assert names["mine"].picture.description.startswith("A row of cards: K♣, A♣")


def test_run_py_keeps_its_commands():
    import run

    assert {*(line.split()[0] for line in COMMANDS), "refresh", "coverage", "bench"} <= {
        *run.FORWARDED,
        *run.TOOLS,
    }


@pytest.mark.parametrize("expression", SEEDED)
def test_a_seeded_result_is_as_it_was(expression):
    """Layouts, shuffles and explorers' settings. tests/trick/layouts.json pins many more layouts."""
    names = {**vars(shuffles), **vars(trick), "random": random, "np": np, "explorers": explorers, "figures": figures}
    assert repr(eval(expression, names)) == SEEDED[expression]


def test_an_explorer_keeps_its_attributes():
    explorer = explorers.cycles(10, "in", 3)
    assert explorer.values == {"n": 10, "kind": "in", "card": 3}
    explorer.controls["n"].value = 12
    explorer.controls["kind"].value = "out"
    assert explorer.call == "explorers.cycles(n=12, kind='out', card=3)"
    assert repr(explorer) == explorer.picture.description == figures.cycle_diagram(12, "out", 3).description


@pytest.mark.parametrize("lesson", sampled(list(LESSONS), 2, "copies"))
def test_a_readers_copy_of_a_lesson_still_runs(lesson, monkeypatch):
    """Each code cell of the released notebook, with its value where that was neither a picture nor a verdict."""
    monkeypatch.chdir(HERE.parents[1] / "notebooks")  # a lesson runs among the others, which progress() reads
    names = {}
    for source, value in LESSONS[lesson]:
        *statements, last = ast.parse(source).body
        if not isinstance(last, ast.Expr):
            exec(source, names)
            continue
        exec(compile(ast.Module(statements, []), lesson, "exec"), names)
        result = eval(compile(ast.Expression(last.value), lesson, "eval"), names)
        assert value is None or repr(result) == value, source
