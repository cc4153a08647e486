"""Where the algorithms differ: what each takes the next state to be worth.

Q-learning takes the best value there (Sutton and Barto 2018, section 6.5), and SARSA the value of
the action that it picks there (6.4). The loop just looks those up. The other two are here.
"""

from math import fsum

from rlcore.learning.table import DoubleTable, Estimate, Table

NO_FUTURE: Estimate = 0.0, (), ()
"""What follows an ending."""


def expected_value(table: Table, state: int, epsilon: float) -> Estimate:
    """Expected SARSA: what ε-greedy gets there on average (6.6)."""
    row = table.values[state]
    best, tied, _ = table.best[state]
    return (1 - epsilon) * best + epsilon * (fsum(row) / len(row)), tied, tuple(row)


def second_opinion(table: DoubleTable, half: int, state: int) -> Estimate:
    """Double Q-learning: the learning half picks an action, and the other values it (6.7)."""
    action = table.halves[half].best[state][1][0]
    return table.halves[1 - half].values[state][action], (action,), ()
