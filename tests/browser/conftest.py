"""Fixtures that open the built page in a real browser, and fail a test if the page complains."""

import re
from itertools import count
from urllib.parse import urlsplit

import pytest

from browser.chromium import (
    DIST,
    LAPTOP,
    NO_BROWSER,
    ROOT,
    build_page,
    find_browser,
    open_browser,
    require,
)

NETWORK_SCHEMES = {"http", "https", "ws", "wss"}
WAIT_UNTIL_READY = """async () => {
  const late = new Promise((_, reject) => setTimeout(reject, 60_000, "The lab never got ready."));
  await Promise.race([document.querySelector("q-lab").ready, late]);
}"""


@pytest.fixture(scope="session")
def browser():
    require(find_browser(), "BROWSER", NO_BROWSER)
    build_page()
    with open_browser() as opened:
        yield opened


@pytest.fixture
def visit(browser):
    """Opens a page in a browser context of its own.

    `path` is a file, absolute or from the checkout's root, or the address of a test's own server.
    `wait=False` returns before the first lab is ready. `prepare(page)` runs before the page loads.
    `allow` is a pattern for the errors that the test causes on purpose. Other options go to
    Playwright's `new_context`.
    """
    contexts, complaints = [], []

    def open_page(hash="", *, path="index.html", wait=True, prepare=None, allow="", **options):  # noqa: A002
        address = path if str(path).startswith("http://") else (ROOT / path).as_uri()

        def complain(text):
            if not (allow and re.search(allow, text)):
                complaints.append(text)

        def check_request(request):
            target = urlsplit(request.url)
            if target.scheme in NETWORK_SCHEMES and target.netloc != urlsplit(address).netloc:
                complaints.append(f"request to {request.url}")

        context = browser.new_context(**{"viewport": LAPTOP, **options})
        contexts.append(context)
        context.on("request", check_request)
        context.on("weberror", lambda event: complain(f"{event.error.name}: {event.error.message}"))
        context.on("console", lambda line: line.type == "error" and complain(line.text))
        page = context.new_page()
        if prepare:
            prepare(page)
        if hash:
            address += "#" + hash.removeprefix("#")
        page.goto(address, wait_until="domcontentloaded")
        if wait:
            page.wait_for_selector("q-lab", state="attached")
            page.evaluate(WAIT_UNTIL_READY)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints, "\n".join(["The page complained:", *complaints])


@pytest.fixture
def embed(visit, tmp_path):
    """Opens someone else's page, which holds Q-Lab's script and this markup. Options as `visit`."""
    numbers = count()

    def open_host(html, **options):
        host = tmp_path / f"host-{next(numbers)}.html"
        host.write_text(
            '<!doctype html><html lang="en"><meta charset="utf-8"><title>Lesson notes</title>'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<script src="{(DIST / "q-lab.js").as_uri()}"></script><body>{html}',
            encoding="utf-8",
        )
        return visit(path=host, **options)

    return open_host
