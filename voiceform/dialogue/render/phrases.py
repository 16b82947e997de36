"""Picks the wording of a built-in phrase."""

from functools import lru_cache

from voiceform.dialogue.view import View
from voiceform.language import Locale

ROTATION = 6  # turns, after which one, two or three wordings have all come round


def phrase(view: View, name: str, /, **values: object) -> str:
    """The channel's own wording if there is one. Where a phrase has several, they take turns."""
    wordings = _wordings(view.locale, name, view.channel)
    wording = wordings[view.state.turns % len(wordings)]
    title = view.title if "{title" in wording else ""
    return wording.format_map({"title": title, "number": view.form.operator, **values})


@lru_cache(maxsize=4096)
def _wordings(locale: Locale, name: str, channel: str) -> list[str]:
    phrases, own = locale.data["phrases"], f"{name}_{channel}"
    first = own if own in phrases else name
    return [phrases[first], *(phrases[other] for other in (f"{first}_2", f"{first}_3") if other in phrases)]
