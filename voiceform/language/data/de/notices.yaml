phrases:
  notice_submitted: "{title}: neuer Eingang {code}"
  notice_urgent: "DRINGEND. {title}: {code}"
  notice_number: "Von {number}"
  notice_said: "Wortlaut: „{words}“"
  notice_call_back: "Rückruf nötig wegen: {labels}"
  notice_unresolved: "nicht verstanden („{words}“)"
  notice_unconfirmed: "{value} (nicht bestätigt)"
  notice_audit: "Automatische Prüfung:"
