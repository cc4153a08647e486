"""Open a saved run or a link, and print what was learned."""

from argparse import ArgumentParser, Namespace
from os.path import lexists

from rlcore import sharing
from rlcore.cli.files import read_text
from rlcore.cli.outcome import FILES, add_outcome_flags, present
from rlcore.cli.outputs import chosen_outputs
from rlcore.cli.terminal import finish_in_view
from rlcore.sharing.saved import MAX_TEXT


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
    replayed = finish_in_view("Replaying", saved._replace(end=saved.step).replaying())
    present(replayed, saved, arguments, paths)
