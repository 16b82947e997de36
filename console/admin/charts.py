"""A form's figures as rows of bars, which the templates draw in SVG inside a table."""

from dataclasses import dataclass
from math import inf

from console.admin.display import CAUSES, CHANNELS
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.store.figures import Figures, Share

# Each band holds the waits up to its number of seconds. After 2.5, a caller hears "one moment".
_WAITS = {0: "None", 1: "Up to 1 s", 2.5: "1 to 2.5 s", 5: "2.5 to 5 s", inf: "Over 5 s"}


@dataclass(frozen=True)
class Bar:
    label: str
    share: Share
    length: float  # in percent of the chart's width
    track: float = 0  # the same, for a paler bar behind it


def of_form(form: Form, figures: Figures) -> dict[str, list[Bar]]:
    locale = locale_for(form.languages[0])
    fields = {field.name: field.title(locale) for field in form.fields if field.takes_answer}
    places = {":start": "Before any question", **fields, ":summary": "At the summary", ":page": "On the page"}
    dropped = dict.fromkeys(fields, 0) | figures.dropped
    return {
        "channels": _channels(figures.finished),
        "dropped": _scaled(_in_order(_of_all(dropped), places)),
        "asked_again": _scaled(_in_order(figures.asked_again, fields)),
        "fallbacks": _scaled(_in_order(_of_all(figures.fallbacks, figures.total.whole), CAUSES)),
        "waits": _scaled(list(_of_all(_banded(figures.waits)).items())),
    }


def _channels(finished: dict[str, Share]) -> list[Bar]:
    most = max((share.whole for share in finished.values()), default=1)
    return [
        Bar(label, share, 100 * share.part / most, 100 * share.whole / most)
        for label, share in _in_order(finished, CHANNELS)
    ]


def _scaled(shares: list[tuple[str, Share]]) -> list[Bar]:
    """The largest fills the width. With nothing but zeros there is nothing to draw."""
    most = max((share.fraction for _, share in shares), default=0)
    return [Bar(label, share, 100 * share.fraction / most) for label, share in shares] if most else []


def _in_order(shares: dict[str, Share], labels: dict[str, str]) -> list[tuple[str, Share]]:
    """A field that the form no longer has comes last, under its bare name."""
    return [(labels.get(name, name), shares[name]) for name in {**labels, **shares} if name in shares]


def _of_all(counts: dict[str, int], whole: int | None = None) -> dict[str, Share]:
    whole = whole or sum(counts.values())
    return {name: Share(count, whole) for name, count in counts.items()}


def _banded(waits: dict[float, int]) -> dict[str, int]:
    bands = dict.fromkeys(_WAITS.values(), 0)
    for seconds, turns in waits.items():
        bands[next(label for limit, label in _WAITS.items() if seconds <= limit)] += turns
    return bands
