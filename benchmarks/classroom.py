"""The app's memory, with one visitor and with a hundred at once."""

import json
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

import psutil

from benchmarks.table import line, under
from lib.explorers import MODELS
from tools.browser import serving

VISITORS, MOVES = 100, 5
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


def rows() -> Iterator[str]:
    (alone, _), (crowded, failures) = megabytes_and_failures(1), megabytes_and_failures(VISITORS)
    work, more = f"The app with {VISITORS} visitors", crowded - alone
    yield line(work, f"{crowded:.0f} MB", f"one, {alone:.0f} MB", f"{more:.0f} MB more", "within 100 MB", more <= 100)
    yield under("The same, failed requests", failures, 0, "")
