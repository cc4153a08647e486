"""The one loop. Step, Play, Train and replay all come here, so speed never changes a result.

The order of its random draws is part of the format: see docs/formats.md.
"""

from rlcore.learning.learner import Learner
from rlcore.learning.policy import Policy
from rlcore.learning.records import EPSILON_SCALE, Choice, EpisodeLog, Step
from rlcore.learning.settings import Settings
from rlcore.learning.table import DoubleTable
from rlcore.learning.targets import LOOK_AHEADS, NO_FUTURE, PLANNING_LOOK_AHEADS, LookAhead
from rlcore.worlds.world import World, draw_outcome

NO_LIMIT = 2**53


def advance(
    learner: Learner, world: World, settings: Settings, log: EpisodeLog, steps: int, episodes: int
) -> None:
    """Acts and learns until `steps` more steps or `episodes` more episodes are done (both > 0)."""
    # Names are fetched into locals first, since that is much of the loop's speed.
    rng, table, visits, moves = learner.rng, learner.table, learner.visits, world.moves
    gamma, planning, cap = settings.gamma, settings.planning, settings.max_steps or NO_LIMIT
    epsilon, alpha = learner.epsilon, learner.alpha
    policy = Policy(table, rng, epsilon, settings.ties)
    look_ahead = LOOK_AHEADS[settings.algorithm](learner, policy)
    plan_ahead = PLANNING_LOOK_AHEADS[settings.algorithm](learner, policy)
    double = table if isinstance(table, DoubleTable) else None
    decays = settings.epsilon_decay != 1 or settings.alpha_decay != 1
    logged_epsilon = round(epsilon * EPSILON_SCALE)
    fewest = learner.fewest_steps or NO_LIMIT
    next_state, total = learner.state, learner.episode_return
    began = learner.episode_began - learner.step  # steps count from this call, to stay small
    deadline = began + cap
    on_policy = settings.algorithm == "sarsa"
    half = ending = None
    unfinished = episodes

    for step in range(1, steps + 1):
        # Choose.
        state = next_state
        choice = learner.queued
        if choice is None:
            action = policy.choose(state)
            if on_policy:  # looking ahead will choose again
                choice = policy.reasons(action, epsilon)
        else:
            action, learner.queued = choice.action, None
        visits[state][action] += 1

        # Move.
        outcomes = moves[state][action]
        outcome = outcomes[0] if len(outcomes) == 1 else draw_outcome(outcomes, rng)
        next_state, reward, ends = outcome.state, outcome.reward, outcome.ends
        if outcome.spread > 0.0:
            reward = rng.normalvariate(reward, outcome.spread)
        total += reward

        # Learn. A time-out still looks ahead; an ending has no future.
        if double is not None:
            half = double.toss(rng)
        future = NO_FUTURE if ends else look_ahead(next_state)
        target = reward + gamma * future[0]
        change = table.update(state, action, target, alpha)
        if planning:
            learner.model.remember(state, (action, reward, next_state, ends))
            _plan(learner, plan_ahead, planning, alpha, gamma)

        if not ends and step < deadline:
            continue

        # Close the episode, and begin the next.
        length, ending = step - began, ends + outcome.success
        log.steps.append(length)
        log.returns.append(total)
        log.epsilons.append(logged_epsilon)
        log.endings.append(ending)
        if length < fewest and outcome.success:
            fewest = learner.fewest_steps = length
        began, deadline, total, learner.queued = step, step + cap, 0.0, None
        next_state = learner.draw_start(world)
        if decays:
            before = epsilon, alpha
            epsilon = _decayed(epsilon, settings.epsilon_decay, settings.epsilon_min)
            alpha = _decayed(alpha, settings.alpha_decay, settings.alpha_min)
            policy.set_epsilon(epsilon)
            logged_epsilon = round(epsilon * EPSILON_SCALE)
        unfinished -= 1
        if not unfinished:
            break

    learner.state, learner.episode_return = next_state, total
    learner.epsilon, learner.alpha = epsilon, alpha
    learner.episode_began = learner.step + began
    learner.episode += episodes - unfinished
    learner.step += step
    learner.updates += step * (1 + planning)

    if began != step:
        ending = None
    elif decays:
        epsilon, alpha = before
    why: Choice = choice or policy.reasons(action, epsilon)
    learner.last = Step(
        state, why, outcome, reward, future, target, *change, alpha, gamma, epsilon, half, ending
    )


def _plan(learner: Learner, look_ahead: LookAhead, count: int, alpha: float, gamma: float) -> None:
    """Learns again from remembered moves."""
    rng, table = learner.rng, learner.table
    for _ in range(count):
        state, (action, reward, next_state, ends) = learner.model.recall(rng)
        if isinstance(table, DoubleTable):
            table.toss(rng)
        future = NO_FUTURE if ends else look_ahead(next_state)
        table.update(state, action, reward + gamma * future[0], alpha)


def _decayed(value: float, factor: float, floor: float) -> float:
    return value if factor == 1 else floor + (value - floor) * factor
