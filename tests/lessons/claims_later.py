"""What the text of the course's last three lessons claims."""

from statistics import mean

import rlcore
from lessons.experiments import (
    BIG_LAKE,
    arrow,
    best,
    chances,
    changed,
    evaluated,
    one_update,
    optimal,
    route,
    route_cells,
    shortest,
    success,
)
from rlcore.analysis.jobs import finish
from rlcore.analysis.success import best_success
from rlcore.learning.records import FAILED, SUCCEEDED


def lake(text):
    run = text.press("Train, then evaluate")
    text.says("The star pays {}", text.settings.goal_reward)
    text.says("After {} episodes we", run.episode)
    text.says("wins {} of the time, in {} steps", evaluated(run), route(run))
    text.says("walker manages {}", evaluated(run, "random"))
    text.says("ε is still {~}", run.learner.epsilon)

    run = text.press("Make the ice slippery")
    text.says("one time in {}", 1 / (1 - run.settings.slip))
    text.says("No. It wins {}", evaluated(run))
    text.says("can beat {~}", finish(best_success(run.world, run.settings.max_steps)))
    # Each cell with one hole beside it, and the way that leads straight away from that hole.
    away = {(1, 0): "N", (3, 0): "N", (0, 1): "W", (0, 2): "N", (1, 2): "S", (2, 2): "W"}
    assert {cell: arrow(run, *cell) for cell in away} == away

    run = text.press("Try the popular settings")
    given = {name: getattr(run.settings, name) for name in ("alpha", "gamma", "epsilon_decay")}
    popular = chances("lake", 10, slip=2 / 3, **given, episodes=run.episode)
    text.says("use α = {} and γ = {}", run.settings.alpha, run.settings.gamma)
    text.says("and {} episodes. Bigger", run.episode)
    text.says("{} the practice", run.episode / text.lesson.episodes)
    text.says("Worse: it wins {}", evaluated(run))
    text.says("Over {} seeds, these settings average {~}", len(popular), mean(popular))
    text.says("against {~} for ours", mean(chances("lake", 10, slip=2 / 3)))

    run = text.press("Cross the big lake")
    text.says("of {} × {} cells", run.world.width, run.world.height)
    text.says("More often: it wins {}", evaluated(run))
    text.says("best possible is {~}", finish(best_success(run.world, run.settings.max_steps)))
    text.says("gets {} steps", run.settings.max_steps)
    assert run.settings.map == rlcore.start("lake", **BIG_LAKE).settings.map
    assert success(rlcore.train("lake", seed=run.settings.seed, **BIG_LAKE)) == 1


def blindfold(text):
    settings = text.settings
    cost, prize, gamma = settings.step_reward, settings.goal_reward, settings.gamma

    def written(ahead):
        return one_update(0, cost, ahead, settings.alpha, gamma).new

    text.says("wall ({}), step ({}) or star ({})", cost, cost, prize)
    text.says("reward + {} × best", gamma)
    text.says(
        "counts as {}. Play {} ep", best(rlcore.start("blindfold"), 0, 0), text.lesson.episodes
    )
    text.says("either way: {} + {} × {} = {}", cost, gamma, 0, written(0))
    text.says("with α = {} and γ = {}", settings.alpha, gamma)

    run = text.press("Skip the first episode")
    text.says("onto the star gets {}", max(changed(run)))
    text.says("It gets {} + {} × {} = {}", cost, gamma, prize, written(prize))
    text.says("before that gets {}", written(written(prize)))

    run = text.press("Let the robot try")
    text.says("and {} episodes. Will it", run.episode)
    text.says("took {*} steps, and the shortest possible is {}", run.log.steps, shortest(run))
    once, twice = written(0), written(written(0))
    text.says("up is worth {}, left is worth {}, right is worth {}", once, twice, once)


def sandbox(text):
    run = text.press("Show me a quitter")
    text.says("board appears {}", run.world.layers)
    text.says("each step cost {}", -run.settings.step_reward)
    text.says("is {} steps away and pays only {}", shortest(run), run.settings.goal_reward)
    text.says("after just {} steps", len(route_cells(run)) - 1)
    assert run.world.tile(run.world.state(*route_cells(run)[-1])) == "H"
    assert run.log.endings[-1] == FAILED

    run = text.press("Show me a wanderer")
    text.says("Pay it {} for every step", run.settings.step_reward)
    text.says("γ = {}, wandering for ever is worth {}", run.settings.gamma, optimal(run).value)
    text.says("star pays only {} and ends", run.settings.goal_reward)
    text.says("none of its last {} episodes", len(run.log.endings[-100:]))
    assert SUCCEEDED not in run.log.endings[-100:]

    run = text.press("Show me a temptation")
    near, far = float(run.world.tiles[0]), float(run.world.tiles[-1])
    gamma, steps = run.settings.gamma, run.world.width - 2
    text.says(
        "γ = {}, the far prize of {} is worth only {~}", gamma, far, far * gamma ** (steps - 1)
    )
    text.says("near prize of {}", near)
    patient = rlcore.Run(run.settings).train(run.episode)
    patient.change(gamma=0.9)
    patient.train(text.lesson.episodes)
    text.says("γ up to {}", patient.settings.gamma)
    text.says("now worth {~}", best(patient, 1, 0))
    assert (arrow(run, 1, 0), arrow(patient, 1, 0)) == ("W", "E")
