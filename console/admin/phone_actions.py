"""What the browser's phone can do, played through the simulator."""

from dataclasses import dataclass

from webhooks.simulator import HIDDEN, Caller, Heard, Inbox

ANSWERS = ("say", "press", "silence")


@dataclass(frozen=True)
class Action:
    name: str
    value: str = ""
    after_words: int | None = None  # of the prompt, if it is talked over
    message_sid: str = ""  # the same when a text is sent again


def act(caller: Caller, own_number: str, action: Action) -> tuple[Heard | None, list[str], Inbox]:
    heard, texts, value = None, [], action.value
    match action.name:
        case "call":
            caller.phone.vouched = value != "hidden"
            caller.phone.number = own_number if caller.phone.vouched else HIDDEN
            heard = caller.dial()
        case "say":
            heard = caller.say(value, action.after_words)
        case "press":
            heard = caller.press(value, action.after_words)
        case "silence":
            heard = caller.silence()
        case "catch_up":
            # A <Gather> that has been answered gives its reply again, and a new socket is told the last one.
            heard = caller.drop() if caller.is_streaming else caller.silence()
        case "drop":
            heard = caller.drop(action.after_words)
        case "end_transfer":
            heard = caller.end_transfer("completed" if value == "answered" else "no-answer")
        case "hang_up":
            caller.hang_up()
        case "text":
            # A text carries its sender's number, even during a call that hides it.
            calling_as, caller.phone.number = caller.phone.number, own_number
            texts = caller.text(value, MessageSid=action.message_sid)
            caller.phone.number = calling_as
    inbox = caller.inbox(own_number)
    return heard, texts + [text.body for text in inbox.texts], inbox
