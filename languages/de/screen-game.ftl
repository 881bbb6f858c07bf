### The television: its buttons, what is asked, and what has just happened.

## Buttons.

offer-draw = Kategorie ziehen
offer-draw-number = Nummer ziehen
offer-roll = Würfeln
offer-rolled = Eine { $face } gewürfelt
offer-cheer = Jubel
offer-jeer = Buhrufe
offer-category = Andere Fragen
offer-level =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
offer-answer = Antwort { $number }
offer-reveal = Lösung zeigen
offer-answered = Antwort gegeben
offer-right = Richtig
offer-wrong = Falsch
offer-steal = Klauen
offer-pass = Passen
offer-pass-level = Keine Frage
offer-right-steal = Klauen geglückt
offer-wrong-steal = Klauen missglückt
offer-go = Weiter
offer-stop = Punkte sichern
offer-players =
    { $players ->
        [1] Nur ich
       *[other] { $players } Spieler
    }
offer-odd = Ungerade
offer-even = Gerade
offer-free-turn = Extrazug
offer-send-back = Gegner zurück
offer-race = Wettrennen
offer-start = Rennen starten
offer-accept = Gebot nehmen
offer-reject = Karte nehmen
offer-agree = Mehrheit: ja
offer-disagree = Mehrheit: nein
offer-tie = Gleichstand
offer-return = Abgeben: { $store }
offer-bench = Zurück zur Parkbank
offer-collect = Kassieren
offer-pay = Bezahlen
offer-forward = Vorrücken
offer-back = Zurückgehen
offer-lose-turn = Aussetzen
offer-jail = Ins Gefängnis
offer-question = Frage
offer-stunt = Aufgabe
offer-nothing = Etwas anderes
offer-empty = Stapel leer
offer-spaces = { $spaces }
offer-other = Andere Zahl
offer-score = Punktestand
offer-undo = Rückgängig
offer-change = Spiel wechseln
offer-go-back = Zurück
offer-yes = Ja
offer-no = Nein
offer-yes-again = Noch einmal
offer-no-again = Anderes Spiel
offer-yes-verdict = Richtig
offer-no-verdict = Falsch
offer-yes-leave = Beenden
offer-no-leave = Weiterspielen
offer-yes-box = Karten sind da
offer-no-box = Hier austeilen
offer-yes-races = Mit Wettrennen
offer-no-races = Ohne Wettrennen
offer-yes-tubes = Wir haben die Röhren
offer-no-tubes = Mit den Tasten

## What is asked: a headline, and often a hint below it.

welcome-in = Willkommen zum Spieleabend!
    .hint = Wählt ein Spiel, oder probiert einfach die Fernbedienung und den Käfig aus.
you-rolled = Du hast eine { $face } gewürfelt!
asks-menu = Menü
asks-game = Welches Spiel?
asks-leave = Diese Partie „{ $game }“ beenden?
    .hint = Der Spielstand geht dabei verloren.
asks-self-test = Selbsttest
    .hint = Tu, was die Stimme sagt.
game-tied = Unentschieden!
game-won = { $name } gewinnt!
    .hint =
        { $by ->
            [finish] Wer zuerst auf dem letzten Feld ist, gewinnt, egal wie es steht.
            [target] Wer zuerst { $winning_points } Punkte hat, gewinnt.
            [money] Wer am reichsten ist, gewinnt.
           *[points] Wer mehr Punkte hat, gewinnt.
        }

## What is asked in a quiz.

asks-number = Nächste Frage
asks-level = Wie viele Punkte?
    .hint = Je mehr Punkte, desto schwerer die Frage.
asks-extra = Eine Zusatzfrage?
    .hint = Aufhören bringt { offer-level }. Sonst zählen beide Fragen oder keine.
quiz-true-or-false = Wahr oder falsch?
quiz-pick = Welche Antwort stimmt?
quiz-aloud = Laut antworten
    .hint = Danach zeigt sich, ob es stimmt.
quiz-aloud-stealable = Laut antworten
    .hint = Danach darf die Gegenseite klauen.
quiz-stakes = Klauen bringt oder kostet { $top_level } Punkte.
quiz-steal-pick = Klauen oder passen?
    .hint = Zum Klauen eine Antwort wählen. { quiz-stakes }
quiz-steal-say = Klauen oder passen?
    .hint = Zum Klauen erst die Antwort sagen. { quiz-stakes }
quiz-steal-right = Hat das Klauen geklappt?
    .hint = { quiz-stakes }
quiz-steal-how = Hat das Klauen geklappt?
    .hint = { quiz-stakes }
quiz-verdict = Richtig oder falsch?
quiz-verdict-steal = Richtig oder falsch?
    .hint = Bei „falsch“ zählt die Antwort der Gegenseite.
