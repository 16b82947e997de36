# The English file explains these keys.
signs:
  points_elsewhere: [
    "lo (mismo|de siempre)", "(igual|como) (que|) la (última vez|otra vez)", ver arriba,
    "ya lo (saben|tienen)"]
  astray: [
    "(espera|espere|espérame|espéreme|déjame|déjeme|un momento|un segundo)",
    "^(perdón|perdone|disculpe|lo siento)",
    "(difícil|cómo|prefiero|no puedo|no quiero) ... (explicar|explicarlo|decir|decirlo|decírselo|hablar|describir)",
    "ya (se|te|) (lo|le|les) (dije|he dicho|conté|expliqué)",
    "es (algo|muy|un poco|) (personal|privado|complicado)",
    "(por teléfono|en persona|en voz alta|en altavoz)", "(una|la) foto", larga historia]
  talk: [usted, ustedes, sé, sabe, saben, dije, dijo, decir, hablar, llamé, llamo, llamar, mandé, mando, enviar, oye]
  chat: [
    yo, me, le, les, te, nos, "<relative>", estoy, estamos, voy, vamos, aquí, esto, eso, "^no", oigo, ven,
    deja, mira]
  hollow: [
    cosa, cosas, algo, varias, varios, muchas, problema, asunto, tema, uf, ay, jaja, jajaja, dios, vaya]
  matter: [
    "no (funciona|funcionan|enciende|cierra|abre|calienta|sale|hay|traga)",
    "no (puedo|puede) (comer|dormir|respirar|caminar)", roto, rota, gotea, fuga, atascado, atascada, tapado,
    averiado, duele, duelen, dolor, dolores, fiebre, tos, mareo, mareos, revisión, chequeo, receta,
    "(alérgico|alérgica) (a|al)", gluten, demasiado, precios]
  remark: [
    "(ay|oh) no", por favor, por cierto]
  inverted: ["^(acaso|puedo|puede|pueden|tengo que|hace falta)"]
  asks_what_is_wrong: [el problema, la avería, motivo de la consulta, síntomas]
