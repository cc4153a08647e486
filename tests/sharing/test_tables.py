import csv

import pytest

import rlcore
from rlcore.sharing import episodes_csv, table_csv


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def test_episodes_are_exact_and_stop_at_the_present_step():
    run = rlcore.train("lake", episodes=1300, step_reward=-0.01, max_steps=10)
    run.seek(sum(run.log.steps[:1200]))
    table, result = rows(episodes_csv(run)), rlcore.result(run)
    assert [int(row["episode"]) for row in table] == list(range(1, 1201))
    assert [int(row["steps"]) for row in table] == result["steps"]
    assert [float(row["return"]) for row in table] == result["returns"]
    assert [row["epsilon"] for row in table[:3]] == ["1.0", "0.999", "0.9981"]
    for row in table:
        assert (row["ending"] == "success") == (float(row["return"]) > 0)
    assert {row["steps"] for row in table if row["ending"] == "timeout"} == {"10"}


def test_an_untrained_run_has_only_headings():
    assert episodes_csv(rlcore.start("maze")) == "episode,steps,return,epsilon,ending\n"


@pytest.mark.parametrize("lesson", ["maze", "keys", "bias", "alpha", "risk"])
def test_the_table_is_that_of_the_result(lesson):
    run = rlcore.train(lesson, episodes=40)
    table = {}
    for row in rows(table_csv(run)):
        name = f"{row.pop('x')},{row.pop('y')}+{row.pop('keys', '')}".rstrip("+")
        table[name] = {action: float(value) for action, value in row.items() if value}
    assert table == rlcore.result(run)["q"]
