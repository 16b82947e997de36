# The words around an answer. The English talk.yaml explains each key.
phrases:
  "yes": Sí
  "no": "No"
  yes_no_hint: Por favor, responda sí o no.
  yes_no_hint_typed: "Por favor, responda sí o no."
  choice_problem: Por favor, elija {options}.
  choice_not_offered: Esa no es una de las opciones.
  choices_hint: Puede indicar más de una opción.
  choices_none: Ninguna
  choices_too_few: Por favor, elija al menos {count}.
  choices_too_many: Por favor, elija {count} como máximo.

talk:
  "yes": [
    sí, sip, sii, ajá, afirmativo, "(claro|por supuesto|desde luego) que sí", cómo no, por qué no, 👍, ✅, 👌]
  "no": [
    "no", nop, nel, negativo, para nada, en absoluto, qué va, ni hablar, de ninguna manera, de ningún modo,
    "(claro|por supuesto|desde luego) que no", no hace falta, "(todavía|aún|ahora) no", "👎", "❌",
    no es necesario, no me interesa, no que yo sepa, que yo sepa no, "que yo sepa , no", creo que no]
  right: [
    "correct(o|a|os|as)", exacto, exactamente, cierto, verdad, vale, ok, okay, de acuerdo, así es, eso es,
    eso mismo, efectivamente, confirmo, confirmado, acepto, adelante, dale, listo, sale, órale,
    "me (sirve|conviene)", creo que sí]
  praise: [bien, perfecto, genial, estupendo, excelente, fenomenal]
  wrong: ["incorrect(o|a|os|as)", mal, falso, "equivocad(o|a)", error, erróneo, "se (equivoca|equivocó)"]
  fine: ["(estoy|estamos) bien", "(no hay|sin|ningún) (problema|cambios)", así está bien, no está mal]
  surely: [claro, por supuesto, desde luego, seguro, sin duda, con gusto, naturalmente]
  # Before a verb, "no" negates; anywhere else it may be an answer.
  not: [
    "no (es|son|era|está|están|hay|tengo|tenemos|tiene|quiero|queremos|puedo|podemos|necesito|somos|soy|creo|fue)",
    "no (me|nos|lo|la|le|se puede|muy|tan|del todo|cambie)", nunca, jamás, ninguno, ninguna, nadie, evitar,
    odio, ni, tampoco, sin, excepto, salvo, "en (vez|lugar) (de|del)", "menos (el|la|los|las)", nada de]
  not_after: ["no (me|nos) (va|viene|sirve|conviene)", no puede ser, no es posible, "(es|) imposible"]
  unknown: [
    "no (lo|) (sé|sabemos|sabría|recuerdo)", no me acuerdo, "(ni|no tengo|no tengo ni) idea", quién sabe,
    "no (estoy|estamos) (muy|) (seguro|segura|seguros)", no lo tengo claro, "(me|) da (igual|lo mismo)",
    no importa, sin comentarios]
  maybe: [quizá, quizás, tal vez, a lo mejor, puede ser, puede que, depende, posiblemente, cualquiera]
  hedge: [
    creo, supongo, me parece que, probablemente, seguramente, más o menos, casi, a veces, la última vez,
    "ocupad(o|a|os)", normalmente, a menos que, siempre que, "si (hay|puedo|tienen|acaso)", "cancel(ar|e|a)",
    "anul(ar|e|a)", trabajo, trabajamos]
  question: [
    cuál, cuándo, dónde, cómo, cuánto, cuántos, cuántas, quién, por qué, "¿ qué", "¿ (hay|tienen|tiene)"]
  bound: [
    "(antes|después|a partir|más|menos) (de|del)", entre, "(al|por lo) menos", "como (mínimo|máximo|mucho)",
    más, menos, otros, otras, cada, yo y, y yo, y mi, demasiado, máximo, mínimo,
    "como (muy|) (tarde|pronto)", y pico, pasadas, mitad de, "(al|por) (día|mes|año|persona|noche)",
    "(y|con) (un|el|mi) (bebé|perro)"]
  or: [o, u, o bien, /]
  to: [a, al, hasta, "-"]
  and: [y, e, también, además, añada, agregue, "&", +]
  but: [pero, aunque, sino, sin embargo]
  correction: [
    perdón, perdone, perdona, disculpe, disculpa, lo siento, digo, "(quiero|quise|quería) decir", mejor,
    mejor dicho, más bien, en realidad, espere, espera, me equivoqué, me he equivocado, dije, he dicho]
  change: [
    "cambi(ar|e|a|o|arlo|arla|elo|ela|alo)", "modifi(car|que)", "corr(egir|ija)", "que (sea|sean)",
    "debe(ría|) ser", "póngal(o|a)"]
  filler: [
    eh, em, mm, mmm, ah, ay, pues, bueno, a ver, o sea, mire, hola, buenos días, "buenas (tardes|noches|)"]
  polite: [
    por favor, porfa, "(muchas|muchísimas|mil|) gracias", muy amable,
    "si (es posible|puede ser|puede|se puede)", señor, señora, señorita, cariño, adiós, chao, "hasta (luego|pronto)", nos vemos,
    igualmente, un saludo, eso es todo, saludos]
  carrier: [
    yo, me, mi, mis, nos, nosotros, usted, su, te, se, lo, le, el, la, los, las, un, una, eso, esto, esa,
    ese, esta, es, son, era, sería, será, somos, seremos, soy, estoy, están, hay, tengo, tenemos, quiero,
    queremos, quisiera, quería, gustaría, prefiero, preferimos, necesito, puede, puedes, podría, puedo,
    podemos, ponga, deme, de, del, en, con, para, por, que, sobre, solo, muy, todo, algo, ya, así, parece,
    número de, opción, pregunta, respuesta, entonces, nací, en total, seríamos, aproximadamente, unos, unas]

