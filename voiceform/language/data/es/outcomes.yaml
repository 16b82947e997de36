phrases:
  no_match: "Lo siento, no coincide con nuestros datos."
  no_match_2: "Me temo que no es el dato que tenemos."
  unverified: "Lo siento, no he podido confirmar su identidad, así que no puedo seguir. Póngase en contacto con nosotros."
  cannot_finish: "Lo siento, sin ese dato no puedo terminar, así que el formulario no se ha enviado. Póngase en contacto con nosotros."
  over_quota: "Gracias, pero ya tenemos todas las respuestas que podemos aceptar, así que lo dejamos aquí."
  thats_fine: "No pasa nada."
  thats_fine_2: "No hay problema."
  dont_know_label: "No lo sé"
  refused_label: "Prefiero no decirlo"
  day_is_full: "Lo siento, ese día no queda nada libre."
  no_options: "Lo siento, ahora mismo no tengo ninguna opción que ofrecerle."
  no_longer_offered: "Su elección anterior ya no está disponible."
  not_available: "Lo siento, eso no es posible."
  not_confirmed: "He guardado sus respuestas, pero no he obtenido confirmación, así que aún no hay nada en firme. Seguiremos intentándolo."
  being_sent: "Su formulario se está enviando, así que no tiene que hacer nada más."
  sent_as_it_is: "He trasladado lo que tengo hasta ahora."
  nobody_answered_sent: "Lo siento, nadie ha contestado. Sus respuestas se han enviado como urgentes, con aviso de que no pudo hablar con nadie."
  any_entry: "¿Hay algo que añadir en {label}?"
  another_entry: "¿Hay alguno más?"
  entry: "{label} {index}"
  entry_heading: "{entry}:"
  in_entry: "{value}."
  of_entry: "{label} de {entry}"
  add_entry: "Añadir {entry}"
  drop_entry: "Quitar {entry}"
  offer_remove_entry: "¿Quito {entry}?"
  entry_removed: "Ya lo he quitado."
  entry_needed: "No puedo quitarlo, pero puede cambiarlo."
  no_such_entry: "No tengo tantos."
  no_more_entries: "Lo siento, no puedo añadir más."
  photo_hint: "Envíe una foto, por favor."
  one_photo: "{count} foto"
  photos: "{count} fotos"
  photo_by_text: "Le enviaré un mensaje para pedirle una foto. Puede responder después de la llamada."
  photo_impossible: "Le pediría una foto, pero no puedo enviar mensajes a este número."
  photo_received: "Gracias, tengo la foto."
  too_many_photos: "No puedo aceptar más fotos, así que he guardado las primeras."
  no_photo_wanted: "Aquí no puedo recibir imágenes ni otros adjuntos, así que no se ha guardado."
  photo_too_large: "La imagen es demasiado grande y no se ha guardado. Envíe una de menos de 10 MB."
  photo_not_a_picture: "Eso no es una imagen que pueda aceptar, así que no se ha guardado. Envíe una foto JPEG, PNG, GIF, WebP o HEIC."
  photo_unfetchable: "Su imagen no me ha llegado. Envíela de nuevo, por favor."
  photo_no_room: "Ahora no tengo espacio para más fotos, así que esa no se ha guardado."
  photo_not_kept: "(un adjunto, que no se guardó)"
  photo_request: "{question} Responda con una foto, por favor."
  photos_received: "Gracias, ya tengo las fotos."
  photo_added: "Se ha añadido al formulario que envió."

refusing: ["prefiero no (decirlo|decir|contestar|responder)", "no (quiero|voy a) (decirlo|decir|contestar|responder)", es privado, sin comentarios, no es asunto suyo]

entries:
  the: [el, la, al, del, mi, a la, de la]
  nouns: [persona, hijo, hija, niño, niña, artículo, entrada]
  numbered: [número, entrada]
  counters: []
  verbs: [es, era, tiene, se llama, está]
  last: [último, última]
  previous: [anterior]
  this: [este, esta, ese, esa]
  remove: ["(quita|quite|quitar|borra|borre|borrar|elimina|elimine|eliminar|saca|saque|olvida|olvide) (a|)",
    "no (cuente|cuentes|incluya|incluyas) (a|)", sobra]
  add: ["(añade|añada|añadir|agrega|agregue|agregar) (a|) (otro|otra|alguien|uno|una) (más|)", "(hay|tengo|falta) (otro|otra|uno|una|alguien) (más|)",
    "(uno|una) más", "(me olvidé de|olvidé|se me olvidó) (a|) (uno|una|alguien)"]
  none_left: ["eso es todo", "(nadie|nada|ninguno|ninguna) más", "no hay (más|otro|otra|nadie más)", "ya (está|están todos)"]
  particles: [de la lista, quiero, quisiera, puede, más]
