"""The real window on a display of its own, driven by real key presses."""

from __future__ import annotations

import os
import subprocess
import time
from pathlib import Path

from lab import Host, Lab
from programs import GAME, Program, wait_for


class Window(Program):
    def __init__(
        self,
        lab: Lab,
        host: Host,
        folder: Path,
        *arguments: str,
        size: tuple[int, int] = (960, 540),
        locale: str = "en_US.UTF-8",
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        screen = f"{size[0]}x{size[1]}x24"
        xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen]
        self.display = display = Program(lab, xvfb, folder / "xvfb.log")
        wait_for(lambda: display.lines, "the display is up")
        self.env = {"DISPLAY": ":" + display.lines[0][1].strip()}

        env = {**self.env, "STACKMATES_LOG": "info", "LANG": locale, "LANGUAGE": "", "LC_ALL": ""}
        argv = host.command(GAME, "--data-dir", str(folder), *arguments)
        super().__init__(lab, argv, folder / "game.log", env)
        self.id = self._run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Stackmates")
        self._run(
            "xdotool", "windowmove", self.id, "0", "0", "windowsize", self.id, *map(str, size)
        )
        self._run("xdotool", "mousemove", "2", "2", "windowfocus", self.id)
        time.sleep(1)

    def _run(self, *argv: str) -> str:
        env = {**os.environ, **self.env}
        done = subprocess.run(argv, env=env, stdout=subprocess.PIPE, check=True, timeout=60)
        return done.stdout.decode().strip()

    def press(self, *keys: str) -> None:
        self._run("xdotool", "key", "--delay", "60", *keys)

    def type(self, text: str) -> None:
        self._run("xdotool", "type", "--delay", "30", text)

    def paste(self, text: str) -> None:
        env = {**os.environ, **self.env}
        xclip = ["xclip", "-selection", "clipboard", "-quiet"]
        with subprocess.Popen(
            xclip, env=env, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as owner:
            assert owner.stdin
            owner.stdin.write(text.encode())
            owner.stdin.close()
            wait_for(lambda: self.clipboard() == text, "the clipboard is set")
            self.press("ctrl+v")
            time.sleep(0.7)
            owner.kill()

    def clipboard(self) -> str:
        try:
            return self._run("xclip", "-selection", "clipboard", "-out")
        except subprocess.CalledProcessError:
            return ""

    def expect(self, text: str, times: int = 1) -> None:
        """Waits until the game has logged this."""
        wait_for(lambda: self.messages().count(text) >= times, f"the window logs {text!r}")

    def screenshot(self, path: Path) -> None:
        self._run("import", "-window", "root", str(path))

    def replays(self) -> list[Path]:
        return sorted((self.folder / "replays").iterdir(), key=lambda path: path.stat().st_mtime)
