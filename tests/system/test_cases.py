"""Cases with known answers from outside the project, if STACKMATES_CASES names their folder."""

import csv
import json
import os
import subprocess
from pathlib import Path

import pytest

from programs import GAME

CASES = Path(os.environ.get("STACKMATES_CASES", ""))
pytestmark = pytest.mark.skipif("STACKMATES_CASES" not in os.environ, reason="no folder of cases")


def output(*arguments):
    return subprocess.run([GAME, *arguments], capture_output=True, check=True, text=True).stdout


def test_scenarios():
    # The fumens are not scenarios, and their crate's tests run them.
    files = sorted(path for path in CASES.glob("*.jsonl") if path.name != "fumen.jsonl")
    assert files
    for path in files:
        cases = map(json.loads, path.read_text().splitlines())
        results = map(json.loads, output("scenario", str(path)).splitlines())
        for case, result in zip(cases, results, strict=True):
            assert {key: result[key] for key in case["expect"]} == case["expect"], case["id"]


def test_perft():
    rows = list(csv.DictReader((CASES / "perft.tsv").read_text().splitlines(), delimiter="\t"))
    assert rows
    for row in rows:
        assert output("perft", row["queue"]) == row["count"] + "\n", row["queue"]
