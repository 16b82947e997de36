# A satisfaction survey. Its questions are verbatim, so that everyone hears the same words.
title: Riverside Cycles customer survey
purpose: Learn how a customer's last visit went, and what would have made it better.
prohibited:
  - Do not suggest an answer, or comment on one.
closing: Thank you for telling us how we did.
summary: false  # opinions need no second hearing
facts:
  - name: length
    about: [how long will this take, how many questions]
    say: There are about five questions, and it takes two minutes.
  - name: privacy
    about: [anonymous, who sees my answers, confidential]
    say: Only the shop's managers see your answers.

fields:
  - name: rating
    type: integer
    label: Rating
    question: On a scale of 1 to 5, where 5 is the best, how was your last visit?
    verbatim: true
    min: 1
    max: 5

  - name: went_wrong
    type: text
    label: What went wrong
    question: We are sorry to hear that. What went wrong?
    verbatim: true
    ask_if: rating <= 2

  - name: liked
    type: choices
    label: Liked
    question: Which of these did you like?
    verbatim: true
    required: false
    ask_if: rating >= 3
    options:
      - {value: staff, label: The staff, also: [people, service]}
      - {value: prices, label: The prices, also: [price, cost]}
      - {value: speed, label: The speed, also: [quick, fast]}
      - {value: quality, label: The quality, also: [workmanship]}

  - name: would_recommend
    type: yes_no
    label: Would recommend
    question: Would you recommend us to a friend?
    verbatim: true

  - name: comments
    type: text
    label: Comments
    question: What is one thing we could do better?
    verbatim: true
    required: false

  - name: may_contact
    type: yes_no
    label: May contact
    question: May we email you about your answers?
    verbatim: true

  - name: email
    type: email
    label: Email
    question: What is your email address?
    verbatim: true
    why: Only to follow up on this survey.
    ask_if: may_contact
