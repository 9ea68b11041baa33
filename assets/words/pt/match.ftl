match-paused = Pausado
match-resume = Continuar
match-restart = Reiniciar
match-restart-question = Reiniciar a partida?
match-restart-yes = Sim, reiniciar
match-leave = Sair da partida
match-leave-question = Sair da partida?
match-leave-yes = Sim, sair
match-ends-here = Esta acaba aqui, sem vencedor.
match-thinking = Planos dos chefes (F1)
match-network = Dados da rede (F2)
match-ready = Atenção

match-tap-to-throw = Aperte Pegar para lançar
match-hurry = Segure Pegar para avançar até o fim da rodada
match-hurry-taps = Aperte Pegar para avançar até o fim da rodada
match-catch = Pegar
match-parry = Aparar

match-continue = Continuar
match-fight-again = Lutar de novo
match-try-again = De novo
match-rematch = Revanche
match-result = Resultado
match-see-again = Ver de novo
match-gif-save = Salvar GIF
match-gif-saving = Salvando…
match-gif-not-saved = O GIF não foi salvo: { $cause }
match-blow = O golpe decisivo
match-blow-press = O golpe decisivo · aperte algo para pular
match-blow-tap = O golpe decisivo · toque para pular

match-replay-not-saved = o replay não está sendo salvo: { $cause }
match-trace-not-saved = o rastreio não está sendo salvo: { $cause }
match-tron-not-saved = o que Tron aprendeu não foi salvo: { $cause }
match-record-not-saved = esta partida não está no seu histórico: { $cause }

controls-drag = Arraste no seu canto
controls-any = Mouse, teclas ou controle
controls-arrows = Setas
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = Controle ou { $moves } + { $catch }
controls-mouse-or-keys = Mouse ou { $moves } + { $catch }

hint-pause-touch = Pausa: botão no alto
hint-pause-pad = Pausa: Start ou Esc
hint-pause-keys = Pausa: Esc
hint-menu-touch = Menu: botão no alto
hint-menu-pad = Menu: Start ou Esc
hint-menu-keys = Menu: Esc
hint-move-touch = Mover: arraste em qualquer lugar
hint-move-pad = Mover: analógico ou direcional
hint-move-keys = Mover: mouse, { $first } ou { $second }
hint-arrows = setas
hint-hold-touch = Pegar: segure com um segundo dedo
hint-hold-pad = Pegar: segure o botão de baixo
hint-hold-keys = Pegar: segure o clique ou { $key }
hint-tap-touch = Pegar ou lançar: toque
hint-tap-pad = Pegar ou lançar: botão de baixo
hint-tap-keys = Pegar ou lançar: clique ou { $key }
hint-parry = Aparar labareda: Pegar no impacto

hint-ghost-rise = Derrube um rei para se reerguer
hint-ghost-ally = Siga lutando pelo seu aliado
hint-ghost-choose = Siga lutando: escolha quem vence
