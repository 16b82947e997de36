# A tenant reports a repair. Shows conditions, an address, and words that cannot wait.
title: Maple Court repair request
purpose: Learn what is broken and where, so that the right tradesperson comes with the right parts.
timezone: America/Chicago
operator: "+13125550142"
prohibited:
  - Do not promise a date or a price.
  - Do not tell the tenant how to repair anything.
urgent:
  words:  # any order, and any form of each word
    [smell gas, gas leak, rotten eggs, on fire, flames, smell smoke, see smoke, smell burning, sparks,
     carbon monoxide, CO alarm, electric shock, ceiling collapsed]
  say: If you smell gas or see fire, or an alarm is sounding, leave the building now and call 911.
facts:
  - name: when
    about: [when will someone come, how long will it take, how soon]
    say: We usually come within three working days, and the same day for a leak or no heat.
  - name: cost
    about: [cost, charge, do I have to pay]
    say: Repairs for normal wear are free to tenants.
  - name: office
    about: [office hours, when is the office open]
    say: The office is open from 9 to 5, Monday to Friday.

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
    say_back: Water is leaking now.
    say_back_no: Nothing is leaking now.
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
    say_back: We may let ourselves in.
    say_back_no: We will only come when someone is home.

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
