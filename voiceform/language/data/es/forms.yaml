phrases:
  not_allowed: Lo siento, no podemos aceptar esa respuesta.

characters_per_second: 15
sound_alike:
  - ['v', 'b']
  - ['ll', 'y']
  - ['(?<!c)h', '']
  - ['c(?=[ei])|z', 's']
  - ['qu|c(?!h)', 'k']
  - ['g(?=[ei])', 'j']
  - ['setenta', 'sesenta']
