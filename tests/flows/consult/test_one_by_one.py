"""A model that failed its check, on a question without weights."""

import pytest

from everypage.domain.document import Document, Span
from everypage.tasks.ask import alone_prompt

FEES = {
    3: "A late order bears interest at 9% a year.",
    22: "A late invoice bears interest at 2% a month.",
}


@pytest.fixture
def weak(desk, standin):
    standin.weaken()
    standin.teach("late_fee", r"interest at (.*)\.", ask="What is owed on late payment?")
    desk.document = desk.contract(FEES)
    desk.finder("late_fee", "needs_review", [3, 22, 5, 6], trained=False)
    return desk


def passages(standin):
    return [prompt for prompt in standin.prompts if "Passage: " in prompt]


async def test_of_two_sure_answers_the_better_passage_wins(weak, standin):
    answer = (await weak.consult(fast=True, passages=3)).late_fee
    assert (answer.status, answer.claimed) == ("needs_review", "9% a year")
    assert len(passages(standin)) == 3


@pytest.mark.parametrize("fast", [True, False])
async def test_a_surer_answer_from_a_later_passage_wins_and_is_quoted_first(weak, standin, fast):
    standin.likelihoods = {"9% a year": 0.2, "2% a month": 0.9}
    answer = (await weak.consult(fast=fast)).late_fee
    assert answer.claimed == "2% a month"
    assert [evidence.quote for evidence in answer.evidence[:2]] == [FEES[22], FEES[3]]


async def test_passages_that_agree_outvote_one_that_ranks_higher(weak, standin):
    weak.document = weak.contract({**FEES, 5: "Late rent bears interest at 2% a month."})
    weak.finder("late_fee", "needs_review", [3, 22, 5], trained=False)
    standin.likelihoods = {"9% a year": 0.3, "2% a month": 0.5}
    assert (await weak.consult(fast=True)).late_fee.claimed == "2% a month"


async def test_a_short_answer_counts_for_one_that_says_it_more_fully(weak, standin):
    weak.document = weak.contract({**FEES, 5: "Late rent bears interest at 2%."})
    weak.finder("late_fee", "needs_review", [3, 5, 22], trained=False)
    standin.likelihoods = {"9% a year": 0.3, "2%": 0.5, "2% a month": 0.3}
    assert (await weak.consult(fast=True)).late_fee.claimed == "2% a month"


async def test_an_answer_that_the_passage_lacks_is_not_offered(weak, standin):
    standin.script({"answer": "forty dollars"}, when="Passage: ", times=None)
    answer = (await weak.consult(fast=True)).late_fee
    assert (answer.status, answer.claimed) == ("needs_review", None)
    assert answer.evidence == weak.drafts["late_fee"].evidence


async def test_a_guess_pushes_none_of_the_likeliest_passages_down(weak, standin):
    standin.teach("insurance", "lot 30 ")
    weak.finder("insurance", "needs_review", [7, 8, 9, 10], trained=False)
    answer = (await weak.consult()).insurance
    lines = [weak.document.sentences.index(evidence.span) for evidence in answer.evidence]
    assert lines == [7, 8, 9, 30, 10]


async def test_a_sentence_is_shown_in_its_paragraph_and_the_answer_cites_its_own(weak, standin):
    lines = ["Title.\n", "Payment is due in May. ", "It then bears interest at 3%.\n", "End."]
    text = "".join(lines)
    spans = (Span(text.index(line), text.index(line) + len(line.strip())) for line in lines)
    weak.document = Document(text, tuple(spans))
    weak.finder("late_fee", "needs_review", [1], trained=False)
    answer = (await weak.consult(fast=True)).late_fee
    assert "Passage: Payment is due in May. It then bears interest at 3%.\n" in passages(standin)[0]
    assert (answer.claimed, answer.evidence[0].quote) == ("3%", "It then bears interest at 3%.")


@pytest.mark.vllm
async def test_the_real_server_says_how_likely_a_reply_was(vllm_desk):
    async with vllm_desk.open() as model:
        said = await model.complete(alone_prompt(vllm_desk.playbook.questions[0], FEES[22]))
    assert 0 < said.likelihood < 1
