"""Tabular Q-learning from the command line."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from rlcore.cli.flags import Parser
from rlcore.cli.terminal import prepare_streams
from rlcore.errors import InputError
from rlcore.learning.settings import unknown

COMMANDS = ["train", "replay", "compare", "lessons", "exercise", "check", "page"]
"""Each is a module here with `add_arguments(parser)` and `run(arguments)`, which may return an
exit status. Its docstring is its help."""

_BAD_INPUT, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141  # the last two as shells report them


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        try:
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()
    except InputError as problem:
        print(problem, file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return _INTERRUPTED
    except OSError as error:
        # If it was standard output that failed, Python would flush it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        print(f"Cannot go on: {error}.", file=sys.stderr)  # a full disk, say
        return _BAD_INPUT


def _dispatch(words: list[str]) -> int:
    name, *rest = words or ["help"]
    if name in ("-h", "--help", "help"):
        if not rest:
            _print_overview()
            return 0
        name, rest = rest[0], ["--help"]
    if name not in COMMANDS:
        raise unknown("command", name, COMMANDS)
    command = import_module(f"{__name__}.{name}")
    parser = Parser(f"rlcore {name}", command.__doc__)
    command.add_arguments(parser)
    return command.run(parser.read(rest)) or 0


def _print_overview() -> None:
    print(f"usage: rlcore COMMAND ...\n\n{__doc__}\n\ncommands:")
    for name in COMMANDS:
        print(f"  {name:10}{import_module(f'{__name__}.{name}').__doc__}")
    print("\nrlcore COMMAND --help lists a command's flags.")
