"""Tests what the browser game saves, and its export to another address."""

import json
import subprocess
import time

from chromium import Tab, at_the_menu, returning
from player import Player
from programs import WEB, Table, wait_for

SOLO, RESUME, PROFILE = (943, 380), (640, 252), (290, 524)
TRANSFER, EXPORT = (278, 652), (360, 472)
LOSE_CONTEXT = "gl.getExtension('WEBGL_lose_context').loseContext()"
NOTE_PERSIST = """Object.defineProperty(navigator, "storage", {
    value: { persist: async () => (window.hasAsked = true) },
})"""


def named(browser, page, settings='nickname = "Ann"'):
    return returning(Tab(browser, density=1), page, settings=settings)


def test_a_solo_game_outlives_a_reload_and_a_lost_context(page, browser):
    tab = named(browser, page)
    tab.click(SOLO)
    player = Player(tab)
    # A key counts only once the screen that it is meant for has been drawn.
    time.sleep(0.5)
    tab.press("Enter")
    tab.expect("showing a solo game")
    tab.press("Space")
    player.clear(1)
    tab.expect("a piece appears", times=player.played + 1)
    # That line is logged at the key press, up to a frame before the move is played.
    time.sleep(0.1)
    for number, script in enumerate(["location.reload()", LOSE_CONTEXT], start=1):
        tab.evaluate(script)
        tab.expect("the first frame is up", times=number + 1)
        [[best]] = [table["best"] for table in json.loads(tab.stored("scores.json"))["tables"]]
        assert best["lines"] == player.lines
        time.sleep(0.5)
        tab.click(RESUME)
        tab.expect(f"resuming a solo game mode=marathon score={best['score']}", number)


def test_it_asks_for_lasting_storage_and_says_when_replays_cannot_be_stored(page, browser):
    tab = Tab(browser)
    tab.before_each_page(NOTE_PERSIST)
    tab.before_each_page("indexedDB.open = () => { throw new Error('not here'); }")
    at_the_menu(tab, page)
    assert tab.evaluate("window.hasAsked")
    time.sleep(0.5)
    tab.press("Enter")
    tab.expect("cannot store replays")
    time.sleep(6)
    assert tab.messages().count("cannot store replays") == 1


def test_a_profile_goes_to_another_address_as_a_file_and_by_its_qr_code(
    lab, page, browser, tmp_path
):
    tab = named(browser, page, 'nickname = "小明"\n[handling]\ndas_ms = 90\n[sound]\nmusic = 5')
    for point in PROFILE, TRANSFER, EXPORT:
        tab.click(point)
        time.sleep(0.5)
    file = browser.downloads / "stackmates-profile.json"
    wait_for(file.exists, "the profile is downloaded", 20)
    tab.screenshot(tmp_path / "transfer.png")
    scan = ["zbarimg", "--quiet", "--raw", tmp_path / "transfer.png"]
    link = subprocess.run(scan, capture_output=True, check=True, text=True).stdout.strip()
    assert link.startswith(f"{page}#")

    for by_file in True, False:
        (folder := tmp_path / str(by_file)).mkdir()
        elsewhere = Table(lab, folder, "--web", WEB, on_lan=True).page
        if by_file:
            tab = named(browser, elsewhere)
            tab.choose_file(file)
        else:
            tab = Tab(browser)
            tab.open(elsewhere, link.partition("#")[2])
        tab.expect("小明")
        time.sleep(0.5)
        tab.press("Enter")
        tab.expect("has been imported")
        settings = tab.stored("settings.toml")
        assert "小明" in settings and "das_ms = 90" in settings
        assert ("music = 5" in settings) == by_file
