from itertools import count

import pytest

from ui.cli import main


class Viewer:
    """Someone with an exported page open. Time passes only when they wait."""

    def __init__(self, page, path):
        self.page, self.path, self.faults = page, path, []
        page.on("pageerror", self.faults.append)
        page.on("console", self.faults.append)
        page.on("request", lambda sent: sent.url == path.as_uri() or self.faults.append(sent.url))
        page.add_init_script("""
            let now = 0, due = null;
            performance.now = () => now;
            window.requestAnimationFrame = (tick) => { due = tick; };
            window.pass = (seconds) => {
                for (; seconds > 0 && due; seconds -= 0.25) {
                    const tick = due;
                    [now, due] = [now + 250, null];
                    tick();
                }
            };""")
        page.goto(path.as_uri())
        page.wait_for_selector("main:not([aria-busy])")

    @property
    def lines(self):
        return self.read("#text").split("\n")

    def read(self, selector):
        return self.page.text_content(selector)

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
def view(browser, exported):
    """Give a function that opens a page, and check that none logs or fetches anything."""
    viewers = []

    def open_page(*flags, **device):
        viewers.append(Viewer(browser.new_page(**device), exported(*flags)))
        return viewers[-1]

    yield open_page
    for viewer in viewers:
        viewer.page.close()
        assert viewer.faults == []
