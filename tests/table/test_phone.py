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
from emptychair.table.server.pairing import Pairing
from emptychair.table.server.phone import home_addresses, qr_text, read_address
from tests.cli.running import run
from tools.page_types import all_routes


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


def invitation(process):
    """What it prints, up to the end of the next link for phones."""
    printed = ""
    for line in process.stdout:
        printed += line
        if "--reset-link" in line:
            break
    return printed


@contextmanager
def phone_server(home, *flags, port=0):
    """Yields the process, with the `link` for phones and the `desktop` one that it printed, and its `token`."""
    command = [sys.executable, "-m", "emptychair", "serve", "--no-browser", "--port", str(port), "--phone"]
    environment = os.environ | {"EMPTYCHAIR_HOME": str(home), "PYTHONUTF8": "1"}
    with subprocess.Popen(
        [*command, "--address", NETWORK, *flags], env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            process.printed = invitation(process)
            process.token = (home / "phone-token").read_text()
            process.desktop, process.link = re.findall(r"http://\S+", process.printed)
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with phone_server(tmp_path_factory.mktemp("home")) as process:
        yield process


def browser(link, secret=None):
    headers = {"Authorization": f"Bearer {secret}"} if secret else {}
    return httpx.Client(base_url=link.partition("/#")[0], headers=headers, trust_env=False, timeout=60)


def code_of(link):
    return link.rpartition("/")[2]


def pair(link):
    with browser(link) as device:
        return device.post("/api/phone/pair", json={"code": code_of(link)})


def status(link, secret):
    with browser(link, secret) as device:
        return device.get("/api/matches").status_code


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
    assert re.fullmatch(rf"http://{NETWORK}:\d+/#/pair/[\w-]{{22}}", table.link)
    assert qr_text(table.link, coloured=False) in table.printed


def test_the_printed_code_is_light_on_dark_with_a_margin():
    link = "http://192.168.1.20:8642/#/pair/abc"
    lines = qr_text(link, coloured=False).splitlines()
    dark = [[block not in light for block in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter(border=4)]


@pytest.mark.parametrize("which", ["link", "desktop"])
def test_without_a_secret_no_route_reads_or_changes_anything(table, which):
    link = getattr(table, which)
    with browser(link, table.token) as program, browser(link) as stranger:
        id = program.post("/api/matches", json={"game": "connect4"}).json()["id"]
        before = program.get(f"/api/matches/{id}").json()
        for route in {route.name for route in all_routes()} - {"POST /api/phone/pair"}:
            method, path = route.replace("{id}", id).split()
            refusal = stranger.request(method, path)
            assert (refusal.status_code, "Scan the QR code" in refusal.text) == (401, True), route
        for wrong in (".", "a.b", table.token[:-1], table.token + "x", table.token + ".", code_of(link)):
            assert status(link, wrong) == 401
        assert program.get(f"/api/matches/{id}").json() == before
        assert stranger.get("/").status_code == stranger.get("/js/app.js").status_code == 200


def test_the_token_counts_only_in_its_header(table):
    with browser(table.link) as program:
        refusal = program.get("/api/matches", params={"token": table.token})
        assert (refusal.status_code, "Authorization: Bearer" in refusal.text) == (401, True)
        cookie = f"emptychair-{program.base_url.port}={table.token}"
        assert program.get("/api/matches", headers={"Cookie": cookie}).status_code == 401
        assert program.post("/api/phone/pair", json={"code": table.token}).status_code == 401
        assert program.post("/api/phone/pair", json={"code": "x" * 1000}).status_code == 400
        assert not program.get("/", params={"token": table.token}).cookies
    assert status(table.link, table.token) == 200
    assert table.token not in table.printed


def test_a_link_pairs_one_device_and_then_the_next_is_printed(home):
    with phone_server(home) as table:
        first = pair(table.link)
        assert "set-cookie" not in first.headers
        assert table.token not in first.text
        (following,) = re.findall(r"http://\S+", invitation(table))
        assert pair(table.link).status_code == 401
        secrets = {first.json()["secret"], pair(following).json()["secret"]}
        assert [status(table.link, secret) for secret in secrets] == [200, 200]
        invitation(table)
        assert [pair(table.desktop).status_code for _ in range(2)] == [200, 401]
        assert pair(re.search(r"http://\S+", table.stdout.readline())[0]).status_code == 200


def test_a_code_lasts_ten_minutes_and_the_one_on_screen_has_five_left(home):
    now = 0
    pairing = Pairing(home, lambda: now)
    early, late, shown = pairing.new_code(), pairing.new_code(), pairing.code_on_screen()
    now = 299
    assert pairing.code_on_screen() == shown
    now = 301
    assert pairing.code_on_screen() != shown
    now = 599
    secret = pairing.redeem(early)
    now = 601
    assert pairing.redeem(late) is None
    now = 10**9
    assert pairing.admits(secret)


@pytest.mark.parametrize("is_current", [True, False])
def test_the_cookie_of_the_first_release_is_traded_for_a_secret_and_cleared(table, is_current):
    with browser(table.link) as phone:
        own, token = f"emptychair-{phone.base_url.port}", table.token if is_current else "x" * 22
        cookies = f"{own}={token}; emptychair-1={token}; emptychair-2=another-tables; other={token}"
        reply = phone.post("/api/phone/pair", json={}, headers={"Cookie": cookies})
    cleared = {line.partition("=")[0] for line in reply.headers.get_list("set-cookie") if "Max-Age=0" in line}
    assert cleared == ({own, "emptychair-1"} if is_current else {own})
    assert status(table.link, reply.json().get("secret")) == (200 if is_current else 401)


def test_a_table_without_the_flag_clears_that_cookie_too(server):
    name = f"emptychair-{server.client.base_url.port}"
    reply = server.client.get("/", headers={"Cookie": f"{name}=token"})
    assert re.match(rf"{name}=.*Max-Age=0", reply.headers["set-cookie"])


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
    with browser(table.link, table.token) as phone:
        assert phone.get("/api/matches", headers=headers).status_code == 403
        assert phone.post("/api/phone/pair", json={"code": code_of(table.link)}, headers=headers).status_code == 403


@needs_two_addresses
def test_a_phone_neither_sees_nor_resets_the_link(table):
    with browser(table.link, table.token) as phone:
        assert phone.get("/api/phone").json() == {"on": True, "host": False, "links": []}
        assert phone.post("/api/phone/reset").status_code == 403


def test_a_device_stays_paired_across_restarts_until_a_reset(home):
    with phone_server(home) as table:
        token, secret = table.token, pair(table.link).json()["secret"]
    assert os.name == "nt" or (home / "phone-token").stat().st_mode & 0o077 == 0
    with phone_server(home) as table, browser(table.desktop, token) as desktop:
        assert status(table.link, secret) == 200
        answer = desktop.post("/api/phone/reset").json()
        assert [status(table.link, each) for each in (token, secret, answer["secret"])] == [401, 401, 200]
        assert [pair(link).status_code for link in (table.link, answer["links"][0]["link"])] == [401, 200]
    with phone_server(home, "--reset-link") as table:
        assert status(table.link, answer["secret"]) == 401


def test_an_emptied_token_file_admits_nobody(tmp_path):
    (tmp_path / "phone-token").write_text("")
    assert not Pairing(tmp_path).admits("")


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
