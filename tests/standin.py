"""A stand-in for vLLM on loopback: deterministic, with scriptable faults and no download.

It reads our prompts and answers by regular expression, so it shows how the engine behaves, never
how well a model reads. As a pytest plugin it gives the fixture `standin`. As a process:

    python tests/standin.py --port 8199 [--seconds 0.5]
"""

import argparse
import json
import math
import re
import signal
import string
import tempfile
import threading
import time
from collections import deque
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from pathlib import Path

import pytest

# For each question, what a sentence that answers it looks like. A group is the value.
PLANTED = {
    "late_fee": r"bears interest at (.*)\.|计收利息|verzinst",
    "takeover": r"acquire most of|多数股权|la mayoría",
    "poaching": r"offer employment|不得聘用|proposera d'emploi",
}
KNOWN = {
    **PLANTED,
    "governing_law": r"governed by.{0,60}? laws? of (?:the State of )?([A-Z]\w+(?: [A-Z]\w+)?)",
    "insurance": r"(?:maintain|carry) [^.]{0,60}insurance",
    "change_of_control": r"[Cc]hange (?:of|in) [Cc]ontrol",
}
NUMBERED = re.compile(r"^\[(\d+)\] (.*)$", re.MULTILINE)
CACHE_BLOCK = 256  # characters


