from datetime import datetime, time
from pathlib import Path

import openpyxl
import pytest

from console.data.contacts import read_people, xlsx_file
from tests.support.reminders import reminders
from tests.support.service import form_of
from voiceform.errors import VoiceformError
from voiceform.forms import parse_form
from webhooks.simulator import THEIR_NUMBER

ANN = f"{THEIR_NUMBER},Ann,1980-04-23,2090-03-15"
BOB = f"{THEIR_NUMBER},Bob,1975-11-30,2090-03-16"
KNOWN = """known:
  - {name: visit, type: date}
  - {name: born, type: date, when: past}
  - {name: at, type: time}
  - {name: zip, type: postcode}
  - {name: doctor_phone, type: phone}
  - {name: owed, type: money}
  - {name: first_name, type: name}
  - {name: weight, type: number}
  - {name: insured, type: yes_no}
"""


@pytest.fixture
def defaults(twilio):
    return reminders(twilio)


def invite(service, *rows, options=(), heading="phone,First Name,BORN,visit"):
    Path("people.csv").write_text("\n".join([heading, *rows]))
    return service.run("invite", "reminder", "people.csv", "--per-minute", "60000", *options)


def read(path, country="US", language="en-US", **options):
    form = form_of("{name: ok, type: yes_no, question: 'OK?'}", extra=f"languages: [{language}]\n{KNOWN}")
    return read_people(Path(path), parse_form(form, "form"), country, **options)


def column(name, *cells, **options):
    """What each cell is read as; None where its row is refused."""
    rows = [f'+120255501{at:02},"{cell}"' for at, cell in enumerate(cells)]
    Path("people.csv").write_text("\n".join([f"mobile,{name}", *rows]))
    values = {person.row: person.known[name] for person in read("people.csv", **options).usable}
    return [values.get(row) for row in range(2, len(cells) + 2)]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_two_rows_on_one_phone_are_invited_in_turn_and_once(service, twilio):
    assert "1 would be invited, 1 waiting" in invite(service, ANN, BOB, options=["--dry-run"]).stdout
    assert "1 invited, 1 waiting for their turn, 1 skipped" in invite(service, ANN, BOB, ANN).stdout
    assert "0 invited, 2 skipped" in invite(service, BOB, ANN).stdout
    service.text("April 23 1980", "yes", "2")
    service.wait(seconds=1)
    service.text("November 30 1975", "no", "0")
    assert "0 invited, 2 skipped" in invite(service, ANN, BOB).stdout
    assert [(each["known"]["first_name"], each["answers"]["guests"]) for each in service.export()] == [
        ("Ann", 2),
        ("Bob", 0),
    ]


def test_a_corrected_row_is_the_same_person_and_another_name_is_not(service):
    invite(service, ANN)
    assert "with other known values" in invite(service, ANN.replace("03-15", "03-17")).stdout
    assert "1 waiting" in invite(service, BOB).stdout


@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_each_bad_or_missing_value_is_named_and_no_sensitive_one_is_shown(service, options):
    rows = ("Ann,1980-02-31,2090-03-15", "Bob,,2090-03-15", "Cy,1980-04-23,", ",1980-04-23,2090-03-15")
    shifted = "1980-04-23,Di,1980-04-23,2090-03-15"
    result = invite(
        service, *(f"+1202555011{at},{row}" for at, row in enumerate(rows)), shifted, options=options
    )
    for words in ("row 2: born: This is not", "row 3: born is missing", "row 4: visit is missing", "row 6:"):
        assert words in result.stdout
    assert "invited, with first_name missing" in result.stdout
    assert result.exit_code == 1 and "1980" not in result.output


def test_a_list_without_a_column_that_the_form_needs_is_refused(service):
    assert "no column headed born or visit" in invite(service, THEIR_NUMBER, heading="phone").stderr


@pytest.mark.parametrize(
    "cell",
    ["3/15/2090", "15.03.2090", "2090/3/15", "20900315", "March 15, 2090", "15th March 2090", "15-Mar-2090",
     "Wednesday, March 15, 2090", "2090-03-15 00:00:00", "3/15/2090 12:00 AM"],
)  # fmt: skip
def test_dates_as_people_spell_them(cell):
    assert column("visit", cell) == ["2090-03-15"]


