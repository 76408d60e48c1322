### Messages about files and devices. A $cause names a file and its fault, in English.

notice-tables = Las tablas modificadas ya están activas.
notice-scene = La escena guardada ya está activa.
notice-scene-stays = Se mantiene la última escena válida: { $cause }
notice-club-stands-in = Se juega en el club: { $cause }
notice-mods-stay = Los mods siguen como estaban: { $cause }
notice-mod-left-out = Se omite el mod «{ $name }»: { $cause }
notice-no-audio = No hay dispositivo de audio. El sonido volverá en cuanto haya uno.
notice-traits = Los atributos de { $name } suman { $total }, así que se reducen al límite de { $budget }.
notice-no-ritual = No existe el ritual «{ $ritual }», así que { $name } no tiene ninguno.
notice-no-player = No existe el jugador «{ $player }», así que { $name } juega con el suyo.
