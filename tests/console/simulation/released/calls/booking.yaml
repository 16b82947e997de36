format: 1
about: A plain booking by speech, with no model.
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

  - say: Four of us.
    hear:
      - What day would you like to come?

  - say: This Friday.
    hear:
      - What time would you like the table?

  - say: Seven thirty.
    hear:
      - Where would you like to sit?
      - Say your choice, or press 1 for Indoors, 2 for Terrace.

  - say: Outside, please.
    hear:
      - Does anyone have a food allergy?
      - Say yes or no, or press 1 or 2.

  - say: No.
    hear:
      - What name should we put the booking under?

  - say: Ada Lovelace.
    hear:
      - 'Name: Ada Lovelace. Is that right?'
      - Say yes or no, or press 1 or 2.

  - say: Yes.
    hear:
      - Here's what I have.
      - 'Guests: 4.'
      - 'Day: Friday, March 5.'
      - 'Time: 7:30 PM.'
      - 'Seating: Terrace.'
      - 'Allergies: No.'
      - Is that all correct?
      - Say yes or no, or press 1 or 2.

  - say: No, make it eight o'clock.
    hear:
      - 'Time: 8 PM.'
      - Is everything correct now?
      - Say yes or no, or press 1 or 2.

  - say: Yes, that's right.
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
    time: 20:00
    seating: terrace
    has_allergies: false
    name: Ada Lovelace
