"""A phone in Chromium, played by real touch events that wobble as a person's do."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Sequence
from typing import Any

from chromium import Chromium, Point, Tab

UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
SCALE = 0.925
"""The CSS pixels in one unit of the game's compact stage."""
COLUMN = 24 * SCALE
SAMPLE_SECONDS = 1 / 60


class Phone(Tab):
    """Positions are in CSS pixels, and negative ones count from the right or the bottom."""

    def __init__(self, browser: Chromium, size: tuple[int, int] = UPRIGHT, **options: Any) -> None:
        super().__init__(browser, size, is_phone=True, **{"density": 1, **options})
        self._random = random.Random(1)
        self._clock = 0.0

    def is_upright(self) -> bool:
        return self.size[1] > self.size[0]

    def trace(self, path: Sequence[Point]) -> None:
        """Moves a finger along a path at 60 samples a second.

        The events carry their own times and are sent without waiting, so a busy machine does not
        change the gesture.
        """
        self._clock = max(self._clock, time.time())
        for index, (x, y) in enumerate(path):
            point = {"x": x % self.size[0], "y": y % self.size[1]}
            self._touch("touchMove" if index else "touchStart", [point])
            self._clock += SAMPLE_SECONDS
        self.browser.answer(self._touch("touchEnd", []))

    def _touch(self, kind: str, points: list[dict[str, float]]) -> int:
        event = {"type": kind, "touchPoints": points, "timestamp": self._clock}
        return self.browser.send("Input.dispatchTouchEvent", self._session, **event)

    def tap(self, point: Point) -> None:
        self.trace(self._wobbling(point, (0, 0), samples=self._random.randint(2, 6)))

    def press_button(self, point: Point) -> None:
        """Taps a widget, and waits for what it opens."""
        self.tap(point)
        time.sleep(0.45)

    def press_ready(self) -> None:
        self.press_button((-80, -30))

    def turn(self, side: int = 1) -> None:
        """Taps the right side, or with -1 the left."""
        reach = (70, 100) if self.is_upright() else (300, 360)
        middle = self.size[0] / 2 + (30 if self.is_upright() else 0)
        self.tap((middle + side * self._random.uniform(*reach), self._thumb_height()))

    def drag(self, columns: int) -> None:
        """Drags a little too far or not far enough, and drifts up or down meanwhile."""
        across = (columns + self._random.uniform(-0.22, 0.22)) * COLUMN
        start = (self.size[0] / 2 - across / 2, self._thumb_height())
        offset = (across, across * self._random.uniform(-0.35, 0.35))
        self.trace(self._wobbling(start, offset, self._random.randint(7, 12) + abs(columns)))

    def flick(self, degrees: float = 0) -> None:
        """Flicks down, or in the direction that is this far from it, give or take 15 degrees."""
        angle = math.radians(degrees + self._random.uniform(-15, 15))
        length, samples = self._random.uniform(70, 100), self._random.randint(3, 5)
        start = (self.size[0] / 2 + self._random.uniform(-40, 40), self._thumb_height())
        # A flick lifts off at its fastest.
        shares = [(step / samples) ** 1.5 for step in range(samples + 1)]
        across, down = length * math.sin(angle), length * math.cos(angle)
        self.trace([self._near((start[0] + across * it, start[1] + down * it)) for it in shares])

    def _thumb_height(self) -> float:
        return self.size[1] * self._random.uniform(0.6, 0.68)

    def _near(self, point: Point) -> Point:
        return point[0] + self._random.uniform(-1.2, 1.2), point[1] + self._random.uniform(-2, 2)

    def _wobbling(self, start: Point, offset: Point, samples: int) -> list[Point]:
        shares = [(1 - math.cos(math.pi * step / samples)) / 2 for step in range(samples + 1)]
        return [self._near((start[0] + offset[0] * it, start[1] + offset[1] * it)) for it in shares]
