"""The command `serve`."""

import sys
import threading
import webbrowser
from contextlib import closing, suppress

from emptychair.cli.common import say_if_uncompiled
from emptychair.engine.errors import InputError
from emptychair.matches.store import Store, home
from emptychair.table.phone import LOOPBACK, Phone, home_addresses, qr_text, read_address
from emptychair.table.server import Server, listening


def _invitation(phone: Phone, port: int) -> str:
    if not phone.addresses:
        return "No home network was found, so no phone can reach it. Join one and start again, or give --address."
    first, *others = (phone.link(address, port) for address in phone.addresses)
    lines = [
        "On a phone on the same network, scan this or open the link below.",
        qr_text(first, coloured=sys.stdout.isatty()),
        first,
        *(f"If that does not answer, try {link}" for link in others),
        "Whoever has the link can play and delete matches. --reset-link makes a new one.",
    ]
    return "\n".join(lines)


def serve_table(port: int | None, open_browser: bool, for_phones: bool, addresses: list[str], reset: bool) -> None:
    if not for_phones and (addresses or reset):
        raise InputError(f"{'--address' if addresses else '--reset-link'} is for the link to phones; add --phone.")
    phone = Phone(home(), list(dict.fromkeys(map(read_address, addresses))) or home_addresses()) if for_phones else None

    def ready(port: int) -> None:
        address = phone.link(LOOPBACK, port) if phone else f"http://{LOOPBACK}:{port}/"
        print(f"Empty Chair is at {address} (Ctrl-C stops it)", flush=True)
        if phone:
            print(_invitation(phone, port), flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with (
        listening(port, phone.addresses if phone else ()) as listeners,
        closing(Store(home())) as store,
        suppress(KeyboardInterrupt),
    ):
        if phone:
            # A token that cannot be kept is reported before the server starts.
            phone.reset() if reset else phone.token()
        say_if_uncompiled()
        Server(store, ready, phone).run(listeners)
