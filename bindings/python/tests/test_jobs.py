"""Each job, and how one is followed and stopped."""

import json
import os
import signal
import subprocess
import threading
from pathlib import Path

import numpy as np
import pytest
import subpixel

OVER_THE_GAP = {"goal": ["x >= 150", "state <= 1"], "avoid": "y >= 125"}
ENDLESS = {"goal": "y_sub == 999", "time_limit": 1e6, "threads": 1, "memory": "256M"}


def test_a_report_is_the_commands(native):
    report = subpixel.window("problems/gap.toml", keys="R*{0..20} RA*{1..12} R*60", goal="x >= 150")
    command = [native, "window", "problems/gap.toml", "--keys", "R*{0..20} RA*{1..12} R*60", "--goal", "x >= 150"]
    assert report.text == subprocess.check_output(command, text=True)
    assert dict(report) == json.loads(subprocess.check_output([*command, "--json"]))


def test_a_search_begins_in_the_games_present_state(gap):
    gap.run("L*5")
    before = gap.save()
    found = subpixel.solve(gap, buttons="RA", threads=np.int64(1), plot=True, **OVER_THE_GAP)
    assert found and found["frames"] > 39 and gap.save() == before
    assert found.svg.count("<svg") >= 1 and "<img" in found._repr_html_()
    assert gap.run(found.inputs)["x"][-1] >= 150
    assert not subpixel.solve(gap, goal="x <= 20", max_frames=1)


def test_the_other_jobs_answer(tmp_path, gap):
    case = Path("reference/sonic2/slope_run.toml")
    assert subpixel.verify([case]) and not subpixel.verify(case, set={"slope_factor": 33})
    subpixel.run(case, trace=tmp_path / "a.csv", set="slope_factor=33")
    assert not subpixel.diff(tmp_path / "a.csv", case.with_suffix(".csv"))
    assert subpixel.convert(tmp_path / "a.csv", tmp_path / "a.keys", from_=2)["rows"] > 0
    assert len(subpixel.compare("problems/gap.toml", keys=["A*20", "A .*19"])["runs"]) == 2
    assert "walk_speed" in subpixel.hunt(gap, against={"walk_speed": "3.3px"}, apart="x=4").notes[0]
    tuned = subpixel.tune("problems/forgiving-jump.toml", trials=20, report=True)
    assert tuned["tried"] == 20 and "<svg" in tuned.html and "<svg" not in tuned._repr_html_()
    assert subpixel.patch(gap, set={"short_tick": 5}, format="ips").data.startswith(b"PATCH")
    assert "short_tick" in subpixel.decode("IAOXIAGA").text
    assert "ATBT-AA4E" in subpixel.encode(["000344", "6004"]).text
    assert subpixel.versus("examples/puyo/match.toml", p1="greedy", p2="greedy", max_frames=50)["matches"]
    assert "x_vel" in subpixel.capture("sonic2", addresses=True).text
    with pytest.raises(subpixel.Error, match="needs the option core"):
        subpixel.sync(case, tmp_path / "a.bk2")


def test_a_case_that_cannot_be_read_raises_with_the_rest(tmp_path):
    (tmp_path / "bad.toml").write_text("game = 'nothing'")
    (tmp_path / "bad.csv").write_text("frame,input,x\n1,R,0\n")
    with pytest.raises(subpixel.Error, match="bad.toml") as raised:
        subpixel.verify([tmp_path, "reference/sonic2/slope_run.toml"])
    assert raised.value.report["cases"] == 2


def test_progress_comes_on_this_thread_and_can_stop_a_job():
    heard = []

    def stop(text, done):
        heard.append((text, threading.current_thread()))
        return True

    report = subpixel.solve(subpixel.create("sonic2"), progress=stop, **ENDLESS)
    assert not report and "interrupted" in report.json
    assert "no route yet" in heard[0][0] and heard[0][1] is threading.current_thread()


def test_ctrl_c_raises_with_the_best_so_far():
    with pytest.raises(KeyboardInterrupt) as raised:
        subpixel.solve(subpixel.create("sonic2"), progress=lambda *_: os.kill(os.getpid(), signal.SIGINT), **ENDLESS)
    assert "interrupted" in raised.value.report.json


def test_ctrl_c_stops_a_job_that_reports_no_progress(monkeypatch):
    def interrupt(running):
        raise KeyboardInterrupt

    monkeypatch.setattr(subpixel.running._started, "add", interrupt)
    with pytest.raises(subpixel.Interrupted) as raised:
        subpixel.bench("reference/sonic2", repeat=10**9)
    assert raised.value.report is None


def test_a_callback_may_use_the_game_start_a_job_or_fail():
    game = subpixel.create("sonic2")

    def meddle(text, done):
        game.run(".*3000")
        assert subpixel.solve(game.copy(), goal="x >= 0")
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        subpixel.solve(game, progress=meddle, **ENDLESS)
