# Words for the same thing. The English file of this name explains each key.
topics:
  hours: [horario, abren, abre, abierto, abrís, cierran, cierra, cerrado, horario de apertura]
  price: [precio, cuesta, cuestan, coste, costo, tarifa, "cuánto (vale|es|sale)", cobran]
  place: [
    dirección, ubicación, ubicados, "dónde (están|estáis|queda|se encuentran)",
    "cómo (llegar|llego|se llega)"]
  parking: [
    aparcamiento, aparcar, estacionamiento, estacionar, parking, parqueadero, garaje,
    "dejar el (coche|carro|auto)"]
  pets: [mascota, perro, perrito, gato, animal, cachorro]
  children: [niño, bebé, infantil, hijos]
  access: [silla de ruedas, accesible, accesibilidad, discapacidad, rampa, movilidad reducida]
  internet: [wifi, wi-fi, internet]
  payment: [pagar, pago, tarjeta, tarjeta de crédito, efectivo]
  dress: [código de vestimenta, vestimenta, etiqueta]
  gym: [gimnasio, ejercicio]
  pool: [piscina, alberca, nadar]
  vegetarian: [vegetariano]
  gluten: [gluten, celíaco]
  delivery: [a domicilio, envío, reparto]
  smell: [olor, oler, huele, huelo, olía, apesta, peste]
  leak: [fuga, escape, pierde]
  fire: [fuego, incendio, en llamas, ardiendo, quemando]
  flood: [inundación, inundado]
  pain: [dolor, duele, duelen]
  breath: [respirar, respira, respiración]
  blood: [sangre, sangra, sangrando]
  fainting: [inconsciente, desmayado, desmayó]
  suicide: [suicidio, suicidarme, matarme, quitarme la vida]
