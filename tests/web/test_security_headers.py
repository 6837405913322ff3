import re

import httpx
import pytest

from tests.servers import serving


def sockets_allowed(server, host):
    page = httpx.get(server.url, headers={"host": host}, trust_env=False)
    return re.search("connect-src 'self' ?(.*?);", page.headers["content-security-policy"])[1]


@pytest.mark.parametrize(
    ("host", "allowed"),
    [
        ("192.168.1.5:8000", "ws://192.168.1.5:8000 wss://192.168.1.5:8000"),
        ("school.test", "ws://school.test:* wss://school.test:*"),
        ("[fe80::1]:8000", "ws://*:8000 wss://*:8000"),
        ("school.test; script-src *", ""),
    ],
)
def test_the_policy_names_the_page_s_own_sockets_for_safari_15(server, host, allowed):
    assert sockets_allowed(server, host) == allowed


def test_behind_a_proxy_that_hides_the_host_it_names_the_public_address(tmp_path):
    with serving(tmp_path, public_url="https://public.test/games") as server:
        assert "wss://public.test:*" in sockets_allowed(server, "127.0.0.1:8000").split()
