"""Where a streamed caller broke in, as a fixture counts it."""

from voiceform.dialogue.inputs import Keys, Words
from voiceform.dialogue.render.voice import spoken_lines
from voiceform.language import locale_for
from voiceform.store.turns import Turn
from webhooks.simulator.relay.voice import spoken_words


def words_heard(turn: Turn, before: Turn | None) -> int | None:
    """Of the reply before, if this turn cut it off. What was not heard out is the last of its prompts."""
    if before is None or not isinstance(turn.input, Words | Keys) or not (cuts := turn.input.unheard):
        return None
    whole = spoken_lines(before.reply.prompts[: -len(cuts)], locale_for(before.reply.language))
    return sum(len(spoken_words(text)) for text in (*(line.text for line in whole), cuts[0].played))
