import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from console.cli import cli
from voiceform.forms import FormError, parse_form

NOW = datetime(2027, 3, 3, 15, tzinfo=UTC)  # a Wednesday


def form_text(*fields, head=""):
    """The first field is on line 3, plus the lines of `head`."""
    lines = [field if isinstance(field, str) else json.dumps(field) for field in fields]
    return f"title: Test\n{head}fields:\n" + "".join(f"  - {line}\n" for line in lines)


def form_of(*fields, head=""):
    return parse_form(form_text(*fields, head=head), "test")


def problems_of(text):
    with pytest.raises(FormError) as raised:
        parse_form(text, "test")
    return raised.value.problems


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def run(*arguments):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)


# Every setting of a form that knows things.
KNOWING = """
title: Clinic
timezone: America/New_York
operator: "+12025550199"
notify: {email: desk@example.com}
known:
  - {name: first_name, type: name}
  - {name: visit, type: date}
  - {name: born, type: date, sensitive: true}
  - {name: nurse, type: phone, required: false}
  - {name: ticket, type: text, required: false}
hours: {mon-fri: "09:00-17:00", "sat, sun": ["10:00-13:00", "22:00-02:00"], wed: closed}
submit_to: https://example.com/book
greeting: "Hello {first_name|there}."
closing: "Thank you, {first_name}. Your ticket is {ticket|on its way}."
quotas: [{when: 'region == "North"', limit: 100, say: "Sorry, {region} is full."}, {limit: 0}]
fields:
  - {name: dob, type: date, question: "What is your date of birth?", verify: born}
  - {name: coming, type: yes_no, question: "Can you come on {visit}?", if_missed: operator}
  - {name: bye, type: note, question: We will free it., ask_if: not coming, then: end, outcome: cancelled}
  - {name: region, type: choice, shuffle: true, options: [North, South, {value: Elsewhere, fixed: true}]}
  - {name: mood, type: integer, min: 0, max: 3, allow: [dont_know, refused]}
  - {name: score, type: calculated, value: "mood * 2"}
  - {name: low, type: note, question: "{first_name}, you scored {score}.", ask_if: score >= 4, alert: true}
  - name: ring
    type: note
    question: One moment.
    ask_if: score == 6 and is_open() and now() < 16:30
    then: operator
    operator: "{nurse}"
  - {name: free, type: lookup, url: "https://example.com/slots", send: [visit, region]}
  - {name: slot, type: choice, options_from: free, if_missed: end}
  - name: people
    type: repeat
    count: 2
    max: 5
    fields:
      - {name: who, type: name, question: "Who is person {index}?"}
      - {name: age, type: integer, question: "How old is {who}?", min: 0}
  - {name: years, type: calculated, value: sum(people.age) / count(people)}
  - {name: picture, type: photo, required: false, max: 2}
"""
