from itertools import count

import ifaddr
import pytest

from wordrace.settings import Settings
from wordrace.web import invitation_address as module
from wordrace.web.invitation_address import invitation_address, network_addresses

LAN = Settings(lan=True, port=8123)
WIFI = "192.168.1.20"
_MOMENTS = count(step=module.FRESH_SECONDS)


@pytest.fixture
def connect(monkeypatch):
    def have(adapters, routed):
        found = {"lo": "127.0.0.1", "eth9": "169.254.3.4", **adapters}
        listed = [ifaddr.Adapter(own, own, [ifaddr.IP(ip, 24, own)]) for own, ip in found.items()]
        clock = type("Clock", (), {"monotonic": next(_MOMENTS).__float__})
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
        monkeypatch.setattr(module, "_on_default_route", lambda: routed)
        monkeypatch.setattr(module, "time", clock)

    return have


@pytest.mark.parametrize(
    ("adapters", "routed"),
    [
        ({"Ethernet 2": "192.168.56.1", "Intel(R) Wi-Fi 6 AX201": WIFI}, WIFI),
        ({"Realtek PCIe GbE": "10.0.0.4", "Hyper-V Virtual Ethernet Adapter": WIFI}, WIFI),
        ({"utun4": "10.8.0.2", "bridge100": "192.168.64.1", "en0": WIFI}, "10.8.0.2"),
        ({"Cisco AnyConnect Miniport": "10.8.0.2", "Intel(R) Wi-Fi": WIFI}, "10.8.0.2"),
        ({"docker0": "172.17.0.1", "wlan0": WIFI}, None),
    ],
    ids=["unknown adapter", "bridged", "Mac on a VPN", "Windows on a VPN", "no internet"],
)
def test_invitations_name_the_real_network_and_offer_the_others(connect, adapters, routed):
    connect(adapters, routed)
    assert invitation_address(LAN) == f"http://{WIFI}:8123/"
    assert {own.adapter for own in network_addresses(LAN)} == set(adapters)


def test_the_address_follows_a_change_of_network(connect):
    seen = []
    for adapters in ({"wlan0": WIFI}, {}, {"wlan0": "172.20.10.2"}):
        connect(adapters, adapters.get("wlan0"))
        seen.append(invitation_address(LAN))
    assert seen == [f"http://{WIFI}:8123/", None, "http://172.20.10.2:8123/"]


def test_adapters_are_not_listed_unless_they_are_how_others_join(connect):
    connect({"wlan0": WIFI}, WIFI)
    assert invitation_address(Settings(lan=False)) is None
    assert network_addresses(Settings(lan=True, public_url="https://games.test")) == []
