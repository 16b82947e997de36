numbers:
  words:
    0: [zéro]
    1: [un, une]
    2: [deux]
    3: [trois]
    4: [quatre]
    5: [cinq]
    6: [six]
    7: [sept]
    8: [huit]
    9: [neuf]
    10: [dix]
    11: [onze]
    12: [douze]
    13: [treize]
    14: [quatorze]
    15: [quinze]
    16: [seize]
    17: [dix-sept, dix sept]
    18: [dix-huit, dix huit]
    19: [dix-neuf, dix neuf]
    20: [vingt]
    30: [trente]
    40: [quarante]
    50: [cinquante]
    60: [soixante]
    70: [septante]
    80: [quatre-vingt, quatre-vingts, quatre vingt, quatre vingts, huitante, octante]
    90: [nonante]
  scales:
    100: [cent, cents]
    1000: [mille, mil]
    1000000: [million, millions]
    1000000000: [milliard, milliards]
    1000000000000: [billion, billions]
  ordinals:
    1: [premier, première, unième]
    2: [deuxième, second, seconde]
    3: [troisième]
    4: [quatrième]
    5: [cinquième]
    6: [sixième]
    7: [septième]
    8: [huitième]
    9: [neuvième]
    10: [dixième]
    11: [onzième]
    12: [douzième]
    13: [treizième]
    14: [quatorzième]
    15: [quinzième]
    16: [seizième]
    17: [dix-septième]
    18: [dix-huitième]
    19: [dix-neuvième]
    20: [vingtième]
    30: [trentième]
  ordinal_endings: []
  suffix_follows: {}
  ordinal_suffixes: [er, re, ère, e, ème, ième]
  joiners: [et]
  articles: [un, une]
  weak: [un, une, premier, première, second, seconde]
  idioms: [une seconde, deux secondes, un instant, un moment, un peu, quelqu'un, l'un, l'une, pour cent, mille mercis,
    encore une fois, une question, première fois, tout neuf]
  figures: ""
  compounds: false
  units_first: false
  joined_tens: true
  tens_with_teens: [60, 80]
  not_nouns: [pour, avec, dans, vous, votre, total, nombre, combien, table]
  plural_endings: [s, x]
  not_plurals: [moins, environs, filles, garçons, collègues, participants, mieux, parfois, pris, compris, inclus]
  units:
    people: "{number} personne|{number} personnes"
    adults: "{number} adulte|{number} adultes"
    children: "{number} enfant|{number} enfants"
    tickets: "{number} billet|{number} billets"
    seats: "{number} place|{number} places"
    rooms: "{number} chambre|{number} chambres"
    nights: "{number} nuit|{number} nuits"
    age: "{number} an|{number} ans"

