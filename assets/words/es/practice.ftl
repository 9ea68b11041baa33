practice-title = Práctica
practice-name-parry = La parada
practice-name-throw = El tiro certero
practice-name-bank = El tiro de banda
practice-about-parry = Diez llamaradas. Cuanto más te atrevas a esperar, más puntos ganas.
practice-about-throw = Diez lanzamientos a un aro que se encoge y, al final, se mueve.
practice-about-bank = Diez lanzamientos que deben rebotar en una banda.

practice-how-parry = Recibe cada llamarada y pulsa { $button } justo cuando llegue.
practice-how-throw = Mantén { $button } para atrapar. Muévete para apuntar y suelta para dar en el aro.
practice-how-throw-tap = Pulsa { $button } para atrapar. Muévete para apuntar y pulsa para dar en el aro.
practice-how-bank = Atrapa la bola y lánzala al aro con rebote en una banda.

outcome-parried = Parada, { $millis } ms antes del impacto: +{ $points }
outcome-early = Te adelantaste { $millis } ms
outcome-late = Te retrasaste { $millis } ms
outcome-hasty = Pulsaste demasiado seguido. Pulsa solo una vez
outcome-not-pressed = Bloqueada, pero sin parada. Pulsa cuando llegue
outcome-wide = Fuera por el ancho de { $widths ->
        [one] { $widths } bola
       *[other] { $widths } bolas
    }
outcome-hit = En el aro: +{ $points }
outcome-straight = Esa fue recta. Hazla rebotar en una banda
outcome-not-caught = Atrápala primero. Ahí viene de nuevo

practice-no-medal = Sin medalla
practice-bronze = Bronce
practice-silver = Plata
practice-gold = Oro
practice-points = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
practice-best = Récord: { $points } · { $medal }
practice-best-assisted = Récord con ayudas: { $points } · { $medal }
practice-untried = Aún sin intentar
practice-new-best = Tu nuevo récord
practice-new-best-assisted = Tu nuevo récord con ayudas
practice-next-medal = { $medal } a partir de { $points }
practice-again = Reintentar
practice-restart = Reiniciar
practice-restart-title = ¿Reiniciar el ejercicio?
practice-restart-yes = Sí, reiniciar
practice-leave-title = ¿Salir del ejercicio?
practice-stop-text = Los puntos que llevas no contarán.

daily-title = Reto diario
daily-of = Reto diario del { $date }
daily-about = Una partida al día, igual para todos. Envía la repetición a un amigo como prueba.
daily-goal = Vence a tres caudillos lo antes posible. Inténtalo cuantas veces quieras. Hay un nuevo reto a medianoche UTC.
daily-play = Jugar
daily-results = Resultados de hoy
daily-sharing = Un resultado es su repetición. El juego la reproduce entera, y la incluye aquí si es una partida limpia de este día.
daily-save = Guardar mi mejor intento
daily-saved = Se guardó en { $place }
daily-open = Abrir repetición de amigo
daily-streak = Racha de victorias: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }

daily-won = victoria en { $seconds } s
daily-lost = derrota, con { $bricks ->
        [one] { $bricks } ladrillo roto
       *[other] { $bricks } ladrillos rotos
    }
daily-best = Tu récord de hoy: { $score }
daily-best-assisted = Tu récord de hoy con ayudas: { $score }
daily-standing = { $name }: { $score }
daily-standing-assisted = { $name }, con ayudas: { $score }
daily-verdict = Tu resultado: { $score }. Tu récord de hoy: { $best }.
daily-verdict-best = Tu récord de hoy: { $score }.
daily-verified = Resultado auténtico del reto diario del { $date }: { $score }, sin ayudas.
daily-verified-assisted = Resultado auténtico del reto diario del { $date }: { $score }. Ayudas: { $assists }.

daily-refused = No es un resultado del reto diario del { $date }. { $reason }
daily-flaw-other-start = No empieza como la partida de ese día en esta versión.
daily-flaw-restored = Salta a una posición a la que no se llegó jugando.
daily-flaw-stand-in = Un caudillo jugó una parte.
daily-flaw-unfinished = No se jugó hasta el final.
