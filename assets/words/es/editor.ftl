title-editor = Editor de arenas
shelf-title = Editor de arenas
shelf-new = Nueva arena
shelf-new-name = Mi arena
shelf-code = Código o enlace de un amigo
shelf-paste = Pegar y abrir
shelf-open = Abrir
shelf-bad-code = Eso no es un código de arena completo. Un código empieza por «bwa»: cópialo entero.
shelf-newer-code = Ese código es de una versión más reciente. Actualiza Bulwark para abrirlo.
shelf-own = Tus arenas
shelf-none = Aún no hay ninguna. Las que guardes en el editor o conserves de un anfitrión aparecen aquí y en cada vestíbulo.
shelf-built-in = Partir de una arena del juego
shelf-delete-title = ¿Eliminar esta arena?
shelf-delete-text = «{ $name }» se perderá para siempre, salvo que alguien tenga su código.
shelf-delete-yes = Sí, eliminar
shelf-not-deleted = La arena no se eliminó. { $cause }
shelf-full = Caben { $most } arenas. Elimina una primero
shelf-damaged = { $file } queda como está, porque no se puede leer
shelf-too-many = Hay demasiados archivos en { $folder } para mostrarlos todos.

editor-title = Editor de arenas
editor-canvas = La arena. Pulsa para levantar la pieza elegida
editor-empty = Elige una pieza arriba. Aparece cuatro veces, para que todas las esquinas estén igual.
editor-carrying = Haz clic o toca donde va. O muévela con las flechas o el mando, y confirma.
editor-name = Nombre
editor-look = Aspecto
editor-piece = Pieza
editor-move = Mover
editor-remove = Quitar
editor-move-far-end = Mover el extremo
editor-radius = Radio
editor-radius-of = Radio { $units }
editor-width = Ancho
editor-width-of = Ancho { $units }
editor-height = Alto
editor-height-of = Alto { $units }
editor-strength = Resistencia
editor-hits = { $hits ->
        [one] Aguanta { $hits } golpe
       *[other] Aguanta { $hits } golpes
    }
editor-way = Sentido
editor-motion = Movimiento
editor-still = No se mueve
editor-slides = Se desliza
editor-clockwise = Horario
editor-anticlockwise = Antihorario
editor-lap = Tiempo de vuelta
editor-seconds = { $seconds } s por vuelta
editor-undo = Deshacer
editor-redo = Rehacer
editor-rules = Reglas…
editor-share = Enviar…
editor-try = Probar
editor-saved = «{ $name }» ya está entre tus arenas.
editor-not-saved = La arena no se guardó. { $cause }
editor-leave-title = ¿Salir sin guardar?
editor-leave-text = Se perderán tus últimos cambios en esta arena.
editor-leave-yes = Sí, salir

editor-add-stone = Añadir piedra
editor-numbered-stone = Piedra { $number }
editor-about-stone = Piedra: las bolas rebotan en ella. Puede deslizarse o rodear el centro.
editor-add-wall = Añadir muro
editor-numbered-wall = Muro { $number }
editor-about-wall = Muro: las bolas rebotan en sus caras planas.
editor-add-bumper = Añadir rebotador
editor-numbered-bumper = Rebotador { $number }
editor-about-bumper = Rebotador: calienta la bola y la envía a un rival. También puede moverse.
editor-add-crate = Añadir caja
editor-numbered-crate = Caja { $number }
editor-about-crate = Caja: se rompe tras unos golpes. Una llamarada la atraviesa sin más.
editor-add-portal = Añadir portal
editor-numbered-portal = Portal { $number }
editor-about-portal = Portal: la bola que entra sale por el opuesto.
editor-add-fire = Añadir fuego
editor-numbered-fire = Fuego { $number }
editor-about-fire = Fuego: calienta la bola que entra.
editor-add-current = Añadir corriente
editor-numbered-current = Corriente { $number }
editor-about-current = Corriente: curva el camino de la bola.

editor-floor-courtyard = Losas
editor-floor-pillars = Mármol
editor-floor-forge = Basalto
editor-floor-mill = Tablas de roble
editor-floor-whirlpool = Adoquín mojado
editor-floor-cloister = Jardín
editor-floor-crypt = Cripta
editor-floor-fair = Feria
editor-floor-granary = Granero
editor-floor-meadow = Pradera

editor-checking = Jugando unas rondas aquí, para comprobarla…
editor-plays-well = Se juega bien. Una ronda dura cerca de { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
editor-piece-traps = { $piece } encierra la bola. Deja una salida más ancha.
editor-traps = Aquí las bolas quedan encerradas. Deja salidas más anchas.
editor-piece-blocks = { $piece } tapa los lanzamientos desde un riel. Mueve esa pieza o hazla más pequeña.
editor-blocks = Muy pocos lanzamientos llegan de un riel a un rival. Despeja algo de terreno.
editor-drags = Las rondas se alargan cerca de { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }. Abre más caminos a los castillos.
editor-needs-name = La arena necesita un nombre de { $most } bytes como máximo.
editor-needs-players = Una arena es para dos jugadores o para cuatro.
editor-too-many = En una arena caben { $most } piezas.
editor-fault-outside = { $piece } se sale de la arena.
editor-fault-values = { $piece } tiene un tamaño, una resistencia o un movimiento que su tipo no admite.
editor-fault-fast = { $piece } se mueve demasiado rápido.
editor-fault-castle = { $piece } se acerca demasiado a un castillo.
editor-fault-serve = { $piece } cubre el centro, de donde salen las bolas.
editor-fault-portal = { $piece } necesita terreno libre alrededor.

editor-rules-title = Reglas de esta arena
editor-players = Jugadores
editor-for-four = Para cuatro
editor-for-two = Para dos
editor-runes = Runas
editor-share-title = Enviar esta arena
editor-share-text = El código contiene toda la arena y sus reglas. Tu amigo lo pega en el editor de arenas.
editor-copy-code = Copiar código
editor-code-copied = El código está en el portapapeles.
editor-copy-link = Copiar enlace
editor-link-copied = El enlace está en el portapapeles.
editor-no-link = Para tener también un enlace, indica la página web del juego en «Crear sala».
