"""Plays `hard` against an outside bot under `modern`, at equal pace and a set time to think.

Linux only. An outside bot thinks for as long as it runs, so this script also acts as a proxy
between it and the arena. It lets the bot run for a fixed processor time (the ration) before each
suggestion, and suspends it otherwise. `hard` has a budget in nodes instead. It is charged all of
the arena's processor time, and the run fails if that comes to more than the ration a piece.

A run takes hours. With --results it records each match as it ends, and resumes where it stopped.
"""

from __future__ import annotations

import argparse
import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import TypedDict

from programs import GAME

SEATINGS = ("a:hard,b:tbp", "a:tbp,b:hard")
# The frame at which sudden death starts under `modern`. An outside bot is not shown its rows.
SUDDEN_DEATH = 300 * 60


class Side(TypedDict):
    """What one bot did in one match."""

    wins: int
    frames: int
    pieces: int
    attack: int
    seconds: float


class Match(TypedDict):
    ms: float
    nodes: int
    seed: int
    seats: str
    hard: Side
    outside: Side
    # The outside bot's placements that gravity made impossible.
    cut_off: int
    # Why the outside bot resigned, if it did.
    faults: list[str]


def processor_seconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def seconds_at_exit(process: int) -> float:
    """Waits for a child to exit, and returns its processor time without that of its children."""
    os.waitid(os.P_PID, process, os.WEXITED | os.WNOWAIT)
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def relay(command: str, ration: float, bill: Path) -> None:
    # On a shared core, the bot's CPU time is up to date whenever this process wakes to read it.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    bot = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert bot.stdin and bot.stdout
    requests, replies = bot.stdin.fileno(), bot.stdout
    os.write(1, replies.readline())
    thought, unsent = 0.0, b""
    for line in sys.stdin.buffer:
        kind, unsent = json.loads(line)["type"], unsent + line
        if kind not in ("rules", "suggest", "quit"):
            continue
        os.write(requests, unsent)
        bot.send_signal(signal.SIGCONT)
        if kind == "quit":
            break
        reply, unsent = replies.readline(), b""
        if kind == "suggest":
            # The first answer only shows that the bot has read the position. Its time starts now.
            # The deadline is for a bot that stops thinking by itself.
            start, give_up_at = processor_seconds(bot.pid), time.monotonic() + 2
            while (left := start + ration - processor_seconds(bot.pid)) > 0:
                if time.monotonic() > give_up_at:
                    break
                time.sleep(left)
            os.write(requests, line)
            reply = replies.readline()
            # Time spent on finding that every move loses would flatter the bot's average.
            if json.loads(reply).get("moves"):
                thought += processor_seconds(bot.pid) - start
        bot.send_signal(signal.SIGSTOP)
        os.write(1, reply)
    bill.write_text(str(thought))
    bot.wait()


def play(command: str, ms: float, nodes: int, seed: int, seats: str) -> Match:
    with tempfile.NamedTemporaryFile("r") as bill:
        relayed = [sys.executable, __file__, "--ms", str(ms), "--bill", bill.name, command]
        argv = [GAME, "arena", "--rules", "modern", "--seats", seats, "--seed", str(seed)]
        argv += ["--hard-nodes", str(nodes), "--tbp", shlex.join(relayed), "--tbp-think", "0"]
        with subprocess.Popen(
            [*argv, "--totals", "--json"],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "STACKMATES_LOG": "info"},
            text=True,
        ) as arena:
            assert arena.stdout
            lines = arena.stdout.read().splitlines()
            seconds = seconds_at_exit(arena.pid)
        billed = bill.read()
    if arena.returncode or not billed:
        sys.exit("\n".join([*lines, f"The match of seed {seed} could not be measured."]))
    totals = json.loads(lines[-1])["seats"]
    hard, outside = (
        Side(
            wins=it["wins"],
            frames=it["frames"],
            pieces=it["pieces"],
            attack=it["attack"],
            seconds=spent,
        )
        for it, spent in zip(
            totals if seats == SEATINGS[0] else totals[::-1], (seconds, float(billed)), strict=True
        )
    )
    cut_off = sum("gravity cut off" in line for line in lines)
    faults = [line for line in lines if "lost its seat" in line]
    return Match(
        ms=ms,
        nodes=nodes,
        seed=seed,
        seats=seats,
        hard=hard,
        outside=outside,
        cut_off=cut_off,
        faults=faults,
    )


