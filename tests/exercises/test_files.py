"""Whatever else is in a learner's file, each function is judged, and errors point to their line."""

import sys
import time

import pytest

from exercises.answers import LAKE, LINE, MAZE, altered, check_source
from rlcore.exercises.exercise import recognise
from rlcore.exercises.guard import MOST_CHARACTERS


def line_of(source, text):
    (number,) = [n for n, line in enumerate(source.splitlines(), 1) if text in line]
    return number


def codes(entries):
    return [each.get("code", each.get("status")) for each in entries]


def test_an_error_points_to_the_learners_own_line():
    source = altered(LINE, "reset", "rng.choice(cells)", "rng.choice(cells[99:])")
    verdict = check_source(LINE, source)["functions"][0]
    assert verdict["line"] == line_of(source, "cells[99:]")
    assert (
        verdict["message"] == "Python stopped with IndexError: Cannot choose from an empty sequence"
    )


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('== "W":', '== "W"', "syntax"),
        ('== "W":', "== “W”:", "curly-quotes"),
        ("reward = 1", "reward\N{NO-BREAK SPACE}= 1", "invisible"),
        ("    reward = 1", "\treward = 1", "tabs"),
        ("max(0, state - 1)", "max(0, state - 1", "syntax"),
    ],
)
def test_a_line_that_cannot_be_read_fails_only_its_function(old, new, code):
    source = altered(LINE, "step", old, new)
    found = check_source(LINE, source)
    assert codes(found["functions"]) == ["passed", code, "passed"]
    assert found["functions"][1]["line"] == line_of(source, new)


def test_a_file_that_python_cannot_read_does_not_pass():
    found = check_source(LINE, f"My homework, by Sam\n{LINE.solution}")
    assert (found["passed"], codes(found["notes"])) == (False, ["syntax"])
    assert found["notes"][0]["line"] == 1


@pytest.mark.parametrize(
    ("extra", "notes"),
    [
        ("print(step(1, 'E', 7))", ["error"]),
        ("import pygame\npygame.init()", ["import"]),
        ("size = int(input('Size? '))\nprint(size)", ["input"]),
        ("import sys\nsys.exit(1)", []),
    ],
)
def test_test_code_that_fails_is_noted_and_fails_no_function(extra, notes):
    found = check_source(LINE, f"{extra}\n{LINE.solution}")
    assert (found["passed"], codes(found["notes"])) == (True, notes)


def test_an_import_that_is_not_there_gets_a_plain_message():
    (note,) = check_source(LINE, "import no_such_library")["notes"]
    assert note["message"].startswith("There is no `no_such_library` here.")


def test_output_is_kept_up_to_a_limit():
    assert check_source(LINE, "print('hello', 1)")["output"] == "hello 1\n"
    flood = check_source(LINE, "for _ in range(9999): print('x' * 999)")["output"]
    assert flood[MOST_CHARACTERS:] == "\n[Any more output is left out.]\n"


def test_a_misspelt_or_repeated_function_is_pointed_out():
    misspelt = check_source(LINE, LINE.solution.replace("def reset", "def resett"))
    assert misspelt["functions"][0]["message"].endswith("Is `resett` meant to be it?")
    repeated = check_source(LINE, LINE.tasks["reset"].solution + LINE.starter)
    assert codes(repeated["functions"]) == ["twice", "unwritten", "unwritten"]


@pytest.mark.parametrize(("old", "new"), [('"NSEW"', '"NESW"'), ('!= "#"', '!= "X"')])
def test_a_change_to_what_was_given_is_pointed_out(old, new):
    found = check_source(MAZE, MAZE.solution.replace(old, new))
    assert (found["passed"], codes(found["notes"])) == (False, ["given-changed"])


def test_checking_leaves_python_as_it_was():
    before = sys.stdin, sys.stdout, sys.gettrace(), time.sleep
    check_source(LINE, altered(LINE, "reset", "while True: print(1)"))
    assert (sys.stdin, sys.stdout, sys.gettrace(), time.sleep) == before


@pytest.mark.parametrize("exercise", [MAZE, LAKE, LINE], ids=lambda each: each.id)
def test_a_file_is_known_by_its_first_line_or_its_functions(exercise):
    assert recognise(exercise.head) is exercise
    assert recognise(exercise.starter.removeprefix(exercise.head)) is exercise
    assert recognise("def train(): pass") is None
