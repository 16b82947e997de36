"""What a stored session had from its owner: known values and replies, with stand-ins for the secrets."""

import json
import re
from collections.abc import Mapping
from random import Random
from typing import Any

from console.simulation.fixtures.fixture import SUBMIT_TO, Entries, OwnerExchange
from console.simulation.from_session.fake_numbers import FakeNumbers, is_phone
from console.simulation.rehearse.candidates import Candidates
from console.simulation.stage import as_cells
from voiceform.fields import Field, Value
from voiceform.store import owner_posts
from voiceform.store.database import Db
from voiceform.store.owner_posts import OwnerPost
from voiceform.store.records import Record


class OwnerSide:
    def __init__(self, db: Db, record: Record, fake_numbers: FakeNumbers) -> None:
        self._record, self._form, self._fake_numbers = record, record.form, fake_numbers
        self._context = record.form.context(record.language, record.started_at, aloud=False)
        self._posts = [each for each in owner_posts.of_session(db, record.id) if each.turn_id]
        self.secrets: dict[str, Value] = {}  # the stand-ins, by the known value's name
        for field in self._form.known:
            if self._form.is_secret(field.name):
                self.secrets[field.name] = self._stand_in(field)

    def known_at_first(self) -> Entries:
        came_later = {
            name for post in self._posts for name in json.loads(post.reply or "{}").get("known", ())
        }
        return self._replaced(
            {name: value for name, value in self._record.known.items() if name not in came_later}
        )

    def exchanges(self, turn_id: int) -> list[OwnerExchange]:
        return [self._exchange(post) for post in self._posts if post.turn_id == turn_id]

    def _exchange(self, post: OwnerPost) -> OwnerExchange:
        to = post.lookup or SUBMIT_TO
        if post.cause or post.reply is None:
            return OwnerExchange(to=to, fail="timeout" if post.cause == "receiver_slow" else "error")
        reply = json.loads(post.reply)
        known = self._replaced(reply.pop("known", {}))
        reply = self._fake_numbers.within(reply, self._context, was_asked=False)
        return OwnerExchange(to=to, reply=reply | ({"known": known} if known else {}))

    def _replaced(self, known: Mapping[str, Any]) -> Entries:
        def stand_in(name: str, value: Value) -> Value:
            if is_phone(self._form.field_at(name)):
                return self._fake_numbers.number(str(value))
            has_digits = isinstance(value, str) and re.search("[0-9]", value)
            return (
                self._fake_numbers.words(str(value), self._context, was_asked=False) if has_digits else value
            )

        return as_cells(
            self._form,
            {
                name: self.secrets[name] if name in self.secrets else stand_in(name, value)
                for name, value in known.items()
            },
        )

    def _stand_in(self, field: Field) -> Value:
        """One that leads the same way through the form, and is not derived from the real one."""
        form, record = self._form, self._record
        check = next((each for each in form.every_field if each.verify == field.name), field)
        candidates, real = Candidates(form, self._context, Random(field.name)), record.known.get(field.name)
        drawn = [*candidates.usual(check, {}), *candidates.at_boundaries(field)]
        # Leaving an option out would itself tell which one was chosen.
        others = [
            value
            for value in (field.parse(check.unparse(each), self._context) for each in drawn)
            if value is not None
            and (value != real or field.menu(self._context.locale))
            and not field.problem(value, self._context)
        ]
        values, at = record.values | record.known, record.completed_at or record.last_input_at
        paths = form.plan(values, at).paths
        alike = (
            each
            for each in others
            if form.plan(values | self.secrets | {field.name: each}, at).paths == paths
        )
        return next(alike, others[0] if others else field.sample(Random(field.name), self._context))
