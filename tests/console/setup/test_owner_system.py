"""The doctor's checks on look-ups, `submit_to` and quotas."""

from console.setup.doctor.owner_system import check_quotas, check_system
from tests.support.knowing import FREE, book, tables
from tests.support.receivers import Receiver


def test_it_tells_of_a_full_quota_and_an_undelivered_submission_and_sends_nothing(start):
    with Receiver(FREE, 500) as receiver:
        service = start(tables(receiver.url, "quotas: [{limit: 1}, {when: guests > 5, limit: 9}]"))
        book(service)
        forms = list(service.runtime.forms.served().values())
        asks, waiting = check_system(service.settings, forms)
        full, free = check_quotas(service.settings, forms)
    assert [each.level for each in (asks, waiting, full, free)] == ["ok", "warning", "warning", "ok"]
    assert "not taken the submission in 1 session" in waiting.message
    assert "guests > 5: 0 of 9 places" in free.message
    assert len(receiver.posts) == 2


def test_it_warns_of_answers_that_would_travel_unencrypted(start):
    service = start(tables("http://example.com/book?token=hush"))
    (found,) = check_system(service.settings, list(service.runtime.forms.served().values()))
    assert (found.level, "unencrypted" in found.message, "hush" in found.message) == ("warning", True, False)
