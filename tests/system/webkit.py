"""Real WebKit, which every browser on an iPhone is built on, driven through WebDriver."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from display import Display
from lab import Host, Lab
from programs import Game, Program, wait_for

DRIVER = "http://127.0.0.1:4444"


class WebKit(Program, Game):
    def __init__(self, lab: Lab, host: Host, folder: Path) -> None:
        folder.mkdir()
        self.host, self.display = host, Display(lab, (1024, 768), folder)
        env = {**self.display.env, "HOME": str(folder)}
        super().__init__(lab, host.command("WebKitWebDriver", "--port=4444"), folder / "log", env)
        wait_for(lambda: ":4444" in host.run("ss", "--listening", "--tcp", "--numeric"), "it is up")
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"binary": str(browser), "args": ["--automation"]}
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        self._session = f"/session/{self._post('/session', capabilities=wanted)['sessionId']}"

    def _post(self, path: str, **body: Any) -> Any:
        curl = ["curl", "--silent", "--noproxy", "*", "--json", json.dumps(body), DRIVER + path]
        value = json.loads(self.host.run(*curl))["value"]
        if isinstance(value, dict) and "error" in value:
            raise RuntimeError(f"{path}: {value}")
        return value

    def open(self, url: str) -> None:
        """Opens a page. What it logs before it has loaded is missed."""
        self._post(f"{self._session}/url", url=url)
        self.evaluate("window.logged = [], console.log = (line) => logged.push(line), null")

    def evaluate(self, script: str) -> Any:
        return self._post(f"{self._session}/execute/sync", script=f"return {script}", args=[])

    def messages(self) -> str:
        return "\n".join(self.evaluate("logged"))

    def press(self, *keys: str) -> None:
        self.display.run("xdotool", "mousemove", "4", "300", "key", "--delay", "80", *keys)

    def quit(self) -> None:
        curl = ["curl", "--silent", "--noproxy", "*", "--request", "DELETE"]
        self.host.run(*curl, DRIVER + self._session)
