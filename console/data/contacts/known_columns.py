"""Reads a list's columns of known values. What one cell leaves open, the rest of its column may settle."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

import babel
from babel.numbers import get_decimal_symbol

from console.data.contacts.amounts import amounts_by_mark, decimal_mark
from console.data.contacts.cells import is_rounded, phone_number, unwrapped
from voiceform.fields import (
    DateField,
    Field,
    IntegerField,
    MoneyField,
    NumberField,
    PhoneField,
    TimeField,
    Value,
)
from voiceform.forms import Form
from voiceform.forms.known import needed, read_known
from voiceform.forms.written_dates import ORDERS, Order, dates_by_order
from voiceform.language import locale_for
from voiceform.language.quantities.digit_dates import date_order

_NOTHING = re.compile(r"#[A-Z/0]+[!?]?|[Nn]/[Aa]|NA|NULL|null|NaN|nan|None|\\N|[-–—]+")
_DAY_BEFORE_A_TIME = re.compile(r"^[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}[T ]+")
_NAMED_MONTH = re.compile(r"([0-9]{1,2})[-/ ]([^\W\d]{3,}\.?)[-/ ]([0-9]{2}|[0-9]{4})")  # 5-Mar-27
_SHORT_YEARS_AHEAD = timedelta(days=20 * 365)
_ORDER_WORDS = {"DMY": "day first", "MDY": "month first", "YMD": "year first"}


class BadCell(Exception):
    pass


@dataclass
class KnownRow:
    values: dict[str, Value] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)  # any one rules the row out
    missing: list[str] = field(default_factory=list)  # names of values that it can do without


class KnownColumns:
    def __init__(
        self,
        form: Form,
        columns: Mapping[str, Collection[str]],
        country: str,
        order: Order | None,
        now: datetime,
        *,
        is_workbook: bool,
    ) -> None:
        """`columns` has each one's different cells, by the value's name. `order` is what --dates says."""
        self._form, self._country, self._now, self._told = form, country, now, order
        self._fields = {each.name: each for each in form.known if each.name in columns}
        self._needed = needed(form)
        self._secrets = {each.name for each in form.known if form.is_secret(each.name)}
        self._orders = {
            name: self._order_of(name, columns[name])
            for name, each in self._fields.items()
            if isinstance(each, DateField)
        }
        self._marks = {
            name: decimal_mark(columns[name]) or ("." if is_workbook else None)
            for name, each in self._fields.items()
            if isinstance(each, IntegerField | NumberField | MoneyField)
        }
        self.notes: dict[str, str] = {}  # on how dates were read that could have been read otherwise

    def read(self, cells: Mapping[str, str], country: str) -> KnownRow:
        """`country` is the row's own."""
        row = KnownRow()
        for name, known in self._fields.items():
            text = unwrapped(cells[name])
            try:
                if text and not self._stands_for_nothing(known, text):
                    row.values[name] = self._value(known, text, country)
                elif name in self._needed:
                    row.problems.append(f"{name} is missing, and the form cannot do without it")
                else:
                    row.missing.append(name)
            except BadCell as error:
                # With cells out of line, any of them may hold the sensitive value.
                quoted = "" if self._secrets else f' "{text[:40]}"'
                row.problems.append(f"{name}{quoted}: {str(error).rstrip('.')}")
        return row

    def _stands_for_nothing(self, known: Field, text: str) -> bool:
        options = known.menu(locale_for(self._form.languages[0]))
        is_option = any(
            text.casefold() in (str(each.value).casefold(), each.label.casefold()) for each in options
        )
        return bool(_NOTHING.fullmatch(text)) and not is_option

    def _value(self, known: Field, text: str, country: str) -> Value:
        if is_rounded(text):
            raise BadCell("The spreadsheet has rounded it. Format the column as text, and retype it")
        if isinstance(known, DateField):
            text = self._date(known.name, text)
        elif known.name in self._marks:
            text = self._amount(known.name, text)
        elif isinstance(known, TimeField):
            text = _DAY_BEFORE_A_TIME.sub("", text)
        elif isinstance(known, PhoneField):
            text = phone_number(text, known.country or country) or text
        values, problems = read_known(self._form, {known.name: text}, self._now)
        if problems:
            raise BadCell(problems[known.name])
        return values[known.name]

    def _amount(self, name: str, text: str) -> str:
        """By the column's mark, or else the language's. But any program may write 1.234 for a fraction."""
        ways = amounts_by_mark(text)
        if len(set(ways.values())) < 2:
            return next(iter(ways.values()), text)
        own = get_decimal_symbol(locale_for(self._form.languages[0]).babel)
        if self._marks[name] is None and own == "," and "." in text:
            raise BadCell("The point may mark thousands or decimals. Write it as 1234 or as 1,234")
        return ways.get(self._marks[name] or own, text)

    def _date(self, name: str, text: str) -> str:
        if named := _NAMED_MONTH.fullmatch(text):
            day, month, year = named.groups()
            if len(year) == 2:
                year = f"20{year}" if 2000 + int(year) <= self._latest(name).year else f"19{year}"
            return f"{day} {month} {year}"
        days, order = self._days(name, text), self._orders[name]
        if days is None:
            return text
        if not days:
            raise BadCell("This is not a date. Write it as YYYY-MM-DD")
        is_plain = len(set(days.values())) == 1
        if is_plain and (self._told is None or self._told in days or "YMD" in days):
            return next(iter(days.values())).isoformat()
        if order is None:
            raise BadCell("The day or the month may come first. Give --dates dmy or --dates mdy")
        if order not in days:
            raise BadCell(f"This is not a date with the {_ORDER_WORDS[order]}")
        if self._told is None:
            self.notes[name] = (
                f"Dates in {name} are read {_ORDER_WORDS[order]}. If that is wrong, give --dates."
            )
        return days[order].isoformat()

    def _days(self, name: str, text: str) -> dict[Order, date] | None:
        days = dates_by_order(text, self._latest(name))
        if days and len(days) > 1 and "YMD" not in (self._told, self._own_order):
            days.pop("YMD", None)  # few write a short year first
        return days

    def _latest(self, name: str) -> date:
        """Where a year of two digits ends. What identifies a person lies in the past."""
        known, today = self._fields[name], self._form.local(self._now).date()
        context = self._form.context(self._form.languages[0], self._now)
        may_be_ahead = name not in self._secrets and not known.problem(str(today + timedelta(1)), context)
        is_ahead = isinstance(known, DateField) and known.looks_ahead
        return today + _SHORT_YEARS_AHEAD if may_be_ahead or is_ahead else today

    def _order_of(self, name: str, cells: Collection[str]) -> Order | None:
        """As told; or as the column shows; or else as both the form's language and the country write it."""
        if self._told:
            return self._told
        in_digits = [(text, self._days(name, text)) for text in map(unwrapped, cells)]
        telling = [(text, days) for text, days in in_digits if days and not re.match("[0-9]{4}", text)]
        fitting = {order for order in ORDERS if all(order in days for _, days in telling)}
        if len(fitting) == 1:
            return fitting.pop()
        usual = self._own_order
        is_foreign = usual == "MDY" and any(re.match(r"[0-9]+\.", text) for text, _ in telling)  # 01.02.2024
        agrees = usual == _order_in(self._country) and not is_foreign
        return next((order for order in fitting if order == usual and agrees), None)

    @property
    def _own_order(self) -> str:
        return date_order(locale_for(self._form.languages[0]))


def _order_in(country: str) -> str | None:
    try:
        pattern = babel.Locale.parse(f"und_{country}").date_formats["short"].pattern.upper()
    except babel.UnknownLocaleError:
        return None
    return "".join(sorted("DMY", key=pattern.find))
