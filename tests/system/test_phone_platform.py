"""What a phone's browser does differently, emulated in Chromium."""

import re
import subprocess

import pytest

from chromium import returning
from phone import SIDEWAYS, Phone
from programs import ROOM, WEB, Table, wait_for

STILL = 'nickname = "Ann"\n[display]\nreduced_motion = true'
# Rounds texture coordinates to the 11 bits of a half-precision float, unless they are `highp`.
HALF_PRECISION = """
const setSource = WebGLRenderingContext.prototype.shaderSource;
WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
    const step = "exp2(floor(log2(uv + 1e-9)) - 10.0)";
    const isHalf = window.isAlwaysHalf || !/highp vec2 uv/.test(source);
    const rounded = `texture2D($1, floor(uv / ${step} + 0.5) * ${step})`;
    setSource.call(this, shader, isHalf ? source.replace(/texture2D\\((\\w+), uv\\)/, rounded) : source);
};
"""
FAKE_PHONE = """
window.locks = 0;
navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) };
navigator.audioSession = { type: "auto" };
navigator.share = async (what) => { window.shared = what; };
"""
WECHAT = "Mozilla/5.0 (Linux; Android 9; wv) Mobile Safari/537.36 MicroMessenger/8.0"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 14_8 like Mac OS X) CriOS/120 Mobile Safari/604.1"
HOST, SHARE = (195, -480), (210, 28)
VIDEO_PLAYS = "document.querySelector('video')?.paused === false"


@pytest.fixture
def table(lab, tmp_path):
    return Table(lab, tmp_path, "--web", WEB, on_lan=True)


def test_a_phones_half_precision_changes_no_pixel(page, browser, tmp_path):
    def picture(name, script):
        phone = Phone(browser, (360, 640), density=2)
        phone.before_each_page(script)
        returning(phone, page, settings=STILL).screenshot(tmp_path / name)
        phone.close()
        return (tmp_path / name).read_bytes()

    exact = picture("exact.png", "")
    assert picture("half.png", HALF_PRECISION) == exact
    assert picture("smeared.png", HALF_PRECISION + "isAlwaysHalf = true") != exact


def test_a_room_keeps_the_screen_on_sounds_through_the_silent_switch_and_is_shared(page, browser):
    phone = Phone(browser)
    phone.before_each_page(FAKE_PHONE)
    returning(phone, page)
    assert phone.evaluate("[locks, navigator.audioSession.type]") == [0, "playback"]
    phone.press_button(HOST)
    phone.expect("showing the room")
    phone.press_button(SHARE)
    assert phone.evaluate("shared.url") == page + phone.evaluate("location.hash")
    assert phone.evaluate("locks") == 1
    phone.hide()
    wait_for(lambda: phone.evaluate("locks") == 0, "the lock is given back")
    phone.show()
    wait_for(lambda: phone.evaluate("locks") == 1, "the lock is taken again")
    phone.press("KeyM", "Escape", "ArrowRight", "Enter", pause_ms=300)
    phone.expect("showing the menu")
    wait_for(lambda: phone.evaluate("locks") == 0, "the screen may lock")
    assert phone.evaluate("navigator.audioSession.type") == "ambient"


def test_tapping_the_link_again_takes_the_seat_from_the_tab_left_behind(table, browser):
    bot = table.bot("Bo", "--create", "--players", "6")
    bot.expect("room")
    tabs = []
    for is_frozen in False, True, False:
        tabs.append(phone := Phone(browser))
        phone.open(table.page, ROOM)
        phone.expect("showing the room")
        wait_for(lambda tab=phone: tab.evaluate(VIDEO_PLAYS), "a video keeps the screen on")
        phone.hide()
        if is_frozen:
            phone.call("Page.setWebLifecycleState", state="frozen")
    tabs[1].call("Page.setWebLifecycleState", state="active")
    for tab in tabs[:2]:
        wait_for(lambda tab=tab: "in another tab" in tab.notice(), "the old tab says so")
    assert max(len(event["members"]) for _, event in bot.events("room")) == 2


def test_the_game_keeps_clear_of_the_notch_the_bars_and_the_keyboard(page, browser):
    phone = returning(Phone(browser), page)
    phone.press_button(HOST)
    phone.expect("showing the room")

    def wait_for_canvas(*edges):
        bounds = (
            "(({ x, y, right, bottom }) => [x, y, right, bottom])(canvas.getBoundingClientRect())"
        )
        wait_for(lambda: phone.evaluate(bounds) == list(edges), f"the canvas is at {edges}", 10)

    phone.resize((390, 700), 1)
    wait_for_canvas(0, 0, 390, 700)
    phone.resize(SIDEWAYS, 1)
    phone.call(
        "Emulation.setSafeAreaInsetsOverride", insets={"left": 47, "right": 47, "bottom": 21}
    )
    wait_for_canvas(47, 0, 797, 369)
    phone.press("F1", pause_ms=300)
    phone.press_button((-100, 30))
    phone.press("Escape", pause_ms=300)
    phone.expect("the room closes")
    phone.press("ArrowRight", "Enter", pause_ms=300)
    phone.expect("showing the menu")
    phone.press_button((600, 155))
    phone.press_button((400, 180))
    wait_for(phone.has_field, "the server's field has the focus")
    phone.resize((844, 130), 1)
    in_view = "(({ top, bottom }) => top >= 0 && bottom <= 130)(field.getBoundingClientRect())"
    wait_for(lambda: phone.evaluate(in_view), "the field is above the keyboard", 10)
    assert phone.evaluate("canvas.clientHeight") == 369


def test_a_chat_apps_browser_says_that_it_cannot_save_a_file(page, browser):
    phone = returning(Phone(browser, user_agent=WECHAT), page)
    for place in (195, -90), (195, 575), (195, 636):
        phone.press_button(place)
    phone.expect("cannot save files")
    assert not browser.downloads.exists()


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("new WebAssembly.CompileError('unknown opcode')", "Update it to iOS 15"),
        ("new WebAssembly.RuntimeError('out of bounds table access')", "could not start"),
    ],
)
def test_an_old_iphone_is_told_to_update_and_not_to_reload_or_change_browsers(
    page, browser, fault, words
):
    phone = Phone(browser, user_agent=IPHONE)
    phone.before_each_page(f"WebAssembly.instantiate = async () => {{ throw {fault}; }}")
    phone.open(page)
    wait_for(lambda: words in phone.notice(), "it says what to do", seconds=20)


def test_a_pasted_link_has_a_title_and_a_picture(table):
    def fetch(url, *flags):
        return table.add_host().run("curl", "--silent", "--fail", "--noproxy", "*", *flags, url)

    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', fetch(table.page)))
    assert "Stackmates" in tags["title"] and tags["image"].startswith(table.page)
    fetch(tags["image"], "--output", str(table.folder / "preview.png"))
    identify = ["identify", "-format", "%m %wx%h", table.folder / "preview.png"]
    assert subprocess.check_output(identify, text=True) == "PNG 1200x630"
