"""Boards, batches of them, the builder and the computer player."""

import csv
import pickle
from pathlib import Path

import numpy as np
import pytest
import subpixel
from subpixel import puyo


@pytest.fixture
def recorded():
    return list(csv.DictReader(Path("reference/puyo-chains.csv").read_text().splitlines()))


def test_a_batch_resolves_in_place_as_recorded(recorded):
    batch = puyo.pack(row["board"] for row in recorded)
    links, scores = puyo.resolve_batch(batch)
    assert links.tolist() == [int(row["chains"]) for row in recorded]
    assert scores.tolist() == [int(row["score"]) for row in recorded]
    assert puyo.unpack(batch) == [puyo.Board(row["board"]).resolve().board for row in recorded]


def test_a_board_survives_each_of_its_forms(recorded):
    boards = [puyo.Board(), *(puyo.Board(row["board"]) for row in recorded[:100])]
    for board, cells in zip(boards, puyo.cells(puyo.pack(boards)), strict=True):
        assert len({board, puyo.Board(str(board)), pickle.loads(pickle.dumps(board))}) == 1
        assert all(".ORGBYP"[cells[y, x]] == board[x, y] for y, x in np.ndindex(14, 6))
    assert puyo.Board(puyo.Board("RGB...").link) == puyo.Board("RGB...") != "RGB..."


def test_play_all_is_each_placement_resolved(recorded):
    for row in recorded[:100]:
        board = puyo.Board(row["board"]).resolve().board
        outcomes = board.play_all("RG")
        assert list(outcomes) == board.placements()
        for placement, outcome in outcomes.items():
            alone = board.place("RG", placement).resolve()
            assert (outcome.board, outcome.links, outcome.score) == (alone.board, alone.links, alone.score)


def test_the_keys_to_a_placement_put_the_pair_there():
    keys = puyo.Board().keys_to((0, puyo.Rotation.RIGHT))
    plan = subpixel.chain(puyo.Board("R...../R...../R....."), pairs="RB", chains=1, plot=True)
    assert "L" in keys and plan and plan.route and "<svg" in plan.svg
    assert "<svg" in puyo.Board("RRRR..")._repr_svg_()


def test_the_builder_gives_the_same_advice_in_slices():
    board, settings = puyo.Board("RRG.../GGB..."), {"width": 5, "depth": 5, "guesses": 2}
    builder = puyo.Builder(board, ["RG", "BY"], **settings)
    assert not builder.advance(0)
    while not builder.advance(0):
        pass
    whole = puyo.advise(board, "RG,BY", **settings)
    assert [repr(each) for each in builder.candidates()] == [repr(each) for each in whole]
    assert whole[0].placement in board.placements() and whole[0].why


def test_a_computer_holds_its_own_pad():
    game, computer = subpixel.load("examples/puyo/match.toml"), puyo.Computer("greedy", player=1)
    for _ in range(200):
        game.step(computer.play(game))
    assert puyo.board_of(game, 0) == puyo.Board() != puyo.board_of(game, 1) == puyo.Board(game["board2"])
