"""The checkers for lessons 01, 02, 03, 09 and 11."""

import re
from itertools import combinations_with_replacement, permutations
from math import lcm

from lessonkit.marking.answers import Function, call_text, expect, peak_bytes, plain, plainly, read_number, run
from lessonkit.marking.verdict import Mistake, checker
from lessonkit.words import brief, function_name
from lib.shuffles import (
    cycle_type,
    cycles,
    destination,
    down_under,
    follow,
    milk,
    monge,
    perfect_shuffle,
    shortest_route,
    shuffle_order,
)
from lib.shuffles.costs import WatchedDeck


@checker("1.1")
def follow_one_card(answer: object) -> None:
    position = read_number(answer, high=51)
    if position != destination(40, 52):
        source = perfect_shuffle(range(52))[position]
        raise Mistake(f"The card that lands at {position} comes from position {source}, not 40.")


@checker("1.2")
def home_in_five(answer: object) -> None:
    n = read_number(answer, 2, 52)
    if n % 2 == 1:
        raise Mistake(f"{n} is odd, and the question asks for an even deck.")
    if shuffle_order(n) != 5:
        raise Mistake(f"A deck of {n} comes back after {shuffle_order(n)} in-shuffles.")


@checker("1.3")
def out_formula(function: Function) -> None:
    for n in range(2, 54, 2):
        for position in range(n):
            expect(function, (position, n), destination(position, n, "out"))


@checker("1.4")
def undo_it(function: Function) -> None:
    letters = list("CARDSHUFLINGPOEMT")
    for n in range(len(letters) + 1):
        deck = letters[:n]
        expect(function, [deck], deck[1::2] + deck[::2])


EVEN_DECKS = (*range(2, 62, 2), 200)


def count_pieces(n: int) -> int:
    """How many pieces the cycle-leader method cuts n cards into."""
    if n == 0:
        return 0
    largest = max(3**e - 1 for e in range(n) if 3**e - 1 <= n)
    return 1 + count_pieces(n - largest)


@checker("2.1")
def count_the_pieces(answer: object) -> None:
    guess = read_number(answer)
    if guess != count_pieces(200):
        raise Mistake(f"Not {guess}. Take the largest piece that fits, and again from what is left.")


@checker("2.2")
def never_odd(answer: object) -> None:
    n = read_number(answer, 2, 52)
    powers_of_two = [2**e for e in range(52) if 2**e <= 52]
    if n not in powers_of_two:
        raise Mistake(f"Keep halving {n}: you meet an odd number above 1.")
    if n != max(powers_of_two):
        raise Mistake("There is a larger one.")


def expect_in_place(function: Function, wanted: list[int]) -> None:
    """The function must turn the deck 0, 1, 2 … into `wanted`."""
    deck = list(range(len(wanted)))
    call = call_text(function, deck)
    returned = run(function, deck)
    if deck != wanted:
        advice = "" if returned is None else " Change the list that you are given."
        raise Mistake(f"{call} left the deck as {brief(deck)}, but it should be {brief(wanted)}.{advice}")


class QuietDeck(list[int]):
    """Printing it takes no room, so that a print is not mistaken for a copy."""

    def __repr__(self) -> str:
        return "[…]"


def bytes_taken(function: Function, n: int) -> int:
    deck = QuietDeck(range(n + 1))
    deck.pop()  # room to insert a card without the list being moved
    return peak_bytes(function, deck)


def expect_no_copy(function: Function) -> None:
    """A copy may be made and dropped within one line, so weigh the memory in bytes, and see whether it grows."""
    small, large = 300, 1_200
    if bytes_taken(function, large) - bytes_taken(function, small) > 2 * (large - small):
        raise Mistake("The order is right, but it copies much of the deck, as a slice does. Use a few variables.")


def count_writes(function: Function, n: int) -> int:
    deck = WatchedDeck(range(n))
    run(function, deck, shown_as=call_text(function, list(deck)))
    return deck.writes


def remark_on_writes(function: Function) -> str:
    few, many = count_writes(function, 100), count_writes(function, 400)
    if many < 10 * few:
        return ""
    return (
        f"But it makes {few:,} writes for 100 cards, and {many:,} for 400. "
        "Its writes grow like n², and the lesson has a way for them to grow like n."
    )


