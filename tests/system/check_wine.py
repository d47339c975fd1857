"""The Windows build under Wine. pytest runs it only by name; docs/testing.md says what it needs."""

from __future__ import annotations

import shlex
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

import programs
import window
from lab import Lab
from programs import ROOM, ROOT, Bot, agreed_ending, verified

BUILT = ROOT / "target" / "x86_64-pc-windows-gnu" / "debug"


def build_library(compiler: str, source: str, library: Path) -> None:
    argv = [compiler, "-shared", "-fPIC", "-o", str(library), str(Path(__file__).with_name(source))]
    subprocess.run(argv, check=True)


@pytest.fixture
def windows_game(tmp_path: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """A script that starts it. Wine's server stays in the namespace of the first to do so."""
    game = shutil.copy(BUILT / "stackmates.exe", tmp_path)
    build_library("x86_64-w64-mingw32-gcc", "process_prng.c", tmp_path / "bcryptprimitives.dll")
    build_library("cc", "v6_only.c", tmp_path / "v6_only.so")
    settings = [
        f"LD_PRELOAD={tmp_path / 'v6_only.so'}",
        # It holds a link to the root, which tools that walk the project would follow.
        f"WINEPREFIX={tmp_path_factory.getbasetemp() / 'wine'}",
        "WINEDEBUG=-all",
        # Otherwise Wine offers to download Mono and Gecko.
        "WINEDLLOVERRIDES=mscoree,mshtml=",
    ]
    script = tmp_path / "stackmates"
    script.write_text(f'#!/bin/sh\nexec {shlex.join(["env", *settings, "wine", str(game)])} "$@"\n')
    script.chmod(0o755)
    yield str(script)
    subprocess.run(["env", *settings, "wineserver", "--kill"], check=False)


def test_the_recorded_matches_end_the_same(lab: Lab, windows_game: str) -> None:
    folder = ROOT / "tests" / "replays"
    replays = sorted(map(str, folder.glob("*.replay")))
    argv = lab.add_unplugged_host().command(windows_game, "replay", "verify", "--json", *replays)
    endings = subprocess.run(argv, stdout=subprocess.PIPE, check=True).stdout
    assert endings == (folder / "endings.jsonl").read_bytes()


def test_a_bot_plays_one_on_linux(
    table: programs.Table, windows_game: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    linux = table.bot("Linux", "--create", "--players", "2", "--time-limit", "10")
    linux.expect("room")
    with monkeypatch.context() as patch:
        patch.setattr(programs, "GAME", windows_game)
        windows = table.bot("Windows")
    agreed_ending([windows, linux])


def test_the_window_hosts_a_bot_on_linux(
    lab: Lab, windows_game: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(window, "GAME", windows_game)
    host = lab.add_host()
    ann = window.Window(lab, host, tmp_path / "ann", "host", "--room", ROOM, "--time-limit", "10")
    ann.expect("showing the room")
    bo = Bot(lab, lab.add_host(), host.address, tmp_path, "Bo", "--level", "easy")
    bo.expect("room")
    ann.press("r")
    bo.expect("started")
    ann.press("space", "Left", "Left", "space", delay_ms=1000)
    ann.screenshot(BUILT / "wine.png")
    ann.expect("showing the results", seconds=300)
    assert agreed_ending([bo]) == verified(ann.replays()[-1])
