# What the owner is told by text and e-mail, in the form's first language.
phrases:
  notice_submitted: "{title}: new submission {code}"
  notice_urgent: "URGENT. {title}: {code}"
  notice_cancellation: "Asks to cancel something. {title}: {code}"
  notice_photo: "{title}: a photo was added to {code}"
  notice_number: "From {number}"
  notice_said: 'They said: "{words}"'
  notice_call_back: "Needs a call back about: {labels}"
  notice_unresolved: 'not understood ("{words}")'
  notice_unconfirmed: "{value} (not confirmed)"
  notice_audit: "Automatic check:"
  notice_unanswered: "Nobody picked up: call back. {title}: {code}"
  notice_late_refusal: "Refused by your system: call back. {title}: {code}"
  notice_outcome: "Outcome: {outcome}"
  notice_alert: "Alert: {note}"
  notice_not_taken: "Your system has not confirmed it."
