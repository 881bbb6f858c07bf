### The show in Spanish. languages/en/show.ftl says when each line is heard.

## Both games

remark-miss =
    .a = No pasa nada.
    .b = Esta vez no.
    .c = ¡Mala suerte!
    .d = Era difícil.
    .e = ¡Había que intentarlo!
    .f = Algo hemos aprendido.
    .g = La culpa es de la pregunta.
    .h = Quedan muchas más.
    .i = ¡Ánimo!
    .j = No se lo diremos a nadie.
    .k = Hasta los sabios fallan.
    .l = Para la próxima.
    .m = Esa se escapó.
    .n = ¿Quién escribe estas preguntas?
    .o = Nada grave.
    .p = Les pasa a los mejores.
    .q = Ahora ya no se olvida.
    .r = Vamos con la siguiente.
    .s = El jurado dice que no.
    .t = Nadie lo sabe todo.
remark-hit =
    .a = ¡Muy bien hecho!
    .b = Te lo has ganado.
    .c = ¡Qué talento!
    .d = ¡Saluda al público!
    .e = Hasta pareció fácil.
    .f = ¡Ha nacido una estrella!
remark-finish =
    .a = ¡Qué bien jugaron todos!
    .b = Ha sido un placer.
    .c = Hasta aquí el programa. ¡Gracias por jugar!
    .d = Ahora toca ganar con modestia.
    .e = ¡Un aplauso para todos!
remark-close-finish =
    .a = ¡Qué final! Casi no podía mirar.
    .b = Más reñido, imposible.
    .c = ¡Por muy poco! Esto pide revancha.

## TV Guide

remark-tv-theme =
    .a = { SOUND("theme_tv") }
remark-tv-fanfare =
    .a = { SOUND("fanfare_tv") }
remark-tv-opening =
    .a = ¡A pensar se ha dicho!
    .b = Suerte, y sin hacer trampa.
    .c = ¡Luces, cámara, preguntas!
    .d = Que gane el mejor sofá.
tv-whose-question =
    .a = { $team ->
        [1] Equipo uno.
       *[2] Equipo dos.
      }
    .b = { $team ->
        [1] Le toca al equipo uno.
       *[2] Le toca al equipo dos.
      }
    .c = { $team ->
        [1] Ahora, equipo uno.
       *[2] Ahora, equipo dos.
      }
    .d = { $team ->
        [1] Adelante, equipo uno.
       *[2] Adelante, equipo dos.
      }
    .e = { $team ->
        [1] ¡Vamos, equipo uno!
       *[2] ¡Vamos, equipo dos!
      }
    .f = { $team ->
        [1] Juega el equipo uno.
       *[2] Juega el equipo dos.
      }
    .g = { $team ->
        [1] ¿Listos, equipo uno?
       *[2] ¿Listos, equipo dos?
      }
tv-named-question =
    .a = { $who }.
    .b = { $who }, te toca.
    .c = Ahora juega { $who }.
    .d = Turno de { $who }.
tv-score =
    .a = Total: { $points }.
    .b = Llevas { $points }.
    .c = Sube a { $points }.
    .d = ¡Sí! Llega a { $points }.
    .e = Marcador: { $points }.
    .f = Vas por { $points }.
tv-extra-space =
    .a = ¡Casilla extra!
    .b = ¡Es una casilla extra!
remark-slump =
    .a = La suerte tiene que cambiar.
    .b = La próxima puede ser la buena.
    .c = Así empiezan las grandes remontadas.
remark-slump-over =
    .a = ¡Así se hace!
    .b = Yo sabía que sí.
    .c = ¡Vuelve la suerte!
remark-streak =
    .a = { SOUND("sting_up") } ¡Qué racha!
    .b = { SOUND("sting_up") } ¡Una tras otra!
    .c = { SOUND("sting_up") } ¡Esto no hay quien lo pare!
    .d = { SOUND("sting_up") } Aquí alguien ha estudiado.
    .e = { SOUND("sting_up") } Voy a necesitar preguntas más difíciles.
remark-sweep =
    .a = { SOUND("sting_up") } ¡Tres de tres!
    .b = { SOUND("sting_up") } ¡Ronda perfecta!
    .c = { SOUND("sting_up") } ¡La colección completa!
    .d = { SOUND("sting_up") } ¡No quedó ni una miga!
remark-gamble-won =
    .a = { SOUND("sting_up") } ¡La apuesta salió bien!
    .b = { SOUND("sting_up") } La suerte es de los valientes.
    .c = { SOUND("sting_up") } ¡Nervios de acero!
    .d = { SOUND("sting_up") } Valió la pena arriesgar.
remark-gamble-lost =
    .a = { SOUND("sting_down") } Fue un intento valiente.
    .b = { SOUND("sting_down") } Como vienen, se van.
    .c = { SOUND("sting_down") } Yo también me habría arriesgado.
    .d = { SOUND("sting_down") } Fue bonito mientras duró.
remark-steal =
    .a = { SOUND("sting_up") } ¡Buen robo!
    .b = { SOUND("sting_up") } ¡Delante de sus narices!
    .c = { SOUND("sting_up") } ¡Y a plena luz del día!
remark-lead =
    .a = ¡A la cabeza!
    .b = ¡Tenemos nuevo líder!
    .c = ¡Mira quién va delante!
    .d = ¡Cambia el liderato!
    .e = ¡Y se pone por delante!
    .f = ¡Al primer puesto!
