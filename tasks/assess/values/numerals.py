"""Numbers in digits, in English words and in Chinese numerals."""

import re
from collections.abc import Sequence
from contextlib import suppress

from text_to_num import text2num

_ORDINALS: Sequence[str] = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_FRACTIONS = {"½": 0.5, "¼": 0.25, "¾": 0.75, "half": 0.5, "quarter": 0.25, "半": 0.5}
_WORD = (
    r"(?:(?:four|six|seven|nine)(?:teen)?|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|(?:thir|fif|eigh)teen|zero|one|two|three|five|eight|ten|eleven|twelve"
    r"|hundred|thousand|million|billion)\b"
)
_WORD_FRACTION = r"(?:one|a)[ -](half|quarter)\b"

ORDINAL = rf"(?:(?:twenty|thirty)[ -])?(?:{'|'.join(_ORDINALS)}|thirtieth)\b"
WORDS = (
    rf"\b(?:(?:one|a)[ -](?:half|quarter)\b(?: of (?:one|a)\b)?"
    rf"|{_WORD}(?:(?:[ -]{{1,2}}|(?<=hundred) and |(?<=thousand) and |(?<=[dn]), ){_WORD}){{0,14}}"
    r"(?: and (?:one|a)[ -](?:half|quarter)\b)?)"
)
DIGITS = (
    r"(?<![\d.])(?:\d{1,2}[ -]{1,2}(?:1/2|[13]/4)|\d{0,2} ?[½¼¾]"
    r"|\d{1,3}(?:[,.' ]\d{3}){2,5}(?:[.,]\d{1,2})?|\d{1,15}(?:[,.]\d{1,6}){0,2}|\.\d{1,6})(?!\d)"
)
_HAN_DIGITS = "零〇一二两三四五六七八九十壹贰叁肆伍陆柒捌玖拾"
CHINESE = rf"[{_HAN_DIGITS}][{_HAN_DIGITS}百千万亿佰仟点]{{0,24}}"
NUMERAL = rf"(?:{DIGITS}|{WORDS}|{CHINESE})"


def number_of(numeral: str) -> float | None:
    """None for a run of number words or digit groups that makes no number."""
    numeral = numeral.strip().lower()
    with suppress(ValueError, KeyError):
        if numeral in _FRACTIONS:
            return _FRACTIONS[numeral]
        if re.match(r"[\d.]", numeral):
            return _from_digits(numeral)
        if numeral.isascii():
            return _from_words(numeral)
        from cn2an import cn2an  # takes 0.1 s, and only Chinese needs it

        return float(cn2an(numeral, "smart"))
    return None


def ordinal_of(words: str) -> int:
    if digits := re.match(r"\d+", words):
        return int(digits[0])
    tens, _, last = words.lower().replace("-", " ").rpartition(" ")
    units = 30 if last == "thirtieth" else _ORDINALS.index(last) + 1
    return {"twenty": 20, "thirty": 30}.get(tens, 0) + units


def disagreement(spelled: float | None, digits: float | None, words: str) -> str | None:
    """Contracts give a number twice, and a careless edit changes only one."""
    if spelled is None or digits is None or abs(spelled - digits) < 1e-6:
        return None
    return f"The words and the digits disagree in “{words}”."


def shown(number: float) -> str:
    return f"{number:,.6f}".rstrip("0").rstrip(".")


def _from_digits(digits: str) -> float:
    if mixed := re.fullmatch(r"(\d+)[ -]+(\d)/(\d)", digits):
        return int(mixed[1]) + int(mixed[2]) / int(mixed[3])
    if digits[-1] in _FRACTIONS:
        return int(digits[:-1]) + _FRACTIONS[digits[-1]]
    digits = digits.replace(" ", "").replace("'", "")
    decimal_comma = re.search(r",\d{1,2}$|^0,", digits) or digits.count(".") > 1
    return float(
        digits.replace(".", "").replace(",", ".") if decimal_comma else digits.replace(",", "")
    )


def _from_words(words: str) -> float:
    if fraction := re.search(_WORD_FRACTION, words):
        whole = words[: fraction.start()].removesuffix(" and ")
        return (_from_words(whole) if whole else 0) + _FRACTIONS[fraction[1]]
    return float(text2num(re.sub(r"[ ,-]+", " ", words), "en"))
