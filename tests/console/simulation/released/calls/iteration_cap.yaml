format: 1
about: Three replies without a tool call are the cap. The link is texted, and the call goes on with the form's own questions.
now: '2027-03-02T17:00:00-05:00'
agents: always
form: booking

steps:
  - call:
    hear:
      - Hello, this is the automated assistant for Italiano table booking.
      - For English, press 1.
      - 日本語をご希望の方は2を押してください。

  - press: "1"
    model:
      - orchestrator: {prose: Happy to help!}
      - orchestrator: {prose: Let me think.}
      - orchestrator:
          prose: How many?
    hear:
      - Sorry, I'm having some trouble.
      - I'll try to text you a link to finish on the web. Or stay on the line and we'll go on.
      - How many people are coming?
    texts:
      - |-
        Italiano table booking: finish your form at the link below. Reply STOP to opt out.
        <link>

  - say: Six people on Saturday at one p.m.
    hear:
      - 'Got it. Day: Saturday, March 6. Time: 1 PM.'
      - Where would you like to sit?
      - Say your choice, or press 1 for Indoors, 2 for Terrace.

  - press: "1"
    hear:
      - Does anyone have a food allergy?
      - Say yes or no, or press 1 or 2.

  - press: "2"
    hear:
      - What name should we put the booking under?

  - say: Alan Turing.
    hear:
      - 'Name: Alan Turing. Is that right?'
      - Say yes or no, or press 1 or 2.

  - press: "1"
    hear:
      - Here's what I have.
      - 'Guests: 6.'
      - 'Day: Saturday, March 6.'
      - 'Time: 1 PM.'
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
    party_size: 6
    day: '2027-03-06'
    time: 13:00
    seating: indoors
    has_allergies: false
    name: Alan Turing
