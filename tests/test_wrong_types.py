"""The Python API names an argument of the wrong kind, and what to give in its place."""

from pathlib import Path

import pytest

import rlcore
from rlcore import sharing
from rlcore.worlds.world import Outcome, World

RUN = rlcore.train("maze", episodes=2)
SAVED = sharing.SavedRun.of(RUN, "maze")
WIN = Outcome(1.0, 0, 1.0, ends=True)


def train_in(**parts):
    sound = {"moves": [[[WIN]]], "actions": [["E"]], "starts": [0], "width": 1, "tiles": ["S"]}
    return rlcore.train("wedges", world=World(**sound | parts), episodes=1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rlcore.result("maze"), "run must be a Run, .* not str"),
        (lambda: rlcore.Run({"alpha": 1}), "settings must be .*rlcore.start.* not dict"),
        (lambda: rlcore.compare("maze", [{1: 2}, {}]), 'no setting called "1"'),
        (lambda: sharing.read(Path("run.json")), "text must be a link, .* not .*Path"),
        (lambda: sharing.read(b"{}"), "not bytes"),
        (lambda: sharing.write_link(RUN), r"SavedRun.of\(run, lesson\), not Run"),
        (lambda: sharing.write_file(RUN), "saved must be a SavedRun"),
        (lambda: sharing.SavedRun.of("maze", RUN), "run must be a Run"),
        (lambda: sharing.episodes_csv(SAVED), r"replay\(\), not SavedRun"),
        (lambda: sharing.table_csv(rlcore.result(RUN)), "not dict"),
        (lambda: sharing.standalone_script(None), "not NoneType"),
        (lambda: sharing.standalone_script(rlcore.start("maze"), "few"), "episodes must be"),
        (lambda: train_in(moves=[[WIN]]), r"moves\[0\]\[0\] must be a tuple, not Outcome"),
        (lambda: train_in(moves=[[[(1.0, 0, 1.0)]]]), "must be an Outcome, not tuple"),
        (lambda: train_in(moves={0: [[WIN]]}), "moves must be a tuple, not dict"),
        (lambda: train_in(moves=[[[Outcome(1.0, 0, "1")]]]), "must be a number, not str"),
        (lambda: train_in(starts=0), "starts must be a tuple, not int"),
        (lambda: train_in(tiles=[1]), r"tiles\[0\] must be text"),
        (lambda: train_in(width=0), "width must be 1 or more"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(rlcore.InputError, match=message):
        call()


def test_a_world_may_be_made_of_lists():
    assert train_in().episode == 1
