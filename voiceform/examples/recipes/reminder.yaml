# A clinic reminds a patient of a visit. Shows known values, an identity check, outcomes and a scored screen.
title: Elm Street Clinic
owner: Elm Street Clinic
voicemail: We have a reminder for you.
timezone: America/New_York
operator: "+12025550150"
# notify: {text: ["+12025550151"]}  # who gets each reply, and each alert
summary: false
known:  # from the columns of the list that is invited
  - {name: first_name, type: name}
  - {name: born, type: date, sensitive: true}
  - {name: visit_day, type: date}
  - {name: visit_time, type: time}
greeting: This is a reminder for {first_name|one of our patients}.
closing: Thank you, {first_name}. We look forward to seeing you.

fields:
  - name: date_of_birth
    type: date
    when: past
    question: To be sure that it's you, what is your date of birth?
    why: So that we tell nobody else about your care.
    verify: born

  - name: coming
    type: yes_no
    question: You have an appointment on {visit_day|the day that we agreed} at {visit_time|the agreed time}. Can you come?
    say_back: You are coming.
    say_back_no: You can't come.
    confirm: unsure
    if_missed: operator

  - name: cancelled
    type: note
    question: We will cancel it. Please call us when you would like another.
    ask_if: coming == no
    outcome: cancelled
    then: end

  - name: confirmed
    type: note
    question: Your visit is confirmed. We have two short questions about the last two weeks.
    outcome: confirmed

  - name: pain
    type: choice
    question: How often has pain kept you from your usual activities?
    allow: [refused]
    options: &how_often
      - {value: "0", label: Never, also: [not at all]}
      - {value: "1", label: Some days, also: [sometimes]}
      - {value: "2", label: Most days, also: [often]}
      - {value: "3", label: Every day, also: [always]}

  - name: sleep
    type: choice
    question: How often have you slept badly?
    allow: [refused]
    options: *how_often

  - name: score
    type: calculated
    value: if(answered(pain), number(pain), 0) + if(answered(sleep), number(sleep), 0)

  - name: nurse
    type: note
    question: We will ask a nurse to call you before your visit.
    ask_if: score >= 3
    alert: true
