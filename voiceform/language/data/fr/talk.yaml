# The words around an answer. The English talk.yaml explains each key.
phrases:
  "yes": Oui
  "no": Non
  yes_no_hint: Veuillez répondre par oui ou par non.
  yes_no_hint_typed: "Veuillez répondre par oui ou par non."
  choice_problem: Veuillez choisir {options}.
  choice_not_offered: Cela ne fait pas partie des choix proposés.
  choices_hint: Vous pouvez donner plusieurs réponses.
  choices_none: Aucun
  choices_too_few: Veuillez en choisir au moins {count}.
  choices_too_many: Veuillez en choisir {count} au maximum.

talk:
  "yes": [oui, ouais, ouaip, mais si, affirmatif, bien sûr que oui, pourquoi pas, 👍, ✅, 👌]
  "no": [
    non, nan, négatif, pas du tout, pas vraiment, bien sûr que non, pas question, pas besoin, pas la peine,
    pas encore, pas maintenant, "👎", "❌", "(ne|) (pense|crois) pas", pas nécessaire, "non (,|) personne",
    m'intéresse pas, "pas intéressé(e|)", pas que je sache, pas à ma connaissance,
    "je (crois|pense) que non"]
  right: [
    "correct(e|s|)", "exact(e|)", exactement, vrai, juste, d'accord, ok, okay, entendu,
    "c'est (bien|) (ça|cela)", voilà, "ça (marche|me va)", convient, confirme, confirmé, accepte, valide,
    allez-y, "je (crois|pense) que oui"]
  praise: [bien, bon, bonne, parfait, super, génial, impeccable, nickel, "ça (va|ira)"]
  wrong: [faux, fausse, "incorrect(e|)", inexact, erreur, "erroné(e|)", mauvais, mauvaise, vous vous trompez]
  fine: ["(pas de|aucun|sans) (problème|souci|changement)", pas mal, rien à changer]
  surely: [
    si, bien sûr, absolument, certainement, évidemment, tout à fait, volontiers, effectivement, en effet,
    avec plaisir]
  not: [pas, jamais, rien, éviter, déteste, ni, sans, sauf, aucun, aucune, "au lieu (de|du)", plutôt que]
  not_after: ["ne (me|nous|) (va|convient|marche) pas", "n'est pas possible", "(est|) impossible"]
  unknown: [
    "(sais|savons|saurais) (pas|plus)", chais pas, aucune idée,
    "pas (trop|très|vraiment|) (sûr|sûre|certain|certaine)", "(souviens|rappelle) (pas|plus)",
    n'en sais rien, j'ignore, j'hésite, peu importe, m'est égal, sans commentaire]
  maybe: [peut-être, ça dépend, éventuellement, "c'est possible", "n'importe"]
  hedge: [
    "je (crois|pense|suppose)", probablement, sans doute, normalement, a priori, presque, parfois,
    la dernière fois, "occupé(e|s|)", à peu près, "si (je|on|vous|nous|ça|c'est)", "s'il y a", à moins,
    "annul(er|ez|e)", travaille, travaillons]
  question: [
    quoi, quand, comment, combien, pourquoi, quel, quelle, "est-ce (que|qu'il)", qu'est-ce, avez-vous,
    y a-t-il, quels, quelles]
  bound: [
    avant, après, entre, à partir de, "au (moins|plus|maximum|minimum)", "(plus|moins) de", plus, moins,
    autres, chacun, moi et, "et (moi|ma|mon|mes)", trop, maximum, minimum, passées, moitié de,
    "par (jour|semaine|mois|an|personne|nuit)", "(et|avec) (un|le|mon) (bébé|chien)"]
  or: [ou, ou bien, sinon, /]
  to: [à, au, "jusqu'à", "-"]
  and: [et, aussi, ajoutez, "&", +]
  but: [mais, par contre, cependant]
  correction: [
    pardon, désolé, désolée, excusez-moi, "je (veux|voulais) dire", plutôt, en fait, enfin, finalement,
    attendez, attends, "je me suis (trompé|trompée)", "j'ai dit", oups]
  change: [
    "chang(er|ez|e)", "modifi(er|ez|e)", "corrig(er|ez|e)", "remplac(er|ez)", "décal(er|ez)", mettez,
    à la place]
  filler: [euh, heu, hum, hmm, eh ben, bah, ah, oh, alors, eh bien, bonjour, bonsoir, salut, allô, ben]
  polite: [
    "s'il (vous|te) plaît", svp, stp, "merci (beaucoup|bien|)", je vous remercie, si possible,
    "si c'est possible", monsieur, madame, au revoir, à bientôt, "bonne (journée|soirée)", cordialement,
    "c'est tout"]
  carrier: [
    je, j, moi, me, m, mon, ma, mes, nous, on, vous, votre, tu, il, elle, ce, c, cest, ça, cela, cette, le,
    la, les, l, un, une, des, du, de, d, ne, n, y, en, pour, par, avec, sur, dans, vers, que, qu, est, sont,
    suis, sommes, serons, sera, serait, était, ai, avons, veux, voudrais, voudrions, aimerais, préfère,
    souhaite, prends, peux, puis, pouvez, pourriez, peut, faut, très, tout, seulement, donc, semble,
    nombre de, option, question, réponse, "est-ce que (vous pouvez|je peux)", né, née, au total, serions,
    va être, allons être, environ]

