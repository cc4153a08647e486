"""Drives Firefox and WebKitGTK as a system installs them. Playwright needs its own builds of both.

Each gives `run(address, script)`, which opens the address and returns the text that the script's
promise resolves to.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count

from websockets.sync.client import connect

PATIENCE = 180  # seconds
FIREFOXES = [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    os.path.expandvars("%PROGRAMFILES%/Mozilla Firefox/firefox.exe"),
]
STAY_OFFLINE = 'user_pref("network.dns.disabled", true);\n'


def find_firefox():
    return next(filter(None, map(shutil.which, FIREFOXES)), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def listening(port, *command):
    """Runs a program, from when it answers on this port until the block ends."""
    # In this locale WebKit's navigator.language is "C", which Intl refuses. The page must cope.
    with subprocess.Popen(command, env=os.environ | {"LC_ALL": "C.UTF-8"}) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not answers(port):
                assert process.poll() is None, f"{command[0]} stopped as it started."
                assert time.monotonic() < deadline, f"{command[0]} did not start in time."
                time.sleep(0.1)
            yield
        finally:
            process.terminate()


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def firefox(profile):
    """Over WebDriver BiDi, which Firefox speaks without a driver."""
    (profile / "user.js").write_text(STAY_OFFLINE)
    port, numbers = free_port(), count()
    options = "--headless", "--no-remote", "--profile", profile, f"--remote-debugging-port={port}"
    with (
        listening(port, find_firefox(), *options),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=PATIENCE) as line,
    ):

        def call(method, **params):
            line.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            reply = json.loads(line.recv(PATIENCE))
            assert reply["type"] == "success", reply
            return reply["result"]

        def run(address, script):
            tab = call("browsingContext.create", type="tab")["context"]
            call("browsingContext.navigate", context=tab, url=address, wait="complete")
            target = {"context": tab}
            done = call("script.evaluate", expression=script, target=target, awaitPromise=True)
            assert done["type"] == "success", done
            call("browsingContext.close", context=tab)
            return done["result"]["value"]

        call("session.new", capabilities={})
        yield run


@contextmanager
def webkit():
    """Over classic WebDriver."""
    port = free_port()

    def call(method, path, **body):
        line = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        line.request(method, path, json.dumps(body))
        with line.getresponse() as response:
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def run(address, script):
        session = "/session/" + call("POST", "/session", capabilities={})["sessionId"]
        try:
            call("POST", f"{session}/timeouts", script=PATIENCE * 1000)
            call("POST", f"{session}/url", url=address)
            return call("POST", f"{session}/execute/sync", script=f"return {script}", args=[])
        finally:
            call("DELETE", session)

    with listening(port, "WebKitWebDriver", f"--port={port}"):
        yield run
