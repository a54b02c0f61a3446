"""A relay on loopback between a runner and the server, which puts all runners on equal terms.

Each relay has a `cache_salt` of its own, so its runner meets a cold prefix cache on a stock vLLM.
It also bounds the replies, turns thinking off and counts what passes.
"""

import json
import secrets
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

import httpx2

from everypage.tasks.model.wire import Completion


@dataclass(slots=True)
class Traffic:
    requests: int = 0
    refused: int = 0  # an error status, or no reply
    cut: int = 0  # at the bound on a reply's length
    prompt_tokens: int = 0
    output_tokens: int = 0


class Relay(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, server: str, key: str | None, reply_tokens: int) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.traffic = Traffic()
        self.in_flight = 0
        self._server = server
        self._reply_tokens = reply_tokens
        self._salt = secrets.token_hex(16)
        self._changed = threading.Condition()
        self._client = httpx2.Client(
            headers={"Authorization": f"Bearer {key}"} if key else {},
            trust_env=False,
            timeout=httpx2.Timeout(None, connect=10),
            # No request waits for a connection, or takes one that the server is closing.
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=0),
        )

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self.shutdown()
        if error is None:
            # What a runner left behind must not take the next one's time.
            with self._changed:
                self._changed.wait_for(lambda: not self.in_flight)
        self.server_close()
        self._client.close()

    def models(self) -> httpx2.Response:
        return self._send("GET", "models")

    def complete(self, body: dict[str, Any]) -> httpx2.Response:
        terms = {
            "cache_salt": self._salt,
            "max_tokens": min(body.get("max_tokens") or self._reply_tokens, self._reply_tokens),
            "chat_template_kwargs": {"enable_thinking": False},
        }
        with self._changed:
            self.in_flight += 1
        try:
            response = self._send("POST", "chat/completions", body | terms)
            with self._changed:
                self._count(response)
            return response
        finally:
            with self._changed:
                self.in_flight -= 1
                self._changed.notify_all()

    def _send(self, method: str, path: str, body: object = None) -> httpx2.Response:
        try:
            return self._client.request(method, f"{self._server}/{path}", json=body)
        except httpx2.RequestError as error:
            return httpx2.Response(502, json={"error": {"message": repr(error)}})

    def _count(self, response: httpx2.Response) -> None:
        self.traffic.requests += 1
        if not response.is_success:
            self.traffic.refused += 1
            return
        completion = Completion.model_validate(response.json())
        self.traffic.cut += completion.cut
        self.traffic.prompt_tokens += completion.prompt_tokens
        self.traffic.output_tokens += completion.output_tokens


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Relay

    def do_GET(self) -> None:
        known = self.path == "/v1/models"
        self._answer(self.server.models() if known else httpx2.Response(404))

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        known = self.path == "/v1/chat/completions"
        self._answer(self.server.complete(json.loads(body)) if known else httpx2.Response(404))

    def _answer(self, response: httpx2.Response) -> None:
        with suppress(ConnectionError):
            self.send_response(response.status_code)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(response.content)))
            self.end_headers()
            self.wfile.write(response.content)

    def log_message(self, *_: object) -> None:
        pass
