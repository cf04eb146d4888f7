review.came_later:
  en: "The better move came later, but by then an action was gone."
  es: "Esa jugada se hizo más tarde, cuando ya quedaba una acción menos."
review.nothing_plain:
  en: "It has no plain flaw: the harm shows some moves later."
  es: "No tiene un fallo evidente: se paga más adelante."
review.came_next:
  en: "The better move came right after, so it is this action that could have done more."
  es: "La mejor jugada llegó justo después: lo que falló fue esta acción, que daba para más."
review.better_turn:
  en: "It has no plain flaw, but the turn below makes more of its two actions."
  es: "No hay un fallo evidente, pero el turno de abajo aprovecha mejor las dos acciones."
review.without_the_flaw:
  en: "{reason} (So does the move played.)"
  es: "{reason} (La otra jugada, también.)"
review.better_use:
  en: "The better move came next. A better use of this action: {move}"
  es: "La mejor jugada llegó después. Mejor uso de esta acción: {move}"
review.alike:
  en: "{reason} The move played does no less: the difference comes later."
  es: "{reason} En eso la otra jugada no es peor: la diferencia llega después."

elements.drawback.loses: {en: "Ends the game, and loses it.", es: "Así se acaba la partida, y la pierdes."}
elements.drawback.goes_out: {en: "Costs {element} its last stack.", es: "Así {element} pierde su última pila."}
elements.drawback.spares: {en: "Gives up the chance to wipe out {other} this turn.", es: "Así dejas pasar la ocasión de eliminar a {other} en este turno."}
elements.drawback.endangers: {en: "Lets {rival} wipe out {element}{means} next turn.", es: "Así {rival} puede eliminar a {element}{means} en su turno."}
elements.drawback.lets_win_board_full:
  en: "Lets {rival} fill the board next turn, and win."
  es: "Así {rival} puede llenar el tablero en su turno, y gana."
elements.drawback.lets_win_all_passed:
  en: "Lets {rival} end the game by passing too, and win."
  es: "Así a {rival} le basta con pasar también para terminar la partida y ganarla."
elements.drawback.exhausts:
  en: "Spends the last token that you can play, while {rival} is ahead{is_level: on the tie-break|}."
  es: "Así gastas la última ficha que podías jugar, cuando {rival} va por delante{is_level: en el desempate|}."
elements.drawback.abandons:
  en: "Lets {rival} wipe out your ally {element}{means} next turn."
  es: "Así {rival} puede eliminar a tu aliado {element}{means} en su turno."
elements.drawback.exposes: {en: "Leaves {cell} open to a taller stack of {other}.", es: "Así {cell} queda a merced de una pila más alta de {other}."}
elements.drawback.exposes_to_ally:
  en: "{rival} commands {other} too, and can take {cell} with its taller stack."
  es: "{rival} también maneja a {other}, y puede tomar {cell} con su pila más alta."
elements.drawback.sacrifices: {en: "The attack costs you your own cell, {cell}.", es: "El ataque te cuesta una casilla propia, {cell}."}
elements.drawback.trades:
  en: "The attack costs {element} {count} {count:token|tokens} as well, for good."
  es: "En el ataque {element} también pierde {count} {count:ficha|fichas}, y no {count:la|las} recupera."
elements.drawback.lags_in_the_tie:
  en: "Leaves the tie-break with {rival} at {own} to {theirs} in allies' cells, when you could do better."
  es: "Así el desempate con {rival}, por las casillas de los aliados, queda {own} a {theirs}. Podías mejorarlo."
elements.drawback.falls_behind:
  en: "Compared with the better move, it leaves you {count} {count:cell|cells} worse off against your {crowd:strongest rival|rival}."
  es: "Con la otra jugada estarías {count} {count:casilla|casillas} mejor respecto a tu {crowd:rival más fuerte|rival}."
