# How sentences are built. The English file of this name explains each key.
signs:
  errand: [
    "<booking>", cena, cenar, comida, comer, almuerzo, almorzar, desayuno, restaurante, hotel, viaje, viajar,
    vuelo, tren, coche, sitio, lugar, plaza, plazas, cuenta, grupo, fecha, día, hora, ir, venir, llegar,
    salir, volver, hacer, pedir, sentarnos, disponible, ser, estar, sería, va, viene, iría]
  padding: ["creo (que|)", "(yo|) diría (que|)", digamos, por cierto, la verdad, en principio]
  stand_in: []
  person: ["<relative>", ella, alguien, uno de nosotros, tiene]
  subject: [
    yo, nosotros, ella, ellos, "^mi", "^mis", "^nuestro", "^nuestra", "^alguien", "^nadie", soy, somos,
    estoy, estamos, tengo, tenemos, necesito, necesitamos, uso, voy]
  verb: [
    es, son, está, están, hay, tiene, tienen, era, fue, ha, han, se, funciona, gotea, sale, pierde, huele]
  having: [tengo, tiene, tenemos, tienen, soy, es, somos, son, hay, está, necesito, necesitamos, necesita]
  affirms: ["mi <relative> sí$", "(él|ella|yo) sí$"]
  reported: ["no (diría|digo|dije|he dicho|voy a decir) que (sí|no)"]
  story: [
    intenté, intentamos, pedí, tuve, tuvimos, pude, pudimos, quise, era, fue, estaba, había, nadie, ayer,
    dijeron, imposible, difícil]
  past: [era, éramos, fue, fuimos, teníamos, había]
  supposing: ["si (tengo que|necesito|tenemos que|cancelo|anulo)", en caso de]
  vague: [
    varios, varias, pocos, muchos, bastantes, cuantos, pronto, temprano, tarde, cuando sea, semana, mes,
    flexible, lo de siempre]
  weighty: [viene, vienen, vendrá, venir, traigo, llevo, tarde, libre, conmigo, con nosotros, broma]
  enquires: [
    "^(¿|) (hay|tienen|tenéis|aceptan|admiten|permiten|abren|cierran|se puede|se admiten|se permiten|están|está|es|son) ... ?",
    "^(tienen|tenéis|aceptan|admiten|se puede|se admiten|se permiten)",
    "^(¿|) (cuánto|dónde|cuál|cuáles|a qué hora|hasta qué hora) (es|son|está|están|cuesta|vale|puedo|se|queda|abren|cierran|tarda)",
    "(quería|quisiera|quiero|gustaría) (saber|preguntar)", "me (puede|podría) decir", "una (pregunta|duda)"]
  proposes: ["^(puedo|podemos|podría|podríamos|podrían|pueden)", qué tal, "(es|sería) posible"]
  takes_back: [
    "(quiero|quise|quería) decir", mejor dicho, "que (sea|sean)",
    "no (,|) (perdón|perdone|espere|espera|mejor)", "(perdón|espere|espera) (,|) no",
    "me (equivoqué|he equivocado)", "^digo", "^mejor", "al final (somos|seremos)"]
  settles: [así que, entonces, pongamos, digamos]
  permits: ["(sí|) (pueden|puede)"]
  forbids: ["^no"]
  unmeant: [ojalá, "(iba|íbamos|iban) a", habría sido, la última vez, 🙄, 😂]
  factual: [con qué frecuencia, cuántos años]
  aspires: [debería, me gustaría, quisiera, intento]
  new_clause: ["^y", porque, es que, ya que]
  by_the_way: [por cierto, ah y, y además, otra cosa]
  earlier: [
    "(mi|mis|nuestra|nuestro) <booking>", "(tengo|tenemos|tenía|hice|hicimos) (una|un) <booking>", reservé,
    reservamos, "(podemos|puedo|poder) (ir|venir|asistir)"]
  light: [
    permiten, permitido, admiten, aceptan, llevar, traer, disponible, ofrecen, tienen, tenéis, cerca,
    posible, información, saber, decir, usar, restaurante, sitio, hoy, hora, opciones, gratis, algún, alguna,
    está, ustedes, sus]
  denial: [
    "no (se|me|le|) (hay|tengo|tiene|es|está|veo|noto|siento|) (ningún|ninguna|un|una|)", sin, ni,
    "(ningún|ninguna)"]
  denial_after: []
  harmless: [fuegos artificiales, "(factura|recibo) (de|del) gas"]
  signature: [enviado desde mi, obtener outlook para]
  from: ["(desde|salgo de|salimos de) (el|la|mi|)"]
  to: ["(hasta|hacia|voy a|vamos a|ir a|viajar a) (el|la|mi|)"]
  names_a_start: [origen, desde, de dónde, inicio, entrada, recogida, origin, from, start, check-in]
  names_an_end: [
    destino, hasta, adónde, a dónde, fin, vuelta, regreso, devolución, destination, end, check-out]
  invites: [
    pregunta, preguntas, duda, petición, solicitud, ayudar, ayudarle, problema, avería, describa,
    descripción, mensaje, comentario, comentarios, nota, notas, algo más, motivo, consulta, mejorar]
  polar: ["^(¿|) (algún|alguna|algo|hay|tiene|tienen|desea|quiere|necesita)"]

sentences:
  dangling: [
    el, la, los, las, un, unos, unas, mis, su, "y", pero, o, porque, de, del, en, con, para, al, es que, que,
    debajo de, me llamo]
  stranded: [es, son, a, por, muy, tengo]
  whole: ["(así|eso|lo|no|sí) es", no tengo, sí tengo]
  compounds: false
  verb_last: false
