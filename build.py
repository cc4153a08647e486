#!/usr/bin/env python3
"""Set up, build and check Q-Lab. Everything it installs stays inside this folder."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (said before an import can fail obscurely)
    sys.exit("Q-Lab needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

import argparse
import importlib.util
import json
import os
import shutil
import subprocess
import tomllib
import webbrowser
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WHEELS = VENV / "wheels"  # for the Python inside the page, not for this one
OLDEST_NODE = 20
LIST_PACKAGES = """
from importlib.metadata import distributions
for package in distributions(): print(f"{package.name}=={package.version}")
"""


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a tool. If it fails it has said why, so stop without adding a word."""
    if status := subprocess.call(command, cwd=cwd):
        sys.exit(status)


def check_prerequisites() -> None:
    advice = f"Install Node.js {OLDEST_NODE} or newer, with npm, from https://nodejs.org."
    for program in ("node", "npm"):
        if not shutil.which(program):
            sys.exit(f"Q-Lab needs {program}, which is not on the PATH. {advice}")
    version = subprocess.check_output([which("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"Node.js {version} is too old for Q-Lab. {advice}")
    if not PYTHON.exists() and not importlib.util.find_spec("ensurepip"):
        sys.exit("Q-Lab needs Python's venv module. On Debian or Ubuntu, install python3-venv.")


def which(program: str) -> str:
    """Windows finds a script such as npm.cmd only by its full name."""
    return shutil.which(program) or program


def pins(group: str) -> list[str]:
    """The `name==version` lines of a dependency group in pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    found: list[str] = []
    for entry in project["dependency-groups"][group]:
        found += [entry] if isinstance(entry, str) else pins(entry["include-group"])
    return found


def wheels(*pins: str) -> list[Path]:
    """The wheels of these that have been downloaded."""
    return [file for pin in pins for file in WHEELS.glob(pin.replace("==", "-") + "-*.whl")]


def install_python_packages(*, dev: bool) -> None:
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    listing = subprocess.check_output([PYTHON, "-I", "-c", LIST_PACKAGES], text=True)
    installed = listing.lower().replace("_", "-").split()
    if not any(pin.startswith("pip==") for pin in installed):
        subprocess.run([PYTHON, "-m", "ensurepip"], check=True, stdout=subprocess.DEVNULL)
    pip = (PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check")
    if missing := [pin for pin in pins("dev" if dev else "build") if pin not in installed]:
        print("Installing", ", ".join(missing), flush=True)
        run(*pip, "install", *missing)
    for pin in pins("pyodide"):
        if not wheels(pin):
            print("Downloading", pin, flush=True)
            target = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
            run(*pip, "download", pin, *target, "--no-deps", "--dest", WHEELS)


def install_node_packages(*, dev: bool) -> None:
    def version(folder: str) -> str | None:
        manifest = WEB / folder / "package.json"
        return json.loads(manifest.read_bytes()).get("version") if manifest.exists() else None

    locked = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    if any(
        version(folder) != package.get("version")
        for folder, package in locked.items()
        if not package.get("optional") and (dev or not package.get("dev"))
    ):
        print("Installing the JavaScript packages", flush=True)
        run(which("npm"), "install", "--no-save", "--include=dev" if dev else "--omit=dev", cwd=WEB)


def build(*, dev: bool) -> None:
    check_prerequisites()
    install_python_packages(dev=dev)
    install_node_packages(dev=dev)
    run(which("node"), WEB / "scripts/build.js", PYTHON, *wheels(*pins("pyodide")))


def test() -> None:
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(which("npm"), "run", "--silent", "check", cwd=WEB)
    # Plain `pytest` leaves the browser and install tests out; this runs all, with one summary.
    run(PYTHON, "-m", "pytest", "--override-ini=norecursedirs=benchmarks __pycache__")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-open", action="store_true", help="build the page without opening it")
    commands = parser.add_subparsers(dest="command", title="other commands")
    commands.add_parser("test", help="run every check and test")
    bench = commands.add_parser("bench", help="measure speed and size beside their baselines")
    bench.add_argument("groups", nargs="*", help="only these files of tests/benchmarks")
    commands.add_parser("wheel", help="make a wheel that carries the page, in build/wheel")
    commands.add_parser("screenshot", help="retake the README's picture")
    arguments = parser.parse_args()

    build(dev=arguments.command not in (None, "wheel"))
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT), str(ROOT / "tests")])
    if arguments.command == "test":
        test()
    elif arguments.command == "bench":
        run(PYTHON, "-m", "benchmarks", *arguments.groups)
    elif arguments.command == "wheel":
        run(PYTHON, "-m", "hatchling", "build", "--target=wheel", "--directory=build/wheel")
    elif arguments.command == "screenshot":
        run(PYTHON, ROOT / "tests/browser/screenshot.py")
    else:
        page = (ROOT / "index.html").as_uri()
        print("Q-Lab is ready:", page, flush=True)
        if not arguments.no_open:
            webbrowser.open(page)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
