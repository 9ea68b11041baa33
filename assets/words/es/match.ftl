match-paused = En pausa
match-resume = Seguir
match-restart = Reiniciar
match-restart-question = ¿Reiniciar la partida?
match-restart-yes = Sí, reiniciar
match-leave = Dejar partida
match-leave-question = ¿Dejar la partida?
match-leave-yes = Sí, salir
match-ends-here = Esta termina aquí, sin ganador.
match-thinking = Planes de caudillos (F1)
match-network = Datos de red (F2)
match-ready = Atención

match-tap-to-throw = Pulsa Atrapar para lanzar
match-hurry = Mantén Atrapar para adelantar al final de la ronda
match-hurry-taps = Pulsa Atrapar para adelantar al final de la ronda
match-catch = Atrapar
match-parry = Parar

match-continue = Continuar
match-fight-again = Otra vez
match-try-again = Reintentar
match-rematch = Revancha
match-result = Resultado
match-see-again = Ver de nuevo
match-gif-save = Guardar GIF
match-gif-saving = Guardando…
match-gif-not-saved = El GIF no se guardó: { $cause }
match-blow = El golpe decisivo
match-blow-press = El golpe decisivo · pulsa algo para saltarlo
match-blow-tap = El golpe decisivo · toca para saltarlo

match-replay-not-saved = la repetición no se está guardando: { $cause }
match-trace-not-saved = la traza no se está guardando: { $cause }
match-tron-not-saved = lo que aprendió Tron no se guardó: { $cause }
match-record-not-saved = esta partida no está en tu historial: { $cause }

controls-drag = Arrastra en tu esquina
controls-any = Ratón, teclas o mando
controls-arrows = Flechas
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = Mando o { $moves } + { $catch }
controls-mouse-or-keys = Ratón o { $moves } + { $catch }

hint-pause-touch = Pausa: botón de arriba
hint-pause-pad = Pausa: Start o Esc
hint-pause-keys = Pausa: Esc
hint-menu-touch = Menú: botón de arriba
hint-menu-pad = Menú: Start o Esc
hint-menu-keys = Menú: Esc
hint-move-touch = Mover: arrastra donde sea
hint-move-pad = Mover: palanca o cruceta
hint-move-keys = Mover: ratón, { $first } o { $second }
hint-arrows = flechas
hint-hold-touch = Atrapar: mantén un segundo dedo
hint-hold-pad = Atrapar: mantén el botón inferior
hint-hold-keys = Atrapar: mantén clic o { $key }
hint-tap-touch = Atrapar o lanzar: toca
hint-tap-pad = Atrapar o lanzar: botón inferior
hint-tap-keys = Atrapar o lanzar: clic o { $key }
hint-parry = Parar llamarada: Atrapar al impacto

hint-ghost-rise = Derriba a un rey para alzarte
hint-ghost-ally = Sigue luchando por tu aliado
hint-ghost-choose = Sigue luchando: elige quién gana
