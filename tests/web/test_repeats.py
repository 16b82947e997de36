import json

from tests.web.samples import check

FAMILY = {
    "size": "3",
    **{f"people[{at}].name": name for at, name in enumerate(["Ann", "Bob", "Cy"], 1)},
    **{f"people[{at}].age": age for at, age in enumerate(["40", "9", "5"], 1)},
}


def people(service):
    (line,) = service.run("export", "household").stdout.splitlines()
    answers = json.loads(line)["answers"]
    return [(each["name"], each["age"]) for each in answers["people"]], [
        each["kind"] for each in answers["pets"]
    ]


def test_entries_follow_a_count_on_the_same_page(service):
    page = service.open("/f/household/page")
    assert "Continue" in page.text and "people[1].name" not in page.inputs
    assert "How old is Ann?" in check(page, size="1", **{"people[1].name": "Ann"})["html"]

    page = page.send(size="3")

    assert "How old is this person?" in page.text and "Person 3" in page.text and "Please" not in page.text
    page.send(**FAMILY)
    assert people(service) == ([("Ann", 40), ("Bob", 9), ("Cy", 5)], [])


def test_paths_are_enough_for_curl_and_none_goes_past_the_limit(service):
    pets = {"pets[1].kind": "Cat", "pets[2].kind": "Dog"}
    refused = service.client.post("/f/household/page", data=FAMILY | pets | {"pets[4].kind": "Eel"})
    assert "at most 3" in refused.text
    service.client.post("/f/household/page", data=FAMILY | pets)
    assert people(service)[1] == ["Cat", "Dog"]


def test_adding_and_removing_keep_what_was_typed_and_ask_for_nothing(service):
    page = service.open("/f/household/page").send(size="2").press("add-entry", "people[3]")
    page = page.press("add-entry", "pets[1]", **FAMILY | {"people[3].age": "500", "people[1].age": ""})
    assert "Please answer" not in page.text

    page = page.press("remove-entry", "people[2]", **{"pets[1].kind": "Cat"})

    assert [page.entries[name] for name in ("size", "people[2].name", "people[2].age")] == [
        ["2"],
        ["Cy"],
        ["500"],
    ]
    assert "120" in page.beside("people[2].age") and "people[3].name" not in page.inputs
    page.send(**{"people[1].age": "40", "people[2].age": "5"})
    assert people(service) == ([("Ann", 40), ("Cy", 5)], ["Cat"])


def test_buttons_stop_at_the_limits(service):
    page = service.open("/f/household/page").send(size="1")
    assert 'name="remove-entry"' not in page.html
    for entry in (1, 2, 3):
        page = page.press("add-entry", f"pets[{entry}]", size="4")
    assert 'name="add-entry"' not in page.html
    for nonsense in ("pets[4]", "size", "pets[1].kind", "people[x]"):
        assert page.send(**{"add-entry": nonsense, "remove-entry": nonsense}).text == page.text


def test_a_page_from_before_a_removal_changes_the_entries_that_it_meant(service):
    pets = {"pets[1].kind": "Cat", "pets[2].kind": "Dog", "pets[3].kind": "Eel"}
    old = service.open("/f/household/page").send(**FAMILY, **pets, **{"only-to": "save"})
    for typed in ("Dog", "Dog", "Dog "):
        old.press("remove-entry", "pets[1]", **{"pets[2].kind": typed})

    warned = old.send(**{"pets[3].kind": "Emu"})

    assert "An entry was removed" in warned.text and service.submissions("household") == []
    warned.send()
    assert people(service)[1] == ["Dog", "Emu"]


def test_the_chat_goes_through_the_entries(service):
    chat = service.chat("household").say("one", "Ann")
    assert "How old is Ann?" in chat.texts[-1]
    chat.say("40", "yes", "a cat", "no")
    assert people(service) == ([("Ann", 40)], ["a cat"])
