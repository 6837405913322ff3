"""The handshake and framing, byte by byte. Passing on uvicorn's protocol too checks the cases."""

import socket
from contextlib import closing

import pytest

KEY, ACCEPT = "dGhlIHNhbXBsZSBub25jZQ==", b"s3pPLMBiTxaQ9kYGzzhZRbK+xOo="  # from section 1.3
HEADERS = {
    "Host": "127.0.0.1",
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": KEY,
}
CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG, FINAL = 0, 1, 2, 8, 9, 10, 0x80


class RawSocket:
    def __init__(self, server, changed=(), method="GET"):
        self.socket = socket.create_connection(("127.0.0.1", server.port), 20)
        self.reader = self.socket.makefile("rb")
        headers = {**HEADERS, **dict(changed)}
        lines = [f"{name}: {value}\r\n" for name, value in headers.items() if value is not None]
        self.socket.sendall(f"{method} /ws/CDCDCD HTTP/1.1\r\n{''.join(lines)}\r\n".encode())
        self.status = int(self.reader.readline().split()[1])
        answered = (line.partition(b":") for line in iter(self.reader.readline, b"\r\n"))
        self.headers = {name.lower(): value.strip() for name, _, value in answered}

    def receive(self):
        first, size = self.reader.read(2)
        return first & 0xF, self.reader.read(size if size < 126 else self._long_size())

    def _long_size(self):
        return int.from_bytes(self.reader.read(2))

    def close(self):
        self.reader.close()
        self.socket.close()


def frame(first_byte, payload=b"", *, masked=True):
    size = len(payload)
    head = bytes([first_byte, min(size, 126) | masked << 7]) + size.to_bytes(2) * (size > 125)
    mask = b"\x11\x22\x33\x44" if masked else bytes(4)
    return head + mask * masked + bytes(byte ^ mask[at % 4] for at, byte in enumerate(payload))


def close_frame(code, reason=b""):
    return frame(FINAL | CLOSE, code.to_bytes(2) + reason)


LAWFUL_HEADERS = {
    "as Firefox sends it": {"Connection": "keep-alive, Upgrade"},
    "in another case": {"Connection": "upgrade,KEEP-ALIVE", "Upgrade": "WebSocket"},
    "an extension on offer": {"Sec-WebSocket-Extensions": "permessage-deflate"},
    "a subprotocol on offer": {"Sec-WebSocket-Protocol": "chat"},
    "another app's cookie": {"Cookie": "name=" + "x" * 6000},
}


def test_a_lawful_handshake_is_accepted_and_nothing_on_offer_is_agreed(server):
    for case, changed in LAWFUL_HEADERS.items():
        with closing(RawSocket(server, changed)) as raw:
            assert (raw.status, raw.headers[b"sec-websocket-accept"]) == (101, ACCEPT), case
            assert not {b"sec-websocket-extensions", b"sec-websocket-protocol"} & set(raw.headers)


BAD_HEADERS = {
    "no key": {"Sec-WebSocket-Key": None},
    "a short key": {"Sec-WebSocket-Key": "c2hvcnQ="},
    "a key that is not base64": {"Sec-WebSocket-Key": "!" * 22 + "=="},
    "two keys": {"sec-websocket-key": KEY},
    "no version": {"Sec-WebSocket-Version": None},
    "a draft's version": {"Sec-WebSocket-Version": "8"},
    "a version that is no number": {"Sec-WebSocket-Version": "ü"},
}


def test_a_bad_handshake_is_answered_and_closed(server):
    for case, changed in BAD_HEADERS.items():
        with closing(RawSocket(server, changed)) as raw:
            assert raw.status == 400, case
            assert len(raw.reader.read()) == int(raw.headers[b"content-length"])


@pytest.mark.parametrize("server", ["direct"], indirect=True)
def test_a_refused_handshake_names_the_version_that_is_spoken(server):
    for changed, method in [(BAD_HEADERS["a draft's version"], "GET"), ({}, "POST")]:
        with closing(RawSocket(server, changed, method)) as raw:
            assert (raw.status, raw.headers[b"sec-websocket-version"]) == (400, b"13")


CLOSING_FRAMES = {
    "no mask": (frame(FINAL | TEXT, b"{}", masked=False), 1002),
    **{f"reserved bit {bit}": (frame(FINAL | bit | TEXT, b"{}"), 1002) for bit in (16, 32, 64)},
    "a reserved opcode": (frame(FINAL | 3), 1002),
    "a reserved control opcode": (frame(FINAL | 11), 1002),
    "a ping in fragments": (frame(PING), 1002),
    "a long ping": (frame(FINAL | PING, b"x" * 126), 1002),
    "nothing to continue": (frame(FINAL | CONTINUATION, b"{}"), 1002),
    "a message within a message": (frame(TEXT, b"{") + frame(FINAL | TEXT, b"{}"), 1002),
    "a message begun twice": (frame(TEXT, b"{") + frame(TEXT, b"{"), 1002),
    "binary within a message": (frame(TEXT, b"{") + frame(FINAL | BINARY, b"}"), 1002),
    "text that is not UTF-8": (frame(FINAL | TEXT, b'"\xff"'), 1007),
    "a surrogate in fragments": (
        frame(TEXT, b'"\xed') + frame(FINAL | CONTINUATION, b'\xa0\x80"'),
        1007,
    ),
    "half a close code": (frame(FINAL | CLOSE, b"\x03"), 1002),
    "a reason that is not UTF-8": (close_frame(1000, b"\xff"), 1007),
    **{f"close {code}": (close_frame(code), code) for code in (1000, 1001, 1011, 3000, 4999)},
    **{f"close {code}": (close_frame(code), 1002) for code in (0, 999, 1005, 1006, 1015, 5000)},
}


def test_a_close_or_an_unlawful_frame_is_answered_with_the_right_code(server):
    codes = {}
    for case, (sent, _) in CLOSING_FRAMES.items():
        with closing(RawSocket(server)) as raw:
            raw.socket.sendall(sent)
            opcode, payload = raw.receive()
            codes[case] = int.from_bytes(payload[:2]) if opcode == CLOSE else payload
    assert codes == {case: code for case, (_, code) in CLOSING_FRAMES.items()}


def test_control_frames_may_interrupt_a_message_even_within_a_character(server):
    join = '{"type": "join", "role": "player", "name": "Zoë"}'.encode()
    start, rest = join[:-3], join[-3:]
    with closing(RawSocket(server)) as raw:
        raw.socket.sendall(frame(TEXT, start) + frame(FINAL | PONG) + frame(FINAL | PING, b"\xff"))
        assert raw.receive() == (PONG, b"\xff")
        for byte in frame(CONTINUATION) + frame(FINAL | CONTINUATION, rest):
            raw.socket.sendall(bytes([byte]))
        assert b'"unknown_room"' in raw.receive()[1]
