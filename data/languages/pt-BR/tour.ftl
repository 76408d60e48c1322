### Careers, tournaments and records.

## Choosing a career

tour-careers = Carreiras
tour-new-career = Nova carreira
tour-new-career-title = Uma nova carreira
tour-new-career-note = Você começa no fim do ranking e evolui a cada partida. A carreira é salva após cada ponto, e dá para mudar a dificuldade quando quiser.
tour-begin = Começar
tour-name = Nome
tour-your-name = Seu nome
tour-delete-a-career = Excluir uma carreira
tour-delete-which = Excluir qual carreira?
tour-delete-question = Excluir { $name } de vez?
tour-delete-yes = Excluir a carreira
tour-question-no = Não, voltar
tour-cannot-be-opened = Não é possível abrir
tour-no-home = Não há pasta pessoal para salvar a carreira; use --config.
tour-unfinished-career = Carreira de { $name }, semana { $week }
tour-unfinished-tournament = { $event }, { $round }

## Planning a tournament

tour-plan-title =
    { $people ->
        [0] Um torneio para as CPUs
        [1] Um torneio para um
        [2] Um torneio para dois
        [3] Um torneio para três
       *[4] Um torneio para quatro
    }
tour-cup = Copa { $venue }
tour-left-unfinished = Ainda não terminou: { $event }
tour-make-draw = Sortear a chave
tour-shape = Chave
tour-shape-knockout = Mata-mata
tour-shape-round-robin = Todos contra todos
tour-shape-groups = Grupos e fase final
tour-shape-knockout-about = Quem perde está fora.
tour-shape-round-robin-about = Leva o título quem vencer mais partidas.
tour-shape-groups-about = Dois grupos de quatro; os dois melhores avançam.
tour-singles-about = Cada um joga por si.
tour-doubles-about = Cada pessoa tem um parceiro CPU.
tour-together-about =
    { $people ->
        [2] Duplas: vocês dois jogam juntos.
        [3] Duplas: 1 joga com 2, e 3 com uma CPU.
       *[other] Duplas: 1 joga com 2, e 3 com 4.
    }
tour-pairs = Duplas
tour-players = Tenistas
tour-lets = Let no saque
tour-lets-played = Segue o jogo
tour-lets-played-about = Um saque que toca a rede e cai dentro vale.
tour-lets-called = Saca de novo
tour-lets-called-about = Um saque que toca a rede e cai dentro é repetido.
tour-matches = Partidas
tour-new-draw-question = Abandonar o último torneio?
tour-new-draw-yes = Sortear uma nova chave
tour-file-kept = { $trouble }; há uma cópia em { $file }
tour-file-gone = { $file } não existe mais.
tour-cannot-draw = Não é possível sortear a chave: { $cause }
tour-cannot-play = Não é possível jogar a partida: { $cause }
tour-cannot-play-others = Não é possível jogar as outras partidas: { $cause }

## Formats and difficulty

tour-next-format = Próx. formato
tour-format-one-set = Um set até { $games }
tour-format-best-of = Melhor de { $sets }
tour-format-best-of-to = Melhor de { $sets }, até { $games }
tour-format-fast4 =
    { $sets ->
        [1] Um set Fast4
       *[other] Fast4, melhor de { $sets }
    }
tour-format-no-ad = { $length }, no-ad
tour-format-no-let = { $length }, sem let
tour-format-no-ad-or-let = { $length }, no-ad, sem let
tour-difficulty = Dificuldade
tour-difficulty-note = O nível de todas as CPUs. Mude quando quiser.
tour-you-play = Você joga
tour-key-points = Pontos-chave
tour-every-point = Todos os pontos
tour-every-point-note = Você joga a partida inteira.
tour-key-points-about = Break, set e match points, e os games apertados. Uma CPU joga o resto.

## A career's week

