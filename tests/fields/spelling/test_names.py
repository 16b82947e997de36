import pytest

from tests.fields.spelling.helpers import context, find, values
from voiceform.fields import NameField
from voiceform.language import Utterance

NAME = NameField(name="guest")
FULL_NAME = NameField(name="guest", question="What is your full name?")


@pytest.mark.parametrize(
    ("tag", "text", "name"),
    [
        ("en-US", "um, it's Ann Lee, thanks", "Ann Lee"),
        ("en-US", "mary-jane o'brien", "Mary-Jane O'Brien"),
        ("en-US", "ANN LEE", "Ann Lee"),
        ("en-US", "Hi Ann Lee", "Ann Lee"),
        ("en-US", "Ann Lee is my name", "Ann Lee"),
        ("en-US", "the table under the name Ann Lee needs moving", "Ann Lee"),
        ("en-US", "surname Lee, first name Ann", "Ann Lee"),
        ("en-US", "the name's Bond, James Bond", "James Bond"),
        ("en-US", "Ann right", "Ann Wright"),
        ("en-US", "Anne with an E", "Anne"),
        ("es-ES", "me llamo José de la Cruz", "José de la Cruz"),
        ("es-MX", "mi nombre es Ana y mi apellido es Ruiz", "Ana Ruiz"),
        ("fr-FR", "je m'appelle Jean-Luc Lefèvre", "Jean-Luc Lefèvre"),
        ("de-DE", "auf den Namen Müller", "Müller"),
        ("ja-JP", "はい、やまだたろうです", "やまだたろう"),
        ("ja-JP", "名前ははなこです", "はなこ"),
        ("ja-JP", "名字は山田、名前は太郎です", "山田 太郎"),
        ("ja-JP", "明日香と申します", "明日香"),
    ],
)
def test_a_name_is_taken_out_of_the_words_around_it(tag, text, name):
    assert values(NAME, text, tag) == [name]


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        *(("en-US", name) for name in ("Minh Do", "Sandra Oh", "Will Young", "Victor Lima", "Al", "Ng")),
        *(
            ("en-GB", name)
            for name in ("J. R. R. Tolkien", "Dr. Ann McKay", "Ludwig van Dyck", "Иван Петров")
        ),
        ("en-US", "अमित शर्मा"),
        ("de-DE", "Otto Richard Kaufmann"),
        ("de-DE", "Weiß"),
        ("fr-FR", "Jeanne d'Arc"),
        ("ja-JP", "はいばら"),
    ],
)
def test_an_unusual_name_gets_through(tag, name):
    assert values(NAME, name, tag) == [name]


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        *(("en-US", text) for text in ("hang on a second", "why are you asking", "Thank You", "I'm hungry")),
        *(("en-GB", text) for text in ("call me tomorrow", "doctor", "12345", "ann@example.com", "👍")),
        ("en-US", "Do you deliver to Elm Park?"),
        ("en-US", "Ann with an E"),
        ("es-ES", "no lo sé"),
        ("fr-FR", "qu'est-ce que c'est"),
        ("de-DE", "keine Ahnung"),
        *(("ja-JP", text) for text in ("わかりません", "ちょっと待ってください", "猫が好き")),
    ],
)
def test_talk_is_not_a_name(tag, text):
    assert values(NAME, text, tag) == []


@pytest.mark.parametrize(
    ("tag", "text", "name"),
    [
        ("en-US", "s-h-a-y-n-e", "Shayne"),
        ("en-US", "a double n space l double e", "Ann Lee"),
        ("en-US", "b for Bob, e, n as in Nancy", "Ben"),
        ("en-US", "t o n why", "Tony"),
        ("en-GB", "Lima Echo Echo", "Lee"),
        ("en-US", "Shane Smith, that's S H A Y N E", "Shayne Smith"),
        ("en-US", "Shane, spelled S H A Y N E, Smith", "Shayne Smith"),
        ("en-US", "Mike, M I K E", "Mike"),
        ("en-US", "Ann Lee, surname L E I G H", "Ann Leigh"),
        ("es-ES", "ele, u, i, ese", "Luis"),
        ("fr-FR", "A, deux N, E", "Anne"),
        ("de-DE", "Martha Emil Ida Emil Richard", "Meier"),
        ("de-DE", "M Ü L L E R", "Müller"),
        ("ja-JP", "や、ま、だ", "やまだ"),
        ("ja-JP", "もみじのも、りんごのり", "もり"),
    ],
)
def test_a_name_can_be_spelled(tag, text, name):
    assert values(NAME, text, tag) == [name]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("no, the surname is S M Y T H", "Shane Smyth"),
        ("no, my last name is Jones", "Shane Jones"),
        ("first name Wayne", "Wayne Smith"),
        ("no, S H A Y N E", "Shayne Smith"),
        ("no, it's Smyth", "Shane Smyth"),
        ("Shayne, not Shane", "Shayne Smith"),
        ("S H A Y N E S M Y T H", "Shayne Smyth"),
        ("no, Bob Jones", None),
        ("the first name is wrong", None),
    ],
)
def test_part_of_a_name_can_be_corrected(text, name):
    found = NAME.amend("Shane Smith", Utterance(text), context())
    assert (found and found.value) == name


def test_a_japanese_surname_comes_first():
    assert NAME.amend("山田太郎", Utterance("名字は山本です"), context("ja-JP")).value == "山本太郎"


@pytest.mark.parametrize(
    ("text", "marked"),
    [("my name is Ann", True), ("four people under Lee", True), ("Ann Lee", False), ("it's New York", False)],
)
def test_only_an_announced_name_may_be_volunteered(text, marked):
    assert [found.marked for found in find(NAME, text)] == [marked]


def test_half_of_a_full_name_is_asked_for_again_on_a_call():
    assert values(FULL_NAME, "Lee") == []
    assert values(FULL_NAME, "my name is Cher") == ["Cher"]
    assert values(FULL_NAME, "Cher", aloud=False) == ["Cher"]
    assert values(NAME, "Lee") == ["Lee"]


def test_a_dictionary_word_from_the_recogniser_is_no_surname():
    assert values(NAME, "Ann shovel") == []
    assert [(found.value, found.sure) for found in find(NAME, "Ann green")] == [("Ann Green", False)]
    assert values(NAME, "Ann shovel", aloud=False) == ["Ann shovel"]


def test_a_refused_name_is_spelled_back():
    assert NAME.spelled("Bo Li", context()) == "Bo Li, spelled B, O, space, L, I"


def test_the_page_knows_which_part_is_asked_for():
    surname = NameField(name="surname")
    assert surname.html_input(context()).attributes["autocomplete"] == "family-name"
    assert FULL_NAME.html_input(context()).attributes["autocomplete"] == "name"


@pytest.mark.parametrize(
    ("held", "text", "name", "sure"),
    [
        ("Ann Lee", "no, Shayne", "Shayne", False),
        ("Ann Lee", "no, S H A Y N E", "Shayne", False),
        ("Mary Ann Lee", "no, Maryann", "Maryann Lee", True),
    ],
)
def test_one_word_is_not_cut_to_fit_two(held, text, name, sure):
    found = NAME.amend(held, Utterance(text), context())
    assert (found.value, found.sure) == (name, sure)


@pytest.mark.parametrize(
    ("given", "known", "passes"),
    [("jose o'brien", "José O’Brien", True), ("ｶﾞﾄｳ", "ガトウ", True), ("カトウ", "ガトウ", False)],
)
def test_a_check_overlooks_accents_and_width_but_not_another_kana(given, known, passes):
    assert NAME.matches(given, known) is passes
