import csv
import json

import pytest

import rlcore

QUICK = ("--seeds", "2", "--episodes", "6", "--cores", "1")


@pytest.mark.parametrize("cores", ["1", "2", "3"])
def test_any_number_of_cores_gives_the_result_that_python_gives(launch, cores):
    process = launch("compare", "bias", "--seeds=30", "--episodes=40", "--json", "--cores", cores)
    out, err = process.communicate()

    assert (process.returncode, err) == (0, b"")
    assert json.loads(out) == rlcore.compare("bias", seeds=30, episodes=40)


def test_the_table_has_each_figure_with_its_interval_and_a_verdict(printed):
    text = printed("compare", "maze", "--vary", "epsilon=0,0.5", "--cores", "1")
    rows = [[cell.strip() for cell in line.split("  ") if cell] for line in text.splitlines()]

    assert rows[0] == ["A: Exploration ε 0", "B: Exploration ε 0.5", "Could it be luck?"]
    assert rows[1] == ["Steps", "7", "14.95 (14.59 to 15.31)", "No"]
    assert rows[3] == ["Success", "100%", "100%", "There is no gap"]
    assert "episodes 151 to 300" in text


@pytest.mark.parametrize(
    ("words", "variants"),
    [
        (["--vary", "step-reward=-1, -0.5"], [{"step_reward": -1}, {"step_reward": -0.5}]),
        (["--vary=Alpha = 0,1; 0,9"], [{"alpha": 0.1}, {"alpha": 0.9}]),
        (["--vary", "map=SG,S./.G"], [{"map": "SG"}, {"map": "S./.G"}]),
        (
            ["--vary", "alpha=0,1", "--vary", "gamma=0,1"],
            [{"alpha": alpha, "gamma": gamma} for alpha in (0, 1) for gamma in (0, 1)],
        ),
        (
            ["--variant", "My ε=0: epsilon=0, algorithm=expected sarsa", "--variant", "Plain:"],
            {"My ε=0": {"epsilon": 0, "algorithm": "expected-sarsa"}, "Plain": {}},
        ),
        (["--variant", "x:alpha = 0,1", "--variant", ""], {"x": {"alpha": 0.1}, "": {}}),
    ],
)
def test_variants_as_people_type_them(printed, words, variants):
    result = json.loads(printed("compare", "maze", "--json", *QUICK, *words))
    assert result == rlcore.compare("maze", variants, seeds=2, episodes=6)


def test_a_variant_takes_its_map_from_a_file(printed, tmp_path):
    (tmp_path / "my room.txt").write_text("S..\n..G\n")
    variant = f"map={tmp_path / 'my room.txt'} alpha=1"
    text = printed("compare", "maze", "--json", *QUICK, "--variant", variant, "--variant", "")
    assert json.loads(text)["variants"][0]["settings"]["map"] == "S../..G"


def test_the_three_sheets_hold_the_same_numbers_as_the_json(printed, tmp_path):
    flags = ["csv", "curves-csv", "runs-csv"]
    files = [f"--{flag}={tmp_path / flag}" for flag in flags]
    variant = json.loads(printed("compare", "cliff", "--json", *QUICK, *files))["variants"][-1]
    summary, curves, runs = (
        list(csv.DictReader((tmp_path / flag).read_text("utf-8-sig").splitlines()))
        for flag in flags
    )

    assert (len(summary), len(curves), len(runs)) == (3, 3 * 6, 3 * 2)
    assert summary[-1]["variant"] == variant["label"]
    assert float(summary[-1]["reward_low"]) == variant["summary"]["reward"]["low"]
    assert [float(row["steps_high"]) for row in curves[-6:]] == variant["curves"]["steps"]["high"]
    assert (curves[-1]["first_episode"], curves[-1]["last_episode"]) == ("6", "6")
    assert (runs[-1]["seed"], float(runs[-1]["steps"])) == ("1", variant["runs"][1]["steps"])


def test_a_variant_that_cannot_finish_is_reported_beside_the_others(launch):
    variants = [{"map": "S#G", "max_steps": None}, {}]
    words = ["--variant", "map=S#G max-steps=none", "--variant", "", "--episodes=5", "--seeds=30"]
    process = launch("compare", "maze", *words, "--cores=2", "--json")
    out, err = process.communicate()

    assert process.returncode == 1
    assert b"No episode can ever end" in err
    assert json.loads(out) == rlcore.compare("maze", variants, seeds=30, episodes=5)


def test_the_workers_end_when_the_command_is_killed(on_terminal):
    process, wait_for = on_terminal("compare", "maze", "--episodes=10000000", "--cores=2")
    wait_for(b"to go")
    process.kill()
    assert process.communicate(timeout=60)[0] == b""  # the pipe closes only when they all have


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--vary epsilon", "--vary takes such as"),
        ("--vary epsilon=0.1", "2 to 4 variants, not 1"),
        ("--vary epsilon=0,2", 'Variant B: epsilon must be a number from 0 to 1, not "2".'),
        ("--vary epsilom=0,1", "Did you mean epsilon?"),
        ("--vary alpha=0,1 --vary gamma=0,.5,1", "6 variants"),
        ("--vary alpha=0,1 --vary ALPHA=0,1", "given twice"),
        ("--variant sarsa --variant alpha=1", "--variant takes such as"),
        ("--vary alpha=0,1 --variant alpha=1", "not allowed with"),
        ("--seeds many", "seeds must be"),
        ("--cores 0", "cores must be"),
        ("--episodes 10000000 --csv no/such/folder.csv", "Cannot write"),
    ],
)
def test_a_wrong_command_line_is_refused_before_any_work(refusal, words, cause):
    assert cause in refusal("compare", "maze", *words.split())
