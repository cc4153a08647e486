"""Links and files give back the run that went in, today and in every later release."""

import json
import re
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rlcore
from rlcore import lessons
from rlcore.analysis.jobs import finish
from rlcore.sharing import SavedRun, baselines, read, write_file, write_link
from rlcore.sharing.saved import timeline_json
from sharing.runs import eventful_runs

VERSION_1 = Path(__file__).with_name("version-1")


def state_of(run):
    learner = run.learner
    return (
        (run.step, run.horizon, run.settings.as_text(), vars(run.log)),
        (learner.table.values, learner.state, learner.epsilon, learner.rng.getstate()),
    )


def link_of(lesson, **chosen):
    return write_link(SavedRun.of(rlcore.train(lesson, **chosen), lesson))


@settings(max_examples=150)
@given(eventful_runs(), st.none() | st.text())
def test_any_run_comes_back_through_a_link_and_a_file(lesson_and_run, code):
    lesson, run = lesson_and_run
    display = {"controls": "epsilon,alpha", "views": ""}
    saved = SavedRun.of(run, lesson)._replace(episodes=17, display=display, code=code)
    for text in write_link(saved), write_file(saved):
        opened = read(text)
        assert opened._replace(timeline=None) == saved._replace(timeline=None)
        assert finish(timeline_json(opened.timeline)) == finish(timeline_json(saved.timeline))
        assert state_of(opened.replay()) == state_of(run)


def test_an_ordinary_link_is_short_and_readable():
    run = rlcore.train("maze", epsilon=0.1, episodes=0)
    run.advance(120)
    run.change(alpha=0.3)
    run.change(map=str(run.settings.map).replace("S..", "S.#"))
    run.move("S")
    run.move("E")
    link = write_link(SavedRun.of(run, "maze"))
    assert link.partition("&check=")[0] == (
        "v=1&lesson=maze&epsilon=0.1&at120=alpha:0.3&at120=x3y1:X&at120=moves:SE&step=122"
    )
    assert "&map=SX+1/..-0.5&" in link_of("maze", map="S#+1/..-0.5", episodes=1)


def test_a_big_map_is_packed():
    grid = "/".join(["S" + "." * 99, *["." * 50 + "#" * 50] * 98, "." * 99 + "G"])
    link = link_of("maze", map=grid, episodes=0)
    assert len(link) < 500
    assert str(read(link).timeline.settings.map) == grid


def test_a_link_keeps_its_meaning_when_the_lesson_changes(monkeypatch):
    before = link_of("maze", episodes=5)
    maze = lessons.load_lesson("maze")
    changed = maze._replace(
        settings=maze.settings.updated({"gamma": 0.5, "map": "S.G"}), episodes=9
    )
    monkeypatch.setattr(lessons, "_load", lambda _: changed)
    assert read(before).replay().log.steps.tolist() == [58, 101, 13, 46, 22]
    assert read(before).episodes == 300
    assert read(link_of("maze")).timeline.settings == changed.settings
    assert read("lesson=maze").timeline.settings == changed.settings


def test_the_baselines_of_version_1_never_change():
    digest = sha256(json.dumps(baselines._tables(), sort_keys=True).encode()).hexdigest()
    assert digest[:16] == "29107ed9d00e63b4"


@pytest.mark.parametrize("path", sorted(VERSION_1.glob("*.expected.json")), ids=lambda p: p.name)
@pytest.mark.parametrize("kind", ["link", "json"])
def test_version_1_opens_whole(path, kind):
    expected = json.loads(path.read_text(encoding="utf-8"))
    name = path.name.replace("expected.json", kind)
    saved = read(path.with_name(name).read_text(encoding="utf-8"))
    run = saved.replay()
    assert {
        "lesson": saved.lesson,
        "display": saved.display,
        "code": saved.code,
        "step": run.step,
        "steps": run.log.steps.tolist(),
        "values": [row for row in run.learner.table.values if any(row)],
    } == expected


@pytest.mark.parametrize(
    "passed_on",
    [
        lambda link: f"https://school.example/view.php?id=3#{link}",
        lambda link: f"  file:///E:/a=b/q-lab.html#{link}\r\n",
        lambda link: f"#{link}).",
        lambda link: link.replace("&", "&amp;"),
        lambda link: quote(link, safe="=&"),
        lambda link: f"{link[:22]}\r\n{link[22:50]}%20{link[50:]}",
    ],
)
def test_a_link_survives_being_passed_on(passed_on):
    link = link_of("risk", map="S.#+1/...-1", episodes=3)
    assert read(passed_on(link)) == read(link)


def test_display_options_can_be_added_to_a_sealed_link():
    saved = SavedRun.of(rlcore.start("maze"), "maze")._replace(display={"theme": "dark"})
    assert read(f"{write_link(saved)}&embed&theme=light").display == {"embed": "", "theme": "light"}


def test_a_file_survives_being_saved_again():
    text = write_file(SavedRun.of(rlcore.train("keys", episodes=3), "keys"))
    assert read("\ufeff" + text.replace("\n", "\r\n")) == read(text)
    assert read(json.dumps(json.loads(text), sort_keys=True, indent=8)) == read(text)


@pytest.mark.parametrize(
    ("link", "chosen"),
    [
        ("#lesson=maze&epsilon=0.1&map=S..G", {"epsilon": 0.1, "map": "S..G"}),
        ("lesson=maze&map=S#+1/...", {"map": "S#+1/..."}),
        (
            "#Lesson=Maze&Step_Reward=-0,5&map=S%23%2B1/...&",
            {"step_reward": -0.5, "map": "S#+1/..."},
        ),
        ("#epsilon=0", {"epsilon": 0}),
    ],
)
def test_a_plain_link_takes_the_settings_names(link, chosen):
    opened = read(link + "&trained=4").replay()
    assert state_of(opened) == state_of(rlcore.train("maze", episodes=4, **chosen))


def test_the_lesson_plans_links_show_what_it_says():
    guide = (VERSION_1.parents[2] / "docs" / "teaching.md").read_text(encoding="utf-8")
    saved = map(read, re.findall(r"`(#lesson=\S+)`", guide))
    runs = {each.lesson: each.replay() for each in saved}
    assert list(runs) == ["blindfold", "maze", "corridor", "explore", "obstacles"]
    assert runs["maze"].train(1).log.steps[0] == 58
    start = runs["corridor"].learner.table.values[0]
    assert [bool(runs["corridor"].train(walks) and start[0]) for walks in (10, 1)] == [False, True]
    assert not any(map(any, runs["explore"].train(300).learner.table.values))
    assert rlcore.result(runs["obstacles"])["greedy"]["steps"] == 14
