"""Parties that stand on lines of their own: in a form's fields, a letter's address, signatures."""

import re
from itertools import islice

from .companies import Party, cleaned, could_be_a_party, is_company, is_role, name_at
from .mentions import WITHHELD, tidy
from .preambles import short_names

_FIELD = re.compile(
    r"(?<![^\s，；])(?P<role>[甲乙丙丁买卖供需]方"
    r"|(?:出租|承租|出卖|买受|委托|受托|发包|承包|借款|贷款)[人方]"
    r"|(?i:Party [A-F]|(?:Service|Disclosing|Receiving) P\w+)|[A-Z][A-Za-z]{3,12})"
    r"(?i: (?:legal |company )?name)? ?(?:\((?P<also>[^()\n]{1,20})\))?"
    r"(?:[ \t]*[:：](?:\s{0,8}(?=[A-Z])|[ \t]*)|\t| \| )(?=(?P<name>[^\n\t]{2,120}))"
)
_ASIDE = r"\((?:以下|下称|简称|盖章|公章|签)"
_CHINESE_NAME = re.compile(
    rf"(?:[\w·&]|(?!{_ASIDE})\(\w{{1,8}}\)){{2,40}}?(?=[甲乙丙丁]方|[^\w·&(]|{_ASIDE}|$)"
)
_CHINESE_INLINE = re.compile(
    r"(?:^|[由与和，：\s])((?:(?![由与])\w|\(\w{1,8}\)){2,40}?)\((?:以下)?(?:简?称|下称)为?\"?"
    r"([甲乙丙丁]方)"
)
_SIGNATURE = re.compile(r"\b(?:By|BY|Per|Signature) ?:|/s/")
_SIGNS_FOR = re.compile(
    r"(?:Signed|SIGNED|Executed|EXECUTED|For and|FOR AND)(?i:[^.;]{0,60}?on behalf of"
    r"|(?: as a deed)? by):?\s+([A-Z][^\n\t]{2,100})"
)
# A flattened block runs a date, or one signer's title, into the next name.
_UP_TO_A_DATE = re.compile(r"^.*[ /](?:19|20)\d\d\.? (?=[A-Z])")
_BEFORE_A_NAME = re.compile(
    r"^.*\b(?:Officer|President|Signatory|Director|Secretary|Manager|Member|Counsel|CEO|CFO) "
    rf"|{_UP_TO_A_DATE.pattern}"
)
_SIGNATURES_READ = 40
_LINE = 160  # characters
_ADDRESS_BLOCK = 400


def in_fields(text: str) -> list[Party]:
    """The parties of lines such as `甲方：…` and `Supplier: …`."""
    by_role: dict[str, Party] = {}
    for field in _FIELD.finditer(text):
        role, words = field["role"], field["name"]
        if role.isascii() and not is_role(role):
            continue
        name = re.match(WITHHELD, words)
        name = name or (name_at(words, 0) if words[0].isascii() else _CHINESE_NAME.match(words))
        if name and could_be_a_party(name[0]) and not is_role(name[0]):
            also = [field["also"]] if field["also"] else []
            also += short_names(words[name.end() :]) if role.isascii() else ()
            by_role.setdefault(role.lower(), Party(cleaned(name[0]), (role, *also)))
    return list(by_role.values())


def in_chinese_preamble(text: str) -> list[Party]:
    found = _CHINESE_INLINE.findall(tidy(text)) if "方" in text else ()
    return [Party(name, (role,)) for name, role in found]


def addressee(text: str, greeting: int) -> Party | None:
    """To whom the letter is written whose greeting starts at that offset."""
    block = text[max(0, greeting - _ADDRESS_BLOCK) : greeting]
    lines = [_UP_TO_A_DATE.sub("", tidy(line)) for line in block.splitlines()]
    names = [name[0] for line in reversed(lines) if (name := name_at(line, 0))]
    greeted = set(re.findall(r"[A-Z][a-z]{2,}", text[greeting : greeting + 40].partition("\n")[0]))
    people = (name for name in names if " " in name and greeted.intersection(name.split()))
    name = next(filter(is_company, names), None) or next(people, None)
    return Party(cleaned(name)) if name else None


def signers(text: str) -> list[Party]:
    """The organisations that stand above a signature, or in whose name it is given."""
    marks = islice(_SIGNATURE.finditer(text), _SIGNATURES_READ)
    above = (text[max(0, mark.start() - _LINE) : mark.start()].rstrip() for mark in marks)
    cells = (re.split(r"\n|\t| {3,}", lines)[-1] for lines in above)
    lines = (_BEFORE_A_NAME.sub("", tidy(cell)) for cell in cells)
    names = [name for line in lines if (name := name_at(line, 0)) and name.end() >= len(line) - 1]
    for words in islice(_SIGNS_FOR.finditer(text), _SIGNATURES_READ):
        names += filter(None, [name_at(tidy(words[1]), 0)])
    return [Party(cleaned(name[0])) for name in names if is_company(name[0])]
