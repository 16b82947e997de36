# The English file explains these keys.
signs:
  points_elsewhere: [
    "wie (immer|letztes mal|beim letzten mal|gehabt)", "^(dasselbe|das gleiche|das übliche)$", siehe oben]
  astray: [
    moment, sekunde, warte, warten sie, "(lassen sie|lass) mich", "^(entschuldigung|sorry|tut mir leid)",
    "(schwer|schwierig|wie|lieber|nicht) ... (erklären|sagen|beschreiben|besprechen)",
    "(schon|bereits) ... (gesagt|erzählt|erklärt|angerufen|gemeldet)",
    "ist ... (privat|persönlich|kompliziert|peinlich)", am telefon, lautsprecher, "ein (foto|bild)",
    lange geschichte]
  talk: [ihnen, du, weiß, wissen, gesagt, sagen, sprechen, geschickt]
  chat: [
    ich, mir, mich, sie, wir, "<relative>", hier, das ist, höre, komm, lass, guck]
  hollow: [
    sache, sachen, ding, dinge, einiges, mehrere, verschiedenes, problem, puh, oje, haha, gott, geschichte]
  matter: [
    "(geht|funktioniert|schließt|heizt|läuft|wird) ... nicht",
    "(kein|keine|keinen) (wasser|warmwasser|strom|heizung)", kaputt, defekt, tropft, undicht, verstopft,
    klemmt, weh, schmerzen, rückenschmerzen, kopfschmerzen, bauchschmerzen, fieber, husten, schwindel,
    vorsorge, rezept, allergisch, gluten, "zu (lang|lange|teuer)", preise]
  remark: [
    oh nein, bitte, übrigens]
  inverted: ["^(kann|muss|soll|darf|können|haben|wollen|hat|ist) (ich|sie|das|es)"]
  asks_what_is_wrong: [das problem, den schaden, beschwerden, "weshalb ... kommen"]
