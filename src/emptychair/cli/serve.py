"""The command `serve`."""

import sys
import threading
import webbrowser
from contextlib import closing, suppress

from emptychair.cli.common import say_if_uncompiled
from emptychair.inputs.errors import InputError
from emptychair.matches.store import Store, home
from emptychair.table.server.listening import Server, listening
from emptychair.table.server.pairing import CODE_SECONDS, Pairing
from emptychair.table.server.phone import LOOPBACK, Phone, home_addresses, link, qr_text, read_address


def _announce(address: str) -> None:
    print(f"Empty Chair is at {address} (Ctrl-C stops it)", flush=True)


class _PrintedLinks:
    """Prints another link when a printed one is spent, so that a machine with no browser can pair every phone."""

    def __init__(self, phone: Phone, port: int) -> None:
        self._phone, self._port = phone, port
        self._for_computer = self._for_phones = ""

    def for_computer(self) -> str:
        self._for_computer = self._phone.pairing.new_code()
        return link(LOOPBACK, self._port, self._for_computer)

    def invitation(self) -> str:
        if not self._phone.addresses:
            return "No home network was found, so no phone can reach it. Join one and start again, or give --address."
        self._for_phones = self._phone.pairing.new_code()
        first, *others = (link(address, self._port, self._for_phones) for address in self._phone.addresses)
        lines = [
            "On a phone on the same network, scan this or open the link below.",
            qr_text(first, coloured=sys.stdout.isatty()),
            first,
            *(f"If that does not answer, try {other}" for other in others),
            f"It pairs one device, within {CODE_SECONDS // 60} minutes. Scan it, even later, and the next is printed.",
            "A paired device can play and delete matches. --reset-link unpairs them all.",
        ]
        return "\n".join(lines)

    def renew(self, code: str, paired: bool) -> None:
        # A terminal that has gone must not keep a device from pairing.
        with suppress(OSError):
            if code and code == self._for_phones:
                news = "A device has paired." if paired else "That link had ended."
                print(f"\n{news} {self.invitation()}", flush=True)
            elif code == self._for_computer and not paired:
                _announce(self.for_computer())


def serve_table(port: int | None, open_browser: bool, for_phones: bool, addresses: list[str], reset: bool) -> None:
    if not for_phones and (addresses or reset):
        raise InputError(f"{'--address' if addresses else '--reset-link'} is for the link to phones; add --phone.")
    chosen = list(dict.fromkeys(map(read_address, addresses)))
    phone = Phone(chosen or home_addresses(), Pairing(home())) if for_phones else None

    def ready(port: int) -> None:
        if phone:
            links = _PrintedLinks(phone, port)
            _announce(address := links.for_computer())
            phone.pairing.tried = links.renew
            print(links.invitation(), flush=True)
        else:
            _announce(address := f"http://{LOOPBACK}:{port}/")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with (
        listening(port, phone.addresses if phone else ()) as listeners,
        closing(Store(home())) as store,
        suppress(KeyboardInterrupt),
    ):
        if phone:
            # A token that cannot be kept is reported before the server starts.
            phone.pairing.reset() if reset else phone.pairing.token()
        say_if_uncompiled()
        Server(store, ready, phone).run(listeners)
