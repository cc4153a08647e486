import json
import shlex

import pytest

import rlcore
from rlcore.lessons import lesson_ids


@pytest.mark.parametrize(
    ("flags", "first", "last", "greedy"),
    [
        ("", [58, 101, 13, 46, 22], [9, 9, 9, 11, 10], 7),
        ("--epsilon 0", [79, 43, 48, 25, 30], [7] * 5, 7),
        ("--epsilon 1", [30, 200, 40, 200, 55], [101, 189, 117, 142, 27], 7),
        ("--epsilon 1 --epsilon-decay 0.98", [30, 200, 60, 35, 73], [7] * 5, 7),
        ("--step-reward 0", [200] * 5, [200] * 5, None),
    ],
)
def test_the_maze_gives_its_known_numbers(launch, flags, first, last, greedy):
    process = launch("train", "maze", "--json", *flags.split())
    out, err = process.communicate()
    result = json.loads(out)

    assert (process.returncode, err) == (0, b"")
    assert (result["steps"][:5], result["steps"][-5:]) == (first, last)
    assert (len(result["returns"]), result["greedy"]["steps"]) == (300, greedy)
    assert result["shortest"] == 7


def test_json_is_the_result_that_python_gives(printed):
    result = json.loads(printed("train", "maze", "--json"))

    assert result == rlcore.result(rlcore.train("maze"))
    settled = result["q"]["5,3"]["S"], result["q"]["4,3"]["E"], result["q"]["3,3"]["E"]
    assert settled == pytest.approx((10, 8.5, 7.075))


@pytest.mark.parametrize(
    ("flags", "meant"),
    [
        ("--step-reward -2", "-2"),
        ("--step-reward -1e-2", "-0.01"),
        ("--step_reward=-0,5", "-0.5"),
        ("--Step-Reward −.5", "-0.5"),
    ],
)
def test_flags_as_people_type_them(printed, flags, meant):
    result = json.loads(printed("train", *flags.split(), "maze", "--episodes", "1", "--json"))
    assert result["settings"]["step-reward"] == meant


@pytest.mark.parametrize(
    ("lesson", "settings"),
    [
        ("maze", {"epsilon": "2"}),
        ("maze", {"alpha": "half"}),
        ("maze", {"gamma": ""}),
        ("maze", {"episodes": "-1"}),
        ("maze", {"epsilom": "0.1"}),
        ("maze", {"eps": "0.1"}),
        ("maze", {"size": "5"}),
        ("maze", {"ties": "last\nwins"}),
        ("maze", {"map": "S../.G"}),
        ("mase", {}),
    ],
)
def test_bad_input_gets_the_message_that_python_gives(refusal, lesson, settings):
    with pytest.raises(rlcore.InputError) as error:
        rlcore.train(lesson, **settings)
    flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
    assert refusal("train", lesson, *flags) == str(error.value)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("trian maze", "Did you mean train?"),
        ("train", "LESSON"),
        ("train maze --epsilon", "--epsilon needs a value."),
        ("train maze --epsilon --json", "--epsilon needs a value."),
        ("train maze --jsno", "Did you mean --json?"),
        ("train maze 300", "300"),
        ("lessons --all", '"--all"'),
    ],
)
def test_a_wrong_command_line_is_refused_with_its_cause(refusal, words, cause):
    assert cause in refusal(*words.split())


def test_an_endless_episode_is_an_error(refusal, monkeypatch):
    monkeypatch.setattr("rlcore.learning.run.LONGEST_EPISODE", 1000)
    assert "has not ended" in refusal("train", "maze", "--map", "S#G", "--max-steps", "none")


def test_the_board_has_an_arrow_for_every_tied_best_move(printed):
    text = printed("train", "maze", "--map", "S./.G", "--epsilon", "1", "--alpha", "1")
    assert text.splitlines()[:2] == ["S↓→ ↓", "→   G"]
    assert "Greedy route    2 steps" in text


def test_a_walled_off_goal_is_said_in_words_and_untried_cells_are_blank(printed):
    text = printed("train", "maze", "--map", "S#.G", "--episodes", "1")
    assert text.splitlines()[0].split()[2:] == [".", "G"]
    assert "the goal is out of reach" in text


def test_each_set_of_keys_has_its_own_board(printed):
    text = printed("train", "maze", "--map", "KSDK2G", "--epsilon", "1", "--alpha", "1")
    assert text.split("\n\n")[:4] == [
        "Holding no key:\nK   S←  D   K2  G",
        "Holding K:\nK→  S→  D→  K2  G",
        "Holding K2: never visited.",
        "Holding K, K2:\nK→  S→  D→  K2→ G",
    ]


def test_a_world_of_one_row_lists_its_values(printed):
    lines = printed("train", "corridor", "--size", "3", "--episodes", "2").splitlines()
    assert lines[0].split() == ["S→", "→", "G"]
    assert [line.split()[-1] for line in lines[3:5]] == ["0.95", "1"]


@pytest.mark.parametrize("lesson", lesson_ids())
def test_every_lesson_is_listed_and_trains(printed, lesson):
    assert lesson in [line.split()[0] for line in printed("lessons").splitlines()]
    assert "2 episodes" in printed("train", lesson, "--episodes", "2")


def test_the_exact_figures_stand_beside_the_learned_ones(printed):
    text = printed("train", "lake", "--slip", 2 / 3, "--episodes", "0")
    assert "(the best possible is 74.4%)" in text
    assert "Start's value   0 (the optimal value is 0.542)" in text


def test_a_figure_that_cannot_be_had_comes_with_the_reason(printed, monkeypatch):
    monkeypatch.setattr("rlcore.analysis.summary.SUMMING_UP", -1)
    text = printed("train", "maze", "--episodes", "1")
    assert "Greedy success  unknown (the best possible is unknown)" in text
    assert text.count("too big") == 1


def test_a_diagnosis_comes_with_flags_that_cure_it(printed):
    *_, message, cure = printed("train", "maze", "--max-steps", "5").splitlines()
    flags = shlex.split(cure.partition(": ")[2])
    result = json.loads(printed("train", "maze", "--max-steps", "5", "--json", *flags))

    assert message in rlcore.result(rlcore.train("maze", max_steps=5))["diagnoses"][0]["message"]
    assert (result["diagnoses"], result["greedy"]["success"]) == ([], 1)
