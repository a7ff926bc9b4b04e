"""Times each way of stepping from Python beside the same call in C++.

Run it from the top of the repository, with the package installed, after `./dev bench` has built the C++ benchmarks:

    python bindings/python/bench/speed.py build/bench/subpixel_bench
"""

import csv
import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import subpixel
from subpixel import Button, puyo

# As in bench/c_interface.cpp, so that both sides do the same work.
COUNT = 1024
PASSES = 2000
TRIALS = 5
GAMES = ("sonic2", "mania", "tmnt", "puyo-tsu")


def twin_inputs() -> subpixel.keys.Inputs:
    right, left = Button.RIGHT, Button.LEFT
    pads = [right, right, right | Button.A, left, left | Button.A, Button.DOWN, 0]
    draws = iter(np.random.RandomState(1).randint(0, 1 << 32, 2 * COUNT, np.uint32).tolist())  # It is std::mt19937.
    inputs, pad = [], 0
    for _ in range(COUNT):
        if next(draws) % 12 == 0:
            pad = pads[next(draws) % len(pads)]
        inputs.append(pad)
    return np.array(inputs, np.uint32)


def nanoseconds_each(start: Callable[[], Callable[[int], object]], items: int = COUNT, passes: int = PASSES) -> float:
    """The best of several trials. `start` begins one, and gives what to call with the number of each pass."""
    times = []
    for _ in range(TRIALS):
        work = start()
        before = time.process_time_ns()
        for number in range(passes):
            work(number)
        times.append(time.process_time_ns() - before)
    return min(times) / passes / items


def time_game(name: str) -> dict[str, float]:
    game, inputs = subpixel.create(name), twin_inputs()
    keys = subpixel.format_keys(inputs)
    letters = [subpixel.format_keys([each]) for each in inputs]
    rotated = [np.roll(inputs, -1 - number) for number in range(COUNT)]

    def from_the_start(play: Callable[[], object], passes: int = PASSES) -> float:
        def work(_: int) -> None:
            game.reset()
            play()

        return nanoseconds_each(lambda: work, passes=passes)

    def step_each(all_buttons: list[str] | list[int]) -> None:
        for buttons in all_buttons:
            game.step(buttons)

    def start_batch() -> Callable[[int], object]:
        game.reset()
        batch = game.batch(COUNT)
        return lambda number: batch.step(rotated[number % COUNT])

    bits = inputs.tolist()
    numbers = [column for column in game.columns if game.field_info[column].kind != "text"]
    return {
        "step, by bits": from_the_start(lambda: step_each(bits), 100),
        "step, by letters": from_the_start(lambda: step_each(letters), 100),
        "run, of an array": from_the_start(lambda: game.run(inputs)),
        "run, of typed keys": from_the_start(lambda: game.run(keys)),
        "run, into 2 columns": from_the_start(lambda: game.run(inputs, numbers[:2]), 200),
        f"run, into {len(numbers)} columns": from_the_start(lambda: game.run(inputs, numbers), 200),
        "batch": nanoseconds_each(start_batch),
    }


def time_boards() -> float:
    rows = csv.DictReader(Path("reference/puyo-chains.csv").read_text().splitlines())
    boards = puyo.pack(row["board"] for row in rows)
    batch = boards.copy()

    def resolve(_: int) -> None:
        batch[:] = boards
        puyo.resolve_batch(batch)

    return nanoseconds_each(lambda: resolve, len(boards), 200)


def time_cpp(program: str, name: str) -> float:
    options = [f"--benchmark_filter=^{name}/c[+]", "--benchmark_format=json", f"--benchmark_repetitions={TRIALS}"]
    runs = json.loads(subprocess.check_output([program, *options, "--benchmark_min_time=0.05"]))["benchmarks"]
    return 1e9 * min(float(run["per_item"]) for run in runs if run["run_type"] == "iteration")


def main(program: str) -> None:
    def show(title: str, ours: float, theirs: float) -> None:
        print(f"{title:34}{ours:7.1f} ns{theirs:7.1f} ns{ours / theirs:7.2f}x")

    print(f"{'For each frame or board':34}{'Python':>10}{'C++':>10}")
    for name in GAMES:
        cpp = {way: time_cpp(program, f"interface/{name}/{way}") for way in ("step", "run", "batch")}
        for way, ours in time_game(name).items():
            show(f"{name}: {way}", ours, cpp[way.split(",")[0]])
    game, nothing = subpixel.create(GAMES[0]), twin_inputs()[:0]
    fixed = nanoseconds_each(lambda: lambda _: game.run(nothing), 1)
    show("Puyo boards", time_boards(), time_cpp(program, "interface_boards"))
    print(f"Each run has {COUNT} frames, and its figure includes {fixed:.0f} ns for the call itself.")


if __name__ == "__main__":
    main(*sys.argv[1:])
