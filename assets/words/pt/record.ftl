record-title = Seu histórico
record-empty = Nada ainda. Aqui conta cada partida que você joga até o fim: local, de campanha ou online.
record-total = { $won ->
        [0] { $won } vitórias
        [one] { $won } vitória
       *[other] { $won } vitórias
    } em { $played ->
        [0] { $played } partidas
        [one] { $played } partida
       *[other] { $played } partidas
    }
record-parries = { $made ->
        [0] { $made } aparadas
        [one] { $made } aparada
       *[other] { $made } aparadas
    } em { $tried ->
        [0] { $tried } tentativas
        [one] { $tried } tentativa
       *[other] { $tried } tentativas
    }
record-total-assisted = { $count ->
        [0] { $count } partidas foram jogadas com auxílios.
        [one] { $count } partida foi jogada com auxílios.
       *[other] { $count } partidas foram jogadas com auxílios.
    }
record-filter = Partidas que contam
record-all = Todas
record-unassisted = Sem auxílios
record-assisted = Com auxílios

record-trend-wins = Vitórias: { $first }% no início, { $last }% agora
record-trend-parries = Aparadas certas: { $first }% no início, { $last }% agora
record-trend-span = De { $from } a { $to }
record-trend-later = Sua evolução aparece aqui após seis partidas.

record-modes = Por modo
record-arenas = Por arena
record-warlords = Contra chefes
record-friends = Contra amigos
record-friend-here = { $name } (aqui)
record-wins = Venceu { $won } de { $played }
record-wins-assisted = Venceu { $won } de { $played }, { $assisted } com auxílios
record-more = Ver mais
record-rooms = Voltar a uma sala recente

record-cannot-use = não é possível usar { $file }, que fica como está
record-impossible = contém uma partida que não pode ter sido jogada
record-month-full = o arquivo deste mês está cheio

record-profile = Exportar ou importar
profile-title = Seu perfil
profile-about = Um só arquivo reúne seu histórico, opções, estrelas, medalhas, salas, arenas e replays fixados. Leve-o a outro computador ou navegador, e continue sendo você.
profile-export = Exportar arquivo
profile-export-question = Exportar seu perfil?
profile-export-warning = O arquivo contém sua chave. Quem o tiver pode jogar como você e comandar suas salas, então não o compartilhe.
profile-export-yes = Sim, exportar
profile-exported = Seu perfil está em { $place }
profile-import = Importar
profile-import-question = Importar este perfil?
profile-import-warning = Ele se soma ao que há aqui, e nada se perde. Daqui em diante você joga com a chave dele, então importe só o seu.
profile-import-yes = Sim, importar
profile-imported = { $count ->
        [0] Não havia nada de novo nesse perfil.
        [one] Importado. { $count } arquivo foi adicionado ou mesclado.
       *[other] Importado. { $count } arquivos foram adicionados ou mesclados.
    }
profile-not-one = isto não é um perfil que possa ser importado
profile-too-large = um perfil comporta no máximo 256 MiB em 10.000 arquivos. Exclua alguns replays fixados
profile-left-out = { $file } ficou de fora
profile-unknown = esta versão não guarda arquivos assim
profile-namesakes = há arquivos demais com esse nome aqui
profile-over-limit = mesclado, passaria do limite de tamanho

file-choose = Escolher arquivo
file-open = Abrir
file-open-named = Abrir { $name }
file-path = Caminho do arquivo
file-hint = Digite ou cole onde está o arquivo.
file-missing = não há nenhum arquivo em { $path }
file-unreadable = esse arquivo não pode ser lido, ou passa de { $megabytes } MiB
