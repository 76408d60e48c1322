### Messages about files and devices. A $cause names a file and its fault, in English.

notice-tables = Les tables modifiées sont actives.
notice-scene = La scène enregistrée est active.
notice-scene-stays = La dernière scène valide reste en place : { $cause }
notice-club-stands-in = Le club le remplace : { $cause }
notice-mods-stay = Les mods restent tels quels : { $cause }
notice-mod-left-out = Le mod « { $name } » est ignoré : { $cause }
notice-no-audio = Le périphérique audio a disparu. Le son reviendra dès qu'il y en aura un.
notice-traits = Les qualités de { $name } totalisent { $total } ; elles sont ramenées à la limite de { $budget }.
notice-no-ritual = Le rituel « { $ritual } » n'existe pas ; { $name } n'en a donc aucun.
notice-no-player = Le joueur « { $player } » n'existe pas ; { $name } joue donc avec le sien.