tour-season-week = Temporada { $season }, semana { $week }
tour-number = Nº { $rank }
tour-rank = Posição
tour-points = Pontos
tour-titles = Títulos
tour-train = Treinar
tour-enter = Entrar no torneio
tour-follow = Ver os melhores de casa
tour-to-draw = Ir para a chave
tour-see-draw = Ver a chave
tour-wait = Ainda há jogos em quadra…
tour-other-courts = Em outras quadras: { $done } de { $all }
tour-next-season = Próxima temporada
tour-next-week = Próxima semana
tour-week-off = Semana de folga
tour-ranking = Ranking
tour-history = Resultados e campeões
tour-options = Equipamento e opções
tour-format-note = Uma chave já sorteada mantém o formato.
tour-racket-note = Cada título libera outro aro.
tour-outfit = Uniforme
tour-outfit-own = O seu
tour-outfit-note = Cada título libera outro uniforme.
tour-leave = Sair
tour-this-week = Esta semana
tour-your-game = Seu jogo
tour-budget = { $total } de um máximo de { $budget }
tour-finals = Finais
tour-won-by = Título de { $name }
tour-offer-shut =
    { $points ->
        [one] Só para o top { $rank }  ·  { $points } ponto
       *[other] Só para o top { $rank }  ·  { $points } pontos
    }
tour-offer-open =
    { $points ->
        [one] { $points } ponto pelo título
       *[other] { $points } pontos pelo título
    }
tour-news-up = Você sobe do nº { $was } para o nº { $rank }.
tour-news-down = Você cai do nº { $was } para o nº { $rank }.
tour-news-retired = { $name } se aposentou.
tour-news-expiring =
    { $points ->
        [one] Você defende { $points } ponto nesta semana.
       *[other] Você defende { $points } pontos nesta semana.
    }
tour-news-next-tier =
    { $points ->
        [one] A { $points } ponto da categoria { $tier }.
       *[other] A { $points } pontos da categoria { $tier }.
    }
tour-news-finals = O top 8 disputa as Finais.

## Training

tour-training = O treino da semana
tour-training-note = As partidas melhoram o que você usa nelas, e o treino, o que você escolher. Quando seus atributos somarem { $budget }, um só cresce à custa dos outros.
tour-train-serve = Um cesto de saques
tour-train-return = Devoluções na máquina
tour-train-forehand = Séries de forehand
tour-train-backhand = Séries de backhand
tour-train-net = Voleios e smashes
tour-train-speed = Tiros de velocidade
tour-train-stamina = Corridas longas
tour-train-nothing = Não treinar

## The ranking

tour-ranking-about = Os { $results } melhores resultados das últimas { $weeks } semanas
tour-column-number = Nº
tour-column-player = Tenista
tour-column-age = Idade
tour-column-best-on = Melhor piso
tour-head-to-head = Retrospecto
tour-best-rank = Melhor posição
tour-last-matches = Suas últimas partidas
tour-meetings = Confrontos entre vocês
tour-none-yet = Nada por enquanto.

## Results

tour-pair = { $one } e { $other }
tour-round = Rodada { $number }
tour-quarter-final = Quartas de final
tour-semi-final = Semifinal
tour-final = Final
tour-score-retired = { $score } (desistência)
tour-score-walkover = W.O.
tour-result-won = Vitória por { $score }
tour-result-lost = Derrota por { $score }
tour-your-results = Seus resultados
tour-won-and-lost =
    { $won } { $won ->
        [1] vitória
       *[other] vitórias
    }, { $lost } { $lost ->
        [1] derrota
       *[other] derrotas
    }
tour-champions = Campeões
tour-count-events =
    { $count ->
        [1] { $count } torneio
       *[other] { $count } torneios
    }
tour-column-season = Temp.
tour-column-event = Torneio
tour-column-round = Rodada
tour-column-against = Contra
tour-column-result = Resultado
tour-column-tier = Categoria
tour-column-champion = Título
tour-column-runner-up = Vice

