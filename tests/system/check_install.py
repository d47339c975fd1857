"""Installs the game and the server as a user would, and plays with them away from the sources.

It builds each twice, so pytest runs it only by name. It takes what is committed.
"""

from __future__ import annotations

import shutil
import subprocess
import tarfile
from collections.abc import Callable
from pathlib import Path

import pytest

import programs
import window
from chromium import Chromium
from lab import Lab
from phone import Phone
from programs import ROOM, ROOT, Bot, Table, agreed_ending, verified

GAME, SERVER = "stackmates", "stackmates-signaling"
PUBLISHED = [
    it for it in ROOT.glob("crates/*/Cargo.toml") if "publish = false" not in it.read_text()
]
LIBRARIES = (SERVER, *(f"stackmates-{manifest.parent.name}" for manifest in PUBLISHED))


def cargo(*arguments: str | Path, folder: Path) -> str:
    argv = ["cargo", *map(str, arguments)]
    return subprocess.run(argv, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout


def install(folder: Path, *source: str | Path) -> None:
    """Builds in a folder of its own: in the checkout's, cargo would take its crates for these."""
    quick = ["--debug", "--config", str(ROOT / ".cargo" / "quick.toml")]
    places = ["--root", str(folder), "--target-dir", str(folder / "target")]
    cargo("install", "--locked", *quick, *places, *source, folder=folder)


def from_git(folder: Path) -> None:
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    for name in GAME, SERVER:
        install(folder, "--git", ROOT.as_uri(), "--rev", commit, name)


def from_packages(folder: Path) -> None:
    sources = folder / "sources"
    cargo("xtask", "package", "--no-verify", "--target-dir", sources, folder=ROOT)
    for crate in sources.glob("package/*.crate"):
        with tarfile.open(crate) as archive:
            archive.extractall(sources, filter="data")
    folders = {name: next(sources.glob(f"{name}-[0-9]*")) for name in (GAME, *LIBRARIES)}
    game, server = folders[GAME], folders[SERVER]

    # The packages ask the registry for each other, and need not be published yet.
    for package in server, game:
        others = [it for it in LIBRARIES if folders[it] != package]
        patches = [f'--config=patch.crates-io.{it}.path="{folders[it]}"' for it in others]
        cargo("update", "--workspace", *patches, folder=package)
        needs = cargo("tree", "--edges", "normal,build", *patches, folder=package)
        assert ("macroquad" in needs) == (package == game)
        install(folder, "--path", package, *patches)
    shutil.rmtree(sources)


def follow_link(browser: Chromium, page: str) -> None:
    phone = Phone(browser)
    phone.open(page, ROOM)
    phone.expect("showing the room")
    phone.close()


@pytest.mark.parametrize("install_into", [from_git, from_packages])
def test_what_is_installed_hosts_and_plays(
    install_into: Callable[[Path], None], lab: Lab, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    install_into(tmp_path)
    shutil.rmtree(tmp_path / "target")
    monkeypatch.chdir(tmp_path)
    for module in programs, window:
        monkeypatch.setattr(module, "GAME", str(tmp_path / "bin" / GAME))
    monkeypatch.setattr(programs, "SERVER", str(tmp_path / "bin" / SERVER))

    host = lab.add_lan_host()
    ann = window.Window(lab, host, tmp_path / "ann", "host", "--room", ROOM, "--time-limit", "5")
    ann.expect("showing the room")
    bo = Bot(lab, lab.add_lan_host(), host.address, tmp_path, "Bo", "--level", "easy")
    bo.expect("room")
    ann.press("r")
    ann.expect("showing the results", seconds=300)
    assert agreed_ending([bo]) == verified(ann.replays()[-1])
    browser = Chromium(lab, lab.add_lan_host(), tmp_path / "phone")
    follow_link(browser, f"http://{host.address}:3536/")
    ann.kill()

    follow_link(browser, Table(lab, tmp_path, on_lan=True).page)
