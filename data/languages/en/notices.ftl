### Messages about files and devices. A $cause names a file and its fault, in English.

notice-tables = The changed tables are in force.
notice-scene = The saved scene is in force.
notice-scene-stays = The last good scene stays: { $cause }
notice-club-stands-in = The club stands in: { $cause }
notice-mods-stay = The mods stay as they were: { $cause }
notice-mod-left-out = The mod "{ $name }" is left out: { $cause }
notice-no-audio = The audio device is gone. Sound will be back as soon as there is one.
notice-traits = { $name }'s traits add up to { $total }, so they are scaled down to the budget of { $budget }.
notice-no-ritual = There is no ritual "{ $ritual }", so { $name } has none.
notice-no-player = There is no player "{ $player }", so { $name } plays as their own.
