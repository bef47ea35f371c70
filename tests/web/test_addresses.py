import errno
import os
import re
import socket
from unittest.mock import Mock

import pytest
from ifaddr import IP, Adapter

from hotfoot.refusal import Refusal
from hotfoot.web import adapters, addresses


def hosts_among(monkeypatch, *found):
    """Each is a name, an address and, as on Windows, the name of the product."""

    def adapter(name, interface, device=None):
        host, prefix = interface.split("/")
        ips = [IP(("fe80::1", 0, 2), 64, name), IP(host, int(prefix), name)]
        return Adapter(name, device or name, ips)

    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter(*each) for each in found])
    return adapters.lan_hosts()


def test_only_loopback_is_used_unless_the_local_network_is_asked_for(monkeypatch):
    monkeypatch.setattr(addresses, "lan_hosts", lambda: {"192.168.1.7": "en0"})
    assert list(addresses.hosts(lan=False)) == ["127.0.0.1"]
    assert list(addresses.hosts(lan=True)) == ["192.168.1.7", "127.0.0.1"]


def test_the_local_network_has_no_public_address_and_a_home_routers_range_comes_first(monkeypatch):
    found = ["127.0.0.1", "172.17.0.5", "203.0.113.9", "169.254.3.3", "10.0.0.4", "192.168.1.7"]
    hosts = hosts_among(monkeypatch, *((f"en{at}", f"{ip}/24") for at, ip in enumerate(found)))
    assert list(hosts) == ["192.168.1.7", "10.0.0.4", "172.17.0.5"]


@pytest.mark.parametrize(
    "table",
    [
        ("Wi-Fi", "10.1.2.3/16", "Intel(R) Wi-Fi 6 AX201 160MHz"),
        ("无线网络连接", "172.20.10.2/28", "Realtek 8821CE Wireless LAN 802.11ac PCI-E NIC"),
        ("wlp3s0", "172.20.10.2/28"),
        ("en0", "172.20.10.2/28"),
    ],
    ids=lambda adapter: adapter[0],
)
def test_the_wifi_outranks_virtual_machines_and_vpns_whatever_their_ranges(monkeypatch, table):
    others = [
        ("Ethernet 2", "192.168.56.1/24", "VirtualBox Host-Only Ethernet Adapter"),
        ("Ethernet 3", "192.168.9.6/24", "TAP-Windows Adapter V9"),
        ("Local Area Connection* 2", "192.168.137.1/24", "Microsoft Wi-Fi Direct Virtual Adapter"),
        ("vEthernet (WSL)", "172.17.0.1/20", "Hyper-V Virtual Ethernet Adapter"),
        ("vboxnet0", "192.168.57.1/24"),
        ("utun4", "10.8.0.6/24"),
        ("office", "10.9.0.2/32"),
        ("lxdbr0", "10.44.0.1/24"),
    ]
    hosts = hosts_among(monkeypatch, *others, table)
    assert next(iter(hosts.items())) == (table[1].split("/")[0], table[0])
    assert len(hosts) == len(others) + 1


def test_a_computer_on_no_local_network_is_told_so_though_wsl_gives_loopback_an_address(
    monkeypatch,
):
    with pytest.raises(Refusal, match="no local network"):
        hosts_among(monkeypatch, ("lo", "10.255.255.254/32"), ("eth0", "203.0.113.9/24"))


def pretend_sockets(monkeypatch, fault_at):
    """No socket is opened. `fault_at` gives the error's number, if any, for a host and a port."""

    def create_server(address):
        if number := fault_at(*address):
            raise OSError(number, os.strerror(number))
        return Mock(getsockname=lambda: address)

    monkeypatch.setattr(socket, "create_server", create_server)


def test_an_adapter_that_cannot_listen_is_named_and_stops_no_other(monkeypatch):
    pretend_sockets(monkeypatch, lambda host, port: host == "10.0.0.4" and errno.EADDRNOTAVAIL)
    listening = addresses.listen(["10.0.0.4", "192.168.1.7", "127.0.0.1"], 4683)
    where = [each.getsockname() for each in listening.sockets]
    assert where == [("192.168.1.7", 4683), ("127.0.0.1", 4683)]
    assert "10.0.0.4" in listening.warnings[0]
    with pytest.raises(Refusal, match=r"Can't listen on port 4683 of 10\.0\.0\.4"):
        addresses.listen_near(["10.0.0.4", "127.0.0.1"], 4683)


def test_the_next_port_that_works_stands_in_for_one_that_is_taken_or_reserved(monkeypatch):
    faults = {4683: errno.EADDRINUSE, 4684: errno.EACCES}
    pretend_sockets(monkeypatch, lambda host, port: faults.get(port))
    listening = addresses.listen_near(["127.0.0.1"], 4683)
    assert listening.sockets[0].getsockname() == ("127.0.0.1", 4685)
    assert listening.warnings == ["Port 4683 is taken, perhaps by another Hotfoot."]


def test_the_token_is_kept_until_it_is_renewed_or_damaged(home):
    first = addresses.token()
    assert re.fullmatch(r"[\w-]{22}", first)
    assert addresses.token() == first
    second = addresses.token(renew=True)
    assert first != second == addresses.token()
    (home / "web-token").write_text("a")
    assert len(addresses.token()) == 22


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_only_its_owner_can_read_the_token(home):
    addresses.token()
    assert (home / "web-token").stat().st_mode & 0o077 == 0
