from datetime import date

import pytest

from everypage.domain.answer import Status

NOTICE = "notice_period_to_terminate_renewal"
RENEWAL = (
    "After the initial term of three (3) years, this Agreement renews automatically for successive "
    "one (1) year terms unless a party gives ninety (90) days' written notice before the "
    "then-current term ends."
)


def dated(words):
    return f"This Agreement is made on {words} between Harrow Mills, Inc. and Tern Logistics LLC."


@pytest.mark.parametrize(
    ("question", "words", "text"),
    [
        ("governing_law", "THE LAWS OF THE STATE OF NEW YORK GOVERN THIS AGREEMENT.", "New York"),
        ("governing_law", "English law governs, and the courts of Singapore decide.", "England"),
        (
            "governing_law",
            "It is governed by the laws of Ontario and the federal laws of Canada.",
            "Ontario, Canada",
        ),
        ("governing_law", "It is made in Nevada and governed by the laws thereof.", "Nevada"),
        ("governing_law", "It is governed by the laws of Botswana.", "Botswana"),
        ("renewal_term", RENEWAL, "1 year"),
        ("renewal_term", "It then continues from month to month.", "1 month"),
        (NOTICE, RENEWAL, "90 days"),
        (
            NOTICE,
            "Give notice not more than 180 days nor less than 60 days before the term expires.",
            "60 days",
        ),
        (NOTICE, "It renews unless a party gives [***] days' notice.", "Redacted"),
        ("expiration_date", "It runs from June 1, 2019 until May 31, 2024.", "2024-05-31"),
        (
            "expiration_date",
            "It commences on the Effective Date and continues for three (3) years.",
            "2022-05-02",
        ),
        ("expiration_date", "The term is five years from the Effective Date.", "2024-05-03"),
        (
            "expiration_date",
            "It expires on the second anniversary of the date hereof.",
            "2021-05-03",
        ),
        ("expiration_date", "The term is two years from the Launch.", "2 years from the Launch"),
        ("expiration_date", "It continues until terminated.", "Perpetual, until terminated"),
        ("expiration_date", "The term is [***] years from the Effective Date.", "Redacted"),
        (
            "expiration_date",
            "It ends on the later of June 1, 2025 and the last delivery.",
            "2025-06-01 at the earliest",
        ),
        ("late_payment_penalty", "Overdue sums bear interest at 1.5% per month.", "1.5% per month"),
        (
            "late_payment_penalty",
            "Overdue sums bear interest at the prime rate plus 2% per annum.",
            "prime + 2% per year",
        ),
        ("expiration_date", "It ends on the last day of February 2024.", "2024-02-29"),
        (
            "expiration_date",
            '"Pilot Period" means the period ending on June 1, 2020. This Agreement shall '
            "continue until May 31, 2024.",
            "2024-05-31",
        ),
        (
            "expiration_date",
            "This Agreement ends on a day 60 days after a notice.",
            "Ends on a day 60 days after a notice.",
        ),
        ("late_payment_penalty", "Interest is 1- 1/2% per month.", "1.5% per month"),
        (
            "late_payment_penalty",
            "Interest runs at the statutory rate plus 1%.",
            "Interest runs at the statutory rate plus 1%.",
        ),
        ("late_payment_penalty", "A late fee of $250 applies.", "USD 250"),
        ("payment_terms", "Invoices are payable net 45.", "45 days"),
        ("warranty_duration", "Supplier warrants the Goods for eighteen months.", "18 months"),
        ("exclusivity", "Buyer shall buy only from Supplier.", "Yes"),
        ("dispute_resolution", "9.2 Disputes go to arbitration.", "Disputes go to arbitration."),
    ],
)
def test_a_clause_gives_its_value_and_stays_found(desk, question, words, text):
    answer = desk.read(question, words)
    assert (answer.value.text, answer.status) == (text, Status.FOUND)


def test_the_preamble_gives_title_parties_and_dates(desk):
    values = [answer.value.text for answer in desk.assess().answers[:4]]
    assert values == [
        "SUPPLY AGREEMENT",
        "Harrow Mills, Inc.; Tern Logistics LLC",
        "2019-05-03",
        "2019-05-03",
    ]


def test_names_after_a_stray_between_are_not_stated_as_the_parties(desk):
    stray = "There is no difference between Gross Sales and Net Sales in the first year."
    answer = desk.read("parties", "We and you agree as follows.", preamble=stray)
    assert (answer.status, answer.value) == (Status.NEEDS_REVIEW, None)


def test_a_preamble_that_leaves_a_party_unnamed_goes_to_review_with_those_who_sign(desk):
    preamble = (
        'This Agreement is made between Harrow Mills, Inc. (the "Company") and the persons listed '
        'in Schedule A (the "Investors").'
    )
    review = desk.assess(preamble, more="TERN CAPITAL LP\nBy: /s/ Bo Lund")
    answer = desk.answer(review, "parties")
    assert answer.status is Status.NEEDS_REVIEW
    assert answer.value.text == "Harrow Mills, Inc.; TERN CAPITAL LP"
    assert "the persons listed in Schedule A" in answer.reason


def test_an_addendum_that_is_listed_under_the_title_does_not_change_it(desk):
    review = desk.assess("These papers form part of it:\n\nPricing Addendum")
    assert desk.answer(review, "document_name").value.text == "SUPPLY AGREEMENT"


def test_a_party_that_the_finder_left_out_is_quoted(desk):
    answer = desk.read("parties", "Harrow Mills, Inc.")
    assert answer.value.text == "Harrow Mills, Inc.; Tern Logistics LLC"
    assert "Tern Logistics LLC" in answer.evidence[0].quote


