"""build.py names what is missing before it installs anything."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

BUILD = Path(__file__).parents[1] / "build.py"


@pytest.mark.parametrize(
    ("programs", "complaint"),
    [
        ({}, "needs node,"),
        ({"node": "v22.1.0"}, "needs npm,"),
        ({"node": "v18.19.0", "npm": "10.2.3"}, "Node.js v18.19.0 is too old"),
    ],
)
def test_a_missing_prerequisite_is_named(tmp_path, programs, complaint):
    tools, checkout = tmp_path / "tools", tmp_path / "my checkout"
    tools.mkdir()
    checkout.mkdir()
    for name, version in programs.items():
        if os.name == "nt":
            (tools / f"{name}.cmd").write_text(f"@echo {version}\n")
        else:
            (tools / name).write_text(f"#!/bin/sh\necho {version}\n")
            (tools / name).chmod(0o755)

    done = subprocess.run(
        [sys.executable, shutil.copy(BUILD, checkout)],
        env={**os.environ, "PATH": str(tools)},
        capture_output=True,
        text=True,
        check=False,
    )

    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert complaint in line
    assert "Install Node.js 20 or newer" in line
    assert [path.name for path in checkout.iterdir()] == ["build.py"]