wishes: [
  por favor, porfa, quiero, queremos, quisiera, quisiéramos, quería, gustaría, prefiero, preferimos,
  necesito, necesitamos, "reserv(ar|e|a|ación)", ponga, póngame, deme, apunte, busco,
  "(puede|podría|podemos|puedo)", vamos a, "(iré|iremos|vendré|vendremos|llegaré|llegaremos)",
  "me (va|viene) bien", deseo, mejor]

ends:
  before: ["(hasta|desde) (el|la|las|)"]
  after: [+]

options:
  earliest: ["más (temprano|temprana|pronto)"]
  latest: ["(la|lo) más tarde"]
  all: [todo, todos, todas, ambos, ambas, "(los|las) dos"]
  none: [ninguno, ninguna, nada, "no"]
  articles: [el, la, los, las, un, una]
  plurals: [s, es]
  endings: [o, a, os, as]
  opposites: [libre, poco, nada]
  key_words: [opción, número, tecla, marco, pulso, oprimo]

field_words:
  date: [fecha, día]
  time: [hora]
  name: [nombre, apellido]
  phone: [teléfono, número de teléfono, número, móvil, celular]
  email: [correo, correo electrónico, email]
  address: [dirección, domicilio]
  postcode: [código postal]
  money: [importe, monto, precio]

becomes: [a, por, es, son, era]

checks: ["(es|está|todo) (correcto|bien)", "(correcto|verdad) ?", es así]

messages:
  star: quise decir
  reactions: ["le (gusta|gustó|encanta|encantó)", le ha gustado, se rió de, reaccionó con, ha reaccionado con]
  automatic: [
    "(respuesta|mensaje) (automática|automático)", "estoy (conduciendo|manejando)", no molestar,
    fuera de la oficina, "no (responda|respondas|conteste) (a|) este", "no (recibe|acepta) mensajes",
    "no (está supervisado|se supervisa)", auto-reply, "i'm driving"]

related:
  - [interior, dentro, adentro]
  - [exterior, fuera, afuera, terraza, patio, al aire libre]
  - [pequeño, chico]
  - [normal, estándar, regular]
  - [comprar, compra]
  - [alquilar, alquiler, rentar]
  - [teléfono, llamada, móvil, celular]
  - [mensaje, sms, texto]
  - [coche, carro, auto]
  - [personas, comensales, invitados]
  - [fontanería, plomería, fontanero, plomero]
  - [english, inglés]
  - [français, francés]
  - [deutsch, alemán]
  - [日本語, japonés]
