"""Real browsers follow a link on plain http, at a LAN address, and play."""

import json
import re
import subprocess
import time

import pytest

from chromium import Chromium, Tab
from firefox import Firefox
from phone import Phone
from programs import CALM, ROOM, WEB, Bot, Table, agreed_ending, verified, wait_for
from replays import AIM_AT_SEAT_1, CLOCKWISE, DROP, LEFT, RIGHT, own_actions
from webkit import WebKit
from window import Window

HOST, DOWNLOAD = (337, 380), (1178, 48)
OWN_ADDRESS = """new Promise((resolve) => {
    window.probe = new RTCPeerConnection();
    probe.onicecandidate = ({ candidate }) => resolve(candidate?.address);
    probe.createDataChannel("");
    probe.setLocalDescription();
})"""


@pytest.fixture
def table(lab, tmp_path):
    return Table(lab, tmp_path, "--web", WEB, on_lan=True)


def bot_controlled(bot):
    return re.findall(r"\[(.*)\]\n", bot.messages())


def test_chromium_chats_plays_and_is_hidden_frozen_and_reloaded(lab, table, tmp_path):
    bots = [table.bot("Ann", "--create", "--players", "3", "--time-limit", "50", *CALM)]
    bots[0].expect("room")
    bots.append(table.bot("Bo", "--players", "3", *CALM))
    bots[1].expect("room")
    tab = Tab(Chromium(lab, table.add_host(), tmp_path / "c"), language="zh-CN")
    tab.open(table.page, ROOM.lower())
    tab.expect("showing the room")
    assert not tab.evaluate("isSecureContext")
    assert tab.evaluate(OWN_ADDRESS).endswith(".local")
    wait_for(lambda: len(bots[0].events("room")[-1][1]["members"]) == 3, "all are seated")
    name = bots[0].events("room")[-1][1]["members"][2]
    assert re.fullmatch(r"[一-鿿]+\d\d", name)

    tab.press("KeyR")
    bots[0].expect("started")
    tab.press("Enter")
    tab.compose("nihao", "你好")
    tab.compose("pengyou", "朋友")
    tab.press("Enter")
    wait_for(lambda: "你好朋友".encode() in bots[1].replay.read_bytes(), "the chat arrives")
    tab.press("ArrowLeft", "Space", "ArrowRight", "Space")
    assert tab.evaluate("scrollY + scrollX") == 0

    tab.hide()
    before = verified(bots[0].replay)["frames"]
    time.sleep(6)
    assert verified(bots[0].replay)["frames"] - before > 4 * 60
    assert bot_controlled(bots[0]) == []

    tab.call("Page.setWebLifecycleState", state="frozen")
    wait_for(lambda: bot_controlled(bots[0]) == [name], "a bot controls the seat")
    time.sleep(2)
    tab.call("Page.setWebLifecycleState", state="active")
    tab.show()
    wait_for(lambda: bot_controlled(bots[0]) == [name, ""], "the seat is taken back")

    tab.call("Page.reload")
    tab.expect("showing the match", times=2)
    while "the match is over" not in tab.messages():
        tab.press("KeyX", pause_ms=1000)
    ending = tab.ending()
    assert ending == agreed_ending(bots)
    assert ending["frames"] == 50 * 60
    assert (ending["seats"][2]["name"], ending["seats"][2]["away"]) == (name, False)
    actions = own_actions(bots[0].replay, 3)
    assert [it for it in actions if it in (DROP, CLOCKWISE)][:3] == [DROP, DROP, CLOCKWISE]
    assert {LEFT, RIGHT} < set(actions)

    tab.expect("showing the results")
    tab.click(DOWNLOAD)
    wait_for(lambda: list(tab.browser.downloads.glob("*.replay")), "the replay is downloaded")
    assert verified(next(tab.browser.downloads.glob("*.replay"))) == ending


