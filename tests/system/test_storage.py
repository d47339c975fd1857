"""What a real game stores, on disks that fail."""

import json
import subprocess

import pytest

from programs import wait_for
from window import Window


@pytest.fixture
def disk(tmp_path):
    folder = tmp_path / "disk"
    folder.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", folder], check=True)
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def test_a_full_disk_loses_no_record_and_a_read_only_one_is_named(lab, disk, tmp_path):
    def draws():
        return json.loads((disk / "profile.json").read_text())["draws"]

    def play(number):
        window.press("r")
        window.expect("showing the results", number)

    window = Window(lab, lab.add_host(), disk, "host", "--time-limit", "1", logs=tmp_path)
    window.expect("showing the room")
    window.press("n")
    play(1)
    assert draws() == 1

    with pytest.raises(OSError, match="No space"):
        (disk / "filler").write_bytes(bytes(2 << 20))
    play(2)
    window.expect("profile.json: No space left")
    assert draws() == 1
    (disk / "filler").unlink()
    play(3)
    assert draws() == 3

    window.kill()
    subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
    window = Window(lab, lab.add_host(), disk, logs=tmp_path)
    window.press("m", "Return")
    window.expect("showing the match")
    wait_for(lambda: "saving failed" in window.messages(), "the failure is named")
    assert draws() == 3
