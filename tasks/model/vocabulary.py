"""Counts tokens as the served model does: tiktoken, given the model's own `tokenizer.json`."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...domain.errors import ServerFailure

_FILE = "tokenizer.json"
_GPT2_WORDS = r"'(?:[sdmt]|ll|ve|re)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
_SINGLE_DIGITS = _GPT2_WORDS.replace(r" ?\p{N}+", r"\p{N}")
# Most chat templates mark turns like this, whichever vocabulary the user has named.
_TURN_MARK = r"<[|｜][^\s<>]{1,40}[|｜]>"


class Vocabulary:
    """Exact for byte-level BPE (Qwen, Llama 3, SmolLM). For SentencePiece it is an estimate."""

    def __init__(self, tokenizer: dict[str, Any]) -> None:
        import tiktoken

        marks = {token["content"] for token in tokenizer.get("added_tokens") or ()}
        steps = list(_steps(tokenizer.get("pre_tokenizer")))
        self._encoding = tiktoken.Encoding(
            "served",
            pat_str=_word_pattern(steps),
            mergeable_ranks=_ranks(tokenizer["model"]["vocab"], marks, steps),
            special_tokens={},
        )
        self._composes = any(step["type"] == "NFC" for step in _steps(tokenizer.get("normalizer")))
        bracketed = (re.escape(mark) for mark in marks if len(mark) > 2 and mark[0] in "<[")
        self._marks = re.compile("|".join([_TURN_MARK, *bracketed]))

    def count(self, text: str) -> int:
        """The tokens that the text takes up in a prompt."""
        text = self.defuse(unicodedata.normalize("NFC", text) if self._composes else text)
        return len(self._encoding.encode(text, disallowed_special=()))

    def defuse(self, text: str) -> str:
        """Break up special tokens, or a document could end its turn and speak as the system."""
        return self._marks.sub(lambda mark: f"{mark[0][0]} {mark[0][1:]}", text)

    def fitting(self, text: str, tokens: int) -> int:
        """The length of a start of the text that fits, ending between words where it can."""
        length = min(len(text), max(tokens, 1) * 8)  # hardly any text has longer tokens
        while length > 1 and (count := self.count(text[:length])) > tokens:
            length = max(min(length * tokens // count, length - 1), 1)
            if (space := text.rfind(" ", length // 2, length + 1)) > 0:
                length = space
        return length


def load_vocabulary(source: str) -> Vocabulary:
    """`source` is a folder, a tokenizer.json, or a model's name on Hugging Face."""
    path = Path(source).expanduser()
    try:
        file = path / _FILE if path.is_dir() else path if path.is_file() else _download(source)
        return Vocabulary(json.loads(file.read_bytes()))
    # The hub's client raises errors of several libraries, and a foreign file can raise any.
    except Exception as error:
        cause = str(error).strip().partition("\n")[0].rstrip(".")[:200]
        raise ServerFailure(
            f"No vocabulary for {source} ({cause}). Set EVERYPAGE_VOCABULARY to the model's name"
            f" on Hugging Face, or to a folder that holds its {_FILE}"
        ) from error


def _download(name: str) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

    constants.HF_HUB_DISABLE_TELEMETRY = True  # in case the caller had imported it already
    # Some set years to mean "wait for ever", and the HTTP client overflows past 24 days.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, 24 * 3600)
    cached = try_to_load_from_cache(name, _FILE)
    return Path(cached if isinstance(cached, str) else hf_hub_download(name, _FILE))


def _steps(step: dict[str, Any] | None) -> Iterator[dict[str, Any]]:
    if step:
        yield step
        for inner in step.get("pretokenizers") or step.get("normalizers") or ():
            yield from _steps(inner)


def _word_pattern(steps: list[dict[str, Any]]) -> str:
    splits = [s["pattern"]["Regex"] for s in steps if "Regex" in s.get("pattern", ())]
    if splits:
        return "|".join(splits)
    plain = _is_byte_level(steps) and not any(step.get("individual_digits") for step in steps)
    return _GPT2_WORDS if plain else _SINGLE_DIGITS


def _is_byte_level(steps: list[dict[str, Any]]) -> bool:
    return any(step["type"] == "ByteLevel" for step in steps)


def _ranks(vocab: Any, marks: set[str], steps: list[dict[str, Any]]) -> dict[bytes, int]:
    """Ids follow the order of merging, which is all that tiktoken needs."""
    tokens = (
        sorted(vocab, key=lambda t: vocab[t]) if isinstance(vocab, dict) else [t for t, _ in vocab]
    )
    tokens = [token for token in tokens if token not in marks]
    if _is_byte_level(steps):
        # GPT-2 writes each unprintable byte as a letter from U+0100 on.
        hidden = [byte for byte in range(256) if byte <= 32 or 127 <= byte <= 160 or byte == 173]
        letters = {256 + place: byte for place, byte in enumerate(hidden)}
        pieces = [token.translate(letters).encode("latin-1", "replace") for token in tokens]
    else:
        whole = [token.replace("▁", " ").encode() for token in tokens]
        # tiktoken merges bytes in pairs, so it needs the way up to each character too.
        pieces = [piece[:2] for piece in whole if piece >= b"\xe0"] + whole
    # tiktoken panics on a byte that the vocabulary lacks.
    unique = dict.fromkeys([bytes([byte]) for byte in range(256)] + pieces)
    return {piece: rank for rank, piece in enumerate(unique)}
