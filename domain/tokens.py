"""What a run has cost at the model server."""

from dataclasses import dataclass


@dataclass(slots=True)
class Tokens:
    requests: int = 0
    prompt: int = 0
    cached: int = 0  # of the prompt tokens
    output: int = 0
    document: int = 0
