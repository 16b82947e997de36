import html
import io
import json
import re
from datetime import datetime, time

import openpyxl
import pytest

from tests.console.admin.owner import newest, words
from tests.console.admin.tables import DINNER, EVENING, TABLE, book, csv_rows, downloaded, rows, send, shown
from tests.support.service import form_of
from voiceform.store import listing

JOSE, MAY, SOREN, TARO = "José O'Brien", "May Smith-Jones", "Søren Ålund", "山田 太郎"


@pytest.fixture
def restaurant(open_console):
    service, owner = open_console(DINNER, now=EVENING)
    book(service, "+12025550143", name=JOSE, guests=10, seat="b2")
    book(
        service,
        "+447700900123",
        name=MAY,
        day="2036-12-27",
        time="17:30",
        allergic="yes",
        foods="Crème brûlée",
    )
    book(service, name=SOREN, guests=4, time="12:15", allergic="declined:dont_know")
    book(service, name=TARO, guests=9, day="2037-01-02", time="21:00", allergic="yes", foods="ナッツ")
    return service, owner


def test_tomorrows_bookings_are_two_clicks_away_in_the_order_of_time(restaurant):
    _, owner = restaurant
    table = owner.get("/" + re.search(r'class="button table" href="(.*?)"', owner.get("/admin").text)[1])
    assert [row["Name"] for row in rows(table)] == [TARO, SOREN, MAY, JOSE]
    link = html.unescape(re.search(r'href="[./]*(admin[^"]*)">Tomorrow<', table.text)[1])
    tomorrow = owner.get(f"/{link}")

    assert link.endswith("?day.is=tomorrow")
    assert "2 rows Remove Day: Friday, December 26" in words(tomorrow)
    assert ["|".join(row.values()).partition("|")[2] for row in rows(tomorrow)] == [
        f"4|Friday, December 26|12:15 PM|Indoors|Does not know||{SOREN}|20|Completed|25 Dec 2036, 20:03|",
        f"10|Friday, December 26|7:30 PM|Terrace|No||{JOSE}|50|Completed|25 Dec 2036, 20:01|+1 202-555-0143",
    ]


def test_search_reads_as_the_form_does(restaurant):
    service, owner = restaurant
    searches = {
        "tomorrow|December 26|26 dec|12/26|2036-12-26|Friday|明日|１２月２６日": [SOREN, JOSE],
        "jose obrien|O’Brien José|O´BRIEN, jose|o brien|terrace|テラス|50": [JOSE],
        "7:30 PM|7:30|19:30|7.30pm|tomorrow at 7:30|brien dec 26|明日19時半": [JOSE],
        "(202) 555-0143|+1 202.555.0143|0143|1-202-555-0143 jose": [JOSE],
        "may|jones smith|Smith-Jones|CREME brulee": [MAY],
        "07700 900123|011 44 7700 900123|+44 (0)7700 900123": [MAY],
        "soren alund|4": [SOREN],
        "山田太郎|太郎 山田|なっつ|ﾅｯﾂ|January 2|nine people": [TARO],
        "jose may|December 28|7:45 PM|302 555 0143|December 26 2035|j%e": [],
    }
    for texts, names in searches.items():
        for text in texts.split("|"):
            assert [row["Name"] for row in rows(owner.get(TABLE, q=text))] == names, text
    assert len(owner.listed(q="tomorrow")) == 2
    service.wait(days=400)
    assert (shown(owner, "q=December 26"), shown(owner, "q=tomorrow")) == ([SOREN, JOSE], [])


