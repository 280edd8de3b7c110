"""The app in Chromium, beside the native build in one run (docs/app.md).

uv run --group benchmarks python -m benchmarks.app [PART...]

The parts are engine, page, slowed and many; by default all run. It needs Linux.
"""

import gzip
import os
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import Page

import emptychair
from benchmarks import speed
from tests.app.hosting import PATIENCE, built, chromium, hosting, routes_of, started
from tests.browser.driving import PHONE, open_match
from tools.programs import find_chromium

ROUNDS = 7
VISITS = 3
MOVES = 25
MANY = 1000
SOLO = {"game": "imhotep", "options": {"solo": True}}

# A worker with the app's Python, as the thinker is.
START_PYTHON = """async ([start, addresses]) => {
    const code = `import { startPython } from "${start}";
        const python = startPython(${JSON.stringify(addresses)});
        onmessage = async ({ data }) => postMessage((await python).runPython(data));`;
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
    window.run = (python) => new Promise((done) => {
        worker.onmessage = ({ data }) => done(data);
        worker.postMessage(python);
    });
}"""
# Notes when the first screen is whole, and when a move, played as soon as it can be, has been shown.
TIME_THE_START = """new MutationObserver(() => {
    const covers = [...document.querySelectorAll(".game img")];
    if (covers.length && covers.every((cover) => cover.src)) window.firstScreen ??= performance.now();
    const step = document.querySelector('.match[data-mode="ready"]')?.dataset.step;
    if (!step) return;
    if (!window.resumedAt) {
        window.resumedAt = step;
        setTimeout(() => document.querySelector(".moves button[data-action]").click());
    } else if (step !== window.resumedAt) window.moved ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""
TIME_A_MOVE = """() => new Promise((done) => {
    const match = document.querySelector(".match");
    const [step, began] = [match.dataset.step, performance.now()];
    const watch = new MutationObserver(() => {
        if (match.dataset.step === step || match.dataset.mode !== "ready") return;
        watch.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
    });
    watch.observe(match, { attributes: true });
    document.querySelector(".moves button[data-action]").click();
})"""


def row(what: str, figure: str) -> None:
    print(f"| {what} | {figure} | {os.getloadavg()[0]:.1f} |", flush=True)


def processes(profile: str, kind: str = "") -> list[psutil.Process]:
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            command = " ".join(child.cmdline())
            found += [child] if profile in command and kind in command else []
    return found


def cpu_seconds(profile: str) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes(profile, "--type=renderer"))


@contextmanager
def visit(profile: str) -> Iterator[Page]:
    """A browser that starts afresh, on a profile on the disk."""
    with chromium() as (playwright, _):
        options = {"viewport": PHONE, "reduced_motion": "reduce", "args": ["--disable-gpu"]}
        with playwright.chromium.launch_persistent_context(profile, executable_path=find_chromium(), **options) as app:
            app.set_default_timeout(PATIENCE)
            app.add_init_script("localStorage.speed = 'instant'")
            yield app.pages[0]


@contextmanager
def slowed(profile: str, times: int) -> Iterator[None]:
    """Chromium's own throttling leaves workers alone, so the pages' processes are stopped for part of every 8 ms."""
    done = threading.Event()

    def throttle() -> None:
        while not done.is_set():
            renderers = processes(profile, "--type=renderer")
            for _ in range(25):
                for act, seconds in (("suspend", 0.008 - 0.008 / times), ("resume", 0.008 / times)):
                    for process in renderers:
                        with suppress(psutil.Error):
                            getattr(process, act)()
                    time.sleep(seconds)

    thread = threading.Thread(target=throttle if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def engine(url: str, profile: str) -> None:
    """By processor time, in turns. The browser's includes whatever else its page's process does meanwhile."""
    download = sum(len(gzip.compress(path.read_bytes(), 6)) for path in built().rglob("*.*"))
    row("Download, compressed", f"{download / 1e6:.1f} MB")
    with visit(profile) as page:
        page.goto(f"{url}/")
        folders = started(page).evaluate("({ ...document.querySelector('meta[name=emptychair-app]').dataset })")
        page.goto(f"{url}/licences.txt")
        addresses = {"pyodide": f"{url}/{folders['pyodide']}/", "pack": f"{url}/{folders['python']}/emptychair.pack"}
        page.evaluate(START_PYTHON, [f"{url}/{folders['page']}/app/js/workers/python.js", addresses])
        theirs = speed.openspiel()
        their_games = speed.games_to_fill_the_time(theirs)
        for name in emptychair.game_names():
            native = speed.ours(name)
            games = speed.games_to_fill_the_time(native)
            code = f"import emptychair; emptychair.load({name!r}).new_state().playouts({games}, {games}).steps"
            ratios, against_theirs = [], []
            for _ in range(ROUNDS + 2):
                began = cpu_seconds(profile)
                steps = page.evaluate("(code) => run(code)", code)
                seconds = cpu_seconds(profile) - began
                native_steps, native_seconds = speed.timed(native, games)
                assert steps == native_steps
                ratios.append(native_seconds / seconds)
                if name == "imhotep":
                    their_steps, their_seconds = speed.timed(theirs, their_games)
                    against_theirs.append(steps / seconds / (their_steps / their_seconds))
            row(f"Random playouts of {name}, against native", f"{statistics.median(ratios[2:]):.2f}x")
            if name == "imhotep":
                row("Imhotep's steps, against OpenSpiel's", f"{statistics.median(against_theirs[2:]):.1f}x")


def times(url: str, profile: str, slowness: int = 1, note: str = "") -> None:
    """Each visit is in a new browser, and a move is a person's at a table of two.

    The processor time is that of all the page's threads, and says more than the clock on a busy machine.
    """
    firsts, resumed, moves = [], [], []
    for round in range(VISITS):
        with visit(profile) as page:
            id = open_match(page, routes_of(url, lambda: page), "imhotep", seed=round)
            page.wait_for_timeout(2000)
        for address, mark, found in (("", "firstScreen", firsts), (f"#/match/{id}", "moved", resumed)):
            with visit(profile) as page:
                page.add_init_script(TIME_THE_START)
                page.wait_for_timeout(1000)
                with slowed(profile, slowness):
                    began = cpu_seconds(profile)
                    page.goto(f"{url}/{address}")
                    taken = page.wait_for_function(f"() => window.{mark}", polling=200).json_value()
                    found.append((taken, 1000 * (cpu_seconds(profile) - began)))
                    for _ in range(MOVES if address else 0):
                        page.wait_for_timeout(100)
                        began = cpu_seconds(profile)
                        moves.append((page.evaluate(TIME_A_MOVE), 1000 * (cpu_seconds(profile) - began)))
    titles = (
        "Second visit: the first screen",
        "Second visit: a resumed match takes a move",
        "A move, stored and drawn",
    )
    for title, found in zip(titles, (firsts, resumed, moves), strict=True):
        clock, processor = map(statistics.median, zip(*found, strict=True))
        row(title + note, f"{clock:.0f} ms by the clock, {processor:.0f} ms of processor time")


def thinking(url: str, profile: str, name: str, slowness: int = 1, note: str = "") -> None:
    """The memory is the proportional set size of the page's process, which holds both workers."""
    with visit(profile) as page:
        app = routes_of(url, lambda: page)
        open_match(page, app, name, players=["you", "master"])
        view = app.post("matches", game=name, players=["master", "master"], seed=1)
        peak, turns, done = 0, [], threading.Event()

        def watch() -> None:
            nonlocal peak
            while not done.wait(0.1):
                with suppress(psutil.Error):
                    peak = max(peak, *(each.memory_full_info().pss for each in processes(profile, "--type=renderer")))

        (watcher := threading.Thread(target=watch)).start()
        with slowed(profile, slowness):
            for _ in range(6):
                began = time.perf_counter()
                view = app.post(f"matches/{view['id']}/advance", step=view["step"])
                turns.append(time.perf_counter() - began)
        done.set()
        watcher.join()
    row(f"`master` in {name}{note}: slowest of turns 2 to 6, memory", f"{max(turns[1:]):.1f} s, {peak / 1e6:.0f} MB")


