"""Picks the form's fact that a clause asks for. A wrong fact is worse than none, so a tie gives none."""

from voiceform.forms import Fact
from voiceform.language import Utterance
from voiceform.language.keywords import Keyword, echoes, is_alike, is_same, keywords_in, keywords_of
from voiceform.language.roles import NEGATIONS, Role, TaggedWords
from voiceform.language.signs import Sign, signs_of
from voiceform.understand.messages import mentions
from voiceform.understand.situation import Situation, wording_of

# These can be asked of anything: "how much is parking?" is about parking, and not about prices.
ASPECTS = frozenset({"hours", "price", "place"})
_MOST_WORDS_BESIDE = 1  # an aspect, or a topic that is only mentioned
_SHORTEST_WITH_A_WORD_TO_SPARE = 3

_Score = tuple[bool, int, int]  # whether it is more than an aspect; words alike; words the same


class FactsInPlay:
    def __init__(self, words: TaggedWords, situation: Situation) -> None:
        self._words, self._situation = words, situation
        self._signs = signs_of(words)
        self._keyword_at: dict[int, list[Keyword]] = {}
        for keyword in keywords_of(words):
            self._keyword_at.setdefault(keyword.tokens.start, []).append(keyword)
        self._slight = self._signs.tokens(
            Sign.LIGHT, Sign.ERRAND, Sign.WISH, Sign.PADDING, Sign.PERSON, Sign.ENQUIRES
        )

    def asked_for(self, question: range) -> str | None:
        best = self._best(question)
        if best is None:
            return None
        name, is_specific, beside = best
        names_another = any(keyword.topic and keyword.topic not in ASPECTS for keyword in beside)
        return name if is_specific or (len(beside) <= _MOST_WORDS_BESIDE and not names_another) else None

    def raised_by(self, clause: range, own: set[int], *, asks: bool) -> str | None:
        """For a clause that is no question: "parking", "I'm bringing my dog", but not "my car broke down"."""
        words, asked = self._words, self._situation.asked
        best = self._best(clause)
        if best is None or words.roles_in(clause) & {*NEGATIONS, Role.NO}:
            return None
        name, is_specific, beside = best
        if asked and not echoes(words, wording_of(asked, self._situation.context)).isdisjoint(clause):
            return None  # "Do you need parking?" "We need parking."
        if not asks and not own.isdisjoint(clause):
            return None
        is_story = self._signs.among(clause, Sign.STORY)
        return (
            name
            if not beside or (is_specific and not is_story and (asks or len(beside) <= _MOST_WORDS_BESIDE))
            else None
        )

    def _best(self, clause: range) -> tuple[str, bool, list[Keyword]] | None:
        """The fact, whether it is more than an aspect, and the words that it leaves unexplained."""
        said = [keyword for at in clause for keyword in self._keyword_at.get(at, ())]
        scored = [
            (*match, fact.name)
            for fact in self._situation.facts
            if (match := self._match(fact, said, clause))
        ]
        scored.sort(key=lambda one: one[0], reverse=True)
        if not scored or (len(scored) > 1 and scored[0][0] == scored[1][0]):
            return None
        score, used, name = scored[0]
        spoken = {keyword.tokens for keyword in used}
        beside = [
            one
            for one in said
            if one.tokens not in spoken and (one.topic or one.tokens.start not in self._slight)
        ]
        return name, score[0], beside

    def _match(self, fact: Fact, said: list[Keyword], clause: range) -> tuple[_Score, list[Keyword]] | None:
        locale, words = self._words.locale, self._words
        matches: list[tuple[_Score, list[Keyword]]] = []
        for topic in fact.topics(locale.tag):
            wanted = keywords_in(topic, locale)
            if not wanted:  # all everyday words, as in "how to get there"
                if mentions(words.said.slice(clause.start, clause.stop), (topic,)):
                    matches.append(((True, 1, len(Utterance(topic))), []))
                continue
            found = [one for one in wanted if any(is_alike(one, keyword, locale) for keyword in said)]
            # "Where can I park?" is still the sample question for "is there parking?".
            missing = [one for one in wanted if one not in found and one.topic not in ASPECTS]
            spare = len(wanted) >= _SHORTEST_WITH_A_WORD_TO_SPARE and not any(one.topic for one in missing)
            if found and len(missing) <= spare:
                same = sum(any(is_same(one, keyword, locale) for keyword in said) for one in found)
                is_specific = any(one.topic not in ASPECTS for one in found)
                used = [keyword for keyword in said if any(is_alike(one, keyword, locale) for one in found)]
                matches.append(((is_specific, len({one.topic or one.stem for one in found}), same), used))
        return max(matches, key=lambda match: match[0], default=None)
