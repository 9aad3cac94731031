"""Hands requests from aiohttp to the app.

aiohttp reads a whole request before a thread takes it, and sends the reply after the thread has let
go. So a connection that is slow or idle holds no thread, and nor does a request in a queue.
"""

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from wsgiref.types import StartResponse, WSGIEnvironment

from aiohttp import web
from aiohttp_wsgi.wsgi import WSGIHandler
from flask import Flask
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import FileWrapper

from trainer.core.limits import THREADS, Queue, queue_of
from trainer.core.site import site

IDENT = "Hexspoke"
LARGEST_UPLOAD = 32 * 1024 * 1024
#: For a request to arrive, wait its turn and be answered.
REQUEST_SECONDS = 600
_FILE = web.RequestKey[object]("file")


def gateway(app: Flask) -> web.Application:
    """Its threads end when the site's resources are closed."""
    handlers = {queue: _handler(app, threads) for queue, threads in THREADS.items()}
    if not site(app).database.is_sqlite:
        handlers["answers"] = handlers["usual"]
    routes = app.url_map.bind("")

    def queue_for(request: web.Request) -> Queue:
        try:
            endpoint, _ = routes.match(request.path, request.method)
        except HTTPException:
            return "usual"
        return queue_of(app.view_functions[endpoint])

    async def handle(request: web.Request) -> web.Response:
        if request.transport:  # So that a stop waits for the last bytes of a reply, too.
            request.transport.set_write_buffer_limits(0)
        async with asyncio.timeout(REQUEST_SECONDS):
            response = await handlers[queue_for(request)](request)
        if _FILE in request:
            response.body = request[_FILE]
        response.headers["Server"] = IDENT
        return response

    front = web.Application()
    front.router.add_route("*", r"/{path_info:[\s\S]*}", handle)
    return front


def _handler(app: Flask, threads: int) -> WSGIHandler:
    executor = site(app).resources.enter_context(ThreadPoolExecutor(threads))
    return WSGIHandler(partial(_call, app), executor=executor, max_request_body_size=LARGEST_UPLOAD)


def _call(app: Flask, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    request: web.Request = environ["aiohttp.request"]
    for name in request.headers:
        if "_" in name:  # X_Forwarded_For must not pass for the proxy's X-Forwarded-For.
            genuine = request.headers.getall(name.replace("_", "-"), [])
            environ[f"HTTP_{name.upper().replace('-', '_')}"] = ",".join(genuine)
    # aiohttp decodes addresses and headers, but Flask expects a character for each byte.
    for key, text in environ.items():
        if isinstance(text, str) and not text.isascii():
            environ[key] = text.encode(errors="surrogateescape").decode("latin-1")
    body = app(environ, start_response)
    if isinstance(body, FileWrapper):  # Or a class's downloads would all be in memory at once.
        request[_FILE] = body.file
        return []
    return body
