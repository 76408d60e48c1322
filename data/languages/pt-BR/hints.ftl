### What to press, and the tips that come when someone needs them.

hint-hit =
    { $press ->
       *[hold] Segure e solte quando o anel fechar
        [twice] Aperte, e de novo quando o anel fechar
        [once] Aperte quando a bola vier
    }
hint-serve =
    { $press ->
       *[hold] Segure para lançar e solte no ponto mais alto
        [twice] Aperte para lançar, e de novo no ponto mais alto
        [once] Aperte para sacar
    }
hint-kick = Kick
hint-aim = Mirar
hint-run = Correr
hint-run-and-aim = Correr e mirar
hint-choose-side = Esquerda ou direita: escolha o lado da devolução

hint-for = Uma dica para { $name }
hint-late = Você está batendo tarde
hint-late-cure =
    { $press ->
       *[hold] Solte um pouco antes
        [twice] Aperte a segunda vez um pouco antes
    }
hint-early = Você está batendo cedo
hint-early-cure =
    { $press ->
       *[hold] Segure até o anel tocar a bola
        [twice] Só aperte de novo quando o anel tocar a bola
    }
hint-faults = Muitas faltas?
hint-faults-cure = O saque kick sem mirar é o mais seguro
hint-lob = Seu adversário gosta da rede
hint-lob-cure = Encubra com um lob
hint-unaimed = Faça seu adversário correr
hint-unaimed-cure = Empurre para um lado ao bater
hint-shots = Varie seus golpes
hint-shots-flat = O chapado é rápido, mas arriscado
hint-shots-slice = O slice fica baixo e ganha tempo
hint-power = Tente um supergolpe
hint-power-cure =
    { $press ->
       *[hold] Pare, segure cedo e solte na hora exata
        [twice] Pare, aperte cedo e bata na hora exata
    }
