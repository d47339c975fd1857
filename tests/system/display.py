"""An X display with no screen."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

from lab import Lab
from programs import Program, wait_for


class Display(Program):
    def __init__(self, lab: Lab, size: tuple[int, int], logs: Path) -> None:
        screen = f"{size[0]}x{size[1]}x24"
        xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen]
        super().__init__(lab, xvfb, logs / "xvfb.log")
        wait_for(lambda: self.lines, "the display is up")
        self.env = {"DISPLAY": ":" + self.lines[0][1].strip()}

    def run(self, *argv: str) -> str:
        env = {**os.environ, **self.env}
        done = subprocess.run(argv, env=env, stdout=subprocess.PIPE, check=True, timeout=60)
        return done.stdout.decode().strip()

    def screenshot(self, path: Path) -> None:
        self.run("import", "-window", "root", str(path))
