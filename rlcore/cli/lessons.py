"""List the lessons."""

from argparse import ArgumentParser, Namespace

from rlcore.cli.terminal import columns, counted
from rlcore.lessons import course


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> None:
    rows = [(lesson.id, lesson.title, counted(lesson.episodes, "episode")) for lesson in course()]
    print(columns(rows))
