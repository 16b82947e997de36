spelling:
  digits:
    "2": [zwo]
  letters:
    J: [jot, jott]
    V: [vau]
    Y: [ypsilon]
    Z: [zett]
    ß: [eszett, scharfes s]
    Ä: [a umlaut]
    Ö: [o umlaut]
    Ü: [u umlaut]
  alphabet:
    A: [Anton, aachen]
    B: [Berta, berlin]
    C: [Cäsar, chemnitz]
    D: [Dora, düsseldorf]
    E: [Emil, essen]
    F: [Friedrich, frankfurt]
    G: [Gustav, goslar]
    H: [Heinrich, hamburg]
    I: [Ida, ingelheim]
    J: [Julius, jena]
    K: [Kaufmann, konrad, köln]
    L: [Ludwig, leipzig]
    M: [Martha, marta, münchen]
    N: [Nordpol, nürnberg]
    O: [Otto, offenbach]
    P: [Paula, potsdam]
    Q: [Quelle, quickborn]
    R: [Richard, rostock]
    S: [Samuel, siegfried, salzwedel]
    T: [Theodor, tübingen]
    U: [Ulrich, unna]
    V: [Viktor, völklingen]
    W: [Wilhelm, wuppertal]
    X: [Xanthippe, xaver, xanten]
    Y: [Ypsilon]
    Z: [Zacharias, zeppelin, zwickau]
    Ä: [Ärger]
    Ö: [Ökonom]
    Ü: [Übermut]
  sounds_like:
    B: [be, beh]
    C: [ce, zeh]
    D: [deh]
    F: [eff]
    G: [ge, geh]
    H: [ha]
    K: [ka]
    L: [ell]
    O: [oh]
    P: [pe, peh]
    Q: [kuh, ku]
    S: [ess]
    T: [tee, te]
    W: [weh, we]
    X: [ix]
  misheard:
    "1": [ein, eine]
    O: ["0"]
    R: [er]
    S: [es]
  symbols:
    "@": [at, ät, klammeraffe, at-zeichen]
    ".": [Punkt]
    "-": [Bindestrich, minus, strich]
    "_": [Unterstrich]
    "+": [plus]
    "/": [Schrägstrich]
    "'": [Apostroph]
    " ": [Leerzeichen, neues wort]
  repeats:
    2: [doppel, zweimal, zwei mal, zweimal die]
    3: [dreimal, drei mal, dreimal die]
  as_in: [wie, wie in, für]
  word_first: false
  fillers: [äh, ähm, hm, hmm, großes, kleines, buchstabe, dann, und dann, vorwahl, alles klein, zusammengeschrieben,
    ohne Leerzeichen, die Zahl, die Ziffer, alles klein]
  confusable: BDFMNPSTW
  comma: ", "
  topics:
    phone: [telefon, telefonnummer, handy, handynummer, rufnummer, mobilnummer, meine nummer, erreichen mich unter,
      erreichbar unter]
    email: [e-mail, email, e-mail-adresse, e-mail adresse, emailadresse, mailadresse, meine mail]
    postcode: [postleitzahl, plz]
    code: [code, referenz, bestellnummer, kundennummer, buchungsnummer, vorgangsnummer]
    address: [adresse, anschrift, ich wohne, ich wohne in, ich wohne in der, wir wohnen in, wir wohnen in der]
  articles: [mein, meine, unsere, der, die]
  linking: [ist, ist die, lautet, das ist, es ist, das wäre, sie, nummer, ja, also, äh]
  closing: [bitte, danke]
  own_number: [diese Nummer verwenden, diese nummer, diese hier, dieselbe nummer, die gleiche nummer, dieses telefon,
    von der ich anrufe, mit der ich anrufe, von der ich schreibe]
  area_code: [Vorwahl, Vorwahl ist]
  extension: [Durchwahl, DW, Apparat, App, Nebenstelle, Nst]
  former_number: [alte war, alte Nummer war, früher war es]
  corrections: [Entschuldigung, nein, ich meine, sorry, Quatsch]
  domain_words: [com, org, net, info, gmail, yahoo, hotmail, outlook, icloud, web, online, posteo, example]
  samples:
    text: [Der Wasserhahn in der Küche tropft seit dem Wochenende, Freundliches Personal aber lange Wartezeit,
      Erdnüsse und Meeresfrüchte]
    address: ["Lindenstraße {number}, Neustadt", "Bahnhofsweg {number}, Altdorf"]

phrases:
  letter_as_in: "{letter} wie {word}"
  digits_by_keys: Sie können die Ziffern auch eintippen und dann die Rautetaste drücken.
  spell_with_words: Bitte buchstabieren Sie langsam, gern auch mit Wörtern, zum Beispiel B wie Berta.
  length_exactly: Es müssen {count} Zeichen sein.
  length_at_least: Das ist zu kurz. Es müssen mindestens {count} Zeichen sein.
  length_at_most: Das ist zu lang. Es dürfen höchstens {count} Zeichen sein.
  pattern_mismatch: Das hat nicht das erwartete Format.
  text_hint: Ein paar Worte genügen.
  code_hint: Bitte nennen Sie jedes Zeichen einzeln.
  code_hint_typed: Bitte schreiben Sie nur die Buchstaben und Ziffern.
  code_by_keys: Wenn es nur Ziffern sind, können Sie sie auch eintippen und dann die Rautetaste drücken.
  postcode_hint: Bitte nennen Sie jedes Zeichen einzeln, zum Beispiel {example}.
  postcode_hint_typed: "Bitte schreiben Sie sie so: {example}."
  postcode_invalid: Das scheint keine Postleitzahl zu sein. Ein Beispiel wäre {example}.
  phone_hint: Bitte nennen Sie die Nummer Ziffer für Ziffer, mit Vorwahl.
  phone_hint_typed: Bitte geben Sie auch die Vorwahl an.
  phone_own_number: Oder sagen Sie „diese Nummer verwenden“.
  phone_own_number_typed: "Oder schreiben Sie „diese Nummer verwenden“."
  phone_invalid: Das scheint keine gültige Telefonnummer zu sein. Bitte geben Sie auch die Vorwahl an.
  phone_too_long: "Das sind zu viele Ziffern. Bitte geben Sie nur Vorwahl und Nummer an."
  phone_extension: "Eine gesonderte Durchwahl kann dieses Formular nicht aufnehmen. Bitte geben Sie die Nummer ohne diesen Zusatz an."
  email_hint: Sagen Sie zum Beispiel anna Punkt weber at example Punkt com.
  email_hint_typed: "Bitte schreiben Sie sie so: anna.weber@example.com."
  email_invalid: Das scheint keine vollständige E-Mail-Adresse zu sein.
  address_hint: Bitte nennen Sie Straße und Hausnummer, dann den Ort.
  address_slowly: Lassen Sie sich Zeit und beginnen Sie mit der Straße.
