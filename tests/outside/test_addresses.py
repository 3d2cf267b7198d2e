"""The address check. Nothing here connects or looks anything up."""

from ipaddress import IPv6Address, ip_address

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthkeep.errors import Invalid
from hearthkeep.outside.addresses import Objection, allowances, objection
from hearthkeep.settings import Settings

PUBLIC = "93.184.215.14"
CLOSED = {
    Objection.LOOPBACK: "127.0.0.1 127.9.9.9 ::1 [::1] ::ffff:127.0.0.1 ::ffff:7f00:1 64:ff9b::7f00:1 2002:7f00:1::",
    Objection.PRIVATE: "10.0.0.1 172.31.255.255 192.168.1.1 fd00:ec2::254 fec0::1 64:ff9b::a00:1 2002:c0a8:101::1",
    Objection.LINK_LOCAL: "169.254.169.254 168.63.129.16 fe80::1 fe80::1%eth0 ::ffff:169.254.169.254",
    Objection.CARRIER: "100.64.0.1 100.100.100.200",
    Objection.MULTICAST: "224.0.0.251 ff02::1",
    Objection.UNSPECIFIED: "0.0.0.0 0.1.2.3 ::",
    Objection.RESERVED: "255.255.255.255 192.0.0.192 198.18.0.1 ::127.0.0.1 64:ff9b:1::a00:1 2001:0:4136:e378::1",
}


def judge(host, allowed="", port=443, resolves_to=(PUBLIC,), source=None):
    own = source and ip_address(source)
    return objection(host, port, allowances(allowed), resolve=lambda _: resolves_to, source_for=lambda _: own)


@pytest.mark.parametrize(("reason", "address"), [(why, each) for why, many in CLOSED.items() for each in many.split()])
def test_an_address_off_the_public_internet_is_refused_and_so_is_a_name_for_it(reason, address):
    assert judge(address) is reason
    assert judge("example.org", resolves_to=[PUBLIC, address.strip("[]")]) is reason


@pytest.mark.parametrize(
    "host",
    f"{PUBLIC} 172.32.0.1 2606:4700::1111 64:ff9b::{PUBLIC} ntfy.sh NTFY.sh. bücher.example 1password.com".split(),
)
def test_the_public_internet_is_open(host):
    assert judge(host) is None


@pytest.mark.parametrize(
    "host", ["2130706433", "0x7f000001", "0x7f.0.0.1", "0177.0.0.1", "127.1", "0", "", "a b.org", "a@b.org", "a..org"]
)
def test_an_unusual_spelling_is_refused_whatever_it_would_mean(host):
    assert judge(host) is Objection.MALFORMED


@pytest.mark.parametrize(
    "host",
    "localhost LocalHost. ｌｏｃａｌｈｏｓｔ a.localhost nas.local router metadata.google.internal a.home.arpa".split(),
)
def test_a_local_name_is_refused_whatever_it_resolves_to(host):
    assert judge(host) is Objection.LOCAL_NAME


def test_full_width_digits_are_read_as_a_resolver_would_read_them():
    assert judge("１２７。０。０。１") is Objection.LOOPBACK


@given(st.ip_addresses(v=4))
def test_wrapping_an_address_in_ipv6_changes_nothing(address):
    six_to_four = IPv6Address(0x2002 << 112 | int(address) << 80)
    assert {judge(each) for each in (f"::ffff:{address}", f"64:ff9b::{address}", str(six_to_four))} == {
        judge(str(address))
    }


def test_the_servers_own_public_address_and_its_ipv6_neighbours_are_refused():
    assert judge(PUBLIC, source=PUBLIC) is Objection.NEIGHBOUR
    assert judge("2a02:c7c:1:2::99", source="2a02:c7c:1:2::5") is Objection.NEIGHBOUR
    assert judge("2a02:c7c:1:3::99", source="2a02:c7c:1:2::5") is None
    assert judge(PUBLIC, source="192.168.1.5") is None


def test_the_operator_opens_a_name_a_network_or_one_port_and_no_more():
    allowed = "NAS.local, 192.168.1.0/24,127.0.0.1:8080 [::1]:25 fd00::/64"
    assert judge("nas.local", allowed, resolves_to=["10.0.0.2"]) is None
    assert judge("192.168.1.7", allowed) is judge("fd00::7", allowed) is None
    assert judge("example.org", allowed, resolves_to=["192.168.1.7"]) is None
    assert judge("127.0.0.1", allowed, 8080) is judge("::1", allowed, 25) is None

    assert judge("other.nas.local", allowed) is Objection.LOCAL_NAME
    assert judge("192.168.2.7", allowed) is Objection.PRIVATE
    assert judge("example.org", allowed, resolves_to=["192.168.1.7", "10.0.0.2"]) is Objection.PRIVATE
    assert judge("127.0.0.1", allowed, 5432) is judge("::1", allowed, 5432) is Objection.LOOPBACK


@pytest.mark.parametrize("mistake", ["http://nas.local", "192.168.1.0/99", "192.168.1/24", "*"])
def test_a_setting_that_is_not_a_list_of_hosts_is_refused_at_the_start(mistake):
    assert Settings(allowed_destinations="NAS.local, 10.0.0.0/8,[::1]:25 fd00::/64").allowed_destinations
    with pytest.raises(Invalid, match="HEARTHKEEP_ALLOWED_DESTINATIONS must look like"):
        Settings(allowed_destinations=mistake)
