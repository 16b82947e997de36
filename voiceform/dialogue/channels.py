"""How the channels differ. The dialogue consults these rules; `voice` and `sms` render its prompts."""

from dataclasses import dataclass

from voiceform.dialogue.agent_messages import Channel


@dataclass(frozen=True)
class Rules:
    aloud: bool = False
    menu_keys: int | None = 9  # None shows a whole menu at once
    patience: int | None = None  # misses in a row before going quiet, in case the other end is a machine


RULES: dict[Channel, Rules] = {
    "voice": Rules(aloud=True),
    "sms": Rules(patience=8),
    "chat": Rules(menu_keys=None),
    "page": Rules(),
}
