import json
import sqlite3
from datetime import timedelta
from pathlib import Path

import pytest

from tests.web.samples import BOOKING, CLINIC
from voiceform.dialogue.inputs import MAX_WORDS


def test_a_link_holds_the_answers_so_far_and_finishes_the_same_session(service):
    page = service.open(service.link("booking", "four", "Friday"))
    assert (page.entries["party_size"], page.entries["day"]) == (["4"], ["2027-03-05"])

    done = page.send(time="19:30", seating="terrace", has_allergies="no", name="Ann Lee")

    assert "has been received" in done.text
    assert service.submissions("booking") == [BOOKING | {"party_size": 4, "has_allergies": False}]
    assert service.count("sessions") == 1


def test_a_preview_changes_nothing_and_its_head_gives_nothing_away(service):
    link = service.link("clinic", "Ann Lee")
    before = service.dump()
    for url in (link, f"{link}?language=ja-JP", f"{link}/", "/f/clinic", "/f/clinic/page"):
        assert service.client.head(url).status_code == 200
        assert "Ann Lee" not in service.open(url).html.partition("</head>")[0]
    assert service.dump() == before


@pytest.mark.parametrize("url", [None, "/l/unknown", "/f/booking", "/f/booking/page"])
def test_pages_are_not_cached_indexed_framed_or_given_as_a_referrer(service, url):
    response = service.client.get(url or service.link("booking"))
    assert response.headers["Referrer-Policy"] == "no-referrer"
    assert response.headers["Cache-Control"] == "no-store"
    assert "noindex" in response.headers["X-Robots-Tag"]
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]
    assert "Set-Cookie" not in response.headers


def test_errors_stand_beside_their_fields_and_on_top_with_the_input_kept(service):
    page = service.open(service.link("booking")).send(**BOOKING | {"day": "2027-03-08", "party_size": "40"})

    assert "closed on Mondays" in page.beside("day")
    assert page.text.count("closed on Mondays") == 2
    assert page.inputs["day"]["aria-invalid"] == "true"
    assert (page.entries["party_size"], page.entries["seating"]) == (["40"], ["terrace"])
    assert service.submissions("booking") == []

    page.send(day="2027-03-09", party_size="12")
    assert service.submissions("booking")[0]["party_size"] == 12


def test_a_stale_page_neither_overwrites_nor_blanks_newer_answers(service):
    link = service.link("booking")
    stale = service.open(link)
    service.text_into(link, "six")
    service.text_into(link, "Saturday")

    warned = stale.send(**BOOKING | {"day": ""})

    assert "changed to 6" in warned.beside("party_size")
    assert warned.entries["day"] == ["2027-03-06"]
    assert service.submissions("booking") == []
    warned.send()
    assert [(each["party_size"], each["day"]) for each in service.submissions("booking")] == [
        (4, "2027-03-06")
    ]


def test_sending_twice_gives_one_submission_and_a_finished_link_shows_no_answers(service):
    link = service.link("clinic")
    page = service.open(link)
    first, second = page.send(**CLINIC), page.send(**CLINIC)

    assert first.text == second.text == service.open(link).text
    assert "We will call you" in first.text
    assert "Ann Lee" not in first.html
    assert [each["name"] for each in service.submissions("clinic")] == ["Ann Lee"]


def test_a_blank_form_sent_twice_gives_one_submission(service):
    page = service.open("/f/booking/page")
    assert page.send(**BOOKING).text == page.send(**BOOKING).text
    assert len(service.submissions("booking")) == 1
    assert page.entries["delivery-key"][0] not in service.dump()


def test_a_blank_form_with_errors_goes_on_in_the_session_that_it_began(service):
    service.open("/f/clinic/page").send(**CLINIC | {"reason": ""}).send(reason="A check-up")
    assert service.submissions("clinic")[0]["member"] == "482913"
    assert service.count("sessions") == 1


def test_a_sensitive_answer_is_never_shown_and_need_not_be_given_again(service):
    page = service.open(service.link("clinic", "Ann Lee", "482913"))
    assert "482913" not in page.html
    assert "Already given" in page.beside("member")
    assert "required" not in page.inputs["member"]

    assert "48291" not in page.send(member="48291").html
    page.send(reason="A check-up", medicated="no")
    assert service.submissions("clinic")[0]["member"] == "482913"


@pytest.mark.parametrize("tries", [1, 3])
def test_words_that_were_not_understood_stand_beside_their_field(service, tries):
    page = service.open(service.link("booking", *["the <b>usual</b> crowd"] * tries))
    assert "the &lt;b&gt;usual&lt;/b&gt; crowd" in page.beside("party_size")


def test_entries_stay_text(service):
    markup = '"></textarea><script>alert(1)</script>'
    page = service.open(service.link("clinic")).send(reason=markup, name=markup)
    assert page.entries["reason"] == page.entries["name"] == [markup]
    assert "<script>alert" not in page.html