def test_each_type_is_sorted_and_filtered_in_its_own_way(restaurant):
    service, owner = restaurant
    queries = {
        "sort=guests": [MAY, SOREN, TARO, JOSE],
        "sort=-deposit": [JOSE, TARO, SOREN, MAY],
        "sort=time": [SOREN, MAY, JOSE, TARO],
        "sort=-day": [TARO, MAY, JOSE, SOREN],
        "sort=name": [JOSE, MAY, SOREN, TARO],
        "sort=seat,guests": [MAY, SOREN, TARO, JOSE],
        "sort=-foods,began": [TARO, MAY, JOSE, SOREN],
        "sort=allergic,name": [MAY, TARO, JOSE, SOREN],
        "guests.from=4&guests.to=nine": [TARO, SOREN],
        "deposit.from=45": [TARO, JOSE],
        "day.from=saturday&day.to=Jan 2": [MAY, TARO],
        "time.from=7pm&time.to=13:00": [TARO, SOREN, JOSE],
        "seat.is=Terrace": [JOSE],
        "seat.is=b2&seat.is=in&allergic.is=true": [TARO, MAY],
        "allergic.is=no": [JOSE],
        "allergic.state=declined": [SOREN],
        "foods.state=unanswered": [SOREN, JOSE],
        "foods.has=brulee creme": [MAY],
        "began.is=today&outcome.is=completed&q=soren": [SOREN],
        "began.to=yesterday": [],
        "outcome.is=cancelled": [],
    }
    for _ in ("live", "expired"):
        for query, names in queries.items():
            assert shown(owner, query) == names, query
        service.wait(days=2)
        queries = {query: names for query, names in queries.items() if not query.startswith(("day", "began"))}
    assert service.column("SELECT count(derived_at) FROM sessions") == [0]


def test_a_bad_url_says_what_is_wrong_and_a_forms_blanks_are_dropped(restaurant):
    _, owner = restaurant
    for query, told in {
        "gests.is=2": 'There is no column “gests” to filter by. Did you mean "guests"?',
        "sort=colour": "There is no column “colour” to sort by",
        "day=tomorrow": "Use day.is, day.from, day.to, day.state",
        "day.is=soon": "Day: “soon” is not clear. Write it like tomorrow",
        "guests.from=9&guests.to=2": "“from” is past “to”",
        "guests.is=1&guests.is=2": "only once",
        "guests.is=1&guests.to=2": "give either “is”, or",
        "guests.is=1e999": "is not clear",
        "seat.is=roof": "Seat has no option “roof”",
        "name.state=odd": "must be one of answered",
        "view=mine": "“view” must be one of",
        "page=-1": "“page” must be a number",
        "q=" + "x" * 101: "a search takes 100 characters",
    }.items():
        page = owner.get(f"{TABLE}?{query}")
        assert (page.status_code, told in words(page)) == (400, True), query
    assert owner.get("/admin/download?form=visit&format=csv&day.is=soon").status_code == 400
    assert owner.get("/admin/forms/nothing/results").status_code == 404
    assert owner.client.get(f"{TABLE}?q=&day.is=today&day.to=").location.endswith("results?day.is=today")
    assert len(shown(owner, "page=99&began.from=0001-01-01&began.to=9999-12-31")) == 4


def test_a_download_is_what_is_shown_over_all_pages(restaurant, monkeypatch):
    monkeypatch.setattr(listing, "PAGE", 2)
    _, owner = restaurant
    first, second = (owner.get(f"{TABLE}?guests.from=4&sort=-name&page={page}") for page in (1, 2))
    on_pages, in_file = rows(first) + rows(second), csv_rows(downloaded(owner, second))

    assert "3 rows" in words(first)
    assert list(in_file[0]) == list(on_pages[0])
    for column in ("Name", "Seat", "Allergic", "Deposit", "Outcome"):
        assert [row[column] for row in in_file] == [row[column] for row in on_pages]
    *_, last = openpyxl.load_workbook(io.BytesIO(downloaded(owner, first, "xlsx").data)).active.values
    assert last[1:5] == (10, datetime(2036, 12, 26), time(19, 30), "Terrace")
    lines = downloaded(owner, first, "jsonl").text.splitlines()
    assert [json.loads(line)["answers"]["name"] for line in lines] == [TARO, SOREN, JOSE]
    assert [row["name"] for row in csv_rows(downloaded(owner, first, columns="all"))] == [TARO, SOREN, JOSE]
    assert [row["Name"] for row in csv_rows(downloaded(owner, owner.get("/admin", q="tomorrow")))] == [
        SOREN,
        JOSE,
    ]


