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


def test_a_page_removes_an_entry_and_the_count_goes_down():
    talk = talking(HOUSEHOLD, *FAMILY)
    talk.channel = "page"
    talk.send(PageSent({}, removes="people[2]"))
    assert (answers(talk)["size"], ages(talk)) == (2, [40, 5])
