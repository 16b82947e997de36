"""Words and checks first questions ahead of time, once per form version, language and channel."""

import time
from collections.abc import Mapping
from datetime import timedelta
from functools import partial
from math import inf
from typing import Literal

from voiceform.dialogue import briefs
from voiceform.dialogue.agent_messages import Failed, Worded
from voiceform.dialogue.channels import Channel
from voiceform.fields import Field
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.runtime.agents import Agents
from voiceform.runtime.budget import StoredBudget
from voiceform.runtime.tasks import TaskKind, Tasks
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.settings import Settings
from voiceform.store import form_versions, tasks, wordings
from voiceform.store.database import Codec
from voiceform.store.tasks import Task

_SECONDS_PER_QUESTION = 30
_LOOK_AGAIN_SECONDS = 1.0
_KEY = Codec[tuple[str, str, Channel]](tuple[str, str, Channel])  # form version, language and channel


class Wordings:
    def __init__(
        self,
        transactions: Transactions,
        runner: Tasks,
        settings: Settings,
        agents: Agents | None,
        unasked: bool,
    ) -> None:
        """With `unasked`, a turn that finds wordings missing adds a task to make them."""
        self._transactions, self._runner, self._unasked = transactions, runner, unasked
        self._settings, self._agents = settings, agents
        self._per_question = timedelta(seconds=settings.stretched(_SECONDS_PER_QUESTION))
        self._ready: dict[tuple[str, Channel], dict[str, Mapping[str, Worded]]] = {}
        self._look_again: dict[tuple[str, str, Channel], float] = {}
        if agents and unasked:
            lease = 2 * self._per_question
            runner.define(TaskKind("wordings", self._run, lease, retries=(60, 60, 60), at_once=8))

    def ready(
        self, tx: Transaction, form: Form, language: str, channel: Channel
    ) -> Mapping[str, Mapping[str, Worded]]:
        """What is ready, by language and field."""
        ready, key = self._ready.setdefault((form.version, channel), {}), (form.version, language, channel)
        if channel == "page" or time.monotonic() < self._look_again.get(key, 0.0):
            return ready
        stored = wordings.get(tx.db, *key)
        ready[language] = {field: worded for field, worded in stored.items() if worded}
        is_whole = _next_unworded(form, stored) is None
        self._look_again[key] = inf if is_whole else time.monotonic() + _LOOK_AGAIN_SECONDS
        if not is_whole and self._unasked:
            tx.afterwards.append(partial(self._runner.add_alone, "wordings", _KEY.dump(key)))
        return ready

    def prepare(self, form: Form, language: str, channel: Channel) -> None:
        """Word every question that lacks a wording, here and now, stopping at an outage."""
        while self._word_next(form, language, channel) == "worded":
            pass

    def put(
        self, form: Form, language: str, channel: Channel, questions: Mapping[str, Worded | None]
    ) -> None:
        with self._transactions.begin() as tx:
            for field, worded in questions.items():
                wordings.put(tx.db, form.version, language, channel, field, worded)
        self._look_again.pop((form.version, language, channel), None)

    def _run(self, task: Task) -> None:
        version, language, channel = _KEY.load(task.key)
        with self._transactions.read() as tx:
            form = form_versions.get(tx.db, version)
        outcome = self._word_next(form, language, channel)
        with self._transactions.begin() as tx:
            if outcome == "worded":
                tasks.put_back(tx.db, task, tx.now, attempts=0)
            elif outcome == "outage":
                self._runner.retry(tx, task)
            else:
                tasks.finish(tx.db, task)

    def _word_next(self, form: Form, language: str, channel: Channel) -> Literal["worded", "outage", "done"]:
        with self._transactions.read() as tx:
            field = _next_unworded(form, wordings.get(tx.db, form.version, language, channel))
        if field is None or self._agents is None:
            return "done"
        budget = StoredBudget(self._transactions, self._settings, tx.now + self._per_question, None)
        result = self._agents.word(briefs.ahead_of_time(form, field, locale_for(language), channel), budget)
        self._transactions.run(budget.save)
        if isinstance(result, Failed) and result.cause not in ("cap", "blocked"):
            return "outage"
        self.put(form, language, channel, {field.name: result if isinstance(result, Worded) else None})
        return "worded"


def _next_unworded(form: Form, stored: Mapping[str, Worded | None]) -> Field | None:
    unworded = (each for each in form.fields if each.takes_answer and each.name not in stored)
    return next((field for field in unworded if not field.verbatim), None)
