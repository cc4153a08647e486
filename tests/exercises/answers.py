"""Right and wrong answers to the exercises. right/ has whole files, in styles far from ours."""

from array import array
from itertools import chain
from pathlib import Path
from textwrap import dedent, indent

from rlcore.analysis.routes import greedy_route
from rlcore.exercises.apart import outcome
from rlcore.exercises.checker import load, verdicts
from rlcore.exercises.exercise import load_exercise
from rlcore.exercises.guard import Printed
from rlcore.session.frames import route

MAZE, LAKE, LINE = map(load_exercise, ("code-maze", "code-lake", "code-line"))
UPDATE = "q_update(Q, pos, action, reward, next_pos,\n                     alpha, gamma, done)"
RIGHT = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("right").iterdir())
}


def check_source(exercise, source):
    """As `rlcore check` does, without the time that starting a process takes."""
    printed = Printed()
    program = load(exercise, source, printed)
    notes = [note.as_json() for note in program.notes]
    return outcome(list(verdicts(program)), notes, printed.text, sound=program.sound)


def flat_table(run):
    """A lesson's run in the form of a film's shot, to compare with one."""
    table = run.learner.table
    values = array("d", chain.from_iterable(table.values))
    return {"values": values, "route": route(greedy_route(run.world, table))}


def exercise_of(style):
    return load_exercise(f"code-{style.partition('-')[0]}")


def altered(exercise, name, *edits, source=None):
    """Our solution, with one function given a new body, or with pairs of (old, new) replaced."""
    task = exercise.tasks[name]
    if len(edits) == 1:
        function = task.opening + indent(dedent(edits[0]), "    ").strip("\n") + "\n"
    else:
        function = task.solution
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in function, old
            function = function.replace(old, new)
    return (source or exercise.solution).replace(task.solution, function)
