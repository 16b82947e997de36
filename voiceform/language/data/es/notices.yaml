phrases:
  notice_submitted: "{title}: nuevo formulario {code}"
  notice_urgent: "URGENTE. {title}: {code}"
  notice_cancellation: "Pide una anulación. {title}: {code}"
  notice_photo: "{title}: se ha añadido una foto a {code}"
  notice_number: "De {number}"
  notice_said: 'Ha dicho: "{words}"'
  notice_call_back: "Hay que llamar para aclarar: {labels}"
  notice_unresolved: 'sin entender ("{words}")'
  notice_unconfirmed: "{value} (sin confirmar)"
  notice_audit: "Revisión automática:"
  notice_unanswered: "Nadie ha contestado: hay que llamar. {title}: {code}"
  notice_late_refusal: "Rechazado por su sistema: hay que llamar. {title}: {code}"
  notice_outcome: "Resultado: {outcome}"
  notice_alert: "Alerta: {note}"
  notice_not_taken: "Su sistema no lo ha confirmado."
