### All that the unit says, in its plain form. ../en/speech.ftl explains each message.
###
### Players are spoken to as tú, and a team as one player. No adjective agrees with a player.

# A number agrees with what it counts: "veintiún puntos".
-dollars = { $dollars ->
    [one] un dólar
   *[other] { NUMBER($dollars, form: "masculine") } dólares
  }
-spaces = { $spaces ->
    [one] una casilla
   *[other] { $spaces } casillas
  }

## The unit

ready = Todo listo.
nothing-yet = No hay nada que repetir.
bad-setting = Revisa los ajustes.
pads-lost = No encuentro las teclas.
pads-back = Ya tengo las teclas.
cage-lost = No encuentro la jaula.
cage-back = Ya tengo la jaula.
battery-low = Queda poca batería.
not-saving = No puedo guardar.
restarted = Tuve que reiniciar.
self-test = Modo de prueba.
press-selector = Pulsa el selector.
press-cheers = Pulsa el pulgar arriba.
press-jeers = Pulsa el pulgar abajo.
touch-pad = Toca la tecla { $pad }.
turn-cage = Gira la jaula.
good = Muy bien.
not-found = No responde.
test-over = Fin de la prueba.
used-up = Ya salieron todas. Volvemos a empezar.
no-board = No puedo leer el tablero.
volume = Volumen { $level }.
alone = { $words }.
number = { $value }

## The games' titles

classic = { mode-classic }
tv-guide = { mode-tv }
team-challenge = { mode-team-challenge }
all-or-nothing = { mode-all-or-nothing }
video-village = { mode-village }
own-game = Tu propio juego { $place }

## Answers

yes = sí
no = no
right = correcto
wrong = incorrecto
true = verdadero
false = falso
score = marcador
undo = deshacer
change-game = cambiar de juego
points = { $points ->
    [one] un punto
   *[other] { NUMBER($points, form: "masculine") } puntos
  }
choice = { $number }: { $words }

## Asking

menu = Menú.
leave = ¿Salimos del juego?
which-game = ¿A qué jugamos?
play-again = ¿Jugamos otra vez?
how-many-points = ¿Cuántos puntos?
true-or-false = ¿Verdadero o falso?
right-or-wrong = ¿Correcto o incorrecto?
right-or-wrong-for = { $who }, ¿correcto o incorrecto?
say-answer = Responde y pulsa el pulgar arriba.
up-or-down = ¿Pulgar arriba o abajo?
how-to-choose = Busca con el selector y pulsa el pulgar arriba.
buttons = Pulgar arriba: { $first }. Pulgar abajo: { $second }.
jeers-for = Pulgar abajo: { $answer }.
or-select = O con el selector: { $answer }.
either = Elige: { $first }, o bien { $second }.
any-of = Elige: { $first }, { $second }, o bien { $third }.

## Both games

welcome = ¡Vamos a jugar a { $game }!
welcome-back = ¡Seguimos con { $game }!
our-board = En el tablero de Birdcage.
your-board = En tu tablero número { $number }.
old-save = La partida guardada ya no sirve.
answer-is = La respuesta es: { $answer }.
undone = Jugada anulada.
no-undo = No hay nada que deshacer.
same-again = Saldrá lo mismo.
time-up = ¡Se acabó el tiempo!
tie = ¡Hay empate!
wins = ¡{ $who }, has ganado!

## TV Guide

tv-team = { $number ->
    [1] Equipo uno
   *[2] Equipo dos
  }
tv-steal = robar
tv-pass = pasar
tv-whose-question = { $team ->
    [1] Turno del equipo uno.
   *[2] Turno del equipo dos.
  }
tv-named-question = { $who }, te toca.
tv-press-selector = { $who }, pulsa el selector.
tv-selector-or-pads = Pulsa el selector, o una tecla del uno al tres.
tv-points-briefly = ¿Cuántos puntos?
tv-category = Número { $first } { $second } { $third }.
tv-worth = { points }.
tv-now-for = Ahora por { points }.
tv-at-stake = Arriesgas { points }.
tv-go-on = ¿Quieres una pregunta extra?
tv-can-steal = ¡{ $who }, puedes robar!
tv-steal-or-pass = { $who }, ¿robas o pasas?
tv-score = Marcador: { $points }.
tv-score-after-loss = { tv-score }
tv-has = { $who }, tienes { points }.
tv-has-on-space = { $who }, tienes { points }. Casilla { $space }.
tv-loses = { $who }, pierdes { points }.
tv-bonus = ¡Ocho puntos de regalo!
tv-space = Casilla { $space }.
tv-go-to-space = Ve a la casilla { $space }.
tv-extra-space = ¡Casilla de pregunta extra!
tv-move-one = Avanza una casilla.
tv-move-one-onto-extra = Avanza una casilla. ¡Casilla de pregunta extra!

## Video Village: spaces, each as a sentence

