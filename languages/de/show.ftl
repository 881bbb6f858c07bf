### The show in German. languages/en/show.ftl says when each line is heard.

## Both games

remark-miss =
    .a = Macht nichts.
    .b = Diesmal nicht.
    .c = So ein Pech!
    .d = Die war knifflig.
    .e = Einen Versuch war es wert!
    .f = Wieder was gelernt.
    .g = Ich gebe der Frage die Schuld.
    .h = Es kommen noch genug.
    .i = Kopf hoch!
    .j = Das bleibt unter uns.
    .k = Da irren sich auch Profis.
    .l = Das kann passieren.
    .m = Beim nächsten Mal.
    .n = Die ist entwischt.
    .o = Wer denkt sich solche Fragen aus?
    .p = Halb so wild.
    .q = Das passiert den Besten.
    .r = Das vergisst jetzt keiner mehr.
    .s = Auf zur nächsten.
    .t = Die Jury sagt nein.
    .u = Niemand weiß alles.
remark-hit =
    .a = Gut gemacht!
    .b = Redlich verdient!
    .c = Was für ein Talent!
    .d = Bitte einmal verbeugen!
    .e = Das sah ganz leicht aus.
    .f = Reif für die große Bühne!
remark-finish =
    .a = Gut gespielt, alle miteinander.
    .b = Es war mir ein Vergnügen.
    .c = Das war unsere Sendung. Danke fürs Mitspielen!
    .d = Jetzt bitte bescheiden feiern.
    .e = Einen großen Applaus für alle!
remark-close-finish =
    .a = Was für ein Finale! Ich konnte kaum hinsehen.
    .b = Knapper geht es kaum.
    .c = So knapp! Das ruft nach einer Revanche.

## TV Guide

remark-tv-theme =
    .a = { SOUND("theme_tv") }
remark-tv-fanfare =
    .a = { SOUND("fanfare_tv") }
remark-tv-opening =
    .a = Köpfe einschalten!
    .b = Viel Glück, und nicht spicken.
    .c = Licht an, Kamera läuft!
    .d = Möge das bessere Sofa gewinnen.
tv-whose-question =
    .a = { $team ->
        [1] Team eins.
       *[2] Team zwei.
      }
    .b = { $team ->
        [1] Team eins ist dran.
       *[2] Team zwei ist dran.
      }
    .c = { $team ->
        [1] Jetzt Team eins.
       *[2] Jetzt Team zwei.
      }
    .d = { $team ->
        [1] Bitte, Team eins.
       *[2] Bitte, Team zwei.
      }
    .e = { $team ->
        [1] Los, Team eins!
       *[2] Los, Team zwei!
      }
    .f = { $team ->
        [1] Bereit, Team eins?
       *[2] Bereit, Team zwei?
      }
    .g = { $team ->
        [1] Weiter mit Team eins.
       *[2] Weiter mit Team zwei.
      }
tv-named-question =
    .a = { $who }.
    .b = Dran ist { $who }.
    .c = Jetzt { $who }.
    .d = Los, { $who }!
tv-score =
    .a = Macht { $points }.
    .b = Ja! Das macht { $points }.
    .c = Stand: { $points }.
    .d = Gut! Damit { $points }.
    .e = Zusammen { $points }.
    .f = Neuer Stand: { $points }.
tv-extra-space =
    .a = Ein Zusatzfeld!
    .b = Das ist ein Zusatzfeld!
remark-slump =
    .a = Das Blatt wendet sich bald.
    .b = Die nächste sitzt vielleicht.
    .c = So beginnt jede große Aufholjagd.
remark-slump-over =
    .a = Na also!
    .b = Ich habe es gewusst.
    .c = Wieder im Rennen!
remark-streak =
    .a = { SOUND("sting_up") } Was für eine Serie!
    .b = { SOUND("sting_up") } Ein Treffer nach dem anderen!
    .c = { SOUND("sting_up") } Nicht zu bremsen!
    .d = { SOUND("sting_up") } Da hat wohl jemand geübt.
    .e = { SOUND("sting_up") } Ich brauche schwerere Fragen.
remark-sweep =
    .a = { SOUND("sting_up") } Alle drei!
    .b = { SOUND("sting_up") } Alles abgeräumt!
    .c = { SOUND("sting_up") } Volle Punktzahl!
    .d = { SOUND("sting_up") } Kein Krümel bleibt übrig!
remark-gamble-won =
    .a = { SOUND("sting_up") } Das Wagnis hat sich gelohnt!
    .b = { SOUND("sting_up") } Wer wagt, gewinnt.
    .c = { SOUND("sting_up") } Nerven wie Drahtseile!
    .d = { SOUND("sting_up") } Das war das Risiko wert.
remark-gamble-lost =
    .a = { SOUND("sting_down") } Mutig war es trotzdem.
    .b = { SOUND("sting_down") } Wie gewonnen, so zerronnen.
    .c = { SOUND("sting_down") } Ich hätte es auch gewagt.
    .d = { SOUND("sting_down") } Es wäre zu schön gewesen.
remark-steal =
    .a = { SOUND("sting_up") } Einfach weggeschnappt!
    .b = { SOUND("sting_up") } Direkt vor der Nase weg!
    .c = { SOUND("sting_up") } Und das am helllichten Tag!
remark-lead =
    .a = Das ist die Führung!
    .b = Wechsel an der Spitze!
    .c = Sieh an, wer vorne liegt!
    .d = Die Führung wechselt!
    .e = Und vorbeigezogen!
    .f = Ganz nach vorn!
