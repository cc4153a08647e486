"""Results published by Sutton and Barto (2018) and by Russell and Norvig."""

from statistics import mean

import pytest

import rlcore
from lessons.claims_textbook import fewest_average_steps, first_short
from lessons.experiments import compared, optimal, over_seeds, route_cells, shortest, summary


def test_cliff_q_learning_walks_the_edge_and_earns_less_than_sarsa():
    edge = [(0, 3), *((x, 2) for x in range(12)), (11, 3)]
    assert all(route_cells(run) == edge for run in over_seeds("cliff", 10))
    q_learning, sarsa, _ = summary(compared("cliff"), "reward")
    assert (q_learning, sarsa) == pytest.approx((-50, -25), abs=3)


def test_cliff_sends_the_robot_back_without_ending_the_episode():
    run = rlcore.start("cliff")
    run.move("E")
    assert (run.learner.last.reward, run.world.place(run.learner.state)) == (-100, (0, 3))
    assert run.episode == 0


def test_windy_trips_stay_above_17_steps_though_15_would_do():
    runs = list(over_seeds("windy", 20))
    floor = fewest_average_steps(runs[0].world, epsilon=0.1)
    assert shortest(runs[0]) == 15
    assert floor == pytest.approx(17, abs=0.5)
    assert floor < mean(steps for run in runs for steps in run.log.steps[-200:]) < 25


def test_bias_fools_q_learning_but_not_double_q_learning():
    single, double = (robot["curves"]["failure"]["mean"] for robot in compared("bias"))
    assert mean(single[15:25]) > 0.9
    assert max(double[5:]) < 0.55
    assert mean(double[-50:]) == pytest.approx(0.05, abs=0.025)
    assert mean(single[-50:]) > mean(double[-50:])


def test_dyna_needs_about_25_5_and_3_episodes():
    robots = compared("dyna")
    assert {robot["shortest"] for robot in robots} == {14}
    assert [first_short(robot, 25) for robot in robots] == pytest.approx([25, 5, 3], rel=0.2)


def test_risk_has_the_published_values():
    run = rlcore.start("risk")
    values = [value for _, value in sorted(optimal(run).values.items())]
    published = [0.8516, 0.9078, 0.9578, 0.8016, 0.7003, 0.7453, 0.6953, 0.6514, 0.4279]
    assert values == pytest.approx(published, abs=5e-5)
