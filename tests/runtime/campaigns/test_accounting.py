from collections import Counter

import pytest

from tests.support.campaigns import ANN, BOB, CAT, SURVEY, Outing
from voiceform.errors import VoiceformError
from voiceform.runtime.campaigns.service import Listed
from voiceform.runtime.campaigns.status import rates
from voiceform.store import form_saves, sensitive_names

SCREENED = SURVEY.replace(
    "  - {name: branch",
    "  - {name: bye, type: note, question: Thanks., ask_if: not member, then: end, outcome: ineligible}\n"
    "  - {name: branch",
)


@pytest.mark.parametrize(
    ("words", "disposition"),
    [
        (["no"], "ineligible"),
        (["you have the wrong number"], "wrong_number"),
        (["I don't want to do this", "yes"], "refused"),
    ],
)
def test_how_a_session_ends_gives_the_disposition_and_ends_the_attempts(start, words, disposition):
    outing = Outing(start(SCREENED), by="call,call")
    callee = outing.picked_up()
    for each in words:
        callee.say(each)
    assert outing.wait(days=1).dispositions == [disposition] and len(outing.calls.placed) == 1


def test_rates_follow_the_standard_definitions():
    counts = Counter(
        completed=40, partial=10, refused=20, opted_out=10, unreachable=100, ineligible=15, invalid=5
    )
    wanted = {"RR1": 40 / 180, "RR2": 50 / 180, "RR3": 40 / 160, "RR4": 50 / 160, "COOP1": 0.5, "e": 0.8}
    assert {name: rates(counts)[name] for name in wanted} == pytest.approx(wanted, abs=1e-4)
    assert set(rates(Counter()).values()) == {None}


def test_a_full_quota_stops_the_calling_of_those_in_it(start):
    service = start(f"quotas: [{{when: \"ward == 'east'\", limit: 1}}]{SURVEY}")
    wards = {ANN: "east", BOB: "east", CAT: "west"}
    outing = Outing(service, *(Listed(each, known={"ward": wards[each]}) for each in wards), at_once=1)
    outing.complete()
    assert outing.wait(seconds=1).dispositions == ["completed", "over_quota", "in_progress"]


def test_a_stop_lets_a_call_finish_and_makes_no_more(service):
    outing = Outing(service, ANN, BOB, CAT, by="call,call", at_once=2)
    callee = outing.picked_up()
    outing.campaigns.stop("spring")
    assert "call you back" not in outing.picked_up(BOB).say("call me back tomorrow").text
    callee.say("yes")
    callee.say("north")
    assert outing.wait(days=1).dispositions == ["completed", "unreachable", "pending"]
    assert (len(outing.calls.placed), outing.status.state) == (2, "done")


def test_a_list_that_breaks_off_while_it_is_stored_starts_nothing(service):
    def people():
        yield from (Listed(f"+1202555{each:04}") for each in range(300))
        service.runtime.campaigns.run_due()
        raise KeyboardInterrupt

    outing = Outing(service)
    settings = outing.status.campaign.settings
    with pytest.raises(KeyboardInterrupt):
        outing.campaigns.start("autumn", service.runtime.forms.get("survey"), people(), settings)
    assert (service.count("contacts"), service.count("campaigns"), len(service.twilio.calls.placed)) == (
        1,
        1,
        1,
    )
    with pytest.raises(VoiceformError, match="already"):
        Outing(service)


def test_a_list_whose_loader_was_killed_is_never_run_and_frees_its_name(service):
    Outing(service, hours="09:00-10:00")
    with service.runtime.database.write() as db:
        db.execute("UPDATE campaigns SET state = 'loading', held_until = ?", [service.now])
    service.wait(days=1, hours=-3)
    assert (service.count("contacts"), service.twilio.calls.placed) == (0, [])
    assert Outing(service).dispositions == ["in_progress"]


def test_forget_reaches_contacts_whether_or_not_they_were_tried(service):
    outing = Outing(service, ANN, BOB, Listed(CAT, known={"ward": f"next to {BOB}"}), at_once=1)
    ringing = outing.callee()
    for number in (ANN, BOB):
        assert "of campaigns' lists" in service.run("forget", number, "--yes").output
        assert number[2:].encode() not in service.stored_bytes()
    assert "in error" in ringing.pick_up().text
    assert [call.to for call in outing.wait(minutes=2).calls.placed] == [ANN, CAT]
    assert outing.status.erased == 2


def test_retention_reaches_contacts(start):
    service = start(retention_days=7)
    outing = Outing(service)
    outing.complete()
    service.wait(days=8)
    assert ANN not in service.dump() and outing.status.erased == 1


@pytest.mark.sqlite
def test_no_statement_of_an_attempt_reads_a_whole_table(service, monkeypatch):
    monkeypatch.setattr(form_saves, "latest_numbers", lambda db: {})  # a chore's, which lists every form
    monkeypatch.setattr(sensitive_names, "follow", lambda database, served: None)  # likewise
    statements = []
    with service.runtime.database.read() as db:
        db.conn.set_trace_callback(statements.append)
    Outing(service, by="call,text", retry_after="1s").callee().report("busy")
    service.wait(seconds=2)
    with service.runtime.database.read() as db:
        db.conn.set_trace_callback(None)
        reads = [each for each in set(statements) if each.split()[0] in ("SELECT", "UPDATE")]
        plans = [(row[3], each) for each in reads for row in db.execute(f"EXPLAIN QUERY PLAN {each}")]
    assert reads and not [each for each in plans if each[0].startswith("SCAN")]
