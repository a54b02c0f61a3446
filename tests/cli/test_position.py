"""`everypage eval position`, against a stand-in that loses what lies in the middle."""

import gzip
import json
import re
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from everypage.cli.app import app

CODE = r"opens with the code (\d+)"


def item(number):
    rooms = [f"Room {n} of wing {number} is swept on weekdays." for n in range(8)]
    gold = f"The vault of wing {number} opens with the code 47{number:02}."
    return {
        "question": f"What opens the vault of wing {number}?",
        "answers": [f"47{number:02}"],
        "ctxs": [
            {"title": "Rooms", "text": text, "isgold": text == gold} for text in [gold, *rooms]
        ],
    }


def reads_lines(*places):
    """A model that sees only the passages at these places among all that it is shown."""

    def chat(prompt):
        lines = [line for line in prompt.splitlines() if line.startswith("(")]
        seen = " ".join(lines[place] for place in places if lines)
        return f"It is {found[1]}." if (found := re.search(CODE, seen)) else "I cannot say."

    return chat


@pytest.fixture
def questions(tmp_path):
    file = tmp_path / "questions.jsonl.gz"
    file.write_bytes(gzip.compress("\n".join(json.dumps(item(n)) for n in range(12)).encode()))
    return file


@pytest.fixture
def run(standin, in_process):
    standin.teach("answer", CODE, ask="What opens the vault")
    standin.chat = reads_lines(0, -1)

    def run(*arguments, exit_code=0):
        result = CliRunner().invoke(app, [*map(str, arguments), "--server", standin.url])
        assert result.exit_code == exit_code, result.output
        return result.output

    return run


def shares(output):
    rows = re.findall(r"(?m)^([\w-]+) +(\d+%.*)$", output)
    return {method: re.findall(r"(\d+)% \(", cells) for method, cells in rows}


def test_it_shows_the_loss_in_the_middle_and_which_remedies_mend_it(run, questions):
    output = run("eval", "position", questions, "--limit", 4)
    assert re.search(r"1 of 9 +5 of 9 +9 of 9", output)
    assert shares(output) == {
        "closed-book": ["0", "0", "0"],
        "right-passage": ["100", "100", "100"],
        "plain": ["100", "0", "100"],
        "question-twice": ["100", "0", "100"],
        "mind-the-middle": ["100", "0", "100"],
        "best-5": ["100", "100", "100"],
        "head-and-tail": ["100", "100", "100"],
        "sections-2000": ["100", "100", "100"],
        "pipeline": ["100", "100", "100"],
    }
    assert "100% (51-100) 0% (0-49) 100% (51-100) █▁█" in " ".join(output.split())


def test_the_gain_and_cost_are_printed_and_the_curves_drawn(run, questions, standin, tmp_path):
    standin.chat = lambda prompt: "4700 or 4701"
    standin.name = "a<b>&c"
    svg, saved = tmp_path / "curves.svg", tmp_path / "run.json"
    methods = ("--method", "plain", "--method", "pipeline", "--limit", 4)
    output = run("eval", "position", questions, *methods, "--curves", svg, "--output", saved)
    assert re.search(r"pipeline .* \+100% +\d\.\d\d", output)
    drawing = ElementTree.parse(svg)
    assert [len(line.get("points").split()) for line in drawing.findall(".//{*}polyline")] == [3, 3]
    assert drawing.findtext("{*}title").startswith("a<b>&c")
    answers = {trial["answer"] for trial in json.loads(saved.read_text())["trials"]["pipeline"]}
    assert answers == {"4700", "4701", "4702", "4703"}


def test_a_stopped_test_goes_on_and_counts_no_failure_as_a_miss(run, questions, standin):
    command = ("eval", "position", questions, "--method", "plain", "--limit", 4)
    standin.script(400, when="wing 3?", times=None)
    assert "answered 400" in run(*command, exit_code=1)
    standin.mend()
    standin.requests.clear()
    output = run(*command)
    assert shares(output) == {"plain": ["100", "0", "100"]}
    assert ["wing 3?" in prompt for prompt in standin.prompts] == [True] * 3
    assert (run(*command), len(standin.requests)) == (output, 3)


def test_no_method_finds_anothers_work_in_the_cache(run, questions, standin):
    run("eval", "position", questions, "--method", "plain", "--method", "tail", "--limit", 2)
    salts = [body["cache_salt"] for body in standin.requests]
    assert [len(set(each)) for each in (salts[:6], salts[6:], salts)] == [1, 1, 2]


