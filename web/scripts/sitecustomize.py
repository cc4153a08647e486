"""Runs first in the labs' Python, and spares it a third of Pyodide's imports.

That Python is only ever called and waited for, and installs nothing. So it needs no event loop and
no package loader, and these stand in with the little that Pyodide asks of them as it starts.
A learner's own code gets the real ones.
"""

import sys
from pathlib import Path
from types import SimpleNamespace

HERE = Path(__file__).parent


class Postponed:
    """A module that is imported when it is first used."""

    __spec__ = None  # which an import statement reads

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        if sys.modules[self._name] is self:
            del sys.modules[self._name]
        return getattr(__import__(self._name), attribute)


sys.modules |= {
    "asyncio": SimpleNamespace(),
    "pyodide.webloop": SimpleNamespace(_initialize_event_loop=lambda: None),
    "pyodide._package_loader": SimpleNamespace(
        SITE_PACKAGES=HERE, DSO_DIR=HERE, init_loaded_packages=lambda: None
    ),
    "_colorize": Postponed("_colorize"),  # for tracebacks
}