class StandIn:
    """`requests` has each completion's body, and `calls` every request's path and headers."""

    name = "stand-in"

    def __init__(self, folder, port=0):
        self.vocabulary = str(write_vocabulary(Path(folder)))
        self.window = 8192
        self.key = None
        self.seconds = 0.0  # that each completion takes
        self.caches = True
        self.known = dict(KNOWN)
        self.likelihoods = {}  # of replies that hold these words; the others are certain
        self.chat = lambda prompt: "I do not know."  # answers a prompt that has no schema
        self.requests, self.calls = [], []
        self.in_flight = self.most_in_flight = 0
        self._asks, self._faults, self._cached = {}, deque(), set()
        self._lock, self._stopped = threading.Lock(), threading.Event()
        self._http = _Server(("127.0.0.1", port), _Handler)
        self._http.standin = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()

    def teach(self, question, pattern, ask=None):
        """`ask` is needed only where no section is read first, as with --fast."""
        self.known[question] = pattern
        if ask:
            self._asks[ask] = question

    def weaken(self):
        """From now on it fails the planted-clause check."""
        del self.known["takeover"]

    def script(self, *faults, when="", times=1):
        """The next completions whose prompt holds `when` meet these faults, each `times` times.

        A fault is an HTTP status, a dict to give as the reply, or one of `cut`, `overflow`,
        `invalid`, `hang`, `drop`, `think`, `abort` and `die`. `times=None` is for ever.
        """
        self._faults.extend([fault, when, times] for fault in faults)

    def mend(self):
        self._faults.clear()

    def stop(self):
        if not self._stopped.is_set():
            self._stopped.set()
            self._http.shutdown()
            self._http.server_close()

    @property
    def prompts(self):
        return [prompt_of(body) for body in self.requests]

    def handle(self, path, headers, body):
        """A status and a JSON body, or None to drop the connection."""
        self.calls.append((path, headers))
        if self._stopped.is_set():
            return None
        if (
            self.key
            and path.startswith("/v1")
            and headers.get("authorization") != f"Bearer {self.key}"
        ):
            return 401, {"error": "Unauthorized"}
        if path == "/v1/models":
            model = {"id": self.name, "root": self.vocabulary, "max_model_len": self.window}
            return 200, {"data": [model]}
        if path == "/rerank":
            return 200, {"results": self._rerank(body)}
        if path == "/v1/chat/completions":
            with self._counted(body):
                return self._complete(body)
        return 404, {"detail": "Not Found"}

    @contextmanager
    def _counted(self, body):
        with self._lock:
            self.requests.append(body)
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            yield
        finally:
            with self._lock:
                self.in_flight -= 1

    def _complete(self, body):
        prompt = prompt_of(body)
        fault = self._next_fault(prompt)
        if isinstance(fault, int):
            return fault, {"error": {"message": "scripted fault"}}
        if fault == "overflow":
            message = "This model's maximum context length is exceeded."
            return 400, {"error": {"message": message, "param": "input_tokens"}}
        if fault == "die":
            self.stop()
        if fault == "hang":
            self._stopped.wait(30)
        if fault in ("drop", "die", "hang"):
            return None
        time.sleep(self.seconds)
        if "response_format" in body:
            text = json.dumps(fault if isinstance(fault, dict) else self._answer(body))
        else:
            text = self.chat(prompt)
        finish = "stop"
        if fault == "think" and body["max_tokens"]:
            text, finish = "<think>Let me see", "length"
        elif fault == "think":
            text = f"<think>Is it {{this}}?</think>\n{text}"
        elif fault in ("cut", "abort"):
            text, finish = text[: len(text) // 2], {"cut": "length", "abort": "abort"}[fault]
        elif fault == "invalid":
            text = "Certainly! Here are the findings."
        usage = {
            "prompt_tokens": len(prompt) // 4,
            "completion_tokens": len(text) // 4,
            "prompt_tokens_details": {"cached_tokens": self._cache(prompt) // 4},
        }
        choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish}
        if body.get("logprobs"):
            chance = next((p for words, p in self.likelihoods.items() if words in text), 1)
            choice["logprobs"] = {"content": [{"logprob": math.log(chance)}]}
        return 200, {"choices": [choice], "usage": usage}

    def _next_fault(self, prompt):
        with self._lock:
            for entry in self._faults:
                fault, when, times = entry
                if times != 0 and when in prompt:
                    entry[2] = times and times - 1
                    return fault
        return None

    def _cache(self, prompt):
        chain, cached = 0, 0
        for end in range(CACHE_BLOCK, len(prompt) + 1, CACHE_BLOCK):
            chain = hash((chain, prompt[end - CACHE_BLOCK : end]))
            cached += CACHE_BLOCK * (chain in self._cached)
            self._cached.add(chain)
        return cached if self.caches else 0

    def _answer(self, body):
        user = body["messages"][-1]["content"]
        asked = user.rpartition("Question: ")[2]
        question = next((id for ask, id in list(self._asks.items()) if ask in asked), None)
        fields = body["response_format"]["json_schema"]["schema"]["properties"]
        if "answer" in fields:
            hits = self._hits(question, {1: user.rpartition("Question: ")[0]})
            return {"answer": hits[0][1] if hits else "not stated"}
        lines = {}
        for number, text in NUMBERED.findall(user):
            lines.setdefault(int(number), text)  # not its restatement at the tail
        if "passages" in fields:
            # The later of two passages wins if it calls itself an amendment.
            hits = sorted(self._hits(question, lines), key=lambda h: "mend" not in lines[h[0]])
            return {"passages": [n for n, _ in hits[:1]], "value": hits[0][1] if hits else ""}
        if "points" in fields:
            notes = list(lines.items())[: fields["points"]["maxItems"]]
            return {"points": [{"text": text[:250], "notes": [number]} for number, text in notes]}
        reply = {name: field["enum"][0] for name, field in fields.items() if "enum" in field}
        if "findings" in fields:
            listed = re.findall(r"(?m)^([\w.-]+): (.+)$", user.partition("\n\n")[0])
            self._asks |= {ask: id for id, ask in listed}
            findings = [
                {"question": question, "sentences": [number], "value": value}
                for question in fields["findings"]["items"]["properties"]["question"]["enum"]
                for number, value in self._hits(question, lines)
            ]
            reply["findings"] = findings[: fields["findings"]["maxItems"]]
        if "risks" in fields:
            reply["risks"] = [
                {"sentences": [number], "title": text[:100], "level": "medium"}
                for number, text in lines.items()
                if "could harm" in text or "adversely" in text
            ][: fields["risks"]["maxItems"]]
        if "summary" in fields:
            reply["summary"] = max(lines.values(), key=len)[:250].rpartition(" ")[0]
        return reply

    def _hits(self, question, lines):
        pattern = self.known.get(question)
        matches = ((n, re.search(pattern, text)) for n, text in lines.items() if pattern)
        return [(n, match[1] if match.lastindex else "yes") for n, match in matches if match]

    def _rerank(self, body):
        patterns = [
            self.known[id]
            for ask, id in list(self._asks.items())
            if body["query"] in ask and id in self.known
        ]
        return [
            {"index": index, "relevance_score": float(any(re.search(p, text) for p in patterns))}
            for index, text in enumerate(body["documents"])
        ]


def prompt_of(body):
    """Without the worked examples."""
    messages = body["messages"]
    return "\n".join(message["content"] for message in messages[:-1][:1] + messages[-1:])


def write_vocabulary(folder):
    """Byte-level BPE over pairs of letters, with ChatML's special tokens."""
    pairs = ["".join(pair) for pair in product(string.ascii_lowercase, repeat=2)]
    tokens = [*string.printable[:94], "Ġ", *pairs, *(f"Ġ{pair}" for pair in pairs)]
    tokenizer = {
        "added_tokens": [{"content": mark} for mark in ("<|im_start|>", "<|im_end|>", "<think>")],
        "pre_tokenizer": {"type": "ByteLevel"},
        "model": {"type": "BPE", "vocab": {token: id for id, token in enumerate(tokens)}},
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        sent = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.standin.handle(self.path, headers, json.loads(sent or "null"))
        if reply is None:
            self.close_connection = True
            return
        body = json.dumps(reply[1]).encode()
        with suppress(ConnectionError):
            self.send_response(reply[0])
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture
def standin(tmp_path_factory, monkeypatch):
    """A running stand-in. Retries against it do not pause."""
    monkeypatch.setenv("EVERYPAGE_RETRY_PAUSE", "0")
    server = StandIn(tmp_path_factory.mktemp("vocabulary"))
    yield server
    server.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A stand-in for vLLM on loopback.")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=0, help="that each completion takes")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        running = StandIn(folder, options.port)
        running.seconds = options.seconds
        print(running.url, flush=True)
        try:
            threading.Event().wait()
        finally:
            print(f"{len(running.requests)} requests, {running.most_in_flight} at once")
