"""Characters as a reader sees them, and the language that they are in."""

import re
import unicodedata

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
# Stands for a hyphen that the typesetter added at a line end.
SOFT_HYPHEN = "\xad"

_WIDE = re.compile(f"[{HAN}\u3001-\u303f\uff01-\uff60]")
_HAN_RUN = re.compile(f"[{HAN}]+")
# Latin ligatures, and the radicals that some PDF makers put in place of Chinese characters.
_LOOKALIKES = (*range(0xFB00, 0xFB07), *range(0x2F00, 0x2FD6))
_INVISIBLE = (
    *range(0x09),
    *range(0x0E, 0x1C),
    *range(0x7F, 0x85),
    *range(0x86, 0xA0),
    *range(0x200B, 0x2010),
    *range(0xD800, 0xE000),
    0x2060,
    0xFEFF,
    0xFFFE,
    0xFFFF,
)
_REPLACEMENTS = {
    **{chr(code): unicodedata.normalize("NFKC", chr(code)) for code in _LOOKALIKES},
    **dict.fromkeys(map(chr, _INVISIBLE), ""),
    **dict(
        zip("⺠⻅⻆⻋⻓⻔⻘⻚⻛⻜⻝⻢⻩⻬⻰⻄⻉", "民见角车长门青页风飞食马黄齐龙西贝", strict=True)
    ),
    **dict.fromkeys("\u2010\u2011", "-"),
    **dict.fromkeys("\uf0b7\uf0a7\uf0d8", "•"),  # bullets in Word's symbol fonts
}
_REPLACED = re.compile(f"[{''.join(_REPLACEMENTS)}]")
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
_FILLER = re.compile(r"[\s\d.,_\-–—=*$%()\[\]/:+|•□√]+")
_ENGLISH = frozenset(
    ("the", "of", "and", "to", "or", "by", "for", "with", "shall", "is", "that", "this", "any")
)


def tidy(text: str) -> str:
    """With single spaces, and without characters that cannot be seen or stored."""
    if not (text.isascii() and text.isprintable()):
        text = _REPLACED.sub(lambda match: _REPLACEMENTS[match[0]], text)
        text = unicodedata.normalize("NFC", text).rstrip()
        text = text[:-1].replace(SOFT_HYPHEN, "") + text[-1:]
    return " ".join(text.split())


def is_wide(character: str) -> bool:
    """Chinese is written without spaces, so none is put where its lines are joined."""
    return character > "\u3000" and bool(_WIDE.match(character))


def is_garbled(text: str) -> bool:
    """Whether a page's fonts map their glyphs to something other than the letters shown."""
    text = text.replace("\xa0", " ")
    if text.count(" the ") + text.count(" of ") + text.count("的") > len(text) / 400:
        return False
    ink = _FILLER.sub("", text)
    if len(_UNMAPPED.findall(ink)) > max(10, len(ink) / 8):
        return True
    if len(ink) < 200:
        return False
    if sum(map(str.isalpha, ink)) < len(ink) / 2:
        return True
    # About two letters in five are vowels in the languages that use the Latin alphabet.
    latin = re.sub("[^a-z]+", "", ink.lower())
    return len(latin) > len(ink) * 0.7 and sum(map(latin.count, "aeiouy")) < len(latin) / 4


def language_of(text: str) -> str:
    step = max(len(text) // 10, 400)
    sample = " ".join(text[at : at + 400] for at in range(0, len(text), step))
    letters = sum(map(str.isalpha, sample))
    if sum(map(len, _HAN_RUN.findall(sample))) > letters / 5:
        return "other" if len(re.findall("[\u3041-\u30fa]", sample)) > letters / 10 else "zh"
    if sum(map(len, re.findall("[A-Za-z]+", sample))) < letters / 2:
        return "other"
    # Names and the labels of tables say nothing about the language; running text does.
    words = [word for word in sample.split() if word.isalpha() and word.islower()]
    is_foreign = len(words) >= 30 and sum(word in _ENGLISH for word in words) < len(words) / 14
    return "other" if is_foreign else "en"
