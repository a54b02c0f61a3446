from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from everypage.configs.settings.reading import ReadingSettings
from everypage.domain.answer import Status, Value
from everypage.domain.document import Page, Span
from everypage.tasks.read import from_text, read_document

ROOT = Path(__file__).parents[4]
WORDINGS = yaml.safe_load((ROOT / "benchmarks/planted/flags-tuning.yaml").read_bytes())
INDIRECT = yaml.safe_load((ROOT / "benchmarks/planted/flags-indirect.yaml").read_bytes())
FLAGS = [name for name in WORDINGS if name != "audit_opinion"]
REPORT = (
    "Annual Report 2025\nConsolidated balance sheet\nTotal assets rose in the year ended "
    "31 December 2025, and so did earnings per share and cash from operating activities.\n"
)
BREACH = "The Group breached its gearing covenant in June."


@pytest.fixture(scope="module")
def example():
    return read_document(ROOT / "examples/annual-report-2025.pdf", "a.pdf", ReadingSettings())


@pytest.mark.parametrize(
    ("name", "page", "words"),
    [
        ("covenants", 9, "not in compliance with the maximum leverage ratio"),
        ("customer_concentration", 15, "One customer accounted for 23%"),
        ("legal_proceedings", 7, "filed a lawsuit"),
    ],
)
def test_the_example_raises_what_it_discloses(flag, example, name, page, words):
    answer = flag(name, example)
    assert (answer.status, answer.value, answer.trained) == (Status.FOUND, Value("Yes"), True)
    assert answer.evidence[0].page == page
    assert words in answer.evidence[0].quote


@pytest.mark.parametrize("name", ["going_concern", "material_weakness", "restatement"])
def test_the_example_does_not_raise_what_it_only_supposes_or_denies(flag, example, name):
    assert flag(name, example).status is Status.NOT_FOUND


@pytest.mark.parametrize("name", FLAGS)
def test_no_true_disclosure_is_passed_over(flag, name):
    lines = WORDINGS[name][True].splitlines()
    statuses = {line: flag(name, REPORT + line).status for line in lines}
    assert [line for line in lines if statuses[line] is Status.NOT_FOUND] == []
    assert list(statuses.values()).count(Status.NEEDS_REVIEW) <= 1


@pytest.mark.parametrize("name", FLAGS)
def test_no_denial_or_hypothetical_raises_a_flag(flag, name):
    lines = WORDINGS[name][False].splitlines()
    assert [line for line in lines if flag(name, REPORT + line).status is Status.FOUND] == []


@pytest.mark.parametrize("name", FLAGS)
@pytest.mark.parametrize(("is_true", "wrong"), [(True, Status.NOT_FOUND), (False, Status.FOUND)])
def test_a_roundabout_wording_is_never_settled_wrongly(flag, name, is_true, wrong):
    lines = INDIRECT[name][is_true].splitlines()
    assert [line for line in lines if flag(name, REPORT + line).status is wrong] == []


def test_a_disclosure_outweighs_a_denial_elsewhere_and_is_quoted_exactly(flag):
    text = f"{REPORT}We were in compliance with all covenants in March. {BREACH} Sales rose."
    (quote,) = flag("covenants", text).evidence
    assert quote.span == (text.index(BREACH), text.index(BREACH) + len(BREACH))


def test_a_denial_is_the_evidence_for_not_found(flag):
    answer = flag("material_weakness", REPORT + "We found no material weakness.")
    assert (answer.status, answer.value) == (Status.NOT_FOUND, None)
    assert answer.evidence[0].quote == "We found no material weakness."


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("material_weakness", "The material weakness reported last year has been remediated."),
        ("material_weakness", "If we fail to remediate the material weakness, we may be late."),
        ("going_concern", "Substantial Doubt about Ability to Continue as a Going Concern"),
        ("restatement", "We revised prior year amounts to correct an immaterial error."),
        ("restatement", "重大会计差错更正的说明\n√适用 □不适用"),
        ("customer_concentration", "No other customer accounted for 10% of revenue."),
    ],
)
def test_a_half_disclosure_goes_to_review_with_its_words(flag, name, text):
    answer = flag(name, REPORT + text)
    assert answer.status is Status.NEEDS_REVIEW
    assert text.startswith(answer.evidence[0].quote)


def test_the_items_of_a_list_of_possibilities_raise_nothing(flag):
    item = "\n• we are in breach of a covenant in the indenture; or\n• we are wound up."
    assert flag("covenants", f"{REPORT}Holders may sue if:{item}").status is Status.NOT_FOUND
    assert flag("covenants", f"{REPORT}The position today is:{item}").status is Status.FOUND


def test_an_ifrs_auditors_standard_paragraphs_raise_nothing(flag):
    text = REPORT + (
        "Conclusions relating to going concern\nWe have not identified a material uncertainty "
        "related to events or conditions that, individually or collectively, may cast significant "
        "doubt on the Group's ability to continue as a going concern.\nThe directors are "
        "responsible for assessing the Group's ability to continue as a going concern.\nWe "
        "conclude whether a material uncertainty exists related to events that may cast "
        "significant doubt on the Group's ability to continue as a going concern.\nHowever, future "
        "events or conditions may cause the Group to cease to continue as a going concern."
    )
    assert flag("going_concern", text).status is Status.NOT_FOUND


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (replace(from_text(REPORT), pages=(Page(1, Span(0, 9), unread="a picture"),)), "page 1"),
        (replace(from_text(REPORT), language="other"), "only English and Chinese"),
        (from_text("A note on last week's sales."), "whole annual report"),
        (from_text(""), "whole annual report"),
    ],
)
def test_silence_is_not_found_only_in_a_report_that_was_wholly_understood(flag, document, cause):
    answer = flag("going_concern", document)
    assert answer.status is Status.NEEDS_REVIEW
    assert cause in answer.reason


def test_an_unknown_look_up_fails_and_lists_the_known_ones(flag):
    answer = flag("fraud", REPORT)
    assert answer.status is Status.FAILED
    assert "flag.going_concern" in answer.reason
