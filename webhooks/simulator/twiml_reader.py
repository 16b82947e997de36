"""Reads TwiML strictly. Twilio's SDK validates nothing, so this is where a bad document shows."""

import re
from collections.abc import Callable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from webhooks.simulator.elements import (
    ANY,
    FLAG,
    LANGUAGE,
    URL,
    absolute,
    check_attributes,
    refuse,
    speaks,
    without_text,
)
from webhooks.simulator.relay.connect import read_connect
from webhooks.simulator.verbs import (
    Dial,
    Gather,
    Hangup,
    Pause,
    Play,
    Redirect,
    Say,
    Sound,
    Verb,
)

MAX_BYTES = 64_000
MAX_MESSAGE = 1600
MAX_HINTS = 500
MAX_HINT = 100

_XML_TYPES = ("text/xml", "application/xml", "text/html")
_COUNT, _POSITIVE = "[0-9]{1,5}", "[1-9][0-9]{0,4}"
_MODELS = (
    "default|numbers_and_commands|phone_call|experimental_(conversations|utterances)"
    "|googlev2_(long|short|telephony|telephony_short)|deepgram_nova-[23]"
)
# What each attribute may hold. The simulator always posts, so it takes no other method.
_ATTRIBUTES: dict[str, dict[str, str]] = {
    "Response": {},
    "Say": {"voice": r"man|woman|alice|(Polly|Google)\.\S+", "language": LANGUAGE, "loop": _COUNT},
    "Play": {"loop": _COUNT},
    "Pause": {"length": _COUNT},
    "Gather": {
        "input": "dtmf|speech|dtmf speech|speech dtmf",
        "action": URL,
        "method": "POST",
        "actionOnEmptyResult": FLAG,
        "timeout": _POSITIVE,
        "speechTimeout": f"auto|{_POSITIVE}",
        "numDigits": _POSITIVE,
        "finishOnKey": "[0-9#*]?",
        "hints": ANY,
        "language": f"multi|{LANGUAGE}",
        "speechModel": _MODELS,
        "profanityFilter": FLAG,
        "bargeIn": FLAG,
        "partialResultCallback": URL,
        "partialResultCallbackMethod": "POST",
    },
    "Dial": {
        "action": URL,
        "method": "POST",
        "timeout": _POSITIVE,
        "timeLimit": _POSITIVE,
        "callerId": URL,
    },
    "Connect": {"action": URL, "method": "POST"},
    "Redirect": {"method": "POST"},
    "Hangup": {},
    "Message": {"to": URL, "from": URL, "action": URL, "method": "POST", "statusCallback": URL},
}
_SSML = ("say-as", "break", "prosody", "sub", "phoneme")
_PHONE_CALL_LANGUAGES = re.compile("en-(US|GB|AU)|fr-(FR|CA)|ja-JP|ru-RU|es-(US|ES)|pt-BR")
_LONGEST_SAY = {"Polly": 3000, "Google": 5000, "": 4000}


def read_voice(body: bytes, content_type: str, url: str) -> list[Verb]:
    """A call's document as verbs, their URLs made absolute against the `url` that it came from."""
    verbs: list[Verb] = []
    for element in _root(body, content_type):
        if verbs and _is_final(verbs[-1]):
            refuse(f"<{element.tag}> can never run, because of the verb before it")
        verbs.append(_verb(element, url))
    return verbs


def read_messages(body: bytes, content_type: str) -> list[str]:
    """The texts in the answer to a text or a status callback."""
    texts = []
    for element in _root(body, content_type):
        if element.tag != "Message":
            refuse(f"<{element.tag}> is not a messaging verb")
        text = _text(_checked(element))
        if len(text) > MAX_MESSAGE:
            refuse(f"a <Message> has {len(text)} characters, and the limit is {MAX_MESSAGE}")
        texts.append(text)
    return texts


def _root(body: bytes, content_type: str) -> Element:
    if content_type.partition(";")[0].strip().lower() not in _XML_TYPES:
        refuse(f"the content type is {content_type or 'missing'}, which is not read as TwiML")
    if len(body) > MAX_BYTES:
        refuse(f"it has {len(body):,} bytes, and the limit is {MAX_BYTES:,} (error 11750)")
    if b"<!DOCTYPE" in body:
        refuse("it has a DOCTYPE")
    try:
        root = ElementTree.fromstring(body)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        refuse(f"it is not well-formed XML: {error}")
    if root.tag != "Response":
        refuse(f"its root is <{root.tag}> rather than <Response>")
    return without_text(_checked(root))


