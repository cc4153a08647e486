"""Reports that read and write links and files, and make a run's take-aways."""

from contextlib import suppress
from typing import Any

from rlcore.analysis.jobs import Job, part
from rlcore.errors import InputError
from rlcore.learning.run import Run
from rlcore.learning.timeline import Timeline
from rlcore.lessons import load_lesson
from rlcore.session.report import Report
from rlcore.sharing import SavedRun, reading, standalone_script
from rlcore.sharing.files import writing_file
from rlcore.sharing.links import TOO_LONG, writing_link
from rlcore.sharing.saved import timeline_json
from rlcore.sharing.sheets import as_csv
from rlcore.sharing.tables import writing_episodes, writing_table

_LONGEST_ADDRESS = 50_000


def opened(_: Run, text: str) -> Job[dict[str, Any]]:
    """What the page needs to show a saved run. The run on screen is left alone."""
    saved = yield from part(reading(text), 0, 0.9)
    restore = {
        "do": "restore",
        "lesson": saved.lesson,
        "episodes": saved.episodes,
        "timeline": (yield from part(timeline_json(saved.timeline), 0.9, 1)),
        "horizon": saved.end,
        "step": saved.step,
    }
    return {
        "restore": restore,
        "trained": saved.trained,
        "display": dict(saved.display),
        "code": saved.code,
    }


def link(run: Run, **context: Any) -> Job[str]:
    return writing_link(_saved(run, **context))


def address(run: Run, **context: Any) -> Job[str]:
    """The link for the address bar, where an untouched lesson goes by its name alone."""
    saved = _saved(run, **context)
    lesson = load_lesson(saved.lesson)
    if saved == SavedRun(lesson.id, Timeline(lesson.settings), lesson.episodes):
        return f"lesson={lesson.id}"
    with suppress(InputError):
        if len(text := (yield from writing_link(saved))) <= _LONGEST_ADDRESS:
            return text
    return f"lesson={lesson.id}&{TOO_LONG}"


def file(run: Run, **context: Any) -> Job[str]:
    return writing_file(_saved(run, **context))


def episodes(run: Run) -> Job[str]:
    return writing_episodes(run)


def table(run: Run) -> Job[str]:
    return writing_table(run)


def comparison(_: Run, result: dict[str, Any], sheet: str) -> str:
    """`result` is an answer that the page has kept."""
    return as_csv(result, sheet)


def script(run: Run, episodes: int) -> str:
    return standalone_script(run, episodes)


def _saved(run: Run, lesson: str, afresh: bool = False, **more: Any) -> SavedRun:
    """With `afresh`, the run that Reset would leave."""
    if afresh:
        return SavedRun(lesson, Timeline(run.settings), **more)
    return SavedRun.of(run, lesson)._replace(**more)


REPORTS = {
    "opened": Report(opened),
    "link": Report(link),
    "address": Report(address),
    "file": Report(file),
    "episodes-csv": Report(episodes),
    "table-csv": Report(table),
    "comparison-csv": Report(comparison),
    "script": Report(script),
}
