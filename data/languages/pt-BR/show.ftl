### Ceremonies, replays, second tries and saved matches.

## A ceremony's cards. $players is 1 in singles and 2 in doubles.

card-versus = VS
card-changeover = TROCA DE LADO
card-end-of-set = FIM DO { $number }º SET
card-match = GAME, SET E PARTIDA
card-champion =
    { $players ->
        [1] VITÓRIA
       *[other] DUPLA VENCEDORA
    }
card-result =
    { $players ->
        [1] { $winner } vence { $loser } por { $score }
       *[other] { $winner } vencem { $loser } por { $score }
    }
card-level = Empate em { $score }
card-lead =
    { $players ->
        [1] { $team } lidera por { $score }
       *[other] { $team } lideram por { $score }
    }

## Replays

replay-title = REPLAY
replay-close-call = BOLA DUVIDOSA
replay-highlight = MELHORES MOMENTOS  { $number } de { $count }
replay-slower = { $times }× mais lento
replay-caption = { $call }, { $name }  ·  { $speed }  ·  { $spin } rpm
replay-long-rally = { $caption }  ·  { $shots } golpes
replay-in =
    { $millimetres ->
        [0] DENTRO por menos de 1 mm
       *[other] DENTRO por { $millimetres } mm
    }
replay-out =
    { $millimetres ->
        [0] FORA por menos de 1 mm
       *[other] FORA por { $millimetres } mm
    }

## A second try at a lost point

retry-start = Refazer esse ponto
retry-does-not-count = Este ponto não vale
retry-lost = Perdeu de novo
retry-won = Desta vez ganhou
retry-again = Mais uma vez
retry-give-up = Desistir da tentativa

## The list of saved matches

saved-title = Partidas salvas
saved-none = Nenhuma ainda. Salve uma partida quando ela terminar.
saved-sides = { $first } x { $second }
saved-damaged = Não é possível abrir
saved-just-now = agora mesmo
saved-minutes-ago =
    { $count ->
        [one] há { $count } minuto
       *[other] há { $count } minutos
    }
saved-hours-ago =
    { $count ->
        [one] há { $count } hora
       *[other] há { $count } horas
    }
saved-days-ago =
    { $count ->
        [one] há { $count } dia
       *[other] há { $count } dias
    }

## Watching one. Eight buttons share a line.

viewer-previous = Ponto anterior
viewer-next = Próximo ponto
viewer-play = Reproduzir
viewer-pause = Pausar
viewer-slower = Mais lento
viewer-faster = Mais rápido
viewer-highlights = Melhores momentos
viewer-view = Câmera: { $camera }
viewer-television = Televisão
viewer-first-side = Primeiro lado
viewer-second-side = Segundo lado
viewer-ball = Bola

## A venue's own cameras, named for where they stand. "Replay low" in a scene is replay-camera-low.

replay-camera-arcade = Arcada
replay-camera-arch = Arco
replay-camera-bank = Encosta
replay-camera-corner = Canto
replay-camera-gallery = Galeria
replay-camera-gantry = Passarela
replay-camera-low = Rente ao chão
replay-camera-pavilion = Pavilhão
replay-camera-tower = Torre
