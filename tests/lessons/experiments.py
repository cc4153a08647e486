"""The lessons' experiments, each run once however many tests look at it, and ways to read them."""

from functools import cache

import rlcore
from rlcore import compare
from rlcore.analysis.jobs import finish
from rlcore.analysis.routes import greedy_route, shortest_route
from rlcore.analysis.solution import solve
from rlcore.analysis.success import policy_success
from rlcore.analysis.walk import greedy
from rlcore.learning.settings import Settings
from rlcore.learning.table import ranked
from rlcore.lessons import course, load_lesson
from rlcore.session.insight import evaluation

LESSONS = [lesson for lesson in course() if "exercise" not in lesson.lab]
"""The coding exercises have tests of their own."""

BIG_LAKE = {
    "map": "SFFFFFFF/FFFFFFFF/FFFHFFFF/FFFFFHFF/FFFHFFFF/FHHFFFHF/FHFFHFHF/FFFHFFFG",
    "max_steps": 200,
}


@cache
def played(lesson_id, button):
    """The run that a prompt's stages lead to."""
    (prompt,) = (p for p in load_lesson(lesson_id).prose["prompts"] if p["button"] == button)
    run = rlcore.start(lesson_id, **prompt.get("settings", {}))
    for stage in prompt.get("stages", []):
        run.change(**stage.get("set", {}))
        run.train(stage.get("train", 0))
        run.advance(stage.get("steps", 0))
    return run


@cache
def compared(lesson_id):
    """The variants of the lesson's own comparison, as the Compare view gets them."""
    return compare(lesson_id)["variants"]


def over_seeds(lesson_id, seeds, **settings):
    return (rlcore.train(lesson_id, seed=seed, **settings) for seed in range(seeds))


@cache
def chances(lesson_id, seeds, **settings):
    return [success(run) for run in over_seeds(lesson_id, seeds, **settings)]


def summary(variants, measure, figure="mean"):
    return [variant["summary"][measure][figure] for variant in variants]


def route(run):
    """The steps of the green line, or None."""
    return greedy_route(run.world, run.learner.table).steps


def route_cells(run):
    return [run.world.place(state) for state in greedy_route(run.world, run.learner.table).states]


def shortest(run):
    return finish(shortest_route(run.world)).steps


def success(run):
    """The exact chance that the best moves reach the goal within the step limit."""
    return finish(policy_success(run.world, greedy(run), run.settings.max_steps))


def evaluated(run, walker="greedy"):
    """The share of wins that the Evaluate view shows."""
    return finish(evaluation(run))[walker]["success"]["mean"]


def optimal(run):
    return finish(solve(run.world, run.settings.gamma))


def row(run, x, y):
    """A cell's Q-values, by move."""
    state = run.world.state(x, y)
    return dict(zip(run.world.actions[state], run.learner.table.values[state], strict=True))


def best(run, x, y):
    return max(row(run, x, y).values())


def arrow(run, x, y):
    values = row(run, x, y)
    return max(values, key=values.get)


def changed(run):
    """The values that are no longer zero."""
    return [value for values in run.learner.table.values for value in values if value]


def after_each(run, episodes, look):
    """Trains a run, and lists what `look` sees of it after each episode."""
    return [look(run.train(1)) for _ in range(episodes)]


def settles(run, episodes):
    """The episode from whose end on the green line is always a shortest route."""
    right = after_each(run, episodes, lambda run: route(run) == shortest(run))
    assert right[-1]
    return episodes - right[::-1].index(False) + 1


def one_update(old, reward, best_next, alpha, gamma):
    """What the product's learner makes of one move, in a corridor set up for the purpose."""
    given = {"world": "corridor", "step_reward": reward, "alpha": alpha, "gamma": gamma}
    run = rlcore.Run(Settings().updated(given))
    table = run.learner.table
    table.values[:2] = [old], [best_next]
    table.best[:2] = map(ranked, table.values[:2])
    run.advance(1)
    return run.learner.last
