"""Runs as links and files, and what can be taken away from one. docs/formats.md has the formats.

>>> import rlcore
>>> from rlcore import sharing
>>> link = sharing.write_link(sharing.SavedRun.of(rlcore.train("maze", epsilon=0), "maze"))
>>> sharing.read(link).replay().episode
300
"""

import re

from rlcore.analysis.jobs import Job, finish
from rlcore.errors import check_type
from rlcore.sharing.files import reading_file, write_file
from rlcore.sharing.links import reading_link, write_link
from rlcore.sharing.saved import SavedRun
from rlcore.sharing.script import standalone_script
from rlcore.sharing.tables import episodes_csv, table_csv

__all__ = [
    "SavedRun",
    "episodes_csv",
    "read",
    "reading",
    "standalone_script",
    "table_csv",
    "write_file",
    "write_link",
]


def read(text: str) -> SavedRun:
    """The run in a link, or in the text of a run file. Raises InputError with the cause."""
    return finish(reading(text))


def reading(text: str) -> Job[SavedRun]:
    check_type("text", text, str, "a link, or the text that is in a run file")
    is_link = re.match(r"\s*(?:\w+:[^\n#]*#|(?:[^\n{#]*#)?[\w-]+[=&])", text[:4000])
    return reading_link(text) if is_link else reading_file(text)
