from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from everypage.configs.settings.reading import ReadingSettings
from everypage.tasks.annual.figures import figures_of
from everypage.tasks.read import from_text, read_document

DEC_31 = date(2024, 12, 31)
HEADLINES = ("revenue", "net_income", "total_assets", "operating_cash_flow", "eps_diluted")


def of_year(document, year):
    return {figure.name: figure for figure in figures_of(document) if figure.fiscal_year == year}


@pytest.mark.parametrize(
    ("name", "year", "end", "currency", "numbers"),
    [
        ("manufacturer", 2024, date(2024, 12, 28), "USD", (9120e3, 620e3, 10e6, 1100e3, 0.5)),
        ("manufacturer", 2023, date(2023, 12, 30), "USD", (8250e3, 470e3, 9.3e6, 900e3, 0.38)),
        ("bank", 2024, DEC_31, "USD", (4e9, 1e9, 90e9, -500e6, 4.7)),
        ("insurer", 2024, DEC_31, "USD", (23.9e9, 2e9, 120.5e9, 4.1e9, 8)),
        ("utility", 2024, DEC_31, "USD", (7850e6, 1110e6, 38.5e9, 2450e6, 3.7)),
        ("retailer", 2024, date(2025, 2, 2), "USD", (18.4e9, 1.4e9, 12e9, 2.1e9, 7)),
        ("startup", 2024, date(2024, 6, 30), "USD", (412530, -3204118, 1100300, -2844800, -0.32)),
        ("ifrs_continental", 2024, DEC_31, "EUR", (12345.6e6, 765e6, 11100.5e6, 1460e6, 3.78)),
        ("ifrs_nordic", 2024, DEC_31, "SEK", (112480e6, 8950e6, 104e9, 9980e6, 17.9)),
        ("ifrs_british", 2025, date(2025, 3, 1), "GBP", (4210.5e6, 300e6, 3e9, 520e6, 0.296)),
        ("chinese", 2024, DEC_31, "CNY", (654321e3, 50e6, 987654300, -12345600, 0.49)),
    ],
)
def test_headline_figures_are_read_without_doubt(report, name, year, end, currency, numbers):
    figures = of_year(report(name), year)
    read = {key: (f.number, f.unit, f.period_end, f.doubt) for key, f in figures.items()}
    assert {key: read.get(key) for key in HEADLINES} == {
        key: (number, currency, end, None) for key, number in zip(HEADLINES, numbers, strict=True)
    }


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "manufacturer",
            {
                "operating_income": 970e3,
                "total_liabilities": 4500e3,
                "total_equity": 5400e3,
                "cash": 1300e3,
                "total_debt": 2500e3,
                "capital_expenditure": 550e3,
            },
        ),
        (
            "ifrs_continental",
            {
                "total_liabilities": 6170e6,
                "total_equity": 4930.5e6,
                "total_debt": 3450e6,
                "current_assets": 3200.5e6,
                "capital_expenditure": 1200e6,
            },
        ),
        ("bank", {"total_liabilities": 80e9, "total_equity": 10e9, "total_debt": 8e9}),
        ("startup", {"operating_income": -3204118, "total_equity": -399700, "cash": 905200}),
        ("chinese", {"total_liabilities": 387654300, "total_equity": 600e6, "total_debt": 130e6}),
    ],
)
def test_further_figures_are_read_or_summed(report, name, expected):
    figures = of_year(report(name), 2024)
    assert {key: (figures[key].number, figures[key].doubt) for key in expected} == {
        key: (number, None) for key, number in expected.items()
    }


def test_a_figure_cites_its_row_with_the_wrapped_label(report):
    (evidence,) = of_year(report("manufacturer"), 2024)["operating_cash_flow"].evidence
    assert evidence.quote == "Net cash provided by (used in)\noperating activities 1,100 900 650"


@pytest.mark.parametrize(
    ("name", "change", "figure", "reason"),
    [
        (
            "manufacturer",
            ("Total assets $ 10,000", "Total assets $ 16,000"),
            "total_assets",
            "do not equal",
        ),
        ("manufacturer", ("Inc. $ 620", "Inc. $ 820"), "net_income", "non-controlling interests"),
        ("manufacturer", ("Diluted $ 0.50", "Diluted $ 5.00"), "eps_diluted", "share count"),
        (
            "manufacturer",
            ("activities 1,100", "activities 1,700"),
            "operating_cash_flow",
            "do not add up",
        ),
        (
            "manufacturer",
            ("Net income $ 660", "Net income $ 310"),
            "revenue",
            "starts from a net income",
        ),
        (
            "manufacturer",
            ("Total revenues 9,120 8,250 7,500\n", ""),
            "revenue",
            "Other revenue follows",
        ),
        (
            "manufacturer",
            ("dollars in thousands,", "dollars in millions,"),
            "revenue",
            "different scales",
        ),
        (
            "manufacturer",
            ("Fiscal Years Ended", "Six Months Ended"),
            "revenue",
            "other than one full year",
        ),
        (
            "manufacturer",
            ("Current portion of long-term debt", "Accrued wages"),
            "total_debt",
            "within a year",
        ),
        (
            "startup",
            ("We had revenue of $412,530", "We had revenue"),
            "revenue",
            "No scale is printed",
        ),
        (
            "insurer",
            ("Net cash provided by operating activities 4.1 3.9", ""),
            "operating_cash_flow",
            "discontinued",
        ),
        ("insurer", ("Net income $ 8.00 $ 7.20", ""), "eps_diluted", "continuing operations only"),
        ("ifrs_nordic", ("112 480 98 305", "480 98 305"), "revenue", "more than one way"),
        ("bank", ("Total net revenue 4,000 3,850\n", ""), "revenue", "No total is printed"),
        ("chinese", ("七、20 5,000.00 4,000.00", "七、20 5,000.00"), "total_debt", "blank cell"),
    ],
)
def test_a_figure_that_fails_a_check_is_doubted(report, name, change, figure, reason):
    assert reason in (of_year(report(name, change), 2024)[figure].doubt or "")


