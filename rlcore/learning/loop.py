"""The one loop. Step, Play, Train and replay all come here, so speed never changes a result.

A call costs about a tenth of a step in the browser, so choosing and updating are written out in
the loop, once each. SARSA's look ahead and Dyna-Q's planning reach them by going round again.
The order of the random draws is part of the format: see docs/formats.md.
"""

from rlcore.learning.learner import Learner
from rlcore.learning.records import EPSILON_SCALE, Choice, EpisodeLog, Pick, Step
from rlcore.learning.settings import Settings
from rlcore.learning.table import DoubleTable, ranked
from rlcore.learning.targets import NO_FUTURE, expected_value, second_opinion
from rlcore.rng import to_unit
from rlcore.worlds.world import World, draw_outcome

NO_LIMIT = 2**52  # near 2**53 it would reach JavaScript as a BigInt, which JSON cannot carry


def advance(
    learner: Learner, world: World, settings: Settings, log: EpisodeLog, steps: int, episodes: int
) -> None:
    """Acts and learns until `steps` more steps or `episodes` more episodes are done (both > 0)."""
    # What stays as it is.
    rng, table, visits, model = learner.rng, learner.table, learner.visits, learner.model
    moves, starts, words, below = world.moves, world.starts, rng.words, rng.below
    values, best = table.values, table.best
    double = table if isinstance(table, DoubleTable) else None
    q_learning, sarsa = settings.algorithm == "q-learning", settings.algorithm == "sarsa"
    gamma, planning, first_wins = settings.gamma, settings.planning, settings.ties == "first"
    decays = settings.epsilon_decay != 1 or settings.alpha_decay != 1
    cap = settings.max_steps or NO_LIMIT

    # What moves.
    epsilon, alpha, fewest = learner.epsilon, learner.alpha, learner.fewest_steps or NO_LIMIT
    surely_below, surely_above, logged_epsilon = _as_integers(epsilon)
    rows, tops = values, best  # those of the table that is learning
    here, total, queued = learner.state, learner.episode_return, learner.queued
    began = learner.episode_began - learner.step  # steps count from this call, to stay small
    deadline = began + cap
    step = rehearsals = 0
    unfinished = episodes
    peeking = False  # whether SARSA has come round for the action after its move
    half = ending = None
    given: Pick | None

    while True:
        if rehearsals:
            # Recall a move, to learn from it again.
            rehearsals -= 1
            state, (action, reward, next_state, ends) = model.recall(rng)
        else:
            # Choose, ε-greedily: draw `random()`, and explore if it is below ε.
            if queued is None:
                high, low = next(words), next(words)
                tied = best[here][1]
                if high < surely_above and (high < surely_below or to_unit(high, low) < epsilon):
                    chosen = below(len(values[here]))
                elif first_wins or len(tied) == 1:
                    chosen = tied[0]
                else:
                    chosen = tied[below(len(tied))]
                given = None
            else:
                chosen, given, queued = queued[0], queued, None

            if peeking:
                queued = chosen, high, low, epsilon, tied
            else:
                # Move.
                state, action = here, chosen
                visits[state][action] += 1
                outcomes = moves[state][action]
                outcome = outcomes[0] if len(outcomes) == 1 else draw_outcome(outcomes, rng)
                here = next_state = outcome.state
                reward, ends = outcome.reward, outcome.ends
                if outcome.spread > 0.0:
                    reward = rng.normalvariate(reward, outcome.spread)
                total += reward
                step += 1
                real = True
                if sarsa:
                    reasons = given or (chosen, high, low, epsilon, tied)
                    peeking = not ends
                    if peeking:
                        continue

        # Look ahead. A time-out still does; an ending has no future.
        if double is not None:
            half = 0 if rng.random() < 0.5 else 1
            rows, tops = double.halves[half].values, double.halves[half].best
        if ends:
            future = NO_FUTURE
        elif q_learning:
            future = best[next_state]
        elif peeking:
            future, peeking = (values[next_state][chosen], (chosen,), ()), False
        elif double is not None:
            future = second_opinion(double, half or 0, next_state)
        else:  # SARSA plans with this too, as a remembered move has no next action
            future = expected_value(table, next_state, epsilon)

        # Update.
        target = reward + gamma * future[0]
        row = rows[state]
        old = row[action]
        new = old + alpha * (target - old)
        if new != old:
            row[action] = new
            top = tops[state][0]
            if new > top:
                tops[state] = new, (action,), ()
            elif old == top or new == top:
                tops[state] = ranked(row)
            if double is not None:
                double.average(state, action)

        if planning:
            if real:
                model.remember(state, (action, reward, next_state, ends))
                lived = state, ends, reward, future, target, old, new, half
                real, rehearsals = False, planning
            if rehearsals:
                continue
            state, ends, reward, future, target, old, new, half = lived

        if ends or step >= deadline:
            # Close the episode, and begin the next.
            length, ending = step - began, ends + outcome.success
            log.steps.append(length)
            log.returns.append(total)
            log.epsilons.append(logged_epsilon)
            log.endings.append(ending)
            if length < fewest and outcome.success:
                fewest = learner.fewest_steps = length
            began, deadline, total, queued = step, step + cap, 0.0, None
            here = starts[0] if len(starts) == 1 else learner.draw_start(world)
            if decays:
                before = epsilon, alpha
                epsilon = _decayed(epsilon, settings.epsilon_decay, settings.epsilon_min)
                alpha = _decayed(alpha, settings.alpha_decay, settings.alpha_min)
                surely_below, surely_above, logged_epsilon = _as_integers(epsilon)
            unfinished -= 1
            if not unfinished:
                break
        if step == steps:
            break

    learner.state, learner.episode_return, learner.queued = here, total, queued
    learner.epsilon, learner.alpha = epsilon, alpha
    learner.episode_began = learner.step + began
    learner.episode += episodes - unfinished
    learner.step += step
    learner.updates += step * (1 + planning)

    if began != step:
        ending = None
    elif decays:
        epsilon, alpha = before
    choice = Choice(*(reasons if sarsa else given or (chosen, high, low, epsilon, tied)))
    update = target, old, new, alpha, gamma, epsilon, half
    learner.last = Step(state, choice, outcome, reward, future, *update, ending)


def _as_integers(epsilon: float) -> tuple[int, int, int]:
    """The bounds outside which a draw's first word says if it is below ε, and ε for the log."""
    word = int(epsilon * 2**32)
    return word - 32, word + 32, round(epsilon * EPSILON_SCALE)


def _decayed(value: float, factor: float, floor: float) -> float:
    return value if factor == 1 else floor + (value - floor) * factor
