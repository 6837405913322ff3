"""A proxy on loopback that does to a browser what real networks do."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class Network(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port, *, prefix="", strips_upgrade=False, loses_a_welcome=False):
        super().__init__(("127.0.0.1", 0), Relay)
        self.upstream = ("127.0.0.1", port)
        self.prefix = prefix.encode()
        self.strips_upgrade = strips_upgrade
        self.loses_a_welcome = loses_a_welcome
        self.sockets = []  # the relay of each WebSocket so far

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_address[1]}{self.prefix.decode()}"

    def go_silent(self):
        """The open sockets deliver nothing more, not even their close."""
        for relay in self.sockets:
            relay.silent = True

    def cut(self):
        for relay in self.sockets:
            relay.hang_up()


class Relay(socketserver.StreamRequestHandler):
    silent = False

    def handle(self):
        network = self.server
        head = []
        while line := self.rfile.readline().rstrip():
            head.append(line)
        if not head:
            return
        method, path, version = head[0].split()
        if not path.startswith(network.prefix + b"/"):
            self.wfile.write(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
            return
        head[0] = b" ".join([method, path.removeprefix(network.prefix), version])

        if b"Upgrade: websocket" in head and not network.strips_upgrade:
            network.sockets.append(self)
        else:
            head = [line for line in head if not line.startswith((b"Upgrade:", b"Connection:"))]
            head.append(b"Connection: close")  # so that every request passes through here

        with socket.create_connection(network.upstream) as upstream:
            upstream.sendall(b"\r\n".join([*head, b"", b""]))
            sending = threading.Thread(target=self.send_up, args=[upstream], daemon=True)
            sending.start()
            self.send_down(upstream)
            self.hang_up()
            sending.join()

    def send_up(self, upstream):
        with suppress(OSError):
            while data := self.rfile.read1():
                if not self.silent:
                    upstream.sendall(data)
            upstream.shutdown(socket.SHUT_RDWR)

    def send_down(self, upstream):
        with suppress(OSError):
            while data := upstream.recv(65536):
                if self.server.loses_a_welcome and b'{"type":"welcome"' in data:
                    self.server.loses_a_welcome = False
                    return
                if not self.silent:
                    self.wfile.write(data)

    def hang_up(self):
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_RDWR)


@contextmanager
def network_to(server, **faults):
    with Network(server.port, **faults) as network:
        threading.Thread(target=network.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield network
        finally:
            network.shutdown()
