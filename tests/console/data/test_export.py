import codecs
import csv
import io
import tracemalloc
from datetime import date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from agents.scripted import ScriptedModel
from console.data.export import MEDIA_TYPES, export
from console.data.export.as_csv import as_csv
from console.data.export.as_xlsx import as_xlsx
from tests.support.service import FORM, PIN, form_of, voiceform
from voiceform.store import submissions

TYPED = form_of(
    "{name: zip, type: postcode, country: US}",
    "{name: phone, type: phone, country: US}",
    "{name: day, type: date}",
    "{name: hour, type: time}",
    "{name: price, type: money}",
    "{name: status, type: text}",
    "{name: extra, type: text, required: false}",
    extra="timezone: Asia/Tokyo",
)
TYPED_TEXTS = ("hi", "02134", "202 555 0188", "2031-03-05", "19:30", "12.50", "=1+1 山田", "skip")


def csv_rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def sheet_rows(data):
    headings, *rows = openpyxl.load_workbook(io.BytesIO(data)).active.iter_rows()
    return [{heading.value: cell for heading, cell in zip(headings, row, strict=True)} for row in rows]


def copy_sessions(database, copies):
    """Multiply the one session that there is, all with one start time."""
    with database.write() as db:
        (original,) = db.execute("SELECT id FROM sessions LIMIT 1").fetchone()
        (first,) = db.execute("SELECT count(*) FROM sessions").fetchone()
        for table in ("sessions", "answers"):
            key, *rest = (name for name, *_ in db.execute(f"SELECT * FROM {table} LIMIT 1").description)
            columns = ", ".join(name for name in rest if name != "serial")
            sql = f"INSERT INTO {table} ({key}, {columns}) SELECT ?, {columns} FROM {table} WHERE {key} = ?"
            for number in range(first, first + copies):
                db.execute(sql, [f"copy{number}", original])


def test_only_submissions_are_exported_unless_partial_is_asked_for(service):
    service.now -= timedelta(days=3)
    service.text("hi", "7", number="+12025550111")  # past its expiry, though nothing has swept it up
    service.now += timedelta(days=3)
    service.call()
    service.text("hi", "2", number="+12025550112")

    assert [each["status"] for each in service.export()] == ["completed"]
    assert [(each["status"], each["answers"]["rooms"]) for each in service.export("--partial")] == [
        ("expired", 7),
        ("completed", 4),
        ("in_progress", 2),
    ]


def test_an_answer_that_no_longer_applies_is_left_out_even_after_expiry(service):
    service.text("hi", "4", "yes", "the attic", "change leaking", "no")
    service.wait(days=2)
    assert [each["answers"] for each in service.export("--partial")] == [{"rooms": 4, "leaking": False}]


def test_doubts_are_flagged(start):
    service = start(
        form_of("{name: rooms, type: integer}", "{name: name, type: name}", extra="fallback: script")
    )
    caller = service.caller()
    caller.dial()
    for _ in range(3):
        caller.say("it depends on the weather")
    caller.say("Shayne Miller")

    (session,) = service.export("--partial")
    assert session["unresolved"] == {"rooms": "it depends on the weather"}
    assert (session["answers"], session["unconfirmed"]) == ({"name": "Shayne Miller"}, ["name"])


def test_the_audit_and_urgency_are_included(start):
    report = {"summary": "A gas leak.", "problems": [{"field": "where", "problem": "Vague."}]}
    model = ScriptedModel()
    model.queue("auditor", {"report": report})
    service = start(model=model)
    service.call(where="I smell gas in the cellar")

    (session,) = service.export()
    (row,) = csv_rows(service.run("export", "visit", "--format", "csv").stdout_bytes)
    assert (session["urgent"], session["audit"]) == (True, report)
    assert (row["urgent"], row["audit_problems"]) == ("true", "where: Vague.")


def test_since_goes_by_when_a_form_was_finished_in_its_own_zone(service):
    service.call()
    texter = service.text("hi", "9", "no", number="+12025550111")
    service.now += timedelta(hours=2)
    texter.text(PIN)
    local = service.now.astimezone(ZoneInfo("America/New_York")).replace(tzinfo=None)

    assert [each["answers"]["rooms"] for each in service.export("--since", local.isoformat())] == [9]
    assert service.export("--since", (local + timedelta(minutes=1)).isoformat()) == []
    assert len(service.export("--since", str(local.date()))) == 2
    assert "is not a date" in service.run("export", "visit", "--since", "03/05/2027").stderr


def test_trials_are_left_out_and_an_empty_export_says_so(service):
    service.call(trial=True)
    result = service.run("export", "visit")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "--trials adds 1 trial" in result.stderr
    service.call()
    assert [each["trial"] for each in service.export("--trials")] == [True, False]


