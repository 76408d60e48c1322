### The party games, with the titles and texts of party.ron.

party-game-targets = Na mosca
party-game-about-targets = Acerte a bola nos anéis. Quanto menor o anel, mais pontos.
party-game-rally = Não deixe cair
party-game-about-rally = Uma bola, um placar, todos juntos. Quanto mais dura, mais rápida fica.
party-game-king = Rei da quadra
party-game-about-king = Ganhe um ponto para tomar a coroa e defenda-a de todos.

party-more = Mais jogos ({ $page }/{ $pages })
party-no-best = Ainda sem recorde
party-best = Recorde: { $points }
party-best-by = Recorde: { $points }, { $name }
party-bronze = Bronze
party-silver = Prata
party-gold = Ouro
party-together = Juntos

party-rule-turns = Vocês ficam lado a lado, e cada um recebe uma bola na sua vez.
party-rule-partner = Um parceiro CPU também joga. Os erros dele não custam nada.
party-rule-king =
    { $people ->
        [2] Ganhar um rali vale { $points } e a coroa. A próxima bola vai para o desafiante.
        [1] Ganhar um rali vale { $points } e a coroa. Quanto mais você reina, mais fortes são os adversários.
       *[other] Ganhar um rali vale { $points } e a coroa. Quem perde vai para o fim da fila.
    }
party-rule-balls = Cada bola dentro vale { $points }.
party-rule-rings = Um anel vale o que mostra e depois muda de lugar. Qualquer outra bola dentro vale { $points }.
party-rule-streak-rings =
    { $count ->
        [1] Cada anel aumenta seu multiplicador, até ×{ $most }. Um erro o zera.
       *[other] Cada { $count } anéis aumentam seu multiplicador, até ×{ $most }. Um erro o zera.
    }
party-rule-streak-balls =
    { $count ->
        [1] Cada bola dentro aumenta seu multiplicador, até ×{ $most }. Um erro o zera.
       *[other] Cada { $count } bolas dentro aumentam seu multiplicador, até ×{ $most }. Um erro o zera.
    }
party-rule-streak-wins =
    { $count ->
        [1] Cada vitória aumenta seu multiplicador, até ×{ $most }. Um erro o zera.
       *[other] Cada { $count } vitórias aumentam seu multiplicador, até ×{ $most }. Um erro o zera.
    }
party-rule-clock =
    { $finale ->
        [0] { $seconds } segundos no relógio.
       *[other] { $seconds } segundos no relógio. Os últimos { $finale } valem o dobro.
    }
party-rule-lives =
    { $lives ->
        [1] Um erro e acabou.
       *[other] Você tem { $lives } vidas. Cada erro custa uma.
    }
party-rule-shared-lives =
    { $lives ->
        [1] Um erro e acabou para todos.
       *[other] Vocês dividem { $lives } vidas. Cada erro custa uma.
    }

party-go = Já!
party-time = Tempo!
party-over = Fim de jogo
party-double = Dobro
party-finale = Pontos em dobro!
party-next = A seguir
party-miss = Errou
party-medal = { $medal }!
party-medal-for = { $medal } para { $name }!
party-challenges = { $name } desafia { $king }
party-takes-crown = { $name } toma a coroa!
party-keeps-crown = { $name } mantém a coroa
party-excused = Não foi culpa sua: a série continua
party-out = { $name }: sem vidas
party-lives-left =
    { $lives ->
        [1] Última vida!
       *[other] Restam { $lives } vidas
    }
party-restart = Recomeçar
party-other-games = Outros jogos

party-wins = { $name } venceu!
party-tie = Empate!
party-no-medal = Sem medalha desta vez
party-new-best = Novo recorde!
party-best-streak = Melhor série: { $count }
