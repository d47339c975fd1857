"""Tests finding a room on the local network by its code alone."""

import subprocess
import time

from programs import ROOM, Table
from window import Window

JOIN, FIRST_LISTED = (539, 380), (640, 550)


def test_a_room_is_found_by_its_code_and_listed_only_while_its_owner_shows_it(lab, tmp_path):
    other = Table(lab, tmp_path, "--announce", on_lan=True)
    ann = Window(lab, lab.add_lan_host(), tmp_path / "ann", "host", "--room", ROOM)
    ann.expect("showing the room")
    settings = f'nickname = "Bo"\nlast_server = "{other.server.url}"'
    bo = Window(lab, lab.add_lan_host(), tmp_path / "bo", "join", ROOM, settings=settings)
    bo.expect("showing the room")
    bo.kill()
    metrics = other.server.host.command("curl", "-s", "--noproxy", "*", "127.0.0.1:3536/metrics")
    counts = subprocess.run(metrics, capture_output=True, check=True, text=True).stdout
    assert "stackmates_rooms 0" in counts
    assert "no_such_room" not in counts, "a server without the room was told its code"

    cy = Window(lab, lab.add_lan_host(), tmp_path / "cy", settings='nickname = "Cy"')
    cy.click(*JOIN)
    for key, is_listed in [(None, False), ("h", None), ("h", False), ("h", True)]:
        if key:
            ann.press(key)
        time.sleep(3)
        if is_listed is not None:
            cy.click(*FIRST_LISTED)
            time.sleep(2)
            assert is_listed or "showing the" not in cy.messages()
    cy.expect("showing the room")
    ann.expect('Joined(BoundedText("Cy"))')


def test_a_server_that_announces_itself_is_found(lab, tmp_path):
    table = Table(lab, tmp_path, "--announce", on_lan=True)
    table.bot("Bo", "--create").expect("room")
    window = Window(lab, table.add_host(), tmp_path / "a")
    window.click(*JOIN)
    window.type(ROOM)
    window.press("Return")
    window.expect("showing the room")


def test_where_multicast_is_blocked_it_says_so_and_the_address_works(lab, tmp_path):
    table = Table(lab, tmp_path, "--announce", on_lan=True)
    table.bot("Bo", "--create").expect("room")
    host = table.add_host()
    block = """table ip firewall { chain inward {
        type filter hook input priority filter; ip daddr 224.0.0.0/4 drop; udp sport 5353 drop; }
    }\n"""
    subprocess.run(host.command("nft", "-f", "-"), input=block, text=True, check=True)
    window = Window(lab, host, tmp_path / "a", "join", ROOM)
    window.expect(f"Room {ROOM} was not found on this network")
    window.press("Escape", "Tab")
    window.type(table.server.host.address)
    window.press("Return")
    window.expect("showing the room")
