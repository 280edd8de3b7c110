"""The server, and the sockets that it listens on."""

import errno
import os
import socket
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import uvicorn

from emptychair.inputs.errors import InputError
from emptychair.matches.store import Store
from emptychair.table.dispatcher import Dispatcher
from emptychair.table.server.phone import LOOPBACK, Phone
from emptychair.table.server.shell import Shell
from emptychair.table.server.thinker import Thinker

USUAL_PORT = 8642
# So many requests can wait for a locked store before another waits for a thread. The page's files have their own.
_THREADS = 200


def _bind(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """A socket for each address, all at one port, or none."""
    with ExitStack() as opened:
        listeners = []
        for address in addresses:
            # asyncio turns off Nagle's delay only on sockets that name their protocol.
            listener = opened.enter_context(socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP))
            if os.name == "posix":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                listener.bind((address, port))
                listener.listen()
            except OSError as error:
                if error.errno == errno.EADDRNOTAVAIL:
                    raise InputError(f"{address} is not an address of this machine; choose another.") from None
                raise
            port = listener.getsockname()[1]
            listeners.append(listener)
        opened.pop_all()
    return listeners


@contextmanager
def listening(port: int | None, addresses: Sequence[str] = ()) -> Iterator[list[socket.socket]]:
    """Sockets on loopback and these addresses: at the port given, or else at the usual one or any that is free."""
    everywhere = list(dict.fromkeys([LOOPBACK, *addresses]))
    try:
        listeners = _bind(everywhere, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            fault = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise InputError(f"Port {port} {fault}; choose another with --port, or leave --port out.") from None
        listeners = _bind(everywhere, 0)
    try:
        yield listeners
    finally:
        for listener in listeners:
            listener.close()


class Server(uvicorn.Server):
    """Calls `ready` with its port once it answers."""

    def __init__(self, store: Store, ready: Callable[[int], None], phone: Phone | None = None) -> None:
        self._dispatcher = Dispatcher(store, Thinker().think, ThreadPoolExecutor(_THREADS))
        config = uvicorn.Config(
            Shell(self._dispatcher, phone),
            lifespan="off",
            ws="none",
            log_level="warning",
            timeout_graceful_shutdown=2,
            proxy_headers=False,
        )
        super().__init__(config)
        self._ready = ready

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._dispatcher.stop()
        await super().shutdown(sockets)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if sockets:
            self._ready(sockets[0].getsockname()[1])
