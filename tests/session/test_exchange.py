"""Commands in, frames out: the frames, applied in order, add up to the run."""

import json
from itertools import chain, count
from random import Random

import pytest

from learning.experiments import (
    ALGORITHMS,
    random_map,
    random_settings,
    random_sliders,
    run_from_json,
)
from rlcore import session

_numbers = count()


class Page:
    """Keeps what the page keeps, from frames alone."""

    def __init__(self):
        self.number = next(_numbers)
        self.seen, self.log, self.changes = {}, {}, []

    def send(self, do=None, **command):
        frame = session.exchange(self.number, json.dumps([{"do": do, **command}] if do else []))
        if "now" in frame:
            for name, column in frame["log"].items():
                self.log[name] = self.log.get(name, [])[: frame["kept"]["episodes"]] + list(column)
            self.changes[frame["kept"]["changes"] :] = frame["changes"]
            self.seen |= frame
        return frame

    def do(self, do=None, **command):
        """Sends a command, and takes frames until its work is done."""
        first = self.send(do, **command)
        while self.send()["busy"]:
            session.work()
        return first

    @property
    def timeline(self):
        return {"settings": self.seen["origin"], "changes": self.changes}

    def picture(self):
        parts = {name: self.seen[name] for name in ("now", "settings", "world", "table", "goal")}
        return parts | {"log": dict(self.log), "changes": list(self.changes)}


@pytest.fixture
def opened():
    pages = []

    def open_page(lesson=None, **settings):
        pages.append(page := Page())
        if lesson:
            assert "problem" not in page.do("open", lesson=lesson, settings=settings)
        return page

    yield open_page
    for page in pages:
        session.close(page.number)


def random_command(page, rng):
    world, now = page.seen["world"], page.seen["now"]
    one, other = ([rng.randrange(world["width"]), rng.randrange(world["height"])] for _ in "12")
    commands = {
        "advance": {"steps": rng.choice([1, 5, 80])},
        "train": {"episodes": rng.randint(0, 6)},
        "seek": rng.choice(
            [{"step": rng.randint(0, now["horizon"])}, {"episode": rng.randint(1, 20)}]
        ),
        "change": {
            "settings": rng.choice(
                [dict([rng.choice(sorted(random_sliders(rng).items()))]), {"map": random_map(rng)}]
            )
        },
        "paint": {"cells": [one, other], "tile": rng.choice("#.HK")},
        "drag": {"source": one, "target": other},
        "move": {"action": rng.choice("NESW")},
        "reset": {},
    }
    [do] = rng.choices(list(commands), [8, 8, 6, 8, 4, 2, 4, 1])
    return {"do": do, **commands[do]}


def check_against_replay(page):
    now, table = page.seen["now"], page.seen["table"]
    run = run_from_json(page.timeline)
    run.advance(now["horizon"])
    assert page.log == {name: list(column) for name, column in vars(run.log).items()}
    assert [change["episode"] for change in page.changes] == run.change_episodes
    run.seek(now["step"])
    assert (now["episode"], now["state"]) == (run.episode, run.learner.state)
    assert page.seen["settings"] == run.settings.as_text()
    assert page.seen["world"]["tiles"].split() == list(run.world.tiles)
    sent = table["states"]
    for name, rows in {"values": run.learner.table.values, "visits": run.learner.visits}.items():
        assert list(table[name]) == list(chain.from_iterable(rows[state] for state in sent))
        assert not any(any(row) for state, row in enumerate(rows) if state not in sent)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_frames_add_up_to_the_run(opened, algorithm):
    for seed in range(6):
        rng = Random(f"{algorithm} {seed}")
        page = opened("sandbox", **random_settings(rng, algorithm))
        for _ in range(50):
            page.do(**random_command(page, rng))
            check_against_replay(page)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_new_worker_rebuilds_the_run_from_what_the_page_kept(opened, algorithm):
    rng = Random(algorithm)
    page = opened("sandbox", **random_settings(rng, algorithm))
    for _ in range(10):
        for _ in range(8):
            page.do(**random_command(page, rng))
        again, now = opened(), page.seen["now"]
        place = {"horizon": now["horizon"], "step": now["step"]}
        again.do("restore", lesson="sandbox", episodes=5, timeline=page.timeline, **place)
        assert again.picture() == page.picture()


def test_step_play_and_train_give_the_same_table(opened):
    stepped, played, trained = opened("maze"), opened("maze"), opened("maze")
    trained.do("train", episodes=20)
    while stepped.seen["now"]["episode"] < 20:
        stepped.do("advance", steps=1)
    while played.seen["now"]["episode"] < 20:
        played.do("advance", steps=37, until_episode=20)
    assert stepped.picture() == played.picture() == trained.picture()
    assert trained.log["steps"][:5] == [58, 101, 13, 46, 22]


def test_a_frame_holds_only_what_is_new(opened):
    page = opened("maze")
    page.do("train")
    frame = page.send()
    assert not {"origin", "settings", "world", "table"} & frame.keys()
    assert not frame["log"]["steps"]
    assert len(page.log["steps"]) == 300
    assert "table" not in page.send("change", settings={"epsilon": 0.5})


def test_a_change_in_mid_training_is_answered_before_any_more_steps(opened):
    page = opened("maze")
    step = page.send("train", episodes=1_000_000)["now"]["step"]
    assert page.send("paint", cells=[[3, 2]], tile="#")["now"]["step"] == step > 0


def test_labs_take_turns_and_an_endless_episode_can_be_paused(opened):
    endless, other = opened("maze", map="S#G", max_steps="none"), opened("maze")
    endless.send("train")
    other.do("train")
    assert len(other.log["steps"]) == 300
    endless.do("pause")
    assert not session.work()
    assert endless.seen["now"]["step"] > endless.seen["now"]["episode"] == 0


REFUSED = [
    {"do": "change", "settings": {"epsilon": 0.9, "gamma": 2}},
    {"do": "change", "settings": {"episodes": 7, "epsilom": 0.9}},
    {"do": "change", "settings": {"map": "S..."}},
    {"do": "paint", "cells": [[1, 1]], "tile": "#"},
    {"do": "paint", "cells": [[2, 1], [99, 1]], "tile": "#"},
    {"do": "drag", "source": [1, 1], "target": [5, 4]},
    {"do": "train", "episodes": "many"},
    {"do": "move", "action": "up"},
    {"do": "open", "lesson": "mace", "settings": {}},
    {"do": "open", "lesson": "line", "settings": {"alpha": 3}},
]


@pytest.mark.parametrize("command", REFUSED, ids=str)
def test_a_refused_command_changes_nothing(opened, command):
    page = opened("maze")
    page.do("train", episodes=20)
    page.do("seek", step=100)
    before = page.picture()
    assert page.do(**command)["problem"]
    assert page.picture() == before
    assert (page.seen["lesson"], page.seen["episodes"]) == ("maze", 300)


@pytest.mark.parametrize("command", REFUSED, ids=str)
def test_a_refused_command_does_not_stop_training(opened, command):
    page = opened("maze")
    goal = page.send("train", episodes=1_000_000)["goal"]
    assert page.send(**command)["problem"]
    assert page.send()["goal"] == goal
