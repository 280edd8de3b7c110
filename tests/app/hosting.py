"""The built app on a plain static server, on loopback, and its routes as a test can call them."""

import base64
import functools
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import httpx
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.browser.driving import launch
from tests.serving import Running
from tools.app.toolchain import WORK
from tools.bootstrap import ROOT

SUB_PATH = "/some one/empty-chair"
PATIENCE = 180_000
# The page's own transport, which is not asked before the app has started.
_EXCHANGE = """async ([method, address, body]) => {
    const { exchange } = await import(new URL("transport.js", document.querySelector("script").src));
    const sent = new Blob([Uint8Array.from(atob(body), (sign) => sign.charCodeAt(0))]);
    const { status, headers, content } = await exchange(method, address, sent);
    const reader = new FileReader();
    await new Promise((done) => { reader.onload = done; reader.readAsDataURL(content); });
    return [status, [...headers], reader.result.split(",")[1] ?? ""];
}"""


_running = []


@contextmanager
def chromium():
    """Playwright and its browser. A thread can run only one, so whoever asks meanwhile shares it."""
    if _running:
        yield _running[0]
        return
    with sync_playwright() as playwright:
        _running.append((playwright, launch(playwright)))
        try:
            yield _running[0]
        finally:
            _running.clear()


def build_app(*arguments):
    WORK.mkdir(parents=True, exist_ok=True)
    with FileLock(WORK / "tests.lock"):
        return subprocess.run([sys.executable, ROOT / "build-app", *arguments], capture_output=True, text=True)


@functools.cache
def built():
    """Every process of a test run builds into one folder. Only the first changes anything."""
    done = build_app(WORK / "site")
    assert done.returncode == 0, done.stderr
    return WORK / "site"


class Host:
    """Serves `folder` below SUB_PATH. It breaks off each reply whose path `cuts` is true of."""

    def __init__(self, folder):
        self.folder, self.url, self.asked = folder, "", []
        self.cuts = lambda path: False


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.host.folder)
        self.server.host.asked.append(path)
        prefix = SUB_PATH.replace(" ", "%20")
        return super().translate_path(path.removeprefix(prefix) if path.startswith(prefix) else "/nothing")

    def copyfile(self, source, output):
        content = source.read()
        output.write(content[: len(content) // 2] if self.server.host.cuts(self.path) else content)

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """A browser that is killed leaves its requests unfinished."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def hosting(folder=None):
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.host = Host(folder or built())
        server.host.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH.replace(' ', '%20')}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.host
        finally:
            server.shutdown()


def started(page):
    page.wait_for_selector(".waiting", state="detached", timeout=PATIENCE)
    return page


def routes_of(url, find_page):
    """As a running server, but each request goes through a page, which is taken to the app if it is not there."""

    def answer(request):
        page = find_page()
        if not page.url.startswith(url):
            page.goto(f"{url}/")
        asked = [request.method, request.url.raw_path.decode(), base64.b64encode(request.read()).decode()]
        status, headers, content = started(page).evaluate(_EXCHANGE, asked)
        return httpx.Response(status, headers=headers, content=base64.b64decode(content))

    return Running(None, url, httpx.Client(base_url="http://app", transport=httpx.MockTransport(answer)))
