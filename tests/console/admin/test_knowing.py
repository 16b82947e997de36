"""The console's pages, for forms that know things."""

from tests.console.admin.owner import newest, words
from tests.console.admin.test_phone import Handset
from tests.support.knowing import ANN, BOOKED, CLINIC, FREE, THROUGH_THE_CLINIC, book, knowing, tables
from tests.support.receivers import Receiver
from tests.support.service import form_of

QUOTA = "quotas: [{when: 'room == \"Green\"', limit: 2}]"


def test_a_session_shows_its_entries_and_values_and_hides_its_secrets(open_console):
    service, owner = open_console(CLINIC)
    page = f"/admin/sessions/{knowing(service, ANN, *THROUGH_THE_CLINIC)}"
    said = words(owner.get(page))
    for part in (
        "Check-up for Ann",
        "See nurse",
        "They reached the note: Score 6",
        "Mood of Ann 3",
        "Score 6 Calculated",
        "Person 2 Age 9",
        "Person 3 Age Would rather not say",
        "Patient 00417",
    ):
        assert part in said
    listed = words(owner.get("/admin", q="00417"))
    assert "First name Ann" in listed
    assert "1980" not in said + listed and "urgent words" not in said
    assert "April 5, 1980" in words(owner.post(page))


def test_the_forms_and_their_figures_show_quotas_and_outcomes(open_console):
    service, owner = open_console(CLINIC + QUOTA)
    knowing(service, ANN, *THROUGH_THE_CLINIC)
    knowing(service, ANN, *THROUGH_THE_CLINIC[:5])
    service.wait(hours=1)
    forms, figures = (words(owner.get(path)) for path in ("/admin/forms", "/admin/forms/visit"))
    assert "Check-up for [first name]" in forms and 'room == "Green" 1 of 2' in forms
    assert 'room == "Green" 50% 1 of 2' in figures and "See nurse 100%" in figures
    assert "Person: Age 100%" in figures and "{" not in forms + figures


def test_a_group_can_be_downloaded(open_console):
    service, owner = open_console(CLINIC)
    knowing(service, ANN, *THROUGH_THE_CLINIC)
    download = {"form": "visit", "format": "csv"}
    assert len(owner.get("/admin/download", **download, group="people").text.splitlines()) == 4
    assert owner.get("/admin/download", **download, group="pets").status_code == 404


def test_a_submission_that_was_not_taken_needs_attention_until_it_is(open_console):
    with Receiver(FREE, 503, {"refuse": {"field": "slot", "say": "<b>Full</b>"}}, BOOKED) as receiver:
        service, owner = open_console(tables(receiver.url))
        book(service)
        id, (message,) = newest(service).id, service.messages("submission")
        said = words(owner.get(f"/admin/sessions/{id}"))
        assert all(part in said for part in ("Your system has not taken it yet", "answered 503", "Try now"))
        assert owner.listed(view="attention") == [id]

        refused = owner.post(f"/admin/sessions/{id}/redeliver", message=message.id)
        assert "Your system refused “Slot”" in words(refused) and "<b>" not in refused.text
        assert "Ticket K-7" in words(owner.post(f"/admin/sessions/{id}/redeliver", message=message.id))
    assert owner.listed(view="attention") == []
    assert "Submitting 33% 1 of 3" in words(owner.get("/admin/forms/visit"))


def test_the_phones_panel_shows_entries_and_why_a_lookup_failed(open_console):
    with Receiver() as receiver:
        lookup = f"{{name: free, type: lookup, url: '{receiver.url}'}}"
        _, owner = open_console(form_of(lookup) + CLINIC[CLINIC.index("  - name: people") :])
        phone = Handset(owner)
        phone("call")
        for said in ("41", "yes", "I'd rather not say"):
            panel = phone("say", said)["answers"]
    assert all(
        part in panel for part in ("Person 2", "492", "Would rather not say", "VOICEFORM_TRIALS_REACH")
    )
    assert receiver.posts == []


def test_the_phone_can_be_someone_who_is_known(open_console):
    _, owner = open_console(CLINIC)
    phone, known = Handset(owner), {f"known.{name}": value for name, value in ANN.items()}
    assert "born: This is not a valid date" in phone("call", **known | {"known.born": "soon"})["problem"]
    phone("call", **known)
    phone("say", "April 5 1980")
    phone("hang_up")
    panel = phone("text", "hello", **known)["answers"]
    assert "Mood of Ann" in panel and "1980" not in panel
    assert len(owner.listed(view="trials")) == 1
