"""One class per field type: its settings, how it is read from words and keys, and how it is said."""

from voiceform.fields.address import AddressField
from voiceform.fields.base import (
    Context,
    Decline,
    Field,
    Found,
    HtmlInput,
    Listening,
    MenuItem,
    Scale,
    Value,
    distinct,
)
from voiceform.fields.calculated import CalculatedField
from voiceform.fields.choice import ChoiceField, ChoicesField
from voiceform.fields.code import CodeField
from voiceform.fields.date import DateField
from voiceform.fields.email import EmailField
from voiceform.fields.lookup import LookupField
from voiceform.fields.moments import passed_moment
from voiceform.fields.name import NameField
from voiceform.fields.note import Note
from voiceform.fields.number import IntegerField, MoneyField, NumberField
from voiceform.fields.phone import PhoneField
from voiceform.fields.photo import PhotoField
from voiceform.fields.postcode import PostcodeField
from voiceform.fields.repeat import AnotherField, AnyField, RepeatField
from voiceform.fields.text import TextField
from voiceform.fields.text_by_language import Text
from voiceform.fields.time import TimeField
from voiceform.fields.yes_no import YesNoField

FIELD_TYPES: dict[str, type[Field]] = {
    "text": TextField,
    "name": NameField,
    "address": AddressField,
    "postcode": PostcodeField,
    "code": CodeField,
    "phone": PhoneField,
    "email": EmailField,
    "yes_no": YesNoField,
    "choice": ChoiceField,
    "choices": ChoicesField,
    "integer": IntegerField,
    "number": NumberField,
    "money": MoneyField,
    "date": DateField,
    "time": TimeField,
    "photo": PhotoField,
    "note": Note,
    "calculated": CalculatedField,
    "lookup": LookupField,
    "repeat": RepeatField,
}

__all__ = [
    "FIELD_TYPES",
    "AddressField",
    "AnotherField",
    "AnyField",
    "CalculatedField",
    "ChoiceField",
    "ChoicesField",
    "CodeField",
    "Context",
    "DateField",
    "Decline",
    "EmailField",
    "Field",
    "Found",
    "HtmlInput",
    "IntegerField",
    "Listening",
    "LookupField",
    "MenuItem",
    "MoneyField",
    "NameField",
    "Note",
    "NumberField",
    "PhoneField",
    "PhotoField",
    "PostcodeField",
    "RepeatField",
    "Scale",
    "Text",
    "TextField",
    "TimeField",
    "Value",
    "YesNoField",
    "distinct",
    "passed_moment",
]