elements.drawback.lends:
  en: "{rival} commands {element} too, and can throw away your stack on {cell} in an attack."
  es: "{rival} también maneja a {element}, y puede sacrificar tu pila de {cell} en un ataque."
elements.drawback.squanders:
  en: "Spends a token of your own on {cell}, where it scores nothing and has no enemy beside it."
  es: "Así gastas una ficha propia en {cell}, donde no suma puntos ni tiene enemigos al lado."
elements.drawback.concedes: {en: "Leaves {cell} for {other} to take.", es: "Así dejas {cell} al alcance de {other}."}
elements.drawback.opens:
  en: "Empties {cell}, where {other} can then expand for a point."
  es: "Así {cell} queda libre, y {other} puede ocuparla y sumar un punto."
elements.drawback.aims_low:
  en: "Takes the point from {element}, when {other} has more cells."
  es: "Así le quitas el punto a {element}, cuando {other} tiene más casillas."
elements.drawback.idles:
  en: "Leaves {count} {count:action|actions} unused, and gives up the initiative."
  es: "Así dejas {count} {count:acción|acciones} sin usar y cedes la iniciativa."
elements.drawback.cramps:
  en: "Leaves {element} {count} {count:cell|cells} to expand to, not {instead}."
  es: "Así a {element} le {count:queda|quedan} {count} {count:casilla|casillas} para expandirse, y no {instead}."
elements.drawback.enters_aside:
  en: "From {cell}, {element} has {can:only {count}|no} {count:cell|cells} to grow into{compares:; from {middle} it would have {instead}|}."
  es: "Desde {cell}, {element} {can:solo tiene {count}|no tiene} {count:casilla|casillas} hacia donde crecer{compares:; desde {middle} tendría {instead}|}."
elements.drawback.benches_for_nothing:
  en: "Nobody is contesting {cell} yet, and meanwhile your ally {element} stays off the board."
  es: "Nadie te disputa {cell} todavía, y mientras tanto tu aliado {element} sigue fuera del tablero."
elements.drawback.benches: {en: "Meanwhile your ally {element} is still off the board.", es: "Mientras tanto, tu aliado {element} sigue fuera del tablero."}
elements.drawback.shuts_out:
  en: "Fills the last start cell of your ally {element}, which now has no way in."
  es: "Así ocupas la última casilla de salida de tu aliado {element}, que se queda sin entrada."
elements.drawback.lags:
  en: "{element} stays {count} steps from {other} over empty cells, when it could come within {instead}."
  es: "{element} se queda a {count} pasos de {other} por casillas libres, cuando podía acercarse a {instead}."
elements.drawback.crowds:
  en: "Takes ground from {element}, which has {tokens} {tokens:token|tokens} and is left with {count} free {count:cell|cells} to grow into."
  es: "Así le quitas terreno a {element}, que tiene {tokens} {tokens:ficha|fichas} y se queda con {count} {count:casilla libre|casillas libres} para crecer."
elements.drawback.lets_in:
  en: "Leaves {other}, with {count} tokens, an unguarded way to {element}'s stacks."
  es: "Así {other}, con {count} fichas, tiene vía libre hasta las pilas de {element}."
elements.drawback.leaves_way:
  en: "Leaves open the way by which {other} could wipe out {element} in one turn."
  es: "Así queda abierto el camino por el que {other} podría eliminar a {element} en un solo turno."
elements.drawback.leaves_gap:
  en: "Leaves a gap at {cell}, through which {other} can spread into {element}'s ground."
  es: "Así queda un hueco en {cell}, por el que {other} puede colarse en el terreno de {element}."
elements.drawback.less_urgent:
  en: "Nobody is contesting {cell} yet, while {other} can already take {front}."
  es: "Nadie disputa {cell} todavía; en cambio, {other} ya puede ocupar {front}."
elements.drawback.off_the_front:
  en: "Nobody is contesting {cell} yet, and the fight is at {front}."
  es: "Nadie disputa {cell} todavía: la pelea está en {front}."
