from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from threading import Thread

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from trainer.operations import loop


def zeros(environ, start_response):
    size = environ["PATH_INFO"][1:]
    start_response("200 OK", [("Content-Length", size)])
    return [bytes(int(size))]


@contextmanager
def serving(**options):
    """Gives a way to connect."""
    connections = {}
    server = create_server(zeros, map=connections, host="127.0.0.1", port=0, **options)
    (thread := Thread(target=loop.run, args=[connections], daemon=True)).start()
    with ExitStack() as opened:
        port = int(server.effective_port)
        yield lambda: opened.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=20)))
    server.trigger.pull_trigger(lambda: wasyncore.close_all(connections))
    thread.join(20)
    server.task_dispatcher.shutdown()


def fetch(connection, size=1):
    connection.request("GET", f"/{size}")
    return len(connection.getresponse().read())


def test_idle_connections_are_left_alone_and_still_served(monkeypatch):
    asked, readable = Counter(), HTTPChannel.readable
    monkeypatch.setattr(loop, "_ASK_ALL_SECONDS", 60)
    monkeypatch.setattr(HTTPChannel, "readable", lambda c: asked.update([c.addr]) or readable(c))
    with serving() as connect:
        idle, busy = connect(), connect()
        assert (fetch(idle), fetch(busy), fetch(busy)) == (1, 1, 1)
        before = asked[idle.sock.getsockname()]
        assert [fetch(busy) for _ in range(50)] == [1] * 50
        assert asked[idle.sock.getsockname()] - before <= 1
        assert fetch(idle, 30_000_000) == 30_000_000


def test_connections_come_and_go_past_the_limit_and_a_forgotten_one_is_closed():
    with serving(connection_limit=4, channel_timeout=1, cleanup_interval=1) as connect:
        for _ in range(20):
            with closing(connect()) as brief:
                assert fetch(brief) == 1
        forgotten = [connect(), connect(), connect()]
        assert [fetch(one) for one in forgotten] == [1, 1, 1]
        assert forgotten[0].sock.recv(1) == b""
