"""A playbook that `extends` a built-in one holds only its changes, so upgrades still reach it."""

from difflib import get_close_matches
from typing import Any

Fields = dict[str, Any]

# The field by which an item of each list is known.
_KEYS = {"questions": "id", "rules": "title"}


def extended(built_in: Fields, changes: Fields) -> Fields:
    """Both are as read from YAML. What is malformed is passed on, for the model to explain."""
    merged = built_in | changes
    dropped = _dropped(merged.pop("without", []), built_in)
    for section, key in _KEYS.items():
        own = changes.get(section, [])
        if not isinstance(own, list):
            continue
        items = {_name(item, key): item for item in built_in.get(section, [])}
        if section == "rules":
            items = {name: item for name, item in items.items() if name not in dropped}
        unchanged, added = set(items), []
        for item in own:
            if (name := _name(item, key)) in unchanged:
                items[name] = items[name] | item | {key: items[name][key]}
                unchanged.remove(name)
            else:
                added.append(item)
        merged[section] = [*items.values(), *added]
    return merged


def _dropped(titles: object, built_in: Fields) -> set[str]:
    known = {_name(rule, "title"): rule["title"] for rule in built_in.get("rules", [])}
    listed = list(map(str, titles if isinstance(titles, list) else [titles]))
    for title in listed:
        if title.casefold() not in known:
            near = get_close_matches(title, known.values(), n=1)
            hint = f"; did you mean {near[0]!r}?" if near else ""
            raise ValueError(f"without: {built_in['name']} has no rule {title!r}{hint}")
    return {title.casefold() for title in listed}


def _name(item: object, key: str) -> str:
    return str(item.get(key, "")).strip().casefold() if isinstance(item, dict) else ""
