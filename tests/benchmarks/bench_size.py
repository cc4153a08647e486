"""The bytes that a first visit downloads, and the size of the single file."""

import gzip
from urllib.parse import urlsplit

from benchmarks.harness import Row, fresh_page, hosting, site_files


def size_row(what, size, *, target):
    megabytes = size / 1e6
    result = f"{megabytes / target:.0%} of target"
    return Row(what, f"{megabytes:.2f} MB", "", result, f"{target} MB", megabytes <= target)


def rows(browser):
    files, asked = site_files(), set()
    with hosting(files) as site, fresh_page(browser) as page:
        page.on("request", lambda request: asked.add(urlsplit(request.url).path[1:]))
        page.goto(f"{site}/index.html")
        page.evaluate('document.querySelector("q-lab").train(1)')
    gzipped = sum(len(gzip.compress(files[name].read_bytes(), 6)) for name in asked & files.keys())
    yield size_row("the first lesson, gzipped", gzipped, target=5.5)
    yield size_row("the single file", files["q-lab.html"].stat().st_size, target=20)
