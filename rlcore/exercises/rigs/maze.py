"""The maze: positions and letters, with moves seen as calls of `safe_move`."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from numbers import Integral
from typing import Any

from rlcore.exercises.guard import Dice, Printed, guarded
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.program import Function
from rlcore.exercises.rigs.rig import Conclusion, Rig
from rlcore.exercises.rigs.tape import Move, Tape
from rlcore.exercises.trial import SHORT
from rlcore.exercises.values import shown
from rlcore.typed import counted

Position = tuple[int, int]

GOAL_REWARD, STEP_REWARD = 10, -1
_PROBE_STEPS = 5


def as_path(path: Any) -> list[Position] | None:
    if not isinstance(path, Collection):  # a generator would run their code, unguarded
        return None
    try:
        places = [(x, y) for x, y in path]
    except (TypeError, ValueError):
        return None
    return places if all(isinstance(n, Integral) for place in places for n in place) else None


class MazeRig(Rig):
    trainer, mover, actions = "q_learn", "safe_move", "NSEW"
    shape = "a dictionary of numbers, with keys such as `((1, 1), 'E')`"
    settings_used = ("map", "alpha", "gamma", "epsilon", "max_steps", "seed")

    def key(self, cell: int) -> Position:
        return self.world.place(cell)

    @cached_property
    def scene(self) -> tuple[list[str], Position, Position]:
        """The arguments `room`, `start` and `goal`."""
        tiles = self.world.tiles
        if set(tiles) - set(".#SG") or (tiles.count("S"), tiles.count("G")) != (1, 1):
            raise Mistake("plain-map")
        room = list(map("".join, self.settings.map.rows))
        return room, self.key(tiles.index("S")), self.key(tiles.index("G"))

    @property
    def max_steps(self) -> int:
        return self.settings.max_steps or self.longest_episode + 1

    def arguments(self) -> list[Any]:
        """For `q_learn`. They are new each time, as it may change them."""
        (room, start, goal), settings = self.scene, self.settings
        numbers = self.episodes, settings.alpha, settings.gamma, settings.epsilon, self.max_steps
        return [list(room), start, goal, *numbers, Dice(settings.seed)]

    def train(self, call: Function, tape: Tape) -> Any:
        (room, start, goal), limit = self.scene, self.max_steps
        safe_move = self.program.reference.names["safe_move"]

        def tape_move(_: object, pos: Any, action: Any, *__: object) -> None:
            if not (isinstance(pos, tuple) and pos in self.cells and action in tuple(self.actions)):
                return
            if tape.moves and pos == start:  # a new episode, or a walk back through the start?
                last, length = tape.moves[-1], len(tape.episodes[-1])
                if last.ends or length == limit or (length >= limit - 1 and last.next != start):
                    tape.begin()
            landed = safe_move(room, pos, action)
            ends = landed == goal
            tape.add(Move(pos, action, GOAL_REWARD if ends else STEP_REWARD, landed, ends))

        spies = {name: self._spy(name, tape_move) for name in self._called_once_a_move()}
        spies["greedy_path"] = tape.ignoring(self.program.names.get("greedy_path"))
        with self.program.using(spies):
            result = call(*self.arguments())
        try:
            table, counts = result
            self.counts = [int(count) for count in counts if count == int(count)]
        except (TypeError, ValueError, OverflowError):
            mistake = Mistake("no-return" if result is None else "not-a-pair")
            mistake.evidence = {"expected": "(Q, [58, 101, ...])", "got": shown(result)}
            raise mistake from None
        return table

    def conclude(self, table: Any) -> Conclusion:
        room, start, goal = self.scene
        limit = max(100, len(self.world.acting))
        path = as_path(self.program.function("greedy_path")(table, list(room), start, goal, limit))
        if not path or not set(path) <= self.cells.keys():
            raise Mistake("not-a-path", self.program.line("greedy_path"))
        marked = set(path) - {start, goal}
        picture = "".join(
            "".join("*" if (x, y) in marked else tile for x, tile in enumerate(row)) + "\n"
            for y, row in enumerate(room)
        )
        ending = f"takes {counted(len(path) - 1, 'step')}" if path[-1] == goal else "never arrives"
        route = [self.cells[place] for place in path]
        return Conclusion(f"The greedy route {ending}.", picture, route)

    def _spy(self, name: str, listener: Function) -> Function:
        function, tasks = self.program.names[name], self.program.exercise.tasks
        lined_up = self.program.arguments(name) if name in tasks else _move_arguments

        def spy(*args: Any, **named: Any) -> Any:
            with suppress(TypeError):  # the call itself will say what is wrong with it
                listener(*lined_up(*args, **named))
            return function(*args, **named)

        return spy

    def _called_once_a_move(self) -> list[str]:
        """Some right answers call `safe_move` twice a move, or never. Then `q_update` tells."""
        calls = Counter[str]()
        spies = {
            name: self._spy(name, lambda *_, name=name: calls.update([name]))
            for name in ("safe_move", "q_update")
        }
        sealed = ["#####", "#S#G#", "#####"], (1, 1), (3, 1)
        spies["greedy_path"] = lambda *_, **__: [(1, 1)]
        keeps_to_limit = False
        with suppress(Mistake), self.program.using(spies), guarded(Printed(), SHORT):
            q_learn = self.program.function("q_learn")
            _, counts = q_learn(*sealed, 1, 0.5, 0.9, 0.2, _PROBE_STEPS, Dice())
            keeps_to_limit = list(counts) == [_PROBE_STEPS]
        if calls["q_update"] == _PROBE_STEPS != calls["safe_move"]:
            return ["q_update"]
        return [] if keeps_to_limit and calls["safe_move"] > _PROBE_STEPS + 1 else ["safe_move"]


def _move_arguments(*args: Any, **named: Any) -> list[Any]:
    return [*args, *(named[name] for name in ("room", "pos", "action") if name in named)]
