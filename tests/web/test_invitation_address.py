import ifaddr
import pytest

from wordrace.settings import Settings
from wordrace.web.invitation_address import invitation_address


@pytest.fixture
def adapters(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "wlan0": "192.168.1.20",
    }
    listed = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)


@pytest.mark.usefixtures("adapters")
def test_with_lan_invitations_name_the_real_network():
    assert invitation_address(Settings(lan=True, port=8123)) == "http://192.168.1.20:8123/"


@pytest.mark.usefixtures("adapters")
def test_without_lan_there_is_no_address_to_share():
    assert invitation_address(Settings(lan=False)) is None
