"""Measures six real players on slow and lossy networks, each beside the baseline, and what one
player's troubles cost the others. It prints the tables of docs/performance.md."""

from __future__ import annotations

import argparse
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lab import Conditions, Lab
from programs import Bot, Table, agreed_ending, wait_for

NETWORKS = {
    "100": ("100 ms, 1% loss", Conditions(100, 0, 0.01)),
    "400": ("400 ms, 20 ms jitter, 5% loss", Conditions(400, 20, 0.05)),
    "600": ("600 ms, 10% loss", Conditions(600, 0, 0.10)),
}
FRESH_ROOMS = 10


@contextmanager
def table_on(conditions: Conditions) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as folder, Lab(conditions, time.time_ns()) as lab:
        yield Table(lab, Path(folder))


def measure_play(name: str, conditions: Conditions, seconds: int, *, baseline: bool) -> str:
    with table_on(conditions) as table:
        flags = ["--baseline"] if baseline else []
        bots = table.start_match(table.hosts(6), seconds, *flags)
        start, before = time.monotonic(), [bot.host.sent_bytes for bot in bots]
        wait_for(lambda: any(bot.events("ended") for bot in bots), "the end", 40 * seconds)
        elapsed = time.monotonic() - start
        upload = max(bot.host.sent_bytes - sent for bot, sent in zip(bots, before, strict=True))
        agreed_ending(bots)
        nets = [bot.ending()["net"] for bot in bots]
        cells = [
            name,
            "baseline" if baseline else "Stackmates",
            f"{min(net['frames_per_second'] for net in nets):.1f}",
            max(net["input_delay"] for net in nets),
            sum(net["own_board_corrections"] for net in nets),
            f"{upload / elapsed / 1000:.1f}",
            max(net["longest_pause_ms"] for net in nets),
            max(bot.messages().count("players have changed") for bot in bots),
        ]
        return "| " + " | ".join(map(str, cells)) + " |"


def measure_fresh_links() -> str:
    """Over this many links, one that opened as an ordered channel shows as a pause of a second."""
    pauses = []
    for _ in range(FRESH_ROOMS):
        with table_on(Conditions(100, 0, 0.03)) as table:
            bots = table.start_match(table.hosts(6), 8)
            pauses.append(max(bot.ending()["net"]["longest_pause_ms"] for bot in bots))
    return f"The longest pause, in ms, of each new room at 100 ms and 3% loss: {sorted(pauses)}"


def drop_silently(table: Table, victim: Bot) -> None:
    table.lab.isolate(victim.host)


def leave(_table: Table, victim: Bot) -> None:
    victim.process.send_signal(signal.SIGTERM)


def lose_a_second(table: Table, victim: Bot) -> None:
    table.lab.isolate(victim.host)
    time.sleep(1)
    table.lab.heal()


def measure_trouble(name: str, trouble: Callable[[Table, Bot], None]) -> str:
    with table_on(Conditions(60)) as table:
        victim, *others = table.start_match(table.hosts(6), 12)
        time.sleep(3)
        trouble(table, victim)
        agreed_ending(others)
        return f"| {name} | {max(bot.ending()['net']['longest_pause_ms'] for bot in others)} |"


def measure_rejoin() -> str:
    """The player drops out in the countdown, so that only the return falls between two frames."""
    with table_on(Conditions(60)) as table:
        flags = ["--players", "6", "--create", "--time-limit", "12"]
        *others, victim = (table.bot(f"P{index}", *flags) for index in range(6))
        wait_for(lambda: victim.replay.exists() and victim.replay.stat().st_size, "the countdown")
        victim.kill()
        others[0].expect("started")
        time.sleep(3)
        returned = table.bot(victim.name, host=victim.host)
        assert not any(seat["away"] for seat in agreed_ending([*others, returned])["seats"])
        return f"| Rejoins | {max(bot.ending()['net']['longest_pause_ms'] for bot in others)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="the length of a match")
    parser.add_argument("--only", choices=[*NETWORKS, "links", "troubles"], action="append")
    parser.add_argument("--no-baseline", action="store_true")
    options = parser.parse_args()
    wanted = options.only or [*NETWORKS, "links", "troubles"]

    print("| Network | Netcode | Frames a second | Input delay | Own-board corrections |", end="")
    print(" Upload, kB/s | Longest pause, ms | Changes of players |\n" + "|---" * 8 + "|")
    for name, conditions in (NETWORKS[key] for key in wanted if key in NETWORKS):
        for baseline in [False] if options.no_baseline else [False, True]:
            print(measure_play(name, conditions, options.seconds, baseline=baseline), flush=True)
    if "links" in wanted:
        print("\n" + measure_fresh_links(), flush=True)
    if "troubles" in wanted:
        print("\n| One of six, at 60 ms | The others' longest pause, ms |\n|---|---|")
        print(measure_trouble("Drops silently", drop_silently), flush=True)
        print(measure_trouble("Is cut off for a second", lose_a_second), flush=True)
        print(measure_trouble("Leaves on purpose", leave), flush=True)
        print(measure_rejoin(), flush=True)


if __name__ == "__main__":
    main()
