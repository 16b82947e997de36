format: 1
now: '2026-12-29T03:27:22+00:00'
agents: off
form: ../clinic.yaml

steps:
  - text: hi
    from: '+12145550124'
    texts:
      - |-
        Elm Clinic (automated). Reply STOP to opt out.
        Welcome - we're glad you called.
        How many people? Count yourself.

  - text: '2'
    texts:
      - Which day?

  - text: tomorrow
    texts:
      - |-
        Please note: bring your card.
        Kind?
        1) Checkup
        2) Vaccine
        3) Blood test

  - text: '4'
    texts:
      - |-
        Sorry, I didn't get that.
        Kind?
        1) Checkup
        2) Vaccine
        3) Blood test

  - text: '1'
    texts:
      - What is the trouble?

  - text: STOP

result:
  status: in_progress
  answers:
    people: 2
    day: '2026-12-30'
    kind: Checkup
