"""How what is typed is read and answered, in each language."""

import re

import pytest

from tests.support.service import form_of
from voiceform.fields import Context, IntegerField, MoneyField, NumberField
from voiceform.language import BUILT_IN, locale_for

COUNT, SIZE, PRICE = IntegerField(name="x"), NumberField(name="x"), MoneyField(name="x", currency="EUR")
ORDER = form_of(
    "{name: price, type: money, currency: EUR}",
    "{name: weight, type: number}",
    "{name: phone, type: phone, country: US}",
    extra="languages: [es-ES, en-US]",
)
PHONE_WORDS = re.compile(
    r"\b(say|said|press|hear|heard|listen\w*|key|keys|keypad|link"
    r"|diga|dígame|dicho|dijo|puls\w+|marque \w+ para|oír|oído|tecla\w*|enlace"
    r"|dites|dit|appu\w+|entend[sur]\w*|touche|clavier|lien"
    r"|sagen|sagten|drück\w+|hör\w+|\w*tast\w+)\b|話し|おっしゃ|押し|聞[きくこ]|伺[いっ]|キー|リンク",
    re.IGNORECASE,
)


@pytest.mark.parametrize(
    ("tags", "field", "readings"),
    [
        ("es-ES fr-FR de-DE", PRICE, {"1.200": 1200, "1.200 €": 1200, "1 200,50": 1200.5, "1,200": None}),
        ("es-ES fr-FR de-DE", SIZE, {"1.200": 1200, "1,125": 1.125, "-1.200": -1200, "1.200.000": 1200000}),
        ("es-ES fr-FR de-DE", COUNT, {"1.000": 1000, "1,000": None}),
        ("en-US es-MX ja-JP", PRICE, {"1,200": 1200, "€1,200.50": 1200.5, "1.200": None, "1.200 €": None}),
        ("en-US es-MX ja-JP", SIZE, {"1,200": 1200, "1.125": 1.125, "１，２００": 1200}),
        ("en-US es-MX ja-JP", COUNT, {"1,000": 1000, "1.000": None}),
        (
            " ".join(BUILT_IN),
            SIZE,
            {"1,5": 1.5, "1.5": 1.5, ",5": 0.5, "１．５": 1.5, "1e3": None, "1 2": None},
        ),
        (" ".join(BUILT_IN), COUNT, {"1 200": 1200, "1\u202f200": 1200, "１２００": 1200, "0": 0}),
    ],
)
def test_a_number_is_read_by_the_rules_of_the_language(defaults, tags, field, readings):
    for tag in tags.split():
        context = Context(locale_for(tag), defaults["now"], aloud=False)
        assert {text: field.from_entry(text, context) for text in readings} == readings, tag


@pytest.mark.parametrize("tag", [*BUILT_IN, "es-MX", "de-CH"])
def test_a_stored_number_is_shown_so_that_it_reads_the_same(defaults, tag):
    context = Context(locale_for(tag), defaults["now"], aloud=False)
    for field, values in ((SIZE, (1.125, -1.125, 0.001, 1200)), (PRICE, (1.2, 1200.5, 0)), (COUNT, (10**9,))):
        assert tuple(field.from_entry(field.to_entry(each, context), context) for each in values) == values


def test_numbers_keep_their_meaning_through_an_error_and_a_change_of_language(start):
    service = start(forms={"order": ORDER})
    page = service.open("/f/order/page")
    assert page.inputs["price"]["type"] == "text"
    page = page.send(price="1.200,5 €", weight="1,125")
    assert (page.entries["price"], page.entries["weight"]) == (["1200,50"], ["1,125"])

    page.action = page.action.partition("?")[0] + "?language=en-US"
    page = page.send(price="1.300", **{"only-to": "draw"})
    assert (page.entries["price"], page.entries["weight"]) == (["1300"], ["1.125"])

    page.send(phone="312 555 0142")
    assert service.submissions("order") == [{"price": 1300, "weight": 1.125, "phone": "+13125550142"}]


def test_every_channel_says_that_an_extension_is_what_is_wrong(start):
    service = start(forms={"desk": form_of("{name: phone, type: phone}", "{name: name, type: name}")})
    caller = service.caller(trial=True)
    caller.dial()
    replies = [
        caller.say("312 555 0142 extension twelve").text,
        caller.press("3125550142*12#").text,
        *service.text("hello", trial=True, number="+12025550177").text("(312) 555-0142 x12"),
        " ".join(service.chat("desk").say("(312) 555-0142 x12").texts),
        service.open("/f/desk/page").send(phone="(312) 555-0142 x12").beside("phone"),
    ]
    assert ["take an extension" in each and "area code" not in each for each in replies] == [True] * 5
    assert service.answers() == {}


@pytest.mark.parametrize("tag", ["en-US", "es-ES", "fr-FR", "de-DE", "ja-JP"])
def test_nothing_on_the_web_is_worded_for_a_phone(start, tag):
    kinds = ("yes_no", "integer", "date", "time", "phone", "email", "code", "postcode", "name")
    fields = [f"{{name: a_{kind}, type: {kind}, question: Q}}" for kind in kinds]
    service = start(forms={"all": form_of(*fields, extra=f"languages: [{tag}]")})
    chat, shown = service.chat("all"), []

    def send(action, words):
        action(words)
        options = (chat.news.get("question") or {}).get("options", [])
        shown.extend([*chat.texts[1:], *(option["label"] for option in options)])

    send(chat.say, "*")
    send(chat.press, "1")
    send(chat.press, "77")
    for _ in range(4 * len(kinds) - 4):
        send(chat.say, "¿¡ ~")
    page = service.open("/f/all/page").send(**{f"a_{kind}": "~" for kind in kinds})
    phrases = locale_for(tag).data["phrases"]
    own = [text for name, text in phrases.items() if re.search("^(page|chat)_|_(chat|typed)$", name)]

    assert phrases["command_go_on_chat"] in shown
    assert [each for each in (*shown, *own, *page.text.splitlines()) if PHONE_WORDS.search(each)] == []
