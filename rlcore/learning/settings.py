"""Every setting, declared once.

Validation, sliders, command-line flags, link keys, attributes and the reference all come from here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from rlcore.errors import InputError
from rlcore.learning.kinds import (
    Gusts,
    Headings,
    Kind,
    MapText,
    Number,
    OneOf,
    Whole,
    WorldKind,
    read_as,
)
from rlcore.typed import quoted
from rlcore.worlds import small
from rlcore.worlds.grid import Rules, grid_world
from rlcore.worlds.tiles import MAX_SIDE, Map
from rlcore.worlds.world import World

T = TypeVar("T")


class Setting(NamedTuple):
    name: str
    kind: Kind
    label: str
    help: str
    worlds: tuple[str, ...] = ()
    """The worlds that it applies to, if not to all."""
    restarts: bool = False
    """Whether changing it begins a new run."""
    slider: tuple[float, float, float] | None = None
    """The low end, high end and step of its slider. Any allowed value can still be typed."""

    def read(self, given: object) -> Any:
        return read_as(self.kind, self.name, given)


def _setting(default: T, kind: Kind, label: str, about: str, **more: Any) -> T:
    return field(default=default, metadata={"kind": kind, "label": label, "help": about, **more})


_FRACTION = Number(0, 1)
_UNIT, _DECAY = (0, 1, 0.01), (0.9, 1, 0.001)
_REWARD = Number(-1_000_000, 1_000_000)  # with α and γ at most 1, no value can then overflow
WALKED = ("grid", "line", "corridor")
"""The worlds in which the agent moves from cell to cell."""
ALGORITHMS = {
    "q-learning": "Q-learning",
    "sarsa": "SARSA",
    "expected-sarsa": "Expected SARSA",
    "double-q": "Double Q-learning",
}
_WORLDS = {name: name.title() for name in (*WALKED, "bandit", "bias")}


# fmt: off
@dataclass(frozen=True)
class Settings:
    """All that decides a run. Make one with `updated`, which checks what it is given."""

    epsilon: float = _setting(
        0.2, _FRACTION, "Exploration ε",
        "The chance of trying a random move instead of the best one known.", slider=_UNIT)
    alpha: float = _setting(
        0.5, _FRACTION, "Learning rate α",
        "How far each update moves a value towards its target.", slider=_UNIT)
    gamma: float = _setting(
        0.95, _FRACTION, "Discount γ",
        "How much a reward counts when it is one step further away.", slider=_UNIT)
    epsilon_decay: float = _setting(
        1.0, _FRACTION, "Exploration decay",
        "After each episode, the part of ε above its floor is multiplied by this.", slider=_DECAY)
    epsilon_min: float = _setting(
        0.0, _FRACTION, "Exploration floor",
        "The value that a decaying ε heads for.", slider=_UNIT)
    alpha_decay: float = _setting(
        1.0, _FRACTION, "Learning rate decay",
        "After each episode, the part of α above its floor is multiplied by this.", slider=_DECAY)
    alpha_min: float = _setting(
        0.0, _FRACTION, "Learning rate floor",
        "The value that a decaying α heads for.", slider=_UNIT)
    ties: str = _setting(
        "first", OneOf({"first": "First wins", "random": "At random"}), "Ties",
        "Which move to take when several share the best value.")
    algorithm: str = _setting(
        "q-learning", OneOf(ALGORITHMS), "Algorithm",
        "How an update judges the place where a move led.", restarts=True)
    planning: int = _setting(
        0, Whole(0, 1000), "Planning steps",
        "How many remembered moves to learn from again after each real one (Dyna-Q).",
        slider=(0, 50, 1))
    max_steps: int | None = _setting(
        200, Whole(1, 1_000_000, optional=True), "Step limit",
        "An episode is cut off after this many steps.")
    seed: int = _setting(
        0, Whole(), "Seed",
        "The same seed gives the same random draws, and so the same run.", restarts=True)

    world: str | World = _setting(  # noqa: RUF009
        "grid", WorldKind(_WORLDS), "World",
        "The kind of world. A grid is drawn from the map.", restarts=True)
    map: Map = _setting(  # noqa: RUF009
        Map((("S", ".", "G"),)), MapText(), "Map",
        "The grid, with / or a new line between rows.", worlds=("grid",))
    size: int = _setting(
        7, Whole(2, MAX_SIDE), "Length",
        "The number of cells.", worlds=("line", "corridor"), restarts=True, slider=(2, 21, 1))
    order: str = _setting(
        "NSEW", Headings(), "Move order",
        "The moves, in the order that first-wins ties and random choices use.",
        worlds=("grid",), restarts=True)
    step_reward: float = _setting(
        0.0, _REWARD, "Step reward",
        "What an ordinary move pays. Below zero, it is a cost.", worlds=WALKED)
    goal_reward: float = _setting(
        1.0, _REWARD, "Goal reward",
        "What reaching the goal pays, in place of the step reward.", worlds=(*WALKED, "bandit"))
    cliff_reward: float = _setting(
        -100.0, _REWARD, "Cliff reward",
        "What stepping off a cliff pays, before the agent is put back at the start.",
        worlds=("grid",))
    slip: float = _setting(
        0.0, _FRACTION, "Slip",
        "The chance that a move goes sideways, half to each side.", worlds=WALKED, slider=_UNIT)
    noise: float = _setting(
        0.0, Number(0, 1_000_000), "Reward noise",
        "The standard deviation of the noise added to every reward.", worlds=(*WALKED, "bandit"))
    wind: tuple[int, ...] = _setting(
        (), Gusts(), "Wind",
        "For each column, how many cells north a move from it is blown.", worlds=("grid",))
    # fmt: on

    def updated(self, given: Mapping[str, object]) -> "Settings":
        """A copy with these values, which may be typed text. One bad value refuses them all."""
        values = read_settings(given)
        changed = self.replaced(values)
        for name in values:
            if not changed.uses(setting := SETTINGS[name]):
                world = changed.as_text()["world"]
                raise InputError(f"{setting.name} does not apply to the {world} world.")
        return changed

    def replaced(self, values: Mapping[str, Any]) -> "Settings":
        """A copy with these values, which are checked already."""
        changed = object.__new__(Settings)  # ten times quicker than `dataclasses.replace`
        vars(changed).update(vars(self), **values)
        return changed

    def uses(self, setting: Setting) -> bool:
        return not setting.worlds or self.world in setting.worlds

    def steps_for(self, updates: int) -> int:
        """How many steps make about this many updates, with planning's. It is at least one."""
        return max(1, updates // (1 + self.planning))

    def as_text(self) -> dict[str, str]:
        """The settings that apply to this world, as links and the page spell them."""
        return write_settings({n: getattr(self, n) for n, s in SETTINGS.items() if self.uses(s)})

    def build_world(self) -> World:
        if isinstance(self.world, World):
            return self.world
        rules = Rules(*(getattr(self, name) for name in Rules._fields))
        return _build_world(self.world, self.map, self.size, rules)


SETTINGS = {f.name: Setting(f.name.replace("_", "-"), **f.metadata) for f in fields(Settings)}
"""By Python name."""

EPISODES = Setting("episodes", Whole(0, 10_000_000), "Episodes", "How many episodes to train for.")
"""Given beside the settings, but it only says how far to go, so it is no part of a run."""


def python_name(name: str) -> str:
    return str(name).strip().lower().replace("-", "_")


def read_settings(given: Mapping[str, object]) -> dict[str, Any]:
    """Checked values, by Python name."""
    by_name = {python_name(name): value for name, value in given.items()}
    for name in by_name:
        if name == EPISODES.name:
            raise InputError("episodes is no part of a run: it only says how far to train.")
        if name not in SETTINGS:
            known = [setting.name for setting in (*SETTINGS.values(), EPISODES)]
            raise unknown("setting", name.replace("_", "-"), known)
    return {name: SETTINGS[name].read(value) for name, value in by_name.items()}


def write_settings(values: Mapping[str, Any]) -> dict[str, str]:
    return {SETTINGS[n].name: SETTINGS[n].kind.write(value) for n, value in values.items()}


def unknown(what: str, name: str, known: list[str]) -> InputError:
    from difflib import get_close_matches  # the page starts sooner without it

    guess = "".join(f" Did you mean {n}?" for n in get_close_matches(name[:40].lower(), known, 1))
    listing = f"The {what}s are {', '.join(known)}."
    return InputError(f"There is no {what} called {quoted(name)}.{guess} {listing}")


@lru_cache(maxsize=4)
def _build_world(kind: str, grid: Map, size: int, rules: Rules) -> World:
    match kind:
        case "line":
            return small.line_world(size, rules)
        case "corridor":
            return small.corridor_world(size, rules)
        case "bandit":
            return small.bandit_world(rules)
        case "bias":
            return small.bias_world()
    return grid_world(grid, rules)
