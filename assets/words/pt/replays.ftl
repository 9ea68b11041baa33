replays-title = Replays
replays-none = Toda partida que você joga fica salva aqui. Ainda não há nenhuma.
replays-download = Baixar
replays-more = Mais
replays-kept = Fixado
replays-page = Página
replays-page-of = Página { $page } de { $pages }
replays-pair = { $first } · { $second }
replays-date = { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
replays-time = { $date }, { $clock }
replays-received = De um arquivo
replays-won = { $name } venceu
replays-team-won = O time de { $name } venceu
replays-unfinished = Inacabada
replays-cut-off = Cortada
replays-long = Uma partida longa: { $megabytes } MB
replays-damaged = Não pode ser visto. Abra para saber por quê
replays-open = Abrir arquivo
replays-open-about = Escolha um replay que alguém enviou. Ele é verificado e guardado entre os seus.

replays-removed = { $place } foi removido
replays-cannot-play = não é possível reproduzir { $place }
replays-not-playable = esse arquivo não pode ser reproduzido

replays-is-kept = Este replay está fixado: fica até você excluí-lo.
replays-not-kept = Replays antigos dão lugar aos novos, a menos que você os fixe.
replays-keep = Fixar
replays-delete-title = Excluir este replay?
replays-delete-text = Não será possível recuperá-lo.
replays-delete-yes = Sim, excluir

viewer-play = Ver
viewer-pause = Pausar
viewer-step-back = Recuar
viewer-step = Avançar
viewer-speed = Velocidade
viewer-times = { $times }×
viewer-thinking = Planos
viewer-take-over = Assumir
viewer-seek = Buscar
viewer-again = Rever
viewer-tick = Tick { $tick }
viewer-result = { $subject } · tick { $tick }
viewer-end = Fim
viewer-left = A partida foi abandonada aqui
viewer-cut-off = A gravação foi cortada aqui

takeover-about = Escolha um canto e jogue a partir deste momento. Chefes de guerra jogam nos outros. O replay fica como está.
takeover-standing = { $name }, com { $bricks ->
        [0] { $bricks } tijolos
        [one] { $bricks } tijolo
       *[other] { $bricks } tijolos
    }
takeover-fallen = { $name }, já caiu