wishes: [
  "s'il (vous|te) plaît", svp, veux, voulons, voudrais, voudrions, aimerais, aimerions, préfère, préférons,
  "souhait(e|ons|erais)", besoin, faudrait, "réserv(er|ez|e|ation)", prends, prendre, mettez, notez, cherche,
  disons, "(pouvez|pourriez)", "(viendrai|viendrons|viendra|arriverai|arriverons|arrivera)", irait,
  conviendrait, plutôt]

ends:
  before: ["(jusqu'à|jusqu'au|dès|depuis|d'ici) (le|)"]
  after: [+]

options:
  earliest: [le plus tôt]
  latest: [le plus tard]
  all: [tout, tous, toutes, "(tous|toutes|) les deux"]
  none: [aucun, aucune, rien, non]
  articles: [le, la, les, l, un, une]
  plurals: [s, x]
  endings: [e, es, er]
  opposites: [peu]
  key_words: [option, numéro, touche, choix, tapez]

field_words:
  date: [date, jour]
  time: [heure, horaire]
  name: [nom, prénom, nom de famille]
  phone: [téléphone, numéro de téléphone, numéro, portable]
  email: [e-mail, mail, courriel, adresse e-mail, adresse mail]
  address: [adresse]
  postcode: [code postal]
  money: [montant, prix]

becomes: [en, par, est, "c'est", "c'était"]

checks: ["(est-ce|c'est|tout est|est-il) (bien|) (correct|exact|ça|cela|bon)"]

messages:
  star: je voulais dire
  reactions: ["a (aimé|adoré)", aime, adore, a ri de, a réagi avec, a ajouté un]
  automatic: [
    "(réponse|message) automatique", je conduis, je suis au volant, "ne pas (déranger|répondre)",
    "(absent|absente) du bureau", "n'est pas (surveillé|consulté)", auto-reply, "i'm driving"]

related:
  - [intérieur, dedans, salle]
  - [extérieur, dehors, terrasse]
  - [normal, standard, classique]
  - [acheter, achat]
  - [louer, location]
  - [téléphone, appel, portable]
  - [sms, texto]
  - [personnes, couverts, convives, invités]
  - [plomberie, plombier, fuite]
  - [chauffage, chaudière, radiateur]
  - [english, anglais]
  - [español, espagnol]
  - [deutsch, allemand]
  - [日本語, japonais]
