import pytest

from lab import Conditions, Lab
from programs import Table


@pytest.fixture
def lab():
    with Lab(Conditions(round_trip_ms=60)) as lab:
        yield lab


@pytest.fixture
def table(lab, tmp_path):
    return Table(lab, tmp_path)
