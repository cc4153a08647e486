"""Reading a command line. The flags for settings are made from their declarations."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Mapping
from difflib import get_close_matches
from typing import NoReturn

from rlcore.cli.files import read_map_argument
from rlcore.errors import InputError
from rlcore.learning.settings import EPISODES, SETTINGS, python_name, unknown
from rlcore.typed import plain

_ALL_SETTINGS = {**SETTINGS, "episodes": EPISODES}
_MAP_HELP = "A file that holds the map, - for standard input, or rows such as S.#/..G."


class Parser(ArgumentParser):
    """Takes no abbreviations, and refuses with one line in place of the whole usage."""

    def __init__(self, command: str, description: str | None) -> None:
        super().__init__(command, description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{self.prog}: {' '.join(message.split())}")

    def read(self, words: list[str]) -> Namespace:
        """Joins each flag to its value first, or argparse would take `-1e-2` for another flag."""
        joined, rest = [], iter(words)
        for word in rest:
            if word == "--":
                joined += [word, *rest]
            elif word.startswith("--"):
                name, equals, value = word[2:].partition("=")
                flag = self._known(name)
                if not equals and self._option_string_actions[flag].nargs is None:
                    equals, value = "=", next(rest, "--")
                if value.startswith("--"):
                    raise InputError(f"{flag} needs a value.")
                joined.append(flag + equals + value)
            else:
                joined.append(word)
        return self.parse_args(joined)

    def _known(self, name: str) -> str:
        name = plain(name).lower().replace("_", "-")
        flags = [flag[2:] for flag in self._option_string_actions if flag.startswith("--")]
        if name in flags:
            return f"--{name}"
        settings = [setting.name for setting in _ALL_SETTINGS.values() if setting.name in flags]
        others = [flag for flag in flags if flag not in settings]
        if settings and set(get_close_matches(name[:40], flags, 1)).isdisjoint(others):
            raise unknown("setting", name, settings)
        raise unknown("flag", f"--{name}", [f"--{flag}" for flag in others])


def add_lesson_and_settings(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s LESSON [options] [--SETTING VALUE ...]"
    parser.add_argument("lesson", metavar="LESSON", help="one of those that `rlcore lessons` lists")
    group = parser.add_argument_group("settings", "Each replaces the lesson's own value.")
    for name, setting in _ALL_SETTINGS.items():
        about = _MAP_HELP if name == "map" else f"{setting.help} ({setting.kind.allowed})"
        group.add_argument(
            f"--{setting.name}",
            metavar="FILE" if name == "map" else "VALUE",
            default=SUPPRESS,
            help=about.replace("%", "%%"),
        )


def given_settings(arguments: Namespace) -> dict[str, object]:
    """The settings that were typed, still as text."""
    return with_map_read({n: text for n, text in vars(arguments).items() if n in _ALL_SETTINGS})


def with_map_read(typed: Mapping[str, str]) -> dict[str, object]:
    return {
        name: read_map_argument(text) if python_name(name) == "map" else text
        for name, text in typed.items()
    }
