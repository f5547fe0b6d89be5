"""Put a browser's events back in the order in which the reader made them.

ipywidgets holds back a control's new value while an earlier one is unanswered, but sends a press at once. It also sends
Enter before the text. So when a control has spoken lately, a press waits while we ask the browser for a receipt.
Whatever was held back arrives before the receipt does.
"""

from collections import deque
from collections.abc import Callable

from lib.explorers.parts import Changed, Event, Pressed


class Turns:
    def __init__(self, deliver: Callable[[Event], None], ask_for_receipt: Callable[[], None]) -> None:
        self.deliver, self.ask_for_receipt = deliver, ask_for_receipt
        self.waiting: deque[Event] = deque()
        # The controls that may be holding something back: those that the receipt on its way will cover, and the rest.
        self.covered: set[str] = set()
        self.uncovered: set[str] = set()

    def heard(self, event: Event) -> None:
        if isinstance(event, Changed) and event.name in self.covered | self.uncovered:
            self._pass_on(event)
        else:
            self.waiting.append(event)
        self._drain()

    def heard_enter(self, box: str, press: Pressed) -> None:
        self.uncovered.add(box)
        self.heard(press)

    def catch_up(self) -> None:
        if self.uncovered and not self.covered:
            self.covered, self.uncovered = self.uncovered, set()
            self.ask_for_receipt()

    def heard_receipt(self) -> None:
        self.covered = set()
        self._drain()

    def _drain(self) -> None:
        while self.waiting:
            if isinstance(self.waiting[0], Pressed) and (self.covered or self.uncovered):
                self.catch_up()
                return
            self._pass_on(self.waiting.popleft())

    def _pass_on(self, event: Event) -> None:
        if isinstance(event, Changed):
            self.uncovered.add(event.name)
        self.deliver(event)
