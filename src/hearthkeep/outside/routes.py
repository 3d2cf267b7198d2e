"""From which of its own addresses this machine would reach another."""

import socket
from ipaddress import ip_address

from hearthkeep.outside.addresses import Address


class Probe(socket.socket):
    """Connecting a datagram socket sends nothing. It only chooses a route."""


def source_for(address: Address) -> Address | None:
    try:
        with Probe(socket.AF_INET if address.version == 4 else socket.AF_INET6, socket.SOCK_DGRAM) as probe:
            probe.connect((str(address), 9))
            return ip_address(probe.getsockname()[0])
    except OSError:
        return None
