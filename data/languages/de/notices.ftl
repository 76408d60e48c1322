### Messages about files and devices. A $cause names a file and its fault, in English.

notice-tables = Die geänderten Tabellen sind aktiv.
notice-scene = Die gespeicherte Szene ist aktiv.
notice-scene-stays = Die letzte gute Szene bleibt: { $cause }
notice-club-stands-in = Der Club springt ein: { $cause }
notice-mods-stay = Die Mods bleiben, wie sie waren: { $cause }
notice-mod-left-out = Der Mod „{ $name }“ wird ausgelassen: { $cause }
notice-no-audio = Das Audiogerät ist weg. Der Ton kommt wieder, sobald es eines gibt.
notice-traits = Die Werte von { $name } ergeben { $total } und werden auf das Limit von { $budget } gekürzt.
notice-no-ritual = Das Ritual „{ $ritual }“ gibt es nicht, also hat { $name } keines.
notice-no-player = „{ $player }“ gibt es nicht, also spielt { $name } mit der eigenen Figur.
