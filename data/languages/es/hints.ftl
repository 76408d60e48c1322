### What to press, and the tips that come when someone needs them.

hint-hit =
    { $press ->
       *[hold] Mantén y suelta al cerrarse el aro
        [twice] Pulsa, y otra vez al cerrarse el aro
        [once] Pulsa cuando venga la bola
    }
hint-serve =
    { $press ->
       *[hold] Mantén para lanzar y suelta en lo más alto
        [twice] Pulsa para lanzar, y otra vez en lo más alto
        [once] Pulsa para sacar
    }
hint-kick = Liftado
hint-aim = Apuntar
hint-run = Correr
hint-run-and-aim = Correr y apuntar
hint-choose-side = Izquierda o derecha: elige el lado del resto

hint-for = Un consejo para { $name }
hint-late = Estás golpeando tarde
hint-late-cure =
    { $press ->
       *[hold] Suelta un poco antes
        [twice] Pulsa la segunda vez un poco antes
    }
hint-early = Estás golpeando pronto
hint-early-cure =
    { $press ->
       *[hold] Mantén hasta que el aro toque la bola
        [twice] Vuelve a pulsar solo cuando el aro toque la bola
    }
hint-faults = ¿Demasiadas faltas?
hint-faults-cure = El saque liftado sin apuntar es el más seguro
hint-lob = A tu rival le gusta la red
hint-lob-cure = Supéralo con un globo
hint-unaimed = Haz correr a tu rival
hint-unaimed-cure = Empuja a un lado al golpear
hint-shots = Varía tus golpes
hint-shots-flat = El plano es rápido, pero arriesgado
hint-shots-slice = El cortado va bajo y te da tiempo
hint-power = Prueba un supergolpe
hint-power-cure =
    { $press ->
       *[hold] Párate, mantén desde pronto y suelta justo a tiempo
        [twice] Párate, pulsa pronto y golpea justo a tiempo
    }
