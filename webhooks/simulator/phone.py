"""A simulated phone's settings and state, and how Twilio's webhooks describe it."""

from typing import Literal

from pydantic import BaseModel

from webhooks.simulator.verbs import Verb

# From the range that is kept for fiction.
THEIR_NUMBER = "+12025550143"
OUR_NUMBER = "+12025550100"
HIDDEN = "+266696687"  # ANONYMOUS on a keypad, which is how a withheld number often arrives

# What <Connect> does. Accounts without access are reported to fail in more than one way.
RelayAccess = Literal["works", "refused", "unreachable", "skipped"]

_ACCOUNT = "AC" + "0" * 32


class Phone(BaseModel, extra="forbid"):
    """All that a `Caller` remembers. Keep it as JSON to go on in another request."""

    form: str | None  # None texts /sms, where the first word picks the form
    number: str = THEIR_NUMBER
    our_number: str = OUR_NUMBER
    trial: bool = True
    vouched: bool = False  # the carrier vouches for the number
    outbound: bool = False  # the service calls this phone
    parameters: dict[str, str] = {}  # added to every webhook
    stream: bool | None = None  # whether a trial is streamed; None leaves it to the service
    relay: RelayAccess = "works"
    partials: bool = True  # whether a stream sends partial transcripts, where the TwiML asks for them

    call_sid: str | None = None  # of the latest call
    call_began: float = 0.0
    verbs: list[Verb] = []  # the one that is waiting, and all after it
    texting: bool = False  # the latest input was a text
    link: str | None = None  # the latest that came

    def about_the_call(self) -> dict[str, str]:
        ends = (self.our_number, self.number) if self.outbound else (self.number, self.our_number)
        call = {
            "CallSid": self.call_sid or "",
            "CallStatus": "in-progress",
            "Direction": "outbound-api" if self.outbound else "inbound",
            **dict(zip(("From", "To", "Caller", "Called"), ends * 2, strict=True)),
        }
        return call | ({"StirVerstat": "TN-Validation-Passed-A"} if self.vouched else {}) | self.about_us()

    def about_us(self) -> dict[str, str]:
        trial = {"Simulated": "true"} if self.trial else {}
        if self.trial and self.stream is not None:
            trial["SimulatedCalls"] = "stream" if self.stream else "gather"
        return {"AccountSid": _ACCOUNT, "ApiVersion": "2010-04-01", **trial, **self.parameters}
