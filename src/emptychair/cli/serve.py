"""The command `serve`."""

import threading
import webbrowser
from contextlib import closing, suppress

from emptychair.cli.common import say_if_uncompiled
from emptychair.matches.store import Store, home
from emptychair.table.server import Server, listen


def serve_table(port: int | None, open_browser: bool) -> None:
    def ready(address: str) -> None:
        print(f"Empty Chair is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with listen(port) as listener, closing(Store(home())) as store, suppress(KeyboardInterrupt):
        say_if_uncompiled()
        Server(store, ready).run([listener])
