"""How the channels differ."""

from dataclasses import dataclass
from typing import Literal

Channel = Literal["voice", "sms", "chat", "page"]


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
