# A tenant reports a repair. Shows conditions, an address, and words that cannot wait.
title: Maple Court repair request
purpose: Learn what is broken and where, so that the right tradesperson comes with the right parts.
timezone: America/Chicago
operator: "+13125550142"
prohibited:
  - Do not promise a date or a price.
  - Do not tell the tenant how to repair anything.
urgent:
  words: [smell gas, smells of gas, smells like gas, smell of gas, gas leak, on fire, carbon monoxide]
  say: If you smell gas or see fire, or an alarm is sounding, leave the building now and call 911.

fields:
  - name: trade
    type: choice
    label: Kind of repair
    question: What kind of repair do you need?
    why: To send the right tradesperson.
    options:
      - {value: plumbing, label: Plumbing, also: [plumber, toilet, sink, faucet, pipe, drain]}
      - {value: electrical, label: Electrical, also: [electrician, electricity, power, lights, outlet]}
      - {value: heating, label: Heating, also: [heat, furnace, boiler, radiator]}
      - {value: other, label: Something else, also: [other]}

  - name: description
    type: text
    label: Problem
    question: Please describe the problem.
    why: So that we bring the right parts.
    criteria: Says what is broken and what it is doing wrong. "It doesn't work" is not enough.

  - name: leaking
    type: yes_no
    label: Leaking now
    question: Is water leaking right now?
    why: Leaks are seen to first.
    ask_if: trade in ["plumbing", "heating"]

  - name: shut_off
    type: note
    question: If you can reach the water valve safely, please close it.
    ask_if: leaking

  - name: address
    type: address
    label: Address
    question: What is the address, with the apartment number?
    why: So that we come to the right door.

  - name: may_enter
    type: yes_no
    label: May enter
    question: May we let ourselves in if nobody is home?
    why: It lets us come sooner.

  - name: visit_day
    type: date
    label: Day at home
    question: On which day will someone be home?
    why: So that someone can let us in.
    when: future
    ask_if: may_enter == no
    valid_if: weekday(visit_day) != "sunday"
    invalid: We do not make visits on Sundays.

  - name: name
    type: name
    label: Name
    question: What is your name?
    why: To match the request to your lease.

  - name: phone
    type: phone
    label: Phone
    question: What number can we reach you on?
    why: The tradesperson calls before coming.
    country: US
