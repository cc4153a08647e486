import csv
import io
import json
from statistics import fmean, median, stdev

import pytest

import rlcore
from rlcore.analysis.jobs import finish
from rlcore.analysis.routes import greedy_route
from rlcore.learning.records import FAILED, SUCCEEDED
from rlcore.lessons.comparison import plan_comparison
from rlcore.session.lab import Lab
from rlcore.sharing.sheets import as_csv

T_FOR_FIVE_SEEDS = 2.776445
WALLED_OFF = {"map": "S#G", "max_steps": None}


def alone(lesson, seed, episodes, settings):
    """A run, and the episode from which its greedy route stayed shortest, found the slow way."""
    run, routes = rlcore.start(lesson, seed=seed, **settings), []
    for _ in range(episodes):
        routes.append(greedy_route(run.train(1).world, run.learner.table).steps)
    result = rlcore.result(run)
    misses = [episode for episode, steps in enumerate(routes, 1) if steps != result["shortest"]]
    settled = max(misses, default=0) + 1
    return run, result, settled if settled <= episodes else None


@pytest.mark.parametrize(
    ("lesson", "variants"),
    [
        ("maze", [{"epsilon": 1, "epsilon_decay": 0.9}, {"step_reward": 0}]),
        ("cliff", [{"algorithm": "sarsa"}, {"algorithm": "expected-sarsa", "planning": 2}]),
        ("bias", [{}, {"algorithm": "double-q"}]),
        ("keys", [{}, {"map": "S.K/H.D/.HG"}]),
        ("line", [{"size": 5}, {"noise": 1}]),
    ],
)
def test_each_run_equals_the_same_run_trained_alone(lesson, variants):
    result = rlcore.compare(lesson, variants, seeds=3, episodes=41, seed=7)

    for settings, variant in zip(variants, result["variants"], strict=True):
        runs = [alone(lesson, seed, 41, settings) for seed in (7, 8, 9)]
        for (run, own, settled), figures in zip(runs, variant["runs"], strict=True):
            assert figures == {
                "seed": run.settings.seed,
                "steps": fmean(own["steps"][20:]),
                "reward": fmean(own["returns"][20:]),
                "success": run.log.endings[20:].count(SUCCEEDED) / 21,
                "failure": run.log.endings[20:].count(FAILED) / 21,
                "greedy_steps": own["greedy"]["steps"],
                "greedy_success": own["greedy"]["success"],
                "settled": settled,
            }
        for measure, column in ("steps", "steps"), ("reward", "returns"):
            means = list(map(fmean, zip(*(own[column] for _, own, _ in runs), strict=True)))
            assert variant["curves"][measure]["mean"] == pytest.approx(means)


def test_the_summary_and_bands_are_the_seeds_mean_and_its_interval():
    variant = rlcore.compare("maze", seeds=5, episodes=20)["variants"][2]
    runs = [rlcore.train("maze", epsilon=0.5, seed=seed, episodes=20) for seed in range(5)]

    def interval(samples):
        margin = T_FOR_FIVE_SEEDS * stdev(samples) / 5**0.5
        return pytest.approx([fmean(samples) + side * margin for side in (0, -1, 1)])

    late = [fmean(run.log.returns[10:]) for run in runs]
    assert list(variant["summary"]["reward"].values()) == interval(late)
    band = [column[3] for column in variant["curves"]["reward"].values()]
    assert band == interval([run.log.returns[3] for run in runs])
    assert variant["summary"]["settled"]["median"] == median(r["settled"] for r in variant["runs"])


def test_a_band_holds_only_what_is_possible_and_is_not_fooled_by_a_clean_sweep():
    curves = rlcore.compare("maze", seeds=3, episodes=30)["variants"][2]["curves"]

    assert (min(curves["steps"]["low"]), max(curves["steps"]["high"])) == (1, 200)
    assert [column[-1] for column in curves["success"].values()] == pytest.approx(
        [1, 0.4385, 1], 1e-3
    )


def test_one_seed_has_no_interval():
    result = rlcore.compare("maze", seeds=1, episodes=10)

    assert result["variants"][0]["summary"]["steps"]["low"] is None
    assert result["luck"]["steps"]["words"] == "Too few seeds to tell"
    assert json.loads(json.dumps(result, allow_nan=False)) == result


def test_a_long_run_is_averaged_in_stretches():
    result = rlcore.compare("maze", [{}, {"alpha": 1}], seeds=1, episodes=2500)
    steps = rlcore.train("maze", episodes=2500).log.steps

    assert (len(result["points"]), result["points"][:2]) == (834, [3, 6])
    assert result["points"][-2:] == [2499, 2500]
    curve = result["variants"][0]["curves"]["steps"]["mean"]
    assert (curve[0], curve[-1]) == (fmean(steps[:3]), steps[-1])


def test_the_table_doubles_with_each_key():
    variants = rlcore.compare("keys", seeds=1, episodes=1)["variants"]
    facts = [(v["shortest"], v["layers"], v["table_size"]) for v in variants]
    assert facts == [(6, 1, 84), (12, 2, 160), (18, 4, 304)]


def test_settling_on_the_shortest_route_is_not_measured_where_moves_slip():
    firm, icy = rlcore.compare("maze", [{}, {"slip": 0.2}], seeds=2, episodes=40)["variants"]
    assert firm["summary"]["settled"]["never"] == 0
    assert icy["summary"]["settled"] is None


