"""From an answer's evidence to its value."""

from collections.abc import Callable

from ....domain.answer import Answer
from ....domain.playbook import Question
from .by_type import read_by_type
from .charges import read_late_charge, read_payment_terms, read_warranty
from .claims import checked_claim
from .clause import Clause, Contract, Reading, passages_of
from .expiry import read_expiry
from .identity import read_law, read_title
from .parties import read_parties
from .renewal import read_notice, read_renewal
from .signing import read_agreement_date
from .start import read_effective_date

__all__ = ["Contract", "Reading", "read_value", "reading_order"]

# In any playbook, a question with one of these ids and types gets the reader that knows the
# clause. A reader may build on the answers above its own.
_READERS: dict[tuple[str, str], Callable[[Clause], Reading]] = {
    ("document_name", "text"): read_title,
    ("parties", "list"): read_parties,
    ("agreement_date", "date"): read_agreement_date,
    ("effective_date", "date"): read_effective_date,
    ("expiration_date", "date"): read_expiry,
    ("renewal_term", "duration"): read_renewal,
    ("notice_period_to_terminate_renewal", "duration"): read_notice,
    ("governing_law", "text"): read_law,
    ("warranty_duration", "duration"): read_warranty,
    ("late_payment_penalty", "text"): read_late_charge,
    ("payment_terms", "text"): read_payment_terms,
}
_ORDER = {key: place for place, key in enumerate(_READERS)}


def reading_order(question: Question) -> int:
    return _ORDER.get((question.id, question.type), len(_ORDER))


def read_value(contract: Contract, question: Question, answer: Answer) -> Reading:
    """The answer must have evidence."""
    clause = Clause(contract, question, answer, passages_of(answer.evidence))
    reader = _READERS.get((question.id, question.type))
    own = (reader or read_by_type)(clause)
    if not (answer.claimed or "").strip():
        return own
    # A weak model must not spoil what the trained finder found and a reader is sure of.
    if answer.trained and not own.doubt and (reader or question.type not in ("text", "list")):
        return own
    checked = checked_claim(clause, own)
    # A reader's wording is the same in every contract, so it can be filtered and compared.
    is_parsed = reader and own.source and question.type == "text"
    return own if is_parsed and not checked.doubt else checked
