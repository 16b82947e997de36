format: 1
now: '2026-12-29T03:27:22+00:00'
agents: off
form: ../clinic.yaml

steps:
  - call:
    from: '+13055550181'
    hear:
      - Hello, this is the automated assistant for Elm Clinic.
      - Welcome – we’re glad you called.
      - How many people? Count yourself.

  - press: "2"
    hear:
      - Which day?

  - press: "1231#"
    hear:
      - 'Please note: bring your card.'
      - Kind?
      - Say your choice, or press 1 for Checkup, 2 for Vaccine, 3 for Blood test.

  - press: "2"
    hear:
      - What is the trouble?

  - silence:
    hear:
      - Sorry, I didn't hear anything.
      - What is the trouble? A few words of your own are fine.

  - silence:
    hear:
      - Are you still there? You can also press star for more options.
      - What is the trouble? A few words of your own are fine.

  - silence:
    hear:
      - I can't hear you, so I'll end the call.
      - Your answers are saved for now. Call back from this number to go on.
      - Goodbye.
    ends: true

result:
  status: in_progress
  answers:
    people: 2
    day: '2026-12-31'
    kind: Vaccine
