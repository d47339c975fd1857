"""A small bot that speaks the Tetris Bot Protocol, and can be told to misbehave.

Usage: tbp_bot.py LOG [FAULT]. It writes its process id and each request's type to LOG.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

Json = dict[str, Any]
Cells = set[tuple[int, int]]

WIDTH = 10
GOOD_MOVES = 5
ORIENTATIONS = ["north", "east", "south", "west"]
NORTH = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (0, 0), (1, 0), (0, 1)],
    "J": [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    "L": [(-1, 0), (0, 0), (1, 0), (1, 1)],
    "S": [(-1, 0), (0, 0), (0, 1), (1, 1)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
}


def cells(location: Json) -> Cells:
    offsets = NORTH[location["type"]]
    for _ in range(ORIENTATIONS.index(location["orientation"])):
        offsets = [(y, -x) for x, y in offsets]
    return {(location["x"] + x, location["y"] + y) for x, y in offsets}


def after(stack: Cells, location: Json) -> Cells:
    stack = stack | cells(location)
    full = {y for _, y in cells(location) if all((x, y) in stack for x in range(WIDTH))}
    return {(x, y - sum(row < y for row in full)) for x, y in stack if y not in full}


def heights(stack: Cells) -> list[int]:
    tops = [0] * WIDTH
    for x, y in stack:
        tops[x] = max(tops[x], y + 1)
    return tops


def drops(stack: Cells, kind: str) -> Iterator[Json]:
    tops = heights(stack)
    for orientation in ORIENTATIONS:
        for column in range(WIDTH):
            location = {"type": kind, "orientation": orientation, "x": column, "y": 0}
            if all(0 <= x < WIDTH for x, _ in cells(location)):
                yield location | {"y": max(tops[x] - y for x, y in cells(location))}


def flaws(stack: Cells) -> int:
    tops = heights(stack)
    steps = sum(abs(left - right) for left, right in pairwise(tops))
    return 5 * (sum(tops) - len(stack)) + sum(tops) + steps


def say(**message: object) -> None:
    print(json.dumps(message), flush=True)


def misbehave(fault: str) -> None:
    floating = {"type": "T", "orientation": "north", "x": 4, "y": 30}
    if fault == "die":
        sys.exit(3)
    elif fault == "hang":
        time.sleep(600)
    elif fault == "nonsense":
        print("\x1b[2Jhello", flush=True)
    elif fault == "flood":
        print('{"type":"chatter"}\n' * 100_000, flush=True)
    elif fault == "endless-line":
        print("x" * 3_000_000, end="", flush=True)
    elif fault == "impossible":
        say(type="suggestion", moves=[{"location": floating, "spin": "none"}])
    elif fault == "out-of-turn":
        say(type="ready")
    elif fault == "no-move":
        say(type="suggestion", moves=[])


def main(log_path: str, fault: str = "") -> None:
    def log(line: object) -> None:
        with open(log_path, "a") as file:
            print(line, file=file)

    log(os.getpid())
    if fault == "hang":
        log(subprocess.Popen(["sleep", "600"]).pid)
    say(type="info", name="Sparring partner", version="1", author="Stackmates", features=[])
    say(type="a message of a later version")
    stack: Cells = set()
    queue: list[str] = []
    held, suggested = None, 0
    for request in map(json.loads, sys.stdin):
        log(request["type"])
        match request["type"]:
            case "rules" if fault == "refuse":
                say(type="error", reason="unsupported_rules")
            case "rules":
                say(type="ready")
            case "start":
                rows = enumerate(request["board"])
                stack = {(x, y) for y, row in rows for x, cell in enumerate(row) if cell}
                queue, held = request["queue"], request["hold"]
            case "new_piece":
                queue.append(request["piece"])
            case "play":
                location, due = request["move"]["location"], queue.pop(0)
                if location["type"] != due:
                    queue, held = queue if held else queue[1:], due
                stack = after(stack, location)
            case "suggest" if fault and suggested >= GOOD_MOVES:
                misbehave(fault)
            case "suggest":
                options = [*drops(stack, queue[0]), *drops(stack, held or queue[1])]
                options.sort(key=lambda location: flaws(after(stack, location)))
                say(type="suggestion", moves=[{"location": it, "spin": "none"} for it in options])
                suggested += 1
            case "quit":
                return


if __name__ == "__main__":
    main(*sys.argv[1:])
