party-title = Fiesta
party-how = Escanea esto con un teléfono en el mismo wifi, y será tu mando.
party-link = O abre { $link }
party-no-network = Este equipo no está en ninguna red, así que ningún teléfono llega a él. Conéctalo y abre «Fiesta» de nuevo.
party-scan = Escanea para jugar
party-stand-in = Un caudillo guarda cada esquina hasta que llega su teléfono. Quien llegue tarde puede escanear durante la partida.
party-rules = Reglas
party-start = Empezar
party-nobody = aún no hay nadie en la fiesta. Vuelve atrás y escanea el código

party-phone = Teléfono
party-keys = Teclas o mando

party-phone-awaited = Esperando un teléfono
party-phone-here = Jugador { $number }, con teléfono
party-phone-away = El teléfono está ausente

controller-name = Tu nombre
controller-taps = Solo toques
controller-buzz = Vibrar
controller-catch = Atrapar
controller-drag = Arrastra o toca para mover tu escudo
controller-rail = Tu escudo, de izquierda a derecha
controller-top-left = Arriba, izquierda
controller-top-right = Arriba, derecha
controller-bottom-right = Abajo, derecha
controller-bottom-left = Abajo, izquierda

controller-connecting = Conectando…
controller-reconnecting = Sin conexión con el juego. Un caudillo juega por ti mientras se reintenta.
controller-wrong-code = Este código no es el de la fiesta. Escanea el de la pantalla.
controller-full = Todas las esquinas están ocupadas. La próxima que quede libre es tuya.
controller-no-script = Esta página necesita JavaScript. Permítelo y recarga.
controller-waiting = Ya estás dentro. Mira la pantalla grande.
controller-playing = Mantén Atrapar para atrapar una bola.
controller-playing-taps = Toca Atrapar justo antes de que llegue una bola.
controller-holding = Apunta y suelta para lanzar.
controller-holding-taps = Apunta y toca Atrapar para lanzar.
controller-fallen = Tu rey ha caído.
controller-won = ¡Ganaste!
controller-lost = La partida ha terminado.
