"""Puts the built page into the wheel. The wheel that goes inside the page is made without it."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHIPPED = ("q-lab.html", "NOTICES.txt")


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # `rlcore page` then opens the checkout's own dist/
            return
        root = Path(self.root)
        # pip's isolation works through PYTHONPATH, which would reach into the build's own venv.
        environment = os.environ | {"PYTHONPATH": "", "PYTHONUTF8": "1"}
        command = [sys.executable, str(root / "build.py"), "--no-open"]
        built = subprocess.run(command, env=environment, stderr=subprocess.PIPE, check=False)
        files = [root / "dist" / name for name in SHIPPED]
        if built.returncode:
            # The library needs no page. Installers hide warnings, so `rlcore page` gets the cause.
            self.app.display_warning(built.stderr.decode(errors="replace"))
            files = [root / "build" / "unbuilt.txt"]
            files[0].parent.mkdir(exist_ok=True)
            files[0].write_bytes(built.stderr)
        build_data["force_include"] |= {str(file): f"rlcore/page/{file.name}" for file in files}
