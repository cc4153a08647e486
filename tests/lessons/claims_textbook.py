"""What the text of each textbook lesson claims. A function is named after its lesson."""

from statistics import mean, median

from lessons.experiments import (
    arrow,
    best,
    changed,
    compared,
    optimal,
    route,
    route_cells,
    row,
    shortest,
    summary,
)
from rlcore.learning.records import FAILED


def cliff(text):
    settings, run = text.settings, text.press("Train Q-learning")
    text.says("Every move costs {}", -settings.step_reward)
    text.says("cliff costs {}", -settings.cliff_reward)
    text.says("ε at {}, one move in {}", settings.epsilon, 1 / settings.epsilon)
    late = list(zip(run.log.returns, run.log.steps, strict=True))[-100:]
    text.says("along the edge, in {} steps", route(run))
    text.says("off in {} of its last {}", sum(paid < -steps for paid, steps in late), len(late))
    assert route(run) == shortest(run)

    run = text.press("Train SARSA")
    text.says("Along the top, in {} steps", route(run))
    assert (6, 0) in route_cells(run)

    robots = compared("cliff")
    text.says("Compare all {}", len(robots))
    text.says("Over {} seeds", len(robots[0]["runs"]))
    text.says("{~} an episode, against {~} for SARSA and {~} for", *summary(robots, "reward"))
    assert robots[1]["summary"]["greedy_steps"]["never"] > 0  # its green line goes in a circle

    run = text.press("Steady its feet")
    text.says("with ε = {}. Will", run.settings.epsilon)
    text.says("takes the edge, in {} steps", route(run))


def windy(text):
    settings, run = text.settings, text.press("Train, then test")
    (start_x, _), *way, (star_x, star_y) = route_cells(run)
    text.says("by {} or {} cells", *sorted(set(settings.wind) - {0}))
    text.says("Every move costs {}", -settings.step_reward)
    text.says("The star is {} cells", star_x - start_x)
    text.says("episode took {} steps", run.log.steps[0])
    text.says("now takes {}, and the shortest possible is {}", route(run), shortest(run))
    assert {(9, 0), (9, star_y + 1)} <= set(way)

    run = text.press("Try Q-learning")
    late = run.log.steps[-100:]
    text.says("ε = {}, one move in {}", settings.epsilon, 1 / settings.epsilon)
    text.says("takes {} steps, but its last {} episodes average {~}", route(run), 100, mean(late))
    text.says("much below {~}", fewest_average_steps(run.world, settings.epsilon))

    run = text.press("Let ε fade")
    text.says("a typical trip now takes {} steps", median(run.log.steps[-100:]))


def fewest_average_steps(world, epsilon):
    """The least that an ε-greedy walker can average in a world without chance."""
    steps = [0.0] * len(world.moves)
    for _ in range(200):
        for state in world.acting:
            ahead = [1 + steps[outcome.state] for (outcome,) in world.moves[state]]
            steps[state] = (1 - epsilon) * min(ahead) + epsilon * mean(ahead)
    return steps[world.starts[0]]


def bias(text):
    settings, run = text.settings, text.press("Train Q-learning")
    truth = optimal(run).q[run.world.starts[0]][0]
    text.says("with {} prize machines", len(row(run, 1, 0)))
    text.says("each loses {} a go", -truth)
    text.says("After {} episodes, will", run.episode)
    text.says("Positive: {~}, when the truth is {}", row(run, 2, 0)["W"], truth)
    text.says("a value of {~}", best(run, 1, 0))

    double = text.press("Train Double Q-learning")
    single, _ = text.lesson.start({})
    lefts = single.train(double.episode).log.endings.count(FAILED)
    text.says("first {} episodes, Q-learning goes left {} times", double.episode, lefts)
    text.says("Only {} times", double.log.endings.count(FAILED))

    robots = compared("bias")
    at_twenty = [robot["curves"]["failure"]["mean"][19] for robot in robots]
    text.says("Run {} robots", len(robots[0]["runs"]))
    text.says("At episode {}, {~} of them go left, against {~}", 20, *at_twenty)
    text.says("it is {~} against {~}", *summary(robots, "failure"))
    left = 1 / len(row(run, 2, 0))
    text.says("better than {} for long", settings.epsilon * left)
    text.says("with ε = {} {} of the random", settings.epsilon, left)
    text.says("only {} of the lessons", 1 / len(double.learner.table.halves))


def dyna(text):
    run = text.press("Run without planning")
    text.says("pays {}, and the shortest route is {}", text.settings.goal_reward, shortest(run))
    text.says("reaches the star {}", run.episode)
    text.says("Just {} values, right by the star, after {} steps", len(changed(run)), run.step)

    run = text.press("Run with planning")
    text.says("replay {} memories", run.settings.planning)
    text.says("{} values have changed", len(changed(run)))
    text.says("blind search, of {} steps", run.log.steps[0])
    text.says("That trip took {} steps", run.log.steps[1])

    robots = compared("dyna")
    planning = [int(robot["settings"]["planning"]) for robot in robots]
    text.says("Compare {*} planning steps, over {} seeds", planning, len(robots[0]["runs"]))
    text.says("Compare the {}", len(robots))
    text.says(
        "drops to {} steps or fewer in episode {} with no planning, in episode {} with a little, "
        "and in episode {} with",
        25,
        *(first_short(robot, 25) for robot in robots),
    )
    text.says("down to {} steps", shortest(run))
    assert min(summary(robots, "steps")) > shortest(run)


def first_short(robot, steps):
    """The first episode whose average length is at most this."""
    return next(
        n for n, length in enumerate(robot["curves"]["steps"]["mean"], 1) if length <= steps
    )


def risk(text):
    settings, run = text.settings, text.press("Train the robot")
    good, bad = (float(tile) for tile in run.world.tiles if tile[0] in "+-")
    text.says("exit pays {}, and the one below it pays {}", good, bad)
    text.says("other move costs {}", -settings.step_reward)
    text.says("as planned {} of the time", 1 - settings.slip)
    text.says("start at {~}, and the exact answer is {~}", best(run, 0, 2), optimal(run).value)
    text.says("each value {} lower", -settings.step_reward)
    assert arrow(run, 2, 2) == "W"

    run = text.press("Make steps painful")
    text.says("every step costs {}", -run.settings.step_reward)
    text.says("Losing {}", -bad)
    assert (arrow(run, 2, 1), arrow(run, 3, 2)) == ("E", "N")

    run = text.press("Make steps cheap")
    text.says("a cost of {}", -run.settings.step_reward)
    assert arrow(run, 2, 1) == "W"
    assert optimal(run).best[run.world.state(2, 1)] == (settings.order.index("W"),)
