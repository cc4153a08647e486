"""An exercise's text: its starter file and, for each function, the brief, hints and solution.

`python -m rlcore.exercises.exercise` prints it all, for the build to put in the page.
"""

import json
import re
import tomllib
from functools import cache
from pathlib import Path
from textwrap import fill, indent
from typing import Any, NamedTuple

from rlcore.learning.settings import unknown

TEXT = Path(__file__).parent / "text"
EXERCISE_IDS = ["code-maze", "code-lake", "code-line"]

_ASCII = str.maketrans({"−": "-", "ε": "epsilon"})
_BLANK = "    pass  # your code goes here\n"


class Task(NamedTuple):
    """One function to write."""

    opening: str
    """Its `def` and docstring."""
    brief: str
    example: str
    hints: list[str]
    body: str
    without_numpy: str = ""
    """A body for the checker's own use, if `body` needs NumPy."""

    @property
    def name(self) -> str:
        return self.opening.removeprefix("def ").partition("(")[0]

    @property
    def parameters(self) -> list[str]:
        inside = self.opening.partition("(")[2].partition(")")[0]
        return [parameter.partition("=")[0].strip() for parameter in inside.split(",")]

    @property
    def solution(self) -> str:
        return self.opening + self.body

    @property
    def as_comment(self) -> str:
        """In ASCII, which every editor saves alike."""
        brief = fill(self.brief.translate(_ASCII), 76)
        return indent(f"{brief}\n{self.example}", "# ")

    @property
    def reference(self) -> str:
        return self.opening + (self.without_numpy or self.body)


class Exercise(NamedTuple):
    id: str
    head: str
    given: str
    foot: str
    tasks: dict[str, Task]

    @property
    def starter(self) -> str:
        return self._file([task.opening + _BLANK for task in self.tasks.values()])

    @property
    def starter_with_briefs(self) -> str:
        """For use away from the page, which otherwise says what to write."""
        return self._file([task.as_comment + task.opening + _BLANK for task in self.tasks.values()])

    @property
    def solution(self) -> str:
        return self._file([task.solution for task in self.tasks.values()])

    def _file(self, functions: list[str]) -> str:
        yours = "\n\n".join(functions)
        return f"{self.head}\n{self.given}\n\n# ---- Yours to write.\n\n{yours}\n\n{self.foot}"


@cache
def load_exercise(name: str) -> Exercise:
    if (exercise_id := name.strip().lower()) not in EXERCISE_IDS:
        raise unknown("exercise", name, EXERCISE_IDS)
    data = tomllib.loads((TEXT / f"{exercise_id}.toml").read_text(encoding="utf-8"))
    tasks = [Task(**task) for task in data.pop("tasks")]
    return Exercise(exercise_id, tasks={task.name: task for task in tasks}, **data)


def recognise(source: str) -> Exercise | None:
    """The exercise that a file names, or else the one whose functions it has most of."""
    exercises = list(map(load_exercise, EXERCISE_IDS))
    for exercise in exercises:
        if f"Q-Lab exercise {exercise.id}" in source:
            return exercise
    defined = set(re.findall(r"\bdef\s+(\w+)", source))
    best, second, *_ = sorted(exercises, key=lambda each: -len(defined & each.tasks.keys()))
    return best if len(defined & best.tasks.keys()) > len(defined & second.tasks.keys()) else None


def _for_the_page(exercise: Exercise) -> dict[str, Any]:
    tasks = [
        {
            "name": task.name,
            "brief": {"markdown": task.brief},
            "example": task.example,
            "hints": [{"markdown": hint} for hint in task.hints],
            "solution": task.solution,
        }
        for task in exercise.tasks.values()
    ]
    return {"starter": exercise.starter, "tasks": tasks}


if __name__ == "__main__":
    print(json.dumps({name: _for_the_page(load_exercise(name)) for name in EXERCISE_IDS}))
