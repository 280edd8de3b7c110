"""The link for phones on the home network: its addresses and its QR code."""

import io
import ipaddress
import re
from collections.abc import Sequence
from dataclasses import dataclass

import ifaddr
import segno

from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import show
from emptychair.table.server.pairing import Pairing

LOOPBACK = "127.0.0.1"
# Home routers mostly hand out the first of these ranges, and containers the last.
_HOME_NETWORKS = [ipaddress.IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL_ADAPTER = re.compile(r"^(br-|lxc|lxd|podman|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)|docker|virtual|vpn", re.I)
_WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def home_addresses() -> list[str]:
    """This machine's private addresses, likeliest first. Those of containers and tunnels count only if alone."""
    found = sorted(
        (bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)), rank, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(address.ip, str) and ipaddress.IPv4Address(address.ip) in network
    )
    return list(dict.fromkeys(address for is_virtual, _, address in found if is_virtual == found[0][0]))


def read_address(typed: str) -> str:
    try:
        address = ipaddress.IPv4Address(typed.strip())
    except ValueError:
        address = None
    if address is None or address.is_unspecified or address.is_multicast or address.is_global:
        allowed = "one of this machine's addresses on a private network, such as 192.168.1.20"
        raise InputError(f"--address is {show(typed)}; it must be {allowed}.")
    return str(address)


@dataclass(frozen=True)
class Phone:
    """Where phones reach the table, and who is let in."""

    addresses: Sequence[str]
    pairing: Pairing


def link(address: str, port: int, code: str) -> str:
    """The code is in the fragment, which a browser does not send, so an app that previews the link cannot spend it."""
    return f"http://{address}:{port}/#/pair/{code}"


def qr_picture(link: str) -> str:
    """SVG markup, dark on white in any theme."""
    return segno.make_qr(link).svg_inline(omitsize=True, light="#fff")


def qr_text(link: str, coloured: bool) -> str:
    """The blocks are the code's light modules, so a terminal is told the colours whatever its theme."""
    text = io.StringIO()
    segno.make_qr(link).terminal(text, compact=True)
    return "\n".join(_WHITE_ON_BLACK.format(line) if coloured else line for line in text.getvalue().splitlines())
