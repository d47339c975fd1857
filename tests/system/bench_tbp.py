"""Plays `hard` against an outside bot under `modern`, at equal pace and equal thinking time.

Usage: bench_tbp.py [--matches N] [--seed N] [--odds N] COMMAND. Linux only.

A bot thinks whenever it is let, so this script also stands between it and the arena. It lets the
bot run for a ration of processor time before each suggestion, and keeps it stopped otherwise. The
ration is what the arena's process takes a piece, in duels of `hard` against itself.
"""

from __future__ import annotations

import argparse
import json
import os
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from programs import GAME


def processor_seconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def relay(command: str, ration: float, bill: Path) -> None:
    # On one core the bot's time is accounted for whenever this process wakes to read it.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    bot = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert bot.stdin and bot.stdout
    os.write(1, bot.stdout.readline())
    launch, due, unsent = 0.0, 0.0, b""
    for line in sys.stdin.buffer:
        kind = json.loads(line)["type"]
        if kind in ("start", "play"):
            due += ration
        if kind not in ("rules", "suggest", "quit"):
            unsent += line
            continue
        if kind == "quit":
            with bill.open("a") as file:
                print(processor_seconds(bot.pid) - launch, file=file)
        os.write(bot.stdin.fileno(), unsent)
        bot.send_signal(signal.SIGCONT)
        # What it overdraws is taken off later pieces, but it always gets half of a ration.
        until = max(launch + due, processor_seconds(bot.pid) + ration / 2)
        give_up_at = time.monotonic() + 1
        while kind == "suggest" and time.monotonic() < give_up_at:
            if (left := until - processor_seconds(bot.pid)) <= 0:
                break
            time.sleep(left)
        os.write(bot.stdin.fileno(), line)
        if kind == "quit":
            break
        reply, unsent = bot.stdout.readline(), b""
        bot.send_signal(signal.SIGSTOP)
        if kind == "rules":
            launch = processor_seconds(bot.pid)
        os.write(1, reply)
    bot.wait()


def arena(seats: str, matches: int, seed: int, *flags: str) -> Any:
    argv = [GAME, "arena", "--rules", "modern", "--seats", seats, "--totals", "--json", *flags]
    argv += ["--matches", str(matches), "--seed", str(seed)]
    lines = subprocess.run(argv, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return json.loads(lines[-1])["seats"]


def seconds_a_piece() -> float:
    pieces = sum(seat["pieces"] for seat in arena("a:hard,b:hard", 10, 0, "--time-limit", "60"))
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return float((usage.ru_utime + usage.ru_stime) / pieces)


def compare(command: str, matches: int, seed: int, odds: float) -> None:
    own_time = seconds_a_piece()
    ration = odds * own_time
    with tempfile.NamedTemporaryFile("r") as bill:
        relayed = [sys.executable, __file__, "--ration", str(ration), "--bill", bill.name, command]
        flags = ["--tbp", shlex.join(relayed), "--tbp-think", "0"]
        first = arena("a:hard,b:tbp", matches // 2, seed, *flags)
        second = arena("a:tbp,b:hard", matches // 2, seed + matches // 2, *flags)
        billed = sum(map(float, bill))
    print("| | Wins | Pieces | Pieces a second | Rows a piece | Thinking, ms a piece |")
    print("|---|---|---|---|---|---|")
    for name, seats in [("`hard`", (first[0], second[1])), ("Outside bot", (first[1], second[0]))]:
        wins, pieces, frames, attack = (
            sum(seat[key] for seat in seats) for key in ("wins", "pieces", "frames", "attack")
        )
        thinking = own_time if name == "`hard`" else billed / pieces
        print(
            f"| {name} | {wins} | {pieces} | {60 * pieces / frames:.2f} | {attack / pieces:.2f} "
            f"| {1000 * thinking:.2f} |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--odds", type=float, default=1, help="multiplies the ration")
    parser.add_argument("--ration", type=float, help=argparse.SUPPRESS)
    parser.add_argument("--bill", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.ration:
        relay(options.command, options.ration, options.bill)
    else:
        compare(options.command, options.matches, options.seed, options.odds)
