from pathlib import Path

import pytest

from console.data.contacts import ListFile, UnclearList, read_people
from tests.support.service import FORM
from voiceform.errors import VoiceformError
from voiceform.forms import parse_form

ANN, BOB, LONDON = "+12025550143", "+12025550111", "+442079460958"


def read(*lines, **options):
    file = ListFile("people.csv", "\n".join(lines).encode())
    return read_people(file, parse_form(FORM, "visit"), "US", **options)


def numbers(*lines, **options):
    return [person.number for person in read(*lines, **options).usable]


@pytest.mark.parametrize(
    ("headings", "row"),
    [
        ("name,phone,emergency contact mobile", f"Ann,{ANN},{BOB}"),
        ("spouse cell,home phone", f"{BOB},{ANN}"),
        ("SMS opt-in,phone", f"yes,{ANN}"),
        ("SMS opt-in date,number", f"2026-01-02 10:30,{ANN}"),
        ("phone type,phone,phone ext", f"mobile,{ANN},12"),
        ("mobile,phone", f",{ANN}"),
        ("mobile?,phone", f"no,{ANN}"),
        ("work phone,patient's mobile no.", f"{BOB},{ANN}"),
        ("pupil,parent phone", f"Cy,{ANN}"),
        ("name,reach at", "Ann,(202) 555-0143"),
        ("phone,account", f"{ANN},2025550111"),
    ],
)
def test_a_column_is_judged_by_its_heading_and_its_cells(headings, row):
    assert numbers(headings, row) == [ANN]


def test_a_column_is_judged_by_all_its_rows():
    people = read(
        "phone,mobile,status", *(f"{BOB},,n{n}" for n in range(300)), f",{ANN},", f",{BOB},opted out"
    )
    assert [person.number for person in people.usable] == [ANN] and list(people.declined) == [303]


@pytest.mark.parametrize(
    ("headings", "choices"),
    [
        ("phone,parent mobile", ["phone", "parent mobile"]),
        ("phone 1,phone 2", ["phone 1", "phone 2"]),
        ("phone,phone", ["A", "B"]),
        ("fax,emergency phone", ["fax", "emergency phone"]),
        ("", ["A", "B"]),
    ],
)
def test_where_two_could_be_meant_both_are_named_and_the_owner_settles_it(headings, choices):
    with pytest.raises(UnclearList, match=f'"{choices[0]}" .* "{choices[1]}".*--column') as raised:
        read(headings, f"{ANN},{BOB}")
    assert raised.value.choices == choices
    assert numbers(headings, f"{ANN},{BOB}", column=choices[1]) == [BOB]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        *(("Country code", cell) for cell in ("44", "+44", "0044", "44.0", "'+44", "GB", "UK (+44)")),
        *(
            ("country", cell)
            for cell in ("uk", "GBR", "United Kingdom", "England", "Royaume-Uni", "イギリス")
        ),
        ("phone country code", "44"),
        ("prefix", "44"),
        ("code", "+44"),
    ],
)
def test_a_country_column_is_honoured(heading, cell):
    assert numbers(f"{heading},phone", f"{cell},2079460958") == [LONDON]


@pytest.mark.parametrize(("headings", "name"), [("", "A"), ("code,phone", "code")])
def test_what_may_be_calling_codes_is_asked_about(headings, name):
    with pytest.raises(UnclearList, match="may hold calling codes"):
        read(headings, "44,2025550143")
    assert numbers(headings, "44,2025550143", ignored=[name]) == numbers(headings, "1,2025550143") == [ANN]


