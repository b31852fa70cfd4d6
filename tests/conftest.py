import compileall
import gc
import shutil

import pytest
from hypothesis import HealthCheck, settings

from .program import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None,
                          suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

# Chromium builds its address bar from web pages, which doubles the cost of each window. This list
# replaces Playwright's, so it ends with the features of theirs that could disturb a test.
UNUSED_FEATURES = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI",
                   "InitialWebUI", "WebUIReloadButton", "SpareRendererForSitePerProcess",
                   "PaintHolding", "RenderDocument", "MediaRouter", "OptimizationHints",
                   "Translate")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Add a worker, to use the time that the others spend waiting for terminals."""
    return (yield) + 1


def pytest_sessionstart(session):
    """Compile the source once, or with PYTHONDONTWRITEBYTECODE each process of ours would."""
    if not hasattr(session.config, "workerinput"):
        for package in "mazegen", "ui":
            compileall.compile_dir(ROOT / package, quiet=2)


def pytest_collection_finish():
    """Keep the garbage collector from going through the collected tests again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright  # late, as most tests do without it

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[
            "--disable-gpu", f"--disable-features={','.join(UNUSED_FEATURES)}"])
