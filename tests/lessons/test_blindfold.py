"""The blindfold lesson's die, hidden maze, marking and worksheet."""

from collections import Counter

import pytest

import rlcore
from rlcore.analysis.jobs import finish
from rlcore.session.blindfold import attempt, mark, roll, worksheet
from rlcore.session.lab import Lab
from rlcore.worlds.mazes import generate


def after(moves, **settings):
    run = rlcore.start("blindfold", **{"map": "S..G", **settings})
    for move in moves:
        run.move(move)
    return run


def test_each_seed_hides_its_own_maze():
    maps = [rlcore.start("blindfold", seed=str(seed)).settings.map for seed in range(20)]
    assert maps == [generate(4, 4, seed) for seed in range(20)]
    assert rlcore.start("blindfold").settings.map == maps[0]


def test_a_new_seed_changes_the_maze_unless_it_was_drawn():
    lab = Lab()
    lab.exchange([{"do": "open", "lesson": "blindfold", "settings": {}}])
    for seed in (3, 4):
        lab.exchange([{"do": "change", "settings": {"seed": str(seed)}}])
        assert lab.run.settings.map == generate(4, 4, seed)
    lab.exchange([{"do": "change", "settings": {"map": "S.#/..G"}}])
    frame = lab.exchange([{"do": "change", "settings": {"seed": "5"}}])
    assert frame["settings"]["map"] == "S.#/..G"
    assert "seed must be" in lab.exchange([{"do": "change", "settings": {"seed": "x"}}])["problem"]


def test_the_die_is_fair_and_only_a_one_forces_a_move():
    run, rolls = rlcore.start("blindfold"), []
    for _ in range(1200):
        rolls.append(roll(run))
        assert run.step > 60 or attempt(run, "N")["name"] == (rolls[-1]["forced"] or "N")
        run.advance(1)
    faces, forced = Counter(r["die"] for r in rolls), Counter(r["forced"] for r in rolls)
    assert all(160 < faces[face] < 240 for face in range(1, 7))
    assert all(30 < forced[move] < 70 for move in "NESW")
    assert all((r["die"] == 1) == (r["forced"] is not None) for r in rolls)
    run.seek(17)
    assert roll(run) == rolls[17]


@pytest.mark.parametrize("settings", [{}, {"slip": 0.5, "noise": 2, "alpha": 0.3}])
def test_an_attempt_foretells_the_move_and_leaves_the_run_alone(settings):
    run, twin = rlcore.start("blindfold", **settings), rlcore.start("blindfold", **settings)
    for move in "WNNNEESE" * 8:
        told = attempt(run, move)
        twin.move(told["name"])
        step = twin.learner.last
        assert (told["next"], told["reward"]) == (step.outcome.state, step.reward)
        assert mark(run, told["name"], f"{step.new:.1f}") is None
        assert mark(run, told["name"], f"{step.new + 0.11:.3f}") is not None
        run.move(told["name"])
        assert run.learner.table.values == twin.learner.table.values


# After two trips, the cell ahead holds 8 for right, −1 for up, and nothing else: −1 + 0.9 × 8.
@pytest.mark.parametrize("typed", ["6.2", " 6,2 ", "+6.20", "6.24", "31/5"])
def test_a_right_value_passes_however_it_is_typed(typed):
    assert mark(after("ENEEEEE"), "E", typed) is None


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("−6.2", "check the sign"),
        ("-1", "only the reward"),
        ("7", "Multiply the best value by 0.9"),
        ("7.2", "leaves out the reward"),
        ("6.3", "not the reward"),
        ("-1.9", "Use the highest"),
        ("6", "Find the highest value"),
        ("six", '"six" is not a number'),
        ("nan", "not a number"),
        ("", "Type the new value"),
    ],
)
def test_a_wrong_value_gets_advice_that_keeps_the_answer_back(typed, advice):
    said = mark(after("ENEEEEE"), "E", typed)
    assert advice in said
    assert "6.2" not in said


def test_the_star_has_no_future():
    assert mark(after("EE"), "E", "10") is None
    assert "nothing lies ahead" in mark(after("EE"), "E", "9")


def test_the_key_has_a_shortest_route_and_exact_values():
    key = finish(worksheet(after("")))
    assert key["route"] == [0, 1, 2, 3]
    assert key["values"] == pytest.approx([6.2, 8, 10])
    start = next(cell for cell in key["cells"] if cell["state"] == 0)
    assert (start["values"], start["best"]) == (pytest.approx([4.58, 6.2, 4.58, 4.58]), [1])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"map": "S......G"}, "room for 6×6"),
        ({"map": "SKDG"}, "plain maze"),
        ({"map": "S.GS"}, "plain maze"),
        ({"slip": 0.1}, "plain maze"),
        ({"map": "S#G"}, "cannot be reached"),
        ({"gamma": 1, "step_reward": 1}, "no limit"),
    ],
)
def test_a_world_that_paper_cannot_hold_is_refused(settings, cause):
    with pytest.raises(rlcore.InputError, match=cause):
        finish(worksheet(after("", **settings)))