def test_each_row_has_its_own_country_and_none_is_guessed():
    rows = ("GB,020 7946 0958", ",2025550143", f"GB,{BOB}", "Narnia,2025550122", "FR,2025550133")
    people = read("country,phone", *rows)
    assert [person.number for person in people.usable] == [LONDON, ANN, BOB]
    assert "Narnia" in people.unusable[5] and "in FR" in people.unusable[6]
    assert numbers("country,phone", "FR,2025550143", ignored=["Country"]) == [ANN]
    assert numbers("prefix,country of birth,phone", "Ms,GB,2025550143") == [ANN]
    assert numbers("country,dial code,phone", "US,44,2079460958") == [LONDON]
    assert "US or GB" in read("billing country,shipping country,phone", "US,GB,2079460958").unusable[2]


@pytest.mark.parametrize(
    ("heading", "go", "stay"),
    [
        *(("SMS opt-in", "Yes", no) for no in ("No", "n", "FALSE", "0", "", "no thanks", "opted out", "✗")),
        ("consent", "", "no"),
        ("Consent date", "2026-03-01", ""),
        ("OK to call?", "x", ""),
        ("SMS", "1", "0"),
        ("Einwilligung", "ja", "nein"),
        ("同意", "はい", "いいえ"),
        ("Do not call", "no", "yes"),
        ("DoNotCall", "", "x"),
        ("opted_out_at", "", "2026-03-01 10:00"),
        ("Consent withdrawn", "FALSE", "TRUE"),
        ("status", "active", "Unsubscribed"),
    ],
)
def test_a_row_that_says_no_is_not_contacted(heading, go, stay):
    people = read(f"{heading},phone", f"{go},{ANN}", f"{stay},{BOB}")
    assert [person.number for person in people.usable] == [ANN] and heading in people.declined[3]


def test_a_no_holds_for_the_number_and_a_doubt_is_no_yes():
    rows = (f"{ANN},yes", f"{ANN},no", f"{BOB},pending", f"{LONDON},yes but not texts")
    people = read("phone,consent", *rows)
    assert (people.usable, sorted(people.declined), list(people.unusable)) == ([], [2, 3], [4, 5])


def test_other_kinds_of_consent_are_left_alone_and_the_owner_has_the_last_word():
    headings = "phone,email opt-in,consent,consent source,consent date,bus stop"
    assert numbers(headings, f"{ANN},no,yes,web,,1", f"{BOB},no,yes,desk,2026-01-02,2") == [ANN, BOB]
    assert numbers("phone,fine", f"{ANN},y", f"{BOB},n", consent=["fine"]) == [ANN]
    with pytest.raises(UnclearList, match="--ignore-column"):
        read("phone,permission", f"{ANN},admin")
    assert numbers("phone,permission", f"{ANN},admin", ignored=["permission"]) == [ANN]
    with pytest.raises(VoiceformError, match='column headed "fien"'):
        read("phone,fine", f"{ANN},n", consent=["fien"])


@pytest.mark.parametrize("blank", ["\n", ",\r\n", '"",""\r', " , \n"])
def test_blank_rows_keep_their_numbers(blank):
    people = read(f"name,phone\n{blank * 100_000}Ann,{ANN}\n{blank * 3},{BOB}\n{blank * 100_000}")
    assert [person.row for person in people.usable] == [100_002, 100_006]


def test_invite_says_how_it_read_the_list_and_skips_a_no(service, twilio):
    Path("people.csv").write_text(f"name,phone,emergency mobile,SMS opt-in\nA,{ANN},{BOB},yes\nB,{BOB},,no")
    result = service.run("invite", "visit", "people.csv")
    assert result.exit_code == 0 and [text["To"] for text in twilio.messages] == [ANN]
    assert result.stdout.splitlines() == [
        'column "name": not used',
        'column "phone": the number to contact',
        'column "emergency mobile": not used: these numbers are not contacted',
        'column "SMS opt-in": consent: a row without a yes is not contacted',
        'row 3: no consent: "SMS opt-in" has "no"',
        "1 invited, 1 skipped.",
    ]


def test_a_time_zone_counts_only_where_it_names_a_place():
    people = read("phone,Time zone", f"{ANN},america/los angeles", f"{BOB},EST")
    assert [person.zone for person in people.usable] == ["America/Los_Angeles", None]
