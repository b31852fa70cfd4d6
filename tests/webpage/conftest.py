from collections import defaultdict
from itertools import count

import pytest

from ui.cli import main

STOPPED_CLOCK = """
    let now = 0, due = null;
    performance.now = () => now;
    window.requestAnimationFrame = (tick) => { due = tick; };
    window.pass = (seconds) => {
        for (; seconds > 0 && due; seconds -= 0.25) {
            const tick = due;
            [now, due] = [now + 250, null];
            tick();
        }
    };"""


class Viewer:
    """Someone who opens exported pages in one tab. Time passes only when they wait."""

    def __init__(self, page):
        self.page, self.size, self.path, self.faults = page, page.viewport_size, None, []
        page.on("pageerror", self.faults.append)
        page.on("console", self.faults.append)
        page.on("request",
                lambda sent: sent.url == self.path.as_uri() or self.faults.append(sent.url))
        page.add_init_script(STOPPED_CLOCK)

    def open(self, path):
        self.path = path
        self.page.goto(path.as_uri())
        self.page.wait_for_selector("main:not([aria-busy])")
        return self

    def leave(self):
        """Make the tab as good as new."""
        self.page.evaluate("sessionStorage.clear()")
        self.page.goto("about:blank")
        self.page.set_viewport_size(self.size)

    @property
    def lines(self):
        return self.read("#text").split("\n")

    def read(self, selector):
        return self.page.evaluate("(it) => document.querySelector(it).textContent", selector)

    def box(self, selector):
        return self.page.locator(selector).bounding_box()

    def boxes(self, selector):
        return [found.bounding_box() for found in self.page.locator(selector).all()]

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("main:not([aria-busy])")
        return self

    def takes(self, key):
        """Press a key, and tell whether the page kept it from the browser."""
        self.page.evaluate("void (onkeydown = (key) => { window.taken = key.defaultPrevented })")
        return self.press(key).page.evaluate("taken")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self

    def wait(self, seconds=60):
        self.page.evaluate(f"pass({seconds})")
        return self


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """Give a function that exports a page, once for each set of flags."""
    folder, numbers, paths = tmp_path_factory.mktemp("pages"), count(), {}

    def export(*flags):
        if flags not in paths:
            paths[flags] = folder / f"{next(numbers)}.html"
            assert main(["export", str(paths[flags]), *map(str, flags)]) == 0
        return paths[flags]

    return export


@pytest.fixture
def few_frames(monkeypatch):
    """Record little of a run's middle, for a test that looks only at its start or its end."""
    monkeypatch.setattr("ui.webpage.runs.EVERY_STEP_UP_TO", 20)
    monkeypatch.setattr("ui.webpage.runs.SAMPLES", 20)


@pytest.fixture(scope="session")
def idle_viewers():
    """Keep each device's tabs for later tests, as a new tab costs more than most tests do."""
    return defaultdict(list)


@pytest.fixture
def view(browser, exported, idle_viewers):
    """Give a function that opens a page, and check that none logs or fetches anything."""
    in_use = []

    def open_page(*flags, **device):
        path, idle = exported(*flags), idle_viewers[repr(device)]
        viewer = idle.pop() if idle else Viewer(browser.new_page(**device))
        in_use.append((viewer, idle))
        return viewer.open(path)

    yield open_page
    for viewer, idle in in_use:
        viewer.leave()
        assert viewer.faults == []
        idle.append(viewer)
