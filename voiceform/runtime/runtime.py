"""The running service: its parts, and the chores that keep stored work moving."""

from collections.abc import Callable

from voiceform.runtime.agents import Agents
from voiceform.runtime.calls import Calls
from voiceform.runtime.campaigns.dialler import Dialler
from voiceform.runtime.campaigns.service import Campaigns
from voiceform.runtime.expiry import Expiry
from voiceform.runtime.guesses import Guesses
from voiceform.runtime.late_delivery import LateDelivery
from voiceform.runtime.metrics import Metrics
from voiceform.runtime.notify.couriers import couriers_for
from voiceform.runtime.outbox import Outbox
from voiceform.runtime.owner_system import OwnerSystem
from voiceform.runtime.pending_turns import PendingTurns
from voiceform.runtime.phone_queues import PhoneQueues
from voiceform.runtime.photos import Photos
from voiceform.runtime.picture_messages import Fetch, PictureMessages
from voiceform.runtime.sender import Sender
from voiceform.runtime.served_forms import ServedForms
from voiceform.runtime.streams import Streams
from voiceform.runtime.tasks import Tasks
from voiceform.runtime.texting_rules import TextingRules
from voiceform.runtime.texts import Texts
from voiceform.runtime.transactions import Clock, Transactions
from voiceform.runtime.turns import Turns
from voiceform.runtime.wordings import Wordings
from voiceform.runtime.workers import Workers
from voiceform.settings import Settings
from voiceform.store import sensitive_names
from voiceform.store.engines import open_database
from voiceform.understand import read_answer

_POLL_SECONDS = 0.25
_SWEEP_SECONDS = 0.5
_MARKS_SECONDS = 5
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
        fetch: Fetch,
        dialler: Dialler | None = None,
        clock: Clock | None = None,
        background: bool = True,
    ) -> None:
        self.settings = settings
        self.public_url = public_url
        self.database = open_database(settings)
        self.clock = clock or self.database.now
        self.transactions = transactions = Transactions(self.database, self.clock)
        self.metrics = metrics = Metrics(self.clock)
        self.forms = ServedForms(settings.forms, transactions)
        self.workers = workers = Workers(background=background)
        self.tasks = tasks = Tasks(transactions, workers)

        self.texting_rules = rules = TextingRules(self.database, settings)
        late = LateDelivery(
            transactions,
            OwnerSystem(settings, self.database),
            on_refused=lambda tx, record: self.turns.effects.notifier.tell_of_refusal(tx, record),
        )
        couriers = couriers_for(transactions, settings, sender, late.send)
        self.outbox = Outbox(transactions, tasks, rules, couriers, public_url, metrics)
        self.wordings = Wordings(transactions, tasks, settings, agents, unasked=background)
        self.pending = PendingTurns(transactions, workers, tasks)
        guesses = Guesses(transactions, workers, settings, agents)
        self.turns: Turns = Turns(
            transactions,
            tasks,
            settings,
            agents,
            self.outbox,
            self.wordings,
            self.pending,
            guesses,
            metrics,
            self.forms,
        )
        self.photos = Photos(settings)
        self.phone_queues = queues = PhoneQueues(transactions, tasks, self.turns, rules)
        self.calls = Calls(transactions, self.turns, self.pending, rules, queues)
        self.streams = Streams(self.calls)
        self.texts = Texts(transactions, self.forms, self.turns, self.outbox, rules, queues)
        self.picture_messages = PictureMessages(transactions, tasks, self.texts, self.photos, fetch)
        self.campaigns = Campaigns(self, dialler)
        expiry = Expiry(transactions, tasks, workers, settings.retention_days)

        self._chores: dict[Callable[[], object], float] = {
            tasks.sweep: _SWEEP_SECONDS,
            self.pending.poll: _POLL_SECONDS,
            self.turns.watchers.poll: _SWEEP_SECONDS,
            self.forms.refresh: _SWEEP_SECONDS,
            self.follow_sensitive_names: _MARKS_SECONDS,
            expiry.start: _EXPIRY_SECONDS,
            self.campaigns.intake.clear_abandoned: _EXPIRY_SECONDS,
            lambda: self.calls.recent.clear_away(self.clock()): _EXPIRY_SECONDS,
        }
        if background:
            self._warm_up()
            for chore, seconds in self._chores.items():
                workers.repeat(chore, seconds)

    def tick(self) -> None:
        """Do once what the background would do."""
        for chore in self._chores:
            chore()

    def follow_sensitive_names(self) -> None:
        sensitive_names.follow(self.database, self.forms.served().values())

    def close(self) -> None:
        if self.workers.close(_DRAIN_SECONDS):
            self.database.close()

    def _warm_up(self) -> None:
        """A language's grammar is built on first use, which must not be in a turn, under the write lock."""
        for form in filter(None, map(self.forms.get, self.forms.ids())):
            for language in form.languages:
                for field in {type(field): field for field in form.fields}.values():
                    read_answer("a 1", field, [], form.context(language, self.clock()))
