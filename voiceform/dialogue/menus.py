"""The items that a question offers, and which key stands for which, a page at a time."""

import re
import unicodedata
from typing import Literal

from voiceform.dialogue.questions import AskField, Menu, Offer, Question, ReadBack, Summary
from voiceform.dialogue.view import View
from voiceform.fields import Decline, Field, MenuItem
from voiceform.forms import Path, parts_of
from voiceform.language import Locale, locale_for

MenuStyle = Literal["one", "several", "yes_no", "languages"]

MORE_KEY = "9"
DECLINING = "declined:"  # begins the value of the item for not knowing, or refusing

_TYPED_KEYS = re.compile(r"#?(\*|[0-9]{1,4}(?:[ ,;&+、]{1,3}[0-9]{1,4})*)[.)#。]?")


class Keypad:
    """A question's menu, as one channel offers it. It has no items if the question has no menu."""

    def __init__(self, view: View, question: Question) -> None:
        self.items, self.style = _items(view, question)
        # Options that are all numbers are written without keys, which would only muddle them.
        self.is_a_scale = isinstance(question.about, AskField) and all(
            item.label.isdecimal() for item in self.items
        )
        keys, shown = view.rules.menu_keys, self.items
        self.is_paged = False
        if keys and len(shown) > keys and (view.rules.aloud or not self.is_a_scale):
            self.is_paged = True
            starts = range(0, len(shown), keys - 1)
            start = starts[question.page % len(starts)]  # paging past the end comes round to the start
            shown = shown[start : start + keys - 1]
        self.by_key = {str(key): item for key, item in enumerate(shown, start=1)}

    def pressed(self, digits: str) -> tuple[list[MenuItem], bool] | None:
        """The items that these keys choose and whether they ask for more, or None for a key not on offer."""
        keys = re.findall(r"[0-9]+" if len(self.by_key) > 9 else "[0-9]", digits)
        more = self.is_paged and MORE_KEY in keys
        chosen = [key for key in dict.fromkeys(keys) if not (more and key == MORE_KEY)]
        too_many = len(keys) > 1 and self.style != "several"
        if not keys or too_many or any(key not in self.by_key for key in chosen):
            return None
        return [self.by_key[key] for key in chosen], more

    def labelled_otherwise(self, keys: str) -> list[MenuItem]:
        """Any item that has these digits as its label but not as its key."""
        return [item for item in self.items if item.label == keys and item is not self.by_key.get(keys)]


def typed_keys(text: str) -> str | None:
    """The keys in a message such as "2", "1, 3" or "*"."""
    match = _TYPED_KEYS.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return match[1] if match else None


def declined_by(field: Field, value: str) -> Decline | None:
    return next((why for why in field.allow if value == DECLINING + why), None)


def languages(tags: tuple[str, ...]) -> tuple[MenuItem, ...]:
    """Each is known by its own name, and by its name in the others."""
    locales = [locale_for(tag) for tag in tags]
    return tuple(MenuItem(each.tag, _name(each, locales), _other_names(each, locales)) for each in locales)


def _items(view: View, question: Question) -> tuple[tuple[MenuItem, ...], MenuStyle]:
    locale = view.locale
    match question.about:
        case AskField() as about:
            return _items_of_field(view, about)
        case ReadBack() | Summary() | Offer():
            return (MenuItem(True, locale.say("yes")), MenuItem(False, locale.say("no"))), "yes_no"
        case Menu(of="language", options=tags):
            return languages(tags), "languages"
        case Menu(of="field", options=paths):
            return tuple(MenuItem(path, _title(view, path)) for path in paths), "one"
        case Menu(options=commands):
            return tuple(_command(view, each) for each in commands), "one"
    return (), "one"


def _command(view: View, command: str) -> MenuItem:
    """A call says these within a sentence, and the chat shows them on buttons."""
    usual = view.locale.say(f"command_{command}")
    if view.channel != "chat":
        return MenuItem(command, usual)
    label = view.locale.data["phrases"].get(f"command_{command}_chat", usual)
    return MenuItem(command, label[:1].upper() + label[1:], (usual,))


def _items_of_field(view: View, about: AskField) -> tuple[tuple[MenuItem, ...], MenuStyle]:
    field = view.field_at(about.path)
    if about.rivals:
        return tuple(MenuItem(value, view.shown(field, value)) for value in about.rivals), "one"
    if own := field.menu(view.locale):
        declines = tuple(MenuItem(DECLINING + why, view.locale.say(f"{why}_label")) for why in field.allow)
        is_yes_no = own[0].value is True and not declines
        return own + declines, "several" if field.takes_several else "yes_no" if is_yes_no else "one"
    suggestions = about.worded.options if about.worded else ()
    return tuple(MenuItem(each, each) for each in suggestions), "one"


def _title(view: View, path: Path) -> str:
    group, entry, name = parts_of(path)
    title = view.field_at(path).title(view.locale)
    if group is None:
        return title
    whose = view.locale.say("entry", label=view.field_at(group).title(view.locale), index=entry)
    if name:
        return view.locale.say("of_entry", label=title, entry=whose)
    return view.locale.say("drop_entry" if view.is_an_entry(path) else "add_entry", entry=whose)


def _name(locale: Locale, among: list[Locale]) -> str:
    if sum(each.name == locale.name for each in among) == 1:
        return locale.name
    return f"{locale.name} ({locale.babel.get_territory_name() or locale.region})"


def _other_names(locale: Locale, among: list[Locale]) -> tuple[str, ...]:
    names = (each.babel.languages.get(locale.language) for each in (*among, locale_for("en-US")))
    return tuple(dict.fromkeys(name for name in names if name and name != locale.name))
