"""Runs in Pyodide at build time: what a learner's own code may import, beyond the page's needs."""

import io
import re
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from compiling import SITE_PACKAGES, STANDARD_LIBRARY, compiled

# NumPy's own tests, type stubs and tools for building extensions: half of the wheel.
UNUSED = re.compile(r"/tests/|/f2py/|/_simd\.|(?<!multiarray)_tests\.cpython|\.(pyi|pxd|h|a|c)$")


def standard_library() -> dict[str, bytes]:
    with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as library:
        return unzipped(library, STANDARD_LIBRARY)


def installed(wheel: str) -> dict[str, bytes]:
    """micropip cannot install itself."""
    with ZipFile(wheel) as archive:
        return unzipped(archive, SITE_PACKAGES)


def slimmed(wheel: str) -> bytes:
    """A wheel of bytecode, not compressed, since it travels in gzip and is unzipped at each run."""
    result = io.BytesIO()
    with ZipFile(wheel) as archive, ZipFile(result, "w") as slim:
        for path, content in unzipped(archive, SITE_PACKAGES, leaving_out=UNUSED).items():
            slim.writestr(ZipInfo(str(Path(path).relative_to(SITE_PACKAGES))), content)
    return result.getvalue()


def licence(wheel: str) -> str:
    with ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if re.search(r"LICENSE|COPYING", name)]
        return "\n\n".join(f"{name}:\n\n{archive.read(name).decode().strip()}" for name in names)


def unzipped(
    archive: ZipFile, folder: Path, leaving_out: re.Pattern[str] | None = None
) -> dict[str, bytes]:
    return dict(
        compiled(folder / name, archive.read(name), optimize=2)
        for name in archive.namelist()
        if not name.endswith("/") and not (leaving_out and leaving_out.search(name))
    )
