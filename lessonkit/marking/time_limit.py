"""Stop a reader's code that runs too long, in a browser. Elsewhere the ■ button does that, and there is no limit."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

IN_A_BROWSER = sys.platform == "emscripten"
SECONDS = 20
# Pyodide reads item 0 of its "interrupt buffer" every few steps, and a 2 there acts as Ctrl+C. This one is a clock.
# It rings again each half second, in case the reader's code catches the interrupt.
ALARM = """seconds => {
    let deadline = performance.now() + 1000 * seconds;
    return {
        get 0() {
            if (performance.now() < deadline) return 0;
            deadline = performance.now() + 500;
            return 2;
        },
        set 0(_) {},
    };
}"""


@contextmanager
def time_limit() -> Iterator[None]:
    if not IN_A_BROWSER:
        yield
        return
    from pyodide.code import run_js
    from pyodide_js import setInterruptBuffer

    setInterruptBuffer(run_js(ALARM)(SECONDS))
    try:
        yield
    finally:
        setInterruptBuffer(None)


def stopped(call: str) -> str:
    """What to say when this call has been interrupted."""
    if IN_A_BROWSER:
        return f"The check was stopped after {SECONDS} seconds, while running {call}. Does it have a very long loop?"
    return f"You stopped {call} while it was still running. Does it have a very long loop?"
