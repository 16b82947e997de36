"""Known values, repeat groups and the like, in exports, `log` and `forget`."""

import csv
import io
from datetime import datetime

import openpyxl
import pytest

from console.data.export.as_xlsx import as_xlsx
from tests.support.knowing import ANN, CLINIC, FREE, THROUGH_THE_CLINIC, book, knowing, tables
from tests.support.receivers import Receiver
from tests.support.service import FORM, form_of


@pytest.fixture
def clinic(start):
    service = start(CLINIC)
    knowing(service, ANN, *THROUGH_THE_CLINIC)
    knowing(service, ANN | {"first_name": "=Bo"}, "April 5 1980", "I don't know", "red", "30", "no")
    return service


def as_csv(service, *options):
    output = service.run("export", service.form_id, "--format", "csv", *options).stdout_bytes
    return list(csv.DictReader(io.StringIO(output.decode("utf-8-sig"))))


def test_csv_has_a_row_for_each_session_with_its_entries_at_the_right(clinic):
    ann, bo = as_csv(clinic)
    expected = {
        "known.patient": "\t00417",
        "mood": "3",
        "score": "6",
        "birthday": "1980-04-05",
        "room.order": ", ".join(clinic.export()[0]["order"]["room"]),
        "people": "3",
        "outcome": "see_nurse",
        "alerts": "low, lower",
        "people[2].months": "108",
        "people[3].age.declined": "refused",
    }
    assert {heading: ann[heading] for heading in expected} == expected
    assert list(ann)[-1] == "people[3].months"
    assert (bo["known.first_name"], bo["mood"], bo["mood.declined"]) == ("'=Bo", "", "dont_know")
    assert bo["people[2].age"] == ""


def test_one_groups_entries_can_be_the_rows(clinic):
    ann, bo = (line["id"] for line in clinic.export())
    rows = [(row["id"], row["entry"], row["age"]) for row in as_csv(clinic, "--group", "people")]
    assert rows == [(ann, "1", "41"), (ann, "2", "9"), (ann, "3", ""), (bo, "1", "30")]
    assert "The form has people" in clinic.run("export", "visit", "--format=csv", "--group=pets").output
    assert "for CSV and Excel" in clinic.run("export", "visit", "--group=people").output


def test_a_workbook_has_a_sheet_for_each_group(clinic):
    book = openpyxl.load_workbook(io.BytesIO(clinic.run("export", "visit", "--format=xlsx").stdout_bytes))
    assert book.sheetnames == ["Submissions", "people"]
    ann = dict(zip(*list(book["Submissions"].values)[:2], strict=True))
    assert (ann["known.born"], ann["known.patient"], ann["people"]) == (datetime(1980, 4, 5), "00417", 3)
    headings, _, second, *_ = book["people"].values
    assert headings == ("id", "reference", "entry", "age", "age.declined", "months")
    assert second == (ann["id"], ann["reference"], 2, 9, None, 108)


def test_any_group_can_have_a_sheet():
    names = ["Submissions", "submissions", "history", "a" * 40, "a" * 41]
    data = b"".join(as_xlsx([(name, ["id"]) for name in names], []))
    assert len({name.lower() for name in openpyxl.load_workbook(io.BytesIO(data)).sheetnames}) == 5


def test_a_plain_form_has_no_column_for_what_it_does_not_use(start):
    assert start(FORM).run("export", "visit", "--format=csv").stdout.strip("\ufeff\r\n") == (
        "id,status,reference,started_at,completed_at,rooms,leaking,where,pin,urgent,unconfirmed,unresolved,"
        "audit_summary,audit_problems,fallback,channel,language,from_number,form_version,trial,outcome,remarks"
    )


def test_a_lookups_options_keep_their_labels_and_order_after_the_session_has_expired(start):
    with Receiver(FREE) as receiver:
        service = start(tables(receiver.url).replace("options_from", "shuffle: true, options_from"))
        book(service)
    service.wait(days=2)
    (row,) = as_csv(service)
    assert (row["slot"], sorted(row["slot.order"].split(", ")), row["delivery"]) == (
        "t2",
        ["t1", "t2"],
        "delivered",
    )
    assert "slot Late" in " ".join(service.run("log", "last").stdout.split())


def test_the_log_shows_it_all_and_no_secret(clinic):
    log = " ".join(clinic.run("log", clinic.export()[0]["id"]).stdout.split())
    for part in (
        "completed (see_nurse)",
        "patient 00417 known",
        "born ••• known",
        "score 6 calculated",
        "birthday ••• calculated",
        "Person 2 people[2].age 9",
        "people[3].age refused declined",
        "alert low: Score 6: a nurse will call.",
    ):
        assert part in log
    assert "1980" not in log


def test_a_number_that_is_only_a_known_value_is_forgotten(clinic):
    assert "2 sessions" in clinic.run("forget", ANN["mobile"], "--yes").output
    assert clinic.export() == [] and b"2025550188" not in clinic.stored_bytes()


def test_forgetting_whoever_was_on_call_leaves_the_callers_sessions(start):
    note = "{name: now, type: note, then: operator, operator: '{on_call}'}"
    service = start(
        form_of("{name: rooms, type: integer}", note, extra="known: [{name: on_call, type: phone}]")
    )
    knowing(service, {"on_call": ANN["mobile"]}, "four")
    service.run("forget", ANN["mobile"], "--yes")
    assert [(line["answers"], line["known"]) for line in service.export()] == [
        ({"rooms": 4}, {"on_call": "•••"})
    ]
    assert b"2025550188" not in service.stored_bytes() and service.run("log", "last").exit_code == 0


def test_forget_masks_a_number_that_a_look_up_gave_for_someone_else(start):
    with Receiver({"say": f"Your driver is on {ANN['mobile']}."}) as receiver:
        lookup = f"{{name: driver, type: lookup, url: '{receiver.url}', send: [rooms]}}"
        service = start(form_of("{name: rooms, type: integer}", lookup))
        service.text("hi", "four")
    assert "2025550188" in service.column("SELECT reply FROM owner_posts")[0]
    service.run("forget", ANN["mobile"], "--yes")
    assert b"2025550188" not in service.stored_bytes() and len(service.export()) == 1


def test_retention_goes_on_past_a_session_that_cannot_be_read(start):
    service = start(FORM, retention_days=2)
    service.text("hi", "four")
    service.wait(hours=12)
    service.text("hi", "five", number=ANN["mobile"])
    with service.runtime.database.write() as db:
        db.execute("UPDATE sessions SET remarks = 'damaged' WHERE number = ?", [ANN["mobile"]])
    service.wait(hours=40)
    assert service.column("SELECT status FROM sessions") == ["expired"]


def test_retention_takes_the_known_values_of_someone_who_never_answered(start):
    service = start(CLINIC, retention_days=1)
    knowing(service, ANN)
    service.wait(days=2)
    assert b"00417" not in service.stored_bytes()
