format: 1
now: '2026-12-29T03:27:20+00:00'
agents: off
form: ../clinic.yaml

steps:
  - call:
    from: '+13035550161'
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

  - say: no
    hear:
      - Sorry about that.
      - Which day? You can also enter the month and day on your keypad, then press the pound key. For January 21, that's 0 1, 2 1.

  - say: Friday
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
      - 'Day: Friday, January 1.'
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
    day: '2027-01-01'
    kind: Checkup
    trouble: a sore knee
