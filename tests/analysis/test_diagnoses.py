"""Each diagnosis has runs that raise it, and its cure makes them learn."""

import json
import random
import re
from itertools import combinations, pairwise

import pytest

import rlcore
from rlcore.analysis.diagnosis import diagnose
from rlcore.analysis.jobs import finish
from rlcore.analysis.routes import fewest_steps
from rlcore.learning.run import Run
from rlcore.learning.settings import Settings
from rlcore.lessons import load_lesson
from rlcore.worlds.mazes import generate

ICE = {"slip": 2 / 3}
POPULAR = ICE | {"alpha": 0.7, "gamma": 0.95, "epsilon_decay": 0.9995}
BIG_LAKE = "SFFFFFFF/FFFFFFFF/FFFHFFFF/FFFFFHFF/FFFHFFFF/FHHFFFHF/FHFFHFHF/FFFHFFFG"
LONG_WAY = "S" + "." * 38 + "G"
PITTED = "#.H...##/#......./#.#..H#./..H...#./S.C..##G"
LEDGE = ".#......./.H..###.#/..C.###.G/S......##"
SARSA = "expected-sarsa"

# The code, some of its message, the lesson, and what is changed.
CASES = [
    ("unreachable", "blocked", "maze", {"map": "S.#./..#G"}),
    ("unreachable", "paying exit", "sandbox", {"map": "S H C -1 +2"}),
    ("unreachable", "key", "keys", {"map": "S.D.G/#####/K...."}),
    ("unreachable", "key", "keys", {"map": "S.DKG"}),
    ("unreachable", "lacks a move", "maze", {"order": "NSW"}),
    ("unreachable", "wind", "windy", {"map": "..../S.G.", "wind": "1111"}),
    ("unreachable", "blocked", "windy", {"map": ".#../S#G.", "wind": "1111"}),
    ("unreachable", "sideways", "line", {"slip": 1, "max_steps": 50}),
    ("short-cap", "takes 7 steps", "maze", {"max_steps": 6}),
    ("short-cap", "takes 18 steps", "keys", {"max_steps": 10}),
    ("no-reward", "hardly ever", "sandbox", {"map": LONG_WAY, "max_steps": 60}),
    ("no-reward", "hardly ever", "sandbox", {"map": str(generate(21, 21, 1))}),
    ("no-reward", "hardly ever", "sandbox", {"map": f"{'H' * 10}/S........G/{'H' * 10}"}),
    ("no-reward", "never seen", "wedges", {"goal_reward": 0}),
    ("no-reward", "Noise", "sandbox", {"noise": 0.1, "seed": 2}),
    ("stuck-on-ties", "going up", "maze", {"step_reward": 0}),
    ("stuck-on-ties", "going up", "explore", {"epsilon": 0}),
    ("stuck-on-ties", "going left", "lake", {"ties": "first", "epsilon": 0.05}),
    ("paid-to-wander", "is worth 20,", "maze", {"step_reward": 1}),
    ("paid-to-wander", "no limit", "maze", {"step_reward": 0.01, "gamma": 1}),
    ("paid-to-wander", "repeating", "obstacles", {"step_reward": 0.01, "epsilon": 0.05}),
    ("paid-to-wander", "cliff", "cliff", {"cliff_reward": 5, "max_steps": 200, "gamma": 0.95}),
    ("early-decay", "no reward", "lake", {"ties": "first", "epsilon_decay": 0.8}),
    ("early-decay", "good route", "lake", ICE | {"epsilon_decay": 0.9, "epsilon_min": 0}),
    ("short-sighted", "counts for nothing", "wedges", {"gamma": 0}),
    ("short-sighted", "next to nothing", "maze", {"gamma": 0.001}),
    ("short-sighted", "trouble", "cliff", {"map": "HS....G", "goal_reward": 20, "gamma": 0.3}),
    ("short-sighted", "drowns", "lake", ICE | {"gamma": 0.5}),
    ("noisy-alpha", "α = 0.7", "lake", POPULAR),
    ("noisy-alpha", "α = 1", "maze", {"noise": 5, "alpha": 1}),
    ("hard-world", "slippery", "lake", ICE | {"map": "SFH/HFH/HFG"}),
    ("hard-world", "limit is tight", "lake", ICE | {"max_steps": 20}),
    ("hard-world", "cut off", "wedges", {"map": "SSS#S.G"}),
    ("hard-world", "Steps cost 1 each", "sandbox", {"step_reward": -1}),
    ("hard-world", "Arriving costs 100", "maze", {"goal_reward": -100}),
    ("hard-world", "A slip", "sandbox", {"map": "S . . G/. -9 -9 #", "slip": 0.2, "order": "ESW"}),
    ("hard-world", "0.1 each", "sandbox", {"map": PITTED, "step_reward": -0.1}),
    ("zero-alpha", "α = 0,", "maze", {"alpha": 0}),
    ("zero-alpha", "faded away", "obstacles", {"alpha_decay": 0.5}),
    ("zero-alpha", "so slowly", "obstacles", {"alpha": 0.01}),
    ("too-random", "SARSA learns", "windy", {"epsilon": 1, "max_steps": 500, "algorithm": SARSA}),
    ("noisy-alpha", "α = 0.5", "keys", {"noise": 5}),
    ("no-reward", "so loud", "wedges", {"noise": 5, "alpha": 0.01}),
    ("no-reward", "ending the episode early", "sandbox", {"alpha": 0.1, "step_reward": -0.01}),
    ("no-reward", "far from the cliff", "sandbox", {"map": LEDGE, "algorithm": SARSA}),
]


