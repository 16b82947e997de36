import html
import re

from tests.console.admin.owner import words
from tests.console.admin.test_attention import say

ASKED = "/admin/attention/asked"


def prefilled(page):
    """The first group's form, as it would be sent."""
    form = page.text[page.text.index("<details") :].partition("</details>")[0]
    entries = re.findall(r'name="(\w+)" value="([^"]*)"', form) + re.findall(
        r'(?s)name="(about)".*?>(.*?)<', form
    )
    return {name: html.unescape(value) for name, value in entries}


def test_remarks_are_grouped_and_a_fact_made_from_a_group_is_told(open_console):
    service, owner = open_console()
    assert "Nobody has asked anything new" in words(owner.get(ASKED))
    questions = (
        "is there parking?",
        "do you sell vouchers?",
        "where can I leave my car?",
        "where do I park?",
    )
    for at, question in enumerate(questions):
        say(service, question, number=f"+1202555015{at}")
    say(service, "do you sell vouchers?", trial=True)
    page = owner.get(ASKED)
    assert re.search("3 times park.* where can I leave my car.* 1 time vouchers", words(page))

    assert re.findall(r"\d times? \w+", words(owner.get(ASKED, view="trials"))) == ["1 time vouchers"]

    refused = owner.post(ASKED, **prefilled(page) | {"name": "kept"}, say=" ")
    assert (refused.status_code, prefilled(refused)["name"]) == (422, "kept")
    page = owner.post(ASKED, **prefilled(page), say="Park in the yard.")
    assert re.search(r"1 time vouchers .* 3 times park.* Answered .* now says: Park in the yard", words(page))
    for question in (questions[0], *questions[2:]):
        assert "Park in the yard." in say(service, hangs_up=False).say(question).text