@pytest.mark.parametrize(
    ("stuck", "cause"),
    [
        (WALLED_OFF, "No episode can ever end"),
        ({"epsilon": 0, "step_reward": 0, "max_steps": None}, "has not ended after 5,000 steps"),
    ],
)
def test_a_variant_that_cannot_finish_gets_a_message_and_the_rest_go_on(stuck, cause, monkeypatch):
    monkeypatch.setattr("rlcore.learning.run.LONGEST_EPISODE", 5000)
    result = rlcore.compare("maze", [{}, stuck, {"alpha": 1}], seeds=3, episodes=10)

    assert [len(variant["runs"]) for variant in result["variants"]] == [3, 0, 3]
    assert cause in result["variants"][1]["problem"]
    assert [pair["variants"] for pair in result["luck"]["steps"]["pairs"]] == [[0, 2]]


def test_greedy_success_is_given_up_at_the_first_seed_that_takes_too_long():
    comparison = plan_comparison("maze", [("", {}), ("", {"alpha": 1})], 3, {"episodes": 30})
    for task in list(comparison.tasks()):  # all handed out at once, as to many cores
        slow = (task.variant, task.settings.seed) == (0, 1)
        comparison.record(task, finish(task._replace(exact=not slow).work()))
    given_up, whole = comparison.as_json()["variants"]

    assert [run["greedy_success"] for run in given_up["runs"]] == [1, None, None]
    assert given_up["summary"]["greedy_success"] is None
    assert whole["summary"]["greedy_success"]["mean"] == 1
    assert [task.exact for task in comparison.tasks()][:2] == [False, True]


def test_progress_rises_steadily_to_the_end():
    wishes = [("", {"planning": 20}), ("", WALLED_OFF)]
    comparison = plan_comparison("maze", wishes, 3, {"episodes": 20})
    progress = list(comparison.running())

    assert progress == pytest.approx(sorted(progress))
    assert len(set(progress)) > 20
    assert comparison.progress == 1


@pytest.mark.parametrize(
    ("variants", "labels"),
    [
        ([{"algorithm": "sarsa", "epsilon": 0}, {}], ["SARSA, Exploration ε 0", "Unchanged"]),
        ([{"map": "SG", "alpha": 0.5}, {"map": "S.G"}], ["Map A", "Map B"]),
        ([{"alpha": 1}, {"alpha": "1.0"}], ["Learning rate α 1 (A)", "Learning rate α 1 (B)"]),
        ({" My\nrobot ": {}, "": {"max-steps": "none"}}, ["My robot", "Step limit none"]),
    ],
)
def test_labels(variants, labels):
    result = rlcore.compare("maze", variants, seeds=1, episodes=1)
    assert [variant["label"] for variant in result["variants"]] == labels


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"variants": [{}]}, "2 to 4 variants, not 1"),
        ({"variants": [{}] * 5}, "2 to 4 variants, not 5"),
        ({"variants": [{}, {"epsilon": 2}]}, "Variant B: epsilon must be a number from 0 to 1"),
        ({"variants": [{}, {"episodes": 2}]}, "Variant B: episodes is the same for every variant"),
        ({"variants": {"epsilon": [0, 1]}}, "Give each variant's settings by name"),
        ({"variants": {"x" * 61: {}, "y": {}}}, "limit of 60 characters"),
        ({"seeds": 0}, "seeds must be a whole number from 1 to 1,000"),
        ({"episodes": 0}, "at least 1 episode"),
        ({"epsilon": 0.3}, "Every variant sets its own epsilon"),
    ],
)
def test_bad_input_names_its_cause(given, cause):
    with pytest.raises(rlcore.InputError, match=cause):
        rlcore.compare("maze", **given)


@pytest.mark.parametrize("sheet", ["summary", "curves", "runs"])
def test_labels_stay_text_in_a_spreadsheet(sheet):
    labels = {"=1+1": "'=1+1", "-2 a go": "'-2 a go", "1/2": "'1/2", 'ε "a",b': 'ε "a",b'}
    result = rlcore.compare("maze", dict.fromkeys(labels, {}), seeds=1, episodes=1)  # noqa: RUF024
    rows = csv.DictReader(io.StringIO(as_csv(result, sheet).encode().decode("utf-8-sig")))
    assert [row["variant"] for row in rows] == list(labels.values())


def test_the_page_gets_a_growing_answer_that_ends_as_python_does():
    lab = Lab()
    base = lab.exchange([{"do": "open", "lesson": "maze", "settings": {"seed": 3}}])["settings"]
    variants = [{"label": "", "settings": {"alpha": alpha}} for alpha in ("0.1", "1")]
    request = {"base": base, "variants": variants, "seeds": "10", "episodes": "300"}
    frame = lab.exchange([{"do": "ask", "key": "it", "report": "comparison", **request}])
    assert len(frame["reports"]["it"]["value"]["variants"][1]["runs"]) < 10
    while lab.busy:
        lab.work()
    answer = lab.exchange([])["reports"]["it"]["value"]

    board = [variant.pop("board") for variant in answer["variants"]][1]
    assert answer == rlcore.compare("maze", [{"alpha": 0.1}, {"alpha": 1}], seed=3)
    table = rlcore.train("maze", alpha=1, seed=3).learner.table.values
    assert list(board["table"]["values"]) == [value for row in table if any(row) for value in row]


def test_a_lesson_whose_maze_comes_from_the_seed_is_compared_on_the_first_seeds():
    first = rlcore.compare("blindfold", [{}, {"alpha": 0.5}], seeds=2, seed=3)["variants"][0]
    assert first["settings"] == rlcore.start("blindfold", seed=3).settings.as_text()
