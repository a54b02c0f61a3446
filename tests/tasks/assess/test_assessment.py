from dataclasses import replace

import pytest

from everypage.domain.answer import Answer, Status, Value
from everypage.domain.document import Page, Span, Table
from everypage.domain.errors import UsageError
from everypage.domain.playbook import Playbook, Question
from everypage.domain.review import Review
from everypage.tasks.assess import assess, parse_value
from everypage.tasks.assess.labels import matches_label
from everypage.tasks.read import from_text

FEES = "The deposit is $5,000 and the fee is $1.5 million, payable to Tern within 30 days."


def assessed(text, type="text", choices=(), ask="What?", change=lambda d: d, **fields):
    document = change(from_text(text))
    question = Question(id="q", ask=ask, type=type, choices=choices)
    evidence = (document.cite(Span(text.rfind("\n") + 1, len(text))),)
    answer = replace(Answer("q", Status.FOUND, evidence, confidence=0.9), **fields)
    playbook = Playbook(name="own", questions=(question,))
    return assess(document, playbook, Review((answer,), engine="server")).answers[0]


@pytest.mark.parametrize(
    ("type", "claimed", "text"),
    [
        ("money", "1,500,000 USD", "USD 1,500,000"),
        ("duration", "thirty days", "30 days"),
        ("text", "payable within 30 days", "payable within 30 days"),
        ("yes_no", "yes", "Yes"),
    ],
)
def test_a_claim_that_the_evidence_bears_out_is_the_value(type, claimed, text):
    answer = assessed(FEES, type, claimed=claimed)
    assert (answer.status, answer.value.text) == (Status.FOUND, text)


@pytest.mark.parametrize(
    ("type", "claimed"),
    [
        ("money", "$15 million"),
        ("money", "EUR 5,000"),
        ("duration", "30 months"),
        ("text", "payable within 60 days"),
        ("text", "Quill Holdings"),
        ("text", "the fee is not payable"),
        ("yes_no", "No"),
    ],
)
def test_any_other_claim_goes_to_review_and_is_not_the_value(type, claimed):
    answer = assessed(FEES, type, claimed=claimed)
    assert answer.status is Status.NEEDS_REVIEW
    assert f"The model answered “{claimed}”" in answer.reason
    assert answer.value is None or answer.value.text != claimed


def test_a_model_cannot_settle_an_ambiguous_date():
    answer = assessed("It starts on 03/04/2020.", "date", claimed="March 4, 2020")
    assert (answer.status, answer.value.date) == (Status.NEEDS_REVIEW, None)


def test_a_wrong_claim_does_not_spoil_a_trained_finding():
    answer = assessed("Pay within 30 days.", "duration", claimed="9 years", trained=True)
    assert (answer.status, answer.value.text) == (Status.FOUND, "30 days")


def test_a_claim_in_another_language_shows_the_documents_words():
    answer = assessed("货款应在30日内付清。", claimed="Payment is due in 30 days")
    assert (answer.status, answer.value.text) == (Status.FOUND, "货款应在30日内付清。")


def test_several_values_and_no_claim_go_to_review():
    answer = assessed(FEES, "money")
    assert (answer.status, answer.value) == (Status.NEEDS_REVIEW, None)
    assert answer.reason == "The passage gives several values: USD 5,000; USD 1,500,000."


def test_a_cell_takes_the_scale_of_its_table():
    text = "Results (in millions)\nNet loss $(1,200) $300"
    table = Table(Span(0, len(text)), Span(0, text.index("\n")))
    answer = assessed(text, "money", claimed="-300", change=lambda d: replace(d, tables=(table,)))
    assert answer.status is Status.NEEDS_REVIEW
    answer = assessed(text, "money", claimed="$300", change=lambda d: replace(d, tables=(table,)))
    assert (answer.status, answer.value.number) == (Status.FOUND, 300_000_000)


def test_a_choice_is_not_found_inside_a_longer_one():
    choices = ("exclusive", "non-exclusive")
    assert assessed("The license is non-exclusive.", "choice", choices).value == Value(choices[1])


