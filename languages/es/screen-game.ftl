### The television: its buttons, what is asked, and what has just happened.

## Buttons.

offer-draw = Sacar categoría
offer-draw-number = Sacar número
offer-roll = Tirar el dado
offer-rolled = Saqué un { $face }
offer-cheer = Aplausos
offer-jeer = Abucheos
offer-category = Otro nivel
offer-level =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
offer-answer = Opción { $number }
offer-reveal = Ver la respuesta
offer-answered = Ya respondí
offer-right = Correcto
offer-wrong = Incorrecto
offer-steal = Robar
offer-pass = Pasar
offer-pass-level = Sin pregunta
offer-right-steal = Robo acertado
offer-wrong-steal = Robo fallido
offer-go = Seguir
offer-stop = Parar y sumar
offer-players =
    { $players ->
        [1] Solo yo
       *[other] { $players } jugadores
    }
offer-odd = Impar
offer-even = Par
offer-free-turn = Turno extra
offer-send-back = Mandar atrás
offer-race = Hacer una carrera
offer-start = Empezar la carrera
offer-accept = Aceptar la oferta
offer-reject = Tomar la carta
offer-agree = Mayoría a favor
offer-disagree = Mayoría en contra
offer-tie = Empate
offer-return = Devolver: { $store }
offer-bench = Volver al parque
offer-collect = Cobra
offer-pay = Paga
offer-forward = Avanza
offer-back = Retrocede
offer-lose-turn = Pierde un turno
offer-jail = Ve a la cárcel
offer-question = Pregunta
offer-stunt = Reto
offer-nothing = Otra cosa
offer-empty = No quedan cartas
offer-spaces = { $spaces }
offer-other = Otra cantidad
offer-score = Marcador
offer-undo = Deshacer
offer-change = Cambiar de juego
offer-go-back = Volver
offer-yes = Sí
offer-no = No
offer-yes-again = Jugar otra vez
offer-no-again = Otro juego
offer-yes-verdict = Correcto
offer-no-verdict = Incorrecto
offer-yes-leave = Dejarla
offer-no-leave = Seguir jugando
offer-yes-box = Tenemos las cartas
offer-no-box = Repartirlas aquí
offer-yes-races = Con carreras
offer-no-races = Sin carreras
offer-yes-tubes = Tenemos los tubos
offer-no-tubes = Usar los botones

## What is asked: a headline, and often a hint below it.

welcome-in = ¡Hoy es noche de juegos!
    .hint = Elige un juego, o prueba el control remoto y la jaula.
you-rolled = ¡Sacaste un { $face }!
asks-menu = Menú
asks-game = ¿A qué jugamos?
asks-leave = ¿Dejar esta partida de { $game }?
    .hint = Se perderá el marcador.
asks-self-test = Modo de prueba
    .hint = Haz lo que diga la voz.
game-tied = ¡Hay empate!
game-won = ¡Gana { $name }!
    .hint =
        { $by ->
            [finish] Gana quien llega primero a la última casilla, tenga los puntos que tenga.
            [target] Gana quien llega primero a { $winning_points } puntos.
            [money] Gana quien tiene más dinero.
           *[points] Gana quien tiene más puntos.
        }

## What is asked in a quiz.

asks-number = Te toca
asks-level = ¿Por cuántos puntos?
    .hint = A más puntos, más difícil.
asks-extra = ¿Una pregunta extra?
    .hint = Si paras, sumas { offer-level }. Si sigues, ganas las dos preguntas o ninguna.
quiz-true-or-false = ¿Verdadero o falso?
quiz-pick = Elige tu respuesta
quiz-aloud = Responde en voz alta
    .hint = Luego comprueba si acertaste.
quiz-aloud-stealable = Responde en voz alta
    .hint = Luego tus rivales podrán intentar robar.
quiz-stakes = Un robo suma { $top_level } puntos, o los resta.
quiz-steal-pick = ¿Robas o pasas?
    .hint = Para robar, elige tu respuesta. { quiz-stakes }
quiz-steal-say = ¿Robas o pasas?
    .hint = Para robar, di primero tu respuesta. { quiz-stakes }
quiz-steal-right = ¿Acertaste el robo?
    .hint = { quiz-stakes }
quiz-steal-how = ¿Cómo salió el robo?
    .hint = { quiz-stakes }
quiz-verdict = ¿Correcto o incorrecto?
quiz-verdict-steal = ¿Correcto o incorrecto?
    .hint = Si fallaste, vale el robo de tus rivales.
