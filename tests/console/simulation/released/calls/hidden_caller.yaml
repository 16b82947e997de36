format: 1
about: A hidden number is not texted when the model fails, and is promised nothing.
now: '2027-03-02T17:00:00-05:00'
agents: always
form: booking

steps:
  - call:
    from: hidden
    hear:
      - Hello, this is the automated assistant for Italiano table booking.
      - For English, press 1.
      - 日本語をご希望の方は2を押してください。

  - press: "1"
    model:
      - orchestrator: {fail: timeout}
    hear:
      - Sorry, I'm having some trouble, but we can go on.
      - How many people are coming?

  - say: Two people tomorrow at eight.
    hear:
      - 'Got it. Day: Wednesday, March 3. Time: 8 PM.'
      - Where would you like to sit?
      - Say your choice, or press 1 for Indoors, 2 for Terrace.

  - say: Terrace.
    hear:
      - Does anyone have a food allergy?
      - Say yes or no, or press 1 or 2.

  - say: No.
    hear:
      - What name should we put the booking under?

  - say: Emmy Noether.
    hear:
      - 'Name: Emmy Noether. Is that right?'
      - Say yes or no, or press 1 or 2.

  - say: Yes.
    hear:
      - Here's what I have.
      - 'Guests: 2.'
      - 'Day: Wednesday, March 3.'
      - 'Time: 8 PM.'
      - 'Seating: Terrace.'
      - 'Allergies: No.'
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
    party_size: 2
    day: '2027-03-03'
    time: 20:00
    seating: terrace
    has_allergies: false
    name: Emmy Noether
