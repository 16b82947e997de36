import pytest

from tests.forms.helpers import form_of, form_text, problems_of
from voiceform.forms import Form

CITY = "{name: city, type: text}"


def test_facts_load_as_people_type_them_and_survive_storage():
    head = """facts:
  - name: parking
    about: parking, car park
    say: It is free.
  - {name: dogs, about: {en: [dogs], ja: 犬}, say: {en: Dogs are welcome., ja: 犬も歓迎です。}}
"""
    parking, dogs = Form.restore(form_of(CITY, head=head).dump()).facts
    assert parking.topics("en-US") == ("parking", "car park")
    assert [dogs.topics(tag) for tag in ("en-GB", "ja-JP", "fr-FR")] == [("dogs",), ("犬",), ("dogs",)]
    assert dogs.say.say("ja-JP") == "犬も歓迎です。"


def test_a_form_without_facts_stores_nothing_of_them_and_so_keeps_its_version():
    assert "facts" not in form_of(CITY, head="facts: []\n").dump()


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ("[{name: a, about: [x]}]", '"say" is missing'),
        ("[{name: a, about: [], say: b}]", '"about" is empty'),
        ("[{name: a, about: x, answer: b}]", 'Did you mean "say"?'),
        ("[{name: a, about: x, say: b}, {name: a, about: y, say: c}]", 'Two facts are named "a"'),
        ("[parking]", "name, about, say"),
    ],
)
def test_a_faulty_fact_is_named_with_its_line(facts, words):
    [problem] = problems_of(form_text(CITY, head=f"facts: {facts}\n"))
    assert (problem.line, words in problem.message) == (2, True), problem.message
