"""Train on a lesson's world, and print what was learned."""

from argparse import ArgumentParser, Namespace

from rlcore.cli.flags import add_lesson_and_settings, given_settings
from rlcore.cli.outcome import FILES, add_outcome_flags, present
from rlcore.cli.outputs import chosen_outputs
from rlcore.cli.terminal import finish_in_view
from rlcore.lessons import load_lesson
from rlcore.sharing import SavedRun, standalone_script


def add_arguments(parser: ArgumentParser) -> None:
    add_outcome_flags(parser)
    add_lesson_and_settings(parser)


def run(arguments: Namespace) -> None:
    trained, episodes = load_lesson(arguments.lesson).start(given_settings(arguments))
    paths = chosen_outputs(arguments, FILES)
    if "script" in paths:
        standalone_script(trained)  # refuses some worlds, and better now than after training
    finish_in_view("Training", trained.training(episodes))
    present(trained, SavedRun.of(trained, arguments.lesson), arguments, paths)
