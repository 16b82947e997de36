"""Gives each browser phone a fictional number that no other trial has had."""

import secrets
from datetime import timedelta
from functools import cache

import phonenumbers

from voiceform.errors import VoiceformError
from voiceform.runtime.runtime import Runtime
from voiceform.store import counters, trials

_HELD_FOR = timedelta(days=30)  # for a phone that has not called yet; from then on its sessions hold it
_MOST_TRIES = 200


def take_number(runtime: Runtime) -> str:
    for _ in range(_MOST_TRIES):
        number = f"+1{secrets.choice(_area_codes())}55501{secrets.randbelow(99) + 1:02}"
        with runtime.transactions.begin() as tx:
            if trials.has_had(tx.db, number) or runtime.outbox.rules.has_opted_out(tx, number, True):
                continue
            if counters.take(tx.db, f"phone {number}", tx.now, _HELD_FOR, limit=1):
                return number
    raise VoiceformError("Nearly every fictional number has been used by an earlier trial.")


@cache
def _area_codes() -> list[int]:
    """Those of places in the United States."""
    numbers = {code: phonenumbers.parse(f"+1{code}5550101") for code in range(200, 1000)}
    return [
        code
        for code, number in numbers.items()
        if phonenumbers.region_code_for_number(number) == "US" and phonenumbers.is_number_geographical(number)
    ]