remark-lead-lost =
    .a = Eso cuesta el primer puesto.
    .b = Y se queda atrás.
remark-comeback =
    .a = { SOUND("sting_up") } ¡Qué remontada!
    .b = { SOUND("sting_up") } ¡Desde atrás hasta el primer puesto!
    .c = { SOUND("sting_up") } ¡Nunca hay que rendirse!
    .d = { SOUND("sting_up") } ¿Quién lo iba a decir?
remark-nearly-home =
    .a = { SOUND("sting_close") } ¡Solo falta una casilla!
    .b = { SOUND("sting_close") } ¡La meta está a la vista!
    .c = { SOUND("sting_close") } ¡Una casilla más!
remark-nearly-won =
    .a = { SOUND("sting_close") } ¡Una más puede dar la victoria!
    .b = { SOUND("sting_close") } ¡Faltan muy pocos puntos!
    .c = { SOUND("sting_close") } ¡Ya casi!
remark-scores =
    .a = { $own } a { $other }.
remark-all-square =
    .a = Empate a { $points }.
remark-level =
    .a = ¡Y hay empate!
    .b = ¡Codo con codo!
    .c = ¡Iguales!
    .d = ¡Esto está empatado!
    .e = ¡Ni un punto de diferencia!

## Video Village

remark-village-theme =
    .a = { SOUND("theme_village") }
remark-village-fanfare =
    .a = { SOUND("fanfare_village") }
remark-village-opening =
    .a = ¡Las tiendas ya están abiertas!
    .b = Cuidado con la cárcel, y feliz visita.
    .c = Hace un día precioso para pasear.
    .d = Tú pones la suerte, y nosotros el dinero.
village-collects-briefly =
    .a = Cobra { $dollars }.
    .b = Toma { $dollars }.
    .c = Ganas { $dollars }.
village-too-far =
    .a = Te pasaste.
    .b = Demasiado lejos.
    .c = Es demasiado.
remark-jailed =
    .a = { SOUND("sting_jail") } Seguro que es un malentendido.
    .b = { SOUND("sting_jail") } Dicen que la sopa es buena.
    .c = { SOUND("sting_jail") } ¡No olvides escribirnos!
    .d = { SOUND("sting_jail") } Es solo una visita corta.
    .e = { SOUND("sting_jail") } Te llevaremos un pastel.
    .f = { SOUND("sting_jail") } Al menos el cuarto es gratis.
remark-still-in-jail =
    .a = Al guardia le caes bien.
    .b = La puerta se atascó.
    .c = ¡Habrá que hacer un túnel!
    .d = Pues más sopa.
    .e = ¡Esa no era la llave!
    .f = Quizá a la próxima.
remark-escape =
    .a = { SOUND("sting_up") } ¡Y ya estás libre!
    .b = { SOUND("sting_up") } ¡Qué fuga!
    .c = { SOUND("sting_up") } ¡Disfruta del aire libre!
    .d = { SOUND("sting_up") } El guardia te va a extrañar.
    .e = { SOUND("sting_up") } ¡Adiós a la cárcel!
remark-wish-granted =
    .a = { SOUND("sting_magic") } ¡Tu deseo se cumplió!
    .b = { SOUND("sting_magic") } ¡El pozo funciona de verdad!
    .c = { SOUND("sting_magic") } ¡Eso sí que es magia!
remark-wish-missed =
    .a = El pozo no estaba escuchando.
    .b = Solo se oyó un chapoteo.
    .c = La rana lo siente mucho.
    .d = Y eso que era un buen deseo.
remark-tag =
    .a = ¡Qué casualidad verte por aquí!
    .b = En esta casilla no caben dos.
    .c = ¡Dos en la misma casilla!
    .d = Vaya, qué encuentro.
remark-sent-back =
    .a = { SOUND("sting_down") } Así lo ves todo otra vez.
    .b = { SOUND("sting_down") } Un paseo siempre viene bien.
    .c = { SOUND("sting_down") } Ya te sabes el camino.
remark-bargain =
    .a = { SOUND("sting_up") } ¡Qué buen negocio!
    .b = { SOUND("sting_up") } ¡Elegiste bien!
    .c = { SOUND("sting_up") } Tienes olfato para los negocios.
    .d = { SOUND("sting_up") } ¿Ves a través de las cartas?
remark-blunder =
    .a = Bueno, no podías saberlo.
    .b = Así son las subastas.
    .c = Yo habría hecho lo mismo.
    .d = Mejor no pensarlo.
remark-windfall =
    .a = ¡Qué suerte!
    .b = Vas a necesitar bolsillos más grandes.
    .c = ¡Eso es ir de compras!
    .d = Un premio estupendo.
    .e = ¡Acuérdate de tus amigos!
remark-richest =
    .a = { $who } pasa al frente, { $best } a { $second }.
    .b = { $who } ya tiene más dinero, { $best } a { $second }.
    .c = { $who } toma la delantera, { $best } a { $second }.
remark-back-on-top =
    .a = { SOUND("sting_up") } ¡Qué remontada! { $who } va delante, { $best } a { $second }.
    .b = { SOUND("sting_up") } ¡De la nada a la fortuna! { $who } va delante, { $best } a { $second }.
