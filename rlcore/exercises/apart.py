"""Checks a file in a process of its own, so that a hang or a crash costs only that file.

Run as a module, this is that process. It has the user's own rights: it is no sandbox.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rlcore.exercises.checker import Verdict, failure, load, verdicts
from rlcore.exercises.exercise import Exercise, load_exercise
from rlcore.exercises.guard import Printed
from rlcore.exercises.mistakes import Mistake

_MOST_BYTES = 2 * 1024**3


def check_apart(exercise: Exercise, source: str, seconds: float) -> dict[str, Any]:
    """The `outcome`, with as much as was found before the time ran out."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        journal = Path(folder, "journal")
        journal.touch()
        search_path = [str(Path(__file__).parents[2]), *filter(None, [os.getenv("PYTHONPATH")])]
        try:
            subprocess.run(
                [sys.executable, "-P", "-m", __name__, exercise.id, journal],
                input=json.dumps(source).encode(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=folder,
                env=os.environ
                | {
                    "PYTHONPATH": os.pathsep.join(search_path),
                    "OPENBLAS_NUM_THREADS": "1",  # each of NumPy's threads reserves memory
                    "MPLBACKEND": "agg",  # or a chart would open, and wait to be closed
                },
                timeout=seconds,
                check=False,
            )
            cause = Mistake("crash")
        except subprocess.TimeoutExpired:
            cause = Mistake("too-long", seconds=f"{seconds:g}")
        entries = journal.read_text(encoding="utf-8").split("\n")[:-1] if journal.exists() else []
    return _assemble(exercise, [json.loads(entry) for entry in entries], cause)


def outcome(
    functions: list[Verdict], notes: list[dict[str, Any]], output: str, *, sound: bool
) -> dict[str, Any]:
    passed = sound and all(verdict["status"] == "passed" for verdict in functions)
    return {"passed": passed, "functions": functions, "notes": notes, "output": output}


def _assemble(exercise: Exercise, entries: list[list[Any]], cause: Mistake) -> dict[str, Any]:
    def told(kind: str) -> list[Any]:
        return [news for each, news in entries if each == kind]

    functions: list[Verdict] = told("verdict")
    notes, loaded = told("note"), told("loaded")
    if not loaded:
        notes.append(cause.as_json())
    for number, name in enumerate(list(exercise.tasks)[len(functions) :]):
        functions.append(failure(name, cause if loaded and not number else Mistake("unchecked")))
    return outcome(functions, notes, "".join(told("output")), sound=loaded == [True])


def _serve(exercise_id: str, journal_path: str) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
    with Path(journal_path).open("w", encoding="utf-8", buffering=1) as journal:

        def tell(kind: str, news: object) -> None:
            journal.write(json.dumps([kind, news]) + "\n")

        printed = Printed(listener=lambda text: tell("output", text))
        program = load(load_exercise(exercise_id), json.load(sys.stdin), printed)
        for note in program.notes:
            tell("note", note.as_json())
        tell("loaded", program.sound)
        for verdict in verdicts(program):
            tell("verdict", verdict)
    os._exit(0)  # without waiting for any thread that the file began


if __name__ == "__main__":
    _serve(*sys.argv[1:])
