"""Waits on waitress's connections, at no cost for the idle ones.

waitress's own loop asks every connection what it wants, twice for each request. With a year group
connected, that is a quarter of the server's work.
"""

import time
from contextlib import suppress
from selectors import EVENT_READ, EVENT_WRITE, BaseSelector, DefaultSelector
from typing import Any

from waitress import wasyncore

#: waitress marks a long-idle connection for closing, and tells nobody.
_ASK_ALL_SECONDS = 1

Connections = dict[int, Any]


def run(connections: Connections) -> None:
    """Until none is left. waitress keeps `connections` up to date, by file number."""
    with DefaultSelector() as selector:
        idle: set[int] = set()
        asked_all = time.monotonic()
        while connections:
            if time.monotonic() - asked_all >= _ASK_ALL_SECONDS:
                idle, asked_all = set(), time.monotonic()
            for number in connections.keys() - idle:
                with suppress(KeyError, OSError):  # A thread has just closed it.
                    if _watch(selector, number, connections[number]) == EVENT_READ:
                        idle.add(number)
            for key, events in selector.select(_ASK_ALL_SECONDS):
                idle.discard(key.fd)
                # It may close, and its number go to a new connection, before the next turn.
                selector.unregister(key.fd)
                if events & EVENT_READ:
                    wasyncore.read(key.data)
                if events & EVENT_WRITE and key.data.connected:
                    wasyncore.write(key.data)


def _watch(selector: BaseSelector, number: int, connection: wasyncore.dispatcher) -> int:
    """Returns what it waits for. That is nothing while a thread is answering it."""
    events = EVENT_READ * bool(connection.readable()) | EVENT_WRITE * bool(connection.writable())
    key = selector.get_map().get(number)
    if not key or (key.events, key.data) != (events, connection):
        if key:
            selector.unregister(number)
        if events:
            selector.register(number, events, connection)
    return events