def _verb(element: Element, url: str) -> Verb:
    readers: dict[str, Callable[[], Verb]] = {
        "Gather": lambda: _gather(element, url),
        "Connect": lambda: read_connect(element, url),
        "Dial": lambda: _dial(element, url),
        "Redirect": lambda: Redirect(absolute(_text(element), url)),
        "Hangup": lambda: _empty(element, Hangup()),
    }
    if element.tag in readers:
        _checked(element)
        return readers[element.tag]()
    return _sound(element, url, "a call")


def _sound(element: Element, url: str, place: str) -> Sound:
    if element.tag not in ("Say", "Play", "Pause"):
        refuse(f"<{element.tag}> cannot be used in {place}")
    _checked(element)
    if element.tag == "Say":
        return _say(element)
    if element.tag == "Play":
        return Play(absolute(_text(element), url))
    pause = Pause(int(element.get("length", 1)))
    _empty(element, pause)
    return pause


def _say(element: Element) -> Say:
    vendor, _, name = element.get("voice", "").rpartition(".")
    language = element.get("language", "en-US")
    for inner in list(element.iter())[1:]:
        if inner.tag not in _SSML or not vendor:
            refuse(f"<{inner.tag}> cannot be used in a <Say> with this voice")
    text = "".join(element.itertext()).strip()
    if not text:
        refuse("a <Say> is empty")
    if len(text) > (limit := _LONGEST_SAY.get(vendor, _LONGEST_SAY[""])):
        refuse(f"a <Say> has {len(text):,} characters, and this voice takes {limit:,}")
    if "language" in element.attrib and not speaks(name, language):
        refuse(f"the voice {element.get('voice')} does not speak {language}")
    return Say(text, language)


def _gather(element: Element, url: str) -> Gather:
    get = without_text(element).attrib.get
    if not get("action"):
        refuse("a <Gather> has no action, so the call would loop")
    model, language = get("speechModel"), get("language", "en-US")
    if model and get("speechTimeout") == "auto":
        refuse('speechTimeout="auto" cannot go with a speechModel (warning 13335)')
    if (model == "phone_call" and not _PHONE_CALL_LANGUAGES.fullmatch(language)) or (
        language == "multi" and model != "deepgram_nova-3"
    ):
        refuse(f"the speech model {model or 'default'} does not take the language {language}")
    hints = tuple(hint.strip() for hint in get("hints", "").split(",") if hint.strip())
    if len(hints) > MAX_HINTS or any(len(hint) > MAX_HINT for hint in hints):
        refuse(f"a <Gather> takes {MAX_HINTS} hints of {MAX_HINT} characters each")
    if get("hints", "").startswith(("['", "('")):
        refuse("the hints are a Python list rather than words with commas between")
    return Gather(
        absolute(get("action", ""), url),
        tuple(get("input", "dtmf").split()),
        on_empty=get("actionOnEmptyResult") == "true",
        num_digits=int(get("numDigits", 0)) or None,
        finish_key=get("finishOnKey", "#"),
        timeout=int(get("timeout", 5)),
        language=language,
        hints=hints,
        sounds=tuple(_sound(inner, url, "a <Gather>") for inner in element),
    )


def _dial(element: Element, url: str) -> Dial:
    number, action = _text(element), element.get("action")
    if not re.fullmatch(r"\+[1-9][0-9]{6,14}", number):
        refuse("a <Dial> needs a number in E.164")
    return Dial(number, absolute(action, url) if action else None, element.get("callerId"))


def _is_final(verb: Verb) -> bool:
    if isinstance(verb, Dial):
        return verb.action is not None
    return isinstance(verb, Redirect | Hangup)


def _checked(element: Element) -> Element:
    return check_attributes(element, _ATTRIBUTES[element.tag])


def _text(element: Element) -> str:
    if len(element) or not (element.text or "").strip():
        refuse(f"<{element.tag}> must hold text, and nothing else")
    return (element.text or "").strip()


def _empty(element: Element, verb: Verb) -> Verb:
    if len(without_text(element)):
        refuse(f"<{element.tag}> cannot hold anything")
    return verb
