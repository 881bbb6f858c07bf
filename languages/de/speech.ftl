### All that the unit says, in its plain form. ../en/speech.ftl explains each message.
###
### A player is du, and a team ihr. Only the number one changes with its case.

-dollars = { $dollars ->
    [one] { $case ->
        [nominative] ein Dollar
       *[accusative] einen Dollar
      }
   *[other] { $dollars } Dollar
  }
-points = { $points ->
    [one] { $case ->
        [nominative] ein Punkt
       *[accusative] einen Punkt
      }
   *[other] { $points } Punkte
  }
-spaces = { $spaces ->
    [one] ein Feld
   *[other] { $spaces } Felder
  }

## The unit

ready = Bereit.
nothing-yet = Nichts zu wiederholen.
bad-setting = Prüfe die Einstellungen.
pads-lost = Ich finde die Tasten nicht.
pads-back = Die Tasten sind wieder da.
cage-lost = Ich finde den Käfig nicht.
cage-back = Der Käfig ist wieder da.
battery-low = Die Batterie ist fast leer.
not-saving = Ich kann nicht speichern.
restarted = Ich musste neu starten.
self-test = Selbsttest.
press-selector = Wahltaste drücken.
press-cheers = Drück Daumen hoch.
press-jeers = Drück Daumen runter.
touch-pad = Berühre Taste { $pad }.
turn-cage = Dreh den Käfig.
good = Gut.
not-found = Nicht gefunden.
test-over = Der Test ist fertig.
used-up = Das waren alle. Es geht von vorn los.
no-board = Ich kann den Spielplan nicht lesen.
volume = Lautstärke { $level }.
alone = { $words }.
number = { $value }

## The games' titles

classic = { mode-classic }
tv-guide = { mode-tv }
team-challenge = { mode-team-challenge }
all-or-nothing = { mode-all-or-nothing }
video-village = { mode-village }
own-game = Eigenes Spiel { $place }

## Answers

yes = ja
no = nein
right = richtig
wrong = falsch
true = wahr
false = falsch
score = Punktestand
undo = rückgängig
change-game = Spiel wechseln
points = { -points(case: "nominative") }
choice = { $number }: { $words }

## Asking

menu = Menü.
leave = Spiel verlassen?
which-game = Welches Spiel?
play-again = Noch einmal?
how-many-points = Wie viele Punkte?
true-or-false = Wahr oder falsch?
right-or-wrong = Richtig oder falsch?
right-or-wrong-for = { $who }, richtig oder falsch?
say-answer = Erst antworten, dann Daumen hoch.
up-or-down = Daumen hoch oder runter?
how-to-choose = Such mit der Wahltaste, dann drück Daumen hoch.
buttons = Daumen hoch: { $first }. Daumen runter: { $second }.
jeers-for = Daumen runter: { $answer }.
or-select = Oder mit der Wahltaste: { $answer }.
either = { $first } oder { $second }?
any-of = { $first }, { $second } oder { $third }?

## Both games

welcome = Willkommen bei { $game }!
welcome-back = Weiter geht's mit { $game }!
our-board = Auf dem Birdcage-Spielplan.
your-board = Auf dem eigenen Spielplan Nummer { $number }.
old-save = Der Spielstand passt nicht mehr.
answer-is = Die Antwort ist: { $answer }.
undone = Zurückgenommen.
no-undo = Nichts zurückzunehmen.
same-again = Es kommt wieder dasselbe.
time-up = Die Zeit ist um!
tie = Unentschieden!
wins = { $who } gewinnt!

## TV Guide

tv-team = Team { $number }
tv-steal = klauen
tv-pass = passen
tv-whose-question = { $team ->
    [1] Frage an Team eins.
   *[2] Frage an Team zwei.
  }
tv-named-question = Frage an { $who }.
tv-press-selector = { $who }, bitte die Wahltaste drücken.
tv-selector-or-pads = Wahltaste drücken, oder Taste eins bis drei.
tv-points-briefly = Punkte?
tv-category = Nummer { $first } { $second } { $third }.
tv-worth = { points }.
tv-now-for = Jetzt für { -points(case: "accusative") }.
tv-at-stake = Es geht um { -points(case: "accusative") }.
tv-go-on = Lust auf eine Zusatzfrage?
tv-can-steal = { $who } darf klauen!
tv-steal-or-pass = { $who }: klauen oder passen?
tv-score = Punktestand: { $points }.
tv-score-after-loss = { tv-score }
tv-has = { $who } hat { -points(case: "accusative") }.
tv-has-on-space = { $who } hat { -points(case: "accusative") } und steht auf Feld { $space }.
tv-loses = { $who } verliert { -points(case: "accusative") }.
tv-bonus = Acht Bonuspunkte!
tv-space = Feld { $space }.
tv-go-to-space = Weiter auf Feld { $space }.
tv-extra-space = Ein Feld mit Zusatzfrage!
tv-move-one = Ein Feld vor.
tv-move-one-onto-extra = Ein Feld vor. Ein Feld mit Zusatzfrage!

## Video Village: spaces, each as a sentence

village-bus-stop = { space-bus-stop }.
village-take-a-chance = { space-take-a-chance }!
village-do-it-yourself = { space-do-it-yourself }!
village-town-council = { space-town-council }.
village-auction-block = { space-auction-block }.
village-finders-keepers = { space-finders-keepers }!
village-camera = { space-camera }.
village-bank = Die Bank.
village-jewelry = { space-jewelry }.
village-outdoor = { space-outdoor }.
village-appliances = { space-appliances }.
village-wishing-well = { space-wishing-well }.
village-u-turn = Kehrtwende! Du würfelst, dein Gegner zieht.
village-cross-bridge = { space-cross-bridge }!
village-safety-zone = { space-safety-zone }.
village-prize-or-bench = { space-prize-or-bench }.
village-reverse = { space-reverse }!
village-exchange = { space-exchange }!
village-finish = Im Ziel!
village-free-turn = { space-free-turn }!
village-lose-turn = { space-lose-turn }.
village-cash-or-turn = Geld oder Extrazug.
village-one-two-three-go = Eins, zwei, drei, los!
village-money-space = { -dollars(case: "nominative") }.

