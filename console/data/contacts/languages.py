"""The column that gives each person's language."""

import re

from console.data.contacts.cells import folded, is_blank
from console.data.contacts.columns import ListColumn
from voiceform.forms import Form
from voiceform.language import locale_for

_HEADING = re.compile(r"\b(language|lang|locale|idioma|langue|sprache)\b|言語")


class LanguageNames:
    """Each of the form's languages by its tag, its code, its own name and its name in the others."""

    def __init__(self, form: Form) -> None:
        locales = [locale_for(tag) for tag in form.languages]
        self._tags = {
            folded(name): locale.tag
            for locale in reversed(locales)  # the first wins a tie
            for name in (
                locale.tag,
                locale.language,
                locale.name,
                *(each.babel.languages.get(locale.language) for each in (*locales, locale_for("en-US"))),
            )
            if name
        }

    def tag(self, cell: str) -> str | None:
        words = folded(cell)
        return self._tags.get(words) or self._tags.get(words.partition(" ")[0])

    def column(self, columns: list[ListColumn]) -> ListColumn | None:
        """Of several, such as "language support" and "language", the first that names one."""
        headed = [each for each in columns if _HEADING.search(each.words)]
        return next((each for each in headed if any(map(self.tag, each.cells))), next(iter(headed), None))


def is_unstated(cell: str) -> bool:
    return is_blank(cell) or cell.casefold() == "na"
