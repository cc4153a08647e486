"""Retakes the README's picture: `python3 build.py screenshot`."""

from browser.chromium import LAPTOP, ROOT, open_browser
from browser.driver import Lab

with open_browser() as browser:
    page = browser.new_page(viewport=LAPTOP, color_scheme="light", reduced_motion="reduce")
    page.goto((ROOT / "index.html").as_uri())
    lab = Lab(page)
    lab.train(40)
    lab.painted()
    page.screenshot(path=ROOT / "docs/screenshot.png")