## The draw

tour-last-four = Fase final
tour-bye = Bye
tour-group = Grupo { $letter }
tour-group-first = 1º do grupo { $letter }
tour-group-second = 2º do grupo { $letter }
tour-retired-mark = des.
tour-table = Classificação
tour-table-won = V
tour-table-lost = D
tour-table-sets = Sets
tour-table-games = Games
tour-ranked = { $name } (nº { $rank })
tour-fixture = { $round }: { $news }
tour-fixture-played =
    { $players ->
        [one] { $winner } venceu { $loser } por { $score }
       *[other] { $winner } venceram { $loser } por { $score }
    }
tour-fixture-left = { $one } x { $other }, partida suspensa em { $score }
tour-versus = { $one } x { $other }
tour-fixture-bye =
    { $players ->
        [one] { $name } avança sem jogar
       *[other] { $name } avançam sem jogar
    }
tour-fixture-awaits =
    { $players ->
        [one] { $name } aguarda adversário
       *[other] { $name } aguardam adversários
    }
tour-fixture-to-come = a definir
tour-title-goes-to = O título fica com { $name }
tour-to-trophy = Ver o troféu
tour-watch = Assistir
tour-go-on = Retomar
tour-cannot-watch = Não é possível mostrar essa partida: o jogo ou suas tabelas mudaram.

## Before a match

tour-go-on-from = Retomar em { $score }
tour-report-on = Análise de
tour-give-up = Desistir desta partida
tour-give-up-question = Desistir desta partida?
tour-give-up-yes = Desistir
tour-back-to-draw = Voltar à chave
tour-age = { $age } anos
tour-best-on =
    { $name ->
        [clay] Melhor no saibro
        [grass] Melhor na grama
       *[other] Melhor em { $surface }
    }

## The scouting report. Its subject may be a woman or a man.

tour-report = Análise do adversário
tour-report-coming = Um olheiro está vendo o treino…
tour-report-unseen = Ninguém viu seu jogo ainda.
tour-report-source =
    Com base em { $points } { $points ->
        [one] ponto
       *[other] pontos
    } de { $matches } { $matches ->
        [one] partida
       *[other] partidas
    }
tour-report-serves = Onde cai o primeiro saque
tour-report-first-serves = { $count } de { $all } primeiros dentro
tour-report-aces =
    { $count ->
        [1] { $count } ace
       *[other] { $count } aces
    }
tour-report-double-faults =
    { $count ->
        [1] { $count } dupla falta
       *[other] { $count } duplas faltas
    }
tour-report-deuce = Lado do iguais
tour-report-ad = Lado da vantagem
tour-report-t = T
tour-report-body = Corpo
tour-report-wide = Aberto
tour-report-missed = Golpes errados
tour-report-net = Pontos na rede
tour-report-came-in = Subidas
tour-report-won-there = Vencidos
tour-report-count = { $count } de { $all }
tour-advice-serve =
    { $third ->
        [t] Gosta de sacar no T.
        [body] Gosta de sacar no corpo.
       *[wide] Gosta de sacar aberto.
    }
tour-advice-serve-deuce =
    { $third ->
        [t] No lado do iguais, gosta de sacar no T.
        [body] No lado do iguais, gosta de sacar no corpo.
       *[wide] No lado do iguais, gosta de sacar aberto.
    }
tour-advice-serve-ad =
    { $third ->
        [t] No lado da vantagem, gosta de sacar no T.
        [body] No lado da vantagem, gosta de sacar no corpo.
       *[wide] No lado da vantagem, gosta de sacar aberto.
    }
tour-advice-serve-each =
    Saca { $deuce ->
        [t] no T
        [body] no corpo
       *[wide] aberto
    } no iguais e { $ad ->
        [t] no T
        [body] no corpo
       *[wide] aberto
    } na vantagem.
