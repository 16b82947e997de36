format: 2
about: No model is needed here. The caller gives three answers at once, corrects one, asks a question, and stops to talk to someone else.
now: '2027-03-02T17:00:00-05:00'
agents: off
complete: true
words: owner
form: ../booking.yaml

steps:
  - call:
    awaits: language
    hear:
      - Hello, this is the automated assistant for Italiano table booking.
      - For English, press 1.
      - 日本語をご希望の方は2を押してください。

  - press: "1"
    asks: party_size
    hear:
      - How many people are coming?

  - say: Four of us, this Friday at seven.
    stores: {party_size: 4, day: '2027-03-05', time: 19:00}
    asks: seating
    hear:
      - All right, 4 people, on Friday, March 5, at 7 PM.
      - Where would you like to sit?
      - Indoors or Terrace?

  - say: Oh sorry, make that five people.
    stores: {party_size: 5}
    asks: seating
    hear:
      - 5 people.
      - Where would you like to sit?
      - Indoors or Terrace?

  - say: Hang on, let me ask my wife.
    awaits: more
    hear:
      - No hurry.

  - say: Outside, please. Is there parking?
    stores: {seating: terrace}
    tells: [parking]
    asks: has_allergies
    hear:
      - On the terrace.
      - There is free parking behind the restaurant.
      - Does anyone have a food allergy?

  - say: My son has a nut allergy.
    stores: {has_allergies: true}
    reads_back: {allergies: My son has a nut allergy}
    hear:
      - Thanks.
      - 'You said: My son has a nut allergy. Shall I put that down for foods to avoid?'

  - say: Yes, please.
    stores: {allergies: My son has a nut allergy}
    asks: name
    hear:
      - Okay.
      - What name should we put the booking under?

  - say: Ada Lovelace.
    reads_back: {name: Ada Lovelace}
    hear:
      - That's under the name Ada Lovelace. Did I get that right?

  - say: Yes.
    stores: {name: Ada Lovelace}
    awaits: summary
    hear:
      - Thanks.
      - Let me read that back.
      - That's 5 people, on Friday, March 5, at 7 PM, on the terrace, with an allergy.
      - For foods to avoid, you said My son has a nut allergy.
      - Is that all correct?

  - say: Yes, that's right.
    hear:
      - Thank you, your form has been received.
      - Your reference is <reference>.
      - Goodbye.
    ends: true

result:
  status: completed
  outcome: completed
  answers:
    party_size: 5
    day: '2027-03-05'
    time: 19:00
    seating: terrace
    has_allergies: true
    allergies: My son has a nut allergy
    name: Ada Lovelace
