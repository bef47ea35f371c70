"""This computer's addresses on local networks, with the one that phones likeliest share first.

No system says which adapter is the table's Wi-Fi, so this is a guess from names and addresses.
The GM is therefore given a code for each.
"""

import re
from ipaddress import IPv4Interface, IPv4Network
from typing import NamedTuple

from hotfoot.refusal import Refusal
from hotfoot.text.cleaning import one_line

_LOCAL_RANGES = tuple(
    map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10"))
)
"""The private ranges, in the order that home routers favour. Nothing else is listened on."""

# Linux and macOS have short names such as wlp3s0 and utun4. Windows has the product's name.
_LOOPBACK = re.compile(r"^lo\d*\b|loopback", re.IGNORECASE)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|feth|ipsec|ppp|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)"
    r"|tailscale|tunnel|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


class _Address(NamedTuple):
    interface: IPv4Interface
    name: str
    """What the system's settings call its adapter."""
    device: str

    def is_named(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(self.name) or pattern.search(self.device))


def lan_hosts() -> dict[str, str]:
    """Map each address to the name of its adapter, the likeliest first."""
    import ifaddr

    found = [
        _Address(IPv4Interface((ip.ip, ip.network_prefix)), ip.nice_name, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    local = [
        each
        for network in _LOCAL_RANGES
        for each in found
        # WSL gives its loopback adapter a private address, which no phone can reach.
        if each.interface.ip in network and not each.is_named(_LOOPBACK)
    ]
    if not local:
        raise Refusal(
            "This computer is on no local network. Join the players' Wi-Fi and try again."
        )
    return {str(each.interface.ip): one_line(each.name) for each in sorted(local, key=_doubts)}


def _doubts(address: _Address) -> tuple[bool, ...]:
    """The reasons to think that phones aren't on its network, the weightiest first."""
    ip, network = address.interface.ip, address.interface.network
    has_no_room_for_phones = network.num_addresses <= 4
    # A computer has the first address of a network that it runs for its virtual machines.
    is_the_router = int(ip) == int(network.network_address) + 1
    return (
        has_no_room_for_phones or address.is_named(_VIRTUAL),
        not address.is_named(_WIRELESS),
        is_the_router,
    )
