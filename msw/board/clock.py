"""The clock of a game."""

import time


class Clock:
    """A stopwatch that is read only when it is updated. In between, the browser ticks by itself."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.running = False
        self._updated_at = 0.0

    def update(self, *, running: bool) -> None:
        """Add the time that it has run since the last update, then run on or stop."""
        now = time.monotonic()
        if self.running:
            self.seconds += now - self._updated_at
        self._updated_at = now
        self.running = running
