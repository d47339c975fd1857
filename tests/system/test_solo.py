"""The solo modes without garbage, played through the real window with no network."""

import json
import time

from player import Player
from programs import verified
from window import Window

SOLO, TOGETHER, FIRST_SCORE = (943, 380), (741, 380), (900, 200)


def test_each_mode_is_played_and_paused_and_its_record_outlives_a_restart(lab, tmp_path):
    host = lab.add_unplugged_host()
    window = Window(lab, host, tmp_path)
    window.click(*SOLO)
    lines = {}
    for number, mode in enumerate(["marathon", "sprint", "score-attack", "classic"], start=1):
        player = Player(window)
        window.press("Return")
        window.expect("showing a solo game", number)
        window.press("space")
        player.clear(2)
        window.press("p")
        window.expect("paused", number)
        window.press("p")
        time.sleep(1.5)
        player.clear(40 if mode == "sprint" else 5)
        while mode != "sprint" and window.messages().count("is over") < number:
            window.press("space")
        window.expect("the solo game is over place=Some(0)", number)
        lines[mode] = player.lines
        window.expect("showing the summary", number)
        window.press("Escape")
        time.sleep(0.5)
        window.press("Next")

    window.kill()
    for table in json.loads((tmp_path / "scores.json").read_text())["tables"]:
        [best] = table["best"]
        [seat] = verified(tmp_path / "replays" / best["replay"])["seats"]
        assert seat["score"] == best["score"]
        assert seat["lines"] == best["lines"] >= lines.pop(table["mode"])
    assert not lines
    window = Window(lab, host, tmp_path)
    window.click(*SOLO)
    window.click(*FIRST_SCORE)
    window.expect("showing a replay")


def test_two_at_one_keyboard_play_a_match_with_no_network(lab, tmp_path):
    window = Window(lab, lab.add_unplugged_host(), tmp_path)
    window.click(*TOGETHER)
    window.expect("showing the room")
    window.press("Escape", "r")
    window.expect("showing the match")
    while "the match is over" not in window.messages():
        window.press("Return")
    window.expect("showing the results")
    ending = verified(window.replays()[0])
    assert [seat["name"] for seat in ending["seats"]] == ["Ann", "Player 2"]
    assert ending["winner_seats"] == [1]
