"""Summaries, the analysis and the risk list say only what the pages say."""

from everypage.domain.answer import RiskLevel
from everypage.domain.playbook import Playbook, Question
from everypage.domain.review import Point, Review, Risk

EXTRACTED = Point("Law: Ohio.", (4,))


def points(*written):
    return {"points": [{"text": text, "notes": notes} for text, notes in written]}


async def test_sections_cover_the_pages_and_each_has_a_summary(desk):
    sections = (await desk.consult()).review.sections
    assert (sections[0].first_page, sections[-1].last_page) == (1, 4)
    assert all(section.summary.startswith("The Carrier shall") for section in sections)


async def test_a_point_cites_the_page_that_says_it_and_an_invented_one_is_dropped(desk, standin):
    clauses = {22: "An overdue invoice bears interest at 2% a month.", 38: "Ohio's laws govern it."}
    desk.document = desk.contract(clauses, length=500)
    reply = points(
        ("Overdue invoices bear interest at two percent a month.", [1, 2]),
        ("Overdue invoices bear interest at 4.5% a month.", [1, 2]),
        ("Zebras migrate across grassland.", [1, 2]),
        ("The laws of Ohio govern the agreement.", [7]),
    )
    for point in reply["points"]:
        standin.script({"points": [point]}, when="Summarise")
    kept = []
    for _ in reply["points"]:
        desk.replies.kept.clear()
        kept += (await desk.consult(section_tokens=1000)).review.summary
    assert kept == [Point("Overdue invoices bear interest at two percent a month.", (3,))]


async def test_a_summary_cut_by_its_length_bound_ends_cleanly(desk, standin):
    whole = "The Carrier shall deliver each lot."
    standin.script({"findings": [], "summary": f"{whole} {'The depot ' * 30}"[:300]}, when="lot 0 ")
    review = (await desk.consult(section_tokens=2000)).review
    assert [section.summary for section in review.sections] == [whole]
    assert review.summary == (Point(whole, (1,)),)


async def test_a_few_section_summaries_are_not_written_out_again(desk, standin):
    review = (await desk.consult()).review
    assert len(review.sections) > 1
    assert [point.text for point in review.summary] == [each.summary for each in review.sections]
    assert not any("Summarise" in prompt for prompt in standin.prompts)


async def test_a_long_document_is_summed_up_in_levels_that_miss_no_section(desk, standin):
    standin.window = 2048
    desk.document = desk.contract({}, length=600)
    review = (await desk.consult()).review
    prompts = [prompt for prompt in standin.prompts if "Summarise" in prompt]
    assert len(prompts) > 2
    assert all(any(s.summary in prompt for prompt in prompts) for s in review.sections)
    assert 1 <= len(review.summary) <= 8
    assert all(point.pages for point in review.summary)


async def test_a_weak_models_summary_does_not_replace_the_extracted_one(desk, standin):
    desk.draft = Review((), summary=(EXTRACTED,))
    assert EXTRACTED not in (await desk.consult()).review.summary
    standin.name = "weak"
    standin.weaken()
    extracted, written, *_ = (await desk.consult()).review.summary
    assert extracted == EXTRACTED
    assert written.text.startswith("By the model: The Carrier shall")


async def test_the_analysis_weighs_penalty_liability_and_termination_together(desk, standin):
    clauses = {
        "liquidated_damages": (4, "Late delivery costs the Carrier $500 a day."),
        "cap_on_liability": (15, "The Carrier's liability is capped at $10,000."),
        "termination_for_convenience": (33, "The Buyer may terminate on 30 days' notice."),
    }
    desk.document = desk.contract(dict(clauses.values()))
    questions = [Question(id=id, ask=f"Is there {id}?") for id in clauses]
    desk.playbook = Playbook(name="t", kind="contract", questions=questions)
    for id, (line, _) in clauses.items():
        desk.finder(id, "found", [line])
    weighed = "Late delivery costs $500 a day, but the Carrier's liability is capped at $10,000."
    standin.script(points((weighed, [1, 2])), when="weigh them together")
    assert (await desk.consult()).review.analysis == (Point(weighed, (1, 2)),)
    [prompt] = [prompt for prompt in standin.prompts if "weigh them together" in prompt]
    assert all(text in prompt for _, text in clauses.values())


async def test_a_reports_risks_merge_into_one_list_with_their_pages(desk):
    strike, flood = "A port strike could harm our sales.", "Floods could harm the only factory."
    desk.document = desk.contract({3: strike, 25: flood, 36: strike})
    desk.playbook = Playbook(name="t", kind="annual_report", questions=desk.playbook.questions)
    heading = desk.document.cite(desk.document.sentences[25])
    desk.draft = Review((), risks=(Risk(flood, RiskLevel.LOW, "Named.", (heading,), "heading"),))
    risks = (await desk.consult()).review.risks
    assert len(risks) == 2
    assert {r.title: (r.source, [e.page for e in r.evidence]) for r in risks} == {
        flood: ("heading", [3]),
        strike: ("model", [1, 4]),
    }


async def test_a_risk_that_its_sentences_do_not_state_is_dropped(desk, standin):
    desk.playbook = Playbook(name="t", kind="annual_report", questions=desk.playbook.questions)
    risks = [
        {"sentences": [1], "title": "Cyber attacks", "level": "high"},
        {"sentences": [900], "title": "Carrier delivery", "level": "high"},
    ]
    standin.script({"findings": [], "risks": risks, "summary": ""}, when="lot 0 ")
    assert (await desk.consult()).review.risks == ()