def test_an_answer_that_no_longer_applies_is_neither_shown_nor_found(open_console):
    service, owner = open_console(DINNER, now=EVENING)
    book(service, stays=True, foods="Nuts")
    assert "Nuts" in service.dump()
    assert (shown(owner), shown(owner, "view=all", "Foods")) == ([], [""])
    assert shown(owner, "view=all&q=nuts") == shown(owner, "view=all&foods.has=nuts") == []


def test_repeats_and_earlier_versions_have_columns(open_console):
    people = "{name: people, type: repeat, label: Person, count: size, fields: [{name: age, type: integer}]}"
    extras = "{name: extras, type: choices, options: [Cot, Cake]}"
    size = "{name: size, type: integer}"
    service, owner = open_console(
        form_of(size, people, "{name: note, type: text}", "{name: pet, type: text}")
    )
    send(service, {"size": 2, "people[1].age": 70, "people[2].age": 9, "note": "later", "pet": "Dog"})
    service.write_form(form_of(size, people, "{name: note, type: number}", extras))
    send(service, {"size": 1, "people[1].age": 30, "note": -1.5, "extras": ["Cot", "Cake"]})

    new, old = rows(owner.get(TABLE))
    assert list(new)[2:8] == ["Person", "Person: Age", "Note", "Extras", "Note (earlier)", "Pet (earlier)"]
    assert list(old.values())[2:8] == ["2", "1. 70\n2. 9", "", "", "later", "Dog"]
    for query, sizes in {
        "people.age.from=10&people.age.to=60": ["1"],
        "people.age.to=9": ["2"],
        "sort=people.age": ["2", "1"],
        "sort=-people.age": ["2", "1"],
        "people.is=2": ["2"],
        "note.to=0": ["1"],
        "sort=-note": ["1", "2"],
        "note~.has=late": ["2"],
        "extras.is=Cake": ["1"],
    }.items():
        assert shown(owner, query, "Size") == sizes, query


def test_words_that_no_field_took_are_shown_and_found(open_console):
    service, owner = open_console(form_of("{name: rooms, type: integer}", extra="fallback: script"))
    caller = service.caller()
    caller.dial()
    while caller.on_the_line:
        caller.say("Pürple")
    assert shown(owner, "view=all&rooms.state=unresolved", "Rooms") == ["Unresolved: “Pürple”"]
    assert owner.listed(q="purple") == [newest(service).id]
    assert len(csv_rows(downloaded(owner, owner.get("/admin", view="attention", mark="unresolved")))) == 1
    assert len(shown(owner, "view=all&began.from=6 days ago", "Rooms")) == 1


def test_a_workbook_leaves_room_for_its_text(open_console):
    service, owner = open_console(DINNER, now=EVENING)
    book(service, allergic="yes", foods="Nuts\nand shellfish", name="Maria Guadalupe Fernández de la Cruz")
    sheet = openpyxl.load_workbook(io.BytesIO(downloaded(owner, owner.get(TABLE), "xlsx").data)).active
    assert (sheet["G2"].alignment.wrap_text, sheet.row_dimensions[2].height) == (True, 30)
    assert sheet.column_dimensions["H"].width > len(sheet["H2"].value)


def test_a_filter_that_is_not_understood_keeps_the_tab(open_console):
    _, owner = open_console()
    page = owner.get("/admin/forms/visit/results?view=trials&began.is=whenever")
    assert page.status_code == 400
    assert '<input type="hidden" name="view" value="trials">' in page.text
