### Online play: the way in, the room, news of the others, tournaments, and what can go wrong.

## The way online

online-title = Online
online-join-a-friend = Entrar no jogo de um amigo
online-host-a-game = Criar um jogo
online-enter-code = Digitar um código
online-enter-code-about = Digite ou cole o código que aparece na sala do anfitrião.
online-network = Nesta rede
online-network-about = Encontre os jogos da sua rede, por Wi-Fi ou cabo.
online-address = Entrar por endereço
online-address-about = Para um servidor ou um computador cujo nome você saiba.
online-type-address = Nome ou endereço do anfitrião
online-match = Partida
online-match-about = Simples ou duplas, no local que você escolheu.
online-tournament = Torneio
online-tournament-about = Mata-mata para até 16 pessoas. CPUs completam a chave.
online-center = Centro esportivo
online-center-about = Passeie, converse e jogue em qualquer quadra.
online-password = Senha
online-password-none = Senha: nenhuma
online-password-set = Senha: ••••••
online-searching = { $games ->
    [0] Procurando: nenhum jogo ainda.
    [one] Um jogo encontrado.
   *[other] { $games } jogos encontrados.
}
online-listed-match = Partida, { $people } na sala
online-listed-tournament = Torneio, { $people } na sala
online-listed-center = Centro esportivo, { $people } no local
online-listed-locked = { $game } (senha)
online-another-version = Outra versão
online-code-where = O código aparece na sala do anfitrião.
online-code-wrong = Esse código não confere. Verifique cada caractere.
online-code-not-pasted = Não há nenhum código na área de transferência.
online-paste = Colar
online-delete = Apagar
online-join = Entrar
online-opening = Abrindo o jogo…
online-calling = Conectando a { $host }…
online-try-again = Tentar de novo

## The room

online-room = Sala
online-room-of = Sala: { $name }
online-host = Anfitrião
online-ping = { $millis } ms
online-plays-as = Joga com { $player }
online-your-own-player = Com o seu próprio tenista
online-own-player = Com seu próprio tenista
online-ready = Tudo pronto
online-not-ready = Ainda não
online-away = Sem conexão
online-in-the-game = No jogo
online-free-seat = Vaga livre
online-free-seat-about = Se precisar, joga a CPU.
online-more-people = Mais pessoas
online-i-am-ready = Vamos!
online-not-yet = Espere
online-start = Começar já
online-leave = Sair
online-menu = Menu
online-starts-with-more = { $people ->
    [one] Falta uma pessoa para começar
   *[other] Faltam { $people } pessoas para começar
}
online-waiting-for-friends = Passe o código para um amigo
online-starts-when-ready = O jogo começa quando todos estiverem prontos
online-starts-with-ready = { $people ->
    [one] O jogo começa com uma pessoa pronta
   *[other] O jogo começa com { $people } pessoas prontas
}
online-play-goes-on = Enquanto isso, o jogo continua
online-singles-on = Simples · { $surface }
online-doubles-on = Duplas · { $surface }
online-draw-of = Chave de { $lines }
online-change-format = Mudar o formato
online-change-draw = Mudar a chave
online-mute = Silenciar
online-unmute = Voltar a ouvir
online-mute-name = Silenciar { $name }
online-unmute-name = Voltar a ouvir { $name }
online-remove = Remover do jogo

## The code, and the router

online-code-internet = Código para amigos em qualquer lugar
online-code-network = Código para esta rede
online-code-ipv6 = Código para amigos com IPv6
online-code-computer = Código para este computador
online-copy = Escolha para copiar
online-copied = Copiado. Envie para o seu amigo.
online-not-copied = Não há área de transferência aqui.
online-other-code = Outro código
online-open-port = Abrir a porta
online-router-unasked = Para amigos na internet, abra a porta do roteador. Ela fecha quando você sair.
online-router-asking = Consultando o roteador…
online-router-open = O roteador abriu a porta.
online-router-silent = Nenhum roteador respondeu. Ative o UPnP nele, ou encaminhe a porta UDP { $port } para este computador e passe seu endereço público.
online-router-refused = O roteador recusou. Permita o UPnP nele, ou encaminhe a porta UDP { $port } para este computador e passe seu endereço público.
online-router-hidden = Seu roteador não tem endereço público, e a internet não o alcança. Use IPv6 ou uma VPN, ou deixe um amigo criar o jogo.
online-router-needless = Este jogo escuta onde nenhum roteador consegue chegar.

## Set phrases

online-said = { $name }: { $phrase }
online-hello = Olá!
online-good-luck = Boa sorte!
online-nice-shot = Bela bola!
online-good-game = Bom jogo!
online-one-more = Mais uma?
online-one-moment = Um momento
online-sorry = Desculpa!
online-goodbye = Preciso ir

## News. $names are the people at one screen, and $count is how many they are.