quiz-verdict-pass = ¿Correcto o incorrecto?
    .hint = Tus rivales pasaron.
quiz-revealed = Esa es la respuesta

## What is asked in the village.

asks-players = ¿Cuántos juegan?
    .hint = Compiten dos a la vez. Los demás son el alcalde y el consejo.
asks-box = ¿Tienes las cartas de la caja?
    .hint = Si no, se reparten y se muestran aquí.
asks-races = ¿Carreras por las cartas?
    .hint = La primera partida es más fácil sin carreras.
asks-tubes = ¿Tienes los tubos de la caja?
    .hint = Si no, cada uno compite tocando su botón.
asks-guess = ¿Par o impar?
    .hint = Adivina tu tirada para salir de la cárcel.
asks-tag = ¡Atrapaste a tu rival!
    .hint = Tira otra vez, o manda a tu rival al principio de esta calle.
asks-cash-or-turn = ¿Dinero o turno extra?
asks-wish = Pide un número
    .hint = Si lo sacas, vas directo al parque.
asks-prize-or-bench = ¿Devuelves un premio o retrocedes?
asks-effect = ¿Qué dice la carta?
asks-task = ¿Pregunta o reto?
asks-amount = ¿Cuánto?
    .hint =
        { $stake ->
            [collect] La carta dice «cobra».
            [pay] La carta dice «paga».
            [question] La carta dice «pregunta».
            [stunt] La carta dice «reto».
           *[none] Indica lo que dice la carta.
        }
asks-hundreds = ¿Cuántas centenas?
asks-tens = ¿Y cuántas decenas?
asks-ones = ¿Cuál es la cantidad exacta?
asks-spaces =
    { $stake ->
        [back] ¿Cuántas casillas retrocedes?
       *[forward] ¿Cuántas casillas avanzas?
    }
asks-bid = ¿Cuánto ofrece el alcalde?
    .hint = Luego { $name } elige: la oferta, o la carta sin verla.
asks-offer = ¿Aceptas la oferta de { $stake } $?
    .hint = O toma la carta, valga lo que valga.
asks-vote = ¿El consejo está de acuerdo?
    .hint =
        { $voters ->
            [one] Responde { $name } y luego vota { $names }. Convencer vale { $council } $.
           *[other] Responde { $name } y luego votan { $names }. Convencer vale { $council } $.
        }
village-verdict = ¿Correcto o incorrecto?
    .hint =
        { $stake ->
            [stunt] Si salió bien, hay premio.
           *[question] { "" }
        }
village-verdict-mayor = ¿Correcto o incorrecto?
    .hint =
        { $stake ->
            [stunt] Si salió bien, hay premio. Decide { $mayor }, como alcalde.
           *[question] Decide { $mayor }, como alcalde.
        }
race-start = ¡Carrera!
    .hint = Cada uno tiene un botón. Gana quien llegue antes a { $marbles } toques.
race-who = ¿Quién ganó la carrera?
race-won = ¡{ $name } gana la carrera!
asks-ready = Preparados…
    .hint = Espera al «¡Ya!». Quien toque antes pierde.
asks-marbles = ¡Ya!
    .hint = Toca lo más rápido que puedas.
asks-quiet = Terminó la carrera

## Why the die is to be rolled.

roll-turn = Te toca tirar
roll-opening = Tira para ver quién empieza
    .hint = Empieza quien saque más.
roll-opening-series = Tira para ver quién empieza
    .hint = Partida { $game } de { $games }: { $one } contra { $other }.
roll-free-turn = Turno extra: tira otra vez
roll-one-two-three-go = Saca 1, 2 o 3 para salir
roll-jail = Tira para salir de la cárcel
    .hint =
        { $stake ->
            [odd] Dijiste impar.
           *[even] Dijiste par.
        }
roll-wishing-well = Tira por tu deseo
    .hint = Pediste un { $stake }.
roll-town-council = Saca impar y convence al consejo
    .hint = Así ganas { $council } $.
roll-auction-block = Tira para fijar la oferta
    .hint = Son { $bid_per_spot } $ por cada punto del dado.
roll-u-turn = Media vuelta: tira por tu rival
    .hint = Avanzará lo que saques.
roll-reverse = Marcha atrás: tira y retrocede

## The last move.

news-right = { $name } acierta.
    .then = Acierta.
news-wrong = { $name } falla.
    .then = Falla.
news-passed = { $name } pasa.
    .then = Pasa.