elements.drawback.can_wait:
  en: "Nobody is contesting {cell} yet, so it could have waited."
  es: "Nadie disputa {cell} todavía: esa casilla podía esperar."
elements.drawback.overreaches:
  en: "Brings a bronze of {element} within {count} {count:step|steps} of {other}, where it is easier to attack."
  es: "Así dejas un bronce de {element} a {count} {count:paso|pasos} de {other}, más expuesto a un ataque."
elements.drawback.hugs_the_rim:
  en: "Ground is won in the centre, and {cell} is farther from it than {instead}."
  es: "El terreno se gana en el centro, y {cell} queda más lejos de él que {instead}."
elements.drawback.wipes_out_ally:
  en: "Wipes out {element}, your own ally, with {count} {count:token|tokens} still to play."
  es: "Elimina a {element}, tu propio aliado, cuando aún le {count:queda|quedan} {count} {count:ficha|fichas} por jugar."
elements.drawback.wrong_attacker:
  en: "Right target, wrong attacker: Maestro would keep {element}'s stack on {cell}."
  es: "El objetivo es bueno, pero el Maestro conservaría la pila de {element} en {cell}."
elements.drawback.breaks_up:
  en: "Breaks up {element}'s tall stack on {cell}. The better attack spends only the bronze on {bronze}."
  es: "Así deshaces la pila alta de {element} en {cell}. El mejor ataque solo gasta el bronce de {bronze}."
elements.drawback.stays_back:
  en: "Spends an action on {cell}, which has no enemy beside it."
  es: "Así gastas una acción en {cell}, que no tiene ningún enemigo al lado."
elements.drawback.spends:
  en: "Spends a token of your own. You have {count} left for the rest of the game."
  es: "Así gastas una ficha propia: te {count:queda|quedan} {count} para el resto de la partida."
elements.drawback.spends_last:
  en: "Spends the last token of your own."
  es: "Así gastas tu última ficha."
elements.drawback.leaves_standing:
  en: "Leaves {other} on {cell}, from where it can knock {element} off {target}."
  es: "Así {other} sigue en {cell}, desde donde puede derribar a {element} en {target}."
elements.drawback.waits:
  en: "Lets {other} choose when to strike from {cell} at {element} on {target}."
  es: "Así {other} elige cuándo atacar, desde {cell}, a {element} en {target}."
elements.drawback.offers:
  en: "Leaves {element}'s stack on {cell} for {other} to knock off."
  es: "Así la pila de {element} en {cell} queda expuesta a que {other} la derribe."
elements.drawback.towers:
  en: "The taller stack on {cell} has nothing beside it to attack."
  es: "La pila de {cell} gana altura, pero no tiene a quién atacar."
elements.drawback.piles_up:
  en: "Gains height on {cell} but no ground, and leaves {element} {has_some:{count}|no} {count:token|tokens} to expand with."
  es: "Así ganas altura en {cell}, pero no terreno, y a {element} {has_some:le {count:queda|quedan} {count}|no le quedan} {count:ficha|fichas} para expandirse."

multiuniversum.drawback.loses: {en: "Ends the game, and loses it.", es: "Así se acaba la partida, y la pierdes."}
multiuniversum.drawback.misses_win: {en: "Misses a sure win this turn.", es: "Así dejas escapar una victoria segura en este turno."}
multiuniversum.drawback.misses_share:
  en: "Misses the chance to end the game this turn with a share of the win."
  es: "Así dejas pasar la ocasión de terminar la partida en este turno y compartir la victoria."
multiuniversum.drawback.misses_seal: {en: "Misses the chance to seal {portal} this turn.", es: "Así pierdes la ocasión de sellar {portal} en este turno."}
multiuniversum.drawback.stakes_seal:
  en: "Leaves a sure seal of {portal} to the luck of the draw."
  es: "Así dejas al azar el sellado de {portal}, que era seguro."
