format: 1
about: The model fails while it reviews an answer. The caller's words are kept, and they finish on the line.
now: '2027-03-02T17:00:00-05:00'
agents: auto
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

  - say: Three people on Friday at six.
    hear:
      - 'Got it. Day: Friday, March 5. Time: 6 PM.'
      - Where would you like to sit?
      - Say your choice, or press 1 for Indoors, 2 for Terrace.

  - say: Indoors.
    hear:
      - Does anyone have a food allergy?
      - Say yes or no, or press 1 or 2.

  - say: Yes.
    hear:
      - Which foods should we avoid?

  - say: Sesame.
    model:
      - reviewer: {fail: outage}
      - reviewer: {fail: outage}
    hear:
      - Sorry, I'm having some trouble.
      - I'll try to text you a link to finish on the web. Or stay on the line and we'll go on.
      - What name should we put the booking under?
    texts:
      - |-
        Italiano table booking: finish your form at the link below. Reply STOP to opt out.
        <link>

  - say: Mary Jackson.
    hear:
      - 'Name: Mary Jackson. Is that right?'
      - Say yes or no, or press 1 or 2.

  - say: Yes.
    hear:
      - Here's what I have.
      - 'Guests: 3.'
      - 'Day: Friday, March 5.'
      - 'Time: 6 PM.'
      - 'Seating: Indoors.'
      - 'Allergies: Yes.'
      - 'Which allergies: Sesame.'
      - Is that all correct?
      - Say yes or no, or press 1 or 2.

  - say: Yes.
    hear:
      - Thank you, your form has been received.
      - Your reference is <reference>.
      - Goodbye.
    ends: true

result:
  status: completed
  answers:
    party_size: 3
    day: '2027-03-05'
    time: 18:00
    seating: indoors
    has_allergies: true
    allergies: Sesame.
    name: Mary Jackson
