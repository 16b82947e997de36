"""Someone whom a campaign has reached asks to be called at another time."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from voiceform.dialogue.effects import CallBack
from voiceform.dialogue.handlers import ending
from voiceform.dialogue.lines import PromiseCall
from voiceform.dialogue.talk import Talk
from voiceform.understand import Command, mentions, read_unasked
from voiceform.understand.moments import read_moments

_MAY_ASK_FOR_A_TIME = ("date", "time", "text")


def takes(talk: Talk, words: str) -> bool:
    """False unless the words ask for a call at some time, and we will make one."""
    outreach = talk.state.outreach
    if outreach is None or not _asks_for_a_call(talk, words):
        return False
    zone = ZoneInfo(outreach.zone)
    asked = read_moments(words, replace(talk.context, now=talk.scene.now.astimezone(zone)))
    # Of several meanings, the one that we can keep to best.
    offers = [(at - each, at) for each in asked if (at := talk.scene.call_back_at(each))]
    if not offers:
        return False
    at = min(offers)[1]
    talk.effects.append(CallBack(at))
    ending.pause(talk, way_back=PromiseCall(at.astimezone(zone)))
    return True


def _asks_for_a_call(talk: Talk, words: str) -> bool:
    signs = talk.locale.data["calling_back"]
    if mentions(words, tuple(signs["not_us"])):
        return False
    if command := read_unasked(words, [], talk.context).command:
        return command is Command.LATER and (talk.rules.aloud or mentions(words, tuple(signs["asks"])))
    may_be_an_answer = talk.field is not None and talk.field.type in _MAY_ASK_FOR_A_TIME
    return not may_be_an_answer and mentions(words, tuple(signs["asks"]))
