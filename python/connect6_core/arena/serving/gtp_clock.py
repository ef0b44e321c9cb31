"""One side's clock as GTP describes it, and the time that it allows for a turn."""

from __future__ import annotations

from dataclasses import dataclass

from connect6_core.arena.protocols.host import TimeLeft

_SHARE_OF_MAIN = 1 / 16
_SHARE_OF_PERIOD = 0.8
"""The rest is left for the host's delays."""


@dataclass
class GtpClock:
    """Main time, then periods of `period` seconds for each `stones` stones, if there are any."""

    main: float
    period: float = 0.0
    stones: int = 0
    increment: float = 0.0
    """Seconds gained with each stone."""

    def __post_init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        """Begin a game."""
        self._main_left = self.main
        self._period_left, self._stones_left = self.period, self.stones

    def set_left(self, seconds: float, stones: int) -> None:
        """Take the host's word: main time if `stones` is 0, else what is left of a period."""
        if stones:
            self._main_left, self._period_left, self._stones_left = 0.0, seconds, stones
        else:
            self._main_left = seconds
            self._period_left, self._stones_left = self.period, self.stones

    def spend(self, seconds: float) -> None:
        """Count the time of a stone, since not every host says what is left."""
        overtime = seconds - self._main_left
        self._main_left = max(0.0, -overtime) + self.increment
        if overtime >= 0 and self._stones_left:
            self._period_left = max(0.0, self._period_left - overtime)
            self._stones_left -= 1
            if not self._stones_left:
                self._period_left, self._stones_left = self.period, self.stones

    def limits(self, stones: int) -> tuple[float | None, TimeLeft | None]:
        """The `time` and the `clock` of a search that chooses so many stones at once."""
        if not self._stones_left:
            return None, (self._main_left, 2 * self.increment)
        share = self._period_left * min(1, stones / self._stones_left)
        return _SHARE_OF_MAIN * self._main_left + _SHARE_OF_PERIOD * share, None
