"""Plays a series in the browser game, down to the picture of its podium."""

import struct
import time

from chromium import Tab, returning
from programs import wait_for

SERIES_UP = (612, 516)


def test_a_series_ends_on_a_podium_whose_picture_is_downloaded(page, browser):
    tab = returning(Tab(browser), page, "SERIES")
    tab.expect("showing the room")
    tab.press("KeyN", "KeyO", pause_ms=500)
    tab.click(SERIES_UP)
    tab.press("Enter", pause_ms=500)
    for match in 1, 2:
        tab.press("KeyR")
        tab.expect("showing the match", times=match)
        while tab.messages().count("the match is over") < match:
            tab.press("Space")
        tab.expect("showing the results", times=match)
        time.sleep(1)
    tab.press("KeyS")
    picture = browser.downloads / "stackmates-series.png"
    wait_for(picture.exists, "the picture is downloaded", 30)
    assert struct.unpack(">8x4x4sI", picture.read_bytes()[:20]) == (b"IHDR", 1080)
    assert picture.stat().st_size > 20_000
