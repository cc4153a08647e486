"""For each exercise, a check of each function. A check returns, or raises the Mistake it found."""

from collections.abc import Callable

from rlcore.exercises.checks import lake, line, maze, maze_training
from rlcore.exercises.trial import Trial

CHECKS: dict[str, dict[str, Callable[[Trial], None]]] = {
    "code-maze": {
        "best_action": maze.best_action,
        "choose_action": maze.choose_action,
        "q_update": maze.q_update,
        "q_learn": maze_training.q_learn,
        "greedy_path": maze_training.greedy_path,
    },
    "code-lake": {
        "make_table": lake.make_table,
        "choose_action": lake.choose_action,
        "q_update": lake.q_update,
        "epsilon_at": lake.epsilon_at,
        "train": lake.train,
        "evaluate": lake.evaluate,
    },
    "code-line": {"reset": line.reset, "step": line.step, "train": line.train},
}
