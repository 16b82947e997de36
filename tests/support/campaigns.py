"""A service with a campaign, whose clock the test moves and whose calls the test picks up."""

from datetime import UTC, datetime, timedelta

from tests.support.service import PUBLIC_URL
from voiceform.runtime.campaigns.options import read_settings
from voiceform.runtime.campaigns.service import Listed
from webhooks.simulator import OUR_NUMBER

NOON = datetime(2027, 3, 2, 17, tzinfo=UTC)  # a Tuesday in New York
ANN, BOB, CAT = "+12025550111", "+12025550112", "+12025550113"
SURVEY = """
title: the library survey
owner: Elm Town Library
voicemail: We'd like two minutes of your time.
timezone: America/New_York
summary: false
known:
  - {name: first_name, type: name}
  - {name: ward, type: text}
fields:
  - {name: member, type: yes_no, label: Member, question: "Are you a member, {first_name}?"}
  - {name: branch, type: choice, label: Branch, question: "Which branch do you use?", options: [North, South]}
"""


def survey(twilio):
    twilio.calls.clock = lambda: NOON
    settings = {"public_url": PUBLIC_URL, "sms_from": OUR_NUMBER, "calls_per_second": 1000}
    return {"forms": {"survey": SURVEY}, "twilio": twilio, "now": NOON, **settings}


class Outing:
    """Starts a campaign, and does what is due in its first second."""

    def __init__(self, service, *people, name="spring", **options):
        self.service, self.name, self.calls = service, name, service.twilio.calls
        self.campaigns = service.runtime.campaigns
        self.calls.clock = lambda: service.now
        listed = [
            Listed(each, known={"first_name": "Ann"}) if isinstance(each, str) else each
            for each in people or [ANN]
        ]
        form = service.runtime.forms.get(service.form_id)
        self.campaigns.start(name, form, listed, read_settings(sender=OUR_NUMBER, **options))
        self.wait(seconds=0.5)

    def wait(self, **span):
        """Let the time pass, and do each thing as it falls due."""
        end = self.service.now + timedelta(**span)
        while (due := self.campaigns.run_due()) and due <= end:
            self.service.now = max(due, self.service.now + timedelta(milliseconds=1))
        self.service.now = end
        return self

    def callee(self, number=ANN):
        """Of the latest call to the number."""
        return self.calls.to(number)[-1].callee(self.service.app)

    def picked_up(self, number=ANN):
        callee = self.callee(number)
        callee.pick_up()
        return callee

    def complete(self, number=ANN):
        callee = self.picked_up(number)
        callee.say("yes")
        assert callee.say("north").ended

    @property
    def status(self):
        return self.campaigns.status(self.name)

    @property
    def dispositions(self):
        return [each.contact.disposition for each in self.campaigns.contacts(self.name)]

    @property
    def contact(self):
        return self.campaigns.page(self.name)[0].contact

    @property
    def results(self):
        """Of the first contact's attempts."""
        return [each.result for each in self.campaigns.page(self.name)[0].attempts]
