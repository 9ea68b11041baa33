form-piece =
    { $piece ->
        [king] rey
        [rook] torre
        [bishop] alfil
        [knight] caballo
       *[other] dama
    }
form-the =
    { $piece ->
        [king] el rey
        [rook] la torre
        [bishop] el alfil
        [knight] el caballo
       *[other] la dama
    }
form-a =
    { $piece ->
        [king] un rey
        [rook] una torre
        [bishop] un alfil
        [knight] un caballo
       *[other] una dama
    }

duel-title = Tron contra { form-the }
duel-your-move = Te toca
duel-thinking = Tron está pensando
duel-moves-left = { $count ->
        [one] Queda { $count } jugada
       *[other] Quedan { $count } jugadas
    }
duel-knows = Todo lo que sabe Tron

duel-new = Nuevo duelo
duel-hint = Pista
duel-practise = Que practique
duel-pieces = Cambiar piezas
duel-print = Imprimir hoja
duel-memory = Memoria

duel-give-up = ¿Abandonar este duelo?
duel-give-up-why = No contará, y Tron no aprenderá nada de él.
duel-play-on = Seguir jugando
duel-yes-new = Sí, empezar otro
duel-yes-practise = Sí, practicar
duel-yes-pieces = Sí, cambiar
duel-yes-leave = Sí, salir

duel-grid-capture = { $number } · captura
duel-grid-cornered = { $number } · atrapado
duel-grid-learned = { $number } · aprendió

duel-legend-dot = Tron puede ir aquí
duel-legend-cross = Tú atacas aquí
duel-legend-capture = Tron puede capturar
duel-legend-strike = Tachada: perdió

duel-opening = Eres { form-the } azul. Ve a una cruz azul e intenta dejar a Tron sin casillas seguras. Evita sus puntos rojos o te capturará.
duel-opening-hopeless = Eres { form-the } azul. { $reason } Evita sus puntos rojos todo el tiempo que puedas.
duel-own-piece = Ahí está tu { form-piece }. Ahora elige una cruz azul.
duel-cannot-go = Ahí no: { form-the } no puede ir de { $from } a { $to }. Elige una cruz azul.
duel-out-of-turn = No es tu turno.
duel-looks-up = Busca el tablero en su memoria. Es la posición { $number }. Quiere un punto rojo sin cruz y sin tachar.
duel-looks-up-mirrored = Busca el tablero en su memoria. Es la posición { $number }, vista en un espejo. Quiere un punto rojo sin cruz y sin tachar.
duel-looks-up-turned = Busca el tablero en su memoria. Es la posición { $number }, girada. Quiere un punto rojo sin cruz y sin tachar.
duel-now-you = Ahora prueba tú.
duel-try = Prueba { $square }, la casilla dorada. { $prospect }
duel-not-loaded = { $problem } Hasta entonces, Tron olvidará estos duelos cuando salgas.
tron-prospect-capture = ¡Captura a Tron!
tron-prospect-hope = Ahí estás a salvo, y aún puedes atrapar a Tron.
tron-prospect-safe-or-hope = Así aseguras las tablas. Para atrapar a Tron tendrías que arriesgarte.
tron-prospect-draw = Desde aquí no se puede atrapar a Tron, pero así aseguras las tablas.
tron-prospect-danger = Ninguna casilla es segura por mucho tiempo, pero ahí aguantas más.
tron-prospect-lost = Pero Tron llega a todas tus casillas, así que este duelo está perdido.
tron-captures = Tron captura tu { form-piece } en { $to }.
tron-remembers = Tron recuerda que desde aquí perdió con { $struck }, así que va a { $to }.
tron-only-square = Tron va a { $to }, su única casilla segura.
tron-by-chance = Tron tiene { $count ->
        [one] { $count } casilla segura
       *[other] { $count } casillas seguras
    } y elige { $to } al azar.
tron-all-struck = Tron está atrapado: ha tachado todas las jugadas seguras. Aun así prueba { $to }.
tron-no-safe-move = Tron está atrapado: ninguna casilla es segura. Tiene que ir a { $to }. ¡Captúralo!

tron-loses-and-learns = Ganas, y Tron aprende
tron-lesson-no-square = Tron fue de { $from } a { $to }, y tu { form-piece } en { $square } lo dejó sin casillas seguras. Por eso tacha esa jugada en la posición { $number }, se gire o se refleje el tablero como sea.
tron-lesson-only-struck = Tron fue de { $from } a { $to }, y tu { form-piece } en { $square } solo le dejó jugadas con las que ya había perdido. Por eso tacha esa jugada en la posición { $number }, se gire o se refleje el tablero como sea.
tron-loses = Ganas
tron-loses-why = Tron estaba atrapado desde el principio. Nunca pudo elegir, así que no tiene jugada que tachar.
tron-wins = Gana Tron
tron-wins-why = Tu { form-piece } estaba al alcance de Tron, y Tron nunca deja pasar una captura. Solo aprende cuando pierde.
tron-draw = Tablas
tron-draw-apart = Estas dos piezas nunca pueden encontrarse, así que nadie puede ganar.
tron-draw-limit = Nadie capturó en { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }. Cuanto más aprende Tron, más duelos acaban así.

tron-tally = { $games ->
        [one] { $games } duelo
       *[other] { $games } duelos
    }, { $losses ->
        [one] { $losses } perdido
       *[other] { $losses } perdidos
    }, { $strikes ->
        [one] { $strikes } jugada tachada
       *[other] { $strikes } jugadas tachadas
    }
