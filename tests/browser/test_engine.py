"""Python starts wherever the page is put, says why when it cannot, and comes back when it dies."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from browser.chromium import DIST, ROOT
from browser.server import serve

FIRST_FIVE = [58, 101, 13, 46, 22]
LAB = 'document.querySelector("q-lab")'
LIBRARY = "q-lab-library.js"
NOT_FOUND = "ERR_FILE_NOT_FOUND"


def train(page, episodes=5):
    """The steps of every episode so far, after this many more."""
    script = f"async (n) => {{ await {LAB}.train(n); return (await {LAB}.result()).steps; }}"
    return page.evaluate(script, episodes)


def failure(page):
    """What the page says about its failed start, once `ready` has rejected."""
    assert page.evaluate(f"{LAB}.ready.then(() => 'ready', () => 'rejected')") == "rejected"
    alert = page.locator("q-lab [role=alert]").filter(has_text=".")
    expect(alert).to_be_visible()
    return alert.inner_text()


def running(script):
    return lambda page: page.add_init_script(script)


def site(path, **headers):
    """dist/, as a server gives it that keeps it in a subfolder and knows no type but HTML."""
    file = DIST / path.removeprefix("/year-9/rl/")
    if not (path.startswith("/year-9/rl/") and file.is_file()):
        return ({}, b"") if path == "/favicon.ico" else None
    kind = {"Content-Type": "text/html"} if file.suffix == ".html" else {}
    return {**kind, **headers}, file.read_bytes()


@pytest.fixture
def copy(browser, tmp_path):
    """A copy of the built site, to damage."""
    return shutil.copytree(
        DIST, tmp_path / "my lessons", ignore=shutil.ignore_patterns("q-lab.html")
    )


@pytest.mark.parametrize("path", ["index.html", "dist/index.html"])
def test_the_page_works_as_a_file_and_keeps_its_hash(visit, path):
    page = visit("lesson=maze&epsilon=0", path=path, offline=True)
    assert train(page) == [79, 43, 48, 25, 30]


def test_the_single_file_works_alone_and_offline(visit, tmp_path):
    page = visit(path=shutil.copy(DIST / "q-lab.html", tmp_path), offline=True)
    assert train(page) == FIRST_FIVE


def test_the_single_file_works_in_a_sandboxed_frame(visit, tmp_path):
    shutil.copy(DIST / "q-lab.html", tmp_path)
    host = tmp_path / "host.html"
    host.write_text('<iframe sandbox="allow-scripts" src="q-lab.html" width="1200" height="600">')
    frame = visit(path=host, wait=False).wait_for_selector("iframe").content_frame()
    frame.wait_for_selector("q-lab")
    frame.evaluate(f"{LAB}.ready")
    assert train(frame) == FIRST_FIVE


def test_a_server_that_knows_no_types_will_do(visit):
    with serve(site) as address:
        assert train(visit(path=f"{address}/year-9/rl/index.html")) == FIRST_FIVE


def test_an_unbuilt_checkout_shows_the_command_to_run(visit, tmp_path):
    (tmp_path / "docs").mkdir()
    shutil.copy(ROOT / "docs/screenshot.png", tmp_path / "docs")
    page = visit(path=shutil.copy(ROOT / "index.html", tmp_path), wait=False, allow=NOT_FOUND)
    expect(page.get_by_text("python3 build.py")).to_be_visible()
    page.wait_for_function("document.querySelector('img').naturalWidth > 0")


def test_a_slow_download_shows_progress_and_is_no_time_out(visit):
    release = threading.Event()

    def slow_site(path):
        if path.endswith(LIBRARY):
            release.wait(60)
        return site(path)

    with serve(slow_site) as address:
        page = visit(
            path=f"{address}/year-9/rl/index.html",
            wait=False,
            prepare=lambda page: page.clock.install(),
        )
        # The library is the last piece, and a little over a fifth of the bytes.
        bar = page.locator("q-lab [role=progressbar]")
        share = "bar => bar.position"
        for _ in range(300):
            if bar.evaluate(share) > 0.63:
                break
            page.wait_for_timeout(100)
        page.clock.run_for("02:00")
        assert 0.63 < bar.evaluate(share) < 0.85
        release.set()
        page.evaluate(f"{LAB}.ready")
        expect(bar).to_be_hidden()
        assert train(page) == FIRST_FIVE


@pytest.mark.parametrize("feature", ["WebAssembly", "DecompressionStream", "Worker"])
def test_an_old_browser_is_told_which_to_use(visit, feature):
    page = visit(wait=False, prepare=running(f"delete globalThis.{feature}"))
    assert "too old" in (words := failure(page))
    assert "Firefox" in words


@pytest.mark.parametrize("policy", ["worker-src 'none'", "worker-src 'self'"])
def test_a_site_that_forbids_the_worker_is_named_as_the_cause(visit, policy):
    with serve(lambda path: site(path, **{"Content-Security-Policy": policy})) as address:
        page = visit(path=f"{address}/year-9/rl/index.html", wait=False, allow="Security Policy")
        assert "this site forbids" in failure(page)


def test_a_missing_file_is_named_and_can_be_put_back(visit, copy):
    (copy / LIBRARY).unlink()
    page = visit(path=copy / "index.html", wait=False, allow=NOT_FOUND)
    assert f"{LIBRARY} could not be loaded" in failure(page)

    shutil.copy(DIST / LIBRARY, copy)
    page.get_by_role("button", name="Try again").click()
    page.evaluate(f"{LAB}.ready")
    assert train(page) == FIRST_FIVE


DAMAGE = {
    "cut short": lambda text: text[:100_000],
    "garbled": lambda text: text[:100_000] + "AAAAAAAA" + text[100_008:],
    "of another build": lambda text: text.replace('hash:"', 'hash:"0'),
    "a login page": lambda _: "<!doctype html><title>Please sign in</title>",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named(visit, copy, damage):
    file = copy / "q-lab-python-2.js"
    file.write_text(DAMAGE[damage](file.read_text()))
    page = visit(path=copy / "index.html", wait=False, allow="SyntaxError|Script error")
    assert f"{file.name} is damaged" in failure(page)


def test_a_single_file_that_was_cut_short_says_so(visit, tmp_path):
    whole = (DIST / "q-lab.html").read_bytes()
    (tmp_path / "q-lab.html").write_bytes(whole[:2_000_000])  # within Python itself
    assert "is damaged" in failure(visit(path=tmp_path / "q-lab.html", wait=False))


def test_a_start_that_hangs_times_out(visit):
    def prepare(page):
        page.clock.install()
        page.add_init_script("Worker.prototype.postMessage = () => { globalThis.asked = true; }")

    page = visit(wait=False, prepare=prepare)
    page.wait_for_function("globalThis.asked")
    page.clock.run_for(31_000)
    assert "did not start within 30 seconds" in failure(page)


DEATHS = {
    "an error": "setTimeout(() => { throw new Error('out of memory'); })",
    "silence": "setTimeout(() => close())",
}


@pytest.mark.parametrize("death", DEATHS)
def test_a_dead_worker_is_replaced_without_the_files(visit, copy, death):
    page = visit(path=copy / "index.html", allow="out of memory")
    assert train(page, 2) == FIRST_FIVE[:2]
    for file in copy.glob("q-lab-*.js"):
        file.unlink()
    [worker] = page.workers
    with worker.expect_event("close"):
        worker.evaluate(DEATHS[death])
    assert train(page, 3) == FIRST_FIVE
    assert len(page.workers) == 1


def test_an_idle_worker_does_nothing(visit):
    page = visit()
    train(page)
    [worker] = page.workers
    worker.evaluate("""() => {
      const post = MessagePort.prototype.postMessage;
      globalThis.messages = 0;
      MessagePort.prototype.postMessage = function (...message) {
        globalThis.messages += 1;
        post.apply(this, message);
      };
    }""")
    train(page)
    counts = []
    while len(counts) < 3 or counts[-3] != counts[-1]:  # it warms up first
        assert len(counts) < 40, counts
        page.wait_for_timeout(500)
        counts.append(worker.evaluate("messages"))
    assert counts[-1] > 0