quiz-verdict-pass = Richtig oder falsch?
    .hint = Die Gegenseite hat gepasst.
quiz-revealed = Das ist die Lösung

## What is asked in the village.

asks-players = Wie viele spielen mit?
    .hint = Es treten immer zwei an. Die anderen sind Bürgermeister und Gemeinderat.
asks-box = Mit den Karten aus der Schachtel?
    .hint = Sonst werden sie hier ausgeteilt und gezeigt.
asks-races = Wettrennen um die Karten?
    .hint = Das erste Spiel ist ohne Wettrennen einfacher.
asks-tubes = Habt ihr die Murmelröhren?
    .hint = Sonst tippt ihr auf je einer Taste um die Wette.
asks-guess = Gerade oder ungerade?
    .hint = Sag deinen Wurf richtig voraus, dann kommst du frei.
asks-tag = Gegner gefangen! Was nun?
    .hint = Würfle noch einmal, oder schick deinen Gegner an den Anfang dieser Straße.
asks-cash-or-turn = Geld oder Extrazug?
asks-wish = Wünsch dir eine Zahl
    .hint = Würfelst du sie, gehst du direkt zur Parkbank.
asks-prize-or-bench = Preis abgeben oder zurückgehen?
asks-effect = Was steht auf der Karte?
asks-task = Frage oder Aufgabe?
asks-amount = Wie viel?
    .hint =
        { $stake ->
            [collect] Laut Karte kassierst du.
            [pay] Laut Karte zahlst du.
            [question] Auf der Karte steht eine Frage.
            [stunt] Auf der Karte steht eine Aufgabe.
           *[none] Gib ein, was auf der Karte steht.
        }
asks-hundreds = Wie viele Hunderter?
asks-tens = Und wie viele Zehner?
asks-ones = Wie viel genau?
asks-spaces =
    { $stake ->
        [back] Wie viele Felder zurück?
       *[forward] Wie viele Felder vor?
    }
asks-bid = Was bietet der Bürgermeister?
    .hint = { $name } nimmt dann das Gebot oder die verdeckte Karte.
asks-offer = Nimmst du das Gebot von { $stake } $?
    .hint = Oder nimm die Karte, egal was sie wert ist.
asks-vote = Stimmt der Gemeinderat zu?
    .hint =
        { $voters ->
            [one] { $name } antwortet, dann stimmt { $names } ab. Ein Ja bringt { $council } $.
           *[other] { $name } antwortet, dann stimmen { $names } ab. Ein Ja bringt { $council } $.
        }
village-verdict = Richtig oder falsch?
    .hint =
        { $stake ->
            [stunt] Für „richtig“ gibt es die Belohnung.
           *[question] { "" }
        }
village-verdict-mayor = Richtig oder falsch?
    .hint =
        { $stake ->
            [stunt] Für „richtig“ gibt es die Belohnung. { $mayor } entscheidet als Bürgermeister.
           *[question] { $mayor } entscheidet als Bürgermeister.
        }
race-start = Ein Wettrennen!
    .hint = Jeder hat eine Taste. Wer zuerst { $marbles }-mal tippt, gewinnt.
race-who = Wer hat das Rennen gewonnen?
race-won = { $name } gewinnt das Rennen!
asks-ready = Achtung …
    .hint = Auf „Los!“ warten. Wer vorher tippt, verliert.
asks-marbles = Los!
    .hint = So schnell wie möglich tippen!
asks-quiet = Das Rennen ist vorbei

## Why the die is to be rolled.

roll-turn = Du bist dran
roll-opening = Würfle aus, wer anfängt
    .hint = Die höhere Zahl beginnt.
roll-opening-series = Würfle aus, wer anfängt
    .hint = Spiel { $game } von { $games }: { $one } gegen { $other }.
roll-free-turn = Extrazug: Würfle noch einmal
roll-one-two-three-go = Würfle eine 1, 2 oder 3
roll-jail = Würfle dich frei
    .hint =
        { $stake ->
            [odd] Du hast „ungerade“ gesagt.
           *[even] Du hast „gerade“ gesagt.
        }
roll-wishing-well = Würfle deine Wunschzahl
    .hint = Du hast dir eine { $stake } gewünscht.
roll-town-council = Würfle ungerade, dann stimmt der Rat zu
    .hint = Das bringt { $council } $.
roll-auction-block = Würfle das Gebot aus
    .hint = Jedes Auge zählt { $bid_per_spot } $.
roll-u-turn = Kehrtwende: Würfle für deinen Gegner
    .hint = So weit rückt er vor.
roll-reverse = Würfle und geh rückwärts

## The last move.

news-right = { $name } liegt richtig.
    .then = Richtig!
news-wrong = { $name } liegt falsch.
    .then = Leider falsch.
news-passed = { $name } passt.
    .then = Gepasst.