tron-no-mistakes = A Tron no le quedan errores que tachar. Aquí ya no tiene nada que aprender.
tron-mistakes-out-of-reach = Tron aún puede equivocarse en { $count ->
        [one] { $count } posición
       *[other] { $count } posiciones
    }, adonde no puede llevarlo ningún duelo tuyo.
tron-mistakes = Tron nunca piensa por adelantado, y aún puede equivocarse en { $count ->
        [one] { $count } posición
       *[other] { $count } posiciones
    }. ¿Puedes atraparlo?
tron-no-longer-caught = Ya no se puede atrapar a Tron, salvo que lo hagas olvidar en Memoria.
tron-never-caught = Desde una apertura justa, { form-a } nunca puede atrapar a un Tron con estos movimientos.
tron-trained = Tron jugó { $games ->
        [one] { $games } duelo
       *[other] { $games } duelos
    }: perdió { $losses }, ganó { $wins } y empató { $draws }. Su última derrota fue en el duelo { $last }.
tron-trained-unbeaten = Tron jugó { $games ->
        [one] { $games } duelo
       *[other] { $games } duelos
    }: no perdió ninguno, ganó { $wins } y empató { $draws }.
tron-learned-nothing = Ningún tiro ha engañado aún a Tron, así que no aprendió nada.
tron-learned-nothing-new = Tron no aprendió nada nuevo. Conoce { $shots ->
        [one] { $shots } tiro con truco
       *[other] { $shots } tiros con truco
    }.
tron-learned = Tron tachó { $strikes ->
        [one] { $strikes } posición del escudo que dejó
       *[other] { $strikes } posiciones del escudo que dejaron
    } pasar una bola, y ya conoce { $shots ->
        [one] { $shots } tiro con truco
       *[other] { $shots } tiros con truco
    }.
tron-arena-blank = A Tron aún no se le ha escapado ninguna bola. Dale una esquina en una partida y empezará a aprender.
tron-arena-knows = Tron conoce { $shots ->
        [one] { $shots } tiro con truco
       *[other] { $shots } tiros con truco
    }, y ha tachado { $strikes ->
        [one] { $strikes } posición del escudo que dejó
       *[other] { $strikes } posiciones del escudo que dejaron
    } pasar una bola.
tron-cannot-load = no se puede usar la memoria de Tron en { $file } ({ $cause }). El archivo queda como está: muévelo o elimínalo para empezar de cero
tron-cannot-save = no se puede guardar la memoria de Tron

memory-title = La memoria de Tron
memory-afresh = Empezar de cero
memory-arena = En la arena
memory-shots = Tiros
memory-shots-hint = Cada imagen es un tiro que superó a Tron. Ante ese tiro ya no se coloca en un punto tachado, en ninguna esquina.
memory-duel = En el duelo
memory-duels = Duelos
memory-no-duel = Tron aún no ha jugado ningún duelo.
memory-rivalry = Contra { form-the }, moviendo { $moves }
memory-page = Página { $page } de { $pages }
memory-forget = Olvidar
memory-forget-arena = Olvidar la arena
memory-forget-all = Olvidarlo todo
memory-forget-question = ¿Hacer que Tron olvide?
memory-forget-arena-why = Tron olvidará todos los tiros que ha aprendido en la arena y repetirá sus viejos errores.
memory-forget-duel-why = Tron olvidará lo que ha aprendido contra { form-the }, moviendo { $moves }, y repetirá sus viejos errores.
memory-forget-all-why = Tron lo olvidará todo, en la arena y en cada duelo, y repetirá sus viejos errores.
memory-keep = Conservar
memory-yes-forget = Sí, olvidar

pieces-title = Elige las piezas
pieces-play = Jugar
pieces-usual = Los de siempre
pieces-yours = Tu pieza
pieces-tron = Movimientos de Tron
pieces-hint = Elige una casilla para añadir o quitar un movimiento. Sus gemelos girados y reflejados van con él.
pieces-last-move = Tron necesita al menos un movimiento. Añade otro antes de quitar este.
pieces-balance = De las 33 posiciones, Tron puede capturar en { $captures }. No tiene jugada segura en { $cornered ->
        [one] { $cornered } posición
       *[other] { $cornered } posiciones
    }.
piece-name-king = Rey
piece-name-queen = Dama
piece-name-rook = Torre
piece-name-bishop = Alfil
piece-name-knight = Caballo
piece-moves-king = Una casilla en cualquier dirección
piece-moves-queen = Sin límite, en recto o en diagonal
piece-moves-rook = Sin límite, en línea recta
piece-moves-bishop = Sin límite, en diagonal
piece-moves-knight = Salta dos casillas y una a un lado

sheet-saved = La hoja para imprimir es { $file }
sheet-downloaded = La hoja para imprimir está en tus descargas.
sheet-subtitle = Las 33 posiciones; mueve Tron. Sus movimientos (adelante, derecha): { $moves }
sheet-dot = Tron puede ir aquí.
sheet-cross = Casilla atacada por { form-the }.
sheet-target = Tron puede capturar.
sheet-strike = Tachada: esta jugada perdió un duelo.
sheet-heading = Sé la máquina
sheet-step-coins = Pon dos monedas en el tablero grande: Tron y { form-the }.
sheet-step-find =
    Mueves tú primero. Luego busca la cuadrícula igual al tablero.
    Quizá tengas que girar el tablero o verlo en un espejo.
sheet-step-move =
    Tron captura si puede. Si no, va a cualquier punto sin cruz
    y sin tachar. Si no hay ninguno, está atrapado.
sheet-step-strike = Si Tron queda atrapado y pierde, tacha la jugada que lo llevó ahí.
sheet-step-draw = Tras { $count } jugadas tuyas son tablas. ¡Juega otra vez!
