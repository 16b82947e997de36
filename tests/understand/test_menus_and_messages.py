import pytest

from tests.understand.helpers import context
from voiceform.fields import MenuItem
from voiceform.understand import is_auto_reply, is_pleasantry, mentions, pick, quotes, spoken_key

LANGUAGES = (MenuItem("en", "English"), MenuItem("es", "Español"))
TIMES = (MenuItem("07:30", "7:30 AM"), MenuItem("19:30", "7:30 PM"))
YES_NO = (MenuItem(True, "Yes"), MenuItem(False, "No"))


@pytest.mark.parametrize(
    ("words", "items", "value"),
    [
        ("espanol por favor", LANGUAGES, "es"),
        ("Spanish please", LANGUAGES, "es"),
        ("not English, Español", LANGUAGES, "es"),
        ("I don't speak English", LANGUAGES, None),
        ("English or Español", LANGUAGES, None),
        ("seven thirty pm", TIMES, "19:30"),
        ("7:30", TIMES, None),
        ("yeah", YES_NO, True),
        ("I have no quarrel with it", YES_NO, None),
        ("", YES_NO, None),
    ],
)
def test_pick(words, items, value):
    assert pick(words, items, context()) == value


@pytest.mark.parametrize(
    ("language", "words", "key"),
    [
        ("en", "two", "2"),
        ("en", "option 2", "2"),
        ("en", "the second one", "2"),
        ("en", "press two, please", "2"),
        ("en", "number one", "1"),
        ("ja", "2番でお願いします", "2"),
        ("es", "la segunda", "2"),
        ("fr", "numéro deux", "2"),
        ("de", "die zweite", "2"),
        ("en", "two children", None),
        ("en", "not two", None),
        ("en", "two, one", None),
        ("en", "that one", None),
        ("en", "a second", None),
    ],
)
def test_spoken_key(language, words, key):
    assert spoken_key(words, context(language)) == key


def test_mentions_whole_words_whatever_the_case_and_punctuation():
    urgent = ("smell gas", "can't breathe", "ガス臭い")
    assert mentions("I SMELL, GAS!", urgent)
    assert mentions("she cant breathe", urgent)
    assert mentions("台所がガス臭いです", urgent)
    assert not mentions("I smell gasoline", urgent)
    assert not mentions("anything", ("", "!"))


@pytest.mark.parametrize(
    ("quote", "text", "quoted"),
    [
        ("four people", "Um, FOUR people.", True),
        ("4名", "明日４名です", True),
        ("👍", "👍", True),
        ("four", "fourteen", False),
        ("I can", "I can't come", False),
        ("four Friday", "four people Friday", False),
        ("", "four", False),
        (".", "four.", False),
    ],
)
def test_quotes(quote, text, quoted):
    assert quotes(quote, text) is quoted


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Thanks so much!", True),
        ("en", "ok bye", True),
        ("en", "🙏🎉", True),
        ("en", "Liked “Your reference is 482 913.”", True),
        ("ja", "ありがとうございました", True),
        ("es", "vale, muchas gracias", True),
        ("fr", "merci beaucoup", True),
        ("de", "Danke, tschüss", True),
        ("en", "Hi", False),
        ("en", "?", False),
        ("en", "thanks, but make it five", False),
        ("en", "Loved the soup, can I book again", False),
        ("en", "I'd like to try again please", False),
    ],
)
def test_is_pleasantry(language, text, expected):
    assert is_pleasantry(text, context(language).locale) is expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "I’m driving with Focus turned on.", True),
        ("en", "This number is not monitored.", True),
        ("en", "AUTO REPLY: back on Monday", True),
        ("ja", "このメッセージは自動返信です", True),
        ("de", "Automatische Antwort", True),
        ("en", "four people", False),
        ("en", "I'm driving over with my two kids", False),
    ],
)
def test_is_auto_reply(language, text, expected):
    assert is_auto_reply(text, context(language).locale) is expected
