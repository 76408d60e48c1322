### The main menu.

offer-title = Boas-vindas ao Sweetspot
offer-take = Aprenda a jogar
offer-take-about = Dois minutos: bata, mire e saque, e depois um game contra um adversário tranquilo.
offer-leave = Já sei jogar
offer-leave-about = Vá para o menu principal. A aula espera por você em Treino.

front-match = Partida rápida
front-match-about = Simples ou duplas, contra amigos ou a CPU
front-career = Carreira
front-career-about = Suba no ranking com seu próprio jogador, temporada a temporada
front-tournament = Torneio
front-tournament-about = Mata-mata ou todos contra todos, para até quatro pessoas
front-party = Festa
front-party-about = Jogos curtos por pontos e medalhas, de uma a quatro pessoas
front-center = Centro esportivo
front-center-about = Passeie entre as quadras e ache um jogo em qualquer portão
front-online = Online
front-online-about = Crie um jogo para seus amigos ou entre no deles
front-practice = Treino
front-practice-about = A aula, a máquina de bolas e a oficina de cordas
front-person-about = Seu nome, seu jogador e suas assistências
front-saved = Partidas salvas
front-records = Recordes
front-quit = Sair
front-join = Um amigo entra com
front-pad-unplugged = Sem controle

## A person's card

card-your-name = Seu nome
card-change-name = Mudar o nome
card-player = Jogador
card-your-own = O seu
card-top = Camisa
card-make = Crie seu jogador
card-leave = Sair
typing-shift = Maiúsc.
typing-letters = Letras
typing-delete = Apagar

## Setting a game up

setup-host-or-join = Criar ou entrar
setup-bench = Oficina de cordas
setup-players = Jogadores
setup-choose-players = Escolha quem joga
setup-anyone = Sorteio
setup-versus = x
setup-venue = Local
setup-sides = Equipes
setup-level = Nível da CPU
setup-style = Estilo da CPU
setup-format = Formato
setup-surface = Superfície
setup-time = Horário
setup-crowd = Público
setup-crowd-size =
    { $count ->
        [0] Ninguém
        [one] { $count } pessoa
       *[other] { $count } pessoas
    }
setup-cpu-matches = Partidas da CPU
setup-cpu-matches-on = A CPU ocupa as quadras livres.
setup-cpu-matches-off = As quadras livres ficam vazias.
setup-own-style = O deles
setup-own-style-about = Cada adversário joga do seu jeito.
setup-indoors = Coberta
setup-altitude = A { $metres } m
setup-windy = Com vento
setup-from-mod = Mod: { $name }
sides-singles = Simples
sides-singles-about =
    { $people ->
        [1] Você contra a CPU.
       *[other] Um contra o outro.
    }
sides-doubles = Duplas
sides-doubles-about =
    { $people ->
        [1] Você e um parceiro da CPU contra outros dois.
       *[other] Os jogadores 1 e 2 são adversários.
    }
sides-together = Em dupla
sides-together-about = Duplas, com os jogadores 1 e 2 do mesmo lado.
time-day = Dia
time-evening = Entardecer
time-night = Noite

## Mods

mods = Mods
mods-home = Seus mods ficam em { $folder }
mods-no-home = Não há pasta pessoal para seus mods; use --config.
mods-on-gone = Sim, mas sumiu
mods-on-broken = Sim, mas com erro
mods-gone = A pasta dele sumiu.
mods-left-out = Ignorado: { $cause }
mods-put-over = Pôr { $lower } sobre { $upper }
mods-order-about = Se dois mods têm o mesmo arquivo ou campo, vale o de cima.
mods-none = Nenhum mod está ativo.
mods-in-force = Ativos: { $mods }
mods-over = { $upper }, sobre { $lower }
mods-the-game = o jogo
mods-empty = { $folder } não tem nenhuma pasta de mod, como scenes ou tuning.
mods-brings = Traz { $things }, de { $folder }
mods-brings-several = Traz { $things } e { $last }, de { $folder }
mods-scenes = cenas
mods-tables = tabelas
mods-models = modelos
mods-pictures = imagens
mods-sounds = sons
mods-texts = textos

## Setting an online game up

setup-friend = Um amigo
setup-hosts-choices = Isto vale se você criar o jogo. Se entrar em outro, só o seu jogador conta.
