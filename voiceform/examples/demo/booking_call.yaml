format: 2
about: In the mode "always", the Orchestrator words each question, QuickCheck checks it, and the Reviewer judges each answer. The caller hears only the lines marked voiceform.
now: '2027-03-02T17:00:00-05:00'
agents: always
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
    model:
      - orchestrator:
          ask:
            question: How many of you will be joining us?
      - quickcheck: {approve: {}}
    asks: party_size
    hear:
      - How many of you will be joining us?

  - say: Four of us, this Friday.
    model:
      - reviewer:
          accept:
            answers:
              - {field: party_size, value: '4', quote: Four of us}
              - {field: day, value: '2027-03-05', quote: this Friday}
      - orchestrator:
          ask:
            question: What time, and which card shall hold the table?
      - quickcheck: {revise: {feedback: The form prohibits asking for payment details.}}
      - orchestrator:
          ask:
            question: What time on Friday would suit you?
      - quickcheck: {approve: {}}
    stores: {day: '2027-03-05', party_size: 4}
    asks: time
    hear:
      - All right, 4 people, on Friday, March 5.
      - What time on Friday would suit you?

  - say: Seven thirty.
    model:
      - reviewer:
          accept: {answers: [{field: time, value: 19:30, quote: Seven thirty}]}
      - orchestrator:
          ask:
            question: Where would you like to sit?
      - quickcheck: {approve: {}}
    stores: {time: 19:30}
    asks: seating
    hear:
      - At 7:30 PM.
      - Where would you like to sit?
      - Indoors or Terrace?

  - press: "2"
    model:
      - orchestrator:
          ask:
            question: Does anyone have a food allergy?
      - quickcheck: {approve: {}}
    stores: {seating: terrace}
    asks: has_allergies
    hear:
      - Okay.
      - Does anyone have a food allergy?
      - Press 1 for yes, or 2 for no.

  - say: Yes.
    model:
      - reviewer:
          accept: {answers: [{field: has_allergies, value: yes, quote: Yes}]}
      - orchestrator:
          ask:
            question: Which foods should the kitchen avoid?
      - quickcheck: {approve: {}}
    stores: {has_allergies: true}
    asks: allergies
    hear:
      - Got it.
      - Which foods should the kitchen avoid?

  - say: Oh, a couple of things.
    model:
      - reviewer: {reject: {feedback: No food was named. Ask for each one.}}
      - orchestrator:
          ask:
            question: Could you name each food for me?
      - quickcheck: {approve: {}}
    asks: allergies
    hear:
      - Could you name each food for me?

  - say: Peanuts and shellfish.
    model:
      - reviewer:
          accept:
            answers:
              - field: allergies
                value: Peanuts and shellfish
                quote: Peanuts and shellfish
      - orchestrator:
          ask:
            question: And what name shall I put it under?
      - quickcheck: {approve: {}}
    stores: {allergies: Peanuts and shellfish}
    asks: name
    hear:
      - Okay.
      - And what name shall I put it under?

  - say: Ada Lovelace.
    model:
      - reviewer:
          accept:
            answers: [{field: name, value: Ada Lovelace, quote: Ada Lovelace}]
    reads_back: {name: Ada Lovelace}
    hear:
      - That's under the name Ada Lovelace. Did I get that right?
      - Press 1 for yes, or 2 for no.

  - say: Yes.
    model:
      - auditor:
          report:
            summary: Four on the terrace, Friday at 7:30 PM. No peanuts or shellfish.
            problems: []
    stores: {name: Ada Lovelace}
    awaits: summary
    hear:
      - Thanks.
      - Let me read that back.
      - That's 4 people, on Friday, March 5, at 7:30 PM, on the terrace, with an allergy.
      - For foods to avoid, you said Peanuts and shellfish.
      - Is that all correct?
      - Say yes or no, or press 1 or 2.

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
    party_size: 4
    day: '2027-03-05'
    time: 19:30
    seating: terrace
    has_allergies: true
    allergies: Peanuts and shellfish
    name: Ada Lovelace
  remarks:
    - Oh, a couple of things.
