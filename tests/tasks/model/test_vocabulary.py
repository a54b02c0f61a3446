import json
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from everypage.domain.errors import ServerFailure
from everypage.tasks.model.vocabulary import Vocabulary, load_vocabulary


def tokenizer(tokens, *steps):
    return {
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": list(steps)},
        "model": {"vocab": {token: id for id, token in enumerate(tokens)}},
    }


BYTES = {"type": "ByteLevel"}


def test_it_counts_by_the_models_own_merges_and_digit_rule():
    tokens = ["Ġf", "ee", "Ġfee", "12"]
    digits = {"type": "Digits", "individual_digits": True}
    assert Vocabulary(tokenizer(tokens, BYTES)).count(" fee12") == 2
    assert Vocabulary(tokenizer(tokens, digits, BYTES)).count(" fee12") == 3


def test_it_splits_words_by_the_models_own_pattern():
    pairs = {"type": "Split", "pattern": {"Regex": "..?"}}
    assert Vocabulary(tokenizer(["ab", "abab"], pairs, BYTES)).count("abab") == 2


def test_a_sentencepiece_vocabulary_is_understood():
    assert Vocabulary(tokenizer(["▁f", "ee", "▁fee", "金"])).count(" fee金") == 2


def test_a_byte_that_the_vocabulary_lacks_is_one_token():
    assert Vocabulary(tokenizer(["a"], BYTES)).count("a\x04") == 2


def test_a_local_folder_needs_no_download(tmp_path):
    (tmp_path / "tokenizer.json").write_text(json.dumps(tokenizer(["ab"], BYTES)))
    assert load_vocabulary(str(tmp_path)).count("abab") == 2


def test_a_file_that_is_no_vocabulary_names_the_setting(tmp_path):
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(ServerFailure, match="EVERYPAGE_VOCABULARY"):
        load_vocabulary(str(tmp_path))


def test_a_download_works_with_a_timeout_of_years(tmp_path):
    body = json.dumps(tokenizer(["ab"], BYTES)).encode()

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response(200)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", '"1"')
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        # The hub's client reads its settings once, so this needs a process of its own.
        settings = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(tmp_path),
            "HF_HUB_ETAG_TIMEOUT": "1500000000",
        }
        code = f"import {Vocabulary.__module__} as v; print(v.load_vocabulary('a/b').count('abab'))"
        done = subprocess.run([sys.executable, "-c", code], env=settings, capture_output=True)
        hub.shutdown()
    assert done.stdout.strip() == b"2", done.stderr
