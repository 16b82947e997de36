"""Words and checks first questions ahead of time, once per form version, language and channel."""

import time
from collections.abc import Mapping
from datetime import timedelta
from functools import partial
from math import inf

from voiceform.dialogue import briefs
from voiceform.dialogue.agent_messages import Channel, Failed, Worded
from voiceform.fields import Field
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.runtime.budget import StoredBudget
from voiceform.runtime.ports import Agents
from voiceform.runtime.work import Workshop
from voiceform.settings import Settings
from voiceform.store import leases, wordings
from voiceform.store.database import Db

_PER_QUESTION = timedelta(seconds=30)
_LEASE = timedelta(minutes=1)  # also how soon another try follows an outage
_LOOK_AGAIN_SECONDS = 1.0


class Wordings:
    def __init__(self, shop: Workshop, settings: Settings, agents: Agents | None) -> None:
        self._shop = shop
        self._settings = settings
        self._agents = agents
        self._ready: dict[tuple[str, Channel], dict[str, Mapping[str, Worded]]] = {}
        self._look_again: dict[tuple[str, Channel, str], float] = {}

    def ready(
        self, db: Db, form: Form, language: str, channel: Channel
    ) -> Mapping[str, Mapping[str, Worded]]:
        """What is ready, by language and field. Sets about whatever is not."""
        ready = self._ready.setdefault((form.version, channel), {})
        key = (form.version, channel, language)
        if channel == "page" or time.monotonic() < self._look_again.get(key, 0.0):
            return ready
        stored = wordings.get(db, form.version, language, channel)
        ready[language] = {field: worded for field, worded in stored.items() if worded}
        is_whole = not _lacking(form, stored)
        self._look_again[key] = inf if is_whole else time.monotonic() + _LOOK_AGAIN_SECONDS
        if not is_whole and self._shop.background:
            self._shop.start(partial(self._prepare_unless_another_is, form, language, channel))
        return ready

    def prepare(self, form: Form, language: str, channel: Channel) -> None:
        """Word every question that lacks a wording, in order, stopping at an outage."""
        with self._shop.database.read() as db:
            stored = wordings.get(db, form.version, language, channel)
        for field in _lacking(form, stored):
            if self._agents is None or self._shop.closing.is_set():
                return
            budget = StoredBudget(self._shop, self._settings, self._shop.clock() + _PER_QUESTION, None)
            result = self._agents.word(
                briefs.ahead_of_time(form, field, locale_for(language), channel), budget
            )
            with self._shop.work() as work:
                budget.save(work)
                leases.renew(work.db, _lease(form, language, channel), work.now + _LEASE)
                if isinstance(result, Failed) and result.cause not in ("cap", "blocked"):
                    return
                worded = result if isinstance(result, Worded) else None
                wordings.put(work.db, form.version, language, channel, field.name, worded)
            self._look_again.pop((form.version, channel, language), None)

    def put(self, form: Form, language: str, channel: Channel, questions: Mapping[str, Worded]) -> None:
        """Use these wordings, as a fixture does."""
        with self._shop.work() as work:
            for field, worded in questions.items():
                wordings.put(work.db, form.version, language, channel, field, worded)
        self._look_again.pop((form.version, channel, language), None)

    def _prepare_unless_another_is(self, form: Form, language: str, channel: Channel) -> None:
        with self._shop.work() as work:
            is_ours = leases.acquire(work.db, _lease(form, language, channel), work.now, work.now + _LEASE)
        if is_ours:
            self.prepare(form, language, channel)


def _lacking(form: Form, stored: Mapping[str, Worded | None]) -> list[Field]:
    return [
        field
        for field in form.fields
        if field.takes_answer and not field.verbatim and field.name not in stored
    ]


def _lease(form: Form, language: str, channel: Channel) -> str:
    return f"wording {form.version} {language} {channel}"