## Video Village: names and answers

village-player = Spieler { $number }
village-dollars = { -dollars(case: "nominative") }
village-money = { street-money }
village-bridge = { street-bridge }
village-magic = { street-magic }
village-start = { place-start }
village-jail = { place-jail }
village-jail-door = { place-jail-door }
village-bench = { place-bench }
village-odd = ungerade
village-even = gerade
village-race = Wettrennen
village-send-back = Gegner zurückschicken
village-agree = dafür
village-disagree = dagegen
village-tie = unentschieden
village-collect = kassieren
village-pay = bezahlen
village-forward = vorwärts
village-back = zurück
village-a-free-turn = Extrazug
village-a-lost-turn = einmal aussetzen
village-to-jail = ab ins Gefängnis
village-to-bench = geh zur Parkbank
village-nothing = nichts
village-question = eine Frage
village-stunt = eine Aufgabe
village-empty = keine Karte mehr
village-other-amount = anderer Betrag
village-give-up-key = { $store ->
    [village-camera] Schlüssel abgeben: Fotoladen
    [village-bank] Schlüssel abgeben: Bank
    [village-jewelry] Schlüssel abgeben: Juwelier
    [village-outdoor] Schlüssel abgeben: Campingladen
   *[village-appliances] Schlüssel abgeben: Elektroladen
  }

## Video Village: asking

village-how-many-players = Wie viele spielen mit?
village-use-the-box = Mit den Karten aus der Schachtel?
village-with-races = Mit Wettrennen?
village-have-tubes = Habt ihr Murmelröhren?
village-cage-or-selector = Dreh den Käfig, oder drück die Wahltaste.
village-your-turn = { $who }.
village-roll = { $who }, bitte würfeln.
village-roll-low = { $who }, bitte würfeln. Eins, zwei, drei, los!
village-roll-odd = { $who }, bitte würfeln. Ungerade bringt { -dollars(case: "accusative") }.
village-roll-for-bid = { $who }, würfle für die Versteigerung.
village-guess = { $who }, rate dich frei.
village-wish = { $who }, wünsch dir eine Zahl.
village-bid = Bürgermeister, dein Gebot?
village-offer = Das Gebot: { -dollars(case: "nominative") }.
village-take-it = { $who }, nimmst du an?
village-who-won = Wer war schneller?
village-race-rules = Bei „los“ acht Mal drücken.
village-what-card = Was steht darauf?
village-how-much = Wie viel?
village-how-far = Wie weit?
village-hundreds = Wie viele Hunderter?
village-tens = Wie viele Zehner?
village-ones = Wie viele Einer?

## Video Village: what happens

village-against = { $first } gegen { $second }.
village-is-mayor = { $who } ist Bürgermeister.
village-high-roll = Die höhere Zahl beginnt.
village-starts = { $who } beginnt.
village-go-to = { $place ->
    [village-start] Geh zum Start.
    [village-jail] Ab ins Gefängnis.
    [village-jail-door] Geh zum Gefängnistor.
   *[village-bench] Geh zur Parkbank.
  }
village-go-to-street = Geh zur { $street } { $count }.
village-street = { $street } { $count }.
village-go-to-count = Feld { $count }.
village-go-forward = Geh { -spaces } vor.
village-go-back = Geh { -spaces } zurück.
village-forward-onto = Geh { -spaces } vor. { $space }
village-back-onto = Geh { -spaces } zurück. { $space }
village-too-far = Zu weit.
village-stay = Bleib stehen.
village-tag = Gegner gefangen!
village-no-effect = Dort gilt die Karte nicht.
village-collects = Kassiere { -dollars(case: "accusative") }.
village-collects-briefly = Kassiere { -dollars(case: "accusative") }.
village-collect-it = Für dich.
village-pays = Zahle { -dollars(case: "accusative") }.
village-bonus = Bonus!
village-draw = Zieh eine Karte.
village-card = Karte { $number }.
village-question-for = Eine Frage für { -dollars(case: "accusative") }.
village-stunt-for = Eine Aufgabe für { -dollars(case: "accusative") }.
village-key = Eine Schlüsselkarte. Wert: { -dollars(case: "nominative") }.
village-was-worth = Der Wert war { -dollars(case: "nominative") }.
village-misses-turn = { $who } setzt einmal aus.
village-go = Los!
village-false-start = Fehlstart!
village-won-race = { $who } gewinnt das Rennen!
village-game-over = Das Spiel ist aus.
village-next-game = Nächstes Spiel!

## Video Village: the score

village-has = { $who } hat { -dollars(case: "accusative") }.
village-has-keys = { $who } hat { -dollars(case: "accusative") } und Schlüssel für { $worth ->
    [one] einen Dollar
   *[other] { $worth } Dollar
  }.
village-at = { $place ->
    [village-start] Steht am Start.
    [village-jail] Sitzt im Gefängnis.
    [village-jail-door] Steht am Gefängnistor.
   *[village-bench] Sitzt auf der Parkbank.
  }
village-at-street = Steht auf { $street } { $count }.
village-will-miss = Setzt einmal aus.
