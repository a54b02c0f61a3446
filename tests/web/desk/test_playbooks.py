import shutil

import pytest

from everypage.configs.playbooks import BUILT_IN, load_playbook
from everypage.flows.playbooks import revision_of
from everypage.tasks.find import weights_digest

QUESTION = {
    "title": "Who orders: 订单",
    "ask": "Must products be listed in an order? # each: one",
    "type": "yes_no",
    "cues": "listed in each order, purchase order",
    "level": "low",
}
ROWS = "SELECT question, status, answer, confidence, reviewed_by FROM results ORDER BY position"


def test_a_question_is_tried_without_a_trace_then_run_on_all(
    add, decide, client, review_queued, home, sql
):
    contract = add(playbook="contract")
    decide(contract, "governing_law", playbook="contract", value="Utah")
    before, form = sql(ROWS), {"name": "contract", "document_id": contract, **QUESTION}

    assert "listed in each order" in client.post("/playbooks/trial", data=form).text
    assert (sql(ROWS), (home / "playbooks" / "contract.yaml").exists()) == (before, False)

    client.post("/playbooks/questions?run=true", data=form)
    review_queued()
    *kept, added = sql(ROWS)
    assert kept == before
    assert added[:2] == ("who_orders_订单", "needs_review")
    own, built_in = load_playbook("contract", home / "playbooks"), load_playbook("contract")
    assert own.questions[-1].ask == QUESTION["ask"]
    assert weights_digest(own, home / "weights") == weights_digest(built_in, home / "weights")
    assert decide(contract, added[0], playbook="contract").json()["risk"] == "low"


@pytest.mark.parametrize(
    "saved", [str, lambda text: text.replace("\n", "\r\n"), lambda text: text.replace("\n  ", "\n")]
)
def test_adding_a_question_keeps_every_line_of_the_users_file(client, checks, saved):
    checks.write_bytes(saved(checks.read_text()).encode("utf-8-sig"))
    lines = checks.read_text("utf-8-sig").splitlines()
    client.post("/playbooks/questions", data={"name": "checks", **QUESTION}).raise_for_status()
    remaining = iter(checks.read_text("utf-8-sig").splitlines())
    assert all(line in remaining for line in lines)
    playbook = load_playbook(str(checks))
    assert (len(playbook.questions), len(playbook.rules)) == (4, 3)


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"title": "Transfer"}, "has a question transfer"),
        ({"type": "choice", "choices": "one"}, "two or more"),
        ({"title": "???"}, "a letter or a digit"),
        ({"new": "true", "name": "Contract"}, "already"),
        ({"new": "true", "name": "sales/emea"}, "letters, digits"),
    ],
)
def test_a_question_that_cannot_be_saved_says_why(client, checks, form, message):
    before = checks.read_text()
    refusal = client.post("/playbooks/questions", data={"name": "checks", **QUESTION, **form})
    assert (refusal.status_code, message in refusal.json()["detail"]) == (422, True)
    assert (list(checks.parent.iterdir()), checks.read_text()) == ([checks], before)


def test_a_new_playbook_can_be_chosen_for_an_upload(add, client, client_with, texts):
    form = {"name": "Supplier check", "new": "true", **QUESTION}
    assert client_with("review").post("/playbooks/questions", data=form).status_code == 403
    client.post("/playbooks/questions", data=form)
    add(playbook="Supplier check")
    assert texts("/", "//thead//a")[3:] == [QUESTION["title"]]


def test_editing_the_yaml_never_overwrites_a_colleague_or_orphans_decisions(client, checks):
    text = checks.read_text()

    def save(new):
        form = {"name": "checks", "text": new, "revision": revision_of(text)}
        return client.post("/playbooks/source", data=form).json().get("detail", "saved")

    assert "Keep the `name:`" in save(text.replace("name: checks", "name: other"))
    assert "type" in save(text.replace("type: money", "type: cash"))
    assert save(text.replace("45 days", "20 days")) == "saved"
    assert "meanwhile" in save(text.replace("45 days", "10 days"))
    assert "20 days" in checks.read_text()


def test_a_built_in_playbook_that_was_edited_still_gets_upgrades(
    client, texts, home, tmp_path, monkeypatch
):
    client.post("/playbooks/questions", data={"name": "contract", **QUESTION}).raise_for_status()
    text = (home / "playbooks" / "contract.yaml").read_text("utf-8")
    changed = text + "  - {title: Exclusivity, level: low}\n"
    form = {"name": "contract", "text": changed, "revision": revision_of(text)}
    client.post("/playbooks/source", data=form).raise_for_status()

    newer = shutil.copytree(BUILT_IN, tmp_path / "newer") / "contract.yaml"
    added = "\nquestions:\n  - {id: escrow, ask: Is there an escrow}\n"
    newer.write_text(newer.read_text("utf-8").replace("\nquestions:\n", added), "utf-8")
    monkeypatch.setattr("everypage.configs.playbooks.parsing.BUILT_IN", newer.parent)

    playbook = load_playbook("contract", home / "playbooks")
    assert (playbook.questions[0].id, playbook.questions[-1].id) == ("escrow", "who_orders_订单")
    assert [rule.level for rule in playbook.rules if rule.title == "Exclusivity"] == ["low"]
    assert texts("/playbooks", "//main/p[contains(@class, 'notice')]") == []


def test_a_whole_copy_of_a_built_in_playbook_is_said_to_miss_upgrades(texts, checks):
    shutil.copy(BUILT_IN / "contract.yaml", checks.parent)
    assert texts("/playbooks", "//main/p[contains(@class, 'notice')]/code") == ["extends: contract"]
