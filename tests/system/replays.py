"""Reads a player's actions from a replay, following the format in `docs/commands.md`."""

from __future__ import annotations

from pathlib import Path

LEFT, RIGHT, CLOCKWISE, COUNTER_CLOCKWISE, HOLD, DROP, AIM_AT_SEAT_1 = 1, 2, 7, 8, 10, 11, 23
MINDED_SEATS = 7


def own_actions(replay: Path, seat_number: int) -> list[int]:
    """Returns the seat's actions, without those from frames in which it was bot-controlled."""
    rest, actions = replay.read_bytes()[8:], []
    while rest:
        length = int.from_bytes(rest[:2], "little")
        body, rest = rest[4 : 4 + length], rest[8 + length :]
        frames, bot_controlled = iter(body[13:] if body[:1] == b"F" else b""), 0
        for byte in frames:
            if byte >> 5 == MINDED_SEATS:
                bot_controlled = next(frames)
            elif byte >> 5 == seat_number - 1 and not bot_controlled >> (seat_number - 1) & 1:
                actions.append(byte & 31)
    return actions