def test_the_defined_effective_date_goes_before_the_day_of_signing(desk):
    term = 'The Term starts on July 1, 2019 (the "Effective Date") and lasts for one year.'
    review = desk.assess(dated("May 3, 2019"), expiration_date=term)
    days = [desk.answer(review, id).value.text for id in ("effective_date", "expiration_date")]
    assert days == ["2019-07-01", "2020-06-30"]


def test_a_contract_that_never_speaks_of_its_start_takes_effect_when_made(desk):
    parties = "The parties are Harrow Mills, Inc. and Tern Logistics LLC."
    answer = desk.read("effective_date", parties, preamble=dated("May 3, 2019"))
    assert (answer.status, answer.value.text) == (Status.FOUND, "2019-05-03")


def test_a_term_that_starts_with_an_event_gets_no_day(desk):
    review = desk.assess(
        dated("May 3, 2019"),
        expiration_date="The term is two years from the Effective Date.",
        more='"Effective Date" means the day on which the Site goes live.',
    )
    assert desk.answer(review, "expiration_date").value.text == "2 years from the Effective Date"


def test_an_ambiguous_date_goes_to_review_and_so_does_the_expiry_counted_from_it(desk):
    review = desk.assess(dated("03/04/2020"), expiration_date="The term is two years.")
    made, expiry = (desk.answer(review, id) for id in ("agreement_date", "expiration_date"))
    assert (made.status, made.value.date) == (Status.NEEDS_REVIEW, None)
    assert made.reason == "03/04/2020 is ambiguous: 4 March 2020 or 3 April 2020."
    assert (expiry.status, expiry.value.date) == (Status.NEEDS_REVIEW, None)


@pytest.mark.parametrize(
    ("other", "day"),
    [
        ("Delivery is due on 25/06/2020.", date(2020, 4, 3)),
        ("Delivery is due on 06/25/2020.", date(2020, 3, 4)),
        ("Work started on 3 April 2020.", date(2020, 4, 3)),
        ("Delivery is due on 25/06/2020 and 07/31/2020.", None),
        ("Delivery is due on 06/06/2020 and June 25, 2020.", None),
    ],
)
def test_the_other_dates_settle_an_ambiguous_one_if_they_agree(desk, other, day):
    review = desk.assess(dated("03/04/2020"), more=other)
    assert desk.answer(review, "agreement_date").value.date == day


def test_a_contract_dated_only_by_signatures_is_made_with_the_last(desk):
    block = "By: /s/ A. Voss Date: March 2, 2021\nBy: /s/ B. Lund Date: March 9, 2021"
    preamble = "This Agreement is between Harrow Mills, Inc. and Tern Logistics LLC."
    answer = desk.read("agreement_date", block, preamble=preamble)
    assert answer.value.date == date(2021, 3, 9)


def test_a_defined_start_date_is_looked_up(desk):
    answer = desk.read(
        "expiration_date",
        "The term is one year from the Launch Date.",
        more='"Launch Date" means February 29, 2020.',
    )
    assert answer.value.date == date(2021, 2, 28)
    assert answer.reason == "Computed as 1 year from 2020-02-29."


def test_a_notice_period_that_the_finder_missed_is_read_from_the_renewal_clause(desk):
    answer = desk.answer(desk.assess(renewal_term=RENEWAL), NOTICE)
    assert (answer.status, answer.value.number, answer.value.unit) == (Status.FOUND, 90, "days")
    assert answer.evidence[0].quote == RENEWAL


@pytest.mark.parametrize(
    ("question", "words", "cause"),
    [
        (NOTICE, "Either party may give ninety (60) days' notice.", "disagree"),
        (NOTICE, "Buyer gives 30 days' notice; Supplier gives 90 days' notice.", "two notice"),
        (NOTICE, "Notices must be in writing.", "No notice period"),
        ("expiration_date", "It expires on June 1, 2015.", "before the contract's start"),
        ("expiration_date", "Supplier shall keep the data for ten years.", "another period"),
        ("expiration_date", "If any term of this Agreement is void, it is cut.", "another period"),
        ("payment_terms", "The Board shall reply within 14 days of receipt.", "nothing of payment"),
        ("governing_law", "Disputes go to arbitration.", "names no law"),
    ],
)
def test_a_value_that_is_unreadable_or_in_conflict_goes_to_review(desk, question, words, cause):
    answer = desk.read(question, words)
    assert answer.status is Status.NEEDS_REVIEW
    assert cause in answer.reason


@pytest.mark.parametrize(
    ("words", "binds"),
    [
        ("Buyer shall not buy such goods from others.", "us"),
        ("During the Term, Supplier agrees not to serve Buyer's rivals.", "them"),
        ("Neither party shall compete with the other.", "both"),
        ("Neither Supplier nor any of its affiliates may sell to others.", "them"),
        ("Buyer and Supplier shall deal only with each other.", "both"),
        ("If Buyer buys elsewhere, Supplier may terminate.", "us"),
        ("The appointment is exclusive.", None),
    ],
)
def test_a_finding_says_whom_it_binds(desk, words, binds):
    assert desk.read("exclusivity", words, own=["harrow mills"]).binds == binds


def test_a_company_that_is_no_party_binds_nobody_and_is_noted(desk):
    review = desk.assess(own=["Harrow Holdings"], exclusivity="Buyer shall buy only here.")
    assert desk.answer(review, "exclusivity").binds is None
    assert review.notes == ("None of your companies was found among the parties.",)