news-scored = { $name } bekommt { offer-level }.
    .then = Das gibt { offer-level }.
news-lost = { $name } verliert { offer-level }.
    .then = Das kostet { offer-level }.
news-bonus = { $name } bekommt { offer-level } als Bonus.
    .then = Dazu gibt es { offer-level } als Bonus.
news-rolled = { $name } würfelt eine { $face }.
    .then = Der Würfel zeigt eine { $face }.
news-moved = { $name } zieht auf { $place }.
    .then = Es geht auf { $place }.
news-moved-start = { $name } geht zum Start.
    .then = Es geht zum Start.
news-moved-jail = { $name } geht ins Gefängnis.
    .then = Es geht ins Gefängnis.
news-moved-jail-door = { $name } geht vors Gefängnistor.
    .then = Es geht vors Gefängnistor.
news-moved-bench = { $name } geht zur Parkbank.
    .then = Es geht zur Parkbank.
news-stayed = { $name } bleibt stehen.
    .then = Die Figur bleibt stehen.
news-stayed-too-far = { $name } bleibt stehen, denn das ist zu weit.
    .then = Das ist zu weit.
news-stayed-jail = { $name } bleibt im Gefängnis.
    .then = Das Gefängnis bleibt zu.
news-stayed-wishing-well = { $name } verfehlt die Wunschzahl.
    .then = Das ist nicht die Wunschzahl.
news-collected = { $name } kassiert { money }.
    .then = Das bringt { money }.
news-paid = { $name } zahlt { money }.
    .then = Das kostet { money }.
news-card = { $name } zieht eine Karte.
    .then = Es gibt eine Karte.
news-card-quoted = { $name } zieht die Karte „{ $text }“ ({ $effect }).
    .then = Auf der Karte steht „{ $text }“ ({ $effect }).
news-empty = { $name } findet im Stapel „{ $deck }“ keine Karte mehr.
    .then = Der Stapel „{ $deck }“ ist leer.
news-ignored-jail = { $name } sitzt im Gefängnis, da gilt die Karte nicht.
    .then = Im Gefängnis gilt die Karte nicht.
news-ignored = { $name } steht in der Schutzzone, da gilt die Karte nicht.
    .then = In der Schutzzone gilt die Karte nicht.
news-key = { $name } bekommt die Schlüsselkarte „{ $deck }“ ({ money }).
    .then = Dort gibt es die Schlüsselkarte „{ $deck }“ ({ money }).
news-returned = { $name } gibt die Schlüsselkarte „{ $deck }“ ({ money }) ab.
    .then = Das kostet die Schlüsselkarte „{ $deck }“ ({ money }).
news-raced = { $name } gewinnt das Rennen.
    .then = Rennen gewonnen!
news-tagged = { $name } fängt den Gegner.
    .then = Gegner gefangen!
news-free-turn = { $name } bekommt einen Extrazug.
    .then = Das gibt einen Extrazug.
news-lose-turn = { $name } muss einmal aussetzen.
    .then = Das heißt: einmal aussetzen.
news-skipped = { $name } setzt aus.
    .then = Dieser Zug fällt aus.
news-finished = { $name } beendet das Spiel.
    .then = Damit ist das Spiel aus.
answer-was = Die Lösung war: { $answer }.
series-goes-on = Das war Spiel { $game } von { $games }.

## The game for one.

asks-solo-game = Was möchtest du spielen?
    .hint = Birdcage spielt gegen dich.
asks-strength = Wie schwer soll es sein?
    .hint = So oft weiß Birdcage die Antwort. Der Würfel bleibt immer fair.
offer-strength =
    { $strength ->
        [1] Leicht
        [2] Mittel
       *[3] Schwer
    }: { $least }–{ $most } %
asks-rival = Birdcage ist dran
rival-tries = Birdcage spielt um { offer-level }
offer-hurry = Weiter

## Highlights, on a banner that is 160 pixels wide.

highlight-lead = In Führung!
highlight-comeback = Tolle Aufholjagd!
highlight-lead-lost = Führung weg!
highlight-level = Gleichstand!
highlight-close-finish = Das war knapp!
highlight-streak = Was für eine Serie!
highlight-slump-over = Na also!
highlight-sweep = Alle drei!
highlight-gamble-won = Mut wird belohnt!
highlight-gamble-lost = Zu viel gewagt!
highlight-steal = Geklaut!
highlight-nearly-home = Noch ein Feld!
highlight-nearly-won = Fast geschafft!
highlight-jailed = Hinter Gittern!
highlight-escape = Frei!
highlight-wish-granted = Wunsch erfüllt!
highlight-sent-back = Es geht zurück!
highlight-bargain = Gutes Geschäft!
highlight-blunder = Schlechter Tausch!
highlight-windfall = Geldregen!