news-scored = { $name } suma { offer-level }.
    .then = Suma { offer-level }.
news-lost = { $name } pierde { offer-level }.
    .then = Pierde { offer-level }.
news-bonus = { $name } gana el bono de { offer-level }.
    .then = Gana el bono de { offer-level }.
news-rolled = { $name } saca un { $face }.
    .then = Saca un { $face }.
news-moved = { $name } va a { $place }.
    .then = Va a { $place }.
news-moved-start = { $name } va a la salida.
    .then = Va a la salida.
news-moved-jail = { $name } va a la cárcel.
    .then = Va a la cárcel.
news-moved-jail-door = { $name } sale a la puerta de la cárcel.
    .then = Sale a la puerta de la cárcel.
news-moved-bench = { $name } va al parque.
    .then = Va al parque.
news-stayed = { $name } no se mueve.
    .then = No se mueve.
news-stayed-too-far = { $name } no se mueve porque se pasaría.
    .then = Se pasaría, así que no se mueve.
news-stayed-jail = { $name } sigue en la cárcel.
    .then = Sigue en la cárcel.
news-stayed-wishing-well = { $name } se queda sin su deseo.
    .then = Se queda sin su deseo.
news-collected = { $name } cobra { money }.
    .then = Cobra { money }.
news-paid = { $name } paga { money }.
    .then = Paga { money }.
news-card = { $name } saca una carta.
    .then = Saca una carta.
news-card-quoted = { $name } saca la carta «{ $text }» ({ $effect }).
    .then = Saca la carta «{ $text }» ({ $effect }).
news-empty = { $name } no encuentra cartas en el mazo «{ $deck }».
    .then = No quedan cartas en el mazo «{ $deck }».
news-ignored-jail = { $name } está en la cárcel, donde la carta no tiene efecto.
    .then = En la cárcel la carta no tiene efecto.
news-ignored = { $name } está en la zona segura, donde la carta no tiene efecto.
    .then = En la zona segura la carta no tiene efecto.
news-key = { $name } se lleva la carta llave «{ $deck }» ({ money }).
    .then = Se lleva la carta llave «{ $deck }» ({ money }).
news-returned = { $name } devuelve la carta llave «{ $deck }» ({ money }).
    .then = Devuelve la carta llave «{ $deck }» ({ money }).
news-raced = { $name } gana la carrera.
    .then = Gana la carrera.
news-tagged = { $name } atrapa a su rival.
    .then = Atrapa a su rival.
news-free-turn = { $name } gana un turno extra.
    .then = Gana un turno extra.
news-lose-turn = { $name } perderá un turno.
    .then = Perderá un turno.
news-skipped = { $name } pierde este turno.
    .then = Pierde este turno.
news-finished = { $name } termina la partida.
    .then = Así termina la partida.
answer-was = La respuesta era: { $answer }.
series-goes-on = Esa fue la partida { $game } de { $games }.

## The game for one.

asks-solo-game = ¿A qué quieres jugar?
    .hint = Birdcage será tu rival.
asks-strength = ¿En qué nivel?
    .hint = Indica cuántas veces acierta Birdcage. El dado nunca hace trampa.
offer-strength =
    { $strength ->
        [1] Fácil
        [2] Medio
       *[3] Difícil
    }: { $least }–{ $most } %
asks-rival = Turno de Birdcage
rival-tries = Birdcage juega por { offer-level }
offer-hurry = Seguir

## Highlights, on a banner that is 160 pixels wide.

highlight-lead = ¡En cabeza!
highlight-comeback = ¡Qué remontada!
highlight-lead-lost = ¡Adiós, ventaja!
highlight-level = ¡Van empatados!
highlight-close-finish = ¡Qué final!
highlight-streak = ¡Qué racha!
highlight-slump-over = ¡Eso es!
highlight-sweep = ¡Tres de tres!
highlight-gamble-won = ¡Valió la pena!
highlight-gamble-lost = ¡Mala apuesta!
highlight-steal = ¡Buen robo!
highlight-nearly-home = ¡Falta una casilla!
highlight-nearly-won = ¡Ya casi!
highlight-jailed = ¡Entre rejas!
highlight-escape = ¡Libre!
highlight-wish-granted = ¡Deseo concedido!
highlight-sent-back = ¡Para atrás!
highlight-bargain = ¡Buen negocio!
highlight-blunder = ¡Mal negocio!
highlight-windfall = ¡Qué dineral!
