"""The HTTP server, with a small Flask app behind it."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
import requests
from flask import Flask, request
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from console.setup import server
from console.setup.server import Router, listen, serve_in_thread
from voiceform.errors import VoiceformError
from voiceform.settings import MAX_REQUEST_BYTES

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
HALF_A_POST = b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 20\r\n\r\nDigits=12"


@pytest.fixture
def app():
    app = Flask("echo")
    app.posts = []

    @app.post("/")
    def echo():
        app.posts.append(request.form.to_dict())
        return {"from": request.remote_addr, "scheme": request.scheme, "headers": dict(request.headers)}

    @app.post("/l/token")
    def upload():
        return request.files["photo"].read()

    return app


@pytest.fixture
def port(app):
    with listen("127.0.0.1", 0) as listener, serve_in_thread(app, listener):
        yield listener.getsockname()[1]


def post(port, path="/", **options):
    return requests.post(f"http://127.0.0.1:{port}{path}", timeout=30, **options)


def test_a_chunked_post_arrives_whole(app, port):
    post(port, data=iter([b"SpeechResult=fo", b"ur&Digits="]), headers=FORM)
    assert app.posts == [{"SpeechResult": "four", "Digits": ""}]


@pytest.mark.parametrize("framed", [bytes, lambda body: iter([body])], ids=["by length", "chunked"])
def test_an_oversized_post_is_refused(app, port, framed):
    assert post(port, data=framed(b"a" * (MAX_REQUEST_BYTES + 1)), headers=FORM).status_code == 413
    assert app.posts == []


def test_only_an_upload_to_a_respondents_page_may_be_larger(port, monkeypatch):
    photo = b"abc" * MAX_REQUEST_BYTES
    assert post(port, "/l/token", files={"photo": photo}).content == photo
    just_over = photo[: MAX_REQUEST_BYTES + 1]
    assert post(port, "/l/token", data=just_over, headers=FORM).status_code == 413
    assert post(port, "/", files={"photo": just_over}).status_code == 413
    monkeypatch.setattr(server, "MAX_UPLOAD_BYTES", MAX_REQUEST_BYTES)
    assert post(port, "/l/token", files={"photo": just_over}).status_code == 413


@pytest.mark.parametrize("path", ["/admin/new-campaign", "/admin/forms/visit/edit"])
def test_a_list_or_a_long_form_gets_as_far_as_the_console(port, path):
    sent = post(port, path, files={"text": b"a" * (MAX_REQUEST_BYTES + 1)})
    assert sent.status_code == 404  # from this app, which has no console


def test_a_post_that_is_cut_off_or_stalls_is_no_answer(app, port, monkeypatch):
    with socket.create_connection(("127.0.0.1", port)) as cut_off:
        cut_off.sendall(HALF_A_POST)
    monkeypatch.setattr(server, "BODY_SECONDS", 0.1)
    with socket.create_connection(("127.0.0.1", port), timeout=30) as stalled:
        stalled.sendall(HALF_A_POST)
        assert stalled.recv(100).startswith(b"HTTP/1.1 408")
    assert app.posts == []


def test_many_requests_are_served_at_once(app, port):
    everyone = threading.Barrier(40, timeout=20)
    app.post("/meet")(lambda: str(everyone.wait()))
    with ThreadPoolExecutor(everyone.parties) as pool:
        assert all(pool.map(lambda _: post(port, "/meet").ok, range(everyone.parties)))


def test_proxy_headers_are_left_to_the_app(port):
    headers = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https", "X_Forwarded_For": "192.0.2.2"}
    seen = post(port, headers=headers).json()
    assert (seen["from"], seen["scheme"]) == ("127.0.0.1", "http")
    assert seen["headers"]["X-Forwarded-For"] == "192.0.2.1"


def test_a_connection_is_kept_for_the_next_request(app, port):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        for key in "12":
            connection.request("POST", "/", f"Digits={key}", FORM)
            assert connection.getresponse().read() and connection.sock
    assert app.posts == [{"Digits": "1"}, {"Digits": "2"}]


def test_a_websocket_with_no_route_is_refused(port):
    with pytest.raises(InvalidStatus, match="403"), connect(f"ws://127.0.0.1:{port}/", proxy=None):
        pass


def test_a_routed_websocket_is_closed_by_a_large_frame_and_by_shutdown(app, monkeypatch):
    async def accept(self, scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await receive()

    def close_code(websocket):
        with pytest.raises(ConnectionClosed) as closed:
            websocket.recv(30)
        return closed.value.rcvd.code

    monkeypatch.setattr(Router, "__call__", accept)
    with listen("127.0.0.1", 0) as listener, ExitStack() as sockets:
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}/"
        with serve_in_thread(app, listener):
            large, idle = (sockets.enter_context(connect(url, proxy=None)) for _ in range(2))
            large.send("a" * (MAX_REQUEST_BYTES + 1))
            assert close_code(large) == 1009
        assert close_code(idle) == 1012


def test_a_port_that_is_taken_is_a_message():
    with listen("127.0.0.1", 0) as taken, pytest.raises(VoiceformError, match="Try another --port"):
        listen("127.0.0.1", taken.getsockname()[1])
