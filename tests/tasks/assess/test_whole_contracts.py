"""Contracts in several styles of drafting, from the text to the answers, on the shipped weights."""

from pathlib import Path

import pytest

from everypage.domain.review import Review
from everypage.tasks.assess import assess
from everypage.tasks.find import find
from everypage.tasks.read import from_text

EXPECTED = {
    "uk_services": {
        "parties": "FENWICK AND DALE LIMITED; ORIEL DATA SYSTEMS PLC",
        "agreement_date": "2025-03-14",
        "effective_date": "2025-04-01",
        "expiration_date": "2028-03-31",
        "renewal_term": "12 months",
        "notice_deadline": "2028-01-01",
        "governing_law": "England and Wales",
        "late_payment_penalty": "base rate + 4% per year",
    },
    "amendment": {
        "document_name": "SECOND AMENDMENT TO MASTER SUPPLY AGREEMENT",
        "parties": "Harrow Mills, Inc.; Tern Logistics LLC",
        "agreement_date": "2025-02-10",
        "effective_date": "2025-02-10",
        "expiration_date": "2028-05-31",
        "payment_terms": "60 days",
    },
    "three_parties": {
        "parties": "Lund, Voss & Hale LLP; Quill Software GmbH; "
        "First Harbor Bank and Trust Company",
        "agreement_date": "2024-09-09",
        "effective_date": "2024-10-01",
        "expiration_date": "2026-09-30",
        "next_renewal": "2027-10-01",
        "warranty_duration": "90 days",
    },
    "individuals": {
        "parties": "Maria de la Cruz; Peter J. Okafor, Jr.; Dr. Hannah Weiss",
        "agreement_date": "2026-07-20",
        "expiration_date": "2027-07-31",
        "governing_law": "Oregon",
        "late_payment_penalty": "USD 75",
    },
    "order_form": {
        "parties": "Nimbus Ledger, Inc.; Birch Homes LLC",
        "effective_date": "2026-12-01",
        "expiration_date": "2028-11-30",
        "notice_deadline": "2028-10-16",
        "payment_terms": "30 days",
    },
}


def reviewed(desk, name, weights):
    file = Path(__file__).with_name("contracts") / f"{name}.txt"
    document = from_text(file.read_text(encoding="utf-8"))
    found = Review(find(document, desk.playbook, weights))
    return desk.settle(assess(document, desk.playbook, found))


@pytest.mark.parametrize("name", EXPECTED)
def test_the_key_terms_are_found(desk, name, tmp_path):
    answers = reviewed(desk, name, tmp_path).answers
    found = {each.question: each.value.text for each in answers if each.status == "found"}
    assert {question: found.get(question) for question in EXPECTED[name]} == EXPECTED[name]


def test_what_an_order_form_lacks_is_only_an_unsure_risk(desk, tmp_path):
    review = reviewed(desk, "order_form", tmp_path)
    assert [risk.sure for risk in review.risks if risk.title == "No cap on liability"] == [False]
    assert "made under" in desk.answer(review, "cap_on_liability").reason
