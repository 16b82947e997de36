# How sentences are built. The English file of this name explains each key.
signs:
  errand: [
    "<booking>", dîner, déjeuner, repas, manger, restaurant, hôtel, voyage, vol, train, voiture, place,
    places, compte, groupe, date, jour, heure, venir, aller, arriver, partir, rentrer, faire, être,
    disponible, possible, irait, va, vais]
  padding: ["je (pense|crois|dirais) (que|qu'|)", disons, au fait, en principe]
  stand_in: []
  person: ["<relative>", quelqu'un, l'un de nous, a]
  subject: [je, j', nous, "^on", "^elle", "^ils", "^mon", "^ma", "^mes", "^notre", "^quelqu'un"]
  verb: [c'est, il y a, est, sont, ont, était, fuit, marche, fonctionne, coule, ça, "^il"]
  having: [ai, a, avons, ont, suis, est, sommes, sont, besoin, faut, faudrait]
  affirms: ["(mon|ma|mes) <relative> (,|) (oui|si)$", "(lui|elle|moi) (,|) (oui|si)$"]
  reported: ["(dis|dirais|dirai) pas (oui|non)", "pas dit (oui|non)"]
  story: [essayé, demandé, dû, pu, voulu, était, avait, hier, impossible, difficile]
  past: [était, étions, avait, avions, avais]
  supposing: ["si (je dois|on doit|j'annule|besoin)", au cas où]
  vague: [
    plusieurs, quelques, nombreux, beaucoup, bientôt, tôt, tard, semaine, mois, week-end, flexible,
    comme d'habitude]
  weighty: [vient, viennent, viendra, venir, amène, retard, libre, "avec (moi|nous)", plaisante]
  enquires: [
    y a-t-il, "(avez|acceptez|êtes|faites|prenez|proposez)-vous",
    "^est-ce (que vous|qu'il|que c'est|que le|que la|que les)",
    "^(vous avez|vous acceptez|vous êtes|vous prenez|il y a|c'est|vous fermez|vous ouvrez) ... ?",
    "^(quel|quelle|quels|quelles) (est|sont)", "^où (est|sont|se|puis|peut|êtes|je)",
    "^combien (ça|coûte|de temps)", "^à quelle heure", "(sont-ils|est-il|est-elle)",
    "(voudrais|voulais|aimerais) (savoir|demander)", "me dire (si|où|combien)", une question]
  proposes: [
    "(puis-je|peut-on|pouvez-vous|pourriez-vous|pourrait-on)", "^(je peux|on peut|on pourrait)",
    "(est-il|serait-il|ce serait) possible"]
  takes_back: [
    "je (veux|voulais) dire", "non (,|) (pardon|attendez|attends|plutôt|en fait)",
    "(pardon|attendez|enfin|en fait) (,|) non", "me suis (trompé|trompée)", "mettez (plutôt|)", "^plutôt",
    "^finalement"]
  settles: [donc, alors, disons, partons sur]
  permits: [vous pouvez]
  forbids: ["^ne"]
  unmeant: [si seulement, aurait été, la dernière fois, 🙄, 😂]
  factual: [quelle fréquence, quel âge]
  aspires: [devrais, aimerais, voudrais, "j'essaie"]
  new_clause: ["^et", "parce (que|qu')", car, puisque]
  by_the_way: [au fait, ah et, et aussi, d'ailleurs, pour info]
  earlier: [
    "(ma|mon|mes|notre) <booking>", "(j'ai|avons|j'avais|on a) (une|un|fait une|pris) <booking>",
    "(ai|avons|avais|a) réservé", "(plus|pas) venir"]
  light: [
    "autorisé(s|es|e|)", admis, "accept(ez|és|ées|é)", amener, emmener, venir, disponible, proposez, avez,
    êtes, près, proximité, possible, informations, savoir, dire, utiliser, restaurant, aujourd'hui, heure,
    options, gratuit, vos, a, t, ils, se, quels, quelles]
  denial: [
    "pas (de|d'|du|d'odeur de|un|une|le|la|en|)", "(aucun|aucune)", sans, ni,
    "ne (sens|sent) plus (de|d'|le|)", "a plus (de|d')"]
  denial_after: []
  harmless: ["feu (rouge|vert|d'artifice)", facture de gaz]
  signature: ["envoyé (de|depuis) mon", obtenir outlook pour]
  from: ["(depuis|dès|à partir de|à partir du|pars de|partons de|au départ de) (le|mon|)"]
  to: ["(jusqu'à|jusqu'au|vais à|allons à|aller à|à destination de) (mon|)"]
  names_a_start: [origine, d'où, depuis, début, origin, from, start, check-in]
  names_an_end: [destination, jusqu'à, où allez, fin, retour, end, check-out]
  invites: [
    question, questions, demande, demandes, aider, problème, panne, décrire, décrivez, description, message,
    commentaire, commentaires, remarque, remarques, note, notes, autre chose, motif, raison, améliorer]
  polar: ["^(avez-vous|y a-t-il|est-ce|autre chose|des|une|un|souhaitez-vous|voulez-vous)"]

sentences:
  dangling: [
    le, la, les, l', mon, ma, mes, notre, et, mais, ou, parce que, de, du, des, d', dans, sous, sur, pour,
    c'est, je, j'ai, il y a, que, "je (voudrais|m'appelle)"]
  stranded: [est, sont, avec, au, chez]
  whole: [
    "(faites|envoyez|validez|gardez|prenez|changez)-(le|la|les)", bien sur, ça y est, j'en ai,
    "(suis|est|sommes) la", "(suis|sommes) pour"]
  compounds: false
  verb_last: false
