"""The app's memory with a hundred visitors, and its speed while one of them asks for the costliest view."""

import json
import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from statistics import median
from typing import Any
from urllib.parse import urlsplit

import psutil

from benchmarks.table import line, under, within
from lib.explorers import MODELS
from tools.browser import serving

VISITORS, MOVES, OTHERS = 100, 5, 30
COSTLIEST = {"name": "any_trick", "given": {"n": 19, "k": 9, "j": 5}}
PATIENCE = 15  # seconds, after which the app's page would say that the server had gone


def visit(server: str, seed: int) -> int:
    """Open every explorer, and move its sliders at random without a pause. Gives the number of failed requests."""
    chance, connection, failures = random.Random(seed), HTTPConnection(server, timeout=PATIENCE), 0

    def fetch(path: str, request: Any = None) -> bytes:
        connection.request("POST" if request else "GET", path, request and json.dumps(request))
        response = connection.getresponse()
        content = response.read()
        if response.status != 200:
            raise HTTPException(content)
        return content

    for name in chance.sample(list(MODELS), len(MODELS)):
        try:
            fetch(f"/{name}")
            answer = json.loads(fetch("/answer", {"name": name}))
            for _ in range(MOVES):
                if sliders := [each for row in answer["rows"] for each in row if each["kind"] == "Number"]:
                    slider = chance.choice(sliders)
                    value = chance.randrange(slider["low"], slider["track_end"] + 1, slider["step"])
                    move = {"settings": answer["settings"], "events": [{"changed": slider["name"], "value": value}]}
                    answer = json.loads(fetch("/answer", {"name": name, **move}))
        except (OSError, HTTPException):
            failures += 1
            connection.close()
    return failures


def megabytes_and_failures(visitors: int) -> tuple[float, int]:
    with serving("app") as address, ThreadPoolExecutor(visitors) as threads:
        [server] = (child for child in psutil.Process().children() if "app" in child.cmdline())
        visits = [threads.submit(visit, urlsplit(address).netloc, seed) for seed in range(visitors)]
        peak = 0
        while not all(each.done() for each in visits):
            peak = max(peak, server.memory_info().rss)
            time.sleep(0.02)
        return peak / 1e6, sum(each.result() for each in visits)


def seconds_for(server: str, path: str, request: Any) -> float:
    began, connection = time.perf_counter(), HTTPConnection(server)
    connection.request("POST", path, json.dumps(request))
    with connection.getresponse() as response:
        if "picture" not in json.load(response):
            raise HTTPException(request)
    return time.perf_counter() - began


def moves_of_a_class(server: str, goes_on: Callable[[], bool]) -> list[float]:
    """Each visitor moves a slider about once a second."""

    def moves(seed: int) -> list[float]:
        chance, times = random.Random(seed), []
        while goes_on():
            time.sleep(chance.uniform(0, 2))
            request = {
                "name": chance.choice(["cycles", "frontier", "any_trick"]),
                "given": {"n": chance.randint(30, 120)},
            }
            times.append(seconds_for(server, "/answer", request))
        return times

    with ThreadPoolExecutor(OTHERS) as threads:
        return [each for times in threads.map(moves, range(OTHERS)) for each in times]


def stalling() -> Iterator[str]:
    with serving("app") as address, ThreadPoolExecutor(1) as thread:
        server = urlsplit(address).netloc
        visit(server, 0)  # so that no import is timed
        end = time.monotonic() + 5
        usual = moves_of_a_class(server, lambda: time.monotonic() < end)
        costly = thread.submit(seconds_for, server, "/answer-slowly", COSTLIEST)
        meanwhile = moves_of_a_class(server, lambda: not costly.done())
    work = f"{OTHERS} visitors' moves, during a view that takes {costly.result():.0f} s"
    yield within(work, median(meanwhile), "as usual", median(usual), 3)
    yield within("The same, the slowest move", max(meanwhile), "as usual", max(usual), 3)


def rows() -> Iterator[str]:
    yield from stalling()
    (alone, _), (crowded, failures) = megabytes_and_failures(1), megabytes_and_failures(VISITORS)
    work, more = f"The app with {VISITORS} visitors", crowded - alone
    yield line(work, f"{crowded:.0f} MB", f"one, {alone:.0f} MB", f"{more:.0f} MB more", "within 100 MB", more <= 100)
    yield under("The same, failed requests", failures, 0, "")
