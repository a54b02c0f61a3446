from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from everypage.tasks.assess.values import (
    find_dates,
    find_money,
    find_numbers,
    find_periods,
    find_places,
    find_rates,
    tidy,
)


def texts(scan, words):
    return [mention.value.text for mention in scan(tidy(words))]


@pytest.mark.parametrize(
    "words",
    [
        "the 3rd day of May, 2019",
        "this third day of May 2019",
        "MAY 3, 2019",
        "May 3rd,2019",
        "3 May 2019",
        "3r d day of\nMay, 2019",
        "03-May-19",
        "2019-05-03",
        "2019年5月3日",
        "２０１９ 年 ５ 月 ３ 日",
        "二〇一九年五月三日",
        "贰零壹玖年伍月叁日",
    ],
)
def test_a_date_is_read_however_it_is_written(words):
    assert texts(find_dates, words) == ["2019-05-03"]


@given(st.dates(date(1950, 1, 1), date(2099, 12, 31)), st.sampled_from(["%B %d, %Y", "%d %b %Y"]))
def test_any_day_is_read_back(day, layout):
    (mention,) = find_dates(f"It ends on {day.strftime(layout)}, at noon.")
    assert mention.value.date == day


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("April __, 2005", "April 2005 (no day given)"),
        ("this ____ day of ________, 20__", "Left blank"),
        ("[***], 2020", "Redacted"),
        ("the 1st day of December", "1 December (no year given)"),
    ],
)
def test_an_incomplete_date_is_not_completed(words, text):
    (mention,) = find_dates(words)
    assert (mention.value.text, mention.value.date) == (text, None)


def test_a_day_that_does_not_exist_is_in_doubt():
    (mention,) = find_dates("February 30, 2021")
    assert mention.doubt == "There is no such date as February 30, 2021."


def test_clause_numbers_are_not_dates():
    assert find_dates("See Sections 3.2.10 and 12.1, and ISO 9001.") == []


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("ninety (90) days", ["90 days"]),
        ("one hundred and eighty days'", ["180 days"]),
        ("a 12-month term", ["12 months"]),
        ("ten (10) Business Days", ["10 business days"]),
        ("two one-year terms", ["1 year"]),
        ("two (2) years and six (6) months", ["30 months"]),
        ("half a year", ["0.5 years"]),
        ("its fifth (5th) anniversary", ["5 years"]),
        ("[***] ([***]) days", ["Redacted"]),
        ("the 2019 fiscal year", []),
        ("the 3 day of May, 2019", []),
        ("三十个工作日", ["30 business days"]),
        ("六个月或一年半", ["6 months", "1.5 years"]),
        ("自2024年3月5日起两年", ["2 years"]),
        ("每月10日前", []),
    ],
)
def test_periods(words, expected):
    assert texts(find_periods, words) == expected


@pytest.mark.parametrize(
    ("words", "number", "currency"),
    [
        ("$1.5 million", 1_500_000, "USD"),
        ("US$2,500.50", 2500.5, "USD"),
        ("One Million Two Hundred Thousand Dollars ($1,200,000)", 1_200_000, "USD"),
        ("£10m", 10_000_000, "GBP"),
        ("€1.250.000,50", 1_250_000.5, "EUR"),
        ("EUR 1 250 000", 1_250_000, "EUR"),
        ("C$400", 400, "CAD"),
        ("$400 CAD", 400, "CAD"),
        ("-$3 billion", -3e9, "USD"),
        ("人民币120万元", 1_200_000, "CNY"),
        ("3.5亿元", 350_000_000, "CNY"),
        ("五十万美元", 500_000, "USD"),
        ("壹佰贰拾万元整（¥1,200,000.00）", 1_200_000, "CNY"),
        ("人民币叁仟零伍元陆角捌分", 3005.68, "CNY"),
    ],
)
def test_money_is_unscaled_and_has_its_currency(words, number, currency):
    (mention,) = find_money(tidy(words))
    assert (mention.value.number, mention.value.unit, mention.doubt) == (number, currency, None)


@pytest.mark.parametrize(
    ("scan", "words"),
    [
        (find_periods, "ninety (60) days"),
        (find_money, "Five Thousand Dollars ($50,000)"),
        (find_money, "壹拾万元（¥10,000）"),
        (find_rates, "two percent (3%)"),
    ],
)
def test_words_and_digits_that_disagree_are_in_doubt(scan, words):
    (mention,) = scan(tidy(words))
    assert "disagree" in mention.doubt


@pytest.mark.parametrize("words", ["€1.500", "¥5,000"])
def test_a_sum_with_two_readings_is_in_doubt(words):
    assert find_money(words)[0].doubt


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("one and one-half percent (1.5%) per month", "1.5% per month"),
        ("1-1/2% a month", "1.5% per month"),
        ("1½% of the sum for each month", "1.5% per month"),
        ("an annual rate of 18%", "18% per year"),
        ("a fee of 5% of the sum", "5%"),
        ("每逾期一日，按未付金额的万分之五", "0.05% per day"),
        ("按日0.5‰", "0.05% per day"),
        ("年利率百分之十二", "12% per year"),
    ],
)
def test_rates_are_in_per_cent_with_their_interval(words, text):
    assert texts(find_rates, words) == [text]


def test_the_longest_place_name_wins():
    words = "West Virginia, New Jersey and the People's Republic of China"
    assert texts(find_places, words) == [
        "West Virginia",
        "New Jersey",
        "People's Republic of China",
    ]


ENGLISH = "one|hundred|and|half|a|May|day of|days|year|million|first|anniversary| | | "
SIGNS = "(|)|1|30|0|2020|,|.|/|-|%|$|€|¥|½|[***]|___"
PIECES = f"{ENGLISH}|{SIGNS}|万|元|年|月|日|十|点|角|分之".split("|")


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_mentions_lie_in_the_text_and_apart(words):
    text = tidy(words)
    for scan in (find_dates, find_periods, find_money, find_rates, find_numbers):
        edges = [edge for mention in scan(text) for edge in mention[:2]]
        assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
