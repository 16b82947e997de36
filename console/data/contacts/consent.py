"""The columns in which a list says who may be contacted, and what each row says there."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from console.data.contacts.cells import folded, is_blank, is_date
from console.data.contacts.columns import ListColumn
from console.data.contacts.table import UnclearList

_REACH = r"(call|calls|text|texts|sms|phone|contact|message|messages)"
_ASKS_FOR_NO = re.compile(
    rf"\b(opt(ed)? ?out|unsub(scribed?)?|dnc|^stop$|suppress(ed)?|blocked|blacklist(ed)?|withdrawn"
    rf"|revoked|(do ?not|don ?t|never) ?{_REACH}|no (calls|texts|sms|contact|consent)|abgemeldet|widerspruch"
    r"|desabonne|no (llamar|contactar)|ne pas (appeler|contacter))\b|配信停止|拒否|連絡不可"
)
_ASKS_FOR_YES = re.compile(
    rf"\b(consent\w*|opt(ed)? ?in|permission|agreed?|subscribed?|contactable|tcpa|gdpr|autorisation"
    rf"|(ok|okay|can|may|allow|allows|accepts|wants|happy)( to| we| be)? {_REACH}(ed)?"
    rf"|{_REACH} (ok|okay|allowed|permitted))\b|einwilligung|zustimmung|einverstanden|同意|承諾"
)
_ONLY_A_CHANNEL = re.compile(rf"{_REACH}|whats ?app")
_OTHER_CHANNEL = re.compile(r"\b(e ?mail|newsletter|mail|post|postal|cookies?|photos?)\b|メール")
_DETAIL = re.compile(r"\b(source|method|notes?|by|ip|id|version|wording|type|reason|date|at|on|time\w*)\b")

_YES = re.compile(r"(yes|y|true|t|1$|x$|ok|on$|checked|si|oui|ja|wahr|vrai|verdadero|はい|有|あり)\b")
_NO = re.compile(r"(no|n|false|f|0$|off|unchecked|non|nein|falsch|faux|falso|いいえ|無|なし)\b")
_HEDGE = re.compile(r"\b(no|not|but|only|except|unless|maybe)\b")
_MARKS = {
    "✓": "yes",
    "✔": "yes",
    "☑": "yes",
    "✅": "yes",
    "○": "yes",
    "✗": "no",
    "✘": "no",
    "×": "no",
    "❌": "no",
}
# These mean the same under any heading.
_AGREES = re.compile(
    r"opt(ed)? ?in|subscribed|agreed?|consent(ed)?|(consent )?(given|granted)|allowed|accepted|signed|verbal"
    r"|written|同意|可"
)
_REFUSES = re.compile(
    rf"opt(ed)?[ _-]?out|unsubscribed?|dnc|(do[ _-]not|don['’ ]?t)[ _-]{_REACH}|no consent|配信停止",
    re.IGNORECASE,
)
_DECLINES = re.compile(r"stop(ped)?|declined|refused|denied|withdrawn|revoked|not given|不可|拒否")

Said = Literal["yes", "no", "agrees", "refuses", "dated", "blank", "unclear"]
Kind = Literal["consent", "opt-out", "remarks"]


@dataclass(frozen=True)
class ConsentColumn:
    column: ListColumn
    kind: Kind
    needs_a_yes: bool = False  # where only refusals are marked, a blank is none

    @property
    def meaning(self) -> str:
        if self.kind == "remarks":
            return 'a row that says "opted out" or the like here is not contacted'
        if self.kind == "opt-out":
            return "opt-outs: a row that is marked here is not contacted"
        return f"consent: a row {'without a yes' if self.needs_a_yes else 'with a no'} is not contacted"

    def verdict(self, cells: list[str]) -> Literal["go", "declined", "unclear"]:
        cell = self.column.of(cells)
        if self.kind == "remarks":
            return "declined" if is_refusal(cell) else "go"
        match _said(cell):
            case "unclear":
                return "unclear"
            case "blank":
                return "declined" if self.needs_a_yes else "go"
            case "yes" | "dated":
                return "go" if self.kind == "consent" else "declined"
            case "no":
                return "declined" if self.kind == "consent" else "go"
            case said:
                return "go" if said == "agrees" else "declined"


def consent_columns(file_name: str, columns: list[ListColumn], told: list[ListColumn]) -> list[ConsentColumn]:
    """`told` are those that the owner has named. A no in any of them counts."""
    kinds = {each: kind for each in columns if (kind := _kind(file_name, each, is_told=each in told))}
    asking = [each for each, kind in kinds.items() if kind == "consent"]
    # Beside a column of yes and no, the date of consent may well be missing.
    deciding = [each for each in asking if _says(each, "yes", "agrees")]
    deciding = deciding or [each for each in asking if _says(each, "dated")]
    return [
        ConsentColumn(each, kind, each in deciding or (each in told and kind == "consent"))
        for each, kind in kinds.items()
    ]


def is_refusal(cell: str) -> bool:
    return bool(_REFUSES.fullmatch(cell))


def holds_yes_or_no(column: ListColumn) -> bool:
    return 2 * sum(_said(cell) in ("yes", "no") for cell in column.cells) > len(column.cells)


def _kind(file_name: str, column: ListColumn, *, is_told: bool) -> Kind | None:
    words = column.words
    if _OTHER_CHANNEL.search(words) and not (is_told or re.search(r"\b(sms|texts?|phone|calls?)\b", words)):
        return None
    kind: Kind
    if _ASKS_FOR_NO.search(words):
        kind = "opt-out"
    elif (
        is_told
        or _ASKS_FOR_YES.search(words)
        or (_ONLY_A_CHANNEL.fullmatch(words) and holds_yes_or_no(column))
    ):
        kind = "consent"
    else:
        return "remarks" if any(map(is_refusal, column.cells)) else None
    if is_told or not _says(column, "unclear") or _says(column, "yes", "no", "agrees", "refuses", "dated"):
        return kind
    if _DETAIL.search(words):
        return None
    seems = "seems to say who may be contacted, but has no yes or no"
    doubt = f'The column "{column.name}" of {file_name} {seems}.'
    raise UnclearList(f"{doubt} If so, write them in.", "ignore-column", [column.name])


def _says(column: ListColumn, *wanted: Said) -> bool:
    return any(_said(cell) in wanted for cell in column.cells)


@lru_cache(maxsize=256)
def _said(cell: str) -> Said:
    words = _MARKS.get(cell[:1]) or folded(cell.removesuffix(".0"))
    if is_blank(words):
        return "unclear" if "?" in cell else "blank"
    if is_date(cell):
        return "dated"
    if _REFUSES.match(words) or _DECLINES.match(words):
        return "refuses"
    if _NO.match(words):
        return "no"
    if _HEDGE.search(words) or "?" in cell:
        return "unclear"
    return "yes" if _YES.match(words) else "agrees" if _AGREES.fullmatch(words) else "unclear"
