# A restaurant with a table plan. Shows a look-up of free times, and a booking that its own system takes or refuses.
# restaurant_server.py is that system.
title: Juniper table booking
timezone: America/New_York
operator: "+12025550160"
submit_to: http://127.0.0.1:8100/book
known:
  - {name: ticket, type: text}  # the reply to submit_to gives it
closing: Your table is booked. Your ticket is {ticket|under your name}.

fields:
  - name: party_size
    type: integer
    label: Party size
    question: How many people is the table for?
    say_back: a table for {value}
    min: 1
    max: 8
    if_missed: operator

  - name: day
    type: date
    question: Which day would you like?
    when: future
    if_missed: operator

  - name: free_times
    type: lookup
    url: http://127.0.0.1:8100/free
    send: [party_size, day]

  - name: no_table_plan
    type: note
    question: I can't see our table plan just now, so nothing is booked yet.
    ask_if: not answered(free_times)
    then: operator

  - name: time
    type: choice
    question: Which time would you like?
    say_back: at {value}
    options_from: free_times
    if_missed: operator

  - name: name
    type: name
    question: What name is the booking under?
