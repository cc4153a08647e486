import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from rlcore.cli import main

ROOT = Path(__file__).parents[2]


@pytest.fixture
def launch():
    """Starts `python -m rlcore` in a process of its own, with pipes unless told otherwise."""
    started = []

    def start(*words, env=(), **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "rlcore", *words]
        started.append(
            subprocess.Popen(command, cwd=ROOT, env=os.environ | dict(env), **pipes | options)
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def on_terminal(launch):
    """Launches with stderr on a terminal. Also gives a function that reads up to some text."""
    termios = pytest.importorskip("termios")
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    shown = bytearray()

    def wait_for(text):
        while text not in shown:
            more = os.read(screen, 4096)
            assert more, shown
            shown.extend(more)
        return shown

    def start(*words):
        process = launch(
            *words,
            stderr=terminal,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(terminal)
        return process, wait_for

    yield start
    os.close(screen)


@pytest.fixture
def printed(capsys):
    """What a command prints, having succeeded without a word on stderr."""

    def run(*words):
        status = main(list(map(str, words)))
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    return run


@pytest.fixture
def refusal(capsys):
    """The one line with which a command is refused."""

    def run(*words):
        status = main(list(map(str, words)))
        out, err = capsys.readouterr()
        assert (status, out) == (2, "")
        (line,) = err.splitlines()
        return line

    return run
