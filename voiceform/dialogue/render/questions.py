"""Words a question, with its menu and the way to listen for its answer."""

from dataclasses import replace

from voiceform.dialogue.lines import Help, PutQuestion
from voiceform.dialogue.menus import MORE_KEY, Keypad
from voiceform.dialogue.questions import AskField, AskMobile, Menu, Offer, Question, ReadBack, Summary
from voiceform.dialogue.render import answers
from voiceform.dialogue.render.prompts import Ask, AskOptions, Option
from voiceform.dialogue.render.statements import phrase
from voiceform.dialogue.view import View
from voiceform.fields import Listening, PhoneField

_WAIT_SECONDS = 30
_MENU_QUESTIONS = {"language": "which_language", "command": "which_command", "field": "which_field"}


def put(view: View, line: PutQuestion) -> Ask | AskOptions:
    question, about = line.question, line.question.about
    keypad, (text, personal) = Keypad(view, question), _text(view, line)
    listening = _listening(view, question, keypad)
    if not keypad.items:
        help = _help(view, about.path, line.help) if isinstance(about, AskField) else None
        return Ask(view.locale.sentences(text, help), listening, personal, question.topic)
    options = [
        Option(key, item.label, str(item.value) if keypad.style == "languages" else None)
        for key, item in keypad.by_key.items()
    ]
    if keypad.is_paged:
        options.append(Option(MORE_KEY, view.locale.say("more")))
    secret = about.path if isinstance(about, ReadBack) and view.field_at(about.path).sensitive else None
    return AskOptions(text, tuple(options), keypad.style, listening, personal, question.topic, secret)


def wait(view: View, question: Question) -> Ask:
    listening = replace(_listening(view, question, Keypad(view, question)), timeout=_WAIT_SECONDS)
    return Ask(phrase(view, "take_your_time"), listening, line="take_your_time")


def _text(view: View, line: PutQuestion) -> tuple[str, bool]:
    """The question's words, and whether they may hold something that the respondent said."""
    match line.question.about:
        case AskField(rivals=rivals) if rivals:
            return phrase(view, "which_one"), True
        case AskField(path, worded, personal):
            field = view.field_at(path)
            text = worded.question if worded else field.own_question(view.locale)
            return view.locale.sentences(text, None if field.required else phrase(view, "optional")), personal
        case ReadBack(path):
            return answers.read_back(view, path), True
        case Summary(since):
            return phrase(view, "summary_question") if line.briefly else answers.summary(view, since), True
        case Offer(to=str(number)):
            spoken = PhoneField.near(view.scene.number).spoken(number, view.context)
            return view.locale.say("confirm_mobile", number=spoken), True
        case Offer(of):
            return phrase(view, f"offer_{of}"), False
        case Menu("language") if view.rules.aloud:
            return "", False  # each option is said in its own language
        case Menu(of):
            return phrase(view, _MENU_QUESTIONS.get(of, of)), False
    return phrase(view, "ask_mobile"), False


def _help(view: View, path: str, help: Help | None) -> str | None:
    field = view.field_at(path)
    other_way = field.other_way(view.context) if help == "other_way" and view.rules.aloud else None
    return other_way or (help and field.hint(view.context))


def _listening(view: View, question: Question, keypad: Keypad) -> Listening:
    about = question.about
    if not view.rules.aloud:
        return Listening()
    if isinstance(about, AskMobile):
        return Listening(pause=2, timeout=10)
    own = view.field_at(about.path).listening(view.context) if isinstance(about, AskField) else Listening()
    if not keypad.items:
        return own
    hints = tuple(word for item in keypad.items for word in (item.label, *item.also))
    return replace(own, hints=hints, keys=None if keypad.style == "several" else 1)
