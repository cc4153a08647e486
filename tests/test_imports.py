"""Imports run as docs/architecture.md says."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_imports_run_down_the_table_of_layers():
    table = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("| in `")[1]
    rows = re.findall(r"(?m)^\| (`.*?) \|", table)
    depth = {name: n for n, row in enumerate(rows) for name in re.findall(r"`(\w+)", row)}
    for file in (ROOT / "rlcore").rglob("*.py"):
        part = file.relative_to(ROOT / "rlcore").parts[0].removesuffix(".py")
        imported = set(
            re.findall(r"from rlcore\.(\w+)\S* import", file.read_text(encoding="utf-8"))
        )
        assert [name for name in imported - {part} if depth[name] <= depth[part]] == [], file


def test_sharing_and_comparison_load_only_when_they_are_used():
    code = (
        "import sys, rlcore.session; rlcore.session.exchange(0, '[]');"
        "print(any('sharing' in name or 'comparison' in name for name in sys.modules));"
        "print(rlcore.sharing.read('lesson=lake').lesson)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed.split() == ["False", "lake"]
