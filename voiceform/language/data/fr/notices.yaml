phrases:
  notice_submitted: "{title} : nouvelle réponse {code}"
  notice_urgent: "URGENT. {title} : {code}"
  notice_number: "De {number}"
  notice_said: "La personne a dit : « {words} »"
  notice_call_back: "À rappeler au sujet de : {labels}"
  notice_unresolved: "non compris (« {words} »)"
  notice_unconfirmed: "{value} (non confirmé)"
  notice_audit: "Vérification automatique :"
