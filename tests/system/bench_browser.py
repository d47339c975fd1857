"""Measures a phone's way into a room, the time of its frames, and how soon a touch shows."""

from __future__ import annotations

import argparse
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from chromium import Chromium, returning
from lab import Lab
from phone import Phone
from programs import ROOM, WEB, Bot, Server, Table
from services import certify, trust_flag

VISITS = 3
PLAYERS_THERE = 5
ROUND_TRIP_MS = 150
RATE = "4mbit"
SLOWDOWN = 4
MATCH_SECONDS = 40
BOTS = (195, -560)
NO_LIMITS = {"latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
# Notes the time of each whole frame, and how many frames begin between a touch and its vibration.
WATCH_FRAMES = """
window.times = [];
window.waits = [];
let frames = 0, touched = 0;
const { frame } = wasm_exports;
wasm_exports = { ...wasm_exports, frame() {
    const start = performance.now();
    frames++;
    frame();
    times.push(performance.now() - start);
} };
addEventListener("touchend", () => { touched = frames; }, true);
navigator.vibrate = (ms) => { if (ms === 10 && touched) waits.push(frames - touched); touched = 0; };
"""


def favour_the_page(browser: Chromium) -> None:
    """Keeps software GL and the other players from interrupting a frame, as they do not on a phone.

    Chromium slows a page by multiplying the time that has passed, interruptions included.
    """
    listed = browser.call("SystemInfo.getProcessInfo")["processInfo"]
    for process in (it["id"] for it in listed if it["type"] == "renderer"):
        subprocess.run(["chrt", "--all-tasks", "--rr", "--pid", "1", str(process)], check=True)


def visit(folder: Path, scheme: str, language: str) -> tuple[int, float, float]:
    """Returns the bytes fetched before the room, and the seconds of a first and a second visit."""
    with Lab() as lab:
        host, far = lab.add_host(), lab.add_host()
        far.distance_ms = ROUND_TRIP_MS
        shaping = ["root", "tbf", "rate", RATE, "burst", "8kb", "latency", "400ms"]
        host.run("tc", "qdisc", "add", "dev", "wan", *shaping)
        authority = certify(folder, host.address)
        tls = ["--tls-cert", f"{folder}/fullchain.pem", "--tls-key", f"{folder}/privkey.pem"]
        Server(lab, host, folder, "--web", WEB, *(tls if scheme == "https" else []))
        page = f"{scheme}://{host.address}:3536/"
        for index in range(PLAYERS_THERE):
            flags = ["--create", "--players", "6", "--ca-file", str(authority)]
            Bot(lab, lab.add_host(), page, folder, f"P{index}", *flags).expect("room")
        phone = Phone(Chromium(lab, far, folder / "browser", trust_flag(folder)), language=language)
        # Chromium is still starting.
        time.sleep(3)
        seconds, fetched = [], 0
        for number in 1, 2:
            start = time.monotonic()
            phone.open(page, ROOM)
            phone.expect("showing the room", times=number)
            seconds.append(time.monotonic() - start)
            fetched = fetched or phone.fetched_bytes()
            time.sleep(5)
            phone.call("Page.navigate", url="about:blank")
            # This closes the connections, so that the second visit has to open its own.
            phone.call("Network.emulateNetworkConditions", offline=True, **NO_LIMITS)
            time.sleep(1)
            phone.call("Network.emulateNetworkConditions", offline=False, **NO_LIMITS)
        return fetched, seconds[0], seconds[1]


def match(folder: Path, is_online: bool) -> None:
    with Lab() as lab:
        table = Table(lab, folder, "--web", WEB, on_lan=True)
        # With few pixels, software GL keeps up. The game draws the same quads.
        phone = Phone(Chromium(lab, table.add_host(), folder / "browser"), density=0.25)
        for index in range(PLAYERS_THERE if is_online else 0):
            flags = ["--create", "--players", "6", "--level", "easy", "--team", "ab"[index % 2]]
            table.bot(f"P{index}", *flags).expect("room")
        returning(phone, table.page, ROOM if is_online else "")
        time.sleep(3)
        phone.call("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
        favour_the_page(phone.browser)
        phone.press_ready() if is_online else phone.press_button(BOTS)
        phone.expect("showing the match")
        phone.evaluate(WATCH_FRAMES)
        time.sleep(3.5)
        for piece in range(MATCH_SECONDS // 2):
            phone.drag(piece % 3 * 3 - 3)
            phone.flick()
            time.sleep(2)
        times, waits = sorted(phone.evaluate("times")), phone.evaluate("waits")
        median, p99 = re.findall(r"median_us=(\d+) p99_us=(\d+)", phone.messages())[-1]
        print(f"Six boards, {'online' if is_online else 'against bots on the phone'}:")
        print(f"  the game's own time: median {int(median) / 1e3} ms, 99% {int(p99) / 1e3} ms")
        whole = f"{statistics.median(times):.1f} ms, 99% {times[len(times) * 99 // 100]:.1f} ms"
        print(f"  with the calls to WebGL: median {whole}, in {len(times)} frames")
        print(f"  frames from a flick to its drop: at most {max(waits)}, in {len(waits)} flicks")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["visits", "frames"])
    parser.add_argument("--visits", type=int, default=VISITS)
    options = parser.parse_args()
    cases = [(scheme, language) for scheme in ("http", "https") for language in ("en", "zh-CN")]
    for scheme, language in cases if options.only != "frames" else []:
        visits = []
        for _ in range(options.visits):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                visits.append(visit(Path(folder), scheme, language))
        fetched, first, second = map(statistics.median, zip(*visits, strict=True))
        print(f"{scheme}, {language}: {fetched / 1e6:.3f} MB, {first:.2f} s, then {second:.2f} s")
    for is_online in [True, False] if options.only != "visits" else []:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            match(Path(folder), is_online)


if __name__ == "__main__":
    main()
