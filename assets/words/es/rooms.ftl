rooms-title = Mis salas
rooms-about = Una sala propia conserva su enlace, sus reglas y su clasificación de un día para otro.
rooms-open = Abrir { $name }
rooms-move = Trasladar
rooms-name = Nombre de la nueva sala
rooms-make = Nueva sala
rooms-delete-title = ¿Eliminar { $name }?
rooms-delete-text = Su enlace deja de funcionar, y se pierde su clasificación.
rooms-delete-yes = Sí, eliminar
rooms-recent = Salas que has visitado
rooms-forget = Olvidar
rooms-forget-title = ¿Olvidar { $name }?
rooms-forget-text = Necesitarás su enlace para volver.
rooms-forget-yes = Sí, olvidar

room-waiting-title = El anfitrión no está
room-waiting-about = Esta sala está cerrada ahora. Quédate aquí, y entrarás en cuanto su anfitrión la abra.
room-waiting-doubt = Si tus amigos ya están dentro, algo corta el paso entre ellos y tú.

room-bad-name = el nombre de una sala tiene de 1 a { $most } letras
room-name-taken = ya hay una sala llamada { $name }
room-open-already = la sala { $name } ya está abierta, en otra ventana o proceso
room-file-damaged = no se puede usar { $file }, que queda como está
room-line-damaged = la línea { $number } está dañada
room-another-room = es otra sala
room-standings-full = { $file } está lleno
room-not-stored = Las reglas y los vetos de la sala no se están guardando: { $cause }.
room-result-not-stored = Ese resultado no se guardó en la clasificación: { $cause }.

room-news-waiting = El anfitrión de la sala no está. Esperando a que vuelva.
room-news-deferred = Se hará cuando termine esta partida.
room-news-deserted = Se fueron todos los jugadores, así que la partida termina.
room-news-muted = El anfitrión te silenció, así que nadie lee eso.
room-news-stood-up = Has cedido tu puesto. Toma otro cuando quieras jugar.
room-news-idle-warning = Los demás esperan. Tienes { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } para pulsar «Listo», o perderás tu puesto.
room-news-idle = { $name } no ha pulsado «Listo», y perderá su puesto en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.

room-problem-no-controls = Solo el anfitrión o un admin puede hacer eso.
room-problem-owner-away = Eso tendrá que esperar a que vuelva el anfitrión.
room-problem-match-running = Hay una partida en curso. Espera a que termine.
room-problem-no-match = No hay ninguna partida en curso.
room-problem-no-such-guest = Ese invitado no existe.
room-problem-nobody-seated = Nadie tiene puesto.
room-problem-no-rivals = Una partida necesita rivales.
room-problem-no-such-arena = Eso no es el nombre ni el código de una arena.
room-problem-cup-size = Una copa necesita de { $least } a { $most } personas que tengan puesto o lo esperen.
room-problem-shared-machine = En una copa, cada persona necesita su propio dispositivo.
room-problem-too-fast = Demasiados mensajes. Espera un momento.
room-problem-impossible = Eso no se puede hacer en esta sala.

admin-title = Enlace de admin
admin-about = Quien entre con él tendrá los controles del anfitrión.
admin-copy = Copiar enlace admin
admin-copied = Enlace de admin copiado. Envíalo solo a gente de confianza.
admin-replace = Cambiarlo
admin-replace-title = ¿Cambiar el enlace de admin?
admin-replace-text = El anterior deja de funcionar, y los demás admins pierden los controles del anfitrión. El enlace normal queda como está.
admin-replace-yes = Sí, cambiar
invite-admin-link = El enlace de admin es { $invite }
invite-admin-link-button = Puedes copiar el enlace de admin en «Gente».

standings-title = Clasificación
standings-empty = La clasificación empieza con el primer resultado de una sala permanente.
standings-rating = Nivel
standings-wins = Ganadas
standings-played = Jugadas
standings-about = El nivel sale del orden en que termina cada quien. El promedio es 1000.
standings-assisted = { $name } *
standings-assisted-about = * Ha jugado con ayudas.

cup-title = Copa
cup-about = Una copa es para entre { $least } y { $most } personas, e incluye a todos los que tienen puesto o lo esperan. Reparte sola los puestos de cada cruce, y pasan los dos mejores.
cup-begin = Iniciar copa
cup-call-off = Anular la copa
cup-call-off-title = ¿Anular la copa?
cup-call-off-text = Se pierde el cuadro. Las partidas ya jugadas siguen contando.
cup-call-off-yes = Sí, anular
cup-play-on = Seguir
cup-first-round = Primera fase
cup-semi-finals = Semifinales
cup-final = Final
cup-undecided = Por definir
cup-news-heat = Próximo cruce: { $names }.
cup-news-final = La final: { $names }.
cup-news-champion = ¡{ $name } gana la copa!
cup-news-called-off = Se anuló la copa.

room-typed-done = Hecho.
room-typed-unknown = No existe el comando { $word }. Escribe /help para ver la lista.
room-typed-nobody = Aquí nadie se llama { $name }.
room-typed-no-admin-link = Solo el anfitrión y los admins de una sala permanente tienen enlace de admin.
room-typed-usage = { $usage }: { $purpose }
room-typed-help-help = Muestra los comandos.
room-typed-help-who = Muestra a todos los de la sala.
room-typed-help-say = Escribe en el chat.
room-typed-help-ignore = Te oculta el chat de alguien.
room-typed-help-mute = Oculta a todos el chat de alguien o, sin los controles del anfitrión, solo a ti.
room-typed-help-unmute = Vuelve a mostrar su chat.
room-typed-help-kick = Saca a alguien, que puede volver.
room-typed-help-bar = Saca a alguien para siempre.
room-typed-help-unbar = Le permite entrar de nuevo.
room-typed-help-stand = Hace que alguien ceda su puesto.
room-typed-help-sit = Toma un puesto, o un lugar en la fila.
room-typed-help-start = Empieza ya una partida, estén listos o no.
room-typed-help-abandon = Termina la partida sin resultado.
room-typed-help-arena = Elige la arena, sortea una por partida o las recorre en orden.
room-typed-help-wins = Fija las rondas necesarias para ganar.
room-typed-help-rotation = Elige quién deja sitio a la fila.
room-typed-help-cup = Inicia una copa, o la anula.
room-typed-help-standings = Muestra la clasificación.
room-typed-help-admin = Muestra el enlace de admin, o lo cambia.
room-typed-standing = { $place }. { $name }: nivel { $rating }, ganó { $wins } de { $played }
room-typed-who-hosts = { $names }: mantiene la sala abierta
room-typed-who-ready = { $names }: con puesto y a punto
room-typed-who-seated = { $names }: con puesto
room-typed-who-queued = { $names }: número { $place } en la fila
room-typed-who-watches = { $names }: mirando