online-joined = { $count ->
    [one] { $names } entrou.
   *[other] { $names } entraram.
}
online-left = { $count ->
    [one] { $names } saiu.
   *[other] { $names } saíram.
}
online-dropped = { $count ->
    [one] { $names } perdeu a conexão.
   *[other] { $names } perderam a conexão.
}
online-returned = { $count ->
    [one] { $names } voltou.
   *[other] { $names } voltaram.
}
online-lagging = { $count ->
    [one] { $names } está com atraso. A partida não espera.
   *[other] { $names } estão com atraso. A partida não espera.
}
online-removed = O anfitrião removeu { $names }.
online-forfeit-left = { $count ->
    [one] { $names } saiu e perde por desistência.
   *[other] { $names } saíram e perdem por desistência.
}
online-forfeit-disconnected = { $count ->
    [one] { $names } perde por abandono: { $seconds } s sem conexão.
   *[other] { $names } perdem por abandono: { $seconds } s sem conexão.
}
online-forfeit-lagged = { $count ->
    [one] { $names } perde por abandono: { $seconds } s com atraso demais.
   *[other] { $names } perdem por abandono: { $seconds } s com atraso demais.
}
online-forfeit-removed = O anfitrião removeu { $names }: a partida termina por abandono.
online-missed = Sua partida terminou enquanto você estava fora.
online-hosts-tables = Você joga com as regras do anfitrião até sair.
online-hosts-time = { $time ->
    [evening] O anfitrião escolheu jogar ao entardecer.
    [night] O anfitrião escolheu jogar à noite.
   *[day] O anfitrião escolheu jogar de dia.
}
online-hosts-own-scene = O anfitrião joga em uma cena própria, "{ $title }", então você vê o clube. --scene ARQUIVO mostra uma cópia dela.
online-no-such-court = O anfitrião joga na quadra { $court }, que falta nesta cena.
online-key-not-kept = Não foi possível guardar { $file } ({ $cause }): se reiniciar, você perde sua vaga.
online-no-microphone = Sem microfone ({ $cause }). Você ainda ouve os outros.

## Over a match

online-talking = Falando
online-reconnecting = Reconectando…
online-your-seat-is-kept = Sua vaga fica guardada até o tempo acabar.
online-their-seat-is-kept = A partida continua com o mesmo placar.
online-waiting-for = Esperando { $names } voltar

## A tournament. $round is as in "Semi-final".

online-round-in = { $round }: começa em { $seconds } s
online-round-awaited = { $round }: você joga de novo quando esta rodada acabar
online-round-watched = { $round }: você está assistindo
online-round-hosted = { $round }: você está assistindo. Se sair, o torneio acaba para todos
online-champion = { $name } vence o torneio
online-watch = Assistir
online-other-match = Outra partida
online-see-draw = A chave

## Why you are not in a game. A $cause is in English.

online-bad-address = "{ $text }" não é um endereço. Escreva um código, um nome ou um número, como 192.168.1.20.
online-bad-code = "{ $text }" não é um código. Verifique cada caractere.
online-unknown-name = Nenhum computador chamado "{ $name }" foi encontrado. Confira o nome ou peça o código ao anfitrião.
online-port-in-use = A porta { $port } já está em uso. Feche o outro jogo criado neste computador.
online-cannot-listen = Não é possível usar a rede: { $cause }
online-no-answer = O anfitrião não responde. Confira o código ou o endereço. Se estiver em outra rede, ele precisa antes escolher "Abrir a porta" na sala e passar o novo código.
online-other-version = O anfitrião tem outra versão do Sweetspot (protocolo { $version }). Vocês precisam da mesma.
online-wrong-password = A senha está errada.
online-password-needed = Este jogo pede uma senha.
online-host-lost = A conexão com o anfitrião caiu.
online-seat-lost = Não houve conexão com o anfitrião por { $seconds } s. Se ele ainda estiver lá, você perde a partida por abandono.
online-closed = O anfitrião encerrou o jogo.
online-full = O jogo está cheio.
online-you-were-removed = O anfitrião removeu você do jogo.
online-garbled = O seu jogo e o do anfitrião não se entendem.
online-bad-tables = As regras do anfitrião foram recusadas por terem algo não permitido: { $cause }
online-tables-too-large = As regras do anfitrião passam de { $size } kB e não podem ser enviadas. Ative o mesmo mod que o anfitrião.
online-illegal-player = O anfitrião não aceita o seu tenista: { $cause }
online-no-venue = O anfitrião joga em "{ $title }", e você não tem o local "{ $name }".
online-other-venue = O anfitrião joga em "{ $title }", e o seu local "{ $name }" é outro.
online-venue-of-mod = Ative o mod "{ $name }" do anfitrião em Mods, ou indique-o com --data.
online-venue-of-release = Vocês precisam da mesma versão, sem nenhum mod que mude esse local.
online-other-center = O centro esportivo do anfitrião tem outras quadras ou portões. Vocês precisam da mesma cena (--data ou --scene).
online-failure = Não deu certo: { $cause }
