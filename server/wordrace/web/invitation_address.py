"""The addresses that other people can open."""

import re
import socket
import time
from functools import lru_cache
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

from wordrace.settings import Settings

FRESH_SECONDS = 2  # listing adapters is slow on Windows, and anyone may ask
# By Unix's short names, and the descriptions that Windows gives. A VPN takes the default route too.
_VPN = re.compile(
    r"^(utun|tun|tap|wg|ppp|ipsec|zt)|vpn|wintun|wireguard|tailscale|anyconnect|pangp"
)
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vbox)|virtual|vmware|hyper-v")


class Invitation(NamedTuple):
    address: str
    adapter: str


def invitation_address(settings: Settings) -> str | None:
    """Nothing if this server cannot be reached from another machine, as far as it knows."""
    if settings.public_url:
        return str(settings.public_url).rstrip("/") + "/"
    return next((own.address for own in network_addresses(settings)), None)


def network_addresses(settings: Settings) -> list[Invitation]:
    """Those that a host may choose from, the likeliest first."""
    if settings.public_url or not settings.lan:
        return []
    found = _adapters(int(time.monotonic() / FRESH_SECONDS))
    return [Invitation(f"http://{ip}:{settings.port}/", name) for ip, name in found]


@lru_cache(maxsize=1)
def _adapters(_moment: int) -> list[tuple[str, str]]:
    routed = _on_default_route()

    def unlikeliness(found: tuple[str, str]) -> tuple[bool, ...]:
        ip, name = found[0], found[1].lower()
        is_vpn, is_virtual = bool(_VPN.search(name)), bool(_VIRTUAL.search(name))
        return is_vpn, ip != routed, is_virtual, not ip_address(ip).is_private

    usable = [
        (own.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for own in adapter.ips
        if isinstance(own.ip, str)
        and not ((address := ip_address(own.ip)).is_loopback or address.is_link_local)
    ]
    return sorted(usable, key=unlikeliness)


def _on_default_route() -> str | None:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(
                ("203.0.113.1", 9)
            )  # sends nothing: it only makes the system pick a route
        except OSError:
            return None
        return str(probe.getsockname()[0])