multiuniversum.drawback.settles:
  en: "Leaves you {other} to seal for {less} DP, where {portal} would bring {points}{sets:, sets included|}{risks:, counting the points at risk|}."
  es: "Así puedes sellar {other} por {less} PD, pero {portal} te daría {points}{sets:, contando los conjuntos|}{risks:, contando los puntos en peligro|}."
multiuniversum.drawback.forgoes_tool:
  en: "The action gains you no tool, and your hand is refilled at the end of the turn anyway."
  es: "Así gastas una acción sin ganar una herramienta, y la mano se repone igual al final del turno."
multiuniversum.drawback.lets_end:
  en: "Leaves {portal} alone in its stack. {rival} can pay for it and end the game, and you would lose."
  es: "Deja {portal} como último portal de su pila: {rival} puede pagarlo y terminar la partida con tu derrota."
multiuniversum.drawback.leaves_set:
  en: "Leaves {portal} to {rival}, who has its tools and would gain {bonus} DP in sets with it."
  es: "Le deja {portal} a {rival}, que tiene sus herramientas y ganaría {bonus} PD en conjuntos."
multiuniversum.drawback.lets_seal:
  en: "Does not stop {rival}, who stands at {portal} with its tools."
  es: "Así no frenas a {rival}, que está ante {portal} con sus herramientas."
multiuniversum.drawback.uncovers:
  en: "Uncovers a portal of at least {points} DP for {rival}, who stands there and can pay for it, whichever it is."
  es: "Así destapas un portal de al menos {points} PD para {rival}, que está allí y puede pagarlo, sea cual sea."
multiuniversum.drawback.serves:
  en: "Puts {portal} in front of {rival}, who has its tools."
  es: "Así dejas {portal} delante de {rival}, que tiene sus herramientas."
multiuniversum.drawback.tempts:
  en: "Puts {portal} in front of {rival}, who is one tool short of its {points} DP."
  es: "Así dejas {portal} delante de {rival}, que está a una herramienta de llevarse {points} PD."
multiuniversum.drawback.peeks:
  en: "You can still seal {portal}, but the Reorder uses up an action that you would have had to spare."
  es: "Aún puedes sellar {portal}, pero gastas en reordenar una acción que te habría sobrado."
multiuniversum.drawback.dawdles:
  en: "Uses an action before you see what lies under {portal}, which you could seal first."
  es: "Así gastas una acción sin ver antes qué hay bajo {portal}, que ya podías sellar."
multiuniversum.drawback.risks:
  en: "The points of {portal} are at risk at once, with another {dimension} portal on show."
  es: "Los puntos de {portal} quedan en peligro enseguida: hay otro portal de {dimension} a la vista."
multiuniversum.drawback.leaves_seal:
  en: "Leaves {portal}, where you hold a card to seal. None of your cards seals at transformer {place}."
  es: "Así te alejas de {portal}, donde tienes carta para sellar. Ninguna de las tuyas sella en el transformador {place}."
multiuniversum.drawback.aims_low:
  en: "{other} would bring you {less} DP, and {portal} {points}."
  es: "{other} te daría {less} PD, y {portal}, {points}."
multiuniversum.drawback.could_wait:
  en: "No rival can pay for {other} yet, while {rival} has the tools for {portal}."
  es: "Ningún rival puede pagar {other} todavía; en cambio, {rival} ya tiene las herramientas de {portal}."
multiuniversum.drawback.hastens:
  en: "Empties a stack, which brings the end nearer and leaves you {count} DP behind."
  es: "Así vacías una pila, acercas el final y quedas {count} PD por detrás."
multiuniversum.drawback.repeats:
  en: "Adds no new dimension. With {portal} you would have {count} of the {size} different ones that make a set."
  es: "No suma una dimensión nueva. Con {portal} tendrías {count} de las {size} distintas que forman un conjunto."
