spelling:
  digits:
    "1": [un]
  letters:
    F: [effe]
    H: [ache]
    M: [emme]
    N: [enne]
    S: [esse]
    W: [double v, double vé]
    X: [ixe]
    Y: [i grec, y grec]
    Z: [zède, zed]
    LL: [deux l]
    MM: [deux m]
    NN: [deux n]
    PP: [deux p]
    RR: [deux r]
    SS: [deux s]
    TT: [deux t]
  alphabet:
    A: [Anatole]
    B: [Berthe]
    C: [Célestin]
    D: [Désiré]
    E: [Eugène]
    F: [François]
    G: [Gaston]
    H: [Henri]
    I: [Irma]
    J: [Joseph]
    K: [Kléber]
    L: [Louis]
    M: [Marcel]
    N: [Nicolas]
    O: [Oscar]
    P: [Pierre]
    Q: [Quintal]
    R: [Raoul]
    S: [Suzanne]
    T: [Thérèse]
    U: [Ursule]
    V: [Victor]
    W: [William]
    X: [Xavier]
    Y: [Yvonne]
    Z: [Zoé]
  sounds_like:
    2L: [deux l]
    2M: [deux m]
    2N: [deux n]
    2P: [deux p]
    2R: [deux r]
    2S: [deux s]
    2T: [deux t]
    B: [bé]
    C: [cé]
    D: [dé]
    G: [gé]
    J: [ji]
    K: [ka, cas]
    L: [elle, aile]
    O: [eau, oh]
    P: [pé]
    R: [air, erre]
    T: [té, thé]
    V: [vé]
  misheard:
    "2": [de]
    "7": [cette, cet]
    G: [j'ai]
    H: [hache]
    M: [aime]
    N: [haine]
    O: [au, "0"]
  symbols:
    "@": [arobase, arrobase, arobas, at]
    ".": [point]
    "-": [tiret, trait d'union, tiret du six, tiret du 6, moins]
    "_": [tiret bas, underscore, tiret du bas, tiret du huit, tiret du 8]
    "+": [plus]
    "/": [barre oblique, slash]
    "'": [apostrophe]
    " ": [espace, plus loin]
  repeats:
    2: [double, deux fois]
    3: [triple, trois fois]
  as_in: [comme, comme dans]
  word_first: false
  fillers: [euh, heu, hum, ben, majuscule, minuscule, lettre, la lettre, puis, et puis, ensuite, indicatif, tout attaché,
    accent aigu, accent grave, accent circonflexe, tréma, cédille,
    sans espace, sans espaces, le chiffre, en minuscules]
  confusable: BDFMNPSTV
  comma: ", "
  topics:
    phone: [téléphone, numéro de téléphone, portable, numéro de portable, mobile, mon numéro, appelez-moi au,
      rappelez-moi au, me joindre au]
    email: [e-mail, email, courriel, adresse e-mail, adresse email, adresse mail, mon mail, adresse électronique]
    postcode: [code postal]
    code: [code, référence, numéro de commande, numéro de compte, numéro de dossier, numéro de réservation]
    address: [adresse, j'habite, j'habite au, j'habite à, nous habitons, nous habitons au]
  articles: [mon, ma, notre, le, la, "l'"]
  linking: [est, est le, c'est, c'est le, c'est au, ce serait, le numéro, numéro, je suis au, oui,
    alors, euh]
  closing: [s'il vous plaît, merci]
  own_number: [utilisez ce numéro, ce numéro, ce numéro-ci, celui-ci, ce téléphone, le même numéro, avec lequel j'appelle,
    avec lequel je vous appelle, d'où j'appelle]
  area_code: [indicatif, l'indicatif est]
  extension: [poste, extension]
  former_number: [l'ancien était, ancien numéro était, avant c'était]
  corrections: [pardon, non, plutôt, enfin, je veux dire]
  domain_words: [com, org, net, gouv, info, gmail, yahoo, hotmail, outlook, icloud, orange, free, laposte, wanadoo, example]
  samples:
    text: [Le robinet de la cuisine fuit depuis le week-end, Personnel aimable mais attente un peu longue,
      Arachides et fruits de mer]
    address: ["{number} rue des Tilleuls, Villeneuve", "{number} avenue de la Gare, Beaulieu"]

phrases:
  letter_as_in: "{letter} comme {word}"
  digits_by_keys: Vous pouvez aussi le saisir sur votre clavier, puis appuyer sur dièse.
  spell_with_words: Merci d'épeler lentement. Vous pouvez vous aider de mots, par exemple B comme Berthe.
  length_exactly: Il faut {count} caractères.
  length_at_least: C'est trop court. Il faut au moins {count} caractères.
  length_at_most: C'est trop long. Il faut au plus {count} caractères.
  pattern_mismatch: Ce n'est pas le format attendu.
  text_hint: Quelques mots suffisent.
  code_hint: Merci de le dire caractère par caractère.
  code_hint_typed: Merci d'écrire seulement les lettres et les chiffres.
  code_by_keys: S'il n'y a que des chiffres, vous pouvez le saisir sur votre clavier, puis appuyer sur dièse.
  postcode_hint: Merci de le dire caractère par caractère, par exemple {example}.
  postcode_hint_typed: "Écrivez-le ainsi : {example}."
  postcode_invalid: Cela ne ressemble pas à un code postal, comme {example}.
  phone_hint: Merci de dire le numéro en entier, lentement.
  phone_hint_typed: Merci d'écrire le numéro en entier.
  phone_own_number: Ou dites « utilisez ce numéro ».
  phone_own_number_typed: "Ou écrivez « utilisez ce numéro »."
  phone_invalid: Ce numéro de téléphone ne semble pas valide. Vérifiez qu'il est complet.
  phone_too_long: "Ce numéro a trop de chiffres. Merci de le vérifier."
  phone_extension: "Ce formulaire n'accepte pas de numéro de poste. Merci d'indiquer le numéro sans le poste."
  email_hint: Vous pouvez la dire ainsi, anne point roy arobase example point com.
  email_hint_typed: "Écrivez-la ainsi : anne.roy@example.com."
  email_invalid: Cette adresse e-mail ne semble pas complète.
  address_hint: Indiquez le numéro et la rue, puis la ville.
  address_slowly: Prenez votre temps, et commencez par le numéro de la rue.
