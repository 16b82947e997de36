"""Saves a form for every server, once `check` finds no error in it."""

import re

from console.authoring.check.report import check_text
from voiceform.errors import VoiceformError
from voiceform.forms import FormError
from voiceform.forms.document import with_plain_lines
from voiceform.runtime.served_forms import ServedForms
from voiceform.store.form_saves import FormSave, SavedBy

_FORM_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def save_form(forms: ServedForms, form_id: str, text: str, *, base: str, by: SavedBy) -> FormSave:
    """`base` is the `digest` of the text that was edited, or "" for a new form. Raises FormError or Clash."""
    text = with_plain_lines(text)
    if errors := check_text(text, form_id).errors:
        raise FormError(f"{form_id}.yaml", errors)
    return forms.save(form_id, text, base, by)


def id_for(forms: ServedForms, name: str) -> str:
    """The id of the form that has this name in any case, or else the id that a new one would get."""
    wanted = name.strip().lower()
    if existing := next((each for each in forms.all_ids() if each.lower() == wanted), None):
        return existing
    if not _FORM_ID.fullmatch(wanted):
        raise VoiceformError("A form's name is up to 40 letters, digits and hyphens.")
    return wanted
