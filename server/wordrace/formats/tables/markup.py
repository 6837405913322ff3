"""Takes HTML, Anki's marks and readings out of a cell."""

import re

HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
KANA = "\u3041-\u30ff"
TONES = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ\u3105-\u312f"  # of pinyin, and all of zhuyin
MAX_CLOZE_DEPTH = 8

MAY_BE_MARKED = re.compile(r"[<&\[{(（《【\n]|\*\*")
# Only real tags: "<Name>" in a lesson is a gap to fill.
HTML = re.compile(
    r"</?(?:[abipqsu]|abbr|audio|big|blockquote|br|center|code|del|div|em|font|h[1-6r]|img|ins|kbd"
    r"|li|mark|o:p|[ou]l|pre|r[bpt]|ruby|script|small|span|strike|strong|style|su[bp]|table|t[dhr])"
    r"(?:\s[^<>]*)?/?>|<!--|&(?:#\d+|#x[0-9a-f]+|[a-z]\w{1,9});",
    re.IGNORECASE,
)
NOT_SHOWN = ("rt", "rp", "script", "style", "s", "strike", "del")
BREAKS = ("br", "div", "p", "li", "hr", "td", "th", "blockquote", "h1", "h2", "h3", "h4")
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")

BOLD = re.compile(r"(?<![\w*])\*\*([^\s*][^*]{0,1000})\*\*(?!\*)")  # Markdown's, unlike "f**k"
SOUND = re.compile(r"\[sound:[^\[\]]*\]|\[/?anki:[^\[\]]*\]")
SPOKEN = re.compile(r"\[anki:tts[^\[\]]*\][^\[\]]*\[/anki:tts\]")  # Anki shows only a button
INNERMOST_CLOZE = re.compile(r"\{\{c\d+(?:,\s?\d+)*::((?:(?!\{\{c\d|\}\}).)*)\}\}", re.DOTALL)
# In Anki a space marks where the word under a reading starts, and is not shown.
ANKI_READING = re.compile(
    rf"(?: (?=[^\s\[\]]{{1,20}}\[))?(?P<word>[{HAN}{KANA}\d]{{1,20}})"
    rf"\[(?:[{KANA}\s]+(?:[;,][^\[\]]*)?|(?<=[{HAN}]\[)[a-zü{TONES}\d\s]+)\]",
    re.IGNORECASE,
)
KANA_READING = re.compile(rf"(?<=[{HAN}]) ?[(（《【][{KANA}\s]+[)）》】]")
PINYIN = re.compile(
    rf"(?<=[{HAN}。？！]) ?[(（\[【](?=[^()（）\[\]【】]{{0,200}}[{TONES}])"
    rf"[a-zü{TONES}ˊˇˋ˙\s,.?!'’-]+[)）\]】]",
    re.IGNORECASE,
)
WRAPPED = re.compile(rf"(?<=[{HAN}{KANA}、。，？！])[\r\n]+(?=[{HAN}{KANA}])")


def without_markup(cell: str, has_html: bool = True) -> str:
    if not MAY_BE_MARKED.search(cell):
        return cell
    if (written := SPOKEN.sub("", cell)).strip():
        cell = written
    text = _without_clozes(BOLD.sub(r"\1", SOUND.sub("", cell)))
    if has_html and HTML.search(text):
        text = _shown_text(text)
    if not text.isascii():
        text = PINYIN.sub("", KANA_READING.sub("", ANKI_READING.sub(r"\g<word>", text)))
        text = WRAPPED.sub("", text)  # these scripts break a line anywhere
    return text.strip()


def _without_clozes(text: str) -> str:
    for _ in range(MAX_CLOZE_DEPTH):
        text, count = INNERMOST_CLOZE.subn(lambda cloze: cloze[1].partition("::")[0], text)
        if not count:
            break
    return text


def _shown_text(markup: str) -> str:
    from lxml import etree  # most lessons have no HTML

    page = etree.HTML(f"<body><div>{NOT_IN_XML.sub(' ', markup)}")
    etree.strip_elements(page, *NOT_SHOWN, with_tail=False)
    parts = []
    for event, element in etree.iterwalk(page, events=("start", "end", "comment", "pi")):
        parts.append("\n" if element.tag in BREAKS else "")
        parts.append((element.text if event == "start" else element.tail) or "")
    return "".join(parts)
