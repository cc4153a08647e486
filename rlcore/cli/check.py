"""Check exercise files. This runs their code, with your own rights."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from rlcore.cli.cores import usable_cores
from rlcore.cli.files import read_text
from rlcore.cli.terminal import progress_bar
from rlcore.cli.verdicts import described
from rlcore.errors import InputError
from rlcore.exercises.apart import check_apart
from rlcore.exercises.exercise import EXERCISE_IDS, Exercise, load_exercise, recognise
from rlcore.learning.kinds import Number
from rlcore.learning.settings import Setting
from rlcore.typed import counted, quoted

_TIMEOUT = Setting("timeout", Number(0.1, 3600), "", "")
_NOT_PUPILS = re.compile(r"\..*|__pycache__|__MACOSX|venv|site-packages|node_modules")


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "The exit status is 0 if every file passes, 1 if any does not, 2 for bad input."
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a .py file, or a folder of them")
    parser.add_argument("--exercise", help=f"{', '.join(EXERCISE_IDS)} (default: tell by the file)")
    parser.add_argument(
        "--timeout", metavar="SECONDS", default=15, help="for each file (default 15)"
    )
    parser.add_argument("--json", action="store_true", help="print the verdicts as JSON")


def run(arguments: Namespace) -> int:
    seconds = _TIMEOUT.read(arguments.timeout)
    exercise = load_exercise(arguments.exercise) if arguments.exercise else None
    files = list(dict.fromkeys(file for name in arguments.paths for file in _files(name)))
    if alone := arguments.paths == files and len(files) == 1:
        _read(files[0], exercise)  # a file of a class that cannot be read is only reported
    whose = "This file is" if len(files) == 1 else f"These {len(files)} files are"
    print(f"{whose} run as Python with your own rights, not in a sandbox.", file=sys.stderr)

    reports = _check_all(files, exercise, seconds)
    passes = sum(report["passed"] for report in reports)
    if arguments.json:
        print(json.dumps({"passed": passes == len(files), "files": reports}))
    else:
        print(*(described(report, in_full=alone) for report in reports), sep="\n\n")
        if not alone:
            print(f"\n{passes} of {counted(len(files), 'file')} passed.")
    return int(passes < len(files))


def _files(name: str) -> list[str]:
    if not Path(name).is_dir():
        if not Path(name).is_file():
            raise InputError(f"There is no file or folder called {quoted(name, 200)}.")
        return [name]
    found = [
        str(path)
        for path in sorted(Path(name).rglob("*.[pP][yY]"))
        if path.is_file() and not any(map(_NOT_PUPILS.fullmatch, path.relative_to(name).parts))
    ]
    if not found:
        raise InputError(f"There are no .py files in {quoted(name, 200)}.")
    return found


def _read(file: str, exercise: Exercise | None) -> tuple[Exercise, str]:
    """A file that is no exercise is never run."""
    source = read_text(file)
    if (exercise := exercise or recognise(source)) is None:
        raise InputError(f"Cannot tell which exercise {quoted(file, 200)} is. Give --exercise.")
    return exercise, source


def _check_all(files: list[str], exercise: Exercise | None, seconds: float) -> list[dict[str, Any]]:
    pool = ThreadPoolExecutor(usable_cores())
    try:
        checks = [pool.submit(_check, file, exercise, seconds) for file in files]
        with progress_bar("Checking") as show:
            while waiting := wait(checks, timeout=0.2).not_done:  # the clock runs while one hangs
                show(1 - len(waiting) / len(checks))
        return [check.result() for check in checks]
    finally:
        pool.shutdown(cancel_futures=True)


def _check(file: str, exercise: Exercise | None, seconds: float) -> dict[str, Any]:
    try:
        exercise, source = _read(file, exercise)
    except InputError as problem:
        notes = [{"code": "unreadable", "message": str(problem), "line": None}]
        found = {"passed": False, "functions": [], "notes": notes, "output": ""}
        return {"file": file, "exercise": None, **found}
    return {"file": file, "exercise": exercise.id, **check_apart(exercise, source, seconds)}