def ms_a_piece(sides: list[Side]) -> float:
    return 1000 * sum(side["seconds"] for side in sides) / sum(side["pieces"] for side in sides)


def report(matches: list[Match], ms: float) -> None:
    hard, outside = [it["hard"] for it in matches], [it["outside"] for it in matches]
    print("| | Wins | Pieces | Pieces a second | Rows a piece | Processor time, ms a piece |")
    print("|---|---|---|---|---|---|")
    for name, sides in [("`hard`", hard), ("Outside bot", outside)]:
        wins, pieces = sum(it["wins"] for it in sides), sum(it["pieces"] for it in sides)
        frames, attack = sum(it["frames"] for it in sides), sum(it["attack"] for it in sides)
        print(
            f"| {name} | {wins} | {pieces} | {60 * pieces / frames:.2f} | {attack / pieces:.2f} "
            f"| {ms_a_piece(sides):.1f} |"
        )
    slowest = max(ms_a_piece([it]) for it in hard)
    early = [it["wins"] for it in hard if it["frames"] < SUDDEN_DEATH]
    cut_off = sum(it["cut_off"] for it in matches)
    print(f"\nIn its slowest match, `hard` took {slowest:.1f} ms a piece.")
    print(f"It won {sum(early)} of the {len(early)} matches that ended before sudden death.")
    print(f"Gravity cut off {cut_off} of the outside bot's placements.")
    print(f"The outside bot resigned {sum(bool(it['faults']) for it in matches)} of the matches.")
    if ms_a_piece(hard) > ms:
        sys.exit(f"`hard` took more than {ms:g} ms a piece. Lower --nodes.")


def compare(command: str, ms: float, nodes: int, seeds: range, results: Path) -> None:
    lines = results.read_text().splitlines() if results.exists() else []
    recorded = {
        (it["ms"], it["nodes"], it["seed"], it["seats"]): it for it in map(json.loads, lines)
    }
    half = (len(seeds) + 1) // 2
    matches: list[Match] = []
    # The two halves take turns, so that an unfinished run has had both seatings equally often.
    for index in sorted(range(len(seeds)), key=lambda index: index % half):
        terms = (ms, nodes, seeds[index], SEATINGS[index // half])
        if terms not in recorded:
            try:
                recorded[terms] = play(command, *terms)
            except KeyboardInterrupt:
                break
            with results.open("a") as file:
                print(json.dumps(recorded[terms]), file=file)
        matches.append(recorded[terms])
        wins = sum(it["hard"]["wins"] for it in matches)
        print(f"`hard` has won {wins} of {len(matches)}", file=sys.stderr)
    if matches:
        report(matches, ms)
    if len(matches) < len(seeds):
        sys.exit(f"Interrupted after {len(matches)} of {len(seeds)} matches.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("--matches", type=int, default=200, help="seats are swapped half way")
    parser.add_argument("--seed", type=int, default=1, help="the first match's seed")
    parser.add_argument("--ms", type=float, default=50, help="the processor time for each piece")
    parser.add_argument("--nodes", type=int, default=150_000, help="`hard`'s budget for each piece")
    parser.add_argument("--results", type=Path, default=os.devnull, help="a file of JSON lines")
    parser.add_argument("--bill", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.bill:
        relay(options.command, options.ms / 1000, options.bill)
    else:
        seeds = range(options.seed, options.seed + options.matches)
        compare(options.command, options.ms, options.nodes, seeds, options.results)
