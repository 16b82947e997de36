format: 1
about: A caller hangs up, calls back from a number that the carrier vouches for, and goes on where they were.
now: '2027-03-02T17:00:00-05:00'
agents: off
form: booking

steps:
  - call:
    hear:
      - Hello, this is the automated assistant for Italiano table booking.
      - For English, press 1.
      - 日本語をご希望の方は2を押してください。

  - press: "1"
    hear:
      - How many people are coming?

  - say: Four.
    hear:
      - What day would you like to come?

  - say: Friday.
    hear:
      - What time would you like the table?

  - hang_up:

  - wait: 20m

  - call:
    twilio: {StirVerstat: TN-Validation-Passed-A}
    hear:
      - Hello, this is the automated assistant for Italiano table booking.
      - You have an unfinished form. Shall we go on where you left off?
      - Say yes or no, or press 1 or 2.

  - say: Yes, please.
    hear:
      - Let's go on where you left off.
      - What time would you like the table?

  - say: Seven.
    hear:
      - Where would you like to sit?
      - Say your choice, or press 1 for Indoors, 2 for Terrace.

  - press: "1"
    hear:
      - Does anyone have a food allergy?
      - Say yes or no, or press 1 or 2.

  - press: "2"
    hear:
      - What name should we put the booking under?

  - say: Ada Lovelace.
    hear:
      - 'Name: Ada Lovelace. Is that right?'
      - Say yes or no, or press 1 or 2.

  - press: "1"
    hear:
      - Here's what I have.
      - 'Guests: 4.'
      - 'Day: Friday, March 5.'
      - 'Time: 7 PM.'
      - 'Seating: Indoors.'
      - 'Allergies: No.'
      - Is that all correct?
      - Say yes or no, or press 1 or 2.

  - press: "1"
    hear:
      - Thank you, your form has been received.
      - Your reference is <reference>.
      - Goodbye.
    ends: true

result:
  status: completed
  answers:
    party_size: 4
    day: '2027-03-05'
    time: 19:00
    seating: indoors
    has_allergies: false
    name: Ada Lovelace
