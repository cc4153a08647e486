"""What the page is told when a learner's code runs."""

import json
from collections import defaultdict

import pytest

import rlcore
from exercises.answers import LAKE, LINE, MAZE, RIGHT, UPDATE, altered, exercise_of, flat_table
from rlcore.lessons import load_lesson
from rlcore.session import workbench

pytest.importorskip("numpy")


def run(exercise, code, episodes=None, **settings):
    episodes = load_lesson(exercise.id).episodes if episodes is None else episodes
    job = {"exercise": exercise.id, "code": code, "settings": settings, "episodes": episodes}
    news = defaultdict(list)
    workbench.run(json.dumps(job | {"seconds": 60}), lambda kind, told: news[kind].append(told))
    return news["film"][0] if news["film"] else None, [note["code"] for note in news["note"]]


def test_a_right_maze_gives_the_lessons_run():
    film, notes = run(MAZE, MAZE.solution)
    lesson = rlcore.train("maze")
    assert film["summary"] == (
        "The first episodes took 58, 101, 13, 46, 22 steps. The greedy route takes 7 steps."
    )
    assert "#S**#.#\n#.#*#.#\n#.#***#\n" in film["picture"]
    for column in ("steps", "returns", "endings"):
        assert film["log"][column] == getattr(lesson.log, column)
    assert (film["difference"], film["borrowed"], notes) == (None, [], [])
    for shot in film["shots"][::40] + film["shots"][-1:]:
        lesson.seek(shot["step"])
        assert shot["values"] == flat_table(lesson)["values"]
        assert shot["route"] == flat_table(lesson)["route"]


@pytest.mark.parametrize(
    ("exercise", "settings"),
    [(MAZE, {"map": "S.#./..../#..G", "epsilon": 0.4, "seed": 7}), (LAKE, {"slip": 0.5})],
    ids=["maze", "lake"],
)
def test_it_runs_on_the_map_and_settings_of_the_page(exercise, settings):
    film, _ = run(exercise, exercise.solution, 200, **settings)
    assert film["log"]["steps"] == rlcore.train(exercise.id, episodes=200, **settings).log.steps


@pytest.mark.parametrize("style", RIGHT)
def test_every_style_of_right_answer_ends_with_a_learned_table(style):
    exercise = exercise_of(style)
    film, notes = run(exercise, RIGHT[style], 600 if exercise is LAKE else None)
    assert max(film["shots"][-1]["values"]) > 0
    assert set(notes) <= {"input", "unseen"}
    assert ("unseen" in notes) == (len(film["states"]) == 0)
    assert not film["difference"] or "no mistake" in film["difference"]["text"]


def test_calls_that_are_not_moves_are_not_shown_as_moves():
    inline = "Q[pos, action] = reward + gamma * max(Q.get((next_pos, a), 0) for a in ACTIONS)"
    twice = altered(
        MAZE, "q_learn", UPDATE, inline, "next_pos ==", "safe_move(room, pos, action) =="
    )
    for exercise, source in ((MAZE, twice), (LINE, RIGHT["line-defaultdict"])):
        film, notes = run(exercise, source, 50)
        assert (len(film["states"]), len(film["log"]["steps"]), notes) == (0, 0, ["unseen"])


def test_ours_stand_in_for_what_is_not_written():
    task = MAZE.tasks["best_action"]
    film, _ = run(MAZE, task.solution)
    assert film["borrowed"] == list(MAZE.tasks)[1:]
    assert list(film["log"]["steps"][:5]) == [58, 101, 13, 46, 22]
    assert run(MAZE, MAZE.starter) == (None, [])


@pytest.mark.parametrize(
    ("exercise", "name", "edits", "words"),
    [
        (MAZE, "best_action", ("0) > Q", "0) >= Q"), "step 1: at `(1, 1)` your robot chose left"),
        (MAZE, "q_update", ("old + alpha", "old + 1"), "got the value -1, and ours -0.5."),
        (MAZE, "q_learn", ("        count = 0", "        count, Q = 0, {}"), "step 58: going down"),
        (LINE, "step", ("else 0", "else -1"), "and paid -1, where ours led to"),
    ],
)
def test_wrong_code_shows_where_it_first_parts_from_ours(exercise, name, edits, words):
    film, _ = run(exercise, altered(exercise, name, *edits), 20)
    assert words in film["difference"]["text"]
    assert "no mistake" not in film["difference"]["text"]


def test_a_run_that_fails_is_shown_as_far_as_it_got():
    film, notes = run(MAZE, altered(MAZE, "q_learn", "count += 1", "count += 1; 1 / (count - 30)"))
    assert (len(film["states"]), notes) == (30, ["error"])
    film, notes = run(MAZE, altered(MAZE, "q_learn", " and count < max_steps", ""), map="S.#G")
    assert (len(film["states"]), notes) == (4200, ["long-episode"])
    film, notes = run(LINE, altered(LINE, "step", "max(0, state - 1)", "state - 1"))
    assert notes == ["off-the-board"]
    unguarded = altered(MAZE, "q_update", "Q.get((pos, action), 0)", "Q[pos, action]")
    assert run(MAZE, unguarded)[1] == ["missing-key"]


def test_argmax_with_little_exploration_is_named_on_the_board():
    assert run(LAKE, RIGHT["lake-loops"], 50, epsilon=0.05)[1] == ["argmax-zero"]


def test_the_chart_shows_the_learners_own_epsilon():
    film, _ = run(LAKE, altered(LAKE, "epsilon_at", "return 0.5"), 5)
    assert list(film["log"]["epsilons"]) == [5000] * 5


def test_what_the_code_cannot_follow_is_said():
    assert run(MAZE, MAZE.solution, map="SH./..G")[1] == ["plain-map"]
    assert run(MAZE, MAZE.solution, 5, algorithm="sarsa")[1] == ["unused-settings"]


def test_no_episodes_and_values_out_of_all_bounds_still_draw():
    assert run(MAZE, MAZE.solution, 0)[1] == []
    film, _ = run(MAZE, altered(MAZE, "q_update", "Q[pos, action] = float('inf')"), 2)
    assert max(film["shots"][-1]["values"]) == 1e12
