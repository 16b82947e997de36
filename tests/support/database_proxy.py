"""Stands on loopback between a service and the tests' PostgreSQL server, and fails as a network does."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class DatabaseProxy:
    def __init__(self, url):
        parts = urlsplit(url)
        self._server = parts.hostname, parts.port or 5432
        self._listener = socket.create_server(("127.0.0.1", 0))
        user = parts.netloc.rpartition("@")[0]
        address = f"{user}@127.0.0.1:{self._listener.getsockname()[1]}"
        self.url = parts._replace(netloc=address, query="sslmode=disable").geturl()
        self.round_trips = []  # what was sent in each, by any connection but the one that listens
        self.at_commit = None  # the next one: "reply lost", "never arrives" or "hangs"
        self.stops_at_commit = False  # as well
        self._ends_at_reply = None
        self._state, self._sockets, self._hung = "up", [], set()
        threading.Thread(target=self._accept, daemon=True).start()

    def stop(self):
        self._state = "stopped"
        for each in self._sockets:
            _end(each)

    def hang(self):
        """Nothing is passed on, and nothing is reset. These connections never recover."""
        self._state = "hanging"
        self._hung.update(self._sockets)

    def resume(self):
        self._state = "up"

    def close(self):
        self.stop()
        _end(self._listener)
        for each in (self._listener, *self._sockets):
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client = self._listener.accept()[0]
                self._sockets.append(client)
                if self._state == "stopped":
                    _end(client)
                elif self._state == "up":
                    server = socket.create_connection(self._server)
                    self._sockets.append(server)
                    threading.Thread(target=self._ask, args=[client, server], daemon=True).start()
                    threading.Thread(target=self._answer, args=[client, server], daemon=True).start()

    def _ask(self, client, server):
        is_listener = False
        with suppress(OSError):
            while (data := client.recv(65536)) and client not in self._hung:
                is_listener = is_listener or b"LISTEN" in data
                if not is_listener:
                    self.round_trips.append(data)
                if b"COMMIT" in data and self.at_commit:
                    fault, self.at_commit = self.at_commit, None
                    self._spoil(fault, data, client, server)
                    return
                server.sendall(data)
        if client not in self._hung:
            _end(server)

    def _spoil(self, fault, data, client, server):
        self._hung.add(server)
        if fault == "never arrives":
            _end(server)
            self._break(client)
        else:
            self._ends_at_reply = server if fault == "reply lost" else None
            server.sendall(data)

    def _answer(self, client, server):
        with suppress(OSError):
            while (data := server.recv(65536)) and server not in self._hung:
                client.sendall(data)
        if server not in self._hung or server is self._ends_at_reply:
            self._break(client)

    def _break(self, client):
        if self.stops_at_commit:
            self.stops_at_commit = False
            self.stop()
        _end(client)


def _end(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
