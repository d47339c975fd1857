"""What practice and the coach need of a platform: the clipboard, and the same review everywhere."""

import json
import re
import subprocess

from chromium import Tab, returning
from programs import GAME, ROOT, wait_for
from window import Window

PRACTICE = (1145, 380)
OPENER = "https://example.org/?v115@vhCxOJTtB1pB"


def test_the_window_pastes_a_fumen_on_the_board_and_copies_one(lab, tmp_path):
    window = Window(lab, lab.add_unplugged_host(), tmp_path)
    window.click(*PRACTICE)
    window.expect("page=Practice")
    window.paste(OPENER)
    window.expect("opened a fumen pages=3")
    window.press("Next", "ctrl+c")
    wait_for(lambda: window.clipboard().startswith("v115@bhzh"), "the second page is copied", 10)


def test_the_page_pastes_what_it_copied_and_reviews_as_the_command_does(page, browser):
    tab = returning(Tab(browser), page)
    tab.click(PRACTICE)
    tab.expect("page=Practice")
    tab.press("Space")
    tab.press_with_control("C")
    tab.expect("copied a position")
    tab.press("KeyU")
    tab.press_with_control("V")
    tab.expect("opened a fumen pages=1")

    replay = ROOT / "tests/replays/modern.replay"
    tab.choose_file(replay)
    tab.expect("reviewed")
    argv = [GAME, "replay", "review", str(replay), "--seat", "1", "--json"]
    mistakes = json.loads(subprocess.run(argv, capture_output=True, check=True).stdout)["mistakes"]
    [marks] = re.findall(r"reviewed: (.*)", tab.messages())
    assert json.loads(marks) == [[it["frame"], it["cost"]] for it in mistakes] != []
