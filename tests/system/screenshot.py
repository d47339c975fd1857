"""Remakes the README's pictures, from real matches. It also needs ImageMagick."""

import tempfile
import time
from pathlib import Path

from lab import Lab
from programs import ROOM, ROOT, Table
from window import Window

SIZE = (1280, 720)
PLAYERS = [
    ("Momo", "a", "Go team!"),
    ("小桃", "a", "加油！"),
    ("Pip", "a", None),
    ("Koko", "b", "Watch out for bombs"),
    ("阿布", "b", "来吧"),
    ("Juju", "b", None),
]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Lab() as lab:
        phone = Window(lab, lab.add_unplugged_host(), Path(folder) / "phone", size=(420, 720))
        phone.press("Return")
        time.sleep(25)
        phone.press(*["Left"] * 4, "space", *["Right"] * 4, "space", "space", "c")
        time.sleep(3)
        phone.screenshot(ROOT / "docs" / "phone.png")
        phone.kill()
        table = Table(lab, Path(folder))
        for name, team, words in PLAYERS:
            flags = ["--create", "--players", "6", "--seed", "3", "--team", team]
            bot = table.bot(name, *flags, *(["--say", words] if words else []))
            bot.expect("room")
            if name == PLAYERS[0][0]:
                arguments = ("join", ROOM, "--server", table.server.url)
                window = Window(lab, lab.add_host(), Path(folder), *arguments, size=SIZE)
                window.expect("showing the room")
                window.press("w")
        window.expect("showing the match")
        time.sleep(25)
        window.screenshot(ROOT / "docs" / "match.png")


if __name__ == "__main__":
    main()