tour-advice-serve-anywhere = Ainda não tem um saque favorito.
tour-advice-forehand = Erra mais de forehand. Jogue ali.
tour-advice-backhand = Erra mais de backhand. Jogue ali.
tour-advice-too-few = Ainda são poucos golpes para saber.
tour-advice-even = Erra mais ou menos igual dos dois lados.
tour-advice-net-often = Sobe muito à rede. Deixe o lob pronto.
tour-advice-net-at-times = Sobe à rede nas bolas curtas.
tour-advice-net-seldom = Fica no fundo: vale tentar uma curtinha.

## What a rival remembers

tour-first-meeting = Primeiro confronto
tour-knows-nothing = { $name } ainda não sabe nada sobre você.
tour-rivalry = Você venceu { $won } e perdeu { $lost }
tour-last-time-won = Na última vez ({ $event }), você venceu por { $score }.
tour-last-time-lost = Na última vez ({ $event }), você perdeu por { $score }.
tour-remembers-nothing = { $name } não achou padrão no seu jogo.
tour-remembers-one = { $name } já conhece { $one }.
tour-remembers-two = { $name } já conhece { $one } e { $other }.
tour-habit-drop-shots = suas curtinhas
tour-habit-lobs = seus lobs
tour-habit-full-swings = suas pancadas
tour-habit-rushing = suas subidas à rede
tour-habit-repeating = sua mania de repetir o golpe
tour-habit-shots =
    { $to ->
        [forehand] seus golpes no forehand
        [backhand] seus golpes no backhand
       *[middle] seus golpes no meio
    }
tour-habit-serve =
    seu { $serve ->
        [1] primeiro
       *[2] segundo
    } saque no { $to ->
        [forehand] forehand
        [backhand] backhand
       *[middle] corpo
    } { $half ->
        [deuce] no iguais
       *[ad] na vantagem
    }

## During a match

tour-play-every-point = Jogar todos os pontos
tour-play-key-points = Jogar só os pontos-chave
tour-switch-level = Mudar para { $level }
tour-level-switched = { $level } a partir do próximo ponto
tour-key-point =
    { $points ->
        [one] Ponto-chave, { $points } ponto depois
       *[other] Ponto-chave, { $points } pontos depois
    }
tour-match-is-saved = A partida está salva. Se você sair, ela continua deste placar.
tour-match-is-over = Essa partida já terminou.

## The trophy. $players is 1 or 2, and $figure is "woman" if every champion is one, or else "man".

tour-champion =
    { $figure ->
        [woman] Campeã
       *[man] Campeão
    }
tour-champion-pair =
    { $figure ->
        [woman] Campeãs
       *[man] Campeões
    }
tour-champion-beat =
    { $players ->
        [one] venceu { $name } por { $score }
       *[other] venceram { $name } por { $score }
    }
tour-champion-ahead = à frente de { $name }
tour-earned =
    { $points ->
        [1] Você ganha { $points } ponto no ranking.
       *[other] Você ganha { $points } pontos no ranking.
    }
tour-prize-frame = Agora é seu: o aro { $frame }.
tour-prize-outfit = Agora é seu: o uniforme { $outfit }.

## Records

tour-count-matches =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
tour-count-titles =
    { $count ->
        [1] { $count } título
       *[other] { $count } títulos
    }
tour-record-won = Vitórias
tour-record-lost = Derrotas
tour-record-run = Maior sequência
tour-record-bests = Melhores marcas
tour-record-serve = Saque, { $unit }
tour-record-rally = Rali
tour-record-aces = Aces
tour-record-winners = Winners
tour-record-balance = Vitórias e derrotas
tour-record-empty = Toda partida que você terminar aparece aqui.
tour-record-order = As mais recentes primeiro
tour-record-of = Histórico de { $name }
tour-column-played-in = Modo
tour-in-match = Partida
tour-in-career = Carreira
tour-in-tournament = Torneio
tour-in-center = Centro esportivo
tour-in-online = Online