def test_two_browsers_host_copy_paste_and_play_each_other(lab, table, tmp_path):
    ann, bo = (Tab(Chromium(lab, table.add_host(), tmp_path / name)) for name in "ab")
    ann.open(table.page)
    ann.compose("an", "安")
    ann.press("Enter")
    ann.click(HOST)
    ann.expect("showing the room")
    code = ann.evaluate("location.hash")[1:]
    ann.press("KeyI", "Enter")
    ann.paste()
    ann.press("Enter")
    ann.expect(f'Text("{table.page}#{code}")')

    bo.open(table.page, code)
    bo.expect("showing the room")
    for tab in ann, bo:
        tab.press("KeyR")
    bo.expect("showing the match")
    while "the match is over" not in bo.messages():
        bo.press("Space")
    assert ann.ending() == bo.ending()
    assert (bo.ending()["winner_seats"], bo.ending()["seats"][0]["name"]) == ([1], "安")
    ann.call("Page.reload")
    ann.expect("showing the room", times=2)
    assert json.loads(ann.stored("profile.json"))["wins"] == 1
    assert 'nickname = "安"' in ann.stored("settings.toml")


def test_a_phone_scans_a_desktop_host_and_plays_by_touch(lab, tmp_path):
    host = lab.add_lan_host()
    window = Window(lab, host, tmp_path / "a", "host", "--room", ROOM, "--time-limit", "15")
    window.expect("showing the room")
    time.sleep(1)
    window.screenshot(tmp_path / "room.png")
    scan = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "room.png"]
    page, code = subprocess.run(scan, capture_output=True, check=True, text=True).stdout.split("#")
    window.press("w")
    time.sleep(1)
    bot = Bot(lab, lab.add_lan_host(), host.address, tmp_path, "Bo", "--level", "easy")
    bot.expect("room")

    phone = Phone(Chromium(lab, lab.add_lan_host(), tmp_path / "c"), (360, 600))
    phone.open(page, code.strip())
    phone.expect("showing the room")
    phone.press_ready()
    bot.expect("started")
    wait_for(lambda: verified(bot.replay)["frames"] > 0, "the phone's countdown is over too")
    for columns in -2, 2:
        phone.tap((230, 400))
        phone.drag(columns)
        phone.flick()
    phone.press_button((-40, 300))
    phone.press_button((-78, 28))
    window.expect("👍")
    ending = phone.ending()
    assert ending == agreed_ending([bot]) == window.ending()
    assert {LEFT, RIGHT, CLOCKWISE, DROP, AIM_AT_SEAT_1} <= set(own_actions(bot.replay, 2))


def plays_by_keys(browser, bot):
    browser.press("r")
    bot.expect("started")
    wait_for(lambda: verified(bot.replay)["frames"] > 0, "the browser's countdown is over too")
    browser.press("Left", "space")
    assert browser.ending() == agreed_ending([bot])
    assert {LEFT, DROP} <= set(own_actions(bot.replay, 2))


def test_firefox_joins_a_match(lab, table, tmp_path):
    bot = table.bot("Bo", "--create", "--players", "2", "--time-limit", "8", *CALM)
    bot.expect("room")
    firefox = Firefox(lab, table.add_host(), tmp_path / "f", f"{table.page}?log=debug#{ROOM}")
    firefox.expect("showing the room")
    plays_by_keys(firefox, bot)


def test_webkit_plays_a_match(lab, tmp_path):
    table = Table(lab, tmp_path, "--web", WEB, on_lan=True)
    bot = table.bot("Bo", "--create", "--players", "2", "--time-limit", "8", *CALM)
    bot.expect("room")
    webkit = WebKit(lab, table.add_host(), tmp_path / "w")
    try:
        webkit.open(f"{table.page}?log=debug#{ROOM}")
        wait_for(lambda: len(bot.events("room")[-1][1]["members"]) == 2, "WebKit is in the room")
        time.sleep(1)
        plays_by_keys(webkit, bot)
    finally:
        webkit.quit()
