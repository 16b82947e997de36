"""A workbook's labels as plain text by language."""

import html
import re
from collections.abc import Iterator
from functools import cache

import babel

from console.authoring.xlsform.workbook import Workbook
from voiceform.errors import VoiceformError
from voiceform.language.catalogue import OWNER_SUFFIX, language_tag, supported_tag

ByLanguage = dict[str, str]

_DEFAULT = "default"  # pyxform's name for a column without a language
_TRANSLATED = ("label", "hint", "jr:constraintMsg")
_BLOCKS = "br|p|div|li|ul|ol|h[1-6]|tr|td|hr|table"
_MARKUP = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), plain)
    for pattern, plain in (
        (rf"</?(?:{_BLOCKS})(?:\s[^<>]*)?/?>", "\n"),
        (r"</?(?:span|font|[abiu]|em|strong|small|big|su[bp]|center|img)(?:\s+[\w-]+\s*=[^<>]*)?\s*/?>", ""),
        (r"\[([^\[\]]+)\]\([^()\s]+\)", r"\1"),
        (r"^\s*(?:#{2,6}|#(?= (?!of\b)))", ""),  # but "# of children" is no heading
        (r"(?<![\w\\*])(\*{1,3}|_{1,2})([^\s*_](?:[^*]{0,500}?[^\s*_\\])?)\1(?![\w*])", r"\2"),
        (r"\*\*", ""),
        (r"\\([*_#\\])", r"\1"),
    )
]


def plain_text(label: str) -> str:
    """Without the HTML and Markdown, which a voice would read out."""
    for markup, plain in _MARKUP:
        label = markup.sub(plain, label)
    return " ".join(html.unescape(label).split())


class Languages:
    def __init__(self, workbook: Workbook) -> None:
        self.notes: list[str] = []
        self.codes: dict[str, str] = {}  # by the name in the column's heading; the default language first
        headings = list(dict.fromkeys(_headings(workbook)))
        first = workbook.default_language or _first_heading(workbook)
        for heading in dict.fromkeys([first, *headings]):
            code = _code(heading)
            if code is None and not self.codes:
                code = "en"
                texts = "Texts without a language" if heading == _DEFAULT else f'The "{heading}" texts'
                self.notes.append(f"{texts} are taken for English. If they are not, correct languages.")
            if code:
                self.codes[heading] = code
            elif heading != _DEFAULT:
                fix = f'Give its columns a code, as in "label::{heading} (xx)".'
                self.notes.append(f'The language "{heading}" is not known, so its texts are left out. {fix}')
        self.first = self.codes[first]
        self.offered = list(dict.fromkeys(self._supported())) or ["en-US"]

    def _supported(self) -> Iterator[str]:
        for heading, code in self.codes.items():
            try:
                yield supported_tag(code)
            except VoiceformError:
                fix = f"Add {code}{OWNER_SUFFIX} beside the form, then add {code} to its languages."
                self.notes.append(
                    f'"{heading}" has no locale here: its texts are kept, but not offered. {fix}'
                )

    def texts(self, cell: object) -> ByLanguage:
        written = cell if isinstance(cell, dict) else {_DEFAULT: cell or ""}
        texts = {self.first: plain_text(str(written.get(_DEFAULT, "")))}
        for heading, code in self.codes.items():
            texts[code] = plain_text(str(written.get(heading, ""))) or texts.get(code, "")
        return {code: text for code, text in texts.items() if text.strip("-")}  # "-" stands for none

    def built_in(self, texts: ByLanguage) -> ByLanguage:
        """One of our own texts, in the workbook's languages."""
        ours = {code: texts.get(code.partition("-")[0]) for code in self.codes.values()}
        return {code: text for code, text in ours.items() if text} or {"en": texts["en"]}

    def setting(self, texts: ByLanguage) -> str | ByLanguage | None:
        """One string where that says the same."""
        if texts.keys() == {self.first} and self.offered[0].startswith(self.first):
            return texts[self.first]
        return texts or None


def _headings(workbook: Workbook) -> Iterator[str]:
    for row in workbook.rows:
        for cells in (row.cells, *(row.options or ())):
            for cell in filter(None, map(cells.get, _TRANSLATED)):
                yield from cell if isinstance(cell, dict) else [_DEFAULT]


def _first_heading(workbook: Workbook) -> str:
    label = next((row.cells["label"] for row in workbook.rows if "label" in row.cells), None)
    return next(iter(label)) if isinstance(label, dict) and _DEFAULT not in label else _DEFAULT


def _code(heading: str) -> str | None:
    """The code in "French (fr)", or for "French", "Français" or "FR"."""
    name, _, given = heading.strip().removesuffix(")").rpartition("(")
    named = _codes_by_name().get((name or given).strip().casefold())
    tag = language_tag(given) or language_tag(given.partition("-")[0])
    if name and tag and not (named and len(tag) == 3):  # "English (eng)" is en
        return tag
    return named or (tag if tag and babel.localedata.exists(tag.partition("-")[0]) else None)


@cache
def _codes_by_name() -> dict[str, str]:
    names = {"kiswahili": "sw", "português": "pt", "portugues": "pt", "espanol": "es", "francais": "fr"}
    for speaker in ("ja", "de", "fr", "es", "en"):
        names |= {
            name.casefold(): code for code, name in babel.Locale(speaker).languages.items() if "_" not in code
        }
    return names
