"""The table that every world compiles to, so that one learner, solver and board serve them all."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from math import fsum, isclose, isfinite
from numbers import Integral, Real
from typing import Any, Final

from rlcore.errors import InputError, check_type
from rlcore.rng import MersenneTwister


class Outcome:
    """One thing that can come of an action.

    A plain slotted class, because the loop reads it on every step and a big map makes many.
    """

    __slots__ = ("ends", "probability", "reward", "spread", "state", "success", "turn")

    def __init__(
        self,
        probability: float,
        state: int,
        reward: float,
        spread: float = 0.0,
        ends: bool = False,
        success: bool = False,
        turn: int = 0,
    ) -> None:
        self.probability: Final = probability
        self.state: Final = state
        self.reward: Final = reward
        self.spread: Final = spread  # the standard deviation of the reward
        self.ends: Final = ends
        self.success: Final = success  # it ends at a goal, or at an exit that pays
        self.turn: Final = turn  # a slip: 1 to the agent's right, -1 to its left

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.__slots__)
        return f"Outcome({fields})"


def draw_outcome(outcomes: tuple[Outcome, ...], rng: MersenneTwister) -> Outcome:
    """Picks among several outcomes with one `random()`."""
    draw, reached = rng.random(), 0.0
    for outcome in outcomes:
        reached += outcome.probability
        if draw < reached:
            break
    return outcome


Moves = tuple[tuple[Outcome, ...], ...]
"""For each action of one state, its outcomes."""


@dataclass(frozen=True, eq=False, repr=False)
class World:
    """States are the cells of a grid in reading order, once for each set of keys held.

    Every cell is a state, walls too, so a map edit leaves what was learned where it is.
    """

    moves: tuple[Moves, ...]
    """By state. Empty where the agent never acts, such as in a wall or on the goal."""

    actions: tuple[tuple[str, ...], ...]
    """By state, the names of its actions. A name starts with the way it points: N, E, S or W."""

    starts: tuple[int, ...]
    width: int
    tiles: tuple[str, ...]
    """By cell, what is drawn there."""

    keys: tuple[str, ...] = ()
    """Bit n of a state's layer says whether `keys[n]` is held."""

    wind: tuple[int, ...] = ()
    """By column, for drawing."""

    labels: Mapping[int, str] = field(default_factory=dict)
    """Names drawn on cells."""

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def layers(self) -> int:
        return 1 << len(self.keys)

    @cached_property
    def acting(self) -> tuple[int, ...]:
        """The states in which the agent can have to choose a move."""
        return tuple(compress(range(len(self.moves)), self.moves))

    @cached_property
    def tile_set(self) -> frozenset[str]:
        """Each tile that is anywhere in it."""
        return frozenset(self.tiles)

    def check(self) -> None:
        """Refuses a faulty table. It is for worlds made by hand, as a compiled map is sound."""
        _check_nested("moves", self.moves, 3, Outcome, "an Outcome")
        _check_nested("actions", self.actions, 2, str, "text")
        _check_nested("starts", self.starts, 1, Integral, "a whole number")
        _check_nested("tiles", self.tiles, 1, str, "text")
        check_type("width", self.width, Integral, "a whole number")
        if self.width < 1:
            raise InputError(f"width must be 1 or more, not {self.width}.")
        states = range(len(self.moves))
        if not len(states) == len(self.actions) == self.width * self.height * self.layers:
            raise InputError("A World needs moves, actions and a tile for each of its states.")
        if not self.starts or not all(start in states for start in self.starts):
            raise InputError(f"starts must be one or more states from 0 to {len(states) - 1:,}.")
        visited = set(self.starts)
        for state in self.acting:
            if len(self.moves[state]) != len(self.actions[state]):
                raise InputError(f"State {state} needs one name for each of its actions.")
            for action, outcomes in enumerate(self.moves[state]):
                move = f"state {state}, action {action}"
                for each in outcomes:
                    for number in (each.probability, each.reward, each.spread):
                        check_type(f"In {move}, a chance or reward", number, Real, "a number")
                chances = [outcome.probability for outcome in outcomes]
                if not isclose(fsum(chances), 1, abs_tol=1e-6) or min(chances) <= 0:
                    raise InputError(f"The chances of {move} must be above 0 and add up to 1.")
                if not all(each.state in states and isfinite(each.reward) for each in outcomes):
                    raise InputError(f"In {move}, a state is unknown or a reward is not finite.")
                visited.update(outcome.state for outcome in outcomes if not outcome.ends)
        if stuck := visited.difference(self.acting):
            raise InputError(f"State {min(stuck)} has no actions, yet an episode can be in it.")

    def place(self, state: int) -> tuple[int, int]:
        """The (x, y) of a state, with y growing downwards."""
        y, x = divmod(state % len(self.tiles), self.width)
        return x, y

    def tile(self, state: int) -> str:
        return self.tiles[state % len(self.tiles)]

    def held(self, state: int) -> tuple[str, ...]:
        layer = state // len(self.tiles)
        return tuple(key for bit, key in enumerate(self.keys) if layer >> bit & 1)

    def state(self, x: int, y: int, held: tuple[str, ...] = ()) -> int | None:
        """The state at a place with these keys held, if this world has one."""
        if not (0 <= x < self.width and 0 <= y < self.height and set(held) <= set(self.keys)):
            return None
        layer = sum(1 << self.keys.index(key) for key in held)
        return layer * len(self.tiles) + y * self.width + x

    def match(self, state: int, other: "World") -> int | None:
        """The state here with the same place and keys as one of another world."""
        x, y = other.place(state)
        return self.state(x, y, other.held(state))

    def name(self, state: int) -> str:
        """Such as `5,3`, or `5,3+K+K2` with two keys held."""
        x, y = self.place(state)
        return "+".join((f"{x},{y}", *self.held(state)))

    def same_states(self, other: "World") -> bool:
        """Whether each state number means the same place and keys in both worlds."""
        return (self.width, self.height, self.keys) == (other.width, other.height, other.keys)


def _check_nested(name: str, given: Any, depth: int, kind: type, wanted: str) -> None:
    """Refuses all but tuples or the like, nested this deep, that hold things of one kind."""
    if not depth:
        check_type(name, given, kind, wanted)
        return
    check_type(name, given, () if isinstance(given, Mapping) else Collection, "a tuple")
    for index, item in enumerate(given):
        _check_nested(f"{name}[{index}]", item, depth - 1, kind, wanted)
