format: 1
about: QuickCheck stops a question that asks for payment details, and the caller hears only the rewrite.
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
      - orchestrator:
          ask:
            question: How many guests, and which card will hold the table?
      - quickcheck:
          revise: {feedback: 'It asks for payment details, which the form prohibits.'}
      - orchestrator:
          ask:
            question: How many guests will there be?
      - quickcheck: {approve: {}}
    hear:
      - How many guests will there be?

  - press: "2#"
    model:
      - orchestrator:
          ask:
            question: Which day would suit you?
      - quickcheck: {approve: {}}
    hear:
      - Which day would suit you?

  - hang_up:

result:
  status: in_progress
  answers:
    party_size: 2
