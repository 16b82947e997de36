phrases:
  not_allowed: Lo siento, no podemos aceptar esa respuesta.
