"""The facts around a step that the dialogue cannot know by itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from dataclasses import field as default
from datetime import datetime

from voiceform.dialogue.agent_messages import Worded
from voiceform.dialogue.channels import Channel
from voiceform.forms import Quota
from voiceform.settings import Mode


@dataclass(frozen=True)
class Scene:
    channel: Channel
    now: datetime
    mode: Mode = "off"
    number: str | None = None  # the respondent's, unless it is hidden
    may_text: Callable[[str], bool] = lambda number: False
    is_full: Callable[[Quota], bool] = lambda quota: False
    # When a campaign would call someone who asks for this time, if it would at all.
    call_back_at: Callable[[datetime], datetime | None] = lambda asked: None
    wordings: Mapping[str, Mapping[str, Worded]] = default(default_factory=dict)  # by language, then field
