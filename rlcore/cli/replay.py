"""Open a saved run or a link, and print what was learned."""

from argparse import ArgumentParser, Namespace
from os.path import lexists

from rlcore import sharing
from rlcore.analysis.jobs import Job
from rlcore.cli.files import read_text
from rlcore.cli.outcome import FILES, add_outcome_flags, present
from rlcore.cli.outputs import chosen_outputs
from rlcore.cli.terminal import finish_in_view
from rlcore.learning.run import Run
from rlcore.sharing.saved import MAX_TEXT

_SLICE = 100_000  # updates


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "run", metavar="RUN", help="a run file, - for standard input, or a link in quotes"
    )
    add_outcome_flags(parser)


def run(arguments: Namespace) -> None:
    is_link = "=" in arguments.run and not lexists(arguments.run)
    text = arguments.run if is_link else read_text(arguments.run, MAX_TEXT)
    saved = finish_in_view("Reading", sharing.reading(text))
    paths = chosen_outputs(arguments, FILES)
    replayed = Run(*saved.timeline)
    finish_in_view("Replaying", _reaching(replayed, saved.step))
    finish_in_view("Training", replayed.training(saved.trained))
    present(replayed, saved, arguments, paths)


def _reaching(replayed: Run, step: int) -> Job[None]:
    while replayed.step < step:
        replayed.advance(min(_SLICE // (1 + replayed.settings.planning), step - replayed.step))
        yield replayed.step / step
