"""Whose turn it is to speak. Frames and the time come in; frames, inputs and the next deadline go out.

There is no clock, socket or database here. One input is out at a time, and the caller goes on meanwhile.
"""

import math

from voiceform.dialogue.inputs import MAX_WORDS, Keys, Silence, Words, printable, unheard_by
from voiceform.dialogue.render.prompts import Ask, AskOptions
from voiceform.fields import Listening
from voiceform.language import locale_for
from voiceform.runtime.streamed_call import CallerInput, Follows
from voiceform.store.turns import Reply
from voiceform.understand import backchannel
from webhooks.relay import frames
from webhooks.relay.frames import Frame, InfoFrame, InterruptFrame, KeyFrame, PromptFrame
from webhooks.relay.keys import MAX_KEYS, KeyEntry
from webhooks.relay.playback import Playback
from webhooks.relay.utterance import NOISE_SECONDS, OpenUtterance

FOLLOW_SECONDS = 1.5  # after a reply, in which speech may be the rest of what it answered
FILLER_SECONDS = 1.0  # of waiting, before "one moment"
FILLER_AGAIN_SECONDS = 8.0
MOVED_ON_SECONDS = 1.0  # of quiet, before going on from a question that another channel has settled


class Floor:
    def __init__(self, language: str) -> None:
        self.frames: list[str] = []  # to be sent
        self.has_ended = False
        self._locale = locale_for(language)
        self._playback, self._keys = Playback(), KeyEntry()
        self._listening = Listening()
        self._utterance: OpenUtterance | None = None
        self._entry: str | None = None  # keys that are ready to be handed over
        self._early_keys = ""  # pressed before it was known what they answer
        self._out: Words | Keys | Silence | None = None  # handed over, and neither taken nor held yet
        self._taken: Words | Keys | Silence | None = None  # stored, with no reply yet
        self._filler_due: float | None = None
        self._has_filled = self._has_moved_on = self._hears_of_pauses_late = False
        self._resume_due = self._answered_words_at = self._quiet_from = -math.inf

    @property
    def is_waiting(self) -> bool:
        """Whether a reply is on its way."""
        return self._out is not None or self._filler_due is not None

    # From the caller

    def on_frame(self, frame: Frame, now: float) -> None:
        match frame:
            case PromptFrame():
                self._on_words(printable(frame.words).strip()[:MAX_WORDS], frame.last, now)
            case KeyFrame():
                self._on_key(frame.digit, now)
            case InterruptFrame():
                self._playback.on_interrupt(frame.played or "")
                self._resume_due, self._quiet_from = now + NOISE_SECONDS, now
            case InfoFrame(name="agentSpeaking"):
                self._playback.on_speaking(frame.value == "on", now)
            case InfoFrame(name="tokensPlayed"):
                self._playback.on_played(frame.value)
            case InfoFrame(name="clientSpeaking") if frame.value == "on" or self._utterance:
                self._on_sound(frame.value == "on", now)

    def _on_sound(self, is_on: bool, now: float) -> None:
        utterance = self._speaking(now)
        if is_on:
            utterance.is_eager = self._hears_of_pauses_late
        elif utterance.words:
            self._hears_of_pauses_late = utterance.is_late_to_stop(now)
        utterance.on_sound(is_on, now)

    def _speaking(self, now: float) -> OpenUtterance:
        if self._utterance is None:
            is_soon = now - self._answered_words_at < FOLLOW_SECONDS
            follows: Follows = "surely" if self.is_waiting else "maybe" if is_soon else "no"
            self._utterance = OpenUtterance(follows, self._locale.space)
        return self._utterance

    def _on_words(self, words: str, is_final: bool, now: float) -> None:
        utterance = self._speaking(now)
        if not is_final:
            utterance.on_partial(words, now)
        elif not utterance.finals and self._is_backchannel(words):
            self._pass_over_utterance(now)
        else:
            utterance.on_final(words, now)

    def _is_backchannel(self, words: str) -> bool:
        """Whether the words only show that the caller is listening."""
        is_busy = self.is_waiting or self._keys.due is not None
        if not (is_busy or self._playback.is_unfinished):
            return False
        kind = backchannel(words, self._locale, self._playback.options)
        if kind == "hello":
            return self.is_waiting
        return kind == "sound" or (kind == "word" and (is_busy or not self._playback.awaits_a_yes))

    def _pass_over_utterance(self, now: float) -> None:
        """It was no answer, so whatever it cut off is taken up again."""
        self._utterance, self._resume_due = None, now
        self._quiet_from = max(self._quiet_from, now - NOISE_SECONDS)

    def _on_key(self, key: str, now: float) -> None:
        if self._entry or isinstance(self._out or self._taken, Keys):
            return  # one too many for the entry, so it was meant for no later question
        if self._utterance and self._utterance.finals:
            self._utterance.due = now  # the caller has finished speaking
        elif not self.is_waiting:
            self._entry = self._keys.press(key, self._listening.keys, now)
            self._pass_over_utterance(now)  # also a late #, which has cut the reply off for nothing
            return
        self._early_keys = (self._early_keys + key).lstrip("#")[:MAX_KEYS]

    # From the dialogue

    def on_hold(self, seconds: float, now: float) -> None:
        """The words were not taken, since more may come."""
        self._out = None
        if self._utterance:
            self._utterance.hold(now if self._early_keys and not self.is_waiting else now + seconds)

    def on_echo(self, now: float) -> None:
        """The words were only the last ones again."""
        self._close_words()
        self._out, self._resume_due = None, now

    def on_guess(self, is_started: bool) -> None:
        if self._utterance:
            self._utterance.guesses += is_started

    def on_wait(self, now: float) -> None:
        """The input is stored, and an agent or the owner's system is working on the reply."""
        self._on_taken()
        self._filler_due = self._filler_due or now + FILLER_SECONDS

    def on_reply(self, reply: Reply | None, now: float) -> None:
        self._on_taken()
        taken, question = self._taken, reply.prompts[-1] if reply and reply.prompts else None
        self._taken, self._filler_due, self._has_filled, self._has_moved_on = None, None, False, False
        if reply is None or reply.transfer or not isinstance(question, Ask | AskOptions):
            # The relay may end before its queue is played, so last words are left to the action's <Say>.
            self.frames.append(frames.end())
            self.has_ended = True
            return
        if reply.language != self._locale.tag:
            self._locale = locale_for(reply.language)
            self.frames.append(frames.language(self._locale.voice_tag))
        self._listening = question.listening
        self._answered_words_at = now if isinstance(taken, Words) else -math.inf
        self._playback.load(reply.prompts, self._locale, unheard_by(taken) if taken else ())
        if self._utterance and self._utterance.finals:
            self._utterance.is_new = True  # the caller has gone on, so this reply may be void
        else:
            self.frames += self._playback.play(now)
        early, self._early_keys = self._early_keys, ""
        for key in early:
            self._on_key(key, now)

    def on_moved_on(self, now: float) -> None:
        """Another channel has settled the open question, or the whole form."""
        self._has_moved_on, self._quiet_from = True, now

    def _on_taken(self) -> None:
        self._close_words()
        self._taken, self._out = self._out or self._taken, None

    def _close_words(self) -> None:
        if isinstance(self._out, Words) and self._utterance:
            self._utterance = self._utterance.without(self._out.text)

    # As time passes

    @property
    def due(self) -> float | None:
        """When `tick` has something to do, unless a frame comes first."""
        if self.has_ended or self._out:
            return None
        if utterance := self._utterance:
            filler = None if utterance.is_going_on else self._filler_due
            return min(each for each in (utterance.due, utterance.guess_due, filler) if each is not None)
        if self.is_waiting:
            return self._filler_due
        if self._keys.due is not None:
            return self._keys.due
        if self._playback.is_cut:
            return self._resume_due
        timeout = MOVED_ON_SECONDS if self._has_moved_on else self._listening.timeout
        return max(self._playback.quiet_from, self._quiet_from) + timeout

    def tick(self, now: float) -> CallerInput | str | None:
        """Gives an input for the dialogue, or partial words that the Reviewer might start on."""
        if self.has_ended or self._out:
            return None
        if self._entry:
            return self._hand_over(Keys(self._entry, self._playback.unheard()))
        if self._utterance and (request := self._attend_to(self._utterance, now)):
            return request
        if (due := self.due) is None or now < due:
            return None
        if self.is_waiting:
            phrase = self._locale.say("still_working" if self._has_filled else "one_moment")
            self.frames.append(frames.filler(phrase + self._locale.space, self._locale.voice_tag))
            self._has_filled, self._filler_due = True, now + FILLER_AGAIN_SECONDS
        elif self._keys.due is not None:
            return self._hand_over(Keys(self._keys.finish(now), self._playback.unheard()))
        elif self._playback.is_cut:
            self.frames += self._playback.play(now)
        else:
            return self._hand_over(Silence())
        return None

    def hand_back(self, turn_id: int) -> None:
        """The answer to this turn could not be stored. The action, which is told so, asks for it again."""
        self.frames.append(frames.end(str(turn_id)))
        self.has_ended = True

    def last_words(self) -> CallerInput | None:
        """The socket has closed. What was being held for more is all that there will be."""
        utterance = self._utterance
        if self.has_ended or utterance is None or not utterance.finals or utterance.is_going_on:
            return None
        return self._hand_over_words(utterance, may_hold=False)

    def _attend_to(self, utterance: OpenUtterance, now: float) -> CallerInput | str | None:
        if utterance.is_new:
            return self._hand_over_words(utterance, may_hold=True)
        if utterance.guess_due is not None and now >= utterance.guess_due:
            words = utterance.guess()
            if utterance.follows != "surely" and not self._is_backchannel(words):
                return words
        if now < utterance.due:
            return None
        if utterance.finals or (utterance.words and not self._is_backchannel(utterance.words)):
            if utterance.is_going_on:  # its final never came
                utterance.on_final(utterance.words, now)
            return self._hand_over_words(utterance, may_hold=False)
        self._pass_over_utterance(now)
        return None

    def _hand_over_words(self, utterance: OpenUtterance, *, may_hold: bool) -> CallerInput:
        if utterance.follows == "maybe" and self._playback.has_barely_begun:
            utterance.follows = "surely"
        elif self._playback.has_ended and not self.is_waiting:
            utterance.follows = "no"
        if utterance.is_new:  # and not after a hold, in which the prompt may have caught up with a yes
            utterance.is_new, utterance.unheard = False, self._playback.unheard()
        self._keys.clear()
        self._out = Words(utterance.finals, unheard=utterance.unheard)
        return CallerInput(self._out, utterance.follows, may_hold)

    def _hand_over(self, input: Keys | Silence) -> CallerInput:
        self._out, self._entry = input, None
        return CallerInput(input)
