"""Any right answer passes, however it is written or saved."""

import doctest
import subprocess
import sys

import pytest

import rlcore
from exercises.answers import LAKE, LINE, MAZE, RIGHT, altered, check_source, exercise_of
from rlcore.exercises.checker import load
from rlcore.exercises.guard import Dice, Printed
from rlcore.exercises.rigs import RIGS
from rlcore.exercises.rigs.lake import Env
from rlcore.lessons import load_lesson

EXERCISES = pytest.mark.parametrize("exercise", [MAZE, LAKE, LINE], ids=lambda each: each.id)
REMARKS = {
    "maze-loops": ["low-start", "other-draws"],
    "maze-defaultdict": ["other-draws"],
    "maze-numpy": ["other-draws"],
    "lake-loops": ["first-tie"],
    "lake-max": ["other-decay"],
}


def remarks(exercise, source):
    """The codes of the remarks on an answer, which must pass."""
    found = check_source(exercise, source)
    assert [each for each in found["functions"] if each["status"] != "passed"] == []
    assert found["passed"], found["notes"]
    return [each["code"] for each in found["functions"] if "code" in each]


@pytest.fixture(autouse=True)
def _needs_numpy():
    pytest.importorskip("numpy")


@EXERCISES
def test_our_solution_passes_without_a_remark(exercise):
    assert remarks(exercise, exercise.solution) == []


@EXERCISES
def test_in_the_starter_nothing_is_written_yet(exercise):
    for starter in (exercise.starter, exercise.starter_with_briefs):
        found = check_source(exercise, starter)
        assert [each["status"] for each in found["functions"]] == ["unwritten"] * len(
            exercise.tasks
        )
        assert (found["passed"], found["notes"]) == (False, [])


@pytest.mark.parametrize("style", RIGHT)
def test_other_styles_pass(style):
    assert remarks(exercise_of(style), RIGHT[style]) == REMARKS.get(style, [])


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_file_passes_however_it_was_saved(newline):
    assert remarks(LINE, "\N{BYTE ORDER MARK}" + LINE.solution.replace("\n", newline)) == []


def test_a_learner_may_draw_their_own_maze_in_the_file():
    assert remarks(MAZE, MAZE.solution.replace('"#S..#.#",', '"#..S..#",')) == []


def test_leaving_out_the_default_generator_is_only_remarked_on():
    source = altered(MAZE, "q_learn", "    if rng is None:\n        rng = random.Random(0)\n", "")
    assert remarks(MAZE, source) == ["defaults"]


def test_a_loop_may_try_out_its_table_as_it_goes():
    trying = "    print(evaluate(env, Q, 3, rng))\n    return Q"
    assert remarks(LAKE, altered(LAKE, "train", "    return Q", trying)) == []


def test_pauses_are_skipped_while_checking():
    source = altered(LINE, "step", "    done =", "    sleep(3600)\n    done =")
    assert remarks(LINE, f"from time import sleep\n{source}") == []


@EXERCISES
def test_the_worked_examples_are_true(exercise):
    names = load(exercise, exercise.solution, Printed()).names
    if exercise is LAKE:
        rig = RIGS[LAKE.id](None, load_lesson(LAKE.id).settings, 0)
        names["env"] = Env(rig.settings, Dice(), rig.new_tape())
    text = "\n".join(task.example for task in exercise.tasks.values())
    examples = doctest.DocTestParser().get_doctest(text, names, exercise.id, None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert (failed, attempted >= len(exercise.tasks)) == (0, True)


@pytest.mark.parametrize(("exercise", "lesson"), [(MAZE, "maze"), (LAKE, "lake")])
def test_our_solution_gives_the_very_numbers_of_the_lesson(exercise, lesson):
    ours = load_lesson(exercise.id)
    program = load(exercise, exercise.solution, Printed())
    rig = RIGS[exercise.id](program, ours.settings, ours.episodes)
    tape = rig.new_tape()
    rig.train(program.function(rig.trainer), tape)
    assert tape.steps == list(rlcore.train(lesson, episodes=ours.episodes).log.steps)


@pytest.mark.parametrize(
    ("exercise", "printed"),
    [
        (MAZE, "[58, 101, 13, 46, 22]\n#######\n#S**#.#\n#.#*#.#\n#.#***#\n#...#G#\n"),
        (LAKE, "Mean reward: 1.0\n"),
        (LINE, "3 [0.0, 0.0]\n"),
    ],
    ids=["maze", "lake", "line"],
)
def test_the_file_runs_by_itself(exercise, printed):
    if exercise is LAKE:
        pytest.importorskip("gymnasium")
    assert printed in subprocess.check_output([sys.executable, "-c", exercise.solution], text=True)


def test_without_numpy_what_needs_it_is_unchecked_and_not_failed(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    found = check_source(LAKE, LAKE.solution)
    others = {each["name"]: each["status"] for each in found["functions"] if "code" in each}
    assert others == {"make_table": "unchecked", "epsilon_at": "unchecked"}
    assert ([note["code"] for note in found["notes"]], found["passed"]) == (["no-numpy"], False)
