"""The owner's words in a reply, which a fixture holds to even where built-in wording may change."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from console.simulation.meaning import owners_name
from console.simulation.player import Player
from voiceform.dialogue.render.sms import thrifty


@dataclass(frozen=True)
class OwnWords:
    """All are as `simplified_lines` gives them."""

    told: list[str] = field(default_factory=list)  # greetings, notes, closings and the like
    notes: list[str] = field(default_factory=list)  # among those
    facts: list[str] = field(default_factory=list)
    question: list[str] = field(default_factory=list)  # the open one, whether or not it was said again
    is_asked: bool = False  # it was said
    options: dict[str, str] = field(default_factory=dict)  # its labels, by key

    @classmethod
    def in_reply(cls, player: Player) -> "OwnWords":
        session, form, lines = player.session, player.form, player.lines
        if session is None or not lines:
            return cls()
        own = [line for line in lines if owners_name(form, session.language, line)]
        asked = session.asking if lines[-1].code == "answer" else None
        options = lines[-1].options if asked and session.question else {}
        return cls(
            told=simplified_lines(line.text for line in own if line.code != "fact"),
            notes=simplified_lines(line.text for line in own if line.code == "note"),
            facts=simplified_lines(line.text for line in own if line.code == "fact"),
            question=simplified_lines([session.question or ""]),
            is_asked=bool(asked and session.question and session.question in lines[-1].text),
            options={key: simplified(label) for key, label in options.items()},
        )


def simplified(text: str) -> str:
    """Without the marks that a text message simplifies, and with single spaces."""
    return " ".join((text if text.isascii() else "".join(map(thrifty, text))).split())


def simplified_lines(texts: Iterable[str]) -> list[str]:
    return [simplified(line) for text in texts for line in text.splitlines() if line.strip()]


def not_among(lines: list[str], told: Iterable[str], begun: Iterable[str] = ()) -> list[str]:
    """Of what was `told`, what is no whole line; and of what was `begun`, what no line begins with."""
    return [text for text in told if text not in lines] + [
        text for text in begun if not any(line.startswith(text) for line in lines)
    ]
