import pytest

from tests.dialogue.conversation import Conversation
from voiceform.dialogue.inputs import PageSent

HOUSEHOLD = """
title: Household
fields:
  - {name: size, type: integer, question: "How many people live there?", min: 0, max: 9}
  - name: people
    type: repeat
    label: Person
    count: size
    fields:
      - {name: first, type: name, label: Name, question: "Name of person {index}?", confirm: never}
      - {name: age, type: integer, label: Age, question: "How old is {first}?", max: 120}
      - {name: works, type: yes_no, label: Works, ask_if: age >= 16}
  - {name: total, type: calculated, value: sum(people.age)}
"""
PETS = """
title: Pets
fields:
  - {name: pets, type: repeat, max: 3, fields: [{name: kind, type: choice, options: [Cat, Dog, Fish]}]}
  - {name: many, type: note, question: That is a lot., ask_if: count(pets) > 2}
"""
FAMILY = ("three", "Ann", "forty", "yes", "Ben", "eight", "Cy", "five")


def talking(form, *said, **scene):
    talk = Conversation(form, **scene).start()
    talk.say(*said)
    return talk


def answers(talk):
    return talk.last.view.plan.answers


def ages(talk):
    return [each.get("age") for each in answers(talk)["people"]]


def test_each_entry_has_its_own_texts_and_conditions():
    talk = talking(HOUSEHOLD, "two")
    assert talk.heard.endswith("Name of person 1?")
    assert talk.say("Ann").endswith("How old is Ann?")
    assert "Person 2:" in talk.say("forty", "yes", "Ben", "eight")
    talk.say("yes")
    people = [{"first": "Ann", "age": 40, "works": True}, {"first": "Ben", "age": 8}]
    assert (talk.state.submitted, answers(talk)) == (True, {"size": 2, "people": people, "total": 48})


def test_without_a_count_another_is_asked_for_up_to_the_most():
    talk = talking(PETS, "cat")
    assert talk.heard.endswith("Is there another one?")
    assert "That is a lot." in talk.say("yes", "dog", "yes", "fish")
    assert answers(talking(PETS, "cat", "no")) == {"pets": [{"kind": "Cat"}]}


def test_a_plain_correction_is_for_the_entry_in_hand():
    assert ages(talking(HOUSEHOLD, "two", "Ann", "forty", "no sorry, forty one"))[0] == 41


@pytest.mark.parametrize("meant", ["three", "four"])  # the household's size, and one that it could be
def test_a_plain_correction_as_the_next_entry_begins_is_for_the_one_before(meant):
    talk = talking(HOUSEHOLD, "three", "Ann", "fourteen", f"sorry, I meant {meant}")
    assert (answers(talk)["size"], ages(talk)[0]) == (3, {"three": 3, "four": 4}[meant])


def test_the_spoken_summary_names_each_entry():
    form = HOUSEHOLD.replace(", confirm: never", "")
    assert "Person 1: Ann" in talking(form, "one", "Ann", "yes", "eight").heard


def test_a_page_removes_an_entry_and_the_count_goes_down():
    talk = talking(HOUSEHOLD, *FAMILY)
    talk.channel = "page"
    talk.send(PageSent({}, removes="people[2]"))
    assert (answers(talk)["size"], ages(talk)) == (2, [40, 5])


@pytest.mark.parametrize("channel", ["voice", "sms", "chat"])
@pytest.mark.parametrize("turns", [6, 7, 8])  # at the next name, at the next age, and at the summary
@pytest.mark.parametrize(
    "words",
    ["no, the second one is nine", "no, Ben's nine", "sorry, person two is nine", "change Ben's age to 9"],
)
def test_an_earlier_entry_is_corrected_by_its_number_or_name(words, turns, channel):
    talk = talking(HOUSEHOLD, *FAMILY[:turns], channel=channel)
    assert "9" in talk.say(words)
    assert (answers(talk)["size"], ages(talk)) == (3, [40, 9, 5 if turns == 8 else None])


