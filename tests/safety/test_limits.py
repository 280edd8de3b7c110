"""Input past a stated limit is refused before it costs much."""

import socket
import tracemalloc
from urllib.parse import urlsplit

import pytest

from emptychair import InputError
from tests.safety import oversized

MOST_MEMORY = 40_000_000


@pytest.mark.parametrize("name", oversized.OVERSIZED)
def test_a_file_past_a_limit_is_refused_in_little_memory(name, tmp_path):
    path = oversized.write(name, tmp_path)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=oversized.OVERSIZED[name][1]):
            oversized.read(path)
        assert tracemalloc.get_traced_memory()[1] < MOST_MEMORY
    finally:
        tracemalloc.stop()
        path.unlink()


def test_a_large_request_is_refused_whether_or_not_it_states_its_length(server):
    address = urlsplit(server.url)
    with socket.create_connection((address.hostname, address.port), timeout=60) as connection:
        connection.sendall(f"POST /api/imports HTTP/1.1\r\nHost: {address.netloc}\r\n".encode())
        connection.sendall(b"Content-Length: 9000000000\r\n\r\n{")
        assert connection.recv(12) == b"HTTP/1.1 400"
    reply = server.client.post("/api/imports", content=(b" " * 1_000_000 for _ in range(17)))
    assert (reply.status_code, "limit of 16 MB" in reply.json()["detail"]) == (400, True)
    assert server.client.get("/api/matches").json()["matches"] == []


def test_an_uploaded_save_is_refused_with_the_line_of_its_fault(server):
    save = '{“game”: "Connect4",\r\n "steps": ["drop 1",\r\n "drop 8"]}'
    reply = server.client.post("/api/imports", content=save.encode("utf-16"))
    assert (reply.status_code, reply.json()["detail"][:26]) == (400, "Line 3: Step 2 is illegal.")
    reply = server.client.post("/api/imports", content='{"game": "imhotep", "steps": [],\n"data": {"bonus":\n 7}}')
    assert reply.json()["detail"].startswith("Line 2: ")