village-bus-stop = { space-bus-stop }.
village-take-a-chance = ¡{ space-take-a-chance }!
village-do-it-yourself = ¡{ space-do-it-yourself }!
village-town-council = { space-town-council }.
village-auction-block = La subasta.
village-finders-keepers = ¡{ space-finders-keepers }!
village-camera = La tienda de fotos.
village-bank = El banco.
village-jewelry = La joyería.
village-outdoor = La tienda de deportes.
village-appliances = La tienda del hogar.
village-wishing-well = { space-wishing-well }.
village-u-turn = ¡Media vuelta! Tú tiras y tu rival avanza.
village-cross-bridge = ¡{ space-cross-bridge }!
village-safety-zone = { space-safety-zone }.
village-prize-or-bench = Pierdes un premio o vuelves al parque.
village-reverse = ¡{ space-reverse }!
village-exchange = ¡{ space-exchange }!
village-finish = ¡Llegaste a la meta!
village-free-turn = ¡{ space-free-turn }!
village-lose-turn = Pierdes un turno.
village-cash-or-turn = Dinero o turno extra.
village-one-two-three-go = ¡Uno, dos, tres, ya!
village-money-space = { -dollars }.

## Video Village: names and answers

village-player = { $number ->
    [1] Jugador uno
    [2] Jugador dos
   *[other] Jugador { $number }
  }
village-dollars = { -dollars }
village-money = { street-money }
village-bridge = { street-bridge }
village-magic = { street-magic }
village-start = la salida
village-jail = la cárcel
village-jail-door = la puerta de la cárcel
village-bench = el parque
village-odd = impares
village-even = pares
village-race = una carrera
village-send-back = mandar atrás
village-agree = a favor
village-disagree = en contra
village-tie = hay empate
village-collect = cobra
village-pay = paga
village-forward = avanza
village-back = retrocede
village-a-free-turn = turno extra
village-a-lost-turn = pierdes un turno
village-to-jail = ve a la cárcel
village-to-bench = ve al parque
village-nothing = nada
village-question = una pregunta
village-stunt = un reto
village-empty = no quedan cartas
village-other-amount = otra cantidad
village-give-up-key = { $store ->
    [village-camera] devuelve la llave de la tienda de fotos
    [village-bank] devuelve la llave del banco
    [village-jewelry] devuelve la llave de la joyería
    [village-outdoor] devuelve la llave de la tienda de deportes
   *[village-appliances] devuelve la llave de la tienda del hogar
  }

## Video Village: asking

village-how-many-players = ¿Cuántos jugadores?
village-use-the-box = ¿Usamos las cartas de la caja?
village-with-races = ¿Jugamos con carreras?
village-have-tubes = ¿Tienes los tubos?
village-cage-or-selector = Gira la jaula, o pulsa el selector.
village-your-turn = { $who }.
village-roll = { $who }, tira el dado.
village-roll-low = { $who }, tira el dado. ¡Uno, dos, tres, ya!
village-roll-odd = { $who }, tira el dado. Con un impar ganas { -dollars }.
village-roll-for-bid = { $who }, tira el dado. Es para la subasta.
village-guess = { $who }, adivina para salir.
village-wish = { $who }, pide un número.
village-bid = Alcalde, ¿cuánto ofreces?
village-offer = La oferta es de { -dollars }.
village-take-it = { $who }, ¿aceptas la oferta?
village-who-won = ¿Quién ganó la carrera?
village-race-rules = A la señal, pulsa ocho veces.
village-what-card = ¿Qué dice la carta?
village-how-much = ¿Cuánto dinero?
village-how-far = ¿Cuántas casillas?
village-hundreds = ¿Cuántas centenas?
village-tens = ¿Cuántas decenas?
village-ones = ¿Cuántas unidades?

## Video Village: what happens

village-against = { $first } contra { $second }.
village-is-mayor = { $who }, haces de alcalde.
village-high-roll = Empieza el número más alto.
village-starts = { $who }, empiezas tú.
village-go-to = { $place ->
    [village-start] Ve a la salida.
    [village-jail] Ve a la cárcel.
    [village-jail-door] Ve a la puerta de la cárcel.
   *[village-bench] Ve al parque.
  }
village-go-to-street = { $street }: ve a la casilla { $count }.
village-street = { $street }, { $count }.
village-go-to-count = Casilla { $count }.
village-go-forward = Avanza { -spaces }.
village-go-back = Retrocede { -spaces }.
village-forward-onto = Avanza { -spaces }. { $space }
village-back-onto = Retrocede { -spaces }. { $space }
village-too-far = Te pasaste.
village-stay = No te muevas.
village-tag = ¡Captura!
village-no-effect = La carta no cuenta.
village-collects = Cobra { -dollars }.
village-collects-briefly = Cobra { $dollars }.
village-collect-it = Son para ti.
village-pays = Paga { -dollars }.
village-bonus = ¡Hay premio!
village-draw = Toma una carta.
village-card = Carta { $number }.
village-question-for = Una pregunta por { -dollars }.
village-stunt-for = Un reto por { -dollars }.
village-key = Una carta llave de { -dollars }.
village-was-worth = Su valor era de { -dollars }.
village-misses-turn = { $who }, pierdes un turno.
village-go = ¡Ya!
village-false-start = ¡Salida en falso!
village-won-race = ¡{ $who }, ganas la carrera!
village-game-over = Fin de la partida.
village-next-game = ¡Siguiente partida!

## Video Village: the score

village-has = { $who }, tienes { -dollars }.
village-has-keys = { $who }, tienes { -dollars }. En llaves, { $worth ->
    [one] un dólar
   *[other] { NUMBER($worth, form: "masculine") } dólares
  }.
village-at = Estás en { $place }.
village-at-street = Estás en { $street }, { $count }.
village-will-miss = Pierdes un turno.
