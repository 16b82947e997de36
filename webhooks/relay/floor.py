"""Whose turn it is to speak. Frames and the time come in; frames, inputs and the next deadline go out.

There is no clock, socket or database here. One request is out at a time, and the caller goes on meanwhile.
"""

import math
from dataclasses import dataclass

from voiceform.dialogue.inputs import MAX_WORDS, Cut, Keys, Silence, Words, printable
from voiceform.dialogue.render.prompts import Ask, AskOptions, Tell
from voiceform.fields import Listening
from voiceform.language import locale_for
from voiceform.runtime.streamed_call import Follows, Heard
from voiceform.store.turns import Reply
from voiceform.understand import backchannel
from webhooks.relay import frames
from webhooks.relay.frames import Frame, InfoFrame, InterruptFrame, KeyFrame, PromptFrame
from webhooks.relay.keys import MAX_KEYS, KeyEntry
from webhooks.relay.playback import Playback, say_in_full
from webhooks.relay.utterance import NOISE_SECONDS, OpenUtterance

FOLLOW_SECONDS = 1.5  # after a reply, in which speech may be the rest of what it answered
FILLER_SECONDS = 1.0  # of waiting, before "one moment"
FILLER_AGAIN_SECONDS = 8.0
MOVED_ON_SECONDS = 1.0  # of quiet, before going on from a question that another channel has settled


@dataclass(frozen=True)
class Partial:
    """Words that the Reviewer might start on."""

    words: str


