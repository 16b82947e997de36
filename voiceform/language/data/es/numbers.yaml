numbers:
  words:
    0: [cero]
    1: [uno, un, una]
    2: [dos]
    3: [tres]
    4: [cuatro]
    5: [cinco]
    6: [seis]
    7: [siete]
    8: [ocho]
    9: [nueve]
    10: [diez]
    11: [once]
    12: [doce]
    13: [trece]
    14: [catorce]
    15: [quince]
    16: [dieciséis]
    17: [diecisiete]
    18: [dieciocho]
    19: [diecinueve]
    20: [veinte]
    21: [veintiuno, veintiún, veintiuna]
    22: [veintidós]
    23: [veintitrés]
    24: [veinticuatro]
    25: [veinticinco]
    26: [veintiséis]
    27: [veintisiete]
    28: [veintiocho]
    29: [veintinueve]
    30: [treinta]
    40: [cuarenta]
    50: [cincuenta]
    60: [sesenta]
    70: [setenta]
    80: [ochenta]
    90: [noventa]
    200: [doscientos, doscientas]
    300: [trescientos, trescientas]
    400: [cuatrocientos, cuatrocientas]
    500: [quinientos, quinientas]
    600: [seiscientos, seiscientas]
    700: [setecientos, setecientas]
    800: [ochocientos, ochocientas]
    900: [novecientos, novecientas]
  scales:
    100: [cien, ciento]
    1000: [mil]
    1000000: [millón, millones]
    1000000000: [millardo, millardos]
    1000000000000: [billón, billones]
  ordinals:
    1: [primer]
    2: [segund]
    3: [tercer]
    4: [cuart]
    5: [quint]
    6: [sext]
    7: [séptim]
    8: [octav]
    9: [noven]
    10: [décim]
    11: [undécim]
    12: [duodécim]
    20: [vigésim]
    30: [trigésim]
  ordinal_endings: [o, a, ""]
  suffix_follows: {}
  ordinal_suffixes: [o, ro, ero, er, ra, do, da, to, ta, mo, vo, "no", .o, °]
  joiners: [y]
  articles: [un, una]
  weak: [un, una, primero, primera, primer, segundo, segunda, cuarto]
  idioms: [un segundo, un momento, un momentito, un poco, una vez más, por ciento, mil gracias, cada uno, cada una,
    una pregunta, primera vez]
  figures: ""
  compounds: false
  units_first: false
  joined_tens: true
  tens_with_teens: []
  not_nouns: [para, como, total, número, cuántos, cuántas, usted]
  plural_endings: [s]
  not_plurals: [somos, seremos, vamos, iremos, seríamos, gracias, menos, nosotros, nosotras, chicos, chicas, mayores, máximos,
    quizás, entonces, apenas, pues, tenemos, queremos, estamos, justos, exactos]
  units:
    people: "{number} persona|{number} personas"
    adults: "{number} adulto|{number} adultos"
    children: "{number} niño|{number} niños"
    tickets: "{number} entrada|{number} entradas"
    seats: "{number} plaza|{number} plazas"
    rooms: "{number} habitación|{number} habitaciones"
    nights: "{number} noche|{number} noches"
    age: "{number} año|{number} años"

