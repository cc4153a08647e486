"""Where the algorithms differ: what each takes the next state to be worth.

Section numbers are those of Sutton and Barto (2018).
"""

from collections.abc import Callable
from math import fsum

from rlcore.learning.learner import Learner
from rlcore.learning.policy import Policy
from rlcore.learning.table import DoubleTable, Estimate

LookAhead = Callable[[int], Estimate]

NO_FUTURE: Estimate = 0.0, (), ()
"""What follows an ending."""


def q_learning(learner: Learner, _: Policy) -> LookAhead:
    """The best value there (6.5)."""
    return learner.table.best.__getitem__


def sarsa(learner: Learner, policy: Policy) -> LookAhead:
    """The value of the action that the agent picks there, and then takes (6.4)."""

    def look_ahead(state: int) -> Estimate:
        action = policy.choose(state)
        learner.queued = policy.reasons(action, policy.epsilon)
        return learner.table.values[state][action], (action,), ()

    return look_ahead


def expected_sarsa(learner: Learner, policy: Policy) -> LookAhead:
    """The value that ε-greedy gets there on average (6.6)."""

    def look_ahead(state: int) -> Estimate:
        row, epsilon = learner.table.values[state], policy.epsilon
        best, tied, _ = learner.table.best[state]
        return (1 - epsilon) * best + epsilon * (fsum(row) / len(row)), tied, tuple(row)

    return look_ahead


def double_q(learner: Learner, _: Policy) -> LookAhead:
    """The table that is learning picks its best action there, and the other values it (6.7)."""
    table = learner.table
    assert isinstance(table, DoubleTable)

    def look_ahead(state: int) -> Estimate:
        action = table.halves[table.learning].best[state][1][0]
        return table.halves[1 - table.learning].values[state][action], (action,), ()

    return look_ahead


LOOK_AHEADS = {
    "q-learning": q_learning,
    "sarsa": sarsa,
    "expected-sarsa": expected_sarsa,
    "double-q": double_q,
}

PLANNING_LOOK_AHEADS = LOOK_AHEADS | {"sarsa": expected_sarsa}
"""A remembered move has no next action, so SARSA plans with the average one."""
