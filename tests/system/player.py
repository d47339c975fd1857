"""Plays a solo game in a real window or page by real keys or gestures, with its own board model."""

from __future__ import annotations

import itertools
import re

from chromium import Tab
from phone import Phone
from programs import wait_for
from window import Window

WIDTH, HEIGHT = 10, 40
SHAPES = {
    "I": [(0, 2), (1, 2), (2, 2), (3, 2)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(0, 1), (1, 1), (2, 1), (1, 2)],
    "J": [(0, 1), (1, 1), (2, 1), (0, 2)],
    "L": [(0, 1), (1, 1), (2, 1), (2, 2)],
    "S": [(0, 1), (1, 1), (1, 2), (2, 2)],
    "Z": [(1, 1), (2, 1), (0, 2), (1, 2)],
}
PAGE_KEYS = {"x": "KeyX", "Left": "ArrowLeft", "Right": "ArrowRight", "space": "Space"}

Cells = set[tuple[int, int]]


def landing(stack: Cells, piece: Cells) -> Cells:
    while not any(y == 0 or (x, y - 1) in stack for x, y in piece):
        piece = {(x, y - 1) for x, y in piece}
    return piece


def dropped(stack: Cells, piece: Cells) -> tuple[Cells, int]:
    """Returns the stack after the drop, and the number of lines cleared."""
    piece = landing(stack, piece)
    cells = stack | piece
    full = {y for _, y in piece if all((x, y) in cells for x in range(WIDTH))}
    return {(x, y - sum(row < y for row in full)) for x, y in cells if y not in full}, len(full)


def trouble(stack: Cells) -> int:
    """Returns a penalty for high cells, covered holes, and edges between filled and empty cells."""
    top = max((y for _, y in stack), default=0)
    walled = stack | set(itertools.product((-1, WIDTH), range(HEIGHT)))
    places = list(itertools.product(range(-1, WIDTH), range(top + 1)))
    edges = sum(((x, y) in walled) != ((x + 1, y) in walled) for x, y in places)
    roofs = sum(y > 0 and (x, y - 1) not in stack for x, y in stack)
    return sum(y for _, y in stack) + 3 * (edges - 2 * top) + 20 * roofs


def placements(kind: str) -> list[tuple[list[str], Cells]]:
    """Returns each placement of a piece, with the keys that lead to it."""
    box, cells, found = {"I": 4, "O": 2}.get(kind, 3), SHAPES[kind], []
    for turns, shift in itertools.product(range(4), range(-5, 6)):
        turned = cells
        for _ in range(turns):
            turned = [(y, box - 1 - x) for x, y in turned]
        piece = {(x + (WIDTH - box) // 2 + shift, y + 30) for x, y in turned}
        if all(0 <= x < WIDTH for x, _ in piece):
            found.append((["x"] * turns + ["Left" if shift < 0 else "Right"] * abs(shift), piece))
    return found


class Player:
    """A scripted player. Create it before the game starts."""

    def __init__(self, window: Window | Tab) -> None:
        self.window, self.lines = window, 0
        self.stack: Cells = set()
        self.played = len(self._dealt())

    def clear(self, lines: int) -> None:
        """Plays until a total of `lines` lines have been cleared."""
        while self.lines < lines:
            self.place()

    def place(self) -> Cells:
        """Plays one piece, and returns where it should have landed."""
        wait_for(lambda: self._dealt()[self.played :], "a piece comes")
        options = placements(self._dealt()[self.played])
        keys, piece = min(options, key=lambda it: trouble(dropped(self.stack, it[1])[0]))
        self._press([*keys, "space"])
        meant = landing(self.stack, piece)
        self.stack, cleared = dropped(self.stack, piece)
        self.lines, self.played = self.lines + cleared, self.played + 1
        return meant

    def _press(self, keys: list[str]) -> None:
        if isinstance(self.window, Phone):
            turns = keys.count("x")
            for side in [-1] if turns == 3 else [1] * turns:
                self.window.turn(side)
            if columns := keys.count("Right") - keys.count("Left"):
                self.window.drag(columns)
            self.window.flick()
        elif isinstance(self.window, Tab):
            self.window.press(*(PAGE_KEYS[key] for key in keys), pause_ms=8)
        else:
            self.window.press(*keys, delay_ms=8)

    def _dealt(self) -> list[str]:
        return re.findall(r"a piece appears: (\w)", self.window.messages())
