"""Keeps `sensitive` values out of everything but the answers."""

import re

from voiceform.dialogue.talk import Talk
from voiceform.understand import mentions

MASK = "•••"
_SHORTEST_SECRET = 4  # shorter values, such as "no" or 12, turn up innocently everywhere


def touches_a_secret(talk: Talk, words: str) -> bool:
    """Whether the input answers a sensitive field, or names one as in "my PIN is really 1234"."""
    if talk.field and talk.field.sensitive:
        return True
    labels = tuple(field.title(talk.locale) for field in talk.form.fields if field.sensitive)
    return bool(labels and words) and mentions(words, labels)


def scrubbed(talk: Talk, words: str) -> str:
    """The words without any sensitive value that the respondent has given before and now repeats."""
    for name, answer in talk.state.answers.items():
        field = talk.form.by_name[name]
        if not field.sensitive or field.menu(talk.locale):
            continue
        for spelling in (field.unparse(answer.value), field.written(answer.value, talk.context)):
            characters = [re.escape(char) for char in spelling if char.isalnum()]
            if len(characters) >= _SHORTEST_SECRET:
                words = re.sub(r"\W{0,3}".join(characters), MASK, words, flags=re.IGNORECASE)
    return words
