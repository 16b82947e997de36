"""From a form file to a validated `Form`."""

from voiceform.forms.folder import EXAMPLES, FormFolder, find_form
from voiceform.forms.form import Form
from voiceform.forms.load import FormFile, load_form, parse_form
from voiceform.forms.parts import Fact, Notify, Quota, Urgent
from voiceform.forms.paths import Path, PathParts, parts_of
from voiceform.forms.plan import Plan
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
    "Path",
    "PathParts",
    "Plan",
    "Quota",
    "Urgent",
    "find_form",
    "json_schema",
    "load_form",
    "parse_form",
    "parts_of",
    "tidy_yaml",
]
