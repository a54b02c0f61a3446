"""Where a company's or a person's name ends, and when two names are the same."""

import re
from functools import cache
from typing import NamedTuple

from ....configs.vocabulary import load_vocabulary
from .mentions import WITHHELD, tidy, withheld

_NOT_IN_A_NAME = (
    r"(?:AND|And|A|An|WITH|With|By|BY|Dated|DATED|This|THIS|Address|AGREEMENT|HAVING|WHOSE|WHEREAS)"
    r"\b(?!\.\w|\. [A-Z]|-| ?&)|(?!You)\w+:"
)
# A full stop belongs to a name only inside a word, after an initial or in an abbreviation.
_WORD = (
    rf"(?!{_NOT_IN_A_NAME})(?:(?:[A-Z]\.)+(?!\w)|(?i:mrs?|ms|dr|prof|st|bros|mfg|intl|no)\."
    r"|(?:[A-ZÀ-Þ]|[a-z]{1,3}-?[A-Z\d])(?:[\w&'/!+@*®]|[.-](?=\w)|- (?=[A-Z]))*)"
)
_BRACKETED = r" ?\((?:[A-Z][A-Za-z.]*(?: [A-Z][A-Za-z.]*)?|\d{4})\)(?=,? ?\(?[A-Z])"
_PARTICLES = r"de l[ao]s?|d[aeiou][ls]?|l[ae]|te[nr]|v[ao]n(?: de[nr])?|bin|el|y"
_AFTER_A_PERSON = r",? (?:[JS]r|[A-Z]\.D|Ph\.D)\b\.?"
_NO_PARTY = re.compile(
    r"(?:the |this )?(?:the|part(?:y|ies)|wales.*|signature|name|(?:.* )?(?:agreement|contract"
    r"|amendment|date|term|act)s?|(?:exhibit|schedule|section|suite|effective)\b.*)",
    re.I,
)


class Party(NamedTuple):
    name: str
    short_names: tuple[str, ...] = ()
    named: bool = True  # False where `name` is only a role or a description, as in "the Tenant"


def name_at(text: str, offset: int) -> re.Match[str] | None:
    name = _name_pattern().match(text, offset)
    return name if name and could_be_a_party(name[0]) else None


def could_be_a_party(name: str) -> bool:
    """Not so "Agreement", "Effective Date" or "Schedule 2", which are defined in the same way."""
    return not _NO_PARTY.fullmatch(name)


def has_legal_form(name: str) -> bool:
    return not _listed("company_forms").isdisjoint(_words(name)[1:])


def is_company(name: str) -> bool:
    return has_legal_form(name) or not _listed("company_words").isdisjoint(_words(name)[1:])


def is_role(name: str) -> bool:
    return " ".join(_words(name)).removeprefix("the ") in _listed("roles")


def is_withheld(name: str) -> bool:
    return bool(re.fullmatch(WITHHELD, name))


def cleaned(name: str) -> str:
    if is_withheld(name):
        return withheld(name).text
    ends_a_sentence = re.search(r"(?i)(?<![\w.])(?:\w{5,}|l?l[cp]|plc|gmbh|a[bg]|[bn]v)\.$", name)
    return name.removesuffix(".") if ends_a_sentence else name


def same_company(one: str, other: str) -> bool:
    """Equal but for case, punctuation and legal form. `Acme` is not `Acme Holdings`."""
    return bool(core_of(one)) and core_of(one) == core_of(other)


def core_of(name: str) -> str:
    """The letters of a name, without its legal form."""
    name = re.sub(r"(?:股份)?(?:有限(?:责任)?)?公司$", "", tidy(name))
    words = [word for word in _words(name) if word not in ("the", "and")]
    while len(words) > 1 and (words[-1] in _listed("company_forms") or words[-1] == "company"):
        words.pop()
    return "".join(words)


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", re.sub("[./]", "", name.casefold()))


@cache
def _listed(kind: str) -> frozenset[str]:
    return frozenset(load_vocabulary("contracts")[kind])


@cache
def _name_pattern() -> re.Pattern[str]:
    """Capitalised words up to and with the legal form, which ends a name."""
    longest_first = sorted(_listed("company_forms"), key=lambda form: (-len(form), form))
    forms = "|".join("[./]?".join(form) for form in longest_first)
    forms += r"|national association|s\.?[àa]\.? ?r\.?l|sp\.? z ?o\.? ?o|de c\.?v|& co|a/s"
    # "Reno, NV", "Denver, CO" and "Bray, Co. Wicklow" are addresses.
    comma = r" ?, ?(?!(?:NV|CO|AB|SA)\b(?!\.)|Co\. [A-Z][a-z])"
    form = rf"(?:{comma}| )(?=[A-Z&]|(?:plc|inc|ltd|llc)\b|corp|de C)(?i:{forms})(?![\w-])\.?"
    joint = rf"(?: (?:of the|of|for|&|{_PARTICLES}))? "
    and_joint = rf" (?:and|AND) (?=(?:{_WORD} )?(?i:Association|Company|Co\.|Trust|Sons)\b)"
    partners = rf", (?=(?:{_WORD}, )?{_WORD} & )"  # as in "Lund, Voss & Hale LLP"
    part = (
        rf"(?!{form}| OF \d|{_AFTER_A_PERSON})(?:(?:{joint}|{and_joint}|{partners}){_WORD}"
        rf"| \d\w{{0,3}}(?={form}| [A-Z]\w+{form})|{_BRACKETED})"
    )
    first = (
        rf"{_WORD}|\d+(?= [A-Z].{{1,30}}?{form})|\d+-?[A-Za-z][\w.-]*|[a-z][\w.-]+(?={form})"
        r"|(?:[a-z]\.){2,5}(?= [A-Z])"
    )
    return re.compile(
        rf"{WITHHELD}|(?:{first})(?:{part}){{0,11}}(?:{_AFTER_A_PERSON}|(?:{form}){{0,3}})"
    )