@pytest.mark.parametrize(
    ("cells", "options", "first"),
    [
        (["01/02/2024", "25/02/2024"], {}, "2024-02-01"),
        (["01/02/2024", "02/25/2024"], {"country": "GB"}, "2024-01-02"),
        (["01/02/2024"], {}, "2024-01-02"),
        (["01/02/2024"], {"country": "DE", "language": "de-DE"}, "2024-02-01"),
        (["01/02/2024"], {"dates": "DMY"}, "2024-02-01"),
        (["01/02/2024"], {"country": "GB"}, None),
        (["01.02.2024"], {}, None),
        (["01/02/2024", "25/02/2024", "02/25/2024"], {}, None),
        (["25/02/2024"], {"dates": "MDY"}, None),
        (["45323"], {}, None),
    ],
)
def test_the_order_of_a_date_is_never_a_guess(cells, options, first):
    assert column("visit", *cells, **options)[0] == first


@pytest.mark.parametrize(
    ("cells", "language", "values"),
    [
        (["1.234", "12,5", "1\u00a0234,5"], "en-US", [1234, 12.5, 1234.5]),
        (["1,234", "1,234.5"], "de-DE", [1234, 1234.5]),
        (["1,234", "7"], "en-US", [1234, 7]),
        (["1,23", "1.234"], "de-DE", [1.23, 1234]),
        (["1.234", "1.2345E+03"], "de-DE", [1.234, None]),
        (["1.234", "7"], "de-DE", [None, 7]),
    ],
)
def test_a_column_shows_its_decimal_mark(cells, language, values):
    assert column("weight", *cells, language=language) == values


@pytest.mark.parametrize(
    ("names", "encoding"),
    [("Zoë Maë Fögü", "utf-8"), ("Зоя", "utf-8"), ("Zoël José Müller", "cp1252"), ("山田 佐藤", "cp932")],
)
def test_names_keep_their_letters(names, encoding):
    rows = [f"+120255501{at:02},{name}" for at, name in enumerate(names.split())]
    Path("people.csv").write_text("\n".join(["phone,first name", *rows]), encoding)
    assert [person.known["first_name"] for person in read("people.csv").usable] == names.split()


def test_a_short_year_of_birth_is_in_the_past():
    assert column("born", "4/23/40", "23-Apr-40", "4/23/05") == ["1940-04-23", "1940-04-23", "2005-04-23"]


def test_a_known_phone_is_not_the_number_to_text():
    Path("people.csv").write_text("Doctor phone,number\n2025550111,2025550143")
    (person,) = read("people.csv").usable
    assert (person.number, person.known) == (THEIR_NUMBER, {"doctor_phone": "+12025550111"})
    Path("people.csv").write_text("Doctor phone\n2025550111")
    with pytest.raises(VoiceformError, match="only if --column names it"):
        read("people.csv")


def test_a_workbooks_typed_cells_are_what_they_show():
    moment = datetime(2090, 1, 2, 14, 30)
    book = workbook(
        ["Phone list for March"],
        [],
        ["Phone", "Visit", "At", "Zip", "Doctor Phone", "Owed", "Insured"],
        [2025550143, moment, time(14, 29, 59), 2134, 2025550111.0, 0.1 + 0.2, True],
        [2025550111, moment.date(), moment, "02134", None, "#N/A", "no"],
    )
    book.active["D4"].number_format = "00000"
    book.save("people.xlsx")
    people = read("people.xlsx")
    shared = {"visit": "2090-01-02", "at": "14:30", "zip": "02134"}
    assert [person.known for person in people.usable] == [
        shared | {"doctor_phone": "+12025550111", "owed": 0.3, "insured": True},
        shared | {"insured": False},
    ]
    assert people.usable[0].number == THEIR_NUMBER and people.missing == {5: ["doctor_phone", "owed"]}


def test_a_workbook_with_two_lists_or_too_many_rows_is_refused(monkeypatch):
    book = workbook(["phone"], [THEIR_NUMBER])
    book.copy_worksheet(book.active).title = "Do not text"
    book.save("people.xlsx")
    with pytest.raises(VoiceformError, match="Give --sheet"):
        read("people.xlsx")
    assert len(read("people.xlsx", sheet="sheet").usable) == 1
    monkeypatch.setattr(xlsx_file, "MAX_ROWS", 1)
    with pytest.raises(VoiceformError, match="more rows than the limit"):
        read("people.xlsx")
