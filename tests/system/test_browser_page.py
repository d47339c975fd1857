"""Tests the browser game alone, with no other players."""

import json
import re
import time

import pytest

from chromium import Tab, at_the_menu, returning
from programs import ROOT, wait_for

FAKE_PAD = """
    window.pad = { index: 0, axes: [0, 0], buttons: [] };
    window.setButton = (pressed) => {
        pad.buttons = [{ pressed, value: +pressed }];
        dispatchEvent(new Event("gamepadconnected"));
    };
    navigator.getGamepads = () => [null, pad];
"""
LISTEN = """
    window.loudest = 0;
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...settings) {
        const node = create.apply(this, settings);
        setTimeout(() => node.addEventListener("audioprocess", ({ outputBuffer }) => {
            loudest = Math.max(loudest, ...outputBuffer.getChannelData(1));
        }));
        return node;
    };
"""
NOTE_DATABASE = """
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...settings) {
        window.lastDatabase = this;
        return begin.apply(this, settings);
    };
"""
WECHAT = "Mozilla/5.0 (Linux; Android 9; wv) Mobile Safari/537.36 MicroMessenger/8.0"


def test_every_recorded_match_ends_the_same_in_wasm(page, browser, tmp_path):
    tab = at_the_menu(Tab(browser), page)
    replays = sorted((ROOT / "tests/replays").glob("*.replay"))
    for number, replay in enumerate(replays, start=1):
        tab.choose_file(replay)
        tab.expect("watching", times=number)
    endings = map(json.loads, re.findall(r"watching ending=(.*)", tab.messages()))
    expected = (ROOT / "tests/replays/endings.jsonl").read_text().splitlines()
    assert [{"event": "ended", **ending} for ending in endings] == list(map(json.loads, expected))

    (tmp_path / "notes.replay").write_text("nothing of the kind")
    tab.choose_file(tmp_path / "notes.replay")
    tab.expect("neither a profile nor a replay")


@pytest.mark.parametrize(("language", "own"), [("en", set()), ("zh-CN", {"zh-CN"})])
def test_the_game_starts_on_a_megabyte_with_only_its_language_and_then_on_none(
    page, browser, language, own
):
    tab = Tab(browser, language=language)
    tab.call("Network.setBlockedURLs", urls=["*_rest-*"])
    at_the_menu(tab, page)
    first_visit = tab.fetched_bytes()
    assert 500_000 < first_visit <= 1_000_000
    assert tab.evaluate("progress.value") > 0.99
    urls = " ".join(it["request"]["url"] for it in tab.events("Network.requestWillBeSent"))
    assert set(re.findall(r"later_([^_]+?)-[0-9a-f]{16}", urls)) == own
    tab.open(page + "index.html")
    tab.expect("the first frame is up", times=2)
    assert tab.fetched_bytes() - first_visit < 15_000


def test_a_name_fetches_only_the_glyphs_and_the_emoji_that_it_needs(page, browser):
    tab = returning(Tab(browser), page, settings='nickname = "김😀"')
    needed = [f"later_{ord('김') // 512}-", "later_emoji-"]
    wait_for(lambda: all(map(tab.fetched_bytes, needed)), "both are fetched", 20)
    assert tab.fetched_bytes("later_") == sum(map(tab.fetched_bytes, needed))


def test_sound_gamepads_density_and_stored_replays(page, browser):
    tab = Tab(browser)
    tab.before_each_page(FAKE_PAD + LISTEN + NOTE_DATABASE)
    at_the_menu(tab, page)
    wait_for(lambda: tab.evaluate("loudest") > 0.01, "the music plays")
    tab.resize((300, 200), density=2)
    wait_for(lambda: tab.evaluate("[canvas.width, canvas.height]") == [600, 400], "it follows")
    tab.resize((600, 400), density=1)
    wait_for(lambda: tab.evaluate("canvas.clientWidth") == 600, "it follows a zoom")
    tab.evaluate("dispatchEvent(new ErrorEvent('error', { filename: location.href }))")
    assert tab.notice() == "", "an injected script's error is not the game's"
    tab.resize((1280, 720), density=0.5)
    tab.evaluate("lastDatabase.close()")

    tab.evaluate("dispatchEvent(new Event('gamepadconnected')); setButton(true)")
    tab.expect("showing the match")
    tab.evaluate("setButton(false)")
    time.sleep(6)
    tab.call("Page.reload")
    tab.expect("the first frame is up", times=2)
    time.sleep(0.5)
    tab.click((570, 524))
    tab.expect("page=Replays")
    tab.click((400, 130))
    tab.expect("watching")
    assert json.loads(re.findall(r"watching ending=(.*)", tab.messages())[0])["frames"] > 60


def test_a_link_opens_its_room_and_a_reloaded_tab_stays_the_same_player(page, browser):
    first, second = Tab(browser), Tab(browser)
    for tab, code in (first, "CLOSED"), (second, "OTHER"):
        tab.show()
        tab.open(page, code)
        tab.expect("showing the room")
    first.close()
    claims = "Object.keys(localStorage).filter((key) => key.includes('claim/keys'))"
    wait_for(lambda: len(second.evaluate(claims)) == 1, "the first key is free")
    second.call("Page.reload")
    second.expect("showing the room", times=2)
    assert second.evaluate(claims) == ["stackmates-claim/keys/2/lock"]


@pytest.mark.parametrize(
    ("removal", "options", "words"),
    [
        ("delete window.WebAssembly", {}, "This browser has no WebAssembly"),
        (
            "HTMLCanvasElement.prototype.getContext = () => null",
            {"language": "zh-TW"},
            "支援遊戲所需的 WebGL",
        ),
        (
            "delete window.WebAssembly",
            {"user_agent": WECHAT},
            "Open the link outside the app",
        ),
    ],
)
def test_a_browser_that_lacks_something_says_what(page, browser, removal, options, words):
    tab = Tab(browser, **options)
    tab.before_each_page(removal)
    tab.open(page)
    wait_for(lambda: words in tab.notice(), "it says what is missing", seconds=20)