@pytest.mark.parametrize(
    ("language", "yes", "corrects", "removes"),
    [
        ("es-ES", "sí", "no, el segundo tiene nueve", "quita al primero"),
        ("fr-FR", "oui", "non, le deuxième a neuf ans", "supprimez le premier"),
        ("de-DE", "ja", "nein, der Zweite ist neun", "nehmen Sie Ann raus"),
        ("ja-JP", "はい", "いいえ、2人目は9歳です", "一人目を削除してください"),
    ],
)
def test_entries_are_spoken_of_in_every_language(language, yes, corrects, removes):
    talk = talking(f"{HOUSEHOLD}languages: [{language}]", "3", "Ann", "40", yes, "Tom", "8", "Cy", "5")
    talk.say(corrects, removes, yes)
    assert ages(talk) == [9, 5]


@pytest.mark.parametrize(
    "words", ["remove the second one", "take Ben off the list", "delete person number 2"]
)
def test_an_entry_is_removed_only_after_a_yes(words):
    talk = talking(HOUSEHOLD, *FAMILY)
    assert talk.say(words) == "Shall I remove person 2, Ben?"
    talk.say("no")
    assert ages(talk) == [40, 8, 5]
    talk.say(words, "yes")
    assert (answers(talk)["size"], ages(talk)) == (2, [40, 5])


def test_a_yes_to_a_removal_does_nothing_once_the_entries_have_moved():
    talk = talking(HOUSEHOLD, *FAMILY, "remove the second one")
    talk.channel = "page"
    talk.send(PageSent({}, removes="people[2]"))
    talk.channel = "voice"
    talk.say("yes")
    assert ages(talk) == [40, 5]


def test_keys_alone_remove_an_entry():
    talk = talking(PETS, "cat", "yes", "dog", "no")
    assert "4 for Remove Pets 1" in talk.press("2")
    talk.press("4")
    talk.press("1")
    assert answers(talk) == {"pets": [{"kind": "Dog"}]}


def test_an_entry_stays_where_the_form_sets_their_number():
    talk = talking(PETS.replace("max: 3", "count: '2'"), "cat", "dog")
    assert talk.say("remove the dog").startswith("I can't remove that one")
    assert talk.say("add another").startswith("Sorry, I can't add any more.")


def test_a_forgotten_entry_is_added():
    talk = talking(HOUSEHOLD, *FAMILY)
    assert talk.say("oh, I forgot someone") == "4 people. Name of person 4?"
    assert answers(talking(PETS, "cat", "no", "one more", "fish"))["pets"][1] == {"kind": "Fish"}


def test_an_entry_that_was_opened_by_mistake_is_closed():
    assert answers(talking(PETS, "cat", "yes", "sorry, no more")) == {"pets": [{"kind": "Cat"}]}


def test_words_that_only_mention_an_entry_are_the_answer():
    assert answers(talking(PETS, "cat", "yes", "the second one"))["pets"][1] == {"kind": "Dog"}
    assert answers(talking(HOUSEHOLD, *FAMILY[:6], "Ben"))["people"][2] == {"first": "Ben"}
    assert ages(talking(HOUSEHOLD, *FAMILY[:7], "Cy is five")) == [40, 8, 5]
    form = HOUSEHOLD + "  - {name: cars, type: integer}\n  - {name: notes, type: text}"
    talk = talking(form, *FAMILY, "Ann has two", channel="sms")
    assert (ages(talk), answers(talk)["cars"]) == ([40, 8, 5], 2)
    talk = talking(form, *FAMILY, "2", "Ben is nine next week and loves football", channel="sms")
    assert ages(talk) == [40, 8, 5]


def test_an_entry_with_no_name_is_called_by_its_number():
    form = HOUSEHOLD.replace("confirm: never", "required: false")
    assert talking(form, "two", "skip").heard.endswith("How old is person 1?")
