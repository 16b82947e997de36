# For the calls that campaigns place.
phrases:
  calling: "Hola, esta es una llamada automática sobre {title}."
  calling_from: "Hola, esta es una llamada automática de {owner} sobre {title}."
  calling_as: "Hola, esta es una llamada automática de {owner}."
  stop_by_key: "Para no recibir más llamadas, pulse {key} o diga no me llamen más."
  stop_by_star: "Para no recibir más llamadas, pulse asterisco y luego {key}, o diga no me llamen más."
  command_stop: "no recibir más llamadas"
  voicemail: "Por favor, llámenos al {number}. Allí también puede pedir que no le llamemos más."
  later_dialled: "Para continuar en otro momento, llámenos al {number}."
  calling_today: "De acuerdo, le llamaremos hoy. Hora aproximada: {time}."
  calling_tomorrow: "De acuerdo, le llamaremos mañana. Hora aproximada: {time}."
  calling_on: "De acuerdo, le llamaremos el {day}. Hora aproximada: {time}."
  called_in_error: "Esta llamada automática se hizo por error. Disculpe la molestia."
picking_up:
  screening: [motivo de su llamada, motivo de tu llamada, motivo de la llamada, por qué llama, por qué llamas,
    filtro de llamadas, servicio de filtrado, diga su nombre, di tu nombre, grabas tu nombre]
  holding: [no cuelgue, no cuelgues, permanezca en línea, permanece en línea, manténgase en línea, espere mientras]
  voicemail: [deje su mensaje, deja tu mensaje, deje un mensaje, deja un mensaje, grabe su mensaje, la señal, del tono,
    buzón, contestador, ha llamado a, has llamado a, atender su llamada, atender tu llamada, al que llama]
calling_back:
  asks: [llámeme, llámame, llámenme, llamarme, me llame, me llamen, me llama, vuelva a llamar, vuelve a llamar]
  not_us: [no me llame, no me llamen, no me llames, yo llamo, yo le llamo, llamaré]
  before: [antes de]
  in_minutes:
    "30": [media hora, treinta minutos, 30 minutos]
    "5": [cinco minutos, 5 minutos, unos minutos]
    "10": [diez minutos, 10 minutos]
    "15": [quince minutos, 15 minutos, un cuarto de hora]
    "20": [veinte minutos, 20 minutos]
    "60": [una hora, 1 hora]
    "120": [dos horas, 2 horas, un par de horas]
    "180": [tres horas, 3 horas, unas horas]
  in_days: {"7": [la próxima semana, la semana que viene]}
  parts_of_day:
    "19:00": [noche, después del trabajo]
    "16:00": [la tarde, esta tarde, después de comer]
    "09:00": [la mañana]
