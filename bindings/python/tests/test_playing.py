"""Games, traces and batches."""

import copy
import csv
import pickle
import xml.etree.ElementTree as xml
from pathlib import Path

import numpy as np
import pytest
import subpixel
from subpixel import Button


def random_inputs(seed, count):
    return np.random.default_rng(seed).integers(0, 128, count, np.uint32).repeat(7)[:count]


def as_cells(column, info):
    """A column as a trace file spells it."""
    if info is None or info.kind == "text":
        return list(map(str, column))
    spelt = dict(enumerate(info.labels)) if info.kind == "enumeration" else {}
    return ["" if value == subpixel.ABSENT else spelt.get(value, str(value)) for value in column.tolist()]


def test_a_run_has_the_columns_of_the_commands_trace(tmp_path):
    scenarios = [keys.with_suffix(".toml") for keys in sorted(Path("examples").glob("*/*.keys"))]
    assert len(scenarios) > 10
    for scenario in scenarios:
        subpixel.run(scenario, trace=tmp_path / "trace.csv")
        header, *rows = csv.reader((tmp_path / "trace.csv").read_text().splitlines())
        game = subpixel.load(scenario)
        trace = game.run()
        assert list(trace) == header
        for name, written in zip(header, zip(*rows, strict=True), strict=True):
            info = game.field_info.get(name)
            pairs = zip(as_cells(trace[name], info), written, strict=True)
            # The file has a board only on the rows where it changes.
            is_text = info is not None and info.kind == "text"
            assert all(ours == theirs or (is_text and not theirs) for ours, theirs in pairs), (scenario, name)


def test_steps_runs_and_named_columns_agree(any_game):
    inputs = random_inputs(1, 2500)
    stepper, named = copy.copy(any_game), any_game.copy()
    trace = any_game.run(inputs)
    assert named.run(inputs, columns=named.columns) == trace
    for frame, buttons in enumerate(inputs):
        assert stepper.step(buttons) == trace.events[frame]
        if frame % 50 == 0:
            for name in stepper.columns:
                assert trace[name][frame] == (subpixel.ABSENT if stepper[name] is None else stepper[name])
    assert stepper.save() == any_game.save() == named.save()


def test_a_trace_is_unmoved_by_what_happens_later():
    game, inputs = subpixel.create("sonic2"), np.full(10, Button.RIGHT, np.uint32)
    trace = game.run(inputs)
    inputs[:] = 0
    game.set_rules(acceleration=1)
    game.run("L*50")
    assert trace["x_vel"].tolist() == list(range(12, 121, 12))
    assert pickle.loads(pickle.dumps(trace))["input"].tolist() == ["R"] * 10


def test_no_keys_give_empty_columns(any_game):
    assert {len(column) for column in any_game.run("").values()} == {0}
    assert len(any_game.run([], columns=any_game.columns[:1])["frame"]) == 0


def test_each_state_of_a_batch_follows_its_own_inputs(any_game):
    inputs = random_inputs(2, 40 * 2100).reshape(2100, 40)
    batch = any_game.batch(len(inputs))
    events = [batch.step(step) for step in inputs.T]
    field = next(name for name in any_game.columns if any_game.field_info[name].kind != "text")
    for index in (0, 777, -1):
        alone = any_game.copy()
        trace = alone.run(inputs[index])
        assert batch.save(index) == alone.save()
        assert batch[field][index] == trace[field][-1]
        assert [step[index] for step in events] == trace.events.tolist()
    batch.restore(5, any_game.save())
    assert batch.save(5) == any_game.save()


def test_a_batch_takes_one_value_or_one_for_each():
    batch = subpixel.create("sonic2").batch(2)
    batch["x"] = [300, 400]
    batch["ground_speed"] = 512
    batch.step("R")
    batch.step(Button.RIGHT)
    assert batch["x"].tolist() == [304, 404]
    batch.step(["RA", "."])
    assert batch["airborne"].tolist() == [1, 0]


def test_a_traces_input_column_plays_again(gap):
    trace = gap.copy().run("R*11 RA*4 .*24")
    assert gap.run(trace["input"]) == trace


def test_rules_fields_and_the_start_can_be_changed(gap):
    gap.set_start(x=80)
    gap["y"] = "100px"
    assert (gap["x"], gap["y"]) == (80, 100)
    gap.reset()
    assert (gap["x"], gap["y"]) == (80, 108)
    tails = subpixel.create("sonic2", character="tails", gravity="0.25px")
    assert tails.rules["gravity"] == 64
    assert tails.rule_info["character"].labels[tails.rules["character"]] == "tails"


def test_loading_takes_overrides_text_and_accents(tmp_path):
    text = Path("problems/gap.toml").read_text()
    (tmp_path / "é.toml").write_text(text)
    game = subpixel.load(tmp_path / "é.toml", code="IAOXIAGA", set={"walk_speed": "3.3px"})
    assert game.rules["short_tick"] == 5 and "walk_speed" in game.notes[-1]
    assert subpixel.loads(text).save() == game.save()
    assert "camera_x" in subpixel.load("examples/sonic/flat.toml", fields="camera_x").run("R", columns="camera_x")


def test_a_key_file_is_read_as_its_keys(gap):
    keys = Path("examples/tmnt/gap.keys")
    inputs = subpixel.parse_keys(keys.read_text())
    assert gap.run(keys).inputs.tolist() == inputs.tolist()
    assert gap.read_inputs(keys, first_row=3).tolist() == inputs[3:].tolist()


def test_each_button_has_its_letter():
    assert subpixel.format_keys([*Button, Button.A << subpixel.PLAYER_2]) == "U D L R A B C X Y Z S E M .|A"


def test_a_trace_draws_from_where_it_began(gap):
    first = gap.run("R*5")._repr_svg_()
    assert xml.fromstring(first).tag.endswith("svg")
    assert gap.run("R*5")._repr_svg_() != first
    assert subpixel.create("tmnt").run("R")._repr_svg_() is None
    with pytest.raises(subpixel.Error, match="loaded from a scenario"):
        subpixel.create("tmnt").run("R").plot()
