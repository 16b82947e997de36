"""Reads a yes or no beside other things, and one that a statement implies for a field not asked."""

from collections.abc import Iterable

from voiceform.fields import Field, Value
from voiceform.language import Utterance
from voiceform.language.clauses import clauses_of, text_of
from voiceform.language.keywords import echoes, mentions_all
from voiceform.language.roles import EMPTY, NEGATIONS, Role, TaggedWords
from voiceform.language.signs import Sign, signs_in, signs_of
from voiceform.understand.corrections import takes_back
from voiceform.understand.situation import Situation, wording_of


def is_plain_refusal(words: TaggedWords) -> bool:
    """Whether a no to a read-back stands, as it does whatever follows it."""
    denials = (at for at, role in enumerate(words.roles) if role in {*NEGATIONS, Role.NO, Role.WRONG})
    return Role.HEDGE not in words.roles[: next(denials, 0)]


def beside_other_values(words: TaggedWords) -> Utterance:
    """The clauses that may hold the yes or no, where `words` has other fields' values read."""
    clauses = [clause for clause in clauses_of(words) if Role.READ not in words.roles_in(clause)]
    if not clauses and words.role(0) is Role.YES:
        return Utterance(words.said.slice(0, words.roles.index(Role.READ)))
    return Utterance(text_of(words, clauses, trimmed=True))


def implied_values(words: TaggedWords, fields: Iterable[Field], situation: Situation) -> dict[str, Value]:
    """What "my son is allergic to nuts" says to a question about allergies that was not the one asked."""
    context, signs = situation.context, signs_of(words)
    fields = [one for one in fields if one.weighs_whole_reply and not one.sensitive]
    values = _changed_permissions(words, situation)
    if Role.WORD not in words.present or not (
        Sign.HAVING in signs or Sign.SUBJECT in signs or words.present & {*NEGATIONS, Role.NO}
    ):
        return values
    for field in fields:
        label = mentions_all(words, field.title(context.locale))
        spoken_of = echoes(words, wording_of(field, context)) | {keyword.tokens.start for keyword in label}
        for clause in clauses_of(words) if spoken_of else ():
            if not spoken_of.isdisjoint(clause) and Role.WRONG not in words.roles_in(clause):
                found = field.find(Utterance(text_of(words, [clause], trimmed=True)), context)
                if found and found[0].marked and found[0].value != situation.answered.get(field.name):
                    values[field.name] = found[0].value
    return values


def _changed_permissions(words: TaggedWords, situation: Situation) -> dict[str, Value]:
    """What "don't let yourselves in" does to the answer to "May we let ourselves in?"."""
    signs, values = signs_of(words), dict[str, Value]()
    grants = [(span.stop, True) for span in signs.spans(Sign.PERMITS)]
    grants += [(span.stop, False) for span in signs.spans(Sign.FORBIDS)]
    for field in situation.others if grants else ():
        if not field.weighs_whole_reply or field.sensitive or field.name not in situation.answered:
            continue
        question = field.own_question(words.locale)
        for opening in signs_in(question, words.locale).spans(Sign.PROPOSES):
            verb = Utterance(question).words[opening.stop : opening.stop + 1]
            for at, value in grants:
                if verb and words.said.words[at : at + 1] == verb and value != situation.answered[field.name]:
                    values[field.name] = value
    return values


def changed_mind(words: TaggedWords, situation: Situation) -> dict[str, Value]:
    """A bare "oh wait, yes" turns the latest answer round, if that was a yes or no."""
    latest = next(reversed(list(situation.answered)), None)
    field = next((one for one in situation.others if one.name == latest and one.weighs_whole_reply), None)
    turns = Role.CORRECTION in words.present or (Role.NO not in words.present and takes_back(words))
    if field is None or field.sensitive or not turns:
        return {}
    signs = signs_of(words)
    words = words.passing_over(
        signs.tokens(Sign.AFFIRMS, Sign.TAKES_BACK)
        - {at for at, role in enumerate(words.roles) if role in (Role.YES, Role.NO)}
    )
    if not words.present <= EMPTY | NEGATIONS | {Role.YES, Role.NO, Role.CORRECTION, Role.CHANGE}:
        return {}
    found = field.find(words.said, situation.context)
    return {field.name: found[0].value} if found and found[0].value != situation.answered[field.name] else {}