def fill(url: str, profile: str) -> None:
    with visit(profile) as page:
        app = routes_of(url, lambda: page)
        view = app.post("matches", **SOLO, players=["random"], seed=1)
        while view["waiting"]:
            view = app.post(f"matches/{view['id']}/advance", step=view["step"])
        save = app.client.get(f"/api/matches/{view['id']}/save").json()
        for _ in range(MANY):
            app.post("imports", **save)


def main(parts: list[str]) -> None:
    if not emptychair.COMPILED:
        sys.exit("The engine is not compiled, so there is nothing to compare.")
    print("| | | Load |\n|---|--:|--:|")
    with hosting() as host, chromium(), tempfile.TemporaryDirectory() as profile:
        if "engine" in parts:
            engine(host.url, profile)
        if "page" in parts:
            times(host.url, profile)
            for name in emptychair.game_names():
                thinking(host.url, profile, name)
        if "slowed" in parts:
            times(host.url, profile, 4, ", slowed four times")
            thinking(host.url, profile, "imhotep", 4, ", slowed four times")
        if "many" in parts:
            fill(host.url, profile)
            times(host.url, profile, note=f", with {MANY:,} matches")
            thinking(host.url, profile, "imhotep", note=f", with {MANY:,} matches")


if __name__ == "__main__":
    main(sys.argv[1:] or ["engine", "page", "slowed", "many"])
