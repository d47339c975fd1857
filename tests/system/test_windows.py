"""Real windows, driven by real key presses."""

import json
import signal
import time

from programs import ROOM, Bot, agreed_ending, verified, wait_for
from window import Window

HOST, JOIN, QUIT = (337, 380), (539, 380), (1070, 524)


def drop_until_the_results(window, times=1):
    deadline = time.monotonic() + 120
    while window.messages().count("showing the results") < times:
        assert time.monotonic() < deadline
        window.press("space", "space")


def test_two_windows_join_by_code_pick_teams_chat_play_and_rematch(lab, tmp_path):
    host = lab.add_host()
    ann = Window(lab, host, tmp_path / "ann", settings=None)
    ann.type("Ann")
    ann.press("Return")
    ann.click(*HOST)
    ann.expect("showing the room")
    ann.press("i")
    wait_for(ann.clipboard, "the invitation is copied")
    address, code = ann.clipboard().split("/#")
    assert address == f"http://{host.address}:3536"

    bo = Window(lab, lab.add_host(), tmp_path / "bo", locale="zh_TW.UTF-8", settings=None)
    bo.paste("小波")
    bo.press("Return")
    bo.click(*JOIN)
    bo.type(f"{code[:3]}-{code[3:]}".lower())
    bo.press("Tab")
    bo.type(host.address)
    bo.press("Return")
    bo.expect("showing the room")

    ann.press("a", "Return")
    ann.type("hello Bo")
    ann.press("Return")
    bo.press("b", "Return")
    bo.paste("你好")
    bo.press("Return")
    bo.expect('"Ann"), team: Some(A), text: BoundedText("hello Bo")')
    ann.expect('"小波"), team: Some(B), text: BoundedText("你好")')

    for number, (loser, winner) in enumerate([(bo, "A"), (ann, "B")], start=1):
        for window in ann, bo:
            window.press("r")
        ann.expect("showing the match", number)
        ann.press("Return")
        ann.type("good luck")
        ann.press("Return")
        drop_until_the_results(loser, number)
        for window in ann, bo:
            window.expect("showing the results", number)
        ending = verified(ann.replays()[-1])
        assert ending == verified(bo.replays()[-1])
        assert ending["winner"] == winner
        assert b"good luck" in bo.replays()[-1].read_bytes()
    for window in ann, bo:
        profile = json.loads((window.folder / "profile.json").read_text())
        assert (profile["wins"], profile["losses"]) == (1, 1)
    assert host.address in (tmp_path / "bo" / "settings.toml").read_text()


def test_one_key_starts_a_match_against_bots_with_no_network(lab, tmp_path):
    window = Window(lab, lab.add_unplugged_host(), tmp_path)
    window.press("Return")
    window.expect("showing the match")
    time.sleep(6)
    window.press("Escape", "Down", "Down", "Down", "Down", "Return")
    window.expect("Leaving gives it up")
    window.press("Right", "Return")
    window.expect("showing the menu")
    wait_for(lambda: verified(window.replays()[0])["frames"] > 60, "the replay is written")
    assert [seat["team"] for seat in verified(window.replays()[0])["seats"]] == list("AAABBB")


def test_an_unknown_code_offers_the_room_and_a_full_one_says_so(lab, table, tmp_path):
    window = Window(lab, lab.add_host(), tmp_path / "a", "join", ROOM, "--server", table.server.url)
    window.expect(f"There is no room {ROOM}")
    window.press("Right", "Return")
    window.expect("showing the room")

    host = lab.add_host()
    crowd = table.pretender(host, sockets=15)
    assert crowd.process.poll() is None
    late = table.bot("Late", host=host)
    assert late.wait(10) == 1
    assert "is full" in late.messages()


def test_a_port_in_use_is_named_and_a_host_with_no_friends_closes_at_once(lab, table, tmp_path):
    window = Window(lab, table.server.host, tmp_path / "a", "host")
    window.expect("Port 3536 is in use")
    window.press("Return")
    window.expect("showing the room")
    window.press("Escape")
    window.expect("the room closes")
    window.press("Right", "Return")
    window.expect("showing the menu")
    window.click(*QUIT)
    assert window.wait(10) == 0


def test_a_frozen_display_stalls_nobody_and_a_killed_host_gets_back(lab, tmp_path):
    host = lab.add_host()
    arguments = ("host", "--room", ROOM, "--rules", "classic", "--time-limit", "30")
    window = Window(lab, host, tmp_path / "a", *arguments)
    window.expect("showing the room")
    bot = Bot(lab, lab.add_host(), host.address, tmp_path, "Bo", "--level", "easy")
    bot.expect("room")
    window.press("r")
    bot.expect("started")
    window.display.process.send_signal(signal.SIGSTOP)
    time.sleep(6)
    frames_meanwhile = verified(bot.replay)["frames"]
    window.display.process.send_signal(signal.SIGCONT)
    assert frames_meanwhile > 120

    window.kill()
    window = Window(lab, host, tmp_path / "a")
    window.press("Return")
    window.expect("showing the results")
    assert agreed_ending([bot]) == verified(window.replays()[-1])


def test_two_at_one_computer_join_a_room_and_both_get_their_seats_back(lab, table, tmp_path):
    flags = ("--create", "--players", "3", "--rules", "classic", "--time-limit", "40")
    bot = table.bot("Bo", *flags, "--level", "easy")
    bot.expect("room")
    host, arguments = lab.add_host(), ("join", ROOM, "--server", table.server.url)
    window = Window(lab, host, tmp_path / "a", *arguments)
    window.expect("showing the room")
    window.press("p", "Escape")
    wait_for(lambda: len(bot.events("room")[-1][1]["members"]) == 3, "both are seated")
    window.press("r")
    bot.expect("started")
    window.kill()
    window = Window(lab, host, tmp_path / "a", *arguments)
    window.expect("showing the match")
    while "the match is over" not in window.messages():
        window.press("space", "Return")
    ending = agreed_ending([bot])
    assert ending["frames"] < 40 * 60
    assert (ending["winner_seats"], len(ending["seats"])) == ([1], 3)
