names:
  name: [nombre, nombre completo, me llamo, se llama]
  given: [nombre de pila, primer nombre]
  family: [apellido, apellidos, me apellido]
  owners: [mi, mis, el, los, a, de]
  linking: [es, son, de, sería, se escribe]
  likely: [llámeme, llámame, me dicen, le habla, habla]
  possible: [soy, yo soy, mesa para, reserva para, cita para]
  after: [es mi nombre, al habla, para servirle]
  spelling: [se escribe, que se escribe, escrito, se deletrea, deletreado, o sea]
  detail: [con, con una]
  title: [sr, sra, srta, señor, señora, señorita, don, doña, dr, dra, doctor, doctora]
  particle: [de, del, la, las, los, y, da, dos, van, von]
  never_first: [y, el, la, las, los]
  suffix: [jr, júnior]
  typed_names: []
  also_names: [blanco, rubio, moreno, delgado, bravo, cruz, luna, flores, reyes, castillo, torres, campos, ramos, rosa, león, vega, paz]
  sounds_like: {}
  aside: [sí, "no", vale, bueno, claro, hola, buenos días, buenas tardes, buenas noches, buenas, por favor, gracias,
    perdón, perdone, digo, quiero decir, mejor, es, sería, para, solo, sino, ok, ah]
  full: [nombre completo, nombre y apellido, nombre y apellidos]
  alphabet_of_names: true
  family_first: false
  samples:
    given: [Ana, Mateo, Lucía, Javier, Noemí, Íñigo]
    family: [Ruiz, Muñoz, Ortega, Ibáñez, Herrera, Quintero]

everyday_words: >-
  a acuerdo adentro adiós afuera agente agua ahí ahora al algo alguien algún alguna alergia alergias allí anoche
  antes anular aquí así atrás aún aunque ayer ayuda ayudar bien bueno cada cambiar cambio cancelar casi cena cenar
  cita claro comer comida cómo con conmigo contestar correcto cosa creo cuál cuándo cuánto cuántos da dar de decir
  dejar del demasiado dentro depende desde despacio día días dice dicho diga dígame digo dijo disculpa disculpe
  dónde e el ella ellos empezar en enlace entendí entender entiendo entonces equivocado era eres error es esa escucha
  ese eso espera espere esta está estaba estamos están estar esto estoy exacto favor fecha fin fue fuera genial
  gracias gusta gustaría ha haber hablar hace hacer hasta hay he hola hora horas hoy humano idea igual importa
  incorrecto información interior ir jueves la las le les listo llamada llamar lo los lunes mal mañana martes me mejor
  menú mesa mi miércoles minuto minutos mis mismo momento mucho muchas muy nada nadie necesito ni niños ninguna
  ninguno no noche nombre nos nosotros nuestra nuestro nuevo nunca o oiga ok operador operadora otra otro oye para
  parece pasa perdón perdona perdone perfecto pero persona personas poco podemos podría por porque precio prefiero
  pregunta problema puede pueden puedes puedo qué quería quién quiere quiero quisiera quizá quizás repetir repita
  repite reserva reservar restaurante sábado saber sabe saltar se segundo seguro semana ser sí siempre siento siguiente
  sin sobre solo somos son soy su sus tal también tampoco tarde te tenemos tener tengo terraza tiempo tiene tienen
  todavía todo todos tu un una unas unos usted ustedes va vale vamos ver verdad vez viernes volver voy y ya yo

phrases:
  name_spelled: "{name}, que se escribe {letters}"
  name_hint: Indique solo el nombre, por favor.
  name_hint_full: Indique el nombre y el apellido, por favor.
  name_by_spelling: Deletréelo, por favor, letra por letra. Puede usar palabras, como B de Barcelona.
  name_by_carrier: Escriba «me llamo» y después el nombre, por favor.
  name_invalid: Eso no parece un nombre.
