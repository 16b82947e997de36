spelling:
  digits:
    "1": [uno]
  letters:
    F: [efe]
    H: [hache]
    J: [jota]
    L: [ele]
    LL: [elle]
    M: [eme]
    N: [ene]
    R: [erre, ere]
    V: [uve, ve corta, ve chica, ve baja]
    B: [be larga, be grande, be alta]
    W: [uve doble, doble uve, doble u, doble ve]
    X: [equis]
    Y: [i griega, y griega]
    I: [i latina]
    Z: [zeta, ceta]
  alphabet:
    A: [Antonio]
    B: [Barcelona]
    C: [Carmen]
    D: [Dolores]
    E: [Enrique]
    F: [Francia]
    G: [Granada]
    H: [Historia]
    I: [Inés]
    J: [José]
    K: [Kilo]
    L: [Lorenzo]
    M: [Madrid]
    N: [Navarra]
    O: [Oviedo]
    P: [París]
    Q: [Querido]
    R: [Ramón]
    S: [Sevilla]
    T: [Toledo, tarragona]
    U: [Ulises]
    V: [Valencia]
    W: [Washington]
    X: [Xilófono]
    Y: [Yegua]
    Z: [Zaragoza]
  sounds_like:
    B: [be]
    C: [ce]
    D: [de]
    G: [ge]
    K: [ka]
    P: [pe]
    Q: [cu]
    S: [ese]
    T: [te]
    V: [ve]
    Y: [ye]
  misheard:
    A: [ha, ah]
    C: [se]
    O: [oh, "0"]
    Q: [tu]
  symbols:
    "@": [arroba, at]
    ".": [punto]
    "-": [guion, guion medio, raya, menos]
    "_": [guion bajo, barra baja, subrayado]
    "+": [más]
    "/": [barra, diagonal]
    "'": [apóstrofo, apóstrofe]
    " ": [espacio]
  repeats:
    2: [doble]
    3: [triple]
  as_in: [de, como, como en]
  word_first: false
  fillers: [eh, em, mmm, este, pues, mayúscula, minúscula, letra, la letra, y luego, luego, después, prefijo, todo junto,
    con acento, con tilde,
    sin espacios, todo seguido, en minúsculas, todo en minúsculas]
  confusable: BDFMNPSTV
  comma: ", "
  topics:
    phone: [teléfono, número de teléfono, móvil, número de móvil, celular, número de celular, mi número,
      llámeme al, llámame al, llamarme al]
    email: [correo, correo electrónico, email, e-mail, dirección de correo, dirección de correo electrónico]
    postcode: [código postal]
    code: [código, referencia, localizador, número de pedido, número de cuenta, número de reserva]
    address: [dirección, domicilio, vivo en, vivimos en]
  articles: [mi, nuestro, nuestra, el, la]
  linking: [es, es el, es la, es en, sería, el número, número, estoy en, estamos en, sí, claro, pues]
  closing: [por favor, gracias]
  own_number: [use este número, este número, este mismo, este mismo número, este teléfono, el mismo número,
    desde el que llamo, desde el que estoy llamando, del que llamo, desde el que escribo]
  area_code: [prefijo, el prefijo es, con prefijo, lada, código de área]
  extension: [extensión, anexo, interno, int]
  former_number: [antes era, el antiguo era, el anterior era, el viejo era]
  corrections: [perdón, "no", digo, mejor dicho, quiero decir]
  domain_words: [com, org, net, edu, gob, info, gmail, yahoo, hotmail, outlook, icloud, example]
  samples:
    text: [El grifo de la cocina gotea desde el fin de semana, Personal amable pero mucha espera, Cacahuetes y marisco]
    address: ["Calle del Olmo {number}, Villanueva", "Avenida del Parque {number}, San Andrés"]

phrases:
  letter_as_in: "{letter} de {word}"
  digits_by_keys: También puede marcarlo en el teclado y terminar con la tecla almohadilla.
  spell_with_words: Deletréelo despacio, por favor. Puede usar palabras, como B de Barcelona.
  length_exactly: Debe tener {count} caracteres.
  length_at_least: Es demasiado corto. Debe tener al menos {count} caracteres.
  length_at_most: Es demasiado largo. Puede tener hasta {count} caracteres.
  pattern_mismatch: No tiene el formato que esperaba.
  text_hint: Basta con unas pocas palabras.
  code_hint: Dígalo carácter por carácter, por favor.
  code_hint_typed: Escriba solo las letras y los números, por favor.
  code_by_keys: Si solo tiene números, puede marcarlo en el teclado y terminar con la tecla almohadilla.
  postcode_hint: Dígalo carácter por carácter, por ejemplo, {example}.
  postcode_hint_typed: "Escríbalo así: {example}."
  postcode_invalid: No parece un código postal. Debería ser algo como {example}.
  phone_hint: Diga el número completo, cifra por cifra, por favor.
  phone_hint_typed: Escriba el número completo, por favor.
  phone_own_number: O diga «use este número».
  phone_own_number_typed: "O escriba «use este número»."
  phone_invalid: No parece un número de teléfono válido. Compruebe que esté completo.
  phone_too_long: "Ese número tiene demasiadas cifras. Compruébelo, por favor."
  phone_extension: "Este formulario no admite extensiones. Indique el número sin la extensión, por favor."
  email_hint: Puede decirlo así, ana punto ruiz arroba example punto com.
  email_hint_typed: "Escríbalo así: ana.ruiz@example.com."
  email_invalid: No parece una dirección de correo completa.
  address_hint: Indique la calle y el número, y después la localidad.
  address_slowly: Tómese su tiempo y empiece por el nombre de la calle.

regions:
  MX:
    phrases:
      digits_by_keys: También puede marcarlo en el teclado y terminar con la tecla gato.
      code_by_keys: Si solo tiene números, puede marcarlo en el teclado y terminar con la tecla gato.
  US:
    phrases:
      digits_by_keys: También puede marcarlo en el teclado y terminar con la tecla numeral.
      code_by_keys: Si solo tiene números, puede marcarlo en el teclado y terminar con la tecla numeral.
