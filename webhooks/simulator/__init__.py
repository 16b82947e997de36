"""Plays Twilio's part over the real webhooks, so that a test reads like a call.

caller = Caller(app, "booking")
assert "How many people" in caller.dial().text
caller.say("four of us")
caller.press("1")
caller.hang_up()
assert caller.session().answers == {"party_size": 4}

docs/simulating.md has the rest.
"""

from webhooks.simulator.caller import Caller
from webhooks.simulator.inbox import CodedLine, Inbox, Standing
from webhooks.simulator.pages import Page
from webhooks.simulator.phone import HIDDEN, OUR_NUMBER, THEIR_NUMBER, Phone
from webhooks.simulator.play import Heard
from webhooks.simulator.verbs import TwilioWouldRefuse
from webhooks.simulator.wire import InProcess, OverHttp, SimulatorError, Wire

__all__ = [
    "HIDDEN",
    "OUR_NUMBER",
    "THEIR_NUMBER",
    "Caller",
    "CodedLine",
    "Heard",
    "InProcess",
    "Inbox",
    "OverHttp",
    "Page",
    "Phone",
    "SimulatorError",
    "Standing",
    "TwilioWouldRefuse",
    "Wire",
]