def test_a_prohibition_is_not_a_yes():
    words, ask = "Supplier shall not subcontract.", "May the supplier subcontract?"
    assert assessed(words, "yes_no", ask=ask).status is Status.NEEDS_REVIEW
    assert assessed(words, "yes_no", ask=ask, claimed="No").value == Value("No")


def test_a_value_from_a_look_up_is_kept():
    value = Value("USD 7", 7, unit="USD")
    assert assessed(FEES, "money", value=value).value == value


def with_pages(*pages):
    return lambda document: replace(document, pages=pages)


def test_an_unread_page_turns_not_found_into_review_with_the_cause():
    pages = with_pages(Page(1, Span(0, len(FEES))), Page(2, Span(99, 99), unread="only an image"))
    answer = assessed(FEES, change=pages, status=Status.NOT_FOUND, evidence=())
    assert answer.status is Status.NEEDS_REVIEW
    assert answer.reason == "It may be on a page that could not be read: page 2 (only an image)."


def test_an_unread_picture_in_a_file_without_pages_does_so_too():
    answer = assessed(
        FEES, change=lambda d: replace(d, unread="a picture"), status=Status.NOT_FOUND, evidence=()
    )
    assert (answer.status, answer.reason[-10:]) == (Status.NEEDS_REVIEW, "a picture.")


@pytest.mark.parametrize(("legibility", "status"), [(0.95, "found"), (0.6, "needs_review")])
def test_a_scan_lowers_confidence_and_a_poor_one_goes_to_review(legibility, status):
    answer = assessed(FEES, change=with_pages(Page(1, Span(0, len(FEES)), legibility=legibility)))
    assert (answer.status, answer.confidence) == (status, pytest.approx(0.9 * legibility))


@pytest.mark.parametrize(
    ("type", "typed", "text"),
    [
        ("date", " 31 March 2027 ", "2027-03-31"),
        ("date", "perpetual", "Perpetual"),
        ("duration", "ninety days", "90 days"),
        ("money", "1.5m usd", "USD 1,500,000"),
        ("number", "-12.5%", "-12.5%"),
        ("yes_no", "NO", "No"),
        ("text", "2% per month", "2% per month"),
    ],
)
def test_a_typed_correction_is_parsed(type, typed, text):
    assert parse_value(Question(id="q", ask="?", type=type), typed).text == text


@pytest.mark.parametrize(
    ("type", "typed", "message"),
    [
        ("date", "03/04/2027", "4 March 2027 or 3 April 2027"),
        ("date", "March 2027", "Give a date"),
        ("duration", "90", "as in 90 days"),
        ("money", "$5 or $6", "Give a sum"),
        ("yes_no", "maybe", "yes, no"),
        ("text", "  ", "Give a value"),
    ],
)
def test_an_unclear_correction_says_what_to_type(type, typed, message):
    with pytest.raises(UsageError, match=message):
        parse_value(Question(id="q", ask="?", type=type), typed)


@pytest.mark.parametrize(
    ("question", "value", "label", "outcome"),
    [
        ("governing_law", Value("Ontario, Canada"), "Ontario,Canada", True),
        ("governing_law", Value("Virginia"), "West Virginia", False),
        ("governing_law", Value("Ohio"), "Ohio; Texas", None),
        ("renewal_term", Value("12 months", 12, unit="months"), "successive 1 year", True),
        ("parties", Value("Tern LLC; Bo Li"), 'Tern, L.L.C. ("Tern"); Bo Li ("Agent")', True),
        ("parties", Value("Tern LLC; Bo Li; Reno"), "Tern LLC; Bo Li", False),
        ("parties", Value("Tern LLC"), "Tern LLC; Bo Li", False),
        ("agreement_date", None, "5/3/19", False),
        ("agreement_date", None, "[]/[]/2019", None),
    ],
)
def test_only_a_plain_label_is_scored(question, value, label, outcome):
    assert matches_label(question, value, label) is outcome
