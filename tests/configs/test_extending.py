import pytest

from everypage.configs.playbooks import load_playbook, parse_playbook
from everypage.domain.errors import UsageError

CHANGES = """\
name: contract
extends: contract
questions:
  - {id: subcontracting, ask: "May the supplier subcontract?", type: yes_no}
  - {id: insurance, critical: true}
rules:
  - {title: change of control, level: high}
without: [No governing law]
"""


def test_changes_are_laid_over_the_built_in_playbook():
    built_in, own = load_playbook("contract"), parse_playbook(CHANGES, "own")
    assert own.questions[-1].id == "subcontracting"
    assert list(own.questions[:-1]) == [
        each.model_copy(update={"critical": True}) if each.id == "insurance" else each
        for each in built_in.questions
    ]
    levels = {rule.title: rule.level for rule in built_in.rules} | {"Change of control": "high"}
    del levels["No governing law"]
    assert {rule.title: rule.level for rule in own.rules} == levels


@pytest.mark.parametrize("name", ["contract", "annual_report"])
def test_without_changes_it_is_the_built_in_playbook(name):
    assert parse_playbook(f"extends: {name}\nquestions:\n", "own") == load_playbook(name)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("extends: contract", "extends: lease", "annual_report or contract"),
        ("extends:", "extend:", "did you mean extends"),
        ("No governing law", "No governing laws", "did you mean 'No governing law'"),
        ("id: insurance", "id: insurence", "question insurence: ask: it is missing"),
        ("level: high", "level: grave", "rule 'Change of control': level"),
    ],
)
def test_a_mistake_is_named(old, new, message):
    with pytest.raises(UsageError, match=message):
        parse_playbook(CHANGES.replace(old, new), "own")
