"""Each mistake raises an ordinary exception, and none harms the interpreter."""

import gc
import subprocess
import sys
import threading

import numpy as np
import pytest
import subpixel
from subpixel import Error, puyo

MISTAKES = [
    ("subpixel.create('sonik2')", KeyError, "sonic2"),
    ("subpixel.create('sonic2', gravity=0.2)", TypeError, "0.2px"),
    ("subpixel.load('missing.toml')", Error, "missing.toml"),
    ("subpixel.load(b'\\xff.toml')", Error, "toml"),
    ("subpixel.loads('game = ')", Error, "scenario"),
    ("subpixel.Game(None)", TypeError, ""),
    ("game.step('Q')", Error, "unknown button"),
    ("game.step(-1)", TypeError, "letters"),
    ("game.step(1.5)", TypeError, "letters"),
    ("game.step('\\ud800')", TypeError, "letters"),
    ("game['ground_sped']", KeyError, "ground_speed"),
    ("game[None]", TypeError, ""),
    ("game.__setitem__('x', 1 << 70)", Error, ""),
    ("game.set_rules(gravity=1, jump_forse=2)", Error, "jump_force"),
    ("game.restore(b'short')", Error, "size"),
    ("game.restore(subpixel.create('sonic1').save())", Error, "not saved from sonic2"),
    ("game.run()", Error, "no scenario"),
    ("game.run('R*99999999')", Error, "10 million"),
    ("game.run(np.zeros(10_000_001, np.uint32))", Error, "10 million"),
    ("game.run(np.zeros((2, 2), np.uint32))", Error, "shape"),
    ("game.run([0.5])", TypeError, "float64"),
    ("game.run(['R', 'R*2'])", Error, "2 steps"),
    ("game.run('examples/tmnt/gap.keys')", Error, "pathlib.Path"),
    ("game.set_start(x=5, y=1 << 40)", Error, "out of range"),
    ("game.run([-1])", Error, "negative"),
    ("game.run('R', columns=['nothing'])", KeyError, "nothing"),
    ("game.copy().run('R', columns=['x'])['y']", KeyError, "no column"),
    ("game.read_inputs('examples/tmnt/gap.keys', -1)", Error, "first_row"),
    ("game.batch(-1)", Error, "-1"),
    ("game.batch(1 << 30)", Error, "2 GiB"),
    ("batch.step([1, 2])", Error, "2 inputs for 3"),
    ("batch.step('R*2')", Error, "2 steps"),
    ("batch.step(None)", TypeError, "object"),
    ("batch.save(3)", IndexError, "3"),
    ("batch.__setitem__('x', [1, 2])", Error, "shape"),
    ("batch.__setitem__('x', 0.5)", TypeError, ""),
    ("batch.__setitem__('x', [1, 2, 1 << 40])", Error, "x"),
    ("subpixel.create('puyo-tsu').batch(1)['board']", Error, "text"),
    ("subpixel.job('slove')", Error, "solve"),
    ("subpixel.solve(game)", Error, "goal"),
    ("subpixel.solve(game, goal='x > 0', time_limt=1)", Error, "time_limit"),
    ("subpixel.solve(game, goal=object())", TypeError, "object"),
    ("subpixel.solve(game, goal='x > 0', threads='2')", Error, "whole number"),
    ("subpixel.solve(game, goal='x > 0', keys=game)", TypeError, "Game"),
    ("subpixel.verify(game)", Error, "running game"),
    ("puyo.Board('RRR')", Error, ""),
    ("puyo.Board()[6, 0]", Error, "x"),
    ("puyo.Board().place('RO', (0, 0))", Error, ""),
    ("puyo.Board().place('RG', (256, 0))", Error, "column"),
    ("puyo.Board().place('RG', (0, 3))", Error, "columns 0 to 5"),
    ("puyo.Board.from_bytes(b'')", Error, "48"),
    ("puyo.resolve_batch(np.zeros((1, 3, 8)))", TypeError, "uint16"),
    ("puyo.resolve_batch(np.zeros((1, 24), np.uint16))", Error, "shape"),
    ("puyo.resolve_batch(np.zeros((4, 3, 8), np.uint16)[::2])", Error, "contiguous"),
    ("puyo.resolve_batch(np.full((1, 3, 8), 65535, np.uint16))", Error, "no cell"),
    ("puyo.advise(puyo.Board(), [])", Error, "pair"),
    ("puyo.advise(puyo.Board(), ['RG'], width=0)", Error, "width"),
    ("puyo.board_of(game)", Error, "sonic2"),
    ("puyo.Computer('greedy', 7)", Error, "player"),
    ("puyo.Computer('greedy').play(game)", Error, "sonic2"),
]


@pytest.mark.parametrize(("code", "kind", "words"), MISTAKES)
def test_a_mistake_raises_and_changes_nothing(code, kind, words):
    game = subpixel.create("sonic2")
    batch, saved, rules = game.batch(3), game.save(), game.rules
    with pytest.raises(kind, match=words or None):
        eval(code, {"subpixel": subpixel, "puyo": puyo, "np": np, "game": game, "batch": batch})
    assert game.save() == batch.save(0) == saved and game.rules == rules


@pytest.mark.filterwarnings("ignore:nanobind")
def test_an_object_that_was_never_made_is_refused():
    with pytest.raises(TypeError):
        subpixel.Game.__new__(subpixel.Game).step("R")


def test_what_a_game_gave_outlives_it():
    game = subpixel.load("problems/gap.toml")
    batch, trace, other = game.batch(1), game.run("R*10"), game.copy()
    del game
    gc.collect()
    for _ in range(10):
        batch.step("R")
    assert trace["x"][-1] == batch["x"][0] == other["x"]


def test_a_long_run_lets_another_thread_run_but_not_touch_its_game():
    game, inputs = subpixel.create("sonic2"), np.zeros(200_000, np.uint32)
    refused = threading.Event()

    def meddle():
        while not refused.is_set():
            try:
                game.set_rules(gravity=40)
            except RuntimeError:
                refused.set()

    thread = threading.Thread(target=meddle, daemon=True)
    thread.start()
    for _ in range(5000):
        if not refused.is_set():
            game.run(inputs)
    was_refused = refused.is_set()
    refused.set()
    thread.join()
    assert was_refused


def test_the_interpreter_may_end_while_daemon_threads_work():
    program = """
import threading, subpixel
running, searching = threading.Event(), threading.Event()
def run(game):
    while True:
        game.run("R*5000")
        running.set()
def search(game):
    subpixel.solve(game, goal="y_sub == 999", time_limit=1e6, threads=2, progress=lambda *_: searching.set())
for work in (run, search):
    threading.Thread(target=work, args=[subpixel.create("sonic2")], daemon=True).start()
running.wait()
searching.wait()
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