@checker("2.3")
def cut_the_deck(function: Function) -> str:
    for n in EVEN_DECKS:
        expect_in_place(function, [*range(n // 2, n), *range(n // 2)])
    expect_no_copy(function)
    return remark_on_writes(function)


@checker("2.4")
def out_in_place(function: Function) -> str:
    for n in EVEN_DECKS:
        expect_in_place(function, perfect_shuffle(list(range(n)), "out"))
    expect_no_copy(function)
    return remark_on_writes(function)


@checker("3.1")
def three_loops(answer: object) -> None:
    shuffles, lengths = read_number(answer, 1), (4, 6, 9)
    for length in lengths:
        if shuffles % length != 0:
            raise Mistake(f"After {shuffles} shuffles the cycle of length {length} is not home.")
    if shuffles != lcm(*lengths):
        raise Mistake(f"The deck is home after {shuffles} shuffles, but that is not the first time.")


def count_cycles(n: int) -> int:
    return sum(cycle_type(n).values())


@checker("3.2")
def next_grand_tour(answer: object) -> None:
    n = read_number(answer, 53, 128)
    if count_cycles(n) > 1:
        raise Mistake(f"{n} cards make {count_cycles(n)} cycles.")
    if any(count_cycles(smaller) == 1 for smaller in range(53, n)):
        raise Mistake("There is a smaller one.")


def order_by_repeating(moves: list[int]) -> int:
    places, times = list(moves), 1
    while places != sorted(places):
        places = [moves[place] for place in places]
        times += 1
    return times


def with_cycles(lengths: tuple[int, ...]) -> list[int]:
    moves: list[int] = []
    for length in lengths:
        start = len(moves)
        moves += [*range(start + 1, start + length), start]
    return moves


@checker("3.3")
def right_by_luck(function: Function) -> None:
    for n in range(1, 7):
        for moves in map(list, permutations(range(n))):
            expect(function, [moves], order_by_repeating(moves))
    for lengths in sorted([*combinations_with_replacement(range(1, 11), 3), (2, 3, 5, 7), (4, 6, 9, 10)], key=sum):
        expect(function, [with_cycles(lengths)], lcm(*lengths))


def expect_positions_after(function: Function, shuffles: int) -> None:
    for n in range(2, 22, 2):
        for position in range(n):
            from_one = pow(2, shuffles, n + 1) * (position + 1) % (n + 1)
            expect(function, (position, n, shuffles), from_one - 1)


@checker("3.4")
def a_long_evening(function: Function) -> None:
    for shuffles in (0, 1, 2, 3, 100):
        expect_positions_after(function, shuffles)
    if peak_bytes(function, 0, 4, 10**6) > 10**5:  # then the last case would fill the computer's memory
        raise Mistake("It is right so far, but it builds a number as large as 2**t, and t = 10**18 would not fit.")
    expect_positions_after(function, 10**18)


@checker("3.6")
def the_second_line(answer: object) -> None:
    n = read_number(answer, 2, 60)
    if n % 2 == 1 or 2 * shuffle_order(n) != n:
        raise Mistake(f"{n} cards are back after {shuffle_order(n)} shuffles, and the line wants half of {n}.")
    if any(2 * shuffle_order(larger) == larger for larger in range(n + 2, 61, 2)):
        raise Mistake("That is on the line, but so is a larger one.")


def expect_route(route: object, n: int, start: int, end: int, most: int, said: str) -> None:
    """Any route of at most `most` shuffles that gets there is right. `said` tells where the route came from."""
    route = plain(route)
    if isinstance(route, list | tuple) and all(isinstance(letter, str) for letter in route):
        route = "".join(route)
    if not isinstance(route, str) or set(route) - set("IO"):
        raise Mistake(f"{said} {brief(route)}, but a route is a string of the letters I and O.")
    if len(route) > most:
        raise Mistake(f"{said} {brief(route)}, which has {len(route)} shuffles, but should have at most {most}.")
    reached = follow(list(range(n)), route).index(start)
    if reached != end:
        raise Mistake(f"{said} {route!r}, which takes position {start} to {reached}, but should take it to {end}.")


@checker("9.1")
def to_forty_four(route: object) -> None:
    if isinstance(route, str):
        route = re.sub(r"[\s,]", "", route).upper()
    expect_route(route, n=52, start=0, end=44, most=6, said="You gave")


@checker("9.2")
def a_short_way_home(answer: object) -> None:
    guess, fewest = read_number(answer), len(shortest_route(52, 19, 0))
    if guess > fewest:
        raise Mistake("It can be done in fewer.")
    if guess < fewest:
        raise Mistake(f"No route of {guess} gets there.")


@checker("9.3")
def right_for_some_targets(function: Function) -> None:
    for target in range(52):
        said = f"{call_text(function, target)} gave"
        expect_route(run(function, target), n=52, start=0, end=target, most=6, said=said)


@checker("9.4")
def search_for_it(function: Function) -> None:
    for n in range(2, 54, 2):
        for start in range(n):
            fewest, said = len(shortest_route(n, start, 0)), f"{call_text(function, n, start)} gave"
            expect_route(run(function, n, start), n, start, end=0, most=fewest, said=said)


LANDAU_OF_30 = 3 * 4 * 5 * 7 * 11


@checker("11.1")
def ten_by_monge(answer: object) -> None:
    shuffles, order = read_number(answer, 1), shuffle_order(10, monge)
    if shuffles % order != 0:
        raise Mistake(f"2 to the power {shuffles} leaves {pow(2, shuffles, 21)} modulo 21, which is not 1 or 20.")
    if shuffles != order:
        raise Mistake(f"The deck is home after {shuffles} shuffles, but that is not the first time.")


def outlasts_its_size(n: int) -> bool:
    return shuffle_order(n, down_under) > n


@checker("11.2")
def slower_than_its_size(answer: object) -> None:
    n = read_number(answer, 2, 128)
    if not outlasts_its_size(n):
        raise Mistake(f"{n} cards are back after {shuffle_order(n, down_under)} shuffles.")
    if any(map(outlasts_its_size, range(2, n))):
        raise Mistake("There is a smaller one.")


@checker("11.3")
def twice_too_long(function: Function) -> None:
    for n in range(2, 101):
        expect(function, [n], shuffle_order(n, milk))


@checker("11.4")
def the_slowest_thirty(shuffle: Function) -> None:
    run(shuffle, list(range(30)))
    shuffle = plainly(shuffle)
    try:
        order, lengths = shuffle_order(30, shuffle), sorted(map(len, cycles(30, shuffle)))
    except ValueError as error:
        raise Mistake(str(error)) from None
    if order != LANDAU_OF_30:
        name = function_name(shuffle)
        raise Mistake(f"{name} has cycles of lengths {lengths}, so its order is {order:,}. A slower one exists.")
