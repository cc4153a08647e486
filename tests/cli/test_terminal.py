import os
import signal
import sys

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-16"])
def test_output_is_readable_in_any_encoding(launch, encoding):
    def printed(*words):
        process = launch("train", *words, env={"PYTHONIOENCODING": encoding})
        out, err = process.communicate()
        assert (process.returncode, err) == (0, b"")
        return out.decode(encoding)

    arrow, letter = ("→", "ε") if encoding == "utf-16" else (">", "epsilon")
    assert printed("maze", "--map", "SG").startswith(f"S{arrow} G")
    assert f"a decaying {letter} heads" in " ".join(printed("--help").split())


@posix_only
def test_a_closed_pipe_ends_it_quietly(launch):
    process = launch("train", "maze")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(
    "command", ["train maze", "compare maze --cores=1", "compare maze --cores=2"]
)
def test_long_work_shows_progress_and_ctrl_c_ends_it_cleanly(on_terminal, command):
    process, wait_for = on_terminal(*command.split(), "--episodes=10000000")
    wait_for(b"to go")
    os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to its workers too

    assert b"Traceback" not in wait_for(b"Stopped.")
    assert (process.stdout.read(), process.wait()) == (b"", 130)


def test_a_chance_that_is_all_but_the_solvers_error_is_printed_as_certain(printed):
    assert "(the best possible is 100%)" in printed("train", "maze", "--slip=0.1", "--episodes=0")


def test_help_takes_a_command(launch):
    assert launch("help", "train").communicate()[0].startswith(b"usage: rlcore train")
