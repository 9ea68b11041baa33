replays-title = Repeticiones
replays-none = Aquí se guarda cada partida que juegas. Aún no hay ninguna.
replays-download = Descargar
replays-more = Más
replays-kept = Fijada
replays-page = Página
replays-page-of = Página { $page } de { $pages }
replays-pair = { $first } · { $second }
replays-date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
replays-time = { $date }, { $clock }
replays-received = De un archivo
replays-won = Ganó { $name }
replays-team-won = Ganó el bando de { $name }
replays-unfinished = Sin terminar
replays-cut-off = Cortada
replays-long = Una partida larga: { $megabytes } MB
replays-damaged = No se puede ver. Ábrela para saber por qué
replays-open = Abrir archivo
replays-open-about = Elige una repetición que te hayan enviado. Se comprueba y se guarda entre las tuyas.

replays-removed = se ha eliminado { $place }
replays-cannot-play = no se puede reproducir { $place }
replays-not-playable = ese archivo no se puede reproducir

replays-is-kept = Esta repetición está fijada: se queda hasta que la elimines.
replays-not-kept = Las repeticiones viejas dejan sitio a las nuevas, salvo que las fijes.
replays-keep = Fijar
replays-delete-title = ¿Eliminar esta repetición?
replays-delete-text = No se podrá recuperar.
replays-delete-yes = Sí, eliminar

viewer-play = Ver
viewer-pause = Pausa
viewer-step-back = Paso atrás
viewer-step = Paso
viewer-speed = Velocidad
viewer-times = { $times }×
viewer-thinking = Planes
viewer-take-over = Jugar aquí
viewer-seek = Buscar
viewer-again = Otra vez
viewer-tick = Tic { $tick }
viewer-result = { $subject } · tic { $tick }
viewer-end = Fin
viewer-left = Aquí se abandonó la partida
viewer-cut-off = Aquí se cortó la grabación

takeover-about = Elige una esquina y juega desde este momento. Los caudillos llevan las demás. La repetición queda como está.
takeover-standing = { $name }, con { $bricks ->
        [one] { $bricks } ladrillo
       *[other] { $bricks } ladrillos
    }
takeover-fallen = { $name }, ya cayó
