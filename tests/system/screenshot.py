"""Remakes the pictures of the README and the page, from real matches. It needs ImageMagick."""

import subprocess
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from chromium import Chromium, Tab, returning
from lab import Lab
from phone import Phone
from programs import ROOM, ROOT, WEB, Table
from window import Window

SIZE = (1280, 720)
PAGE = ROOT / "assets" / "web"
FRAME_SECONDS = 0.08
PLAYERS = [
    ("Momo", "a", "Go team!"),
    ("小桃", "a", "加油！"),
    ("Pip", "a", None),
    ("Koko", "b", "Watch out for bombs"),
    ("阿布", "b", "来吧"),
    ("Juju", "b", None),
]


def record(window: Window, seconds: float, folder: Path, animation: Path) -> None:
    """Films `window` into a GIF that plays at the true speed."""
    times = [time.monotonic()]
    while times[-1] < times[0] + seconds:
        window.screenshot(folder / f"{len(times)}.ppm")
        time.sleep(max(0.0, times[-1] + FRAME_SECONDS - time.monotonic()))
        times.append(time.monotonic())
    argv = ["convert", "-loop", "0"]
    for number, (start, end) in enumerate(pairwise(times), start=1):
        argv += ["-delay", str(round((end - start) * 100)), str(folder / f"{number}.ppm")]
    # Without dithering, and with some tolerance, the pixels that stay need not be stored again.
    argv += ["-resize", "896x504", "+dither", "-fuzz", "3%", "-layers", "Optimize", str(animation)]
    subprocess.run(argv, check=True)


def shrink(picture: Path, *edits: str) -> None:
    argv = [
        "convert",
        str(picture),
        *edits,
        "-strip",
        "+dither",
        "-colors",
        "128",
        f"PNG8:{picture}",
    ]
    subprocess.run(argv, check=True)


def photograph_phone(lab: Lab, folder: Path) -> None:
    """Takes the picture of a match on a phone, and draws the icon for its home screen."""
    folder.mkdir()
    table = Table(lab, folder, "--web", WEB, on_lan=True)
    phone = Phone(browser := Chromium(lab, table.add_host(), folder / "browser"), (390, 720))
    returning(phone, table.page)
    phone.press("Enter")
    time.sleep(20)
    for columns in -4, 4, -1, 2:
        phone.drag(columns)
        phone.flick()
    phone.flick(180)
    time.sleep(3)
    phone.screenshot(ROOT / "docs" / "phone.png")
    phone.close()

    # A launcher may cut away all but a circle in the middle.
    tab, style = Tab(browser, (512, 512), density=1), "margin: 86px; background: #20223f"
    tab.evaluate(f"document.write(`<body style='{style}'>{(PAGE / 'icon.svg').read_text()}`)")
    tab.evaluate("document.documentElement.style.overflow = 'hidden'")
    tab.screenshot(PAGE / "app.png")
    shrink(PAGE / "app.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Lab() as lab:
        photograph_phone(lab, Path(folder) / "phone")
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
        window.screenshot(PAGE / "preview.png")
        backdrop = ["-background", "#0f1029", "-gravity", "center", "-extent", "1200x630"]
        shrink(PAGE / "preview.png", "-resize", "1200x630", *backdrop)
        record(window, 8, Path(folder), ROOT / "docs" / "match.gif")


if __name__ == "__main__":
    main()
