from dataclasses import replace
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from everypage.configs.playbooks import parse_playbook
from everypage.domain.answer import Answer, RiskLevel, Status, Value
from everypage.domain.document import Evidence, Span
from everypage.domain.review import Figure, Review, Risk
from everypage.tasks.assess import settle

ROW = (Evidence(Span(0, 4), "text", 1),)


def renewing(desk, expiry="It expires on January 31, 2020.", how="automatically renews", **more):
    renewal = f"It {how} for successive one-year terms unless a party gives 60 days' notice."
    clauses = {"renewal_term": renewal, "notice_period_to_terminate_renewal": renewal}
    return desk.assess(expiration_date=expiry, **clauses | more)


def deadlines(review):
    return [(answer.status, answer.value and answer.value.text) for answer in review.answers[-2:]]


@pytest.mark.parametrize(
    ("today", "renewal", "deadline"),
    [
        (date(2019, 6, 1), "2020-02-01", "2019-12-02"),
        (date(2026, 12, 2), "2027-02-01", "2026-12-02"),
        (date(2026, 12, 3), "2027-02-01", "2027-12-02"),
        (date(2027, 2, 2), "2028-02-01", "2027-12-02"),
    ],
)
def test_renewals_roll_forward_to_today(desk, today, renewal, deadline):
    review = desk.settle(renewing(desk), today=today)
    assert deadlines(review) == [("found", renewal), ("found", deadline)]


def test_a_missed_deadline_is_named(desk):
    assert (
        "too late to stop the renewal on 2027-02-01"
        in desk.settle(renewing(desk)).answers[-1].reason
    )


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.dates(date(2019, 1, 1), date(2060, 1, 1)))
def test_a_review_holds_until_its_last_valid_day_and_no_longer(desk, today):
    def shown(day):
        review = desk.settle(stored, today=day)
        return deadlines(review), review.risks

    stored = renewing(desk)
    last = desk.settle(stored, today=today).valid_until
    assert shown(today) == shown(last) != shown(date.fromordinal(last.toordinal() + 1))


def test_a_near_deadline_is_a_high_risk(desk):
    risk = desk.settle(renewing(desk), today=date(2026, 11, 1)).risks[0]
    assert (risk.level, risk.reason) == (
        "high",
        "The contract renews unless notice is given by 2026-12-02.",
    )


def test_an_option_to_renew_gives_no_deadline(desk):
    assert deadlines(desk.settle(renewing(desk, how="may be renewed"))) == [("not_found", None)] * 2


def test_a_single_renewal_is_not_rolled_past_its_end(desk):
    review = renewing(
        desk, renewal_term="It automatically renews for one additional two-year term."
    )
    assert deadlines(desk.settle(review)) == [("needs_review", None)] * 2


def test_an_unsure_input_gives_an_unsure_date(desk):
    stale = desk.decision("renewal_term", Value("1 year", 1, unit="years"), outdated=True)
    review = desk.settle(renewing(desk), [stale])
    assert deadlines(review) == [("needs_review", "2027-02-01"), ("needs_review", "2027-12-02")]
    assert (
        "has changed since reviewer answered “1 year”" in desk.answer(review, "renewal_term").reason
    )


def test_the_latest_decision_counts_and_moves_the_deadline(desk):
    decisions = [
        desk.decision("expiration_date", Value(str(day), date=day), day=n)
        for n, day in ((5, date(2027, 6, 30)), (2, date(2030, 1, 1)))
    ]
    confirmed = desk.decision("next_renewal", Value("2027-02-01", date=date(2027, 2, 1)), day=3)
    review = desk.settle(renewing(desk), [*decisions, confirmed])
    assert desk.answer(review, "expiration_date").reviewed_by == "reviewer"
    assert deadlines(review) == [("found", "2027-07-01"), ("found", "2027-05-01")]


@pytest.mark.parametrize("made", ["May 3, 2019", "03/04/2020"])
def test_a_computed_expiry_follows_a_corrected_start(desk, made):
    preamble = f'This Agreement is made on {made} (the "Effective Date").'
    review = desk.assess(preamble, expiration_date="It lasts for 2 years from the Effective Date.")
    start = desk.decision("effective_date", Value("2020-04-03", date=date(2020, 4, 3)))
    expiry = desk.answer(desk.settle(review, [start]), "expiration_date")
    assert (expiry.status, expiry.value.date) == (Status.FOUND, date(2022, 4, 3))


def test_a_failed_review_stays_failed_and_raises_no_risk(desk):
    failed = [Answer(q.id, Status.FAILED, reason="locked") for q in desk.playbook.questions[:-2]]
    review = desk.settle(Review(tuple(failed)))
    assert [(each.status, each.reason) for each in review.answers] == [("failed", "locked")] * 51
    assert review.risks == ()


