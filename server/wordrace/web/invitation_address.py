"""The address that other people should open."""

from ipaddress import ip_address

import ifaddr

from wordrace.settings import Settings

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale")


def invitation_address(settings: Settings) -> str | None:
    """Nothing if this server cannot be reached from another machine, as far as it knows."""
    if settings.public_url:
        return str(settings.public_url).rstrip("/") + "/"
    if settings.lan and (address := _lan_address()):
        return f"http://{address}:{settings.port}/"
    return None


def _lan_address() -> str | None:
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not address.is_private, own.ip)
        for adapter in ifaddr.get_adapters()
        for own in adapter.ips
        if isinstance(own.ip, str)
        and not ((address := ip_address(own.ip)).is_loopback or address.is_link_local)
    ]
    return min(candidates, key=lambda candidate: candidate[:2])[2] if candidates else None
