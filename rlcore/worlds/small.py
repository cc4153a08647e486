"""The worlds that are not drawn as a map."""

from rlcore.worlds.grid import Rules, grid_world
from rlcore.worlds.tiles import FLOOR, GOAL, START, Map
from rlcore.worlds.world import Outcome, World


def line_world(size: int, rules: Rules) -> World:
    """A row with the goal in the middle, and a start anywhere else."""
    row = tuple(GOAL if x == size // 2 else START for x in range(size))
    return grid_world(Map((row,)), rules._replace(order="WE"))


def corridor_world(size: int, rules: Rules) -> World:
    """A row that can only be walked one way, from end to end."""
    row = (START, *[FLOOR] * (size - 2), GOAL)
    return grid_world(Map((row,)), rules._replace(order="E"))


def bandit_world(rules: Rules) -> World:
    """One state with one action, which pays the goal's reward and ends."""
    payout = Outcome(1.0, 0, rules.goal_reward, rules.noise, ends=True, success=True)
    return World(moves=(((payout,),),), actions=(("E",),), starts=(0,), width=1, tiles=(START,))


def bias_world() -> World:
    """Sutton and Barto's example 6.7: a safe exit, or ten gambles that each lose on average."""
    lost, b, a, safe = range(4)
    gambles = tuple(f"W{n}" for n in range(1, 11))
    gamble = Outcome(1.0, lost, -0.1, spread=1.0, ends=True)
    left, right = Outcome(1.0, b, 0.0), Outcome(1.0, safe, 0.0, ends=True, success=True)
    return World(
        moves=((), ((gamble,),) * len(gambles), ((left,), (right,)), ()),
        actions=(("W", "E"), gambles, ("W", "E"), ("W", "E")),
        starts=(a,),
        width=4,
        tiles=("-0.1", FLOOR, START, GOAL),
        labels={a: "A", b: "B"},
    )
