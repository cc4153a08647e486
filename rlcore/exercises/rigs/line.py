"""The line: the world is the learner's own, so moves are whatever their `step` says they are."""

from typing import Any

from rlcore.exercises.guard import Dice
from rlcore.exercises.mistakes import Mistake
from rlcore.exercises.program import Function
from rlcore.exercises.rigs.rig import Conclusion, Rig
from rlcore.exercises.rigs.tape import Move, Tape
from rlcore.exercises.values import is_number, shown


def as_outcome(result: Any) -> tuple[Any, float, bool] | None:
    """What `step` returned, if that has the right shape."""
    match result:
        case (state, reward, done) if is_number(state) and is_number(reward) and done in (0, 1):
            return state, float(reward), bool(done)
    return None


class LineRig(Rig):
    trainer, mover, actions = "train", "step", "WE"
    shape = "a dictionary of numbers, with keys such as `(2, 'E')`"
    settings_used = ("size", "alpha", "gamma", "seed")

    def train(self, call: Function, tape: Tape) -> Any:
        settings, program = self.settings, self.program
        step, lined_up = program.names["step"], program.arguments("step")

        def taped_step(*args: Any, **named: Any) -> Any:
            result = step(*args, **named)
            state, action, *_ = lined_up(*args, **named)
            if (outcome := as_outcome(result)) and action in tuple(self.actions):
                landed, reward, done = outcome
                for place in (state, landed):
                    if place not in self.cells:
                        raise Mistake("off-the-board", place=shown(place))
                tape.add(Move(state, action, reward, landed, done))
                if done:
                    tape.begin()
            return result

        numbers = settings.size, self.episodes, settings.alpha, settings.gamma
        with program.using({"step": taped_step}):
            table = call(*numbers, Dice(settings.seed))
        # Asking `step` once about every move is making a table of the world, not walking in it.
        asked = {(move.state, move.action) for move in tape.moves}
        if self.episodes > len(tape.moves) == len(asked) >= 2 * (settings.size - 1):
            tape.clear()
        return table

    def conclude(self, table: Any) -> Conclusion:
        values, goal = self.read(table) or {}, self.settings.size // 2
        rows = {cell: [values.get((cell, a), 0.0) for a in self.actions] for cell in self.cells}
        lines = [f"{cell:4}{left:8.3f}{right:8.3f}\n" for cell, (left, right) in rows.items()]
        right_way = sum(
            left > right if cell > goal else right > left
            for cell, (left, right) in rows.items()
            if cell != goal
        )
        sentence = f"The best move points at the star in {right_way} of {len(rows) - 1} cells."
        return Conclusion(sentence, "".join(["cell       W       E\n", *lines]))