def test_discontinued_operations_cast_doubt_only_on_the_years_that_had_them(report):
    document = report("insurer", ("Net cash provided by operating activities 4.1 3.9", ""))
    figure = of_year(document, 2023)["operating_cash_flow"]
    assert (figure.number, figure.doubt) == (3.9e9, None)


def test_a_year_that_ends_in_the_first_days_of_january_is_the_year_before(report):
    document = report(
        "retailer", ("February 2, 2025 January 28, 2024", "January 4, 2025 December 30, 2023")
    )
    assert of_year(document, 2024)["total_assets"].period_end == date(2025, 1, 4)
    assert of_year(document, 2023)["total_assets"].number == 11.5e9


def test_a_bare_dollar_is_the_currency_that_the_notes_name(report_text):
    note = "These financial statements are presented in Canadian dollars.\n"
    assert of_year(from_text(note + report_text("bank")), 2024)["revenue"].unit == "CAD"


def test_the_parent_companys_statements_alone_give_no_figures(report_text):
    text = report_text("manufacturer")
    assert figures_of(from_text(text[text.index("Schedule I.") :])) == ()


def test_a_table_far_from_any_other_statement_may_be_an_extract(report_text):
    text = report_text("retailer")
    income = text[: text.index("Consolidated Balance Sheets")]
    figure = of_year(from_text("We sell paint.\n\n" * 2000 + income), 2024)["revenue"]
    assert "may be an extract" in figure.doubt


def test_a_statement_that_runs_over_a_pdf_page_keeps_its_years_and_scale(report_text, tmp_path):
    canvas, lines = (
        Canvas(str(tmp_path / "report.pdf")),
        report_text("ifrs_continental").splitlines(),
    )
    for start in range(0, len(lines), 29):
        for offset, line in enumerate(lines[start : start + 29]):
            canvas.drawString(60, 780 - 16 * offset, line)
        canvas.showPage()
    canvas.save()
    document = read_document(tmp_path / "report.pdf", "report.pdf", ReadingSettings())
    assets = of_year(document, 2024)["total_assets"]
    assert (assets.number, assets.doubt, assets.evidence[0].page) == (11100.5e6, None, 2)


@pytest.fixture(scope="module")
def all_lines(request):
    reports = sorted((request.path.parent / "reports").glob("*.txt"))
    return [path.read_text(encoding="utf-8").splitlines() for path in reports]


@given(st.data())
def test_whatever_lines_are_lost_every_figure_quotes_the_document(all_lines, data):
    lines = data.draw(st.sampled_from(all_lines))
    lost = data.draw(st.sets(st.integers(0, len(lines)), max_size=15))
    document = from_text("\n".join(line for n, line in enumerate(lines) if n not in lost))
    for figure in figures_of(document):
        assert figure.evidence
        assert all(each.quote == document[each.span] for each in figure.evidence)


def test_a_par_value_in_euros_does_not_make_a_dollar_statement_one_in_euros(report):
    document = report("manufacturer", ("Common stock 10", "Ordinary shares, €0.01 par value 10"))
    assert of_year(document, 2024)["total_assets"].unit == "USD"


@pytest.mark.parametrize(
    ("label", "debt", "in_review"),
    [
        ("Mortgages payable", 2900e3, False),
        ("Revolver", 2900e3, False),
        ("Exchangeable notes, net", 2900e3, False),
        ("Asset-backed notes payable", 2900e3, False),
        ("Accounts receivable securitization facility", 2900e3, False),
        ("Derivative liability on convertible notes", 2500e3, False),
        ("Accrued interest on debt", 2500e3, False),
        ("Financing lease liabilities", 2500e3, False),
        ("Financial liabilities", 2500e3, True),
        ("Floor plan financing", 2500e3, True),
        ("Other long-term borrowings:\nMunicipal", 2500e3, True),
    ],
)
def test_a_row_is_counted_as_debt_left_out_or_sends_the_sum_to_review(
    report, label, debt, in_review
):
    document = report("manufacturer", ("Operating lease liabilities", label))
    figure = of_year(document, 2024)["total_debt"]
    assert (figure.number, bool(figure.doubt)) == (debt, in_review)
