import os
import re

import pytest
import segno

from hotfoot.refusal import Refusal
from hotfoot.web import addresses


def test_only_loopback_is_used_unless_the_local_network_is_asked_for(monkeypatch):
    monkeypatch.setattr(addresses, "lan_hosts", lambda: ["192.168.1.7"])
    assert addresses.hosts(lan=False) == ["127.0.0.1"]
    assert addresses.hosts(lan=True) == ["192.168.1.7", "127.0.0.1"]


def test_the_local_network_has_no_public_address_and_home_wifi_comes_first():
    found = ["127.0.0.1", "172.17.0.1", "203.0.113.9", "169.254.3.3", "10.0.0.4", "192.168.1.7"]
    assert addresses.local_among(found) == ["192.168.1.7", "10.0.0.4", "172.17.0.1"]


def test_a_computer_on_no_local_network_is_told_so():
    with pytest.raises(Refusal, match="no local network"):
        addresses.local_among(["127.0.0.1", "203.0.113.9"])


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


def test_the_qr_code_of_the_longest_address_fits_a_small_terminal_and_its_blocks_are_the_light():
    address = f"http://192.168.100.100:65535/{addresses.token()}/"
    lines = addresses.qr_code(address)
    dark = [[each not in lit for each in line] for line in lines for lit in ("█▀", "█▄")]
    assert len(lines) <= 17
    assert [row[2:-2] for row in dark[2:31]] == list(map(list, segno.make_qr(address).matrix))
