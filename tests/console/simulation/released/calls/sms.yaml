format: 1
about: A repair request by text, with a reply hours later and a thank-you that starts nothing new.
now: '2027-03-02T17:00:00-05:00'
agents: off
form: repair

steps:
  - text: Hi
    texts:
      - |-
        Maple Court repair request (automated). Reply STOP to opt out.
        What kind of repair do you need?
        1) Plumbing
        2) Electrical
        3) Heating
        4) Something else

  - text: '1'
    texts:
      - Please describe the problem.

  - text: The kitchen tap drips all night
    texts:
      - Is water leaking right now? (1 yes, 2 no)

  - text: no
    texts:
      - What is the address, with the apartment number?

  - wait: 3h

  - text: 12 Maple Court, apt 4B
    texts:
      - May we let ourselves in if nobody is home? (1 yes, 2 no)

  - text: yes
    texts:
      - What is your name?

  - text: Dorothy Vaughan
    texts:
      - What number can we reach you on?

  - text: 312 555 0123
    texts:
      - |-
        Here's what I have.
        Kind of repair: Plumbing.
        Problem: The kitchen tap drips all night.
        Leaking now: No.
        Address: 12 Maple Court, apt 4B.
        May enter: Yes.
        Name: Dorothy Vaughan.
        Phone: (312) 555-0123.
        Is that all correct? (1 yes, 2 no)

  - text: '1'
    texts:
      - |-
        Thank you, your form has been received.
        Your reference is <reference>.

  - text: Thanks!

result:
  status: completed
  answers:
    trade: plumbing
    description: The kitchen tap drips all night
    leaking: false
    address: 12 Maple Court, apt 4B
    may_enter: true
    name: Dorothy Vaughan
    phone: '+13125550123'
