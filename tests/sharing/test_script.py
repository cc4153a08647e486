import io
import subprocess
import sys
from contextlib import redirect_stdout

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rlcore
from rlcore.sharing import standalone_script
from sharing.printout import printable, printed_numbers
from sharing.runs import grid_settings


def output(script):
    with redirect_stdout(io.StringIO()) as printed:
        exec(script, {})
    return printed.getvalue()


def numbers(run):
    """Without `rlcore.result`, whose exact solving these tests have no need of."""
    world, count = run.world, run.episode
    table = {
        world.name(state): dict(zip(world.actions[state], row, strict=True))
        for state, row in enumerate(run.learner.table.values)
    }
    steps, returns = run.log.steps[:count].tolist(), run.log.returns[:count].tolist()
    return printable({"steps": steps, "returns": returns, "q": table})


@settings(max_examples=300)
@given(grid_settings(), st.integers(1, 300))
def test_a_script_gives_the_numbers_of_any_grid_run(chosen, steps):
    run = rlcore.start("sandbox", **chosen)
    run.advance(steps)
    assert printed_numbers(output(standalone_script(run))) == numbers(run)


@pytest.mark.parametrize("lesson", ["line", "corridor", "keys", "cliff", "windy", "dyna", "risk"])
def test_a_script_gives_a_lessons_numbers(lesson):
    run = rlcore.train(lesson, episodes=30)
    assert printed_numbers(output(standalone_script(run))) == numbers(run)


def test_the_mazes_script_is_short_and_needs_only_python():
    script = standalone_script(rlcore.start("maze"), episodes=300)
    isolated = [sys.executable, "-I", "-S", "-"]
    done = subprocess.run(isolated, input=script, capture_output=True, text=True, check=True)
    assert printed_numbers(done.stdout)["steps"][:5] == [58, 101, 13, 46, 22]
    assert printed_numbers(done.stdout) == printable(rlcore.result(rlcore.train("maze")))
    assert len(script.splitlines()) < 90


def test_a_changed_run_has_a_script_only_before_its_change():
    run = rlcore.train("maze", episodes=3)
    run.change(epsilon=0)
    with pytest.raises(rlcore.InputError, match=r"fixed settings.*step 172"):
        standalone_script(run)
    run.seek(100)
    assert printed_numbers(output(standalone_script(run))) == numbers(run)


def test_a_world_without_a_map_has_no_script():
    with pytest.raises(rlcore.InputError, match="only for a world with a map"):
        standalone_script(rlcore.start("bias"))


def test_the_script_of_an_untried_endless_run_gives_up(monkeypatch):
    monkeypatch.setattr("rlcore.sharing.script.LONGEST_EPISODE", 1000)
    with pytest.raises(SystemExit, match="may never end"):
        output(standalone_script(rlcore.start("maze", map="S#G", max_steps="none"), 1))
