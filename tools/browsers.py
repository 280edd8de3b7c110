"""Plays a few moves of every game in WebKitGTK and in Firefox, by real clicks (docs/browsers.md).

    python -m tools.browsers [ADDRESS] [--only webkit|firefox] [--pictures FOLDER]

With no address it serves a table of its own. At an address, it leaves its matches there.
"""

import argparse
import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from tests.serving import serving

MOVES = 3
PATIENCE = 120
# Longer than a double click.
BETWEEN_CLICKS = 0.6
WINDOW = {"width": 500, "height": 800}

_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    # Firefox then reaches only `localhost` and numeric addresses, and not its makers' services.
    "network.dns.disabled": True,
    "network.connectivity-service.enabled": False,
}
_WATCH = """window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
# A point at which a click reaches one of the elements, of which the nth is tried first.
_POINT = """const all = [...document.querySelectorAll(arguments[0])], first = arguments[1] % all.length;
    for (const element of [...all.slice(first), ...all.slice(0, first)]) {
      element.scrollIntoView({ block: "center" });
      const box = element.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      if (element.contains(document.elementFromPoint(x, y))) return { x, y };
    }"""
_STEP = """return document.querySelector('.match[data-mode="ready"]')?.dataset.step"""
_MOVE = ".ask [data-action]:enabled, .ask .primary:enabled, .legal"


class Failure(Exception):
    pass


def until(found, what):
    deadline = time.monotonic() + PATIENCE
    while not (value := found()):
        if time.monotonic() > deadline:
            raise Failure(f"{what} did not come within {PATIENCE} s.")
        time.sleep(0.2)
    return value


def program(name, package):
    if not (path := shutil.which(name)):
        raise Failure(f"{name} is not installed; on Debian, run: apt-get install {package}")
    return path


@contextmanager
def running(*command):
    """A program that is ended afterwards, with all that it started."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit():
    """Yields its version, and a function that sends it a WebDriver command."""
    paths = {
        "Navigate": ("POST", "url"),
        "Refresh": ("POST", "refresh"),
        "ExecuteScript": ("POST", "execute/sync"),
        "PerformActions": ("POST", "actions"),
        "SetWindowRect": ("POST", "window/rect"),
        "TakeScreenshot": ("GET", "screenshot"),
    }
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = [program("xvfb-run", "xvfb xauth"), "--auto-servernum"]
    with (
        running(*screen, program("WebKitWebDriver", "webkit2gtk-driver"), "--host=127.0.0.1", f"--port={port}"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE) as client,
    ):

        def ask(method, path, body=None):
            reply = client.request(method, path, json=body)
            if not reply.is_success:
                raise Failure(reply.text)
            return reply.json()["value"]

        def answers():
            try:
                return client.get("/status").is_success
            except httpx.ConnectError:
                return False

        def send(command, **body):
            method, path = paths[command]
            return ask(method, f"/session/{session['sessionId']}/{path}", body if method == "POST" else None)

        until(answers, "WebKit's driver")
        session = ask("POST", "/session", {"capabilities": {}})
        yield f"WebKitGTK {session['capabilities']['browserVersion']}", send


@contextmanager
def firefox():
    """As `webkit`. Debian has no geckodriver, so the commands go by Marionette, which is Firefox's own protocol."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        lines = (f'user_pref("{key}", {json.dumps(value)});\n' for key, value in _FIREFOX_PREFERENCES.items())
        Path(folder, "user.js").write_text("".join(lines), encoding="utf-8")
        flags = ["--headless", "--marionette", "--no-remote", "--profile", folder]
        with running(shutil.which("firefox") or program("firefox-esr", "firefox-esr"), *flags):
            note = Path(folder, "MarionetteActivePort")
            port = int(until(lambda: note.exists() and note.read_text(encoding="utf-8"), "Firefox"))
            with socket.create_connection(("127.0.0.1", port), PATIENCE) as line, line.makefile("rb") as replies:

                def receive():
                    length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                    if not length:
                        raise Failure("Firefox has ended.")
                    return json.loads(replies.read(int(length)))

                def send(command, **body):
                    message = json.dumps([0, 0, f"WebDriver:{command}", body]).encode()
                    line.sendall(b"%d:%s" % (len(message), message))
                    _, _, error, result = receive()
                    if error:
                        raise Failure(error["message"])
                    return result.get("value", result)

                receive()
                yield f"Firefox {send('NewSession')['capabilities']['browserVersion']}", send


class Page:
    def __init__(self, send):
        self.send = send

    def run(self, script, *args):
        return self.send("ExecuteScript", script=script, args=list(args))

    def click(self, selector, nth=0):
        point = until(lambda: self.run(_POINT, selector, nth), selector)
        steps = [{"type": "pointerMove", **point}, *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))]
        self.send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        time.sleep(BETWEEN_CLICKS)

    def step(self):
        """Waits until the person is asked."""
        return until(lambda: self.run(_STEP), "The person's turn")

    def games(self, address):
        self.send("Navigate", url="about:blank")
        self.send("Navigate", url=address)
        self.run(_WATCH)
        script = "return [...document.querySelectorAll('button[data-game]')].map((card) => card.dataset.game)"
        return until(lambda: self.run(script), "The first screen")

    def move(self):
        before = self.step()
        for tries in range(12):
            self.click(_MOVE, -tries)
            if self.step() != before:
                return
        raise Failure("Twelve clicks on what the page offers played no move.")

    def play(self, game):
        self.click(f'button[data-game="{game}"]')
        self.click("dialog .start")
        for _ in range(MOVES):
            self.move()
        step = self.step()
        if faults := self.run("return [...faults, document.getElementById('ui-alert').textContent].filter(Boolean)"):
            raise Failure("; ".join(faults))
        self.send("Refresh")
        if self.step() != step:
            raise Failure("A reload did not bring the match back as it was.")


def try_out(browser, address, pictures):
    with browser() as (version, send):
        page = Page(send)
        send("SetWindowRect", **WINDOW)
        for game in page.games(address):
            page.games(address)
            try:
                page.play(game)
            except Failure as failure:
                raise Failure(f"{game}: {failure}") from None
            finally:
                if pictures:
                    pictures.mkdir(parents=True, exist_ok=True)
                    (pictures / f"{browser.__name__}-{game}.png").write_bytes(base64.b64decode(send("TakeScreenshot")))
            print(f"{version}: {game}: {MOVES} moves and a reload", flush=True)


def main():
    browsers = {"webkit": webkit, "firefox": firefox}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("address", nargs="?", help="a table that is running; by default, a fresh one")
    parser.add_argument("--only", choices=browsers)
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keeps a screenshot of each game")
    given, failed = parser.parse_args(), False
    with ExitStack() as stack:
        address = given.address or stack.enter_context(serving(stack.enter_context(tempfile.TemporaryDirectory()))).url
        for name in [given.only] if given.only else browsers:
            try:
                try_out(browsers[name], address, given.pictures)
            except (Failure, httpx.HTTPError, OSError) as failure:
                print(f"{name} failed: {failure}", file=sys.stderr)
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
