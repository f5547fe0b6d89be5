"""The checkers for lessons 04 and 10.

To see if a reader's random procedure is fair, we follow every way that its dice can fall, so luck plays no part.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from itertools import count, permutations
from math import factorial, prod
from typing import Any

from lessonkit.marking.answers import Function, call_text, expect, gave, read_number, require, run
from lessonkit.marking.verdict import Mistake, checker
from lessonkit.words import brief, spell
from lib.shuffles import riffle_distance, rising_sequences
from lib.shuffles.bias import position_counts
from lib.shuffles.tallies import MOST_DICE, Roll, dice_rolled, replay, runs

Experiment = Callable[[Roll], Hashable]
BRANCHES = 3_000
SAMPLES = 5_000
SAMPLED = "No bias was found. It was sampled, since its runs are too many to list, as is usual if it tries again."


@checker("4.1")
def in_the_hand(answer: object) -> None:
    draws = list(permutations(range(10), 3))
    guess = read_number(answer, high=len(draws))
    if guess != len([chosen for chosen in draws if 0 in chosen]):
        raise Mistake(f"That would give the card a chance of {Fraction(guess, len(draws))} of being among the three.")


def modulo_is_fair(values: int) -> bool:
    counts = {ways for row in position_counts("modulo", 6, values) for ways in row}
    return len(counts) == 1


@checker("4.2")
def a_generator_that_fits(answer: object) -> None:
    values = read_number(answer, 2, 1024)
    require(modulo_is_fair(values), f"With {values} values it is biased.")
    require(not any(map(modulo_is_fair, range(2, values))), "That is fair, but a smaller one is too.")


def expect_a_fair_shuffle(shuffle: Function, n: int) -> str:
    """The orders of a larger deck are too many to follow, but its dice must still be able to share them out."""
    call = call_text(shuffle, list(range(n)), then="roll")

    def experiment(roll: Roll) -> Any:
        result = run(shuffle, list(range(n)), roll, shown_as=call)
        return tuple(result) if isinstance(result, list) else result

    if n > 4:
        require_room(experiment, factorial(n), call)
        return ""
    return require_fair(experiment, list(permutations(range(n))), call)


@checker("4.3")
def slot_them_in(shuffle: Function) -> str:
    return any_note([expect_a_fair_shuffle(shuffle, n) for n in (*range(1, 9), 13, 52)])


def expect_a_fair_die(die: Function, sides: int) -> str:
    call = call_text(die, sides, then="coin")
    return require_fair(lambda roll: run(die, sides, partial(roll, 2), shown_as=call), range(sides), call)


@checker("4.4")
def a_die_from_a_coin(die: Function) -> str:
    return any_note([expect_a_fair_die(die, sides) for sides in range(1, 10)])


def any_note(notes: list[str]) -> str:
    return next((note for note in notes if note), "")


@checker("10.1")
def read_the_deck(answer: object) -> None:
    guess = read_number(answer)
    right = len(rising_sequences([4, 0, 7, 5, 1, 8, 2, 9, 6, 3]))
    advice = "Find 0, 1, 2 … in turn. Start at one, and add one each time you go back to the left."
    require(guess == right, f"Not {guess}. {advice}")


@checker("10.2")
def a_careful_casino(answer: object) -> None:
    guess = read_number(answer, high=20)
    if guess != next(riffles for riffles in count() if riffle_distance(312, riffles) < Fraction(1, 10)):
        distance = float(riffle_distance(312, guess))
        raise Mistake(f"After {guess} riffles the distance is {distance:.3f}. Find the first below 0.1.")


@checker("10.3")
def the_missing_orders(function: Function) -> None:
    """Each case is some equally likely runs, with a letter for the order that each gives, and the number of orders."""
    for letters, orders in (("AB", 2), ("A", 2), ("AAB", 2), ("ABC", 6), ("AAAABCDE", 6), ("AAABBBCD", 6)):
        chances = {order: Fraction(letters.count(order), len(letters)) for order in letters}
        excess = sum(max(chance - Fraction(1, orders), Fraction(0)) for chance in chances.values())
        expect(function, (chances, orders), excess)


def top_stays(n: int, riffles: int) -> Fraction:
    """Each card gets a random label, and the top card stays on top if no other card's is lower."""
    labels = 2**riffles
    ways = sum(labels_not_lower ** (n - 1) for labels_not_lower in range(1, labels + 1))
    return Fraction(ways, labels**n)


