"""Tests that a reload, Back, fast typing and a full storage lose nothing in a real browser."""

import re
import time

from chromium import Tab, returning
from programs import ROOM, WEB, Table, wait_for

HOST = (337, 380)
FILL_STORAGE = """
    for (let size = 1 << 22, number = 0; size > 0; number++) {
        try { localStorage.setItem(number, "x".repeat(size)); } catch { size >>= 1; }
    }
"""


def test_a_host_who_is_alone_reloads_into_the_same_match(page, browser):
    tab = returning(Tab(browser), page)
    tab.click(HOST)
    tab.expect("showing the room")
    tab.press("KeyN", "KeyB", "KeyM", "KeyR")
    tab.expect("showing the match")
    time.sleep(4)
    tab.press("Space", "Space")
    before = tab.stored("keys/1/room.json")
    tab.call("Page.reload")
    tab.expect("showing the match", times=2)
    assert "muted = true" in tab.stored("settings.toml")
    seed = re.compile(r'"seed":"?\w+')
    assert seed.findall(tab.stored("keys/1/room.json")) == seed.findall(before) != []
    time.sleep(0.5)
    tab.press("Escape")
    while "the match is over" not in tab.messages():
        tab.press("Space")
    assert [(seat["name"], seat["team"]) for seat in tab.ending()["seats"]] == [
        ("Ann", "B"),
        ("Momo", "free"),
    ]


def test_back_closes_what_is_open_and_leaves_the_site_only_from_the_menu(page, browser):
    tab = returning(Tab(browser), page)
    tab.click(HOST)
    tab.expect("showing the room")
    address = tab.evaluate("location.href")
    for times in 1, 2:
        tab.press("F1")
        tab.expect("page=Help", times=times)
        tab.evaluate("history.back()")
        time.sleep(0.7)
        assert tab.evaluate("location.href") == address
    assert "the room closes" not in tab.messages()
    tab.evaluate("history.back()")
    tab.expect("the room closes")
    time.sleep(0.5)
    tab.press("ArrowRight", "Enter")
    tab.expect("showing the menu")
    time.sleep(0.7)
    assert tab.messages().count("the first frame is up") == 1
    tab.evaluate("history.back()")
    wait_for(
        lambda: tab.events("Page.frameNavigated")[-1]["frame"]["url"] == "about:blank", "it left"
    )


def test_fast_typing_on_a_slow_device_keeps_its_order_and_the_room(lab, browser, tmp_path):
    table = Table(lab, tmp_path, "--web", WEB, on_lan=True)
    bot = table.bot("Bo", "--create", "--players", "6")
    bot.expect("room")
    tab = returning(Tab(browser), table.page, ROOM)
    tab.expect("showing the room")
    tab.call("Emulation.setCPUThrottlingRate", rate=6)
    lines = ["thequickbrownfoxjumpsoverthelazydog", "packmyboxwithfivedozenliquorjugs"]
    for line in lines:
        tab.press_at_once("Enter", *(f"Key{letter.upper()}" for letter in line), "Enter")
    tab.expect("chat line=Message", times=2)
    assert re.findall(r'text: BoundedText\("(.*?)"', tab.messages()) == lines
    assert [event["members"] for _, event in bot.events("room")] == [["Bo"], ["Bo", "Ann"]]


def test_a_full_storage_is_named_and_the_game_goes_on(page, browser):
    tab = returning(Tab(browser), page)
    tab.evaluate(FILL_STORAGE)
    tab.press("KeyM")
    tab.expect("The storage is full")
    tab.press("Enter")
    tab.expect("showing the match")
    time.sleep(2)
    assert tab.notice() == ""
