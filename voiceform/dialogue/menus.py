"""Which key stands for which item, a page at a time."""

import re
import unicodedata

from voiceform.dialogue.channels import Rules
from voiceform.dialogue.questions import Answering, Question
from voiceform.fields import MenuItem
from voiceform.language import Locale

MORE_KEY = "9"

_TYPED_KEYS = re.compile(r"#?(\*|[0-9]{1,4}(?:[ ,;&+、]{1,3}[0-9]{1,4})*)[.)#。]?")


def yes_and_no(locale: Locale) -> tuple[MenuItem, ...]:
    return MenuItem(True, locale.say("yes")), MenuItem(False, locale.say("no"))


def is_a_scale(question: Question) -> bool:
    return isinstance(question.about, Answering) and all(item.label.isdecimal() for item in question.items)


def is_paged(question: Question, rules: Rules) -> bool:
    is_long = rules.menu_keys is not None and len(question.items) > rules.menu_keys
    return is_long and (rules.aloud or not is_a_scale(question))


def page(question: Question, rules: Rules) -> dict[str, MenuItem]:
    """The items on offer now, by key. Paging past the end comes round to the start."""
    items = question.items
    if rules.menu_keys and is_paged(question, rules):
        size = rules.menu_keys - 1
        starts = range(0, len(items), size)
        start = starts[question.page % len(starts)]
        items = items[start : start + size]
    return {str(key): item for key, item in enumerate(items, start=1)}


def pressed(digits: str, question: Question, rules: Rules) -> tuple[list[MenuItem], bool] | None:
    """The items that these keys choose and whether they ask for more, or None for a key not on offer."""
    offered = page(question, rules)
    keys = re.findall(r"[0-9]+" if len(offered) > 9 else "[0-9]", digits)
    more = is_paged(question, rules) and MORE_KEY in keys
    chosen = [key for key in dict.fromkeys(keys) if not (more and key == MORE_KEY)]
    too_many = len(keys) > 1 and question.style != "several"
    if not keys or too_many or any(key not in offered for key in chosen):
        return None
    return [offered[key] for key in chosen], more


def typed_keys(text: str) -> str | None:
    """The keys in a message such as "2", "1, 3" or "*"."""
    match = _TYPED_KEYS.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return match[1] if match else None