def found(run):
    return finish(diagnose(run))


def codes(run):
    return [diagnosis["code"] for diagnosis in found(run)]


def take_cure(run, episodes):
    """As the page's button does."""
    cure = found(run)[0]["cure"]
    run.change(**cure["settings"])
    if cure["reset"]:
        run.reset()
    return run.train(episodes)


def trained(lesson, **settings):
    """For the lesson's episodes, or for a while if they might never end."""
    run, episodes = load_lesson(lesson).start(settings)
    run.advance(400_000 if run.settings.max_steps else 5_000, episodes)
    return run, episodes


@pytest.mark.parametrize(("code", "words", "lesson", "settings"), CASES)
def test_it_is_raised_and_its_cure_works(code, words, lesson, settings):
    run, episodes = trained(lesson, **settings)
    first = found(run)[0]
    assert first["code"] == code
    assert words in first["message"]
    assert len(re.findall(r"\.( |$)", first["message"])) <= 2

    result = rlcore.result(take_cure(run, episodes))
    assert result["diagnoses"] == []
    assert result["greedy"]["success"] > 0.7 * result["optimal"]["success"] > 0.35


def test_a_higher_gamma_wins_the_far_prize():
    run = rlcore.train("sandbox", map="+1 S . . . . . +5", gamma=0.5)
    assert (codes(run), rlcore.result(run)["greedy"]["steps"]) == (["short-sighted"], 1)
    assert (codes(take_cure(run, 500)), rlcore.result(run)["greedy"]["steps"]) == ([], 6)


def test_a_lower_alpha_steadies_the_estimate():
    run = rlcore.train("alpha", alpha=1)
    assert codes(run) == ["noisy-alpha"]
    take_cure(run, 300)
    assert codes(run) == []
    assert all(abs(run.train(1).learner.table.values[0][0] - 1) < 0.4 for _ in range(100))


def test_values_left_over_from_another_map_are_cleared():
    run = rlcore.train("wedges", map="G..S....", epsilon=0.05, alpha=0.1)
    run.change(map="...S...G", alpha=0.001)
    (stale,) = found(run.train(100))
    assert (stale["code"], stale["cure"]["label"]) == ("no-reward", "Start afresh")
    assert rlcore.result(take_cure(run, 100))["greedy"]["steps"] == 4


def test_a_cure_never_just_repeats_the_run():
    timid = {"algorithm": "expected-sarsa", "planning": 2, "epsilon": 0.05, "epsilon_decay": 0.8}
    run = rlcore.train("sandbox", map=".#G/S../.../.C.", episodes=70, seed=6, **timid)
    assert found(run)[0]["cure"]["label"] == "Explore more"
    assert rlcore.result(take_cure(run, 200))["greedy"]["steps"] == 3


def test_a_world_made_by_hand_is_not_given_cures_for_a_map():
    world = rlcore.start("maze", map="S#G").world
    assert codes(rlcore.train("maze", world=world)) == []


def test_the_fewest_walls_are_removed():
    def opens(cells):
        rows = ["".join(cells[n : n + 5]) for n in range(0, 20, 5)]
        return finish(fewest_steps(Settings().updated({"map": rows}).build_world())) is not None

    rng, removals = random.Random(0), set()
    for _ in range(40):
        cells = ["S", *rng.choices("#.H", [4, 3, 1], k=18), "G"]
        for diagnosis in found(
            rlcore.start("sandbox", map="/".join(re.findall(".{5}", "".join(cells))))
        ):
            cured = diagnosis["cure"]["settings"]["map"].replace("/", "")
            removed = sum(old != new for old, new in zip(cells, cured, strict=True))
            assert opens(cured)
            walls = [n for n, tile in enumerate(cells) if tile in "#H"]
            for fewer in combinations(walls, min(removed - 1, 2)):
                assert not opens(["." if n in fewer else tile for n, tile in enumerate(cells)])
            removals.add(removed)
    assert removals >= {1, 2, 3}


