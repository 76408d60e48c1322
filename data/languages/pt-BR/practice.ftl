### Practice, the lesson and a newcomer's start, with the names and texts of practice.ron.

practice-lesson = Aula de cinco minutos
practice-lesson-about = Todos os golpes e recursos, passo a passo.
practice-machine = Máquina de bolas
practice-machine-about = Bola após bola, para um golpe ou uma sequência.
practice-more = Mais exercícios ({ $page }/{ $pages })
practice-back-to-bench = Voltar à oficina
practice-skip-step = Pular esta etapa
practice-change-drill = Trocar de exercício
practice-lesson-over = Fim da aula. Etapas cumpridas: { $passed } de { $steps }. Treine um golpe na máquina de bolas ou vá jogar uma partida.
practice-drill-over = { $drill }: { $good } de { $balls } dentro e { $targets } no alvo.
practice-pause-or-skip = Pausar ou pular
practice-pause-or-change = Pausar ou trocar de exercício
practice-pause-or-bench = Pausar ou voltar à oficina
practice-step = Etapa { $step } de { $steps }
practice-well-done = Muito bem!
practice-move-on = Isso leva tempo. Vamos em frente.
practice-call-press =
    { $press ->
       *[hold] Segure
        [twice] Aperte
        [once] Aperte
    }
practice-call-wait = Espere…
practice-call-swing =
    { $press ->
       *[hold] Solte!
        [twice] De novo!
    }

practice-sequence = Bola { $ball } de { $balls }
practice-in = Dentro
practice-out = Fora
practice-net = Rede
practice-hit-target = No alvo!
practice-on-target = No alvo
practice-best-run = Melhor série
practice-on-time = Na hora
practice-no-timing = Seu tempo de bola aparece aqui
practice-usually-on-time = Em geral, bem na hora
practice-usually-late = Em geral, { $ms } ms tarde
practice-usually-early = Em geral, { $ms } ms cedo

welcome = Começo de dois minutos
welcome-about = Bata, mire e saque, e depois jogue um game. Comece aqui.
welcome-skip = Pular tudo
welcome-ready = Vamos lá
welcome-game = Seu primeiro game
welcome-game-text = Você saca contra { $name }, que lhe dá o primeiro ponto. Vence quem fizer quatro pontos: 15, 30, 40, game.
welcome-to-serve = Saque: { $how }
welcome-to-hit = Golpe: { $how }
welcome-won = Você ganhou o game!
welcome-won-text = É tudo de que você precisa para uma partida ou uma festa. As dicas virão quando ajudarem, e a aula completa fica em Treino.
welcome-lost = Esse foi seu primeiro game
welcome-lost-text = Ele escapou, mas agora você conhece os controles. Golpes curtos erram menos, e a aula completa fica em Treino.
welcome-another-game = Jogar outro game

drill-forehands = Forehands
drill-backhands = Backhands
drill-side_to_side = De um lado ao outro
drill-heavy_topspin = Topspin pesado
drill-low_slices = Slices baixos
drill-volleys = Voleios
drill-smashes = Smashes
drill-serves = Saques
drill-big_targets = Alvos grandes
drill-approach_and_volley = Aproximação e voleio
drill-serve_and_volley = Saque e voleio
drill-volley_and_smash = Voleio e smash

step-run = Correr
step-hit = Bater
step-serve = Sacar
step-timing = Tempo de bola
step-power = Potência
step-aim = Mirar
step-footwork = Jogo de pernas
step-flat = Chapado
step-slice = Slice
step-lob = Lob
step-volley = Voleio
step-text-run = Corra até o anel.
step-text-hit = Devolva a bola por cima da rede.
step-text-serve = Lance a bola e bata quando ela estiver no ponto mais alto.
step-text-timing = Com a raquete atrás, um anel se fecha sobre a bola. Bata bem quando ele a tocar.
step-text-power = Para ter potência, pare e leve a raquete para trás quando a bola cruzar a rede.
step-text-aim = Faça um golpe curto, empurre para um lado e acerte o alvo.
step-text-footwork = Corra para o lado da bola, não para cima dela: deixe um braço e uma raquete de espaço.
step-text-flat = O golpe chapado é o mais rápido e o mais fácil de errar.
step-text-slice = O slice é lento e fica baixo. Para uma curtinha, puxe para trás e faça um golpe curto.
step-text-lob = O lob encobre quem está na rede e ganha tempo para você.
step-text-volley = Na rede, bata antes do quique. Um golpe curto basta.
start-text-hit = Devolva a bola por cima da rede.
start-text-aim = Empurre para a esquerda ou a direita ao bater e acerte o alvo.
start-text-serve = Lance a bola e bata quando ela estiver no ponto mais alto.
