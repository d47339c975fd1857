"""Panics in the real game, caused from outside by a clock that fails."""

import subprocess
import time
from pathlib import Path

import pytest

from programs import GAME, ROOM, Program, verified, wait_for
from window import Window


class Fault:
    def __init__(self, folder):
        self.library, self.trigger = folder / "broken_clock.so", folder / "now"
        source = Path(__file__).with_name("broken_clock.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", self.library, source], check=True)

    def env(self, thread):
        library, trigger = str(self.library), str(self.trigger)
        return {"LD_PRELOAD": library, "BROKEN_THREAD": thread, "BROKEN_WHEN": trigger}

    def strike(self):
        self.trigger.touch()
        wait_for(lambda: not self.trigger.exists(), "the clock fails")


@pytest.fixture
def fault(tmp_path):
    return Fault(tmp_path)


def test_a_panic_beside_the_window_ends_it_and_is_told_once_at_the_next_start(lab, fault, tmp_path):
    host, data = lab.add_unplugged_host(), tmp_path / "data"
    window = Window(lab, host, data, env=fault.env("stand_in"))
    window.press("Return")
    window.expect("showing the match")
    wait_for(lambda: list(data.glob("replays/*")), "the replay is begun")
    wait_for(lambda: verified(window.replays()[0])["frames"] >= 60, "a second is recorded")
    fault.strike()
    assert window.wait(60) == 101
    [crash] = data.glob("crashes/*/")
    assert str(crash) in window.messages()
    assert 'Thread "stand_in" panicked' in (crash / "report.txt").read_text()
    assert verified(crash / "match.replay")["frames"] >= 60

    Window(lab, host, data).expect(str(crash))
    assert str(crash) not in Window(lab, host, data).messages()


@pytest.mark.parametrize(("thread", "is_fatal"), [("stackmates", True), ("smol-1", False)])
def test_only_a_panic_in_webrtc_is_survived(lab, table, fault, tmp_path, thread, is_fatal):
    table.bot("Ann", "--create", "--players", "3").expect("room")
    argv = [GAME, "--data-dir", str(tmp_path), "bot", "--server", table.server.url, "--room", ROOM]
    env = {**fault.env(thread), "STACKMATES_LOG": "debug"}
    bot = Program(lab, lab.add_host().command(*argv), tmp_path / "bot.log", env)
    wait_for(lambda: bot.lines, "it is in the room")
    fault.strike()
    if is_fatal:
        assert bot.wait(60) == 101
    else:
        wait_for(lambda: "a link was lost" in bot.messages(), "it logs the panic")
        time.sleep(1)
        assert bot.process.poll() is None
    assert len(list(tmp_path.glob("crashes/*/report.txt"))) == is_fatal
