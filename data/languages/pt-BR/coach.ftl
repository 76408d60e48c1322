### What the coach says after a match. A card holds one finding and one piece of advice.

## Findings

coach-swing-late = Você bate com uns { $milliseconds } ms de atraso.
coach-swing-early = Você bate uns { $milliseconds } ms antes da hora.
coach-serve-late = Você saca com uns { $milliseconds } ms de atraso.
coach-serve-early = Você saca uns { $milliseconds } ms antes da hora.
coach-weak-forehand = Você errou { $count } de { $of } forehands, e { $other_count } de { $other_of } do outro lado.
coach-weak-backhand = Você errou { $count } de { $of } backhands, e { $other_count } de { $other_of } do outro lado.
coach-longest-rally = O rali mais longo terminou no { $shots }º golpe.
coach-no-swing-met = Nenhum dos seus golpes acertou a bola.
coach-no-ball-hit = Você não bateu nenhuma bola num rali.
coach-no-ball-in-play = Nenhuma bola entrou em jogo.
coach-no-serve-to-return = Você não teve saque para devolver.

## Findings that count something: it happened $count times in $of chances

coach-seen-mistimed = Você bateu muito cedo ou muito tarde em { $count } de { $of } golpes.
coach-seen-too-close = Você ficou muito em cima da bola em { $count } de { $of } golpes.
coach-seen-stretched = Você precisou se esticar em { $count } de { $of } golpes.
coach-seen-too-low = A bola já tinha caído demais em { $count } de { $of } golpes.
coach-seen-too-high = A bola estava alta demais em { $count } de { $of } golpes.
coach-seen-tired = Você estava sem fôlego em { $count } de { $of } golpes.
coach-seen-overhit = Você bateu mais forte do que a bola permitia em { $count } de { $of } golpes.
coach-seen-not-set = Você bateu forte sem firmar a base em { $count } de { $of } golpes.
coach-seen-stiff = Você segurou a raquete atrás por tempo demais em { $count } de { $of } golpes.
coach-seen-double-faults = Você fez dupla falta em { $count } de { $of } pontos de saque.
coach-seen-first-serves-missed = Você errou { $count } de { $of } primeiros saques.
coach-seen-net = Você mandou na rede { $count } de { $of } golpes.
coach-seen-long = A bola saiu no fundo em { $count } de { $of } golpes.
coach-seen-wide = A bola saiu pelo lado em { $count } de { $of } golpes.
coach-seen-soft = Você só empurrou { $count } de { $of } bolas curtas.
coach-seen-short = A bola caiu antes da linha de saque em { $count } de { $of } golpes.
coach-seen-middle = Você jogou no meio { $count } de { $of } golpes de fundo.
coach-seen-passed = Em { $count } de { $of } ralis perdidos, você não chegou na última bola.
coach-seen-perfect = Você acertou em cheio { $count } de { $of } golpes.
coach-seen-in-play = Você colocou na quadra { $count } de { $of } golpes.
coach-seen-first-serves-in = Você acertou { $count } de { $of } primeiros saques.
coach-seen-slices =
    { $of ->
        [one] Você usou o slice em { $count } de { $of } golpe.
       *[other] Você usou o slice em { $count } de { $of } golpes.
    }
coach-seen-lobs =
    { $of ->
        [one] Você usou o lob em { $count } de { $of } golpe.
       *[other] Você usou o lob em { $count } de { $of } golpes.
    }
coach-seen-won-receiving =
    { $of ->
        [one] Você ganhou { $count } de { $of } ponto na devolução.
       *[other] Você ganhou { $count } de { $of } pontos na devolução.
    }

## Advice. Topspin, Flat and Slice are buttons, and Practice is on the front page.

coach-advice-topspin-over = O topspin passa a rede com mais folga que o chapado ou o slice.
coach-advice-topspin-down = Use o topspin: a bola cai antes do que com o chapado ou o slice.
coach-advice-less-deep = Deixe o analógico no centro em vez de empurrá-lo para a frente.
coach-advice-deeper = Empurre o analógico para a frente ao bater e mantenha o adversário no fundo.
coach-advice-shorter-swing = Encurte o golpe e só segure bastante nas bolas curtas e altas.
coach-advice-longer-swing = Segure o botão por mais tempo: um toque não basta para jogar fundo.
coach-advice-inside-the-lines = Mire um passo para dentro das linhas até vir uma bola fácil.
coach-advice-nearer-the-lines = Com esse tempo de bola, dá para mirar mais perto das linhas.
coach-advice-to-the-sides = Segure esquerda ou direita ao bater e faça o adversário correr.
coach-advice-in-time = Solte bem quando o anel fechar: cedo ou tarde, a bola desvia.
coach-advice-take-back = Aperte um pouco antes, para ver o anel fechar antes de soltar.
coach-advice-run-first = Corra primeiro e aperte depois: a raquete armada freia você.
coach-advice-attack = Com a bola curta e a base firme, segure o botão e solte o braço.
coach-advice-buy-time = Um lob ou um slice fica mais no ar e dá tempo de voltar.
coach-advice-keep-them-back = Quase sempre foi depois de uma bola curta sua. Jogue mais fundo.
coach-advice-block = Contra um saque rápido, basta um toque: ele devolve a velocidade.
coach-advice-kick = No segundo saque, use o kick, com topspin.
coach-advice-spin-serve = Saque com slice ou topspin: passam a rede com mais folga que o chapado.
coach-advice-safer-serve = Mire mais no meio da área de saque.
coach-advice-bolder-serve = Você pode arriscar os cantos.
coach-advice-at-the-top = Solte quando a bola estiver no ponto mais alto.
coach-advice-sooner = Aperte e solte antes: a raquete leva um instante para chegar à bola.
coach-advice-later = Segure o botão um pouco mais, até o anel fechar na bola.
coach-advice-practise-timing = A máquina de bolas, em Treino, mostra o tempo de cada golpe.
coach-advice-leave-room = Corra para o lado da bola, não para cima dela: deixe um braço e uma raquete de espaço.
coach-advice-one-more-step = Dê mais um passo na direção da bola antes de bater.
coach-advice-step-in = Avance e bata na bola entre o joelho e o ombro.
coach-advice-step-back = Recue e deixe a bola cair abaixo do ombro.
coach-advice-open-court = Ralis longos cansam. Ataque a quadra aberta mais cedo.
coach-advice-at-the-notch = Solte na marca da barra de força. Ela baixa nas bolas fundas, baixas ou rápidas.
coach-advice-set-the-feet = Corra você até a bola e pare, ou dê só um toque.
coach-advice-press-later = Aperte quando a bola cruzar a rede, não quando o adversário bater.
coach-advice-practise-wing = Treine esse lado com a máquina de bolas, em Treino.
coach-advice-recover = Depois de cada golpe, volte para o meio da linha de base.
coach-advice-keep-it-up = Continue assim.
coach-advice-try-slice = O slice fica baixo e dá tempo de voltar quando tiram você da quadra.
coach-advice-try-lob = Um lob manda de volta ao fundo quem está na rede.
coach-advice-take-the-lesson = A aula, em Treino, mostra quando soltar.
coach-advice-how-to-hit = Segure um botão de golpe quando a bola vier e solte quando o anel fechar.
coach-advice-keep-mixing = Você varia bem os golpes. Continue assim.
coach-advice-play-elsewhere = Outro piso ou outro adversário traz novos desafios.
coach-advice-more-balls = A máquina de bolas, em Treino, dá muito mais bolas para você aprender.
