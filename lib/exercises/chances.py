"""Is a reader's random procedure fair? Follow every way its dice can fall, so that luck plays no part."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from math import prod

from lessonkit.marking.answers import gave
from lessonkit.marking.verdict import Mistake
from lessonkit.words import brief, spell
from lib.shuffles.tallies import MOST_DICE, Roll, dice_rolled, replay, runs

Experiment = Callable[[Roll], Hashable]
BRANCHES = 3_000
SAMPLES = 5_000
SAMPLED = "No bias was found. It was sampled, since its runs are too many to list, as is usual if it tries again."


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