quantities:
  padding: eh|em|mm|pues|bueno|vale|sí|solo|por favor|gracias|es|son|sería|serían
  idiom:
    - (solo yo|solo para mí) (y|con|más)
    - "[el|la] <n:1st-99th> (piso|planta|opción|vez|clase|fila|lugar|disponible)"
    - buenos días|buenas (tardes|noches)
    - (espere|espera|deme|dame) un minuto
    - hoy en día
    - (al|lo|o) menos
    - (espere|espera|deme|dame) <n:1-10> (<minute_word>|segundos)|una (cosa|cosita|duda)
    - (estoy|estamos|todo) [muy] bien hoy|(cómo (está|estás)|qué tal) hoy
  minus: menos <minus=yes>|<dash>
  times: {12: docena|docenas, 1000: k|mil, 1000000: millón|millones|m|mill|mm, 1000000000: mil millones}
  scale: {12: docena|docenas, 100: centenar, 1000: millar, 1000000: millón|millones}
  fraction: (coma|punto) <decimals>
  quantity:
    - "[<minus>] <whole:0-999> y (medio|media) <hundredths=50>|[un] millón y medio <whole=1500000>"
    - "[<minus>] <figure> [<fraction>] [<times>]"
    - media docena [de] <whole=6>|un par [de] <whole=2>|medio millón <whole=500000>
    - ((medio|media) <hundredths=50>|[un] cuarto de <hundredths=25>|tres cuartos de <hundredths=75>) <times:scale>
    - (<whole:1-99>|(un|una) <whole=1>) <times:scale> y (medio|media) <hundredths=50>|docena y media <whole=18>
    - <whole:1000000-999000000> y medio <plus=500000>
    - <figure> [grados] bajo cero <minus=yes>
  counted:
    people: persona|personas|adulto|adultos|comensales|invitados|pasajeros|huéspedes|plazas|entrada|entradas|
      billete|billetes|boleto|boletos
    children: niño|niños|niña|niñas
    groups: parejas|familias
    friends: amigos|amigas
    days: día|días
    nights: noche|noches
    rooms: habitación|habitaciones
    years: (año|años|añitos) [de edad]
    weeks: semana|semanas
    months: mes|meses
    hours: hora|horas
    minutes: minuto|minutos|min
    percent: por ciento|%
    seconds: segundos
    centimetres: cm|centímetro|centímetros
    metres: metro|metros
    kilometres: km|kilómetro|kilómetros
    inches: pulgada|pulgadas
    feet: pie|pies
    miles: milla|millas
    milligrams: mg|miligramos
    grams: g|gr|gramo|gramos
    kilograms: kg|kilo|kilos|kilogramo|kilogramos
    ounces: oz|onza|onzas
    pounds: lb|lbs
    millilitres: ml|mililitros
    litres: l|litro|litros
    gallons: galón|galones
  also_a_unit: {metres: m, millimetres: mm, kilometres: k, pounds: libra|libras}
  things: mesa|mesas|veces|cosas|preguntas|reservas|coche|perro|maleta
  currency:
    USD CAD AUD MXN COP ARS CLP: $
    USD CAD AUD: dólar|dólares
    USD: usd|us $|(dólar|dólares) (estadounidense|estadounidenses)
    MXN COP ARS CLP: peso|pesos
    MXN: mxn|(peso|pesos) (mexicano|mexicanos)
    EUR: €|eur|euro|euros|pavos
    GBP: £|gbp|(libra|libras) [esterlina|esterlinas]
    JPY: ¥|jpy|(yen|yenes) [japonés|japoneses]
  cent: céntimo|céntimos|centavo|centavos
  amount:
    - "[para|somos|seremos] <quantity> <counted>"
    - (añada|añadir|agregue|agregar|quite|quitar) <quantity> <counted> <unsure=yes>
    - ([una] (mesa|reserva|reservación) para|[un] grupo de|somos|seremos) <quantity> [personas] <counted=people>
    - (solo yo|yo solo|yo sola|solo para mí) <whole=1> <counted=people>
    - <figure> [<fraction>] (sobre|/) (5|10|cinco|diez)
    - "[<minus>] <currency> <quantity>"
    - <quantity> [de] <currency> [[con|y] <cents:1-99> <cent>|[con] <cents:10-99>]
    - <cents:1-99> <cent>
    - <quantity> <counted> y (medio|media) <hundredths=50>|<quantity> <counted> y cuarto <hundredths=25>
    - <quantity> [<counted>|<counted=people>] (conmigo|contándome [a mí]|incluyéndome [a mí]|(incluido|incluida) yo)
  bare_amount:
    - <quantity>
    - <first:1-9> <second:0-9> <rest:decimals> <alone=yes> <unsure=yes>
    - para <quantity> <counted=people>
    - <figure> con <hundredths:10-99>
    - (ninguno|ninguna|nadie) <whole=0> <alone=yes>
    - (medio|media) <hundredths=50> <alone=yes>
    - ((medio|media) <hundredths=50>|un cuarto de <hundredths=25>|tres cuartos de <hundredths=75>) <counted> <article=yes>
    - <counted> y (medio|media) <whole=1> <hundredths=50> <article=yes>
    - (nací|nació|nacido|nacida) en [el] [año] <figure> <counted=birth> <marked=yes>
  before_amount: (mitad|tercio|tercios|cuarto|cuartos|doble|triple) de|varios|varias|x
  after_amount: tercio|tercios|quintos|y (medio|media|cuarto|pico|tantos|tantas|algo)|x
  before_limit: (más|menos|mayor|menor) de|hasta|por (encima|debajo) de|
    >|≥|≤|<less_than>
  after_limit: +|o (más|menos)|en adelante
  before_age: casi|(voy|va) a cumplir|cumplo|cumple|cumpliré|cumplirá|desde|en el|del
  after_age: mañana|pronto|en <month>|(el|la) (<next>|semana|mes|<weekday>)
  relation: mujer|esposa|marido|esposo|pareja|novio|novia|hijo|hija|niño|niña|bebé|madre|mamá|padre|papá|hermano|hermana|amigo|
    amiga|compañero|compañera|colega|jefe|jefa|tío|tía|primo|prima|abuelo|abuela|nieto|nieta|suegro|suegra|acompañante
  relations: hijos|hijas|niños|niñas|bebés|peques|menores|hermanos|hermanas|amigos|amigas|compañeros|compañeras|colegas|tíos|
    primos|primas|abuelos|nietos|nietas|acompañantes
  whose: mi|mis|nuestro|nuestra|nuestros|nuestras|su|sus
  member:
    - "[solo] yo <speaker=yes>|mí <speaker=yes> <subject=yes>|(voy|iré|vengo) <speaker=yes> <subject=yes>"
    - <whose> (<relation>|(padres|suegros) <size=2>) <companion=yes> <own=yes>
    - (<whose>|los|las) <size:2-99> <relations> <companion=yes> <own=yes>
    - (un|una|1|otro|otra) <relation> <companion=yes>|<size:2-99> <relations> [más] <companion=yes>
    - (un|una|<size:1-99>) (adulto|adulta|adultos|adultas|mayores)
    - <size:2-20> parejas <times=2>
    - <size:1-99> [persona|personas] [más] <total=yes>
    - "[<whose>|los|las|la|unos|unas|varios] (<relations>|familia) <uncounted=yes>"
  member_link: (y|e|más|+) [para]|sin contar [a]|con <inclusive=yes>
  topic:
    people: personas|comensales|invitados|pasajeros|huéspedes|asistentes|grupo|cuántos (son|serán)
    adults: adultos
    children: niños
    tickets: entradas|billetes|boletos
    seats: plazas
    days: días
    nights: noches
    stay: estancia
    rooms: habitaciones
    age: edad|cuántos años (tiene|tienes)
    years: años
    weeks: semanas
    months: meses
    hours: horas
    minutes: minutos
    percent: porcentaje|%
    birth: nacimiento|nació|naciste
    uncounted: valoración|puntuación|nota|satisfacción
    centimetres: centímetros
    metres: metros
    kilometres: kilómetros
    grams: gramos
    kilograms: kilogramos
    litres: litros
  telling_question: <how_many>|edad|nacimiento|nació|en <counted>
  how_many: cuántos|cuántas
  asks_limit: presupuesto|límite|máximo|máxima|mínimo|mínima|hasta
  omits_speaker: acompañantes|acompañan|acompañarán|además|adicionales|con usted|contigo|trae|traerá
  general_word: día|fecha|hora|de|del|la|el|reserva|reservación|cita|visita|preferida|preferido
  start_word: llegada|inicio|comienzo|recogida|entrada

phrases:
  number_hint: Indique solo el número, por ejemplo, {example}.
  number_hint_range: Indique un número entre {min} y {max}.
  number_digits: Escríbalo en cifras, por ejemplo, {example}.
  number_key: También puede marcar ese número en el teclado.
  number_keys: También puede marcarlo en el teclado y terminar con la tecla almohadilla.
  number_keys_decimal: También puede marcarlo en el teclado, con asterisco antes de los decimales, y terminar con la tecla almohadilla.
  number_whole: Tiene que ser un número entero.
  number_places: Puede tener {places} decimales como máximo.
  number_range: Tiene que estar entre {min} y {max}.
  number_min: El mínimo es {min}.
  number_max: El máximo es {max}.
  number_negative: menos {number}

regions:
  MX: &americas
    phrases:
      number_keys: También puede marcarlo en el teclado y terminar con la tecla de numeral.
      number_keys_decimal: También puede marcarlo en el teclado, con asterisco antes de los decimales, y terminar con la tecla de numeral.
  US: *americas
