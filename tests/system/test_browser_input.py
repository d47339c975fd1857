"""Tests how keys and links reach the browser game."""

import time

from chromium import Tab
from programs import ROOM, WEB, Table, wait_for

SOLO, CORRECT = (943, 380), (180, 420)
CTRL, SHIFT = 2, 8
NOTE_KEYS = """
    window.taken = [];
    window.leftToBrowser = [];
    addEventListener("keydown", (event) => setTimeout(() => {
        if (!event.defaultPrevented) leftToBrowser.push(event.key);
    }));
"""
SPY = """
    wasm_exports = { ...wasm_exports,
        key_down: (key) => taken.push(String.fromCharCode(key)),
        key_up: (key) => taken.push(String.fromCharCode(key)) };
"""


def at_the_menu_with(browser, page, keys):
    tab = Tab(browser)
    tab.store("settings.toml", f'nickname = "Ann"\n[keys]\n{keys}')
    tab.before_each_page(NOTE_KEYS)
    tab.open(page)
    tab.expect("the first frame is up")
    time.sleep(0.5)
    return tab


def tap(tab, code, key, modifiers=0):
    for kind in "rawKeyDown", "keyUp":
        tab.key(kind, code, key, modifiers)


def test_with_hold_on_ctrl_other_keys_are_the_games_and_not_the_browsers(page, browser):
    tab = at_the_menu_with(browser, page, 'hold = ["LeftControl"]\ndrop = ["D", "S", "2"]')
    tap(tab, "KeyL", "l", CTRL)
    tab.click(SOLO)
    tab.press("Enter")
    tab.expect("showing a solo game")
    tab.press("Space")
    tab.expect("a piece appears")
    tab.key("rawKeyDown", "ControlLeft", "Control", CTRL)
    for code, key in ("KeyA", "a"), ("KeyD", "d"), ("KeyS", "s"), ("Digit2", "2"):
        tap(tab, code, key, CTRL)
        time.sleep(0.2)
    tab.expect("a piece appears", times=4, seconds=5)
    assert tab.evaluate("leftToBrowser") == ["l"], "only outside a game"


def test_a_key_is_named_by_its_cap_on_a_german_or_french_keyboard(page, browser):
    tab = at_the_menu_with(browser, page, "")
    tab.evaluate(SPY)
    german = [("KeyY", "z", 0, "Z"), ("Slash", "-", 0, "-"), ("Digit7", "/", SHIFT, "/")]
    french = [("KeyQ", "a", 0, "A"), ("KeyW", "Z", SHIFT, "Z"), ("KeyM", ",", 0, ",")]
    french += [("Semicolon", "m", 0, "M"), ("Digit2", "é", 0, "2"), ("Digit6", "-", 0, "6")]
    russian = [("KeyZ", "я", 0, "Z")]
    for code, key, modifiers, cap in german + french + russian:
        tap(tab, code, key, modifiers)
        assert tab.evaluate("taken.splice(0)") == [cap, cap], (code, key)
    tab.key("rawKeyDown", "KeyM", ",")
    tab.key("keyUp", "KeyM", "?", SHIFT)
    assert tab.evaluate("taken") == [",", ","], "Shift must not leave a key stuck"


def test_a_link_enters_its_room_however_it_was_passed_on(lab, browser, tmp_path):
    table = Table(lab, tmp_path, "--web", WEB, on_lan=True)
    table.bot("Bo", "--create", "--players", "6").expect("room")
    for ending in f"?log=debug#{ROOM}.", f"?log=debug#{ROOM}。", ROOM.lower():
        tab = Tab(browser)
        tab.call("Page.navigate", url=table.page + ending)
        wait_for(lambda tab=tab: tab.events("Network.webSocketCreated"), "it calls the server")
        assert f"/rooms/{ROOM}?" in tab.events("Network.webSocketCreated")[0]["url"]
        tab.close()

    tab = Tab(browser)
    tab.open(table.page, ROOM[:3])
    tab.expect("join-bad-link")
    tab.close()

    tab = Tab(browser)
    tab.open(table.page, f"X{ROOM[1:]}")
    tab.expect("showing the room")
    time.sleep(0.5)
    tab.click(CORRECT)
    wait_for(tab.has_field, "it asks for the code")
    assert tab.evaluate("field.value") == f"X{ROOM[1:]}"
    tab.call("Input.insertText", text=ROOM)
    tab.press("Enter")
    tab.expect("showing the room", times=2)
    assert tab.evaluate("location.hash") == f"#{ROOM}"
