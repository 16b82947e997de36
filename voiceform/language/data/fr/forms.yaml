phrases:
  not_allowed: Désolé, nous ne pouvons pas accepter cette réponse.

characters_per_second: 15
sound_alike:
  - ['e?au', 'o']
  - ['ph', 'f']
  - ['(?<!c)h', '']
  - ['c(?=[eiy])', 's']
  - ['qu|c(?!h)', 'k']
  - ['[ae]i[nm]|im', 'in']
  - ['[ae][nm]', 'an']
  - ['[ae]i', 'e']
  - ['([a-z])\1', '\1']
  - ['(?<=[a-z]{2})(e|[dgpt])?[sx]?\b', '']  # endings that are not said