@pytest.mark.parametrize(
    ("lesson", "settings"),
    [
        ("maze", {"max_steps": 7, "episodes": 0}),
        ("maze", {"step_reward": 0, "episodes": 19}),
        ("maze", {"gamma": 0.3}),
        ("maze", {"alpha": 0.02, "episodes": 2000}),
        ("windy", {"epsilon": 1, "algorithm": "q-learning", "max_steps": 500, "episodes": 200}),
        ("maze", {"slip": 0.2}),
        ("maze", {"step_reward": -1, "goal_reward": 0}),
        ("corridor", {"step_reward": 1, "episodes": 100}),
        ("sandbox", {"map": "S..-1"}),
        ("sandbox", {"map": "S...........S.G", "max_steps": 200}),
        ("sandbox", {"map": "+1 S . . +1.1", "gamma": 0.8}),
        ("lake", {"map": BIG_LAKE, "max_steps": 200, "episodes": 1000, "seed": 3}),
        ("lake", {"epsilon_decay": 0.5}),
        ("lake", ICE | {"alpha": 1, "alpha_decay": 0.995, "alpha_min": 0.05}),
        ("lake", ICE | {"alpha_decay": 0.998, "epsilon_decay": 0.998, "episodes": 7000}),
    ],
)
def test_odd_but_healthy_runs_get_none(lesson, settings):
    assert found(rlcore.train(lesson, **settings)) == []


def test_an_episode_that_never_ends_is_diagnosed():
    run = rlcore.start("explore", epsilon=0, max_steps=None)
    run.advance(25_000)
    assert "in its last 20,000 steps" in found(run)[0]["message"]


def test_only_a_change_that_might_help_clears_it():
    run = rlcore.train("explore", epsilon=0, episodes=40)
    run.change(alpha=0.9)
    assert codes(run) == ["stuck-on-ties"]
    run.change(ties="random")
    assert codes(run) == []


def test_it_depends_on_the_run_up_to_its_present_step_alone():
    run, then = rlcore.start("explore", epsilon=0), {}
    for change in ({}, {"ties": "random"}, {"max_steps": 3}, {"max_steps": 50, "map": "S.G.."}):
        run.change(**change)
        for _ in range(4):
            run.train(9).advance(1)
            then[run.step] = found(run)
        del then[run.step]  # the next change is made at this step
    assert len({json.dumps(each) for each in then.values()}) >= 3
    replay = Run(*run.timeline)
    for step, expected in then.items():
        run.seek(step)
        replay.advance(step - replay.step)
        assert found(run) == found(replay) == expected


def test_training_may_go_on_while_it_is_worked_out():
    run = rlcore.train("lake", **POPULAR, max_steps=99, episodes=3000)
    job = diagnose(run)
    next(job)
    expected = found(run)
    run.reset()
    assert finish(job) == expected != []


@pytest.mark.parametrize(
    ("lesson", "settings"),
    [("lake", POPULAR), ("sandbox", {"step_reward": 0.1}), ("maze", {"step_reward": 0})],
)
def test_it_does_not_flicker(lesson, settings):
    run, episodes = load_lesson(lesson).start(settings)
    seen = [found(run.train(1)) for _ in range(min(episodes, 3000))]
    assert sum(bool(old) != bool(new) for old, new in pairwise(seen)) == 1
    assert sum(old != new for old, new in pairwise(seen)) < 25


def test_any_run_gets_an_answer_whose_cure_can_be_applied():
    options = {
        "slip": [0.3, 1],
        "step_reward": [-1, 0.1, -1e6],
        "goal_reward": [0, -1, 1e-300],
        "cliff_reward": [3],
        "gamma": [0, 0.3, 1],
        "alpha": [0, 1],
        "epsilon": [0, 1],
        "epsilon_decay": [0, 0.5],
        "alpha_decay": [0],
        "ties": ["first"],
        "noise": [2],
        "order": ["E", "SW"],
        "wind": ["012"],
        "max_steps": [1, 4, None],
    }
    raised = set()
    for seed in range(120):
        rng = random.Random(seed)
        tiles = ["S", rng.choice(["G", "G", "+2"]), *rng.choices([*"...#HCSK", "-1", "+9"], k=7)]
        tiles[-1] = "D" if "K" in tiles[:-1] else tiles[-1]
        rng.shuffle(tiles)
        settings = {name: rng.choice(options[name]) for name in rng.sample(sorted(options), 4)}
        grid = "/".join(" ".join(tiles[n : n + 3]) for n in (0, 3, 6))
        run = rlcore.start("sandbox", **{"map": grid, "max_steps": 30} | settings)
        run.advance(21_000, 210)
        for diagnosis in found(run):
            raised.add(diagnosis["code"])
            cured = run.settings.updated(diagnosis["cure"]["settings"])
            assert cured != run.settings, (seed, diagnosis)
            if diagnosis["code"] == "unreachable":
                assert finish(fewest_steps(cured.build_world())), seed
    assert len(raised) >= 8
