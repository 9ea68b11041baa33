record-title = Tu historial
record-empty = Aún no hay nada. Aquí cuenta cada partida que juegues hasta el final: local, de campaña o en línea.
record-total = { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    } en { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }
record-parries = { $made ->
        [one] { $made } parada
       *[other] { $made } paradas
    } en { $tried ->
        [one] { $tried } intento
       *[other] { $tried } intentos
    }
record-total-assisted = { $count ->
        [one] { $count } partida se jugó con ayudas.
       *[other] { $count } partidas se jugaron con ayudas.
    }
record-filter = Partidas que cuentan
record-all = Todas
record-unassisted = Sin ayudas
record-assisted = Con ayudas

record-trend-wins = Victorias: { $first } % al principio, { $last } % ahora
record-trend-parries = Paradas logradas: { $first } % al principio, { $last } % ahora
record-trend-span = Del { $from } al { $to }
record-trend-later = Tu evolución aparecerá aquí tras seis partidas.

record-modes = Por modo
record-arenas = Por arena
record-warlords = Contra caudillos
record-friends = Contra amigos
record-friend-here = { $name } (aquí)
record-wins = Ganaste { $won } de { $played }
record-wins-assisted = Ganaste { $won } de { $played }, { $assisted } con ayudas
record-more = Ver más
record-rooms = Volver a una sala reciente

record-cannot-use = no se puede usar { $file }, que queda como está
record-impossible = contiene una partida que no pudo jugarse
record-month-full = el archivo de este mes está lleno

record-profile = Exportar o importar
profile-title = Tu perfil
profile-about = Un solo archivo guarda tu historial, ajustes, estrellas, medallas, salas, arenas y repeticiones fijadas. Llévalo a otro equipo o navegador, y sigue siendo tú.
profile-export = Exportar a archivo
profile-export-question = ¿Exportar tu perfil?
profile-export-warning = El archivo contiene tu clave. Quien lo tenga puede jugar en tu nombre y manejar tus salas, así que no lo compartas.
profile-export-yes = Sí, exportar
profile-exported = Tu perfil está en { $place }
profile-import = Importar
profile-import-question = ¿Importar este perfil?
profile-import-warning = Se suma a lo que hay aquí, y no se pierde nada. Desde ahora jugarás con su clave, así que importa solo el tuyo.
profile-import-yes = Sí, importar
profile-imported = { $count ->
        [0] Ese perfil no tenía nada nuevo.
        [one] Importado. Se añadió o combinó { $count } archivo.
       *[other] Importado. Se añadieron o combinaron { $count } archivos.
    }
profile-not-one = esto no es un perfil que se pueda importar
profile-too-large = un perfil admite como máximo 256 MiB en 10 000 archivos. Elimina algunas repeticiones fijadas
profile-left-out = se omitió { $file }
profile-unknown = esta versión no guarda archivos así
profile-namesakes = aquí hay demasiados archivos con su nombre
profile-over-limit = al combinarlo, superaría su límite de tamaño

file-choose = Elegir archivo
file-open = Abrir
file-open-named = Abrir { $name }
file-path = Ruta del archivo
file-hint = Escribe o pega dónde está el archivo.
file-missing = no hay ningún archivo en { $path }
file-unreadable = ese archivo no se puede leer, o supera los { $megabytes } MiB
