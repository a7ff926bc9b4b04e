"""These tests run against an installed wheel: see packaging/wheel/dev.sh."""

import os
from pathlib import Path

import pytest
import subpixel


@pytest.fixture(autouse=True)
def at_the_top(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[3])


@pytest.fixture
def native():
    """The natively built command line."""
    return os.environ["SUBPIXEL_NATIVE"]


@pytest.fixture
def gap():
    return subpixel.load("problems/gap.toml")


@pytest.fixture(params=[game["name"] for game in subpixel.games()["games"]])
def any_game(request):
    return subpixel.create(request.param)
