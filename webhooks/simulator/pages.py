"""A texted link's page, as a browser without JavaScript would see and send it."""

from collections.abc import Mapping, Sequence
from html.parser import HTMLParser
from urllib.parse import urljoin

from webhooks.simulator.wire import SimulatorError, Wire

_MAX_REDIRECTS = 10
_UNSEEN = ("head", "script", "style", "template")
_NOT_SENT = ("submit", "button", "reset")


class Page:
    def __init__(self, wire: Wire, url: str, entries: Mapping[str, Sequence[str]] | None = None) -> None:
        response = wire.fetch(url, entries)
        for _ in range(_MAX_REDIRECTS):
            if response.location is None:
                break
            url = urljoin(url, response.location)
            response = wire.fetch(url)
        self._wire = wire
        self.url = url
        self.status = response.status
        self.html = response.body.decode(errors="replace")
        reader = _PageReader()
        reader.feed(self.html)
        self._action = reader.action
        self.has_form = reader.action is not None
        self.text = " ".join(" ".join(reader.text).split())
        self.entries = reader.entries  # what each input would send as it stands, by name
        self.filled = [name for name in reader.shown if any(self.entries[name])]
        self.invalid = list(dict.fromkeys(reader.invalid))  # the inputs that are marked as wrong

    def submit(self, entries: Mapping[str, str | Sequence[str]]) -> "Page":
        """Fill in these inputs, leave the others as they are, and send the form."""
        if self._action is None:
            raise SimulatorError(f"The page has no form to send. It answered with HTTP {self.status}.")
        if unknown := [name for name in entries if name not in self.entries]:
            raise SimulatorError(f"The page has no input called {unknown[0]}.")
        typed = {name: [value] if isinstance(value, str) else value for name, value in entries.items()}
        return Page(self._wire, urljoin(self.url, self._action), {**self.entries, **typed})


class _PageReader(HTMLParser):
    """Reads the first form that posts."""

    def __init__(self) -> None:
        super().__init__()
        self.action: str | None = None
        self.entries: dict[str, list[str]] = {}
        self.shown: list[str] = []
        self.invalid: list[str] = []
        self.text: list[str] = []
        self._in_form = False
        self._in_textarea = False
        self._unseen = 0
        self._name = ""  # of the latest input
        self._next_is_wrong = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._unseen += tag in _UNSEEN
        if tag == "form" and self.action is None and given.get("method", "").lower() == "post":
            self.action, self._in_form = given.get("action", ""), True
        elif "wrong" in given.get("class", "").split():  # a group of options has no aria-invalid
            self._next_is_wrong = True
        elif self._in_form and tag == "option" and "selected" in given:
            self.entries[self._name].append(given.get("value", ""))
        elif self._in_form and tag in ("input", "select", "textarea") and given.get("type") not in _NOT_SENT:
            self._input(tag, given)

    def handle_endtag(self, tag: str) -> None:
        self._unseen -= tag in _UNSEEN
        self._in_form &= tag != "form"
        self._in_textarea &= tag != "textarea"

    def handle_data(self, data: str) -> None:
        if self._in_textarea:
            self.entries[self._name][-1] += data.removeprefix("\n")
        elif not self._unseen:
            self.text.append(data)

    def _input(self, tag: str, given: dict[str, str]) -> None:
        self._name = given.get("name", "")
        if given.get("type") != "hidden" and self._name not in self.shown:
            self.shown.append(self._name)
        sends = self.entries.setdefault(self._name, [])
        self._in_textarea = tag == "textarea"
        if given.get("aria-invalid") == "true" or self._next_is_wrong:
            self.invalid.append(self._name)
        self._next_is_wrong = False
        if given.get("type") in ("radio", "checkbox"):
            sends += [given.get("value", "on")] if "checked" in given else []
        elif tag != "select":
            sends.append(given.get("value", ""))
