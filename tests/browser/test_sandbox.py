"""Whatever a learner's code does, it can be stopped, and it harms nothing else."""

import pytest
from playwright.sync_api import expect

from browser.chromium import DIST
from browser.server import serve
from browser.workbench import PATIENCE, button, expect_code, findings, output, run, start
from exercises.answers import LINE, altered

TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
TWO_LABS = '<q-lab lesson="code-line"></q-lab><q-lab id="other" lesson="maze"></q-lab>'
FIVE_MORE = "async () => { await other.train(5); return (await other.result()).steps; }"
FATAL = 'fatal error|Maximum call stack|Stack \\(most recent|File "|unreachable|^\\s*$'


def still_works(page):
    run(page, "print(6 * 7)")
    expect(output(page)).to_have_text("42")


ENDLESS = {
    "loop": "while True: pass",
    "stubborn loop": "while True:\n    try:\n        while True: pass\n    except: pass",
    "sleep": "import time\ntime.sleep(3600)",
    "print flood": "while True: print('x' * 50)",
    "recursion": "def f():\n    try: f()\n    finally: f()\nf()",
}


def test_stop_ends_anything_at_once(visit):
    page = visit("lesson=code-line")
    for code in ENDLESS.values():
        start(page, f"print('begun')\n{code}")
        expect(output(page)).to_contain_text("begun", timeout=PATIENCE)
        running = page.locator("iframe").element_handle()
        # Within the click itself, so it does not wait on the code at all.
        stop = "(stop, frame) => { stop.click(); return frame.isConnected; }"
        with page.workers[-1].expect_event("close"):
            assert button(page, "Stop").evaluate(stop, running) is False
        expect(findings(page)).to_have_text("You stopped your code.")
        assert len(output(page).inner_text()) < 21_000
    still_works(page)


def test_the_checker_itself_stops_loops_and_recursion_in_a_function(visit):
    page = visit("lesson=code-line")
    source = altered(LINE, "reset", "while True: pass")
    run(page, altered(LINE, "step", "return step(state, action, size)", source=source))
    button(page, "reset: failed").click()
    expect(findings(page)).to_contain_text("This seems never to finish")
    button(page, "step: failed").click()
    expect(findings(page)).to_contain_text("calls itself again and again")
    expect(button(page, "train: passed")).to_be_visible()


def test_a_crash_or_no_more_memory_costs_neither_the_code_nor_any_run(embed):
    page = embed(TWO_LABS, allow=FATAL)
    first_five = page.evaluate(FIVE_MORE)
    for code, words in [
        ("import os\nos.abort()", "Python crashed"),
        ("hoard = []\nwhile True: hoard.append(bytearray(10**7))", "ran out of memory"),
    ]:
        run(page, code)
        expect(findings(page)).to_contain_text(words)
        expect_code(page, code)
    still_works(page)
    ten = page.evaluate(FIVE_MORE)
    assert (len(ten), ten[:5], first_five) == (10, [58, 101, 13, 46, 22], ten[:5])


def test_what_it_breaks_changes_no_other_lab_and_no_later_run(embed):
    page = embed(TWO_LABS)
    vandal = """
import builtins, random, rlcore.rng, rlcore.learning.loop
random.Random.random = rlcore.rng.to_unit = rlcore.learning.loop.advance = lambda *_: 0
builtins.max = min
"""
    run(page, vandal)
    assert page.evaluate(FIVE_MORE) == [58, 101, 13, 46, 22]
    run(page, LINE.solution)
    expect(findings(page)).to_contain_text("All 3 functions pass")


REACHING = """
import js, socket, urllib.request
from pyodide.code import run_js

def xhr():
    request = js.XMLHttpRequest.new()
    request.open("GET", URL + "/xhr", False)
    request.send()

def fetch():
    js.WorkerGlobalScope.prototype.fetch.call(js.self, URL + "/fetch")

def nested():
    js.Worker.new(f"data:text/javascript,fetch('{URL}/nested')")

def pause():
    # Requests that do not wait for an answer get time to arrive.
    for _ in range(3_000_000): pass

for name, attempt in dict(
    xhr=xhr, fetch=fetch, nested=nested,
    websocket=lambda: js.WebSocket.new(URL.replace("http", "ws") + "/websocket"),
    events=lambda: js.EventSource.new(URL + "/events"),
    script=lambda: js.importScripts(URL + "/script"),
    evaluate=lambda: run_js(f"import('{URL}/import')"),
    urllib=lambda: urllib.request.urlopen(URL + "/urllib", timeout=1),
    document=lambda: js.document,
    parent=lambda: js.parent,
    storage=lambda: js.localStorage,
    database=lambda: js.indexedDB.open("x"),
    pause=pause,
).items():
    try:
        attempt()
    except Exception:
        print(name, "refused")
print("origin", js.origin)
"""


def test_it_reaches_neither_the_network_nor_the_page(visit):
    reached = []

    def answer(path):
        if path.startswith("/leak/"):
            reached.append(path)
        file = DIST / path[1:]
        headers = {"Access-Control-Allow-Origin": "*", "Content-Type": TYPES.get(file.suffix, "")}
        return headers, file.read_bytes() if file.is_file() else b""

    with serve(answer) as address:
        page = visit("lesson=code-line", path=f"{address}/index.html", allow="Content Security")
        run(page, f"URL = '{address}/leak'\n{REACHING}")
        for name in ("xhr", "evaluate", "urllib", "document", "parent", "storage", "database"):
            expect(output(page)).to_contain_text(f"{name} refused")
        expect(output(page)).to_contain_text("origin null")
        still_works(page)
        page.request.get(f"{address}/leak/the-server-listens")
    assert reached == ["/leak/the-server-listens"]


FORGING = """
import sys
from array import array
frame = sys._getframe()
while "tell" not in frame.f_locals:
    frame = frame.f_back
tell, markup = frame.f_locals["tell"], "<img src=x onerror=alert(1)>`<b>"
for kind in ("output", "note", "verdict", "progress", "__proto__"):
    for news in (None, -1, markup, [markup], {"message": markup, "line": 1e99, "name": "reset"}):
        tell(kind, news)
huge = array("I", [2**31] * 5)
tell("film", {"states": huge, "nexts": 3, "log": {"steps": huge}, "summary": markup,
              "shots": [7, {"route": {"states": huge}}], "difference": {"step": 1e9}})
"""


@pytest.mark.parametrize("ending", ["", "while True: tell('output', '')"], ids=["junk", "flood"])
def test_what_it_sends_back_stays_harmless_data(visit, ending):
    page = visit("lesson=code-line")
    run(page, FORGING + ending)
    expect(findings(page)).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("q-lab-workbench img")).to_have_count(0)
    button(page, "End").click()
    button(page, "Chart").click()
    button(page, "Show that step").click()
    expect(page.locator(".story")).to_contain_text("<img src=x")
