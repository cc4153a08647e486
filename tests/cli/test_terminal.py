import os
import signal
import sys
from pathlib import Path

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


def test_progress_shows_while_one_file_is_still_being_checked(on_terminal, tmp_path):
    (tmp_path / "slow.py").write_text("import time\ntime.sleep(3600)")
    process, wait_for = on_terminal("check", tmp_path, "--exercise=code-line", "--timeout=600")
    wait_for(b"Checking")
    os.killpg(process.pid, signal.SIGINT)

    assert b"Traceback" not in wait_for(b"Stopped.")
    assert process.wait() == 130


@posix_only
@pytest.mark.parametrize("stream", [0, 1, 2])
def test_it_works_with_a_stream_closed(launch, stream, tmp_path):
    saved = tmp_path / "run.json"
    process = launch("train", "maze", "--save", saved, preexec_fn=lambda: os.close(stream))
    assert (process.communicate()[1], process.returncode, saved.exists()) == (b"", 0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_named_in_one_line(launch):
    with Path("/dev/full").open("w") as full:
        process = launch("lessons", stdout=full)
    [line] = process.communicate()[1].splitlines()
    assert (b"No space left" in line, process.returncode) == (True, 2)


def test_a_chance_that_is_all_but_the_solvers_error_is_printed_as_certain(printed):
    assert "(the best possible is 100%)" in printed("train", "maze", "--slip=0.1", "--episodes=0")


def test_help_takes_a_command(launch):
    assert launch("help", "train").communicate()[0].startswith(b"usage: rlcore train")
