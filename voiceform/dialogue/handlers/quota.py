"""Quotas. The store counts the places, in the same transaction as the step that takes one."""

from voiceform.dialogue.effects import CountPlace
from voiceform.dialogue.handlers import ending
from voiceform.dialogue.lines import OwnerSays
from voiceform.dialogue.talk import Talk


def turns_away(talk: Talk, *, finished: bool = False) -> bool:
    """End the session if it falls in a quota that is full."""
    if not talk.form.quotas or talk.state.places:
        return False
    met = talk.form.quotas_met(talk.plan, finished=finished)
    full = next(filter(talk.scene.is_full, met), None)
    if full:
        talk.state.keep_last_words(own := talk.owners(full.say))
        ending.give_up(talk, "over_quota", OwnerSays(own) if own else "over_quota")
    return full is not None


def take_places(talk: Talk) -> bool:
    if turns_away(talk, finished=True):
        return False
    met = talk.form.quotas_met(talk.plan, finished=True)
    talk.effects += (CountPlace(quota, +1) for quota in met)
    talk.state.hold_places(tuple(quota.when for quota in met))
    return True


def give_back(talk: Talk) -> None:
    talk.effects += (CountPlace(quota, -1) for quota in talk.form.quotas if quota.when in talk.state.places)
    talk.state.hold_places(())
