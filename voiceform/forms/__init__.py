"""From a form file to a validated `Form`."""

from voiceform.forms.folder import EXAMPLES, FormFolder, find_form
from voiceform.forms.form import Form
from voiceform.forms.load import FormFile, load_form, parse_form
from voiceform.forms.parts import Fact, Notify, Urgent
from voiceform.forms.problems import FormError
from voiceform.forms.schema import json_schema
from voiceform.forms.write import tidy_yaml

__all__ = [
    "EXAMPLES",
    "Fact",
    "Form",
    "FormError",
    "FormFile",
    "FormFolder",
    "Notify",
    "Urgent",
    "find_form",
    "json_schema",
    "load_form",
    "parse_form",
    "tidy_yaml",
]
