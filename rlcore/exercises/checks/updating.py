"""The update rule, the usual ways to get it wrong, and the check of a `q_update`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from operator import itemgetter
from typing import Any, NamedTuple

from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.rigs.rig import Rig, Values
from rlcore.exercises.trial import Trial
from rlcore.exercises.values import close, shown


class Sum(NamedTuple):
    """All that goes into one update."""

    here: Sequence[float]
    action: int
    reward: float
    ahead: Sequence[float]
    alpha: float
    gamma: float
    ends: bool

    @property
    def old(self) -> float:
        return self.here[self.action]

    @property
    def best(self) -> float:
        return 0.0 if self.ends else max(self.ahead)

    @property
    def target(self) -> float:
        return self.reward + self.gamma * self.best

    @property
    def new(self) -> float:
        return self.towards(self.target)

    def towards(self, target: float) -> float:
        return self.old + self.alpha * (target - self.old)

    def seeing(self, value_ahead: float) -> float:
        return self._replace(ahead=[value_ahead]).new


Rule = Callable[[Sum], float]

WRONG_RULES: list[tuple[str, Rule]] = [
    ("looks-past-end", lambda s: s._replace(ends=False).new),
    ("skips-last-update", lambda s: s.old if s.ends else s.new),
    ("swapped", lambda s: s._replace(alpha=s.gamma, gamma=s.alpha).new),
    ("swapped", lambda s: s._replace(alpha=s.gamma).new),
    ("swapped", lambda s: s._replace(gamma=s.alpha).new),
    ("no-gamma", lambda s: s._replace(gamma=1).new),
    ("gamma-misplaced", lambda s: s.towards(s.gamma * (s.reward + s.best))),
    ("gamma-misplaced", lambda s: s.towards(s.gamma * s.reward + s.best)),
    ("gamma-misplaced", lambda s: s.old + s.alpha * (s.reward + s.gamma * (s.best - s.old))),
    ("gamma-misplaced", lambda s: s.old + s.alpha * s.gamma * (s.reward + s.best - s.old)),
    ("no-alpha", lambda s: s.target),
    ("no-alpha", lambda s: s.target if s.ends else s.new),
    ("alpha-misplaced", lambda s: s.alpha * s.target),
    ("alpha-misplaced", lambda s: s.alpha * s.reward + s.gamma * s.best),
    ("alpha-misplaced", lambda s: s.alpha * s.old + (1 - s.alpha) * s.target),
    ("alpha-misplaced", lambda s: s.old + s.alpha * s.reward + s.gamma * s.best),
    ("alpha-misplaced", lambda s: (1 - s.alpha) * s.old + s.target),
    ("alpha-misplaced", lambda s: (1 - s.alpha) * s.old + s.alpha * s.reward + s.gamma * s.best),
    ("alpha-misplaced", lambda s: s.old + s.reward + s.alpha * (s.gamma * s.best - s.old)),
    ("alpha-misplaced", lambda s: (s.old + s.alpha) * (s.target - s.old)),
    ("no-gap", lambda s: s.old + s.alpha * s.target),
    ("adds-old", lambda s: s.old + s.new),
    ("drops-old", lambda s: s.alpha * (s.target - s.old)),
    ("no-look-ahead", lambda s: s.towards(s.reward)),
    ("done-backwards", lambda s: s._replace(ends=not s.ends).new),
    ("looks-behind", lambda s: s.seeing(max(s.here))),
    ("not-best-ahead", lambda s: s.seeing(s.ahead[s.action])),
    ("not-best-ahead", lambda s: s.seeing(min(s.ahead))),
    ("not-best-ahead", lambda s: s.seeing(sum(s.ahead))),
    ("not-best-ahead", lambda s: s.seeing(sum(s.ahead) / len(s.ahead))),
    ("not-best-ahead", lambda s: s.seeing(s.ahead.index(max(s.ahead)))),
    ("ahead-starts-at-zero", lambda s: s.seeing(max(0, *s.ahead))),
    ("fixed-numbers", lambda s: s._replace(alpha=0.5, gamma=0.95).new),
    ("fixed-numbers", lambda s: s._replace(alpha=0.5, gamma=0.9).new),
    ("fixed-numbers", lambda s: s._replace(alpha=0.1, gamma=0.99).new),
    ("fixed-numbers", lambda s: s._replace(alpha=0.1, gamma=0.9).new),
]

_HERE = [1.0, 7.0, 2.0, -3.0]
_SUMS = [
    Sum(_HERE, 2, -1, [3.0, 5.0, 0.5, -2.0], 0.3, 0.8, False),
    Sum(_HERE, 2, 10, [3.0, 5.0, 0.5, -2.0], 0.3, 0.8, True),
    Sum([0.0] * 4, 0, -1, [0.0] * 4, 0.5, 0.9, False),
    Sum(_HERE, 3, -1, [-3.0, -6.0, -4.0, -2.0], 0.25, 0.9, False),
    Sum(_HERE, 1, 0, [-3.0, 0.0, -4.0, 0.0], 0.7, 0.95, False),
    Sum(_HERE, 0, 0, [9.0, 1.0, 2.0, 3.0], 0.1, 0.99, True),
    Sum(_HERE, 1, -1, _HERE, 0.123, 0.987, False),  # a bump, which lands where it began
]


def differences(these: Values, those: Values) -> list[tuple[Any, Any]]:
    keys = dict.fromkeys([*these, *those])
    return [key for key in keys if not close(these.get(key, 0), those.get(key, 0))]


def entry(key: tuple[Any, Any], values: Values) -> str:
    state, action = key
    place = f"[{state}][{action}]" if isinstance(action, int) else f"[{shown(key)}]"
    return f"Q{place} = {shown(values.get(key, 0.0))}"


def require_unchanged(trial: Trial, rig: Rig, before: Values, table: Any) -> None:
    after = rig.read(table)
    if after is None or differences(before, after):
        trial.fail("changes-table", "Q as it was", shown(table))


def q_update(trial: Trial, rig: Rig, make: Callable[[Values], Any], here: Any, there: Any) -> None:
    """`make` builds the learner's kind of table. The moves go from `here` to `there`."""

    def attempt(case: Sum) -> float:
        """The new value. Anything else that is wrong is named here."""
        landed = here if case.ahead is case.here else there
        before = {
            (state, action): value
            for state, row in ((here, case.here), (landed, case.ahead))
            for action, value in zip(rig.actions, row, strict=True)
            if value
        }
        table, key = make(before), (here, rig.actions[case.action])
        trial.call(table, *key, case.reward, landed, case.alpha, case.gamma, case.ends)
        expected, after = entry(key, {key: case.new}), rig.read(table)
        if after is None:
            trial.fail("table-shape", expected, shown(table), shape=rig.shape)
        changed = differences(before, after)
        if not changed:
            trial.fail("skips-last-update" if case.ends else "not-stored", expected, "no change")
        if changed != [key]:
            got = ", ".join(entry(each, after) for each in changed[:4])
            trial.fail("wrong-cell" if len(changed) == 1 else "many-cells", expected, got)
        return after.get(key, 0.0)

    for case in _SUMS:
        if not close(new := attempt(case), case.new):
            code, key = _likeliest(attempt, case, new), (here, rig.actions[case.action])
            attempt(case)  # again, to be the call that is shown
            working = f"{case.old:g} + {case.alpha:g} * ({case.target:g} - {case.old:g})"
            trial.fail(code, entry(key, {key: case.new}), entry(key, {key: new}), working=working)


def _likeliest(attempt: Callable[[Sum], float], failed: Sum, got: float) -> str:
    """Of the wrong rules that give this answer, the one that also fits most of the others."""
    answers = []
    for case in _SUMS:
        with suppress(Mistake):
            answers.append((case, attempt(case)))
    fits = [
        (sum(close(rule(case), answer) for case, answer in answers), code)
        for code, rule in WRONG_RULES
        if close(rule(failed), got)
    ]
    return max(fits, key=itemgetter(0), default=(0, "wrong-update"))[1]
