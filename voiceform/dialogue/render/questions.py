"""Words a question, with its menu and the way to listen for its answer."""

from collections.abc import Hashable
from dataclasses import replace

from voiceform.dialogue.lines import PutQuestion, WaitFor
from voiceform.dialogue.menus import MORE_KEY, Keypad
from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.questions import (
    AskDetails,
    AskField,
    AskMobile,
    Menu,
    Offer,
    Question,
    ReadBack,
    Summary,
)
from voiceform.dialogue.render import answers
from voiceform.dialogue.render.phrases import ROTATION, phrase
from voiceform.dialogue.render.prompts import Ask, AskOptions, KeyedOption
from voiceform.dialogue.view import View
from voiceform.fields import Listening, PhoneField
from voiceform.understand import mentions

_WAIT_SECONDS = 30
_QUIET_SECONDS = {"screening": 15, "beep": 3}
_MENU_QUESTIONS = {"language": "which_language", "command": "which_command", "field": "which_field"}
_MOST_KEPT = 4096
_worded: dict[Hashable, Ask | AskOptions] = {}


def put(view: View, line: PutQuestion) -> Ask | AskOptions:
    """A field's first question is much the same for everyone, so it is worded once."""
    question, about = line.question, line.question.about
    is_usual = isinstance(about, AskField) and not (about.personal or about.rivals or about.picked)
    is_first = not (question.repeats or question.page or line.help)
    if not (is_usual and is_first and question.path in view.form.fixed_fields) or view.form.has_placeholders:
        return _put(view, line)
    context, rotation = view.context, view.state.turns % ROTATION
    key = (
        view.form.version,
        about,
        line.with_keys,
        view.channel,
        context.locale,
        context.now.date(),
        rotation,
    )
    if (prompt := _worded.get(key)) is None:
        if len(_worded) >= _MOST_KEPT:
            _worded.clear()
        prompt = _worded[key] = _put(view, line)
    return prompt


def _put(view: View, line: PutQuestion) -> Ask | AskOptions:
    question, about = line.question, line.question.about
    keypad, (text, personal) = Keypad(view, question), _text(view, line)
    listening = _listening(view, question, keypad)
    if not keypad.items:
        help = _help(view, about.path, line) if isinstance(about, AskField) else None
        return Ask(view.locale.sentences(text, help), listening, personal, question.topic)
    options = [
        KeyedOption(key, item.label, str(item.value) if keypad.style == "languages" else None)
        for key, item in keypad.by_key.items()
    ]
    if keypad.is_paged:
        options.append(KeyedOption(MORE_KEY, view.locale.say("more")))
    secret = (
        about.path
        if isinstance(about, ReadBack) and MASK in text and view.field_at(about.path).sensitive
        else None
    )
    guide = _guide(view, line, keypad, options, text) if view.rules.aloud else ""
    return AskOptions(text, tuple(options), keypad.style, listening, personal, question.topic, guide, secret)


def wait(view: View, line: WaitFor) -> Ask:
    listening = _listening(view, line.question, Keypad(view, line.question))
    if line.why in _QUIET_SECONDS:
        return Ask("", Listening(timeout=_QUIET_SECONDS[line.why], keys=1), line=f"await_{line.why}")
    if line.why == "take_your_time":
        listening = replace(listening, timeout=_WAIT_SECONDS)
    return Ask(phrase(view, line.why), listening, line=line.why)


def _guide(view: View, line: PutQuestion, keypad: Keypad, options: list[KeyedOption], text: str) -> str:
    locale, labels = view.locale, [option.label for option in options]
    if keypad.style in ("yes_no", "languages"):  # each language is offered in its own voice
        return phrase(view, "voice_yes_no") if line.with_keys and keypad.style == "yes_no" else ""
    if line.with_keys:
        keys = [locale.say("voice_option", label=each.label, key=each.key) for each in options]
        return phrase(view, f"voice_menu_{keypad.style}", options=locale.say("comma").join(keys))
    if all(mentions(text, (each,)) for each in labels):
        return ""
    listed = locale.all_of(labels) if keypad.style == "several" else locale.one_of(labels)
    return phrase(view, f"voice_list_{keypad.style}", options=listed)


def _text(view: View, line: PutQuestion) -> tuple[str, bool]:
    """The question's words, and whether they may hold something that the respondent said."""
    is_third_time = line.question.repeats % 3 == 2
    match line.question.about:
        case AskField(path) if is_third_time and view.field_at(path).is_reported:
            return phrase(view, "still_asking", label=answers.label(view, view.field_at(path))), False
        case ReadBack() | Offer() | Menu() | AskMobile() | AskDetails() if is_third_time:
            return phrase(view, "still_waiting"), False
        case AskField(rivals=rivals) if rivals:
            return phrase(view, "which_one"), True
        case AskField(path, worded, personal):
            field = view.field_at(path)
            text = worded.question if worded else field.own_question(view.locale)
            return view.locale.sentences(text, None if field.required else phrase(view, "optional")), personal
        case ReadBack() as about:
            return answers.read_back(view, about.paths, line.asked), True
        case Summary(since):
            return phrase(view, "summary_question") if line.briefly else answers.summary(view, since), True
    return _about_the_session(view, line.question)


def _about_the_session(view: View, question: Question) -> tuple[str, bool]:
    match question.about:
        case Offer(to=str(number)):
            spoken = PhoneField.near(view.scene.number).spoken(number, view.context)
            return view.locale.say("confirm_mobile", number=spoken), True
        case Offer(entry=str(entry)):
            return phrase(view, "offer_remove_entry", entry=answers.entry_name(view, entry)), False
        case Offer(of):
            return phrase(view, f"offer_{of}"), False
        case Menu("language") if view.rules.aloud:
            return "", False  # each option is said in its own language
        case Menu(of):
            return phrase(view, _MENU_QUESTIONS.get(of, of)), False
    return phrase(view, f"ask_{question.topic}"), False


def _help(view: View, path: str, line: PutQuestion) -> str | None:
    field, repeats = view.field_at(path), line.question.repeats
    if line.help is None or (repeats and repeats % 3 == 0):  # it may have been said twice already
        return None
    if view.rules.aloud and view.state.manner.keys_only:
        return (
            field.other_way(view.context) if field.takes_keys(view.context) else phrase(view, "needs_speech")
        )
    other_way = field.other_way(view.context) if line.help == "other_way" and view.rules.aloud else None
    return other_way or field.hint(view.context)


def _listening(view: View, question: Question, keypad: Keypad) -> Listening:
    about = question.about
    if not view.rules.aloud:
        return Listening()
    if isinstance(about, AskMobile | AskDetails):
        return Listening(pause=2, timeout=10)
    own = view.field_at(about.path).listening(view.context) if isinstance(about, AskField) else Listening()
    if not keypad.items:
        return own
    hints = tuple(word for item in keypad.items for word in (item.label, *item.also))
    return replace(own, hints=hints, keys=None if keypad.style == "several" else 1)
