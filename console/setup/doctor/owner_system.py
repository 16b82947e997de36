"""Look-ups, `submit_to` and quotas. Nothing is sent, since a post could make a booking."""

from collections.abc import Iterator
from contextlib import closing
from urllib.parse import urlsplit

from console.setup.doctor.diagnosis import Diagnosis, ok, warning
from console.terminal import counted
from voiceform.fields import LookupField
from voiceform.forms import Form
from voiceform.settings import Settings
from voiceform.store import attention, quotas
from voiceform.store.engines import database_exists, open_database
from voiceform.store.marks import Kind

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_TROUBLES: dict[Kind, str] = {
    "not_taken": "Your system has not taken the submission",
    "refused": "Your system refused the submission too late",
    "lookup_failed": "A look-up failed",
}


def urls_of(form: Form) -> list[str]:
    lookups = [field.url for field in form.every_field if isinstance(field, LookupField)]
    return [*lookups, form.submit_to] if form.submit_to else lookups


def check_system(settings: Settings, forms: list[Form]) -> Iterator[Diagnosis]:
    for form in forms:
        places = dict.fromkeys((url.scheme, url.hostname) for url in map(urlsplit, urls_of(form)))
        for scheme, host in places:
            if scheme == "http" and host not in _THIS_MACHINE:
                yield warning(f"{form.id} sends answers to {host} unencrypted. Use an https URL.")
            else:
                yield ok(f"{form.id} asks {host}, which was not contacted.")
    if not (any(map(urls_of, forms)) and database_exists(settings)):
        return
    with closing(open_database(settings)) as database, database.read() as db:
        counts = {
            mark: attention.counts(db, attention.QueueFilter(kind=mark)).get(mark) for mark in _TROUBLES
        }
    for mark, count in counts.items():
        if count:
            yield warning(
                f"{_TROUBLES[mark]} in {counted(count, 'session')}. See “Needs attention” in the console."
            )


def check_quotas(settings: Settings, forms: list[Form]) -> Iterator[Diagnosis]:
    if not (any(form.quotas for form in forms) and database_exists(settings)):
        return
    with closing(open_database(settings)) as database, database.read() as db:
        places = [(form, *each) for form in forms for each in quotas.of_form(db, form)]
    for form, quota, taken in places:
        standing = f"{form.id}, {quota.title}: {taken:,} of {quota.limit:,} places are taken"
        yield (
            ok(f"{standing}.") if taken < quota.limit else warning(f"{standing}, so people are turned away.")
        )
