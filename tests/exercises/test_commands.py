"""`rlcore exercise` and `rlcore check`."""

import json
from pathlib import Path

import pytest

from exercises.answers import LINE, MAZE, RIGHT, altered
from rlcore.cli import main


@pytest.fixture
def rlcore(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder. Gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(words), *capsys.readouterr())


def write(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding=encoding)


def test_the_starter_is_written_once_and_has_nothing_written_yet(rlcore):
    assert rlcore("exercise", "code-maze")[0] == 0
    assert "# >>> best_action(Q, (1, 1))" in Path("code_maze.py").read_text(encoding="ascii")
    status, out, err = rlcore("check", "code_maze.py")
    assert (status, out.count("not written yet")) == (1, 5)
    assert "with your own rights" in err

    write("code_maze.py", "my work")
    status, _, err = rlcore("exercise", "code-maze")
    assert (status, "exists" in err, Path("code_maze.py").read_text()) == (2, True, "my work")


def test_the_solution_passes(rlcore):
    rlcore("exercise", "code-line", "--solution", "--output", "answer.py")
    status, out, _ = rlcore("check", "answer.py")
    assert (status, out.splitlines()[0]) == (0, "answer.py: passed (code-line, 3 of 3 functions)")


def test_remarks_notes_and_output_are_printed_for_a_file_that_passes(rlcore):
    write("sam.py", RIGHT["maze-loops"])
    status, out, _ = rlcore("check", "sam.py")
    assert status == 0
    assert "  q_learn: passed\n    This learns correctly, but draws" in out
    assert "  Line 66: `input()` has nobody to ask" in out
    assert "It printed:\n    N\n" in out


def test_a_failure_is_printed_in_full_and_cannot_steer_the_terminal(rlcore):
    write("sam.py", altered(MAZE, "best_action", "0) > Q", "0) >= Q") + "print('\\x1b[2J hi')")
    status, out, _ = rlcore("check", "sam.py")
    assert status == 1
    assert "  best_action: FAILED\n    Line 34: In a tie, the last move wins" in out
    assert "      expected: 'N'\n      got:      'E'\n" in out
    assert out.endswith("It printed:\n    ?[2J hi\n")


def test_a_class_folder_is_checked_whatever_is_in_it(rlcore):
    noisy = "import os\nos.write(1, b'noise')\nopen('litter', 'w').close()\n# Zoë\n"
    write("class/ana/line.py", noisy + LINE.solution, "utf-16")
    write("class/ana/random.py", "open('ran', 'w')")
    write("class/cy.py", altered(LINE, "step", "import os\nos._exit(0)"))
    write("class/di.py", f"# Zoë\n{LINE.solution}", "cp1252")
    write("class/.venv/other.py", "")
    status, out, _ = rlcore("check", "class", "--json", "--timeout", "600")
    files = {Path(each["file"]).name: each for each in json.loads(out)["files"]}
    passed = {name: each["passed"] for name, each in files.items()}
    assert (status, passed) == (1, {"line.py": 1, "random.py": 0, "cy.py": 0, "di.py": 1})
    assert files["random.py"]["notes"][0]["code"] == "unreadable"
    assert [each.get("code") for each in files["cy.py"]["functions"]] == [
        None,
        "crash",
        "unchecked",
    ]
    assert sorted(path.name for path in Path().iterdir()) == ["class"]


def test_a_hanging_file_is_cut_off_and_the_rest_are_reported(rlcore):
    write("a.py", f"{LINE.head}while True: pass")
    write("b.py", f"{LINE.head}import time\ntime.sleep(3600)")
    status, out, _ = rlcore("check", ".", "--timeout", "1")
    assert (status, out.count("still running after 1 seconds")) == (1, 2)
    assert out.endswith("0 of 2 files passed.\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["exercise", "code-mace"], "Did you mean code-maze?"),
        (["exercise", "code-maze", "--output", "nowhere/a.py"], "Cannot write"),
        (["check", "missing.py"], "no file or folder"),
        (["check", "empty"], "no .py files"),
        (["check", "other.py"], "Cannot tell which exercise"),
        (["check", "other.py", "--timeout", "soon"], "timeout must be"),
    ],
)
def test_bad_input_is_refused_in_one_line(rlcore, words, cause):
    write("other.py", "print(1)")
    Path("empty").mkdir()
    status, out, err = rlcore(*words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
