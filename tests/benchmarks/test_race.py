"""The race's own parts. None of these needs the peers."""

from datetime import datetime

import httpx2
import pytest
from race import saved_results
from race_course import Finish, cuad_playbook, quoted
from race_quotes import denies, passages
from race_relay import Relay, Traffic
from race_results import Conditions, Result, notes, table

from everypage.configs.playbooks import parse_playbook
from everypage.domain.errors import UsageError
from everypage.tasks.evaluate.labels import Label, Labelled
from everypage.tasks.read import from_text

LAW = "The laws of Ohio govern this agreement."
ASSIGN = "No party may assign this agreement without consent."
CONTRACT = f"{LAW} {ASSIGN}"
TODAY, YESTERDAY = datetime(2026, 3, 2, 9), datetime(2026, 3, 1, 9)
CONDITIONS = Conditions(model="m", window=8192, reply_tokens=512, titles=["a"], questions=["q"])


def result(seconds, answers=None, began=TODAY):
    return Result(
        conditions=CONDITIONS,
        version="1.0",
        race_began=began,
        seconds=seconds,
        cold=True,
        computed_tokens=1500,
        traffic=Traffic(),
        finish=Finish({"a": answers or {}}),
    )


def ask(relay, **body):
    body["messages"] = [{"role": "user", "content": "Hello"}]
    return httpx2.post(f"{relay.url}/chat/completions", json=body, trust_env=False)


def test_each_runner_gets_a_salt_of_its_own_and_the_same_bound(standin):
    standin.script({}, times=None)
    with Relay(standin.url, None, 512) as first, Relay(standin.url, None, 512) as second:
        ask(first, max_tokens=1536)
        ask(first, max_tokens=20)
        ask(second)
    salts = [body["cache_salt"] for body in standin.requests]
    assert salts[0] == salts[1] != salts[2]
    assert [body["max_tokens"] for body in standin.requests] == [512, 20, 512]


def test_failed_requests_are_passed_on_and_counted(standin):
    standin.script(400, "drop")
    standin.chat = lambda prompt: "word" * 5  # the stand-in counts four characters to a token
    with Relay(standin.url, None, 512) as relay:
        assert [ask(relay).status_code for _ in range(3)] == [400, 502, 200]
    assert relay.traffic == Traffic(requests=3, refused=2, prompt_tokens=1, output_tokens=5)


def test_everypage_is_asked_the_41_questions_and_no_others():
    playbook = parse_playbook(cuad_playbook().model_dump_json(exclude_defaults=True), "cuad.yaml")
    assert len(playbook.questions) == 41
    assert playbook.questions[-1].id == "third_party_beneficiary"
    assert "Change of control" in [rule.title for rule in playbook.rules]


@pytest.mark.parametrize(
    "reply", ["", "NONE", "**None.**", "No.", "There is no such clause in it.", "Answer: NONE"]
)
def test_a_denial_is_no_quote(reply):
    assert denies(reply, CONTRACT)


@pytest.mark.parametrize("reply", [ASSIGN, LAW, "Norway"])
def test_a_quote_is_no_denial(reply):
    assert not denies(reply, CONTRACT)


def test_a_clause_that_was_extracted_in_pieces_is_one_quote():
    assert passages(CONTRACT, [(17, 39), (0, 16), (4, 8), (49, 59)]) == [LAW, "may assign"]


def test_speed_is_relative_to_the_faster_peer_and_a_missing_answer_is_a_miss():
    labels = {"law": (Label(LAW, None),), "assign": (Label(ASSIGN, None),)}
    results = {
        "everypage": result(10, {"law": quoted([LAW]), "assign": quoted([ASSIGN])}),
        "langextract": result(80, {"law": quoted([LAW])}),
        "llamaindex": result(40),
    }
    rows = [
        row.split() for row in table(results, [Labelled("a", from_text(CONTRACT), labels)], 1000)
    ]
    assert [row[2:4] for row in rows[1:]] == [
        ["4.00x", "1.000"],
        ["0.50x", "0.667"],
        ["1.00x", "0.000"],
    ]
    assert rows[1][8] == "1.50"


def test_a_saved_result_is_marked_as_from_another_run(tmp_path):
    (tmp_path / "llamaindex.json").write_text(result(40, began=YESTERDAY).model_dump_json())
    saved = saved_results(tmp_path, ["langextract", "llamaindex"], CONDITIONS)
    assert notes({"everypage": result(10), **saved}, TODAY)[:2] == [
        "everypage 1.0: no faults.",
        "llamaindex 1.0: no faults. FROM ANOTHER RUN, of 2026-03-01 09:00.",
    ]


def test_a_result_on_other_contracts_is_refused(tmp_path):
    (tmp_path / "llamaindex.json").write_text(result(40).model_dump_json())
    with pytest.raises(UsageError, match="differs in its titles"):
        saved_results(tmp_path, ["llamaindex"], CONDITIONS.model_copy(update={"titles": ["b"]}))
