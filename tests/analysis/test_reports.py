"""Each report as the page gets it, through a lab."""

import gc
import json
import weakref

import pytest

import rlcore
from rlcore.analysis.graph import world_graph
from rlcore.analysis.jobs import Attempt, finish
from rlcore.analysis.summary import TOO_BIG, summary_json
from rlcore.analysis.truth import Verdict
from rlcore.learning.settings import Settings
from rlcore.learning.table import ranked
from rlcore.session.lab import Lab
from rlcore.worlds.grid import Rules, grid_world

HUGE = "/".join(["S K K2 " + ". " * 97, *[". " * 100] * 50, ". " * 99 + "G"])


def settle(lab, *commands):
    """The latest news of each report, once the lab has nothing more to do."""
    frame, news = lab.exchange(list(commands)), {}
    while True:
        news |= frame.get("reports", {})
        if not frame["busy"]:
            return news
        lab.work()
        frame = lab.exchange([])


def opened(lesson, episodes=0, **settings):
    lab = Lab()
    settle(lab, {"do": "open", "lesson": lesson, "settings": settings})
    settle(lab, {"do": "train", "episodes": episodes})
    return lab


def ask(lab, report, **options):
    answer = settle(lab, {"do": "ask", "key": "it", "report": report, **options})["it"]
    return answer.get("value", answer)


def test_watched_diagnoses_follow_the_run_and_equal_the_results():
    lab = opened("explore", epsilon=0)
    assert ask(lab, "diagnoses", watch=True) == []
    found = settle(lab, {"do": "train"})["it"]["value"]
    assert [diagnosis["code"] for diagnosis in found] == ["stuck-on-ties"]
    assert found == rlcore.result(rlcore.train("explore", epsilon=0))["diagnoses"]

    assert settle(lab, {"do": "seek", "episode": 5})["it"]["value"] == []
    cure = {"do": "change", "settings": found[0]["cure"]["settings"]}
    assert settle(lab, cure, {"do": "reset"}, {"do": "train"})["it"]["value"] == []


@pytest.mark.parametrize(("lesson", "episodes"), [("maze", 0), ("keys", 1200), ("bias", 500)])
def test_the_result_is_the_same_as_data_and_as_text(lesson, episodes):
    run = rlcore.train(lesson, episodes=episodes)
    text = json.dumps(rlcore.result(run))
    assert finish(summary_json(run)) == ask(opened(lesson, episodes), "result") == text


def test_the_truth_about_a_learned_maze():
    truth = ask(opened("maze", 1000, epsilon=1), "truth")
    beside_star = (3 * 7 + 5) * 4
    assert (truth["values"][beside_star + 1], truth["values"][beside_star - 2]) == (10, 8.5)
    assert list(truth["best"][beside_star : beside_star + 4]) == [0, 1, 0, 0]
    assert sum(truth["known"]) == 4 * truth["counts"]["right"] == 56
    assert truth["distance"] < 1e-6


@pytest.mark.parametrize(
    ("row", "ties", "verdict"),
    [
        ([0, 0, 0, 0], "first", Verdict.UNLEARNED),
        ([0, 0.1, 0, 0], "first", Verdict.RIGHT),
        ([0, 0, 0.1, 0], "first", Verdict.RIGHT),
        ([0, 0.1, 0.1, 0], "random", Verdict.RIGHT),
        ([0.1, 0, 0, 0], "first", Verdict.WRONG),
        ([0.1, 0.1, 0, 0], "first", Verdict.WRONG),
        ([0, 0.1, 0, 0.1], "first", Verdict.RIGHT),
        ([0, 0.1, 0, 0.1], "random", Verdict.WRONG),
    ],
)
def test_a_verdict_allows_any_optimal_move_and_follows_the_tie_rule(row, ties, verdict):
    lab = opened("wedges", map="S./.G", ties=ties)  # of N, E, S and W, both E and S are optimal
    table = lab.run.learner.table
    table.values[0], table.best[0] = row, ranked(row)
    assert list(ask(lab, "truth")["verdicts"]) == [verdict, 3, 3, Verdict.NONE]


def test_an_unbounded_truth_says_why():
    truth = ask(opened("maze", gamma=1, step_reward=1), "truth")
    assert (truth["value"], sum(truth["known"])) == (None, 1)  # only the move onto the star
    assert "for ever" in truth["reason"]


def test_one_layer_of_keys_is_out_of_reach():
    assert ask(opened("keys"), "reachable") == [True, False, True, True]


def test_an_evaluation_leaves_the_run_alone():
    lab = opened("lake", 3000, slip=2 / 3)
    scores = ask(lab, "evaluation", episodes="2,000")
    assert (round(scores["best"], 4), scores["cap"], scores["trained"]) == (0.7442, 100, 3000)
    for player in (scores["greedy"], scores["random"]):
        assert player["episodes"] == 2000
        assert player["success"]["low"] < player["exact"] < player["success"]["high"]
    assert lab.run.train(50).log.steps == rlcore.train("lake", slip=2 / 3, episodes=3050).log.steps


def test_with_no_step_limit_the_exact_chance_is_for_the_episodes_played():
    walker = ask(opened("cliff"), "evaluation", episodes=60)["random"]
    assert walker["success"]["low"] < walker["exact"] < walker["success"]["high"] < 1


def test_histories_end_at_the_present():
    lab = opened("corridor", 3, gamma=0.5)
    assert [list(column) for column in ask(lab, "history", state=9)["values"]] == [[0, 0, 0.5, 0.5]]
    assert ask(lab, "distance")["distances"][-1] == ask(lab, "truth")["distance"]


def test_bad_options_are_refused():
    assert "outside" in ask(opened("maze"), "history", state=42)["problem"]
    assert "episodes must be" in ask(opened("maze"), "evaluation", episodes=0)["problem"]


def test_a_big_world_is_analysed_only_on_request():
    lab = opened("sandbox", map=HUGE)
    for report in ("truth", "distance"):
        assert ask(lab, report) == {"tooBig": True}
    assert ask(lab, "truth", force=True)["value"] == pytest.approx(0.95**149)
    result = rlcore.result(rlcore.start("sandbox", map=HUGE, slip=0.1))
    assert result["optimal"] == {"value": None, "success": None, "reason": TOO_BIG}


def test_an_interrupted_calculation_is_begun_again():
    interruptions = [KeyboardInterrupt]

    def work():
        yield 0.5
        if interruptions:
            raise interruptions.pop()
        return 42

    attempt = Attempt(work)
    with pytest.raises(KeyboardInterrupt):
        finish(attempt.within(9))
    assert finish(attempt.within(9)) == 42


def test_what_is_remembered_does_not_keep_a_world_alive():
    settings = Settings().updated({"map": HUGE})
    world = grid_world(settings.map, Rules("NESW", 0, 1, 0, 0, 0, ()))
    abandoned, gone = world_graph(world), weakref.ref(world)
    next(abandoned)
    assert finish(world_graph(world)) is finish(world_graph(world))
    del world, abandoned
    gc.collect()
    assert gone() is None
