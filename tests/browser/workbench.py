"""Working an exercise's page as a learner does."""

import json

from playwright.sync_api import expect

PATIENCE = 120_000
"""Milliseconds. A run starts a whole Python, on what may be a very busy machine."""


def button(page, name):
    return page.locator("q-lab-workbench").get_by_role("button", name=name, exact=True)


def editor(page):
    return page.locator(".cm-content")


def write(page, code):
    editor(page).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    expect_code(page, code)


def expect_code(page, code):
    """The editor draws only the lines in view, so this asks the lab."""
    page.wait_for_function(f"document.querySelector('q-lab').model.code === {json.dumps(code)}")


def start(page, code=None):
    if code is not None:
        write(page, code)
    button(page, "Run").click()
    expect(button(page, "Stop")).to_be_visible()


def run(page, code=None):
    start(page, code)
    expect(button(page, "Run")).to_be_visible(timeout=PATIENCE)


def findings(page):
    return page.locator(".findings")


def output(page):
    return page.get_by_role("log", name="Output")