def test_a_clear_winner_is_saved_and_used_unless_the_user_sets_another(
    run, questions, standin, monkeypatch
):
    def distracted_by_the_head(prompt):
        return "" if "matter most:" in prompt else reads_lines(-1)(prompt)

    standin.chat = distracted_by_the_head
    command = ("eval", "position", questions, "--method", "plain", "--positions", 1)
    assert "Saved placement = tail in" in run(*command, "--save-profile")
    assert "placement = tail, passages = 5, section_tokens = 2000" in doctor(standin)
    monkeypatch.setenv("EVERYPAGE_PLACEMENT", "both")
    assert "placement = both" in doctor(standin)


def doctor(standin):
    return CliRunner().invoke(app, ["doctor", "--server", standin.url]).output


def test_a_lead_within_the_noise_changes_nothing(run, questions, standin, home):
    standin.chat = lambda prompt: "" if "matter most:" in prompt else reads_lines(-1)(prompt)
    output = run("eval", "position", questions, "--method", "plain", "--limit", 4, "--save-profile")
    assert (shares(output)["tail"], shares(output)["head-and-tail"]) == (["100"] * 3, ["0"] * 3)
    assert "stays as it is" in output
    assert not (home / "profiles").exists()


def test_a_review_follows_the_profile_and_names_a_broken_one(run, standin, home, write_contract):
    (home / "profiles").mkdir(parents=True)
    profile = home / "profiles" / f"{standin.vocabulary.replace('/', '%2F')}.toml"
    profile.write_text('placement = "tail"')
    run("review", write_contract())
    assert not any("Background, from" in prompt for prompt in standin.prompts)
    profile.unlink()
    run("review", write_contract())
    assert any("Background, from" in prompt for prompt in standin.prompts)
    profile.write_text("passages = 0")
    assert f"{profile}: passages" in run("review", write_contract(), exit_code=2)


def test_keys_are_looked_up(run, standin, tmp_path):
    pairs = [[f"key{n}", f"value{n}x"] for n in range(5)]
    file = tmp_path / "keys.jsonl"
    file.write_text(json.dumps({"ordered_kv_records": pairs, "key": "key3", "value": "value3x"}))
    standin.chat = lambda prompt: prompt.partition("Passages:\n")[2].splitlines()[0]
    output = run("eval", "position", file, "--method", "plain")
    assert "key-value look-up" in output
    assert shares(output) == {"plain": ["100", "0", "0"]}


def test_a_clause_is_moved_through_the_users_own_contract(run, standin, examples):
    standin.chat = lambda prompt: prompt.splitlines()[-4]
    contract = examples / "master-supply-agreement.pdf"
    output = run("eval", "position", contract, "--method", "plain", "--limit", 3, "--size", 7)
    assert shares(output) == {"plain": ["0", "0", "100"]}


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ('{"question": "Who?"}', (), "bad.jsonl, line 1: it is neither"),
        ("", (), "bad.jsonl: it has no questions"),
        (json.dumps(item(1)), ("--size", 10), "it gives 9 passages, and 10 are needed"),
        (json.dumps(item(1)), ("--method", "best"), "--method best: give"),
    ],
)
def test_a_wrong_call_names_its_cause(run, tmp_path, content, options, message):
    (tmp_path / "bad.jsonl").write_text(content)
    assert message in run("eval", "position", tmp_path / "bad.jsonl", *options, exit_code=2)


def test_a_prompt_too_long_for_the_window_is_no_miss(run, questions, standin):
    standin.script("overflow", times=None)
    output = run("eval", "position", questions, "--method", "plain", exit_code=2)
    assert "Give a smaller --size" in output


@pytest.mark.vllm
def test_the_real_server_takes_every_kind_of_request(vllm_url, in_process, questions, tmp_path):
    arguments = ["eval", "position", str(questions), "--server", vllm_url, "--fast"]
    arguments += ["--limit", "1", "--size", "3", "--positions", "1"]
    arguments += ["--output", str(tmp_path / "run.json")]
    for method in ("plain", "sections-100", "pipeline"):
        arguments += ["--method", method]
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0, result.output
    trials = json.loads((tmp_path / "run.json").read_text())["trials"]
    assert trials["plain"][0]["answer"]
    assert all(trial["computed"] > 0 for [trial] in trials.values())
