"""rlcore installs and works outside the checkout. These tests need Node, git and the registries."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd=None, status=0, **variables):
    environment = os.environ | {"PYTHONPATH": "", "PYTHONUTF8": "1"} | variables
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


class Home:
    """Someone else's folder, with a Python of its own."""

    def __init__(self, folder):
        self.folder, self.scripts = folder, folder / "env" / SCRIPTS
        venv.create(folder / "env", symlinks=os.name != "nt")
        self.python = shutil.which("python", path=self.scripts)

    def install(self, requirement, **variables):
        pip = sys.executable, "-m", "pip", "--python", self.python
        run(*pip, "install", "--no-compile", requirement, cwd=self.folder, **variables)

    def rlcore(self, *words, **options):
        """Runs the installed command, with nothing else on the PATH."""
        command = shutil.which("rlcore", path=self.scripts)
        return run(command, *words, cwd=self.folder, PATH=str(self.scripts), **options)

    def check_train(self):
        result = json.loads(self.rlcore("train", "maze", "--json").stdout)
        assert result["steps"][:5] == [58, 101, 13, 46, 22]

    def saved_page(self):
        self.rlcore("page", "--output", "my course.html")
        return (self.folder / "my course.html").read_bytes()


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "a home")


@pytest.fixture(scope="module")
def wheel():
    shutil.rmtree(ROOT / "build/wheel", ignore_errors=True)
    run(sys.executable, ROOT / "build.py", "wheel")
    [made] = (ROOT / "build/wheel").iterdir()
    return made


@pytest.fixture(scope="module")
def git_url(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    git = "git", "-c", "user.name=Q-Lab", "-c", "user.email=", "-c", "commit.gpgsign=false"
    run(*git, "init", cwd=folder)
    run(*git, "--git-dir", folder / ".git", "--work-tree", ROOT, "add", ".", cwd=ROOT)
    run(*git, "commit", "--no-verify", "--message=Copy the checkout", cwd=folder)
    return f"git+{folder.as_uri()}"


def test_the_wheel_carries_the_page_its_notices_and_its_types(wheel):
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        assert archive.read("rlcore/page/q-lab.html") == (ROOT / "dist/q-lab.html").read_bytes()
        notices = archive.read("rlcore/page/NOTICES.txt").decode()
    assert "rlcore/py.typed" in names
    assert {"LICENSE", "CHANGELOG.md"} <= {Path(name).name for name in names}
    for licence in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "\nlit", "\nuplot"):
        assert licence in notices


def test_the_wheel_inside_the_page_holds_code_only(wheel, tmp_path):
    script = """
    const { buildWheel } = await import("./web/scripts/rlcore.js");
    console.log(await buildWheel(...process.argv.slice(1)));
    """
    node = shutil.which("node"), "--input-type=module", "--eval", script
    inner = run(*node, sys.executable, tmp_path, cwd=ROOT).stdout.strip()
    with ZipFile(inner) as code, ZipFile(wheel) as whole:
        extra = set(whole.namelist()) - set(code.namelist())
    assert {"rlcore/page/q-lab.html", "rlcore/page/NOTICES.txt"} <= extra


def test_the_wheel_works_without_node(home, wheel):
    home.install(wheel, PATH=str(home.scripts))
    home.check_train()
    assert home.saved_page() == (ROOT / "dist/q-lab.html").read_bytes()

    refusal = run(home.python, "-c", "import rlcore.gym", cwd=home.folder, status=1).stderr
    assert "install rlcore[gymnasium]" in refusal
    home.install(f"{wheel}[gymnasium]")
    run(home.python, "-c", "import rlcore.gym", cwd=home.folder)


def test_a_git_install_builds_the_page(home, git_url, wheel):
    home.install(git_url)
    home.check_train()
    assert len(home.saved_page()) == pytest.approx((ROOT / "dist/q-lab.html").stat().st_size, 0.01)


def test_without_node_a_git_install_gives_the_library_and_names_what_is_missing(home, git_url):
    git = Path(shutil.which("git"))
    if os.name != "nt":  # git and node may share a folder
        (home.scripts / "git").symlink_to(git)
    home.install(git_url, PATH=str(git.parent if os.name == "nt" else home.scripts))
    home.check_train()
    [line] = home.rlcore("page", status=2).stderr.splitlines()
    assert "installed without its page" in line
    assert "Install Node.js 20 or newer" in line