class Floor:
    def __init__(self, language: str) -> None:
        self.frames: list[str] = []  # to be sent
        self.has_ended = False
        self._locale = locale_for(language)
        self._playback, self._keys = Playback(), KeyEntry()
        self._utterance: OpenUtterance | None = None
        self._listening = Listening()
        self._entry: Keys | None = None  # ready to be handed over
        self._early_keys = ""  # pressed before it was known what they answer
        self._out: Heard | None = None  # the input that has no reply yet
        self._is_waiting = True  # for a reply
        self._is_asking = False  # for whether the input is taken
        self._filler_due: float | None = None
        self._has_filled = False
        self._resume_due: float | None = None
        self._answered_words_at = self._quiet_from = -math.inf
        self._has_moved_on = False

    # From the caller

    def on_frame(self, frame: Frame, now: float) -> None:
        match frame:
            case PromptFrame():
                self._on_words(printable(frame.words).strip()[:MAX_WORDS], frame.last, now)
            case KeyFrame():
                self._on_key(frame.digit, now)
            case InterruptFrame():
                self._playback.on_interrupt(frame.played, frame.milliseconds / 1000)
                self._resume_due, self._quiet_from = now + NOISE_SECONDS, now
            case InfoFrame(name="agentSpeaking"):
                self._playback.on_speaking(frame.value == "on", now)
            case InfoFrame(name="tokensPlayed"):
                self._playback.on_played(frame.value)
            case InfoFrame(name="clientSpeaking") if frame.value == "on" or self._utterance:
                self._speaking(now).on_sound(frame.value == "on", now)

    def _speaking(self, now: float) -> OpenUtterance:
        if self._utterance is None:
            is_soon = self._is_waiting or now - self._answered_words_at < FOLLOW_SECONDS
            follows: Follows = "surely" if self._is_waiting else "maybe" if is_soon else "no"
            self._utterance = OpenUtterance(follows, self._locale.space)
        return self._utterance

    def _on_words(self, words: str, is_final: bool, now: float) -> None:
        utterance = self._speaking(now)
        if not is_final:
            utterance.on_partial(words, now)
        elif not utterance.finals and self._is_backchannel(words):
            self._utterance, self._resume_due, self._quiet_from = None, now, now
        else:
            utterance.on_final(words, now)

    def _is_backchannel(self, words: str) -> bool:
        """Whether the words only show that the caller is listening."""
        if not (self._is_waiting or self._playback.is_unfinished or self._keys.due):
            return False
        kind = backchannel(words, self._locale, self._playback.options)
        return kind == "sound" or (kind == "word" and (self._is_waiting or not self._playback.awaits_a_yes))

    def _on_key(self, key: str, now: float) -> None:
        if self._entry or (self._out and isinstance(self._out.input, Keys)):
            return  # one too many for the entry, so it was meant for no later question
        if self._utterance and self._utterance.finals:  # the caller has finished speaking
            self._utterance.due = now
        elif not self._is_waiting:
            self._utterance = None
            if entry := self._keys.press(key, self._listening.keys, now):
                self._entry = Keys(entry)
            self._resume_due = now  # if it was a late #, which has cut the reply off for nothing
            return
        self._early_keys = (self._early_keys + key).lstrip("#")[:MAX_KEYS]

    # From the dialogue

    def on_hold(self, seconds: float, now: float) -> None:
        """The words were not taken, since more may come."""
        assert self._out
        self._is_asking, self._out = False, None
        self._is_waiting = self._filler_due is not None  # for the words that these go on from
        if self._utterance:
            self._utterance.hold(now + (0 if self._early_keys else seconds))

    def on_guess(self, is_started: bool) -> None:
        if self._utterance:
            self._utterance.guesses += is_started

    def on_wait(self, now: float) -> None:
        """The input is stored, and an agent or the owner's system is working on the reply."""
        self._on_taken()
        self._is_waiting, self._filler_due = True, self._filler_due or now + FILLER_SECONDS

    def on_reply(self, reply: Reply | None, now: float) -> None:
        self._on_taken()
        question = reply.prompts[-1] if reply and reply.prompts else None
        if reply is None or reply.transfer or not isinstance(question, Ask | AskOptions):
            # The relay may end before its queue is played, so last words are left to the action's <Say>.
            self.frames.append(frames.end())
            self.has_ended = True
            return
        if reply.language != self._locale.tag:
            self._locale = locale_for(reply.language)
            self.frames.append(frames.language(self._locale.tag))
        answered = self._out.input if self._out else None
        if answered and self._utterance and self._utterance.finals:  # they have gone on, so it may be void
            self._playback.load(reply.prompts, self._locale)
        else:
            again = answered.unheard if isinstance(answered, Words | Keys) else ()
            self.frames += self._playback.say(reply.prompts, self._locale, now, again)
        if answered is None and self._utterance:
            self._utterance.follows = "no"
        self._answered_words_at = now if isinstance(answered, Words) else -math.inf
        self._listening, self._out, self._filler_due, self._resume_due = question.listening, None, None, None
        self._is_waiting = self._has_filled = self._has_moved_on = False
        early, self._early_keys = self._early_keys, ""
        for key in early:
            self._on_key(key, now)

    def on_moved_on(self, now: float) -> None:
        """Another channel has settled the open question, or the whole form."""
        self._has_moved_on, self._quiet_from = True, now

    def _on_taken(self) -> None:
        if self._is_asking and self._out and isinstance(self._out.input, Words) and self._utterance:
            self._utterance = self._utterance.without(self._out.input.text)
        self._is_asking = False

    # As time passes

    @property
    def due(self) -> float | None:
        """When `next_request` has something to do, unless a frame comes first."""
        if self.has_ended or self._is_asking:
            return None
        if utterance := self._utterance:
            times = (utterance.due, utterance.guess_due)
            return min((each for each in times if each is not None), default=self._filler_due)
        if self._is_waiting:
            return self._filler_due
        if self._keys.due is not None:
            return self._keys.due
        if self._playback.is_cut:
            return self._resume_due or self._quiet_from
        timeout = MOVED_ON_SECONDS if self._has_moved_on else self._listening.timeout
        return max(self._playback.quiet_from, self._quiet_from) + timeout

    def next_request(self, now: float) -> Heard | Partial | None:
        if self.has_ended or self._is_asking:
            return None
        if self._entry:
            return self._hand_over(Keys(self._entry.digits, self._playback.unheard()))
        if self._utterance and (request := self._attend_to(self._utterance, now)):
            return request
        if self._utterance or (due := self.due) is None or now < due:
            return None
        if self._is_waiting:
            phrase = "still_working" if self._has_filled else "one_moment"
            self.frames += say_in_full([Tell(self._locale.say(phrase))], self._locale)
            self._has_filled, self._filler_due = True, now + FILLER_AGAIN_SECONDS
        elif self._keys.due is not None:
            return self._hand_over(Keys(self._keys.finish(now), self._playback.unheard()))
        elif self._playback.is_cut:
            self.frames += self._playback.resume(now)
        else:
            return self._hand_over(Silence())
        return None

    def last_words(self) -> Heard | None:
        """The socket has closed. What was being held for more is all that there will be."""
        utterance = self._utterance
        if self.has_ended or utterance is None or not utterance.finals:
            return None
        return self._hand_over_words(utterance, may_hold=False)

    def _attend_to(self, utterance: OpenUtterance, now: float) -> Heard | Partial | None:
        if utterance.is_new:
            return self._hand_over_words(utterance, may_hold=True)
        if utterance.guess_due is not None and now >= utterance.guess_due:
            words = utterance.guess()
            return None if self._is_waiting or self._is_backchannel(words) else Partial(words)
        if utterance.due is None or now < utterance.due:
            return None
        if utterance.finals or (utterance.words and not self._is_backchannel(utterance.words)):
            utterance.on_final(utterance.words, now)
            return self._hand_over_words(utterance, may_hold=False)
        self._utterance, self._resume_due, self._quiet_from = None, now, max(self._quiet_from, now - 3)
        return None

    def _hand_over_words(self, utterance: OpenUtterance, *, may_hold: bool) -> Heard:
        playback, follows = self._playback, utterance.follows
        if follows == "maybe" and playback.ended_at is not None and not playback.is_cut:
            follows = "no"
        elif follows == "maybe" and playback.question_heard < 0.5 and (playback.cut_after or 0) < 1:
            follows = "surely"  # nobody answers a question that they have not heard
        unheard = (Cut("answer"),) if self._filler_due is not None else playback.unheard()
        utterance.is_new = False
        self._keys.clear()
        return self._hand_over(Words(utterance.finals, unheard=unheard), follows, may_hold=may_hold)

    def _hand_over(
        self, input: Words | Keys | Silence, follows: Follows = "no", *, may_hold: bool = False
    ) -> Heard:
        self._out, self._entry = Heard(input, follows, may_hold), None
        self._is_asking = self._is_waiting = True
        return self._out
