"""The served model: one connection, one bound on requests and one vocabulary for a whole run."""

from .budget import Budget
from .faults import DoesNotFit
from .prompt import Prompt
from .session import Model, digest, open_model
from .together import together
from .vocabulary import Vocabulary

__all__ = [
    "Budget",
    "DoesNotFit",
    "Model",
    "Prompt",
    "Vocabulary",
    "digest",
    "open_model",
    "together",
]
