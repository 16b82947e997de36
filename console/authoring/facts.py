"""Adds a fact to a form's text, and leaves every other character as the owner wrote it."""

import json
import re
from collections.abc import Sequence

from ruamel.yaml import YAML
from ruamel.yaml.nodes import Node, SequenceNode

from console.authoring.saving import save_form
from voiceform.errors import VoiceformError
from voiceform.forms import FormError, parse_form
from voiceform.forms.document import as_yaml_text, fold_key
from voiceform.runtime.served_forms import ServedForms
from voiceform.store.form_saves import FormSave, digest


def add_fact(forms: ServedForms, form_id: str, *, name: str, about: Sequence[str], say: str) -> FormSave:
    """Saves the form with the fact, as a new version. A VoiceformError says why it could not."""
    name, say, topics = name.strip(), say.strip(), [each.strip() for each in about if each.strip()]
    if not (name and topics and say):
        raise VoiceformError("A fact needs a name, something that people ask about, and what to say.")
    forms.refresh()
    if (text := forms.text(form_id)) is None:
        raise VoiceformError(f"The form “{form_id}” is no longer served.")
    before = parse_form(text, form_id)
    if any(fact.name == name for fact in before.facts):
        raise VoiceformError(f"The form already has a fact named “{name}”. Choose another name.")
    changed = with_fact(text, {"name": name, "about": topics, "say": say})
    try:
        return save_form(forms, form_id, changed, base=digest(text), by="fact")
    except FormError as error:
        causes = " ".join(problem.message for problem in error.problems)
        raise VoiceformError(f"The fact was not added. {causes}") from None


def with_fact(text: str, fact: dict[str, str | list[str]]) -> str:
    """`text` is a form that loads."""
    root = YAML(typ="safe", pure=True).compose(as_yaml_text(text))
    entries = {fold_key(key.value): (key, value) for key, value in root.value}
    in_brackets = _quoted(fact)  # JSON is YAML too
    if "facts" not in entries:
        at = entries["fields"][0].start_mark
        if root.flow_style:
            return _inserted(text, at.index, f'"facts": [{in_brackets}], ')
        lines, line, indent = text.split("\n"), at.line, " " * at.column
        while line and lines[line - 1].startswith(f"{indent}#"):  # a comment stays with what is under it
            line -= 1
        gap = [""] if line and not lines[line - 1].strip() else []
        added = [f"{indent}facts:", *_block(fact, f"{indent}  "), *gap]
        return "\n".join([*lines[:line], *added, *lines[line:]])
    key, facts = entries["facts"]
    if facts.value == "":
        lines, end = text.split("\n"), key.end_mark.line + 1
        return "\n".join([*lines[:end], *_block(fact, " " * (key.start_mark.column + 2)), *lines[end:]])
    if not isinstance(facts, SequenceNode):
        raise VoiceformError("The form's facts are not written as a list. Add this one in the editor.")
    if facts.flow_style and facts.value:
        return _inserted(text, facts.value[-1].end_mark.index, f", {in_brackets}")
    if facts.flow_style:
        return _inserted(text, facts.end_mark.index - 1, in_brackets)
    lines, end = text.split("\n"), _last_line(facts) + 1
    indent = re.split(r"[^ ]", lines[facts.start_mark.line])[0]
    return "\n".join([*lines[:end], *_block(fact, indent), *lines[end:]])


def _block(fact: dict[str, str | list[str]], indent: str) -> list[str]:
    return [f"{indent}{' ' if at else '-'} {key}: {_quoted(fact[key])}" for at, key in enumerate(fact)]


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _inserted(text: str, at: int, words: str) -> str:
    return text[:at] + words + text[at:]


def _last_line(node: Node) -> int:
    """A block's own end is where the next thing begins, after any comments that belong to that."""
    if isinstance(node.value, list) and not getattr(node, "flow_style", False):
        last = node.value[-1]
        return _last_line(last[1] if isinstance(last, tuple) else last)
    return int(node.end_mark.line - (node.end_mark.column == 0))
