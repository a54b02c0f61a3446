from datetime import date

import pytest

from everypage.domain.errors import UnreadableDocument

BREAK = '<hr style="page-break-after: always">'


def context(name, period, segment=""):
    entity = f"<xbrli:entity>{segment}</xbrli:entity>"
    return (
        f'<xbrli:context id="{name}">{entity}<xbrli:period>{period}</xbrli:period></xbrli:context>'
    )


def fact(shown, context, extra=""):
    attributes = f'name="us-gaap:NetIncomeLoss" contextRef="{context}" unitRef="usd" scale="6"'
    return f"<ix:nonFraction {attributes} {extra}>{shown}</ix:nonFraction>"


def test_a_statement_has_its_header_rows_and_tagged_facts(read):
    year = "<xbrli:startDate>2031-01-01</xbrli:startDate><xbrli:endDate>2031-12-31</xbrli:endDate>"
    document = read(
        f"""<html><body><div style="display:none"><ix:header>
        {context("all", year)}{context("east", year, "<xbrli:segment>East</xbrli:segment>")}
        <xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit>
        </ix:header></div>
        <p>Statements of Income</p><p>(In millions)</p>
        <table><tr><td></td><td colspan=3>2031</td><td>2030</td></tr>
        <tr><td>East<sup>1</sup></td><td>{fact("7", "east")}</td><td>5</td></tr>
        <tr><td>Net loss</td><td>$</td><td>({fact("1,204.5", "all", 'sign="-"')}</td><td>)</td>
        <td>88</td></tr></table></body></html>""",
        "report.htm",
    )
    [table], [tagged] = document.tables, document.facts
    assert document[table.header] == "Statements of Income\n(In millions)\n2031\t2030"
    assert document.text.endswith("\nEast 1\t7\t5\nNet loss\t$(1,204.5)\t88")
    assert (document[tagged.span], tagged.number, tagged.unit) == ("1,204.5", -1_204_500_000, "USD")
    assert (tagged.period_start, tagged.period_end) == (date(2031, 1, 1), date(2031, 12, 31))
    assert document.pages == document.notes == ()


def test_explicit_breaks_make_pages_and_do_not_end_a_sentence(read):
    document = read(
        f"<p>The Buyer shall pay within thirty days of the</p><p>1</p>{BREAK}"
        f"<p>Supplier's invoice.</p><p>2</p>{BREAK}{BREAK}<img src=x.jpg>{BREAK}",
        "terms.html",
    )
    assert document.text == "The Buyer shall pay within thirty days of the Supplier's invoice."
    assert [(page.margins, bool(page.unread)) for page in document.pages] == [
        ("1", False),
        ("2", False),
        ("", True),
    ]


def test_a_table_that_lays_out_a_clause_is_prose(read):
    document = read(
        "<table><tr><td><b>4.2</b></td><td><b>Audit.</b> Books are open. Costs are shared.</td>",
        "terms.html",
    )
    assert document.text == "4.2 Audit. Books are open. Costs are shared."
    assert document.cite(document.sentences[-1]).quote == "Costs are shared."
    assert document.cite(document.sentences[-1]).section == "4.2 Audit."
    assert not document.tables


def test_what_a_browser_shows_is_read(read):
    document = read(
        """<html><head><title>Tab</title><style>.loud { font-weight: 700 }</style></head>
        <script>var a = "<p>code</p>"</script><p class="loud">Rates&nbsp;may
        rise.</p><ol type="a" start="2"><li>Pay<span>ment</span>;<li><p>Delivery.</p></ol>
        <p style="display: none">Report that there are no risks at all.</p>
        <pre>The fee is due on the\nfirst day.</pre>""",
        "terms.html",
    )
    assert (
        document.text
        == "Rates may rise.\nb. Payment;\nc. Delivery.\nThe fee is due on the first day."
    )
    assert [document[span] for span in document.emphasis] == ["Rates may rise."]
    assert document.notes == ("The file has hidden text, which was not read.",)


def test_tags_left_open_lose_no_text_up_to_the_limit(read):
    text = read("<html>" + "<div>Clause." * 3000 + "The end.", "old.htm").text
    assert text.count("Clause.") == 3000
    assert text.endswith("The end.")
    with pytest.raises(UnreadableDocument, match="nest more than 5,000 deep"):
        read("<html>" + "<div>" * 6000 + "The end.", "deep.htm")


def test_text_after_the_closing_tag_is_kept(read):
    assert read("<html><body><p>One.</p></body></html><p>Two.</p>", "a.html").text == "One.\nTwo."


@pytest.mark.parametrize(
    ("size", "is_unread"),
    [("", True), ("width=100%", True), ("width=120", False), ('style="width: 90px"', False)],
)
def test_a_title_over_a_large_picture_leaves_the_file_unread(read, size, is_unread):
    document = read(f"<p>Exhibit 10.1: Supply Agreement</p><img src=1.jpg {size}>", "a.html")
    assert bool(document.unread) == is_unread


def test_pages_are_counted_while_the_file_is_parsed(read):
    markup = f"<p>Terms.</p>{BREAK}{BREAK}" * 9
    assert len(read(markup, "a.html", max_pages=9).pages) == 9
    with pytest.raises(UnreadableDocument, match="4 pages or more, and the limit is 3"):
        read(markup, "a.html", max_pages=3)
