"""Real Chromium on a lab's host, driven through its DevTools pipe.

The usual drivers turn off what these tests are about: a hidden tab's throttling, and its loss of
focus. Chromium's WebRTC settings are its defaults, which hide local addresses behind mDNS names.
"""

from __future__ import annotations

import base64
import itertools
import json
import os
import threading
import time
from pathlib import Path
from typing import Any

from lab import Host, Lab
from programs import Event, Game, Program, wait_for

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--enable-unsafe-swiftshader",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
]
WIDE_STAGE = (1280, 720)
KEY_CODES = {"Enter": 13, "Escape": 27, "Tab": 9, "Backspace": 8, "Space": 32}

Point = tuple[float, float]


def key_events(code: str) -> list[Event]:
    key = " " if code == "Space" else code[3:].lower() if code[:3] == "Key" else code
    which = {"code": code, "key": key, "windowsVirtualKeyCode": KEY_CODES.get(code, 0)}
    text = key if len(key) == 1 else ""
    return [{"type": "keyDown", "text": text, **which}, {"type": "keyUp", **which}]


class Chromium:
    def __init__(self, lab: Lab, host: Host, folder: Path, *flags: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.downloads = folder / "downloads"
        commands, replies = folder / "commands", folder / "replies"
        os.mkfifo(commands)
        os.mkfifo(replies)
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        argv = ["chromium", *FLAGS, *as_root, f"--user-data-dir={folder / 'profile'}", *flags]
        piped = ["sh", "-c", 'in=$1 out=$2; shift 2; exec "$@" 3<"$in" 4>"$out"', "sh"]
        argv = host.command(*piped, str(commands), str(replies), *argv)
        self.program = Program(lab, argv, folder / "chromium.log")
        self._commands, self._replies = commands.open("wb", 0), replies.open("rb", 0)
        self._ids = itertools.count(1)
        self._answers: dict[int, Event] = {}
        self.events: list[Event] = []
        threading.Thread(target=self._read, daemon=True).start()
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def _read(self) -> None:
        rest = b""
        while chunk := self._replies.read(1 << 20):
            *whole, rest = (rest + chunk).split(b"\0")
            for message in map(json.loads, whole):
                if "id" in message:
                    self._answers[message["id"]] = message
                else:
                    self.events.append(message)

    def send(self, method: str, session: str | None = None, **parameters: Any) -> int:
        """Sends a command without waiting for its answer, and returns its number."""
        number = next(self._ids)
        message = {"id": number, "method": method, "params": parameters}
        address = {"sessionId": session} if session else {}
        self._commands.write(json.dumps(message | address).encode() + b"\0")
        return number

    def call(self, method: str, session: str | None = None, **parameters: Any) -> Event:
        return self.answer(self.send(method, session, **parameters), method)

    def answer(self, number: int, method: str = "a command") -> Event:
        wait_for(lambda: number in self._answers, f"Chromium answers {method}")
        answer = self._answers.pop(number)
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        result: Event = answer["result"]
        return result


class Tab(Game):
    def __init__(
        self,
        browser: Chromium,
        size: tuple[int, int] = WIDE_STAGE,
        *,
        density: float = 0.5,
        is_phone: bool = False,
        language: str = "en-US",
        user_agent: str = "Chromium",
    ) -> None:
        self.browser = browser
        self._target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        attached = browser.call("Target.attachToTarget", targetId=self._target, flatten=True)
        self._session: str = attached["sessionId"]
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setUserAgentOverride", userAgent=user_agent, acceptLanguage=language)
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)
        self._is_phone = is_phone
        self.resize(size, density)

    def call(self, method: str, **parameters: Any) -> Event:
        return self.browser.call(method, self._session, **parameters)

    def events(self, method: str) -> list[Event]:
        ours = (it for it in list(self.browser.events) if it.get("sessionId") == self._session)
        return [event["params"] for event in ours if event["method"] == method]

    def resize(self, size: tuple[int, int], density: float) -> None:
        self.size = size
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": density}
        self.call("Emulation.setDeviceMetricsOverride", mobile=self._is_phone, **metrics)

    def before_each_page(self, script: str) -> None:
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, page: str, code: str = "") -> None:
        self.call("Page.navigate", url=f"{page}?log=debug" + (code and f"#{code}"))

    def evaluate(self, script: str) -> Any:
        answer = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["exceptionDetails"])
        return answer["result"].get("value")

    def messages(self) -> str:
        lines = (call["args"] for call in self.events("Runtime.consoleAPICalled"))
        return "\n".join(" ".join(str(part.get("value")) for part in line) for line in lines)

    def notice(self) -> str:
        """Returns the text of the notice that covers the game, or "" if there is none."""
        return str(self.evaluate("document.querySelector('#notice:not([hidden])')?.innerText??''"))

    def fetched_bytes(self, name: str = "") -> int:
        """Returns the bytes transferred, with headers, for the URLs that contain `name`."""
        asked = self.events("Network.requestWillBeSent")
        meant = {request["requestId"] for request in asked if name in request["request"]["url"]}
        finished = self.events("Network.loadingFinished")
        return sum(done["encodedDataLength"] for done in finished if done["requestId"] in meant)

    def stored(self, path: str) -> str:
        file = json.loads(self.evaluate(f"localStorage.getItem('stackmates/{path}')"))
        return base64.b64decode(file["base64"]).decode()

    def store(self, path: str, text: str) -> None:
        """Stores a file before each page loads, unless the game already has that file."""
        file = json.dumps({"modified": 0, "base64": base64.b64encode(text.encode()).decode()})
        self.before_each_page(f"localStorage[`stackmates/{path}`] ??= {json.dumps(file)}")

    def key(self, kind: str, code: str, key: str, modifiers: int = 0) -> None:
        """Sends a key event. `code` is the physical key, and `key` its character in the layout."""
        self.call("Input.dispatchKeyEvent", type=kind, code=code, key=key, modifiers=modifiers)

    def hide(self) -> None:
        self.browser.call("Target.createTarget", url="about:blank")
        wait_for(lambda: self.evaluate("document.hidden"), "the tab is hidden")

    def show(self) -> None:
        self.browser.call("Target.activateTarget", targetId=self._target)
        wait_for(lambda: not self.evaluate("document.hidden"), "the tab shows")

    def close(self) -> None:
        self.browser.call("Target.closeTarget", targetId=self._target)

    def press(self, *codes: str, pause_ms: int = 80) -> None:
        """Presses keys, given as the codes of keyboard events, like `KeyR` and `ArrowLeft`."""
        for code in codes:
            for event in key_events(code):
                self.call("Input.dispatchKeyEvent", **event)
            time.sleep(pause_ms / 1000)

    def press_at_once(self, *codes: str) -> None:
        """Presses keys without waiting for the page, as someone does who types faster than it."""
        for event in itertools.chain.from_iterable(map(key_events, codes)):
            self.browser.send("Input.dispatchKeyEvent", self._session, **event)

    def has_field(self) -> bool:
        return bool(self.evaluate("document.activeElement?.id === 'field'"))

    def compose(self, letters: str, result: str) -> None:
        """Types like a pinyin input method, ending with an Enter that the game must not receive."""
        wait_for(self.has_field, "the field has the focus")
        swallowed = {"type": "rawKeyDown", "windowsVirtualKeyCode": 229}
        for end in range(1, len(letters) + 1):
            self.call("Input.dispatchKeyEvent", key="Process", **swallowed)
            typed = letters[:end]
            self.call("Input.imeSetComposition", text=typed, selectionStart=end, selectionEnd=end)
        self.call("Input.dispatchKeyEvent", key="Enter", code="Enter", **swallowed)
        self.call("Input.insertText", text=result)

    def paste(self) -> None:
        wait_for(self.has_field, "the field has the focus")
        self.press_with_control("V")

    def press_with_control(self, letter: str) -> None:
        keys = {"code": f"Key{letter}", "key": letter.lower(), "modifiers": 2}
        keys["windowsVirtualKeyCode"] = ord(letter)
        self.call("Input.dispatchKeyEvent", type="rawKeyDown", **keys)
        self.call("Input.dispatchKeyEvent", type="keyUp", **keys)

    def _place(self, point: Point) -> dict[str, float]:
        scale = min(self.size[0] / WIDE_STAGE[0], self.size[1] / WIDE_STAGE[1])
        x, y = (self.size[i] / 2 + (point[i] - WIDE_STAGE[i] / 2) * scale for i in (0, 1))
        return {"x": x, "y": y}

    def click(self, point: Point) -> None:
        """Clicks at a point in the coordinates of the game's wide stage."""
        for kind in ("mousePressed", "mouseReleased"):
            mouse = {"button": "left", "clickCount": 1, **self._place(point)}
            self.call("Input.dispatchMouseEvent", type=kind, **mouse)
            time.sleep(0.1)

    def choose_file(self, path: Path) -> None:
        picker = self.call("Runtime.evaluate", expression="document.getElementById('picker')")
        self.call("DOM.setFileInputFiles", files=[str(path)], objectId=picker["result"]["objectId"])

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))


def at_the_menu(tab: Tab, page: str) -> Tab:
    """Opens the page and accepts a first visit's name prompt, which leads to the menu."""
    tab.open(page)
    wait_for(tab.has_field, "it asks for a name")
    tab.press("Enter")
    return tab


def returning(tab: Tab, page: str, code: str = "", settings: str = 'nickname = "Ann"') -> Tab:
    """Opens the page as a player who has been there before."""
    tab.store("settings.toml", settings)
    tab.open(page, code)
    tab.expect("the first frame is up")
    time.sleep(0.5)
    return tab
