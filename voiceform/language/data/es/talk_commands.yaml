# Commands and small talk. The English file of this name explains each key.
kinds:
  staff: [
    humano, humana, ser humano, agente, operador, operadora, representante, asesor, asesora, encargado,
    encargada, gerente, responsable, supervisor, supervisora, empleado, empleada, recepcionista,
    "persona (real|de verdad|de carne y hueso)", "alguien (real|de verdad)",
    "(atención|servicio) al cliente"]
  anyone: [persona, alguien, recepción, personal, dueño, jefe]
  machine: [
    robot, bot, chatbot, máquina, computadora, ordenador, ia, inteligencia artificial, grabación,
    contestador, programa, "(asistente|sistema) (virtual|automático)", automático]
  is_it: ["eres (tú|)", es usted, usted es, "(esto|) es", sos, "(estoy hablando|hablo) con"]
  talk: ["(hablar|comunicarme|contactar|conversar|charlar|tratar) (directamente|) con"]
  hand_over: [
    páseme, pásame, pásenme, pasarme, "me (pasa|pasas|pase|pone|comunica|transfiere)", póngame, ponme,
    ponerme, comuníqueme, comunícame, transfiérame, transferirme, conécteme]
  want: [quiero, quisiera, necesito, prefiero, exijo, deme, dame]
  booking: [
    reserva, reservación, reservas, cita, mesa, pedido, turno, habitación, visita, solicitud, entrada,
    entradas, billete, boleto]
  arrangement: [reserva, reservación, reservas, cita, pedido, turno, solicitud, "(mi|nuestra) mesa"]
  undo: [
    "cancel(ar|e|a|o|en|ación|arla|arlo)", "anul(ar|e|a|o|en|ación|arla|arlo)", "elimin(ar|e|a)",
    "borr(ar|e|a)", "quit(ar|e|a)", dar de baja]
  contact: [
    "llam(ar|arme|arnos|e|es|en)", "escrib(ir|irme|a|as|an)", "molest(ar|arme|e|es|en)",
    "contact(ar|arme|e|es|en)",
    "(enviar|enviarme|mandar|mandarme|envíe|envíen|mande|manden|mandes) (más|) (mensajes|sms|nada)"]
  some_time: [
    más tarde, luego, después, mañana, "esta (tarde|noche)", "por la (tarde|noche)", otro día,
    "(en|) otro momento", "la (semana que viene|próxima semana)",
    "el (lunes|martes|miércoles|jueves|viernes|sábado|domingo)",
    "en (un rato|una hora|media hora|unos minutos)"]
  relative: [
    mujer, esposa, marido, esposo, pareja, hijo, hija, hijos, hijas, niño, niña, niños, bebé, madre, padre,
    mamá, papá, hermano, hermana, amigo, amiga, novio, novia, abuela, abuelo, familia]
  endearment: [cariño, amor, mi amor, cielo, mi vida, mamá, papá, niños]

