phrases:
  notice_submitted: "{title}: nuevo formulario {code}"
  notice_urgent: "URGENTE. {title}: {code}"
  notice_cancellation: "Pide una anulación. {title}: {code}"
  notice_number: "De {number}"
  notice_said: 'Ha dicho: "{words}"'
  notice_call_back: "Hay que llamar para aclarar: {labels}"
  notice_unresolved: 'sin entender ("{words}")'
  notice_unconfirmed: "{value} (sin confirmar)"
  notice_audit: "Revisión automática:"
