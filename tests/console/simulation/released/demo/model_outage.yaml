format: 1
about: 'The model goes down in the middle of a call, and a second try fails too. Nothing that was said is lost: a texted link opens the form with the answers so far.'
now: '2027-03-02T17:00:00-05:00'
agents: always
form: ../booking.yaml

steps:
  - call:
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
    hear:
      - How many of you will be joining us?

  - say: Two people, tomorrow at eight.
    model:
      - reviewer: {fail: outage}
      - reviewer: {fail: outage}
    hear:
      - Sorry, I'm having some trouble.
      - I'll try to text you a link to finish on the web. Or stay on the line and we'll go on.
      - Where would you like to sit?
      - Say your choice, or press 1 for Indoors, 2 for Terrace.
    texts:
      - |-
        Italiano table booking: finish your form at the link below. Reply STOP to opt out.
        <link>

  - hang_up:

  - page:
    see: {filled: [party_size, day, time]}

  - page: {seating: indoors, has_allergies: no, name: Grace Hopper}
    see: {finished: true}

result:
  status: completed
  answers:
    party_size: 2
    day: '2027-03-03'
    time: 20:00
    seating: indoors
    has_allergies: false
    name: Grace Hopper