commands:
  repeat:
    anywhere: [
      "rep(etir|ita|ite|ites|etirlo|etirme|etírmelo|ítalo|ítamelo)",
      "(qué|cómo) (ha dicho|has dicho|dijo|dijiste|dice)", "cuál (es|era) la pregunta",
      cuáles son las opciones]
    aside: [
      "no (le|lo|la|te|) (entiendo|entendí|he entendido|oigo|oí|he oído|escuché|escucho)",
      "más (despacio|alto)", "(decir|diga|dígalo|dígamelo|decirlo) ... (otra vez|de nuevo)",
      "no se (oye|escucha|entiende)", se corta, "no (hay|tengo) (cobertura|señal)",
      "se (oye|escucha) (muy|) mal"]
    alone: [qué, cómo, mande, "(perdón|perdone|disculpe) ?", otra vez, de nuevo, una vez más, "¿ qué ?"]
  back:
    anywhere: [pregunta anterior, "(vuelva|volver|vuelve) a la anterior"]
    alone: ["(volver|vuelva|ir|) atrás", volver, retroceder, retroceda, regresar, deshacer]
    weak: [anterior]
  skip:
    anywhere: [siguiente pregunta, "(saltar|salte|omitir|omita) (esta|la) pregunta"]
    aside: ["(prefiero no|no quiero) (decir|decirlo|contestar|responder)"]
    alone: [saltar, saltarla, omitir, sáltela, sáltala, salte]
    weak: [siguiente, paso, sin comentarios, no aplica]
  change:
    aside: ["(cambiar|corregir) (mi|una|la) respuesta"]
    alone: ["(cambiar|corregir|modificar) (algo|)", me equivoqué, me he equivocado]
  why:
    anywhere: [
      "(por|para) qué ... (pregunta|preguntas|necesita|necesitan|necesitas|quiere|quieren|pide|piden)"]
    alone: ["(por|para) qué (es|)"]
  wait:
    aside: [
      "un (momento|momentito|segundo|segundito|minuto)",
      "(déjeme|déjame) (ver|pensar|mirar|buscar|comprobar)", "(espere|espera) un poco",
      "(déjeme|déjame|voy a) (preguntar|preguntarle|consultar|consultarlo|mirarlo)", "(le|) pregunto a mi",
      "(espere|espera) que"]
    alone: [espere, espera, esperar, espérame, espéreme]
    weak: [momento]
  link:
    anywhere: [
      "(envíe|envíeme|envíame|enviar|enviarme|mande|mándeme|mándame|mandar|mandarme) ... (enlace|link|liga)",
      "(hacerlo|terminar|terminarlo|rellenarlo|llenarlo) ... (en línea|por internet|en la web)"]
    alone: [enlace]
    weak: [en línea, por internet]
  operator:
    anywhere: [
      "<talk> ... <staff>", "<talk> ... <anyone>", "<hand_over> con", "<hand_over> ... <staff>",
      "<want> (a|) (un|una|el|la|al|) <staff>", "(me|nos) (atienda|atiende|atender) ... <staff>",
      "me (atienda|atiende) (una|) <anyone>", "hay ... <staff>",
      "(alguien|persona) con (quien|la que) (pueda|) hablar"]
    aside: [
      "hablar con (el|la|un|una)", con una máquina, "alguien ... (atender|atienda|ayudar|ayude)",
      "persona (real|de verdad)", "(no quiero|harto de|harta de) ... <machine>"]
    alone: [operador, operadora, representante, "un (agente|humano|asesor)"]
    weak: [atención al cliente, agente, persona, humano, asesor, recepción, "<staff>"]
  language:
    anywhere: [
      "cambiar (de|el) idioma", otro idioma,
      "(habla|hablas|hablan|cambiar a) (inglés|español|francés|alemán|japonés)", no hablo español]
    alone: [
      idioma, "en (inglés|español|francés|alemán|japonés|portugués)", "(in|) english (please|)",
      "(en|) français", "(auf|) deutsch (bitte|)", "日本語(で|)(お願いします|)"]
    weak: [inglés, español, francés, alemán, japonés, portugués]
  restart:
    anywhere: [
      "(empezar|comenzar|empecemos) (de nuevo|otra vez|desde el principio|de cero)",
      "volver a (empezar|comenzar)"]
    alone: [reiniciar, desde el principio]
  later:
    anywhere: [
      "(seguir|continuar|terminar|sigo|termino) (más tarde|luego|después|en otro momento)",
      "(llámeme|llámame|llámenme|llamarme|llame|llama|escríbame|escríbeme|me llama|me llamas|vuelva a llamar|vuelve a llamar) ... <some_time>",
      "no es (un|) buen momento", "(me pilla|me pillas|es) (en|un|) mal momento",
      "(ahora|ahorita) (mismo|) no (puedo|tengo tiempo)$", "no puedo (hablar|atenderle|atenderte)"]
    aside: [
      "(llamo|llamaré|llámeme|llámame) (más tarde|luego|después)", "tengo que (colgar|irme)",
      "(luego|después|más tarde) (le|) llamo", "estoy (conduciendo|manejando|en una reunión)$",
      "(ahora|ahorita) estoy (ocupado|ocupada|trabajando)"]
    alone: [más tarde, en otro momento, ahora no, ahorita no]
    weak: [ahora no, luego, adiós]
  cancel:
    anywhere: [
      "<undo> ... <arrangement>", "(cancel|anul)(ar|e|a|o|en) ... <booking>",
      "<booking> ... (cancelarla|anularla|cancelarlo|anularlo|cancelar|anular)",
      "(quiero|quisiera|quería|queremos|necesito|tengo que|tenemos que|puedo|puede|gustaría|llamo para|mejor) (cancelar|anular|cancelarla|anularla|cancelarlo|anularlo)",
      "^(cancel|cancél|anul|anúl)(ar|e|a|elo|alo|ela|ala)",
      "ya no (quiero|queremos|necesito|necesitamos) ... <booking>",
      "(ya|) no quiero (reservar|seguir|continuar)$"]
    aside: ["(ya|al final) no (podemos|puedo|vamos a|voy a) (poder|) (ir|venir|asistir)"]
    alone: [olvídelo, olvídalo, déjelo, déjalo]
    weak: [no me interesa]
  who:
    anywhere: [
      "<is_it> (un|una|) <machine>",
      "(eres|es usted|usted es|sos|hablo con|estoy hablando con) (un|una|) (humano|humana|persona|real|ser humano|alguien real)",
      "es (una persona|un humano) (real|de verdad|o)", "(persona|humano) o (un|una|) <machine>",
      "quién (es|eres|habla|llama|me llama|me escribe|sos) (usted|tú|)$", quiénes son,
      "con quién (hablo|estoy hablando)", "de (dónde|qué empresa|parte de quién) (llama|llaman|me llama|es)",
      de parte de quién, "cómo (se llama usted|te llamas)", de qué se trata,
      "por qué me (llama|llaman|llamas|escribe|escriben)",
      "(cómo|de dónde|quién le) ... mi (número|teléfono)"]
  wrong_number:
    anywhere: [
      "número (equivocado|erróneo)", persona equivocada,
      "(se ha|te has|se han|está|estás) equivocad(o|a) de (número|persona|teléfono)",
      "(se equivoca|se equivocó|te equivocas|te equivocaste) de (número|persona|teléfono)",
      "no (vive|trabaja) aquí", "aquí no (vive|hay nadie|hay ningún|hay ninguna)",
      "no conozco a (nadie|ningún|ninguna|esa persona)", no soy esa persona,
      "(este|) (ya|) no es su (número|teléfono)"]
  stop:
    anywhere: [
      "(deje|deja|dejen|pare|paren|para|basta) de <contact>",
      "no (me|nos) <contact> (más|nunca|nunca más|de nuevo|otra vez|)$",
      "no (me|nos|) (vuelva|vuelvas|vuelvan) a <contact>",
      "(quíteme|quítame|quítenme|bórreme|bórrame|bórrenme|sáqueme|sácame|sáquenme|elimíneme|elimínenme) de ... (lista|listas|base de datos)",
      "(borre|borren|borra|elimine|eliminen) mi (número|teléfono)", "(darme|deme|denme|dame) de baja",
      "no quiero (recibir|más|recibir más) (mensajes|llamadas)", "no quiero que me <contact>",
      "(déjeme|déjame|déjenme) en paz"]

small_talk:
  hello:
    aside: ["me (oye|oyes|escucha|escuchas) (bien|)", "(sigue|sigues|está|estás) ahí", hay alguien ahí]
    alone: [
      hola, aló, diga, dígame, oiga, buenos días, "buenas (tardes|noches|)", "ya (estoy|volví) (aquí|)",
      "(aquí estoy|sigo aquí)", "¿ bueno ?"]
  already_said:
    aside: [
      "ya (se|te|) (lo|le) (dije|he dicho|di|he dado)", "(se|te|) lo acabo de decir",
      "acabo de (decirlo|decírselo|decírtelo)", "como (le|te|ya|) (dije|he dicho)",
      "ya me lo (preguntó|ha preguntado)"]
  to_someone_else:
    anywhere: [
      "^<endearment> (,|) (¿|qué|cuándo|cuántos|a qué|ven)",
      "(hablaba|estaba hablando|le decía) (con|a) (mi|otra persona)",
      "no (es|era|hablaba) (a usted|con usted|contigo)", estoy al teléfono]

requests: ["(quiero|quisiera|necesito|puedo|puede|podemos|podría) (un|una|el|)"]
