import pytest

from everypage.configs.settings import load_settings
from everypage.domain.errors import UsageError


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "everypage.toml"


def test_flags_come_before_variables_and_variables_before_the_file(file, monkeypatch):
    file.write_text('playbook = "file"\nprocesses = 1\nmax_file_mb = 1\n')
    monkeypatch.setenv("EVERYPAGE_PLAYBOOK", "variable")
    monkeypatch.setenv("EVERYPAGE_PROCESSES", "2")
    settings = load_settings(playbook="flag", processes=None)
    assert (settings.playbook, settings.processes, settings.max_file_mb) == ("flag", 2, 1)


def test_a_file_saved_by_notepad_is_read(file):
    file.write_bytes('own_companies = ["Société, Inc."]\r\n'.encode("utf-8-sig"))
    assert load_settings().own_companies == ("Société, Inc.",)


def test_old_line_ends_and_pasted_spaces_change_nothing_outside_a_string(file):
    file.write_bytes('processes\u00a0=\u30003\rown_companies = ["A\u00a0B"]\u00a0\r'.encode())
    settings = load_settings()
    assert (settings.processes, settings.own_companies) == (3, ("A\u00a0B",))


def test_company_names_in_a_variable_keep_their_commas(monkeypatch):
    monkeypatch.setenv("EVERYPAGE_OWN_COMPANIES", "Acme, Inc.; Acme GmbH")
    assert load_settings().own_companies == ("Acme, Inc.", "Acme GmbH")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sever = 'x'", "sever: there is no such setting. Did you mean server"),
        ("processes = 0", "processes: .* greater than or equal to 1"),
        ("playbook = contract", r"everypage\.toml: .*line 1"),
    ],
)
def test_a_wrong_setting_is_named(file, text, message):
    file.write_text(text)
    with pytest.raises(UsageError, match=message):
        load_settings()
