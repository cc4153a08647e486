"""The manual's examples run, and its links lead somewhere.

Each page runs from top to bottom in an empty folder, with one Python namespace: `>>>` blocks as
doctests, other Python blocks as they are, and each `rlcore` line of a shell block. Such a line must
succeed, unless it ends with `# exits N`. A block under `<!-- file: NAME -->` is saved, not run.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(
    r"(?:<!-- file: (?P<file>\S+) -->\s*)?^ *(?P<fence>```+)(?P<language>\w*)\n"
    r"(?P<body>.*?)^ *(?P=fence)$",
    re.MULTILINE | re.DOTALL,
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def run_doctest(body, names, page):
    test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert not runner.run(test, clear_globs=False).failed
    names |= test.globs


def run_command(line):
    command, _, comment = line.partition(" #")
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    words = shlex.split(command)
    if words[1:2] == ["page"]:  # it needs Node, and tests/install runs it
        return
    # Arguments are quoted again for this system's shell, which is there for pipes and redirection.
    quoted = [word if word in ("|", ">", "<", "&&") else join([word]) for word in words]
    rlcore = join([sys.executable, "-m", "rlcore"])
    done = subprocess.run(
        " ".join(rlcore if word == "rlcore" else word for word in quoted),
        shell=True,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    expected = re.search(r"exits (\d+)", comment)
    assert done.returncode == (int(expected[1]) if expected else 0), (line, done.stderr)


@each_page
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for block in BLOCK.finditer(page.read_text(encoding="utf-8")):
        body = dedent(block["body"])
        if block["file"]:
            Path(block["file"]).write_text(body, encoding="utf-8")
        elif body.startswith(">>>"):
            run_doctest(body, names, page)
        elif block["language"] == "python":
            exec(compile(body, page.name, "exec"), names)
        elif block["language"] == "sh":
            for line in re.findall(r"(?m)^(?:python3? -m )?(rlcore\b.*)", body.replace("\\\n", "")):
                run_command(line)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_the_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub("`[^`]*`", "", prose(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or target.suffix != ".md" or anchor in anchors(target), link


def test_the_examples_in_docstrings_run():
    files = [file for file in (ROOT / "rlcore").rglob("*.py") if b"\n>>> " in file.read_bytes()]
    assert files
    for file in files:
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        assert not doctest.testmod(import_module(name)).failed
