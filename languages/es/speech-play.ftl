### The short game, a small pack, and the game for one. ../en/speech-play.ftl explains them.

short-game = ¡Partida corta!
tv-first-to = Hasta { points }.
two-left = Elige: { $first ->
    [1] un punto
   *[other] { $first } puntos
  }, o bien { points }.
one-left = Solo queda la de { points }.

solo = { mode-solo }
solo-birdcage = Birdcage
solo-how-strong = ¿En qué nivel?
solo-easy = nivel fácil
solo-medium = nivel medio
solo-hard = nivel difícil
solo-cover-answers = Tapa las respuestas.
solo-your-question = Es tu turno.
solo-goes-for = Birdcage juega por { points }.
solo-goes-on = ¡Birdcage sigue!
solo-steals = ¡Birdcage quiere robar!
solo-passes = Birdcage pasa.
solo-rolls = Birdcage tira.
solo-sends-back = ¡Birdcage te manda atrás!
solo-takes-offer = Birdcage acepta.
solo-takes-card = Birdcage no acepta.
