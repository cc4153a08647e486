"""Finds and starts an installed browser, for the tests, the benchmarks and the screenshot."""

import os
import shutil
import subprocess
import sys
import warnings
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
LAPTOP = {"width": 1366, "height": 657}

PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"]
MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"]
WINDOWS_FOLDERS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
WINDOWS_PROGRAMS = [
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
]
STAY_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
NO_BROWSER = "No Chrome, Chromium or Edge was found. Install one, or name it in QLAB_BROWSER."


def find_browser():
    """The path of the browser to use, or None."""
    if chosen := os.environ.get("QLAB_BROWSER"):
        if not shutil.which(chosen):
            raise FileNotFoundError(f"QLAB_BROWSER is {chosen}, which is not a program.")
        return shutil.which(chosen)
    mac_folders = [Path("/Applications"), Path.home() / "Applications"]
    windows_folders = [Path(os.environ[name]) for name in WINDOWS_FOLDERS if name in os.environ]
    candidates = [
        *PROGRAMS,
        *(folder / f"{app}.app/Contents/MacOS/{app}" for app in MAC_APPS for folder in mac_folders),
        *(folder / program for program in WINDOWS_PROGRAMS for folder in windows_folders),
    ]
    return next(filter(None, (shutil.which(str(each)) for each in candidates)), None)


def require(found, name, advice):
    """Without a browser its tests are skipped loudly, and in CI they fail."""
    if found:
        return
    if os.environ.get("CI", "").lower() in {"true", "1"}:
        pytest.fail(advice, pytrace=False)
    warnings.warn(f"THE {name} TESTS DID NOT RUN. {advice}", stacklevel=1)
    pytest.skip(advice)


def build_page():
    """Quick when nothing has changed, and no test ever meets a stale page."""
    subprocess.run([sys.executable, ROOT / "build.py", "--no-open"], check=True)


@contextmanager
def open_browser():
    if not (path := find_browser()):
        raise SystemExit(NO_BROWSER)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=STAY_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()