multiuniversum.drawback.idles: {en: "Leaves {count} {count:action|actions} unused.", es: "Así dejas {count} {count:acción|acciones} sin usar."}
multiuniversum.drawback.forfeits:
  en: "Uses up the card that could seal {portal} here and now, for {points} DP."
  es: "Así gastas la carta con la que podías sellar {portal} ahora mismo, por {points} PD."
multiuniversum.drawback.spends_seal:
  en: "Spends your only card that seals at transformer {place}, where {portal} is."
  es: "Así gastas tu única carta que sella en el transformador {place}, donde está {portal}."
multiuniversum.drawback.spends_tool:
  en: "Spends your only {tool} card, a tool that you lack for {portal}."
  es: "Así gastas tu única carta de {tool}, que te hace falta para {portal}."
multiuniversum.drawback.clutters:
  en: "No portal on show needs {more:another|the} {tool}."
  es: "Ningún portal a la vista te pide {more:otra|una} carta de {tool}."
multiuniversum.drawback.narrows:
  en: "That tool counts towards fewer portals: it is no help with {portal}."
  es: "Esa herramienta sirve para menos portales: no te ayuda con {portal}."
multiuniversum.drawback.walks_off:
  en: "{too:Spends an action on a trip, though you can pay for {portal} where you stand too|Walks away from {portal}, whose tools you have}."
  es: "{too:Gastas una acción en el viaje, cuando también puedes pagar {portal} donde estás|Así te alejas de {portal}, cuyas herramientas ya tienes}."
multiuniversum.drawback.depletes:
  en: "Uses up the {tool} that you also need for {portal}, which is worth more{sets: with its bonus|}{frees: with what it saves|}."
  es: "Así gastas la herramienta {tool}, que también necesitas para {portal}, un portal más valioso{sets: con su bono|}{frees: con lo que salva|}."
multiuniversum.drawback.strands: {en: "No portal is left at transformer {place}.", es: "En el transformador {place} ya no quedan portales."}
multiuniversum.drawback.strays:
  en: "You lack more tools for {other}, which is there, than for {portal}."
  es: "Te faltan más herramientas para {other}, que está allí, que para {portal}."
multiuniversum.drawback.draws_nothing:
  en: "Spends an action when there is no new card to draw."
  es: "Así gastas una acción cuando no queda ninguna carta nueva que robar."
multiuniversum.drawback.gambles: {en: "Spends an action on a blind draw, which may bring nothing of use.", es: "Así gastas una acción en robar a ciegas, y quizá no salga nada útil."}
multiuniversum.drawback.unequipped:
  en: "Leaves you at {portal}, {count} {count:tool|tools} short of sealing it."
  es: "Así quedas ante {portal}, y te {count:falta|faltan} {count} {count:herramienta|herramientas} para sellarlo."
multiuniversum.drawback.draws_less:
  en: "Draws a single card, where the same action could draw {count}."
  es: "Así robas una sola carta, cuando con la misma acción podías robar {count}."
multiuniversum.drawback.detours:
  en: "It leads to sealing {portal}, but Maestro would put that off, and stock the lab with these {count} actions."
  es: "Lleva a sellar {portal}, pero el Maestro lo aplazaría para equipar el laboratorio con estas {count} acciones."
multiuniversum.drawback.seals_only:
  en: "It takes {count} actions to seal {portal}. The better turn gains a tool and can still seal {other}."
  es: "Así sellar {portal} te lleva {count} acciones. Con la otra jugada ganas una herramienta y aún sellas {other}."
multiuniversum.drawback.no_tool:
  en: "Uses an action and a card, and adds nothing to your lab."
  es: "Así gastas una acción y una carta sin sumar nada a tu laboratorio."
multiuniversum.drawback.stockpiles:
  en: "Until it is spent, the {tool} costs you {count} DP."
  es: "Mientras no la gastes, la herramienta {tool} te resta {count} PD."
