import re

import pytest

from tests.console.admin.owner import newest, words
from tests.console.admin.tables import DINNER, EVENING, book, csv_rows, send, shown
from tests.support.service import PIN, form_of
from voiceform.store import quotas

ROOMS = "{name: rooms, type: integer, label: Rooms, max: 20}"


class Tab:
    """The page for correcting one answer."""

    def __init__(self, owner, id, path):
        self.owner, self.url = owner, f"/admin/sessions/{id}/answers/{path}"
        self.page = owner.get(self.url)
        self.seen = re.search(r'name="seen" value="(.*?)"', self.page.text)[1]

    def save(self, value="", **more):
        return self.owner.post(self.url, value=value, seen=self.seen, **more)


@pytest.mark.parametrize("days", [0, 30])
def test_a_correction_keeps_its_origin_and_reaches_all_that_follows_from_it(open_console, days):
    service, owner = open_console(DINNER, now=EVENING)
    id = book(service, guests="two")
    service.wait(days=days)
    before, kept_until = service.export()[0], service.column("SELECT expires_at FROM sessions")
    assert "between 1 and 12" in words(refused := Tab(owner, id, "guests").save("13"))
    assert "cannot be read" in words(Tab(owner, id, "day").save("soon"))
    assert (refused.status_code, service.export()) == (422, [before])

    Tab(owner, id, "guests").save("six")
    Tab(owner, id, "day").save("2036-12-27")
    page = words(Tab(owner, id, "guests").save("7"))
    assert re.search(r"Guests 7 .* by the owner on .* It was 6 \. .* It was 2 \. They typed two", page)
    (after,) = service.export()
    assert after["answers"] == before["answers"] | {"guests": 7, "deposit": 35, "day": "2036-12-27"}
    assert after | {"answers": before["answers"], "corrections": []} == before
    assert [(each["field"], each["was"], each["words"]) for each in after["corrections"]][::2] == [
        ("guests", 2, "two"),
        ("guests", 6, ""),
    ]
    assert shown(owner, "deposit.is=35&q=december 27") == ["Al Roe"]
    assert service.column("SELECT expires_at FROM sessions") == kept_until
    assert 'was 2 "two"' in service.run("log", id).stdout
    (row,) = csv_rows(owner.get("/admin/download", form="visit", format="csv"))
    assert row["corrections"].startswith('guests: was 2 ("two") until 203')


def test_a_second_tab_overwrites_nothing_and_a_second_click_changes_nothing(open_console):
    service, owner = open_console(DINNER, now=EVENING)
    id = book(service)
    first, second = Tab(owner, id, "name"), Tab(owner, id, "name")
    assert [first.save("Zoë Lee").status_code for _ in range(2)] == [200, 200]
    late = second.save("Bo Chen")
    assert (late.status_code, "Now Zoë Lee" in words(late), 'value="Bo Chen"' in late.text) == (
        409,
        True,
        True,
    )
    assert (shown(owner, "q=zoe"), shown(owner, "q=roe"), len(newest(service).corrections)) == (
        ["Zoë Lee"],
        [],
        1,
    )


def test_conditions_outcomes_and_quotas_follow_the_answers(open_console):
    service, owner = open_console(
        form_of(
            "{name: big, type: yes_no}",
            "{name: why, type: text, ask_if: big, required: false}",
            "{name: low, type: integer}",
            "{name: high, type: integer, valid_if: high > low, invalid: It must be higher.}",
            "{name: bye, type: note, ask_if: low == 0, then: end, outcome: cancelled}",
            extra="quotas: [{when: big, limit: 1}]",
        )
    )

    def taken():
        with service.runtime.database.read() as db:
            return quotas.of_form(db, service.runtime.forms.get("visit"))[0][1]

    first = send(service, {"big": "yes", "why": "Wedding", "low": 1, "high": 2})
    second = send(service, {"big": "no", "low": 1, "high": 2})
    assert owner.get(f"/admin/sessions/{second}/answers/why").status_code == 404
    assert "Why No answer Fill in" in words(Tab(owner, second, "big").save("true"))
    assert taken() == 2
    Tab(owner, first, "big").save("false")
    assert (taken(), "why" in service.export()[0]["answers"], shown(owner, "q=wedding", "Big")) == (
        1,
        False,
        [],
    )
    Tab(owner, first, "big").save("true")
    assert shown(owner, "q=wedding", "Why") == ["Wedding"]
    assert "It was Wedding" in words(Tab(owner, first, "why").save(remove=""))
    assert Tab(owner, first, "low").save(remove="").status_code == 422
    assert "No longer fits the other answers: It must be higher." in words(
        Tab(owner, second, "low").save("5")
    )
    Tab(owner, second, "low").save("0")
    assert (taken(), [each["outcome"] for each in service.export()]) == (1, ["completed", "cancelled"])


@pytest.mark.parametrize("if_missed", ["go_on", "end"])
def test_filling_in_the_last_unresolved_answer_needs_no_more_attention(open_console, if_missed):
    service, owner = open_console(
        form_of(ROOMS.replace("}", f", if_missed: {if_missed}}}"), extra="fallback: script")
    )
    caller = service.caller()
    caller.dial()
    while caller.on_the_line:
        caller.say("purple")
    id = newest(service).id
    assert owner.listed(view="attention", mark="unresolved") == [id]
    page = words(Tab(owner, id, "rooms").save("3"))
    assert re.search("Rooms 3 .*Filled in by the owner .* It was unresolved. They said purple", page)
    assert owner.listed(view="attention", mark="unresolved") == []
    (line,) = service.export("--partial")
    assert (line["answers"], line["unresolved"], line["corrections"][0]["stood"]) == (
        {"rooms": 3},
        {},
        "unresolved",
    )


def test_a_call_goes_on_around_a_correction(open_console):
    service, owner = open_console()
    caller = service.caller()
    caller.dial()
    caller.say("four")
    id = newest(service).id
    opened_early = Tab(owner, id, "leaking")
    Tab(owner, id, "rooms").save("5")
    caller.say("no")
    assert opened_early.save("true").status_code == 409
    assert caller.press(f"{PIN}#").ended
    assert service.export()[0]["answers"] == {"rooms": 5, "leaking": False, "pin": PIN}

    tab = Tab(owner, id, "pin")
    assert PIN not in tab.page.text
    assert "55512" not in tab.save("55512").text
    assert (service.dump().count(PIN), service.dump().count("55512")) == (0, 1)


def test_forget_and_retention_reach_what_a_correction_kept(open_console):
    service, owner = open_console(DINNER, now=EVENING, retention_days=3)
    id = book(service, allergic="yes", foods="ask Bo on 312-555-0142")
    Tab(owner, id, "foods").save("ring (312) 555 0142 first")
    assert service.run("forget", "+13125550142", "--yes").exit_code == 0
    assert not re.search(r"555\W?0142", service.dump())
    assert shown(owner, "q=ring&deposit.is=10", "Foods") == ["ring (••• first"]
    service.wait(days=4)
    assert [service.count(table) for table in ("corrections", "derived")] == [0, 0]


def test_a_yes_to_a_summary_that_has_been_overtaken_submits_nothing(open_console):
    service, owner = open_console(form_of(ROOMS, "{name: cats, type: integer}").replace("summary: false", ""))
    caller = service.caller()
    caller.dial()
    caller.say("four")
    caller.say("two")
    Tab(owner, newest(service).id, "rooms").save("5")
    assert not caller.say("yes").ended
    assert caller.say("yes").ended
    assert service.export()[0]["answers"] == {"rooms": 5, "cats": 2}
