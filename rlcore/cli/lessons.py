"""List the lessons."""

from argparse import ArgumentParser, Namespace

from rlcore.cli.terminal import columns
from rlcore.lessons import course
from rlcore.typed import counted


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> None:
    rows = [(lesson.id, lesson.title, counted(lesson.episodes, "episode")) for lesson in course()]
    print(columns(rows))
