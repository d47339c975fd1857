"""A phone plays by touch alone, from the link to the result."""

import ast
import re
import time

import pytest

from chromium import returning
from phone import SIDEWAYS, UPRIGHT, Phone
from player import Player
from programs import ROOM, WEB, Table, agreed_ending, verified, wait_for
from replays import CLOCKWISE, COUNTER_CLOCKWISE, DROP, HOLD, LEFT, RIGHT, own_actions

ACTIONS = [LEFT, RIGHT, CLOCKWISE, COUNTER_CLOCKWISE, HOLD, DROP]
BUTTONS = {
    UPRIGHT: [(45, -50), (125, -50), (-45, -50), (-125, -50), (30, -150), (-45, -150)],
    SIDEWAYS: [(48, -110), (135, -110), (-48, -40), (-135, -40), (48, -190), (-60, -120)],
}
NOTE_VIBRATIONS = "window.felt = []; navigator.vibrate = (ms) => felt.push(ms);"


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
@pytest.mark.parametrize("controls", ["gestures", "buttons"])
def test_a_guest_goes_from_the_link_to_the_result(lab, browser, tmp_path, size, controls):
    table = Table(lab, tmp_path, "--web", WEB, on_lan=True)
    bot = table.bot("Bo", "--create", "--players", "2", "--level", "easy")
    bot.expect("room")
    phone = Phone(browser, size)
    phone.before_each_page(NOTE_VIBRATIONS)
    if controls == "buttons":
        phone.store("settings.toml", '[touch]\ncontrols = "buttons"')
        moves = [lambda place=place: phone.tap(place) for place in BUTTONS[size]]
    else:
        moves = [lambda: phone.drag(-1), lambda: phone.drag(1), phone.turn]
        moves += [lambda: phone.turn(-1), lambda: phone.flick(180), phone.flick]
    phone.open(table.page, ROOM)
    phone.expect("showing the room")
    phone.press_ready()
    bot.expect("started")
    wait_for(lambda: verified(bot.replay)["frames"] > 0, "the phone's countdown is over too")
    for move in moves:
        move()
    while "the match is over" not in phone.messages():
        moves[-1]()
        time.sleep(0.05)
    phone.expect("showing the results")
    assert phone.ending() == agreed_ending([bot])
    played = [action for action in own_actions(bot.replay, 2) if action in ACTIONS]
    assert played == ACTIONS + [DROP] * (len(played) - len(ACTIONS))
    assert 10 in phone.evaluate("felt")


def test_two_hundred_pieces_by_wobbly_gestures_land_where_they_are_meant_to(page, browser):
    phone = returning(Phone(browser, density=0.5), page)
    phone.press_button((195, -230))
    phone.press_button((195, -36))
    phone.expect("showing a solo game")
    player = Player(phone)
    phone.tap((195, 400))

    def locked():
        return re.findall(r"a piece locks: (.*)", phone.messages())

    for number in range(200):
        if number == 100:
            phone.resize(SIDEWAYS, 0.5)
            wait_for(lambda: phone.evaluate("canvas.width > canvas.height"), "the phone has turned")
        meant = player.place()
        wait_for(lambda number=number: len(locked()) > number, "the piece locks", 10)
        assert set(ast.literal_eval(locked()[number])) == meant, f"piece {number}"
