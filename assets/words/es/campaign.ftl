campaign-title = Campaña
campaign-fight = Luchar
campaign-battle = Batalla { $number }
campaign-battle-named = Batalla { $number }: { $title }
campaign-won = { $won } de { $all ->
        [one] { $all } batalla ganada
       *[other] { $all } batallas ganadas
    }
campaign-stars = { $stars } de { $all }
campaign-crowned = La corona es tuya. Todas las batallas siguen abiertas, por las estrellas que faltan.
campaign-crowned-with-all = La corona es tuya, con todas las estrellas.
campaign-best = Récord: { $seconds } s
campaign-best-assisted = Récord con ayudas: { $seconds } s
campaign-players = Jugadores
campaign-alone = Un jugador
campaign-together = Dos jugadores
campaign-rival = { $rank }, { $bricks ->
        [one] { $bricks } ladrillo
       *[other] { $bricks } ladrillos
    }
campaign-ally = De tu lado, { $bricks ->
        [one] { $bricks } ladrillo
       *[other] { $bricks } ladrillos
    }

campaign-verdict = { $headline } { $earned }
campaign-battle-won = Batalla { $number } ganada.
campaign-last-won = La corona es tuya.
campaign-one-star = Una estrella. Conserva { $bricks ->
        [one] { $bricks } ladrillo
       *[other] { $bricks } ladrillos
    } para ganar dos.
campaign-two-stars = Dos estrellas. Conserva { $bricks ->
        [one] { $bricks } ladrillo
       *[other] { $bricks } ladrillos
    } para ganar tres.
campaign-three-stars = Las tres estrellas.

campaign-unreadable = El progreso no se guarda: { $cause }. El archivo queda como está.
campaign-unwritable = El progreso no se guarda: { $cause }.
campaign-start-afresh = Apartar ese archivo y empezar otro
campaign-put-aside = El archivo anterior es ahora { $place }

rival-name-aldric = Aldric
rival-name-anselm = Anselm
rival-name-brenna = Brenna
rival-name-corvin = Corvin
rival-name-grim = Grim
rival-name-gudrun = Gudrun
rival-name-hob = Hob
rival-name-isolde = Isolde
rival-name-maud = Maud
rival-name-morwen = Morwen
rival-name-nessa = Nessa
rival-name-odo = Odo
rival-name-osric = Osric
rival-name-percival = Percival
rival-name-ragna = Ragna
rival-name-sigrid = Sigrid
rival-name-tilda = Tilda
rival-name-tron = Tron
rival-name-wat = Wat
rival-name-wilmot = Wilmot

battle-title-gate = El peaje
battle-story-gate = El barón Odo ha puesto un portón en el camino a la corona, y cobra por cada pie.
battle-advice-gate = Dale a la bola con la punta del escudo para desviarla en ángulo.

battle-title-twins = Tal para cual
battle-story-twins = Los gemelos no coinciden en nada, salvo en que tu castillo les vendría bien.
battle-advice-twins = Cada toque calienta la bola. Una bola caliente vuela más rápido y rompe más ladrillos.

battle-title-ruin = El viejo templo
battle-story-ruin = La abadesa Maud cuida el templo, y jamás ha devuelto nada prestado.
battle-advice-ruin = Sujeta la bola hasta que sea llamarada. Una llamarada daña aunque la bloqueen.

battle-title-forge = A golpe de martillo
battle-story-forge = Brenna arma a medio reino, y prueba su mercancía con la otra mitad.
battle-advice-forge = Una llamarada no se puede atrapar. Pulsa Atrapar justo cuando llegue, y la pararás.

battle-title-fair = Juego limpio
battle-story-fair = Tilda lleva todos los juegos de la feria, y nadie ha ganado jamás un premio.
battle-advice-fair = Haz pasar una bola por una runa, y la runa es tuya.

battle-title-granary = El granero del diezmo
battle-story-granary = El recaudador Osric se lleva un décimo de todo. Ha venido por tus ladrillos.
battle-advice-granary = Los ladrillos que rompes pasan a tu muralla. Una llamarada atraviesa una caja de golpe.

battle-title-mill = Una mano amiga
battle-story-mill = Los molineros han represado el río de Brenna. Luchará a tu lado, solo por esta vez.
battle-advice-mill = Tu aliada tiene la esquina opuesta. Basta con que uno quede en pie para que ganen los dos.

battle-title-lists = Cuestión de honor
battle-story-lists = Sir Percival exige satisfacción, con una armadura tan pesada que llegó un día tarde.
battle-advice-lists = Aquí los escudos son largos y lentos. Haz un tiro de banda y no llegará a tiempo.

battle-title-strait = La corte sumergida
battle-story-strait = La capitana Isolde reina sobre todo lo que le trae el torbellino. Hoy te trae a ti.
battle-advice-strait = La corriente curva los tiros en sentido horario. Mira la línea, no la bola.

battle-title-watch = La guardia nocturna
battle-story-watch = Los albañiles de Sigrid reparan de noche lo que tú rompes de día.
battle-advice-watch = Las murallas se reconstruyen, así que insiste con un rival hasta que caiga su rey.

battle-title-cloister = Voto de silencio
battle-story-cloister = El prior Anselm lleva treinta años sin hablar. Los ha pasado practicando.
battle-advice-cloister = Los muros laterales desvían antes los tiros abiertos. No bajes la guardia tras cada toque.

battle-title-feud = Viejas rencillas
battle-story-feud = Ragna y Corvin llevan tanto peleando que un enemigo nuevo es todo un regalo.
battle-advice-feud = Si caes, sigue jugando: derriba a un rey con tu escudo de fantasma y te alzarás de nuevo.

battle-title-crypt = Panteón familiar
battle-story-crypt = El sepulturero Grim guarda abajo a los viejos reyes, y ya midió un nicho para ti.
battle-advice-crypt = Aquí nadie se alza. La bola que entra en un portal sale por el opuesto.

battle-title-beacons = Arden las almenaras
battle-story-beacons = Tu fama ha llegado a las colinas, y allí le han prendido fuego.
battle-advice-beacons = Aquí las llamaradas llegan pronto. Más vale pulsar una vez a tiempo que diez con prisa.

battle-title-furnace = Tres coronas
battle-story-furnace = Tres soberanos han firmado la paz. Su única cláusula eres tú.
battle-advice-furnace = Apuntan a la muralla más débil. Procura que no sea la tuya.

battle-title-machine = La cosa del molino
battle-story-machine = Tron no tiene mal genio ni orgullo, y recuerda cada bola que se le escapó.
battle-advice-machine = Tron aprende de cada fallo y lo recuerda la próxima vez. Varía tus tiros.

battle-title-eddies = La bruja de la presa
battle-story-eddies = Nessa lee el futuro en las runas. El tuyo, dice, es corto.
battle-advice-eddies = Aquí llueven runas. Llévate las que necesiten tus rivales.

battle-title-feast = Una cálida bienvenida
battle-story-feast = Tilda es ahora la bufona de la reina, y te ha guardado sitio en la mesa. Todo se sirve flameado.
battle-advice-feast = La bola atrapada quema casi al instante. Elige tu blanco antes de atraparla.

battle-title-champion = El campeón de la reina
battle-story-champion = Sir Aldric nunca ha perdido un ladrillo que quisiera conservar.
battle-advice-champion = Sabe parar casi toda llamarada. Lanza la tuya mientras se ocupa de la otra bola.

battle-title-crown = Una corona
battle-story-crown = La reina Morwen espera en campo abierto, con su campeón y su máquina.
battle-advice-crown = También son rivales entre sí. Deja que se desgasten y elige tu momento.
