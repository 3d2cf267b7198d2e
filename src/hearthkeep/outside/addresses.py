"""Whether the server may connect to an address that a member gave it.

The server sits where its members may not: behind the router, or beside a cloud's metadata service. So it goes
only to the public internet, and to what the operator has listed.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Self

Address = IPv4Address | IPv6Address


class Objection(StrEnum):
    """Each finishes the sentence "That is ..."."""

    MALFORMED = "neither a name nor an address in its usual spelling"
    LOCAL_NAME = "a name on the server's own network"
    LOOPBACK = "the server itself"
    PRIVATE = "on a private network"
    LINK_LOCAL = "a link-local or metadata address"
    CARRIER = "on a carrier's or a VPN's network"
    MULTICAST = "a multicast address"
    UNSPECIFIED = "the unspecified address"
    RESERVED = "a reserved address"
    NEIGHBOUR = "the server's own public address, or one beside it"


# Spelt out, because what `ipaddress` calls global differs between patch releases of Python.
_CLOSED = {
    Objection.UNSPECIFIED: "0.0.0.0/8 ::/128",
    Objection.LOOPBACK: "127.0.0.0/8 ::1/128",
    Objection.PRIVATE: "10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 fc00::/7 fec0::/10",
    Objection.LINK_LOCAL: "169.254.0.0/16 168.63.129.16/32 fe80::/10",
    Objection.CARRIER: "100.64.0.0/10",
    Objection.MULTICAST: "224.0.0.0/4 ff00::/8",
    Objection.RESERVED: "192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24"
    " 240.0.0.0/4 ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 3fff::/20",
}
_NETWORKS = [(ip_network(each), reason) for reason, networks in _CLOSED.items() for each in networks.split()]
_NAT64 = IPv6Network("64:ff9b::/96")
_LOCAL_ENDINGS = (".localhost", ".local", ".localdomain", ".internal", ".lan", ".home", ".home.arpa")
# A last label that starts with a letter rules out 2130706433, 0x7f.1 and 0177.0.0.1, which resolvers read as numbers.
_NAME = re.compile(r"([a-z0-9_-]+\.)*[a-z][a-z0-9_-]*")
_WITH_PORT = re.compile(r"(?P<host>[^:]+|\[.+\]):(?P<port>\d+)")


@dataclass(frozen=True)
class Allowance:
    """A name or a network that the operator has opened, on one port or on all."""

    place: str | IPv4Network | IPv6Network
    port: int | None

    @classmethod
    def read(cls, written: str) -> Self:
        both = _WITH_PORT.fullmatch(written)
        host, port = (both["host"], int(both["port"])) if both else (written, None)
        with suppress(ValueError):
            return cls(ip_network(_plain(host), strict=False), port)
        return cls(_plain(host), port)

    def covers(self, place: str | Address, port: int) -> bool:
        if self.port not in (None, port):
            return False
        return place == self.place if isinstance(place, str) or isinstance(self.place, str) else place in self.place


def allowances(setting: str) -> list[Allowance]:
    """Read "ntfy.lan, 127.0.0.1:8080, 192.168.1.0/24"."""
    return [Allowance.read(each) for each in setting.replace(",", " ").split()]


def objection(
    host: str,
    port: int,
    allowed: Iterable[Allowance],
    *,
    resolve: Callable[[str], Iterable[str]],
    source_for: Callable[[Address], Address | None],
) -> Objection | None:
    """Why the server must not connect there, if there is a reason.

    `resolve` gives a name's addresses, and `source_for` the address from which the server would reach one. A name
    may resolve differently the next time, so connect only to the addresses that were judged.
    """
    host, allowed = _plain(host), list(allowed)
    try:
        addresses = [ip_address(host)]
    except ValueError:
        if not _NAME.fullmatch(host):
            return Objection.MALFORMED
        if any(each.covers(host, port) for each in allowed):
            return None
        if "." not in host or host.endswith(_LOCAL_ENDINGS):
            return Objection.LOCAL_NAME
        addresses = [ip_address(each) for each in resolve(host)]
    for address in map(_unwrapped, addresses):
        if any(each.covers(address, port) for each in allowed):
            continue
        if reason := next((reason for network, reason in _NETWORKS if address in network), None):
            return reason
        if _is_beside(address, source_for(address)):
            return Objection.NEIGHBOUR
    return None


def _plain(host: str) -> str:
    """As a resolver would see it, which takes full-width letters and digits for the usual ones."""
    with suppress(UnicodeError):
        host = host.encode("idna").decode()
    return host.lower().removeprefix("[").removesuffix("]").removesuffix(".")


def _unwrapped(address: Address) -> Address:
    """The IPv4 address that an IPv6 address leads to, if it is only a wrapper for one."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def _is_beside(address: Address, source: Address | None) -> bool:
    """With IPv6, the devices in a home have public addresses, which share their first 64 bits."""
    return source is not None and address.packed[:8] == source.packed[:8]
