### Messages about files and devices. A $cause names a file and its fault, in English.

notice-tables = As tabelas alteradas já estão valendo.
notice-scene = A cena salva já está valendo.
notice-scene-stays = A última cena válida continua: { $cause }
notice-club-stands-in = O clube entra no lugar: { $cause }
notice-mods-stay = Os mods ficam como estavam: { $cause }
notice-mod-left-out = O mod “{ $name }” foi ignorado: { $cause }
notice-no-audio = O dispositivo de áudio sumiu. O som volta assim que houver um.
notice-traits = Os atributos de { $name } somam { $total }, então são reduzidos ao limite de { $budget }.
notice-no-ritual = Não existe o ritual “{ $ritual }”, então { $name } fica sem nenhum.
notice-no-player = Não existe o jogador “{ $player }”, então { $name } joga com o seu.
