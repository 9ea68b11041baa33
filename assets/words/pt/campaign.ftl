campaign-title = Campanha
campaign-fight = Lutar
campaign-battle = Batalha { $number }
campaign-battle-named = Batalha { $number }: { $title }
campaign-won = { $won } de { $all ->
        [one] { $all } batalha vencida
       *[other] { $all } batalhas vencidas
    }
campaign-stars = { $stars } de { $all }
campaign-crowned = A coroa é sua. Todas as batalhas seguem abertas, pelas estrelas que faltam.
campaign-crowned-with-all = A coroa é sua, com todas as estrelas.
campaign-best = Recorde: { $seconds } s
campaign-best-assisted = Recorde com auxílios: { $seconds } s
campaign-players = Jogadores
campaign-alone = Um jogador
campaign-together = Dois jogadores
campaign-rival = { $rank }, { $bricks ->
        [0] { $bricks } tijolos
        [one] { $bricks } tijolo
       *[other] { $bricks } tijolos
    }
campaign-ally = Do seu lado, { $bricks ->
        [0] { $bricks } tijolos
        [one] { $bricks } tijolo
       *[other] { $bricks } tijolos
    }

campaign-verdict = { $headline } { $earned }
campaign-battle-won = Batalha { $number } vencida.
campaign-last-won = A coroa é sua.
campaign-one-star = Uma estrela. Mantenha { $bricks ->
        [0] { $bricks } tijolos
        [one] { $bricks } tijolo
       *[other] { $bricks } tijolos
    } para ganhar duas.
campaign-two-stars = Duas estrelas. Mantenha { $bricks ->
        [0] { $bricks } tijolos
        [one] { $bricks } tijolo
       *[other] { $bricks } tijolos
    } para ganhar três.
campaign-three-stars = Todas as três estrelas.

campaign-unreadable = O progresso não está sendo salvo: { $cause }. O arquivo fica como está.
campaign-unwritable = O progresso não está sendo salvo: { $cause }.
campaign-start-afresh = Guardar esse arquivo e começar outro
campaign-put-aside = O arquivo antigo agora é { $place }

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

battle-title-gate = O pedágio
battle-story-gate = O barão Odo pôs um portão na estrada para a coroa, e cobra por pé.
battle-advice-gate = Acerte a bola com a ponta do escudo para desviá-la em ângulo.

battle-title-twins = Farinha do mesmo saco
battle-story-twins = Os gêmeos não concordam em nada, só em que o seu castelo lhes cairia bem.
battle-advice-twins = Cada toque esquenta a bola. Uma bola quente voa mais rápido e quebra mais tijolos.

battle-title-ruin = O velho templo
battle-story-ruin = A abadessa Maud cuida do templo, e nunca devolveu nada que pegou emprestado.
battle-advice-ruin = Segure a bola até virar labareda. Uma labareda fere mesmo se for bloqueada.

battle-title-forge = A ferro e fogo
battle-story-forge = Brenna arma metade do reino, e testa a mercadoria na outra metade.
battle-advice-forge = Não dá para pegar uma labareda. Aperte Pegar bem quando ela chegar, e você a apara.

battle-title-fair = Jogo limpo
battle-story-fair = Tilda comanda todas as barracas da feira, e ninguém jamais ganhou um prêmio.
battle-advice-fair = Faça uma bola passar por uma runa, e a runa é sua.

battle-title-granary = O celeiro do dízimo
battle-story-granary = O coletor Osric leva um décimo de tudo. Ele veio buscar os seus tijolos.
battle-advice-granary = Os tijolos que você quebra vão para a sua muralha. Uma labareda atravessa um caixote de uma vez.

battle-title-mill = Uma mão amiga
battle-story-mill = Os moleiros represaram o rio de Brenna. Ela vai lutar ao seu lado, só desta vez.
battle-advice-mill = Sua aliada fica no canto oposto. Se um de vocês ficar de pé, os dois vencem.

battle-title-lists = Questão de honra
battle-story-lists = Sir Percival exige satisfação, numa armadura tão pesada que chegou um dia atrasado.
battle-advice-lists = Aqui os escudos são longos e lentos. Dê um tiro de tabela e ele não chega a tempo.

battle-title-strait = A corte submersa
battle-story-strait = A capitã Isolde reina sobre tudo o que o turbilhão lhe traz. Hoje ele traz você.
battle-advice-strait = A corrente curva os tiros no sentido horário. Olhe a linha, não a bola.

battle-title-watch = A ronda noturna
battle-story-watch = Os pedreiros de Sigrid consertam de noite o que você quebra de dia.
battle-advice-watch = As muralhas se refazem, então insista num rival até o rei dele cair.

battle-title-cloister = Voto de silêncio
battle-story-cloister = O prior Anselm não fala há trinta anos. Passou todos eles treinando.
battle-advice-cloister = Os muros laterais desviam mais cedo os tiros abertos. Não baixe a guarda após cada toque.

battle-title-feud = A velha rixa
battle-story-feud = Ragna e Corvin brigam há tanto tempo que um inimigo novo é um presente.
battle-advice-feud = Se cair, continue: derrube um rei com seu escudo de fantasma e você se reergue.

battle-title-crypt = Jazigo de família
battle-story-crypt = O coveiro Grim guarda os velhos reis lá embaixo, e já mediu uma gaveta para você.
battle-advice-crypt = Aqui ninguém se reergue. A bola que entra num portal sai pelo oposto.

battle-title-beacons = As fogueiras estão acesas
battle-story-beacons = Sua fama chegou às colinas, e lá puseram fogo nela.
battle-advice-beacons = Aqui as labaredas vêm cedo. Mais vale um toque na hora certa que dez com pressa.

battle-title-furnace = Três coroas
battle-story-furnace = Três soberanos assinaram a paz. A única cláusula é você.
battle-advice-furnace = Eles miram na muralha mais fraca. Cuide para que não seja a sua.

battle-title-machine = A coisa no moinho
battle-story-machine = Tron não tem raiva nem orgulho, e se lembra de cada bola que deixou passar.
battle-advice-machine = Tron aprende com cada erro e se lembra dele depois. Varie os seus tiros.

battle-title-eddies = A bruxa do açude
battle-story-eddies = Nessa lê o futuro nas runas. O seu, diz ela, é curto.
battle-advice-eddies = Aqui chovem runas. Fique com aquelas de que seus rivais precisam.

battle-title-feast = Uma recepção calorosa
battle-story-feast = Tilda agora é a boba da corte da rainha, e pôs um prato para você. Tudo é servido flambado.
battle-advice-feast = A bola segurada queima quase na hora. Escolha o alvo antes de pegar.

battle-title-champion = O campeão da rainha
battle-story-champion = Sir Aldric nunca perdeu um tijolo que quisesse manter.
battle-advice-champion = Ele apara quase toda labareda. Lance a sua enquanto ele cuida da outra bola.

battle-title-crown = Uma coroa
battle-story-crown = A rainha Morwen espera em campo aberto, com seu campeão e sua máquina.
battle-advice-crown = Eles também são rivais entre si. Deixe que se desgastem e escolha a sua hora.
