"""Runs in Pyodide at build time, for library.py and extras.py."""

import importlib.util
import marshal
import sysconfig
from pathlib import Path

STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()
SITE_PACKAGES = Path(sysconfig.get_path("purelib")).resolve()


def compiled(path: Path, content: bytes, *, optimize: int) -> tuple[str, bytes]:
    """A file as the page gets it. With no source beside a .pyc, only its magic number is read."""
    if path.suffix != ".py":
        return str(path), content
    code = compile(content, str(path), "exec", dont_inherit=True, optimize=optimize)
    return f"{path}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
