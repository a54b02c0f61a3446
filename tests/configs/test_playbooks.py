import re
from pathlib import Path

import pytest

from everypage.configs.playbooks import load_playbook, parse_playbook, playbook_names
from everypage.domain.errors import UsageError
from everypage.domain.playbook import Playbook

CLEAN = """\
name: supplier_check
questions:
  - id: late_fee
    ask: What does the café owe when it pays late, in €?
    cues: [late fee, overdue]
  - id: renews
    ask: Does it renew?
    type: choice
    choices: [yes, no]
"""
CHINESE = """\
name: 供应商
questions:
  - id: late
    ask: 逾期付款的违约金是多少？
    cues: [违约金，滞纳金]
"""


def loaded(tmp_path, content):
    file = tmp_path / "my playbook.YAML"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_playbook(str(file))


@pytest.mark.parametrize("name", playbook_names())
def test_a_built_in_playbook_survives_json(name):
    playbook = load_playbook(name)
    assert Playbook.model_validate_json(playbook.model_dump_json()) == playbook


def test_the_contract_playbook_has_49_questions_and_two_deadlines():
    questions = load_playbook("contract").questions
    assert len(questions) == 51
    assert [each.id for each in questions if each.derive] == ["next_renewal", "notice_deadline"]


def test_yes_and_no_stay_words():
    assert parse_playbook(CLEAN, "test").questions[1].choices == ("yes", "no")


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("    ", "\t"),
        CLEAN.replace("  ", "\u00a0 "),
        CLEAN.replace("ask:", "Ask:").replace("type: choice", "Type: Choice"),
        CLEAN.replace("[", "").replace("]", ""),
        CLEAN + "    examples:\nrules:\n",
        "---\n" + CLEAN,
        f"```yaml\n{CLEAN}```\n",
    ],
)
def test_a_playbook_reads_the_same_however_it_was_saved(tmp_path, content):
    assert loaded(tmp_path, content) == parse_playbook(CLEAN, "test")


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_chinese_commas_part_cues(tmp_path, encoding):
    assert loaded(tmp_path, CHINESE.encode(encoding)).questions[0].cues == ("违约金", "滞纳金")


def rule(fields):
    return CLEAN + f"rules:\n  - {{title: Steep, level: high, reason: R, {fields}}}"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("choice\n", "chioce\n"), "question renews: type: 'chioce' should be 'text'"),
        (CLEAN.replace("cues", "cue"), "question late_fee: cue: there is no such field here; did"),
        (CLEAN.replace("    ask: Does it renew?\n", ""), "question renews: ask: it is missing"),
        (CLEAN.replace("renews", "late_fee"), "question late_fee: id: two questions have it"),
        (CLEAN.replace("late_fee", "late fee"), "question late fee: id: use up to 100 letters"),
        (CLEAN.replace("[yes, no]", "[yes]"), "question renews: choices: a question of type"),
        (CLEAN.replace("- id: renews", "  id: renews"), "line 6 ('id: renews'): id is given twice"),
        (CLEAN.replace("Does it", "Term: does it"), "line 7 ('ask: Term: does it renew?')"),
        (CLEAN.replace("supplier_check", "../x"), "name: use up to 100 letters"),
        (rule("when: late"), "rule 'Steep': when: there is no question late"),
        (rule("when: {question: late_fee, over: lots}"), "rule 'Steep': when: over: write 'lots'"),
        (rule("when: {question: renews, over: 5}"), "rule 'Steep': over: renews is of type choice"),
        (rule("when: {question: renews, one_of: maybe}"), "rule 'Steep': one_of: 'maybe' is not"),
        ("name: x\nquestions: []", "questions: give at least one"),
        ("", "a playbook needs a `name:`"),
        ("[" * 100_000, "line 1"),
        (b"#" * 2_000_001, "a playbook may have up to"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_an_error_names_the_file_the_question_and_the_field(tmp_path, content, message):
    with pytest.raises(UsageError, match=re.escape(f"my playbook.YAML: {message}")):
        loaded(tmp_path, content)


def test_a_users_playbook_goes_before_the_built_in_one_of_its_name(tmp_path):
    (tmp_path / "Contract.yml").write_text(CLEAN, encoding="utf-8")
    assert load_playbook("contract", tmp_path).name == "supplier_check"


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(UsageError, match="annual_report, contract"):
        load_playbook("contracts")


def test_the_manuals_playbooks_load():
    manual = (Path(__file__).parents[2] / "docs" / "playbooks.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.S)
    names = [parse_playbook(example, "playbooks.md").name for example in examples]
    assert names == ["supplier_check", "contract", "house_rules"]
