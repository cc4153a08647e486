"""Check exercise files. This runs their code, with your own rights."""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from textwrap import indent
from typing import Any

from rlcore.cli.cores import usable_cores
from rlcore.cli.files import read_text
from rlcore.cli.terminal import progress_bar
from rlcore.errors import InputError
from rlcore.exercises.apart import check_apart
from rlcore.exercises.exercise import EXERCISE_IDS, Exercise, load_exercise, recognise
from rlcore.learning.kinds import Number
from rlcore.learning.settings import Setting
from rlcore.typed import counted, quoted

_TIMEOUT = Setting("timeout", Number(0.1, 3600), "", "")
_STATUSES = {"unwritten": "not written yet", "unchecked": "not checked", "failed": "FAILED"}
_NOT_PUPILS = re.compile(r"\..*|__pycache__|__MACOSX|venv|site-packages|node_modules")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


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

    reports: list[dict[str, Any]] = []
    pool = ThreadPoolExecutor(usable_cores())
    try:
        with progress_bar("Checking") as show:
            for report in pool.map(lambda file: _check(file, exercise, seconds), files):
                reports.append(report)
                show(len(reports) / len(files))
    finally:
        pool.shutdown(cancel_futures=True)

    passes = sum(report["passed"] for report in reports)
    if arguments.json:
        print(json.dumps({"passed": passes == len(files), "files": reports}))
    else:
        text = "\n\n".join("\n".join(_lines(report, in_full=alone)) for report in reports)
        total = "" if alone else f"\n\n{passes} of {counted(len(files), 'file')} passed."
        print(_CONTROLS.sub("?", text + total))  # a pupil's text must not steer the terminal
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


def _check(file: str, exercise: Exercise | None, seconds: float) -> dict[str, Any]:
    try:
        exercise, source = _read(file, exercise)
    except InputError as problem:
        notes = [{"code": "unreadable", "message": str(problem), "line": None}]
        found = {"passed": False, "functions": [], "notes": notes, "output": ""}
        return {"file": file, "exercise": None, **found}
    return {"file": file, "exercise": exercise.id, **check_apart(exercise, source, seconds)}


def _lines(report: dict[str, Any], *, in_full: bool) -> Iterator[str]:
    functions = report["functions"]
    passes = sum(verdict["status"] == "passed" for verdict in functions)
    score = f" ({report['exercise']}, {passes} of {len(functions)} functions)" if functions else ""
    yield f"{report['file']}: {'passed' if report['passed'] else 'not passed'}{score}"
    for note in report["notes"]:
        yield indent(_words(note), "  ")
    for verdict in functions:
        if in_full or verdict["status"] != "passed":
            yield f"  {verdict['name']}: {_STATUSES.get(verdict['status'], 'passed')}"
            if "message" in verdict and verdict["status"] not in ("unwritten", "unchecked"):
                yield indent(_words(verdict), "    ")
        for part in ("input", "expected", "got", "printed"):
            if in_full and part in verdict:
                yield f"      {part + ':':10}{indent(verdict[part], ' ' * 16).strip()}"
    if in_full and report["output"]:
        yield f"  It printed:\n{indent(report['output'].rstrip(), '    ')}"


def _words(mistake: dict[str, Any]) -> str:
    line, message = mistake.get("line"), mistake["message"]
    return f"Line {line}: {message}" if line else f"{message}"
