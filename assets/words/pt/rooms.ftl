rooms-title = Minhas salas
rooms-about = Uma sala própria mantém o link, as regras e a classificação de um dia para o outro.
rooms-open = Abrir { $name }
rooms-move = Mudar
rooms-name = Nome da nova sala
rooms-make = Nova sala
rooms-delete-title = Excluir { $name }?
rooms-delete-text = O link para de funcionar, e a classificação se perde.
rooms-delete-yes = Sim, excluir
rooms-recent = Salas que você visitou
rooms-forget = Esquecer
rooms-forget-title = Esquecer { $name }?
rooms-forget-text = Você vai precisar do link para voltar.
rooms-forget-yes = Sim, esquecer

room-waiting-title = O anfitrião não está
room-waiting-about = Esta sala está fechada agora. Fique aqui, e você entra assim que o anfitrião a abrir.
room-waiting-doubt = Se seus amigos já estão lá, algo está barrando o caminho entre vocês.

room-bad-name = o nome de uma sala tem de 1 a { $most } letras
room-name-taken = já existe uma sala chamada { $name }
room-open-already = a sala { $name } já está aberta, em outra janela ou processo
room-file-damaged = não é possível usar { $file }, que fica como está
room-line-damaged = a linha { $number } está danificada
room-another-room = é outra sala
room-standings-full = { $file } está cheio
room-not-stored = As regras e os banimentos da sala não estão sendo salvos: { $cause }.
room-result-not-stored = Esse resultado não foi salvo na classificação: { $cause }.

room-news-waiting = O anfitrião da sala não está. Esperando que volte.
room-news-deferred = Isso será feito quando esta partida acabar.
room-news-deserted = Todos os jogadores saíram, então a partida foi encerrada.
room-news-muted = O anfitrião silenciou você, então ninguém lê isso.
room-news-stood-up = Você cedeu seu lugar. Sente-se de novo quando quiser jogar.
room-news-idle-warning = Os outros estão esperando. Aperte “Pronto” em até { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }, ou perderá seu lugar.
room-news-idle = { $name } não apertou “Pronto”, e perderá o lugar em { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.

room-problem-no-controls = Só o anfitrião ou um admin pode fazer isso.
room-problem-owner-away = Isso terá de esperar o anfitrião voltar.
room-problem-match-running = Há uma partida em andamento. Espere o fim.
room-problem-no-match = Não há partida em andamento.
room-problem-no-such-guest = Esse convidado não existe.
room-problem-nobody-seated = Ninguém está sentado.
room-problem-no-rivals = Uma partida precisa de rivais.
room-problem-no-such-arena = Isso não é o nome nem o código de uma arena.
room-problem-cup-size = Uma copa precisa de { $least } a { $most } pessoas que tenham lugar ou esperem por um.
room-problem-shared-machine = Numa copa, cada pessoa precisa da própria máquina.
room-problem-too-fast = Mensagens demais. Espere um pouco.
room-problem-impossible = Não dá para fazer isso nesta sala.

admin-title = Link de admin
admin-about = Quem entrar por ele terá os poderes do anfitrião.
admin-copy = Copiar link admin
admin-copied = Link de admin copiado. Envie só a pessoas de confiança.
admin-replace = Trocar
admin-replace-title = Trocar o link de admin?
admin-replace-text = O antigo para de funcionar, e os outros admins perdem os poderes do anfitrião. O link comum fica como está.
admin-replace-yes = Sim, trocar
invite-admin-link = O link de admin é { $invite }
invite-admin-link-button = Você pode copiar o link de admin em “Pessoas”.

standings-title = Classificação
standings-empty = A classificação começa com o primeiro resultado de uma sala permanente.
standings-rating = Nível
standings-wins = Vitórias
standings-played = Partidas
standings-about = O nível vem da ordem em que cada um termina. A média é 1000.
standings-assisted = { $name } *
standings-assisted-about = * Já jogou com auxílios.

cup-title = Copa
cup-about = Uma copa reúne de { $least } a { $most } pessoas: todas as que têm lugar ou esperam por um. Ela monta cada bateria sozinha, e os dois melhores avançam.
cup-begin = Iniciar copa
cup-call-off = Anular a copa
cup-call-off-title = Anular a copa?
cup-call-off-text = A chave se perde. As partidas já jogadas continuam valendo.
cup-call-off-yes = Sim, anular
cup-play-on = Continuar
cup-first-round = Primeira fase
cup-semi-finals = Semifinais
cup-final = Final
cup-undecided = A definir
cup-news-heat = Próxima bateria: { $names }.
cup-news-final = A final: { $names }.
cup-news-champion = { $name } vence a copa!
cup-news-called-off = A copa foi anulada.

room-typed-done = Feito.
room-typed-unknown = Não existe o comando { $word }. Digite /help para ver a lista.
room-typed-nobody = Ninguém aqui se chama { $name }.
room-typed-no-admin-link = Só o anfitrião e os admins de uma sala permanente têm link de admin.
room-typed-usage = { $usage }: { $purpose }
room-typed-help-help = Lista os comandos.
room-typed-help-who = Lista todos na sala.
room-typed-help-say = Escreve no chat.
room-typed-help-ignore = Oculta de você o chat de alguém.
room-typed-help-mute = Oculta de todos o chat de alguém ou, sem os poderes do anfitrião, só de você.
room-typed-help-unmute = Volta a mostrar o chat da pessoa.
room-typed-help-kick = Tira alguém, que pode voltar.
room-typed-help-bar = Tira alguém de vez.
room-typed-help-unbar = Deixa a pessoa entrar de novo.
room-typed-help-stand = Faz alguém ceder o lugar.
room-typed-help-sit = Ocupa um lugar, ou entra na fila.
room-typed-help-start = Começa uma partida já, estejam prontos ou não.
room-typed-help-abandon = Encerra a partida sem resultado.
room-typed-help-arena = Escolhe a arena, sorteia uma por partida ou segue a ordem.
room-typed-help-wins = Define as rodadas necessárias para vencer.
room-typed-help-rotation = Escolhe quem dá lugar à fila.
room-typed-help-cup = Inicia uma copa, ou a anula.
room-typed-help-standings = Mostra a classificação.
room-typed-help-admin = Mostra o link de admin, ou o troca.
room-typed-standing = { $place }. { $name }: nível { $rating }, venceu { $wins } de { $played }
room-typed-who-hosts = { $names }: mantém a sala aberta
room-typed-who-ready = { $names }: com lugar e a postos
room-typed-who-seated = { $names }: com lugar
room-typed-who-queued = { $names }: número { $place } da fila
room-typed-who-watches = { $names }: assistindo