def test_a_rule_on_our_side_replaces_the_general_one(desk):
    clause = {"non_compete": "Buyer shall not compete."}
    levels = [
        [(risk.title, risk.level) for risk in review.risks if risk.question == "non_compete"]
        for own in (["Harrow Mills"], ["Tern Logistics"])
        for review in [desk.settle(desk.assess(own=own, **clause))]
    ]
    assert levels == [[("We may not compete", "high")], [("Non-compete", "medium")]]


def rated(when, *answers, risks=()):
    playbook = parse_playbook(
        "name: p\nquestions: [{id: a, ask: A}, {id: b, ask: B}]\n"
        f"rules: [{{title: T, level: medium, reason: 'It is {{a}}.', when: {when}}}]",
        "test",
    )
    return settle(playbook, Review(answers, risks=risks), [], [], date(2027, 1, 1))


def found(text, number=None, unit=None, id="a"):
    return Answer(id, Status.FOUND, ROW, Value(text, number, unit=unit), 0.9)


@pytest.mark.parametrize(
    ("test", "answer", "sure"),
    [
        ("over: 60 days", found("3 months", 3, "months"), True),
        ("over: 60 days", found("2 months", 2, "months"), None),
        ("over: 60 days", found("Redacted"), False),
        ("over: 18% per year", found("2% per month", 2, "% per month"), True),
        ("over: 18% per year", found("1.5% per month", 1.5, "% per month"), None),
        ("over: $1 million", found("EUR 5", 5, "EUR"), False),
        ("under: 0", found("USD -5", -5, "USD"), True),
        ("not_one_of: [new york, PRC]", found("People's Republic of China"), None),
        ("not_one_of: [New York]", found("New York; Texas"), True),
        ("one_of: [Texas]", replace(found("Texas"), status=Status.NEEDS_REVIEW), False),
        ("status: not_found", Answer("a", Status.NOT_FOUND), True),
        ("status: not_found", Answer("a", Status.NEEDS_REVIEW), False),
        ("status: found", found("No"), None),
        ("status: found", Answer("a", Status.NEEDS_REVIEW, ROW, confidence=0.4), False),
        ("status: found", Answer("a", Status.NEEDS_REVIEW, ROW, confidence=0.01), False),
        ("over: 60 days", Answer("a", Status.NEEDS_REVIEW, ROW, confidence=0.4), False),
    ],
)
def test_a_rule_fires_surely_unsurely_or_not_at_all(test, answer, sure):
    risks = rated(f"{{question: a, {test}}}", answer).risks
    assert [risk.sure for risk in risks] == ([] if sure is None else [sure])


def test_one_unsure_answer_among_several_makes_the_risk_unsure():
    other = replace(found("x", id="b"), status=Status.NEEDS_REVIEW)
    answer = rated("[a, b]", found("steep"), other).answers[0]
    assert (answer.risk, answer.risk_reason) == ("medium", "Unsure: It is steep.")


def test_a_risk_that_little_speaks_for_is_low_and_last():
    faint = Answer("a", Status.NEEDS_REVIEW, ROW, confidence=0.1)
    risks = rated("a", faint, risks=(Risk("Low", RiskLevel.LOW, "", sure=False),)).risks
    assert [(risk.title, risk.level) for risk in risks] == [("Low", "low"), ("T", "low")]
    assert risks[1].reason.endswith("if it is so, the risk is medium.")


def test_all_risks_are_one_list_with_the_gravest_first():
    others = (Risk("Low", RiskLevel.LOW, ""), Risk("High", RiskLevel.HIGH, "", source="model"))
    assert [risk.title for risk in rated("a", found("x"), risks=others).risks] == [
        "High",
        "T",
        "Low",
    ]


def test_a_corrected_figure_reaches_the_figures_and_sends_its_ratio_to_review(desk):
    playbook = parse_playbook(
        "name: p\nquestions:\n- {id: a, ask: A, type: money, lookup: figure.revenue}\n"
        "- {id: b, ask: B, type: number, lookup: figure.net_margin}",
        "test",
    )
    figures = tuple(Figure("revenue", 5, "USD", year, None, ROW) for year in (2026, 2025))
    stored = Review((found("USD 5", 5, "USD"), found("10%", 10, "%", "b")), figures=figures)
    correction = desk.decision("a", Value("USD 50", 50, unit="USD"))
    review = settle(playbook, stored, [correction], [], desk.today)
    assert [figure.number for figure in review.figures] == [50, 5]
    assert review.answers[1].status is Status.NEEDS_REVIEW