@checker("10.4")
def the_top_card_lingers(function: Function) -> None:
    for n in (1, 2, 3, 4, 52):
        for riffles in range(8):
            expect(function, (n, riffles), top_stays(n, riffles))


def require_fair(experiment: Experiment, outcomes: Sequence[Hashable], call: str) -> str:
    """Raise a Mistake unless the outcomes are equally likely. Gives a note if that rests on a sample."""

    def checked_experiment(roll: Roll) -> Hashable:
        outcome = experiment(roll)
        if outcome not in outcomes:
            raise Mistake(f"{call} {gave(outcome)}, but should give one of {brief(list(outcomes))}.")
        return outcome

    chances = _chances(checked_experiment, call)
    unexplored, fair = 1 - sum(chances.values()), Fraction(1, len(outcomes))
    likeliest = max(outcomes, key=chances.__getitem__)
    if chances[likeliest] > fair:
        chance = f"at least {chances[likeliest]}" if unexplored else chances[likeliest]
        raise Mistake(f"{call} gives {likeliest} with chance {chance}, but a fair chance is {fair}.")
    if unexplored:
        require_room(experiment, len(outcomes), call)
    if unexplored <= Fraction(1, 1000):
        return ""
    _require_an_even_sample(checked_experiment, outcomes, call)
    return SAMPLED


def _chances(experiment: Experiment, call: str) -> dict[Hashable, Fraction]:
    """The chance of each outcome, over the runs that could be followed."""
    chances: dict[Hashable, Fraction] = defaultdict(Fraction)
    for script, chance, outcome in runs(experiment, BRANCHES):
        if len(chances) < 2 and any(replay(experiment, script) != outcome for _ in range(20)):
            raise Mistake(f"{call} gave different results from the same rolls. Use only the randomness it is given.")
        chances[outcome] += chance
    return chances


def _require_an_even_sample(experiment: Experiment, outcomes: Sequence[Hashable], call: str) -> None:
    """A fair procedure strays eight standard deviations less than once in 10^12."""
    rng, fair = random.Random(0), Fraction(1, len(outcomes))
    counts = Counter(experiment(rng.randrange) for _ in range(SAMPLES))
    mean, variance = SAMPLES * fair, SAMPLES * fair * (1 - fair)
    for outcome in outcomes:
        if (counts[outcome] - mean) ** 2 > 8**2 * variance:
            raise Mistake(f"{call} gave {outcome} in {counts[outcome]:,} runs of {SAMPLES:,}, but fair is {fair}.")


def require_room(experiment: Experiment, outcomes: int, call: str) -> None:
    """Catch a bias too small to sample: the same dice every time, whose results cannot be shared out equally."""
    # A method that throws results away does so at the ends of its range, or on ties.
    falls: list[Roll] = [lambda sides: sides - 1, *[random.Random(0).randrange] * 500]
    dice = dice_rolled(experiment, lambda sides: 0)
    if len(dice) == MOST_DICE:  # it had not finished, so it may be trying again
        return
    if prod(dice) % outcomes != 0 and all(dice_rolled(experiment, fall) == dice for fall in falls):
        raise Mistake(
            f"{call} used the same {len(dice)} random choices in every run we tried. Their {spell(prod(dice))} "
            f"equally likely results cannot be shared equally among {spell(outcomes)} outcomes."
        )
