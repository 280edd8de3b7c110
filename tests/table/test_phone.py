"""`serve --phone`. Every socket here is on loopback, where 127.0.0.2 stands for the home network."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import ifaddr
import psutil
import pytest
import segno

from emptychair import InputError
from emptychair.table.phone import Phone, home_addresses, qr_text, read_address
from tests.cli.running import run


def second_loopback():
    """Not every system has more than one loopback address."""
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.2", 0))
        except OSError:
            return "127.0.0.1"
    return "127.0.0.2"


NETWORK = second_loopback()
needs_two_addresses = pytest.mark.skipif(NETWORK == "127.0.0.1", reason="this system has one loopback address")


@contextmanager
def phone_server(home, *flags):
    """Yields the process, with the `link` for phones and the `desktop` one that it printed."""
    command = [sys.executable, "-m", "emptychair", "serve", "--no-browser", "--port", "0", "--phone"]
    environment = os.environ | {"EMPTYCHAIR_HOME": str(home), "PYTHONUTF8": "1"}
    with subprocess.Popen(
        [*command, "--address", NETWORK, *flags], env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            process.printed = ""
            for line in process.stdout:
                process.printed += line
                if "--reset-link" in line:
                    break
            process.desktop, process.link = re.findall(r"http://\S+", process.printed)
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with phone_server(tmp_path_factory.mktemp("home")) as process:
        yield process


def browser(link):
    return httpx.Client(base_url=link.partition("/?")[0], trust_env=False, timeout=60)


def token_of(link):
    return link.partition("token=")[2]


def listening_on(process):
    sockets = psutil.Process(process.pid).net_connections()
    return {found.laddr.ip for found in sockets if found.status == psutil.CONN_LISTEN}


def test_without_the_flag_it_listens_on_loopback_alone(server):
    assert listening_on(server.process) == {"127.0.0.1"}
    assert server.client.get("/api/phone").json()["links"] == []
    assert server.client.post("/api/phone/reset").status_code == 409
    assert server.client.get("/api/games", headers={"Host": "192.168.1.20:8642"}).status_code == 403


def test_it_listens_only_where_it_says_and_prints_the_code(table):
    assert listening_on(table) == {"127.0.0.1", NETWORK}
    assert re.fullmatch(rf"http://{NETWORK}:\d+/\?token=[\w-]{{22}}", table.link)
    assert qr_text(table.link, coloured=False) in table.printed


def test_the_printed_code_is_light_on_dark_with_a_margin():
    link = "http://192.168.1.20:8642/?token=abc"
    lines = qr_text(link, coloured=False).splitlines()
    dark = [[block not in light for block in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter(border=4)]


@pytest.mark.parametrize("which", ["link", "desktop"])
def test_without_the_token_nothing_is_read_or_changed(table, which):
    link = getattr(table, which)
    with browser(link) as owner, browser(link) as stranger:
        owner.get(link)
        id = owner.post("/api/matches", json={"game": "connect4"}).json()["id"]
        before = owner.get(f"/api/matches/{id}").json()
        tries = [("GET", path) for path in ("/", "/js/app.js", "/api/games", "/api/phone", f"/api/matches/{id}", "/no")]
        tries += [("DELETE", f"/api/matches/{id}"), ("POST", "/api/matches"), ("POST", "/api/phone/reset")]
        for method, path in tries:
            for token in ("", "é", token_of(link)[:-1], token_of(link) + "x"):
                refusal = stranger.request(method, path, params={"token": token})
                assert refusal.status_code == 401
                assert "Scan the QR code again" in refusal.text
        assert not stranger.cookies
        assert owner.get(f"/api/matches/{id}").json() == before


def test_the_link_leaves_a_cookie_and_a_program_may_send_a_header(table):
    with browser(table.link) as phone, browser(table.link) as program:
        assert re.search(r"HttpOnly.*SameSite=lax", phone.get(table.link).headers["set-cookie"])
        assert phone.get("/api/matches").status_code == 200
        assert program.get("/api/matches", headers={"Authorization": f"Bearer {token_of(table.link)}"}).is_success


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": f"http://{NETWORK}:1"},
    ],
)
def test_the_token_does_not_admit_another_page(table, headers):
    with browser(table.link) as phone:
        assert phone.get(table.link, headers=headers).status_code == 403


@needs_two_addresses
def test_a_phone_neither_sees_nor_resets_the_link(table):
    with browser(table.link) as phone:
        phone.get(table.link)
        assert phone.get("/api/phone").json() == {"on": True, "host": False, "links": []}
        assert phone.post("/api/phone/reset").status_code == 403


def test_the_token_lasts_until_it_is_reset(home):
    home.mkdir()
    token = Phone(home, []).token()
    assert os.name == "nt" or (home / "phone-token").stat().st_mode & 0o077 == 0
    with phone_server(home) as table, browser(table.desktop) as desktop, browser(table.link) as phone:
        assert token_of(table.link) == token
        assert desktop.get(table.desktop).is_success
        assert phone.get(table.link).is_success
        (new,) = desktop.post("/api/phone/reset").json()["links"]
        assert [phone.get(path).status_code for path in ("/api/matches", table.link, new["link"])] == [401, 401, 200]
        assert desktop.get(table.desktop).is_success
    with phone_server(home, "--reset-link") as table:
        assert token_of(table.link) not in (token, token_of(new["link"]))


def test_an_emptied_token_file_admits_nobody(tmp_path):
    (tmp_path / "phone-token").write_text("")
    assert not Phone(tmp_path, []).admits([""])


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.7", "wlan0": "192.168.1.20"},
            ["192.168.1.20", "10.0.0.7"],
        ),
        (
            {"Hyper-V Virtual Ethernet Adapter": "192.168.80.1", "utun3": "10.8.0.2", "Wi-Fi": "172.20.10.2"},
            ["172.20.10.2"],
        ),
        ({"docker0": "172.17.0.1"}, ["172.17.0.1"]),
        ({"lo": "127.0.0.1", "eth0": "203.0.113.9", "eth1": "169.254.3.4", "eth2": ("fe80::1", 0, 2)}, []),
    ],
)
def test_which_addresses_are_the_home_network(monkeypatch, adapters, expected):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert home_addresses() == expected


@pytest.mark.parametrize("typed", ["0.0.0.0", "8.8.8.8", "my-laptop", "192.168.1", ""])
def test_an_address_must_be_private(typed):
    with pytest.raises(InputError, match="on a private network"):
        read_address(typed)


def test_the_links_flags_need_phone():
    done = run("serve", "--reset-link")
    assert (done.returncode, "add --phone" in done.stderr) == (2, True)
