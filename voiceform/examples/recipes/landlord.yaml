# A landlord's repair line. Shows an emergency that is submitted before the phone rings, opening hours and a photo.
title: Birch House repairs
timezone: America/Chicago
operator: "+13125550170"
hours: {mon-fri: "08:00-17:00", sat: "09:00-12:00"}
# notify: {text: ["+13125550171"]}  # who gets each request, and each alert
urgent:
  words: [smell gas, gas leak, on fire, smell smoke, carbon monoxide]
  say: If you smell gas or see fire, leave the building now and call 911.
closing: Thank you. We have your request.

fields:
  - name: apartment
    type: integer
    question: What is your apartment number?
    say_back: apartment {value}
    min: 1
    max: 40
    if_missed: operator

  - name: emergency
    type: yes_no
    question: Is it an emergency, such as a flood, or no heat or power?
    say_back: It is an emergency.
    say_back_no: It is not an emergency.
    if_missed: operator

  - name: problem
    type: text
    question: What is wrong?

  - name: on_call
    type: note
    question: I have sent this to our on-call engineer.
    ask_if: emergency
    outcome: emergency
    alert: true
    then: operator
    operator: "+13125550171"

  - name: photo
    type: photo
    question: Can you show us the problem in a photo?
    required: false
    max: 3

  - name: may_enter
    type: yes_no
    question: May we let ourselves in if nobody is home?
    say_back: We may let ourselves in.
    say_back_no: We will only come when someone is home.

  - name: closed
    type: note
    question: The office is closed now, so we will see this when it next opens.
    ask_if: not is_open()
