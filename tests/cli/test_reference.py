"""docs/reference.md says what the code declares."""

import re
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

import rlcore
from rlcore.cli import COMMANDS
from rlcore.cli.flags import Parser
from rlcore.learning.settings import EPISODES, SETTINGS, Settings

REFERENCE = (Path(__file__).parents[2] / "docs/reference.md").read_text(encoding="utf-8")


def section(heading):
    return re.search(rf"(?ms)^#+ {heading}\n(.*?)(?=^#|\Z)", REFERENCE)[1]


def listed(heading):
    """The names in the first column of a section's tables."""
    cells = re.findall(r"(?m)^\| (`.*?`) \|", section(heading))
    return {name for cell in cells for name in re.findall(r"`([\w.-]+)", cell)}


def settings_table():
    yield "| Setting | Default | Allowed | Worlds | Meaning |"
    yield "|---|---|---|---|---|"
    for name, setting in {**SETTINGS, "episodes": EPISODES}.items():
        default = "the lesson's"
        if name in SETTINGS:
            default = f"`{setting.kind.write(getattr(Settings(), name))}`"
        title = f"`{setting.name}`{' (restarts)' * setting.restarts}"
        worlds = ", ".join(setting.worlds) or "all"
        yield f"| {title} | {default} | {setting.kind.allowed} | {worlds} | {setting.help} |"


def test_the_table_of_settings_is_the_declared_one():
    table = "\n".join(settings_table())
    assert "\n".join(re.findall(r"(?m)^\|.*", section("Settings"))) == table, f"It is now:\n{table}"


def test_every_command_is_listed():
    assert listed("Command line") == set(COMMANDS)


@pytest.mark.parametrize(
    ("command", "heading"),
    [("train", "train and replay"), ("replay", "train and replay"), ("compare", "compare")],
)
def test_every_flag_is_listed(command, heading):
    parser = Parser(command, None)
    import_module(f"rlcore.cli.{command}").add_arguments(parser)
    flags = set(re.findall(r"(?m)^  (--[\w-]+)", parser.format_help()))
    assert listed(heading) == flags - {f"--{name}" for name in ("force", *listed("Settings"))}


def test_the_results_fields_and_the_runs_members_are_real():
    run = rlcore.train("maze", episodes=1)
    assert listed("A run's result") == set(rlcore.result(run))
    assert None not in attrgetter(*listed("Run"))(run)
