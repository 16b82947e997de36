format: 1
now: '2026-12-29T03:27:19+00:00'
agents: off
form: ../clinic.yaml

steps:
  - call:
    from: '+13125550133'
    hear:
      - Hello, this is the automated assistant for Elm Clinic.
      - Welcome – we’re glad you called.
      - How many people? Count yourself.

  - say: not sure, two people tomorrow
    hear:
      - 'People: 2. Is that right?'
      - Say yes or no, or press 1 or 2.

  - say: yes
    hear:
      - 'Day: Wednesday, December 30. Is that right?'
      - Say yes or no, or press 1 or 2.

  - say: yes
    hear:
      - 'Please note: bring your card.'
      - Kind?
      - Say your choice, or press 1 for Checkup, 2 for Vaccine, 3 for Blood test.

  - say: checkup
    hear:
      - What is the trouble?

  - say: a sore knee
    hear:
      - Here's what I have.
      - 'People: 2.'
      - 'Day: Wednesday, December 30.'
      - 'Kind: Checkup.'
      - 'Trouble: a sore knee.'
      - Is that all correct?
      - Say yes or no, or press 1 or 2.

  - say: yes
    hear:
      - See you soon.
      - Your reference is <reference>.
      - Goodbye.
    ends: true

result:
  status: completed
  answers:
    people: 2
    day: '2026-12-30'
    kind: Checkup
    trouble: a sore knee
