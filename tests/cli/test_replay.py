import json
import subprocess
import sys

import pytest

import rlcore
from rlcore import sharing


def test_a_saved_run_and_a_link_give_the_run_again(printed, tmp_path):
    words = "train", "cliff", "--algorithm=sarsa", "--episodes=30"
    report = printed(*words, "--save", tmp_path / "a=b.json")
    link = printed(*words, "--link").strip()

    assert printed("replay", tmp_path / "a=b.json") == report
    assert printed("replay", f"file:///C:/My lessons/index.html{link}") == report


def test_a_run_with_changes_opens_at_the_step_where_it_was_saved(printed, tmp_path):
    run = rlcore.train("maze", episodes=5)
    run.change(epsilon=0.9)
    run.move("S")
    run.train(20).seek(run.step - 30)
    text = sharing.write_file(sharing.SavedRun.of(run, "maze"))
    (tmp_path / "run.json").write_text(text, encoding="utf-16")

    assert json.loads(printed("replay", tmp_path / "run.json", "--json")) == rlcore.result(run)


def test_the_tables_and_the_script_are_written(printed, tmp_path):
    printed(
        "train", "maze", *(f"--{flag}={tmp_path / flag}" for flag in ("csv", "q-csv", "script"))
    )
    run = rlcore.train("maze")

    assert (tmp_path / "csv").read_text() == sharing.episodes_csv(run)
    assert (tmp_path / "q-csv").read_text() == sharing.table_csv(run)
    assert b"101" in subprocess.check_output([sys.executable, tmp_path / "script"])


def test_nothing_is_written_unless_every_file_can_be(refusal, tmp_path):
    out = tmp_path / "out"
    assert "two flags" in refusal("train", "maze", "--save", out, "--csv", out, "--force")
    assert "Cannot write" in refusal("train", "maze", "--save", out, "--csv", tmp_path)
    assert not out.exists()


@pytest.mark.parametrize(
    ("run", "cause"), [("missing.json", "Cannot read"), ("#lesson=mase", "Did you mean maze?")]
)
def test_a_run_that_cannot_be_opened_is_refused(refusal, run, cause):
    assert cause in refusal("replay", run)
