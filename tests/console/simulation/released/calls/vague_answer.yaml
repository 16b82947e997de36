format: 1
about: The Reviewer turns down a vague answer, and the Orchestrator follows it up. First questions were worded ahead of time.
now: '2027-03-02T17:00:00-05:00'
agents: auto
form: booking
wordings:
  - field: party_size
    question: How many will be joining us?
  - field: name
    question: And whose name shall I put it under?

steps:
  - call:
    hear:
      - Hello, this is the automated assistant for Italiano table booking.
      - For English, press 1.
      - 日本語をご希望の方は2を押してください。

  - press: "1"
    hear:
      - How many will be joining us?

  - say: Two people tomorrow at seven.
    hear:
      - 'Got it. Day: Wednesday, March 3. Time: 7 PM.'
      - Where would you like to sit?
      - Say your choice, or press 1 for Indoors, 2 for Terrace.

  - press: "1"
    hear:
      - Does anyone have a food allergy?
      - Say yes or no, or press 1 or 2.

  - say: Yes.
    hear:
      - Which foods should we avoid?

  - say: A few things.
    model:
      - reviewer: {reject: {feedback: No food was named.}}
      - orchestrator:
          ask:
            question: Which foods are they, so that I can tell the kitchen?
      - quickcheck: {approve: {}}
    hear:
      - Which foods are they, so that I can tell the kitchen?

  - say: Peanuts and shellfish.
    model:
      - reviewer:
          accept:
            answers:
              - field: allergies
                value: Peanuts and shellfish
                quote: Peanuts and shellfish
    hear:
      - And whose name shall I put it under?

  - say: Grace Hopper.
    hear:
      - 'Name: Grace Hopper. Is that right?'
      - Say yes or no, or press 1 or 2.

  - say: Yes.
    model:
      - auditor:
          report:
            summary: Two guests indoors on Wednesday at 7 PM. No peanuts or shellfish.
            problems: []
    hear:
      - Here's what I have.
      - 'Guests: 2.'
      - 'Day: Wednesday, March 3.'
      - 'Time: 7 PM.'
      - 'Seating: Indoors.'
      - 'Allergies: Yes.'
      - 'Which allergies: Peanuts and shellfish.'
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
    time: 19:00
    seating: indoors
    has_allergies: true
    allergies: Peanuts and shellfish
    name: Grace Hopper
