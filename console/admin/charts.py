"""A form's figures as rows of bars, which the templates draw in SVG inside a table."""

import re
from collections import Counter
from dataclasses import dataclass
from math import inf

from console.admin import display
from console.admin.display import CAUSES, CHANNELS
from voiceform.forms import Form, Path, Quota, parts_of
from voiceform.runtime.readout import general_label
from voiceform.store.figures import Figures, Share

# Each band holds the waits up to its number of seconds. After 2.5, a caller hears "one moment".
_WAITS = {0: "None", 1: "Up to 1 s", 2.5: "1 to 2.5 s", 5: "2.5 to 5 s", inf: "Over 5 s"}
_BEFORE_THE_FIELDS = {":start": "Before any question", ":language": "Which language?"}
_AFTER_THE_FIELDS = {
    ":summary": "At the summary",
    ":page": "On the page",
    ":person": "After asking for a person",
}


@dataclass(frozen=True)
class Bar:
    label: str
    share: Share
    length: float  # in percent of the chart's width
    track: float = 0  # the same, for a paler bar behind it


def of_form(form: Form, figures: Figures) -> dict[str, list[Bar]]:
    paths = [
        each for field in form.every_field for each in (field.name, f"{field.name}[1]") if form.has(each)
    ]
    labels = {path: general_label(form, path) for path in paths}
    fields = {path: label for path, label in labels.items() if form.field_at(path).takes_answer}
    places = _BEFORE_THE_FIELDS | fields | _AFTER_THE_FIELDS
    dropped = Counter({path: 0 for path in fields if parts_of(path).name})
    for path, count in figures.dropped.items():
        dropped[_in_first_entry(path)] += count
    outcomes = {word: display.outcome(word) for word in figures.outcomes}
    posts = _in_order(_pooled(figures.failed_posts), labels | {":submit_to": "Submitting"})
    return {
        "channels": _channels(figures.finished),
        "dropped": _scaled(_in_order(_of_all(dropped), places)),
        "asked_again": _scaled(_in_order(_pooled(figures.asked_again), fields)),
        "outcomes": _scaled(_in_order(_of_all(figures.outcomes), outcomes)),
        "posts": [Bar(label, share, 100 * share.fraction, 100) for label, share in posts],
        "fallbacks": _scaled(_in_order(_of_all(figures.fallbacks, figures.total.whole), CAUSES)),
        "waits": _scaled(list(_of_all(_banded(figures.waits)).items())),
    }


def of_quotas(places: list[tuple[Quota, int]]) -> list[Bar]:
    shares = [(quota.title, Share(taken, quota.limit)) for quota, taken in places]
    return [Bar(label, share, 100 * min(share.fraction, 1), 100) for label, share in shares]


def _in_first_entry(path: Path) -> Path:
    """All the entries of a repeat group count as one."""
    return re.sub(r"\[\d+\]", "[1]", path)


def _pooled(shares: dict[str, Share]) -> dict[str, Share]:
    pooled: dict[str, Share] = {}
    for path, share in shares.items():
        so_far = pooled.get(key := _in_first_entry(path), Share(0, 0))
        pooled[key] = Share(so_far.part + share.part, so_far.whole + share.whole)
    return pooled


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
