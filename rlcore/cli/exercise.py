"""Write an exercise's starter file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rlcore.errors import InputError
from rlcore.exercises.exercise import EXERCISE_IDS, Exercise, load_exercise
from rlcore.typed import quoted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("exercise", metavar="EXERCISE", help=", ".join(EXERCISE_IDS))
    parser.add_argument(
        "--output",
        metavar="FILE",
        help="where to write it, or - for standard output (default: such as code_maze.py)",
    )
    parser.add_argument("--solution", action="store_true", help="write our solution instead")


def run(arguments: Namespace) -> None:
    exercise = load_exercise(arguments.exercise)
    text = exercise.solution if arguments.solution else exercise.starter_with_briefs
    if arguments.output == "-":
        sys.stdout.write(text)
        return
    path = Path(arguments.output or _file_name(exercise, solution=arguments.solution))
    shown = quoted(str(path), 200)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(
            f"{shown} exists, and may hold work. Name another with --output."
        ) from None
    except OSError as error:
        raise InputError(f"Cannot write {shown}: {error.strerror}.") from None
    word = f'"{path}"' if " " in str(path) else path  # the quotes that every shell takes
    print(f"Wrote {path}. Check it with: rlcore check {word}")


def _file_name(exercise: Exercise, *, solution: bool) -> str:
    return f"{exercise.id.replace('-', '_')}{'_solution' * solution}.py"
