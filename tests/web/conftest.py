"""Serves the built page, and opens it in headless Chromium."""

import functools
import http.server
import os
import subprocess
import threading
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from tab import CHROMIUM, SOFTWARE_WEBGL, Tab


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address():
    """The page lies in a subfolder, as it does on most hosts."""
    site = Path(os.environ["SITE"]).resolve()
    handler = functools.partial(QuietHandler, directory=site.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=SOFTWARE_WEBGL)


@pytest.fixture
def tab(browser, address, tmp_path):
    """A new user's tab. Any test fails if the page throws, or asks another server for anything."""
    with browser.new_context(viewport={"width": 1280, "height": 720}, locale="en") as context:
        context.set_default_timeout(90_000)
        asked, errors = [], []
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        yield Tab(context, address, tmp_path)
        assert [url for url in asked if not url.startswith((address, "blob:"))] == []
        assert errors == []


@pytest.fixture
def desktop(tmp_path):
    """Runs the desktop game's command line, and gives what it prints."""
    program = Path(os.environ["BOCAGE"]).resolve()
    environment = {**os.environ, "BOCAGE_HOME": str(tmp_path / "home")}
    return lambda *words: subprocess.check_output([program, *words], cwd=tmp_path, env=environment, text=True)