def test_conditional_fields_are_shown_marked_and_never_required(service):
    page = service.open(service.link("clinic"))
    assert "Only if this applies" in page.beside("medicines")
    assert "required" not in page.inputs["medicines"]
    assert "required" in page.inputs["reason"]
    assert all(text in page.html for text in ("Please bring the boxes.", "<h2>Your visit</h2>"))

    page.send(**CLINIC, medicines="Aspirin")
    assert "medicines" not in service.submissions("clinic")[0]


def test_unticking_every_box_takes_the_answer_back(service):
    page = service.open(service.link("clinic")).send(symptoms=["Cough", "Aches, pains"])
    assert page.entries.pop("symptoms") == ["Cough", "Aches, pains"]
    page.send(**CLINIC)
    assert "symptoms" not in service.submissions("clinic")[0]


def test_a_required_list_can_be_answered_with_none(service):
    Path("forms/extras.yaml").write_text("""
        title: Extras
        fields:
          - {name: extras, type: choices, options: [Cot, Parking]}
          - {name: name, type: name}
    """)
    page = service.open("/f/extras/page").send()
    assert "Please answer" in page.beside("extras")
    assert "None of these" in page.text
    page.send(extras="[]").send(name="Ann Lee")
    assert service.submissions("extras") == [{"extras": [], "name": "Ann Lee"}]


def test_a_note_that_ends_the_form_makes_later_fields_conditional_and_is_the_closing(service):
    Path("forms/study.yaml").write_text("""
        title: Study
        fields:
          - {name: age, type: integer}
          - {name: young, type: note, question: This study is for adults., ask_if: age < 18, then: end}
          - {name: email, type: email}
    """)
    page = service.open("/f/study/page")
    assert "required" not in page.inputs["email"]
    assert "for adults" in page.send(age="12").text
    assert service.submissions("study") == [{"age": 12}]


def test_the_language_can_be_switched_and_errors_follow_it(service):
    link = service.link("booking")
    assert "定休日" in service.open(f"{link}?language=ja-JP").send(day="2027-03-08").beside("day")
    assert '<html lang="ja-JP"' in service.open(link).html
    assert '<html lang="ja-JP"' in service.open(f"{link}?language=xx").html


def test_urgent_words_are_answered_on_the_page_and_on_its_receipt(service):
    page = service.open(service.link("clinic"))
    shown = 'role="alert">'
    assert shown not in page.html
    assert shown in page.send(reason="I have chest pain").html
    assert "Call 911 now." in page.send(**CLINIC).text


def test_an_overlong_entry_is_refused_whole_and_everything_typed_is_kept(service):
    page = service.open(service.link("clinic")).send(**CLINIC | {"reason": "x" * (MAX_WORDS + 1)})
    assert f"at most {MAX_WORDS} characters" in page.beside("reason")
    assert (len(page.entries["reason"][0]), page.entries["name"]) == (MAX_WORDS + 1, ["Ann Lee"])
    assert service.submissions("clinic") == []

    page.send(reason="x" * MAX_WORDS, member="482913", medicines="x" * (MAX_WORDS + 1))
    assert len(service.submissions("clinic")) == 1


def test_a_request_past_the_size_limit_says_what_to_do(service):
    page = service.open(service.link("clinic")).send(reason="x" * 1_100_000)
    assert page.response.status_code == 413
    assert "shorten your longest answers" in page.text


def test_an_expired_link_is_gone_and_offers_a_new_start(service):
    link = service.link("booking", "four")
    opened = service.open(link)
    service.now += timedelta(hours=25)
    before_clearing = opened.send(**BOOKING)
    service.runtime.tick()

    for page in (before_clearing, service.open(link)):
        assert page.response.status_code == 410
        assert "has expired" in page.text
        assert 'href="../f/booking"' in page.html
    assert service.submissions("booking") == []


@pytest.mark.parametrize("url", ["/l/" + "0" * 32, "/l/%ff%00", "/f/nothing", "/f/nothing/page"])
def test_an_unknown_page_is_explained_in_the_browsers_language(service, url):
    page = service.open(url, headers={"Accept-Language": "de"})
    assert page.response.status_code == 404
    assert "Seite nicht gefunden" in page.text


@pytest.mark.sqlite
def test_a_failure_of_ours_is_an_apology_and_its_log_line_has_no_token(service, caplog):
    link = service.link("booking")
    page = service.open(link)
    with sqlite3.connect("voiceform.db") as db:
        db.execute("DROP TABLE counters")
    db.close()

    failed = page.send(**BOOKING)

    assert failed.response.status_code == 503
    assert "on our side" in failed.text
    assert "no such table" in caplog.text
    assert link.removeprefix("/l/") not in caplog.text


def test_changes_that_come_after_submission_are_refused_and_shown_to_the_owner(service):
    page = service.open(service.link("clinic"))
    page.send(**CLINIC)
    late = page.send(**CLINIC | {"name": "Bob Roy"})

    assert "were not saved" in late.text and "We will call you" not in late.text
    (line,) = service.run("export", "clinic").stdout.splitlines()
    assert (json.loads(line)["answers"]["name"], json.loads(line)["remarks"]) == (
        "Ann Lee",
        ["Name: Bob Roy"],
    )
    assert "Bob Roy" in service.run("log", "last").stdout