def test_every_version_keeps_its_columns_when_the_file_is_gone(service):
    service.call()
    service.write_form(FORM.replace("name: rooms", "name: floors"))
    service.call()
    Path("forms/visit.yaml").unlink()

    old, new = csv_rows(service.run("export", "forms/visit.yaml", "--format", "csv").stdout_bytes)
    assert (old["rooms"], old["floors"], new["rooms"], new["floors"]) == ("4", "", "", "4")
    assert 'Did you mean "visit"?' in service.run("export", "vist").stderr


def test_csv_opens_as_it_was_meant(start):
    service = start(TYPED)
    service.text(*TYPED_TEXTS)
    data = service.run("export", "visit", "--format", "csv").stdout_bytes

    (row,) = csv_rows(data)
    assert data.startswith(codecs.BOM_UTF8)
    assert (row["zip"], row["phone"], row["price"]) == ("\t02134", "\t+12025550188", "12.5")
    assert (row["day"], row["hour"], row["extra"]) == ("2031-03-05", "19:30", "")
    assert (row["status"], row["answers.status"]) == ("completed", "'=1+1 山田")
    assert "extra" not in service.export()[0]["answers"]


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        *((text, f"'{text}") for text in ("=A1", "+A1", "-2+A1", "@SUM(A1)", " =A1", "\t=A1", "＝A1")),
        ("a;=A1\n=A2", "a;'=A1\n'=A2"),
        *((text, f"\t{text}") for text in ("007", "3/4", "1e5", "May 3", "TRUE", "123456789012", "3月4日")),
        *((text, text) for text in ("94117", "a=b", "Flat 3", "May", 'say "hi", then')),
        (-5, "-5"),
        (0.00001, "0.00001"),
    ],
)
def test_a_csv_cell_is_neither_run_nor_converted(cell, written):
    assert csv_rows(b"".join(as_csv(["cell"], [[cell]]))) == [{"cell": written}]


def test_xlsx_has_typed_cells(start):
    service = start(TYPED)
    service.text(*TYPED_TEXTS)

    (row,) = sheet_rows(service.run("export", "visit", "--format", "xlsx").stdout_bytes)
    assert [row[name].value for name in ("zip", "phone", "price", "day", "hour", "urgent")] == [
        *("02134", "+12025550188", 12.5),
        *(datetime(2031, 3, 5), time(19, 30), False),
    ]
    assert (row["answers.status"].value, row["answers.status"].data_type) == ("=1+1 山田", "s")
    assert row["completed_at"].value == service.now.astimezone(ZoneInfo("Asia/Tokyo")).replace(tzinfo=None)


@pytest.mark.parametrize("cell", ["<r><t>a</t> & <b></r>", date(1899, 1, 2), 1234567890123456789])
def test_what_excel_cannot_type_stays_text(cell):
    (row,) = sheet_rows(b"".join(as_xlsx([("Cells", ["cell"])], [(0, [cell])])))
    assert row["cell"].value == str(cell)


def test_xlsx_is_not_written_to_a_terminal(service, monkeypatch):
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True)
    result = service.run("export", "visit", "--format", "xlsx")
    assert (result.exit_code, result.stdout) == (1, "") and "> answers.xlsx" in result.stderr


@pytest.mark.sqlite
def test_export_starts_no_database():
    assert "There is no database" in voiceform("export", "booking").stderr
    assert list(Path().iterdir()) == []


def test_a_slow_reader_gets_every_session_once_and_holds_up_no_checkpoint(service):
    service.call()
    database = service.runtime.database
    copy_sessions(database, 1100)
    records = submissions.stream(database, submissions.Selection("visit"))
    first = next(records)
    assert database.checkpoint()
    assert len({first.id, *(ids := [record.id for record in records])}) == len(ids) + 1 == 1101


@pytest.mark.parametrize("format", MEDIA_TYPES)
def test_memory_does_not_grow_with_the_sessions(service, monkeypatch, format):
    def peak():
        tracemalloc.start()
        try:
            assert sum(map(len, export(database, submissions.Selection("visit"), format)))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    monkeypatch.setattr(submissions, "_BATCH", 20)
    service.call(where="under the sink " * 60)
    database = service.runtime.database
    list(export(database, submissions.Selection("visit"), format))  # loads what it needs
    copy_sessions(database, 100)
    few = peak()
    copy_sessions(database, 600)
    assert peak() < few + 200_000  # the added answers alone are 540 kB


def test_a_trial_of_a_draft_does_not_move_the_times_of_real_submissions(service):
    service.call()
    before = service.run("export", "visit", "--format", "csv").stdout
    Path("visit.yaml").write_text(FORM.replace("America/New_York", "Asia/Tokyo"))
    assert "Session" in voiceform("call", "visit.yaml", input="four\n").stdout

    assert service.run("export", "visit", "--format", "csv").stdout == before
    assert service.export("--since", f"{service.now:%Y-%m-%d}T15:00") == []
    service.write_form("broken")
    assert service.run("export", "visit", "--format", "csv").stdout == before
    service.write_form(FORM.replace("America/New_York", "UTC"))
    assert len(service.export("--since", f"{service.now:%Y-%m-%d}T15:00")) == 1