remark-lead-lost =
    .a = Das kostet die Führung.
    .b = Und schon ist die Führung weg.
remark-comeback =
    .a = { SOUND("sting_up") } Was für eine Aufholjagd!
    .b = { SOUND("sting_up") } Von ganz hinten nach ganz vorn!
    .c = { SOUND("sting_up") } Man soll nie aufgeben!
    .d = { SOUND("sting_up") } Wer hätte das gedacht?
remark-nearly-home =
    .a = { SOUND("sting_close") } Nur noch ein Feld!
    .b = { SOUND("sting_close") } Das Ziel ist in Sicht!
    .c = { SOUND("sting_close") } Ein Feld fehlt noch!
remark-nearly-won =
    .a = { SOUND("sting_close") } Eine Antwort kann jetzt reichen!
    .b = { SOUND("sting_close") } Es fehlen nur noch wenige Punkte!
    .c = { SOUND("sting_close") } Fast geschafft!
remark-scores =
    .a = { $own } zu { $other }.
remark-all-square =
    .a = { $points } zu { $points }.
remark-level =
    .a = Gleichstand!
    .b = Kopf an Kopf!
    .c = Das ist der Ausgleich!
    .d = Alles wieder offen!
    .e = Kein Punkt Unterschied!

## Video Village

remark-village-theme =
    .a = { SOUND("theme_village") }
remark-village-fanfare =
    .a = { SOUND("fanfare_village") }
remark-village-opening =
    .a = Die Läden sind geöffnet!
    .b = Schönen Aufenthalt, und Vorsicht vor dem Gefängnis.
    .c = Ein herrlicher Tag für einen Bummel.
    .d = Das Geld haben wir, fehlt nur noch Glück.
village-go-to-count =
    .a = Auf Feld { $count }.
    .b = Feld { $count }.
village-collects-briefly =
    .a = Nimm { $dollars }.
    .b = Du bekommst { $dollars }.
    .c = Kassiere { $dollars }.
village-too-far =
    .a = Zu weit.
    .b = Das ist zu viel.
    .c = Etwas zu weit.
remark-jailed =
    .a = { SOUND("sting_jail") } Das ist bestimmt ein Irrtum.
    .b = { SOUND("sting_jail") } Die Suppe soll dort gut sein.
    .c = { SOUND("sting_jail") } Schreib uns mal!
    .d = { SOUND("sting_jail") } Es ist nur ein kurzer Besuch.
    .e = { SOUND("sting_jail") } Wir bringen dir Kuchen.
    .f = { SOUND("sting_jail") } Immerhin ist das Zimmer umsonst.
remark-still-in-jail =
    .a = Der Wärter mag deine Gesellschaft.
    .b = Die Tür klemmt.
    .c = Grab weiter!
    .d = Dann eben noch eine Suppe.
    .e = Falscher Schlüssel!
    .f = Vielleicht beim nächsten Mal.
remark-escape =
    .a = { SOUND("sting_up") } Und du bist frei!
    .b = { SOUND("sting_up") } Was für ein Ausbruch!
    .c = { SOUND("sting_up") } Genieß die frische Luft!
    .d = { SOUND("sting_up") } Der Wärter wird dich vermissen.
    .e = { SOUND("sting_up") } Tschüss, Gefängnis!
remark-wish-granted =
    .a = { SOUND("sting_magic") } Dein Wunsch geht in Erfüllung!
    .b = { SOUND("sting_magic") } Der Brunnen wirkt also wirklich!
    .c = { SOUND("sting_magic") } Das ist ja Zauberei!
remark-wish-missed =
    .a = Der Brunnen hat nicht zugehört.
    .b = Leider nur ein Platsch.
    .c = Dem Frosch tut es leid.
    .d = Dabei war es ein guter Wunsch.
remark-tag =
    .a = Du hier? So ein Zufall!
    .b = Für zwei ist es hier zu eng.
    .c = Zwei auf einem Feld!
    .d = Na, das ist ja eine Begegnung.
remark-sent-back =
    .a = { SOUND("sting_down") } So siehst du alles noch einmal.
    .b = { SOUND("sting_down") } Ein Spaziergang tut immer gut.
    .c = { SOUND("sting_down") } Den Weg kennst du ja schon.
remark-bargain =
    .a = { SOUND("sting_up") } Was für ein Geschäft!
    .b = { SOUND("sting_up") } Gut gewählt!
    .c = { SOUND("sting_up") } Du hast den richtigen Riecher.
    .d = { SOUND("sting_up") } Kannst du durch Karten sehen?
remark-blunder =
    .a = Das konntest du nicht wissen.
    .b = So sind Versteigerungen.
    .c = Ich hätte es genauso gemacht.
    .d = Denken wir nicht mehr daran.
remark-windfall =
    .a = Du Glückspilz!
    .b = Du brauchst größere Taschen.
    .c = So macht Einkaufen Spaß!
    .d = Ein feiner Gewinn.
    .e = Denk an deine Freunde!
remark-richest =
    .a = { $who } geht in Führung, { $best } zu { $second }.
    .b = { $who } hat jetzt am meisten, { $best } zu { $second }.
    .c = { $who } ist jetzt reicher, { $best } zu { $second }.
remark-back-on-top =
    .a = { SOUND("sting_up") } Was für eine Aufholjagd! { $who } führt, { $best } zu { $second }.
    .b = { SOUND("sting_up") } Vom Tellerwäscher zum Millionär! { $who } führt, { $best } zu { $second }.
