phrases:
  not_allowed: Désolé, nous ne pouvons pas accepter cette réponse.
