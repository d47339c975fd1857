"""Over https the game is installed, plays with no network, and moves on to a new version."""

import re
import shutil
import time
from pathlib import Path

from chromium import Chromium, returning
from phone import Phone
from programs import WEB, Server, wait_for
from services import certify, trust_flag

BOTS, HOST, SOLO, START = (195, -560), (195, -480), (195, -230), (195, -36)
VERSION = "document.querySelector('script[type=module]').src.slice(-19, -3)"
NEXT = "0123456789abcdef"


def next_release(folder: Path) -> Path:
    """Returns a copy of the browser game whose scripts have another hash."""
    [old] = re.findall(r"main-(\w+)\.js", Path(WEB, "index.html").read_text())[:1]
    folder.mkdir()
    for file in Path(WEB).iterdir():
        if file.suffix in (".js", ".html"):
            (folder / file.name.replace(old, NEXT)).write_text(file.read_text().replace(old, NEXT))
        elif file.suffix not in (".gz", ".br"):
            shutil.copy(file, folder)
    return folder


def test_an_installed_game_plays_offline_and_is_replaced_only_outside_a_room(lab, tmp_path):
    host = lab.add_lan_host()
    certify(tmp_path, host.address)
    tls = ["--tls-cert", f"{tmp_path}/fullchain.pem", "--tls-key", f"{tmp_path}/privkey.pem"]
    server, page = Server(lab, host, tmp_path, *tls, "--web", WEB), f"https://{host.address}:3536/"
    browser = Chromium(lab, lab.add_lan_host(), tmp_path / "c", trust_flag(tmp_path))
    phone, starts = returning(Phone(browser, language="ja"), page), 1
    phone.expect("stored for offline play")
    assert phone.call("Page.getInstallabilityErrors")["installabilityErrors"] == []
    old = phone.evaluate(VERSION)

    def restart(method, **parameters):
        nonlocal starts
        starts += 1
        phone.call(method, **parameters)
        phone.expect("the first frame is up", times=starts)
        time.sleep(0.5)

    server.kill()
    phone.call("Network.clearBrowserCache")
    restart("Page.navigate", url=f"{page}?log=debug")
    phone.press_button(SOLO)
    phone.press_button(START)
    phone.tap((195, 400))
    phone.expect("a piece appears")
    restart("Page.reload")
    phone.press_button(BOTS)
    phone.expect("showing the match")
    restart("Page.reload")

    server = Server(lab, host, tmp_path, *tls, "--web", WEB)
    phone.press_button(HOST)
    phone.expect("showing the room", times=2)
    time.sleep(0.5)
    server.kill()
    Server(lab, host, tmp_path, *tls, "--web", str(next_release(tmp_path / "next")))
    restart("Page.reload")
    phone.expect("showing the room", times=3)
    assert phone.evaluate(VERSION) == old

    stored = phone.messages().count("stored for offline play")
    phone.press("Escape", "ArrowRight", "Enter", pause_ms=300)
    phone.expect("the first frame is up", times=starts + 1)
    assert phone.evaluate(VERSION) == NEXT
    phone.expect("stored for offline play", times=stored + 1)
    urls = f"caches.open('stackmates {page}').then((it) => it.keys()).then((it) => it.map((it) => it.url))"
    wait_for(lambda: not any(old in url for url in phone.evaluate(urls)), "the old one is deleted")
