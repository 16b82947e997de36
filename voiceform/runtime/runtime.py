"""The running service: its parts, and the heartbeat that keeps stored work moving."""

import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from voiceform.forms import FormFolder
from voiceform.runtime.calls import Calls
from voiceform.runtime.expiry import clear_away
from voiceform.runtime.notify import couriers_for, notify_owner
from voiceform.runtime.outbox import Outbox
from voiceform.runtime.ports import Agents, Clock, Sender
from voiceform.runtime.texting_rules import TextingRules
from voiceform.runtime.texts import Texts
from voiceform.runtime.turns import Turns
from voiceform.runtime.wordings import Wordings
from voiceform.runtime.work import Workshop, guarded
from voiceform.settings import Settings
from voiceform.store.database import Database
from voiceform.understand import read_answer

_BEAT_SECONDS = 0.5
_EXPIRY_SECONDS = 30
_DRAIN_SECONDS = 5


class Runtime:
    def __init__(
        self,
        settings: Settings,
        *,
        public_url: str,
        agents: Agents | None,
        sender: Sender | None,
        clock: Clock | None = None,
        background: bool = True,
    ) -> None:
        self.settings = settings
        self.public_url = public_url
        self.clock = clock or partial(datetime.now, UTC)
        self.forms = FormFolder(settings.forms)
        self.database = Database(settings.db)
        self.shop = shop = Workshop(self.database, self.clock, background=background)

        self.texting_rules = TextingRules(shop, settings)
        self.outbox = Outbox(shop, self.texting_rules, couriers_for(shop, settings, sender), public_url)
        self.wordings = Wordings(shop, settings, agents)
        self.turns = Turns(shop, settings, agents, self.outbox, self.texting_rules, self.wordings)
        self.turns.listeners.append(partial(notify_owner, self.outbox, settings.sms_from))
        self.calls = Calls(shop, self.turns)
        self.texts = Texts(shop, self.forms, self.turns, self.outbox, self.texting_rules)

        self._chores: dict[Callable[[], object], float] = {
            self.turns.jobs.sweep: _BEAT_SECONDS,
            self.outbox.sweep: _BEAT_SECONDS,
            self.forms.ids: _BEAT_SECONDS,  # every process loads an edit, so each has the last good version
            partial(clear_away, shop, settings.retention_days): _EXPIRY_SECONDS,
        }
        self.last_beat = time.monotonic()
        if background:
            shop.start(self._warm_up)
            for chore, seconds in self._chores.items():
                shop.start(partial(self._repeat, chore, seconds))

    def tick(self) -> None:
        """Do once what the background would do."""
        for chore in self._chores:
            chore()

    def close(self) -> None:
        self.shop.close(_DRAIN_SECONDS)

    def _warm_up(self) -> None:
        """A language's grammar is built on first use, which should not be a caller's turn."""
        for form in filter(None, map(self.forms.get, self.forms.ids())):
            for language in form.languages:
                for field in {type(field): field for field in form.fields}.values():
                    read_answer("a 1", field, [], form.context(language, self.clock()))

    def _repeat(self, chore: Callable[[], object], seconds: float) -> None:
        while True:
            guarded(chore)
            self.last_beat = time.monotonic()
            if self.shop.closing.wait(seconds):
                return