quantities:
  padding: euh|heu|ben|bah|alors|bon|oui|juste|seulement|s'il vous plaît|svp|merci|c'est
  idiom:
    - juste moi (et|avec|plus)
    - "[le|la] <n:1st-99th> (étage|option|choix|fois|classe|rang|arrondissement|disponible)"
    - (bon|bonne) (après-midi|soirée|matinée|nuit)
    - (au|du|ou) moins
    - (un|une) (matin|matinée|après-midi|soir|soirée)
    - (attendez|attends|juste) (une minute|deux minutes)
    - (attendez|attends|donnez-moi) <n:1-10> (minute|minutes|secondes)|une (chose|précision)
    - (ça va|je vais) [très] bien aujourd'hui|(comment allez-vous|comment ça va) aujourd'hui
  minus: moins <minus=yes>|<dash>
  times: {12: douzaine|douzaines, 1000: k|mille, 1000000: million|millions|m|mio, 1000000000: milliard|milliards|md|mds|mrd}
  scale: {12: douzaine|douzaines, 100: centaine, 1000: millier, 1000000: million|millions, 1000000000: milliard|milliards}
  fraction: (virgule|point) <decimals>
  quantity:
    - "[<minus>] <whole:0-999> et (demi|demie) <hundredths=50>|un million et demi <whole=1500000>"
    - "[<minus>] <figure> [<fraction>] [<times>]"
    - une demi-douzaine [de] <whole=6>|un demi-million <whole=500000>
    - une (dizaine <whole=10>|quinzaine <whole=15>|vingtaine <whole=20>|centaine <whole=100>) [de] <unsure=yes>
    - ((un|une) demi <hundredths=50>|[un] quart de <hundredths=25>|trois quarts de <hundredths=75>) <times:scale>
    - (<whole:1-99>|(un|une) <whole=1>) <times:scale> et (demi|demie) <hundredths=50>
    - <figure> [degrés] (sous|en dessous de|au-dessous de) zéro <minus=yes>
    - <whole:1000000-999000000> et demi <plus=500000>
  counted:
    people: personne|personnes|pers|adulte|adultes|couvert|couverts|convives|invités|passagers|place|places|
      billet|billets
    children: enfant|enfants
    groups: couples|familles
    friends: amis|amies
    days: jour|jours
    nights: nuit|nuits|nuitée|nuitées
    rooms: chambre|chambres
    years: an|ans|année|années
    weeks: semaine|semaines
    months: mois
    minutes: minute|minutes
    percent: pour cent|%
    seconds: secondes
    centimetres: cm|centimètre|centimètres
    metres: mètre|mètres
    kilometres: km|kilomètre|kilomètres
    inches: pouce|pouces
    feet: pied|pieds
    miles: miles
    milligrams: mg|milligrammes
    grams: g|gramme|grammes
    kilograms: kg|kilo|kilos|kilogramme|kilogrammes
    pounds: lb|lbs
    millilitres: ml|millilitres
    litres: litre|litres
  also_a_unit: {metres: m, kilometres: k}
  things: table|tables|fois|choses|questions|réservations|voiture|chien|valise
  currency:
    USD CAD AUD: $|dollar|dollars
    USD: usd|$ us|(dollar|dollars) (américain|américains|des États-Unis)
    EUR: €|eur|euro|euros|balles
    GBP: £ [gb]|gbp|(livre|livres) sterling
    JPY: ¥|jpy|(yen|yens) [japonais]
    CHF: chf|(franc|francs) [suisse|suisses]
  cent: centime|centimes
  amount:
    - "[pour] <quantity> [seule|seul] <counted>"
    - (ajoutez|ajouter|rajoutez|rajouter|enlevez|enlever|retirez|retirer) <quantity> <counted> <unsure=yes>
    - "[pour|pendant] <quantity> <counted> et (demi|demie) <hundredths=50>"
    - (pendant|durant) <quantity> (heure|heures) <counted=hours>
    - ([une] (table|réservation) pour|[un] groupe de) <quantity> [personne|personnes] <counted=people>
    - (nous (sommes|serons)|on (est|sera)) <quantity> [personnes] <counted=people>
    - (juste moi|moi seul|moi seule|tout seul|toute seule) <whole=1> <counted=people>
    - <figure> [<fraction>] (sur|/) (5|10|20|cinq|dix|vingt)
    - "[<minus>] <currency> <quantity>"
    - <quantity> [d|de] <currency> [[et] <cents:1-99> <cent>|<cents:00-99>]
    - <cents:1-99> <cent>
    - <quantity> [<counted>|<counted=people>] (avec moi|moi (compris|comprise|inclus|incluse)|en me comptant)
    - (une demi-heure <whole=30>|un quart d'heure <whole=15>|trois quarts d'heure <whole=45>) <counted=minutes>
  bare_amount:
    - <quantity>
    - <first:1-9> <second:0-9> <rest:decimals> <alone=yes> <unsure=yes>
    - pour <quantity> <counted=people>
    - (aucun|aucune) <whole=0> <alone=yes>
    - <whole:sound_alike> <alone=yes> <unsure=yes>
    - ((un|une) demi <hundredths=50>|un quart (de|d) <hundredths=25>) <counted> <article=yes>
    - (né|née) en <figure> <counted=birth> <marked=yes>
  sound_alike: {2: de, 3: troyes, 7: cette|set, 10: dis, 20: vin|vingts, 100: sans|sang}
  before_amount: (moitié|tiers|quart|quarts|double|triple) de|quelques|plusieurs|x
  after_amount: tiers|quart|quarts|et (demi|demie|quart|quelques|des poussières)|x
  before_limit: (plus|moins) (de|d ')|jusqu'à|au-dessus de|en dessous de|
    >|≥|≤|<less_than>
  after_limit: +|(ou|et) (plus|moins)
  before_age: presque|bientôt|(vais|va) avoir|aurai|aura|depuis|en
  after_age: demain|bientôt|dans|en <month>|la semaine <next>|le mois <next>|<weekday>
  relation: femme|épouse|mari|époux|compagne|compagnon|conjoint|conjointe|copain|copine|fils|fille|enfant|bébé|mère|père|frère|
    sœur|soeur|ami|amie|collègue|oncle|tante|cousin|cousine|grand-mère|grand-père|belle-mère|beau-père|ado
  relations: fils|filles|enfants|bébés|ados|petits|frères|sœurs|soeurs|amis|amies|copains|copines|collègues|cousins|
    petits-enfants|grands-parents|autres
  whose: mon|ma|mes|notre|nos|son|sa|ses
  member:
    - "[juste] moi [même] <speaker=yes>|je (viens|viendrai|serai) <speaker=yes> <subject=yes>"
    - <whose> (<relation>|parents <size=2>) <companion=yes> <own=yes>
    - (<whose>|les) <size:2-99> <relations> <companion=yes> <own=yes>
    - (un|une|1) <relation> <companion=yes>|<size:2-99> <relations> <companion=yes>
    - (un|une|<size:1-99>) (adulte|adultes)
    - <size:2-20> couples <times=2>
    - <size:1-99> [autres] [personne|personnes] <total=yes>
    - "[<whose>|les|la|des|quelques] (<relations>|famille) <uncounted=yes>"
  member_link: (et|plus|+) [pour]|ainsi que|sans compter|avec <inclusive=yes>
  topic:
    people: personnes|couverts|convives|invités|passagers|participants|groupe|combien (serez|êtes) vous
    adults: adultes
    children: enfants
    tickets: billets
    seats: places
    days: jours
    nights: nuits|nuitées
    stay: séjour
    rooms: chambres
    age: âge
    years: ans|années
    weeks: semaines
    months: mois
    hours: heures
    minutes: minutes
    percent: pourcentage|%
    birth: naissance|née|vous né|né le
    uncounted: note|évaluation|satisfaction
    grams: grammes
    kilograms: kilogrammes
  telling_question: combien|âge|naissance|vous (né|née)|en <counted>
  how_many: combien (de|d ')
  asks_limit: budget|limite|maximum|maximal|minimum|minimal|jusqu'à
  omits_speaker: accompagnants|accompagnent|accompagneront|autres|supplémentaires|avec vous
  general_word: jour|date|heure|horaire|de|du|la|le|d|l|réservation|rendez-vous|visite|souhaitée|souhaité
  start_word: arrivée|début|retrait|créneau

phrases:
  number_hint: Indiquez simplement le nombre, par exemple {example}.
  number_hint_range: Indiquez un nombre entre {min} et {max}.
  number_digits: Écrivez-le en chiffres, par exemple {example}.
  number_key: Vous pouvez aussi taper ce chiffre sur votre clavier.
  number_keys: Vous pouvez aussi le taper sur votre clavier, puis appuyer sur dièse.
  number_keys_decimal: Vous pouvez aussi le taper sur votre clavier, avec étoile pour la virgule, puis appuyer sur dièse.
  number_whole: Il faut un nombre entier.
  number_places: Il faut au plus {places} chiffres après la virgule.
  number_range: Il faut un nombre entre {min} et {max}.
  number_min: Le minimum est de {min}.
  number_max: Le maximum est de {max}.
  number_negative: moins {number}
