"""A fault of the server or the model is mended, or shown with its cause."""

import pytest

from everypage.domain.errors import ServerFailure, StorageFailure

PAGE_3 = "An overdue invoice"


def statuses(result):
    return [answer.status for answer in result.review.answers]


@pytest.mark.parametrize(
    "fault", [429, 500, 503, "drop", "cut", "overflow", "invalid", "abort", "think"]
)
async def test_a_passing_fault_changes_no_answer(desk, standin, fault):
    standin.script(fault, when=PAGE_3, times=2)
    result = await desk.consult()
    assert statuses(result) == ["found", "not_found", "found"]
    assert result.late_fee.evidence[0].page == 3
    assert result.review.error is None


async def test_a_request_that_times_out_is_sent_again(desk, standin):
    standin.script("hang", when=PAGE_3)
    assert statuses(await desk.consult(server_timeout=3)) == ["found", "not_found", "found"]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("cut", "reply was cut off"),
        ("overflow", "longer than the model's window"),
        ("invalid", "not valid JSON"),
        ({"summary": "No findings field."}, "not valid JSON"),
        (503, "answered 503"),
        (400, "answered 400"),
        ("die", "cannot be reached"),
    ],
)
async def test_a_lasting_fault_never_reads_as_not_found(desk, standin, fault, cause):
    standin.script(fault, when=PAGE_3, times=None)
    desk.finder("insurance", "not_found", [1], confidence=0.99)
    desk.finder("governing_law", "found", [38])
    result = await desk.consult()
    assert statuses(result) == ["failed", "needs_review", "found"]
    assert cause in result.late_fee.reason
    assert cause in result.insurance.reason
    assert cause in result.review.error


async def test_a_server_that_never_answers_is_given_up(desk, standin):
    standin.script("hang", times=None)
    result = await desk.consult(server_timeout=0.2)
    assert statuses(result) == ["failed"] * 3
    assert "EVERYPAGE_SERVER_TIMEOUT" in result.review.error
    assert len(standin.requests) <= 2  # and the sections fail without being sent


async def test_after_a_fault_only_the_unread_section_is_sent_again(desk, standin):
    standin.script(500, when=PAGE_3, times=None)
    await desk.consult()
    standin.mend()
    standin.requests.clear()
    assert statuses(await desk.consult()) == ["found", "not_found", "found"]
    assert [PAGE_3 in prompt for prompt in standin.prompts if "Section:" in prompt] == [True]


async def test_an_unusable_reply_is_not_kept(desk, standin):
    standin.script("invalid", when=PAGE_3, times=None)
    await desk.consult()
    standin.mend()
    assert (await desk.consult()).late_fee.status == "found"


async def test_a_cited_number_that_does_not_exist_goes_to_review(desk, standin):
    finding = {"question": "insurance", "sentences": [0, 900], "value": "yes"}
    standin.script({"findings": [finding], "summary": ""}, when=PAGE_3)
    answer = (await desk.consult()).insurance
    assert (answer.status, answer.evidence) == ("needs_review", ())
    assert "do not exist" in answer.reason


async def test_a_model_that_loops_rules_nothing_out(desk, standin):
    finding = {"question": "late_fee", "sentences": [1], "value": "2%"}
    standin.script({"findings": [finding] * 10, "summary": ""}, when=PAGE_3)
    answer = (await desk.consult()).insurance
    assert answer.status == "needs_review"
    assert "did not finish" in answer.reason


async def test_a_failed_summary_leaves_the_answers(desk, standin):
    desk.document = desk.contract({22: "An invoice bears interest at 2% a month."}, length=200)
    standin.script(500, when="Summarise", times=None)
    result = await desk.consult()
    assert statuses(result) == ["found", "not_found", "not_found"]
    assert "answered 500" in result.review.error


async def test_without_a_vocabulary_the_review_says_how_to_name_one(desk, tmp_path):
    result = await desk.consult(vocabulary=str(tmp_path))
    assert statuses(result) == ["failed"] * 3
    assert "EVERYPAGE_VOCABULARY" in result.review.error


async def test_a_dead_server_is_reported_on_opening(desk, standin):
    standin.stop()
    with pytest.raises(ServerFailure, match="cannot be reached"):
        await desk.consult()


async def test_a_wrong_key_names_the_setting_and_is_not_tried_again(desk, standin):
    standin.key = "right"
    with pytest.raises(ServerFailure, match="EVERYPAGE_API_KEY") as failure:
        await desk.consult(api_key="hunter2")
    assert "hunter2" not in str(failure.value)
    assert len(standin.calls) == 1
    assert (await desk.consult(api_key="right\n")).late_fee.status == "found"


@pytest.mark.parametrize(
    ("settings", "window", "remedy"),
    [
        ({"model": "other"}, 8192, "one of stand-in"),
        ({}, 1024, "--max-model-len"),
        ({}, None, "EVERYPAGE_WINDOW"),
    ],
)
async def test_a_server_that_does_not_suit_says_what_to_set(
    desk, standin, settings, window, remedy
):
    standin.window = window
    with pytest.raises(ServerFailure, match=remedy):
        await desk.consult(**settings)


async def test_the_environment_neither_redirects_documents_nor_lends_keys(
    desk, standin, monkeypatch
):
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "OPENAI_BASE_URL"):
        monkeypatch.setenv(name, standin.url)  # a proxied request would come with a full URL
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Key: sk-private")
    await desk.consult()
    assert {path for path, _ in standin.calls} == {"/v1/models", "/v1/chat/completions"}
    assert "sk-private" not in str(standin.calls)


async def test_a_database_that_fails_is_not_taken_for_a_fault_of_the_model(desk):
    async def add(key, reply):
        raise StorageFailure("the disk is full")

    desk.replies.add = add
    with pytest.raises(StorageFailure, match="disk is full"):
        await desk.consult()


async def test_control_characters_in_a_reply_go_no_further(desk, standin):
    finding = {"question": "insurance", "sentences": [1], "value": "yes\x00sir"}
    standin.script({"findings": [finding], "summary": ""}, when=PAGE_3)
    assert (await desk.consult()).insurance.claimed == "yes sir"
