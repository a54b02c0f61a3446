"""From YAML as people type it to a playbook, or to a message that says what to mend."""

import re
from collections.abc import Hashable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ...domain.errors import UsageError
from ...domain.playbook import Condition, Playbook, Question, Rule
from .extending import extended

BUILT_IN = Path(__file__).parent
_MAX_DEPTH = 20  # a playbook needs six levels; thousands would crash the C parser
_MAX_PROBLEMS = 10
_INDENT = re.compile(r"^[ \t-]+", re.MULTILINE)
_FENCE = re.compile(r"^```\w*", re.MULTILINE)  # around YAML that is copied from a page or a chat
_PASTED_SPACES = str.maketrans({"\u00a0": " ", "\u3000": "  "})
_FIELDS = sorted(
    {name for part in (Playbook, Question, Rule, Condition) for name in part.model_fields}
    | {"extends", "without"}
)
_PLAIN_WORDS = {
    "missing": "it is missing",
    "too_short": "give at least one",
    "string_too_short": "it is empty",
    "tuple_type": "it should be a list, each item on a line that starts with '- '",
    "model_type": "it should be lines of the form 'field: value'",
    "string_type": "it should be text; put quotes around text with ': ' or brackets in it",
}


_FastestLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_FastestLoader):
    """Reads every scalar but null as text, so `no` and `1.10` stay what the user typed."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _fault("put quotes around text that starts with a bracket", key.start_mark)
            key.value = key.value.lower()
            if key.value in seen:
                raise _fault(f"{key.value} is given twice; is a '- ' missing?", key.start_mark)
            seen.add(key.value)
        fields = super().construct_mapping(node, deep)
        return {name: value for name, value in fields.items() if value is not None}


def parse_playbook(yaml_text: str, source: str) -> Playbook:
    """`source` names the text in messages."""
    data = _fields(yaml_text, source)
    if "extends" in data:
        data = _with_built_in(data, source)
    try:
        return Playbook.model_validate(data)
    except ValidationError as error:
        problems = error.errors(include_url=False)
        # A list whose only item is wrong is also reported as too short.
        problems = [p for p in problems if p["type"] != "too_short" or not p["input"]]
        lines = (f"{source}: {_explain(problem, data)}" for problem in problems[:_MAX_PROBLEMS])
        raise UsageError("\n".join(lines)) from None


def extends_built_in(yaml_text: str, source: str) -> bool:
    return "extends" in _fields(yaml_text, source)


def _fields(yaml_text: str, source: str) -> dict[str, Any]:
    data = _load(_FENCE.sub("", yaml_text.removeprefix("\ufeff")), source)
    if not isinstance(data, dict):
        raise UsageError(f"{source}: a playbook needs a `name:` and a list of `questions:`")
    return data


def _with_built_in(changes: dict[str, Any], source: str) -> dict[str, Any]:
    files = {file.stem: file for file in sorted(BUILT_IN.glob("*.yaml"))}
    if (file := files.get(str(changes.pop("extends")).casefold())) is None:
        raise UsageError(f"{source}: extends: name a built-in playbook: {' or '.join(files)}")
    try:
        return extended(_fields(file.read_text(encoding="utf-8"), file.name), changes)
    except ValueError as error:
        raise UsageError(f"{source}: {error}") from None


def _load(text: str, source: str) -> object:
    """YAML forbids tabs in indents, and editors differ on their width: take one that lines up."""
    text = re.sub(r"\r+\n?", "\n", text)
    errors: list[yaml.YAMLError] = []
    for width in (2, 4, 8) if "\t" in text else (2,):
        spaced = _with_spaces(text, width)
        try:
            _check_depth(spaced)
            return yaml.load(spaced, _Loader)
        except yaml.YAMLError as error:
            errors.append(error)
    raise UsageError(f"{source}: {_explain_syntax(errors[0], text)}")


def _with_spaces(text: str, tab_width: int) -> str:
    text = text.translate(_PASTED_SPACES) if not text.isascii() else text
    return _INDENT.sub(lambda indent: indent[0].expandtabs(tab_width), text)


def _check_depth(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise _fault(f"it is nested more than {_MAX_DEPTH} deep", event.start_mark)


def _fault(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def _explain_syntax(error: yaml.YAMLError, text: str) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return f"this is not YAML: {str(error).splitlines()[0]}"
    lines = text.split("\n")
    index = min(error.problem_mark.line, len(lines) - 1)
    where = f"line {index + 1} ({lines[index].strip()[:60]!r})"
    if type(error) is yaml.MarkedYAMLError:
        return f"{where}: {error.problem}"
    return (
        f"{where}: {error.problem}. Check the indent, use ': ' after a field's name, "
        "and put quotes around text with ': ' in it."
    )


def _explain(problem: ErrorDetails, data: dict[str, Any]) -> str:
    place = list(problem["loc"])
    if len(place) > 1 and place[0] in ("questions", "rules") and isinstance(place[1], int):
        place[:2] = [_name_of(str(place[0]), data[str(place[0])], place[1])]
    if problem["type"] == "extra_forbidden":
        near = get_close_matches(str(place[-1]), _FIELDS, n=1)
        what = "there is no such field here"
        what += f"; did you mean {near[0]}?" if near and near[0] != place[-1] else ""
    elif problem["type"] in ("literal_error", "enum"):
        what = f"{problem['input']!r} should be {problem.get('ctx', {})['expected']}"
    else:
        what = _PLAIN_WORDS.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    return ": ".join([*(part for part in place if isinstance(part, str)), what])


def _name_of(section: str, items: Any, index: int) -> str:
    item = items[index] if isinstance(items, list) and isinstance(items[index], dict) else {}
    if section == "questions":
        return f"question {item['id'] if isinstance(item.get('id'), str) else index + 1}"
    return f"rule {item['title']!r}" if isinstance(item.get("title"), str) else f"rule {index + 1}"
