review.not_over: {en: "Only a finished game can be reviewed.", es: "Solo se puede analizar una partida terminada."}
hint.forced: {en: "It is your only move.", es: "Es tu única jugada."}
hint.with_caveat: {en: "{reason} {caveat}", es: "{reason} {caveat}"}
hint.with_aside: {en: "{reason}\n{caveat}", es: "{reason}\n{caveat}"}
hint.with_chance:
  en: "{reason}\n{deficit} With good play on all sides, your chance to win is {chance}."
  es: "{reason}\n{deficit} Si todos juegan bien, tu probabilidad de ganar {chance}."
hint.as_good_as_won:
  en: "{reason}\nThe game is all but won: your chance is {chance}."
  es: "{reason}\nLa partida está casi ganada: tu probabilidad de ganar {chance}."
hint.score_flatters: {en: "The score flatters you.", es: "El marcador engaña."}
hint.bleak: {en: "The game is still all but lost.", es: "La partida sigue casi perdida."}
hint.hopeless: {en: "The game is all but lost, so the choice matters little.", es: "La partida está casi perdida: la jugada importa poco."}
hint.chance.about: {en: "about {percent}%", es: "es de un {percent}%"}
hint.chance.under: {en: "under {percent}%", es: "no llega al {percent}%"}
hint.chance.over: {en: "over {percent}%", es: "supera el {percent}%"}
task.with_note: {en: "{task} {note}", es: "{task} {note}"}

elements.trails: {en: "Before this move you trail by {count} {count:cell|cells}.", es: "Antes de jugar vas {count} {count:casilla|casillas} por detrás."}
elements.trails_in_the_tie:
  en: "Before this move you trail on the tie-break, {own} to {theirs}."
  es: "Antes de jugar pierdes el desempate por {own} a {theirs}."
elements.trails_with_tokens:
  en: "Before this move you trail by {count} {count:cell|cells}, but have more tokens left: {own} to {theirs}."
  es: "Antes de jugar vas {count} {count:casilla|casillas} por detrás, pero te quedan más fichas: {own} contra {theirs}."
elements.false_lead:
  en: "The score flatters you: {rival} has the tokens and room for {theirs} {theirs:cell|cells}, and you for {own}."
  es: "El marcador engaña: {rival} tiene fichas y sitio para llegar a {theirs} {theirs:casilla|casillas}, y tú, a {own}."
elements.plan.next: {en: "Next: {step}.", es: "Luego: {step}."}
elements.plan.instead: {en: "That attack can wait. Next: {step}.", es: "Ese ataque puede esperar. Luego: {step}."}
elements.step.enter: {en: "place {element} on {cell}", es: "ubicar {element} en {cell}"}
elements.step.expand: {en: "expand {element} to {cell}", es: "expandir {element} a {cell}"}
elements.step.build: {en: "build on {cell}", es: "construir en {cell}"}
elements.step.attack: {en: "attack {other} on {target} from {cell}", es: "atacar a {other} en {target} desde {cell}"}
elements.step.pass: {en: "pass", es: "pasar"}
elements.caveat.hunted:
  en: "Mind your next action: {rival} could still wipe out {element}{means}."
  es: "Cuidado con la siguiente acción: {rival} aún podría eliminar a {element}{means}."
elements.caveat.doomed:
  en: "{rival} can then wipe out {element}{means}, but Maestro sees nothing better."
  es: "Después {rival} puede eliminar a {element}{means}, pero el Maestro no ve nada mejor."
elements.hint.wins: {en: "Wins the game.", es: "Gana la partida."}
elements.hint.puts_out: {en: "Destroys {other}'s last stack and puts that player out.", es: "Destruye la última pila de {other} y deja fuera a ese jugador."}
elements.hint.prepares_filling: {en: "Prepares to fill the board in this same turn, which wins.", es: "Te deja a punto de llenar el tablero en este mismo turno, y así ganar."}
elements.hint.prepares_win: {en: "Prepares the attack from {cell} on {target}, which wipes out {other} and wins.", es: "Prepara el ataque de {cell} a {target}, que acaba con {other} y gana la partida."}
elements.hint.prepares_out: {en: "Prepares the attack from {cell} on {target}, which puts {other} out.", es: "Prepara el ataque de {cell} a {target}, que deja fuera a {other}."}
elements.hint.saves: {en: "Takes {element} out of danger: {rival} could have wiped it out{means} in one turn.", es: "Pone a salvo a {element}, a quien {rival} podía eliminar{means} en un solo turno."}
elements.hint.saves_ally:
  en: "Takes your ally {element} out of danger: {rival} could have wiped it out{means} in one turn."
  es: "Pone a salvo a tu aliado {element}, a quien {rival} podía eliminar{means} en un solo turno."
elements.hint.prepares_save: {en: "{rival} threatens to wipe out {element}{means}. It takes two actions to stop that, and this is the first.", es: "{rival} amenaza con eliminar a {element}{means}. Hacen falta dos acciones para evitarlo, y esta es la primera."}
elements.hint.kills: {en: "Destroys {other}'s last stack: that element never comes back.", es: "Destruye la última pila de {other}: ese elemento ya no vuelve."}
elements.hint.prepares_kill:
  en: "Prepares the attack from {cell} on {target}, which wipes out {other} for good."
  es: "Prepara el ataque de {cell} a {target}, que elimina a {other} para siempre."
elements.hint.threatens: {en: "Threatens {other}'s last {count:stack|stacks}.", es: "Amenaza {count:la última pila|las últimas pilas} de {other}."}
elements.hint.enters:
  en: "From there, {element} has {count} {count:cell|cells} to expand to.{is_narrow: Another start has more, but Maestro likes this side of the board.|}"
  es: "Desde ahí, {element} tiene {count} {count:casilla|casillas} hacia donde expandirse.{is_narrow: Otra salida da más, pero el Maestro prefiere este lado del tablero.|}"
elements.hint.scores_first: {en: "Scores a cell that {other} could have taken.", es: "Suma una casilla que podía ocupar {other}."}
elements.hint.scores_and_opens: {en: "Scores a cell and puts {count:another|{count} more} within {element}'s reach.", es: "Suma una casilla y deja {count:otra|{count} más} al alcance de {element}."}
elements.hint.scores_alone:
  en: "{rivals} cannot expand now, while you still score: that makes {count}."
  es: "{rivals} no {crowd:pueden|puede} expandirse ahora, y tú sigues sumando: con esta casilla tienes {count}."
elements.hint.scores: {en: "Scores a cell: that makes {count}.", es: "Suma una casilla: con ella tienes {count}."}
elements.hint.diverts:
  en: "Gives {cell} to {element} before it goes to {other}, which has more cells than {element}."
  es: "Le da {cell} a {element} antes de que se la lleve {other}, que tiene más casillas que {element}."
elements.hint.stands_in:
  en: "A stack of yours on {cell} could be knocked off by {other} at once. This gives {element} a point, but fills the cell at no risk to your tokens."
  es: "{other} podría derribar enseguida una pila tuya en {cell}. Así {element} suma un punto, pero ocupas la casilla sin arriesgar una ficha tuya."
elements.hint.feeds:
  en: "It gives {element} a point, which cuts your lead over that rival to {count}{spares:, but spends no token of your own|}."
  es: "Le da un punto a {element} y tu ventaja sobre ese rival queda en {count}{spares:, pero no gastas ninguna ficha tuya|}."
elements.hint.steers:
  en: "It gives {element} a point, but on a cell of your choosing, and spends one of its tokens{spares: instead of yours|}."
  es: "Le da un punto a {element}, pero en la casilla que tú eliges, y gasta una ficha suya{spares: en vez de una tuya|}."
elements.hint.walls: {en: "Blocks {other}'s way with {element}, which {other} cannot attack.", es: "{element} le cierra el paso a {other}, que no puede atacar esa pila."}
elements.hint.closes_in:
  en: "Brings {element} beside {other}'s {count:stack|stacks} on {cells}, and threatens to attack."
  es: "Coloca a {element} junto a {count:la pila|las pilas} de {other} en {cells}, y amenaza con atacar."
elements.hint.blocks: {en: "Takes a cell where {other} could have grown, at the cost of a token of {element}.", es: "Ocupa una casilla hacia la que podía crecer {other}, y la paga {element}."}
elements.hint.claims:
  en: "{rival} plays {element} too, and this way it is you who chooses where it comes in."
  es: "{rival} también juega con {element}, y así eres tú quien elige por dónde entra."
elements.hint.sets_out:
  en: "Brings in {element}, {count} {count:step|steps} from {other} over empty cells. It can block and attack {other} without costing you a token."
  es: "{element} entra a {count} {count:paso|pasos} de {other} por casillas libres: puede cerrarle el camino y atacar sin gastar tus fichas."
elements.hint.brings_in:
  en: "Once on the board, {element} can block and attack for you."
  es: "Una vez en el tablero, {element} puede bloquear y atacar por ti."
elements.hint.approaches:
  en: "Brings {element} within {count} {count:step|steps} of {other} over empty cells, to hem it in before it spreads."
  es: "{element} queda a {count} {count:paso|pasos} de {other} por casillas libres, para cerrarle el camino antes de que crezca."
elements.hint.stalks:
  en: "Brings {element} within {count} {count:step|steps} of {other}, which has no room to expand."
  es: "{element} queda a {count} {count:paso|pasos} de {other}, que no tiene sitio para expandirse."
elements.hint.ally_opens:
  en: "{spares:Spares your own tokens, and puts|Puts} {count} more {count:cell|cells} within the reach of {element}, your ally."
  es: "{spares:Ahorra fichas tuyas y deja|Deja} {count} {count:casilla|casillas} más al alcance de {element}, tu aliado."
elements.hint.tips_the_tie:
  en: "You are level with {rival}, so the allies' cells decide. This improves your margin: {own} against {theirs}."
  es: "Empatas con {rival}, así que deciden las casillas de los aliados. Así mejoras la diferencia: {own} contra {theirs}."
elements.hint.tie_break:
  en: "{spares:Spares your own tokens, and gives|Gives} {element} a cell that counts for you in a tie."
  es: "{spares:Ahorra fichas tuyas y le da|Le da} a {element} una casilla que te sirve para el desempate."
elements.hint.wastes: {en: "Makes {element} spend a token without gaining a cell. That leaves {count} in its supply.", es: "Hace que {element} gaste una ficha sin ganar casilla. Su reserva baja a {count}."}
elements.hint.outgrows: {en: "Makes it taller than {other}'s stack on {target}, and so threatens to take that cell.", es: "Así supera a la pila de {other} en {target} y amenaza con tomar esa casilla."}
elements.hint.sends:
  en: "It gives {element} a point, but brings it {count:beside|within {count} steps of} {other}, who is ahead of you both and whom it can attack."
  es: "Le da un punto a {element}, pero lo deja {count:junto a|a {count} pasos de} {other}, que va por delante de ambos y al que puede atacar."
elements.hint.locks_out:
  en: "Takes the last cell where {other} could enter. It stays off the board until one is freed."
  es: "Ocupa la última casilla por la que podía entrar {other}, que se queda fuera hasta que se libere alguna."
elements.hint.bars_entry:
  en: "It gives {element} a point, but on a start cell of {other}, which has {count:only one other|{count} others}."
  es: "Le da un punto a {element}, pero en una casilla de salida de {other}, al que {count:solo le queda una|le quedan {count}}."
elements.hint.outlasts:
  en: "Trades a cell for one of {other}'s. That favours you, since you can still add more cells than {other} can."
  es: "Cambia una casilla tuya por una de {other}. Sales ganando, porque aún puedes sumar más casillas que {other}."
elements.plan.relieves:
  en: "Both stacks fall, which clears {other} off {target}. Next, {element} takes {cell} and holds the front in your place{is_safe:, where {other} cannot attack it|}."
  es: "Caen las dos pilas y {other} sale de {target}. Luego {element} ocupa {cell} y te releva en el frente{is_safe:, sin que {other} pueda atacar esa pila|}."
elements.plan.lines_up:
  en: "Brings {element} beside {other}'s stack on {target}, to attack it next."
  es: "{element} se coloca junto a la pila de {other} en {target}, para atacarla a continuación."
elements.hint.arms:
  en: "Adds a token to the attack from {cell} on {other}'s stack at {target}."
  es: "Suma una ficha al ataque desde {cell} contra la pila de {other} en {target}."
elements.hint.gold: {en: "Turns {cell} to gold, which nobody can attack.", es: "Convierte {cell} en oro, que nadie puede atacar."}
elements.hint.braces: {en: "As silver, it survives an attack by {other}'s bronze on {target}.", es: "Al ser de plata, resiste un ataque del bronce de {other} en {target}."}
elements.hint.uses_up:
  en: "Uses up a token on {cell}, where no neighbour can attack it. You may not pass while you can spend one."
  es: "Gasta una ficha en {cell}, donde ninguna pila vecina puede atacarla. Mientras puedas gastar alguna, no se puede pasar."
elements.hint.prepares_gold:
  en: "Turns {cell} to silver, one token short of gold, which nobody can attack."
  es: "Con una ficha más, {cell} será de oro y no podrán atacarla."
elements.hint.silver: {en: "Turns {cell} to silver, which survives an attack by bronze.", es: "Convierte {cell} en plata, que resiste un ataque de bronce."}
elements.hint.splits: {en: "Takes {target} from {other}, and {element} keeps the cell that it attacks from.", es: "Le quita {target} a {other}, y {element} conserva la casilla desde la que ataca."}
elements.hint.captures: {en: "{element} moves from {cell} to {target}, and {other} loses a cell.", es: "{element} pasa de {cell} a {target}, y {other} pierde una casilla."}
elements.hint.softens: {en: "Wears {other}'s stack on {target} down to bronze, for {cell} to finish it.", es: "Rebaja a bronce la pila de {other} en {target}, para rematarla desde {cell}."}
elements.hint.weakens: {en: "Gives up a bronze of {element} to wear {other}'s stack on {target} down to bronze.", es: "Entrega un bronce de {element} para rebajar a bronce la pila de {other} en {target}."}
elements.hint.spends_rival:
  en: "Costs {element}, your ally but a rival too, a point: it loses the stack that attacks."
  es: "A {element}, tu aliado pero también rival, le cuesta un punto: pierde la pila que ataca."
elements.hint.ally_trades: {en: "Costs {other} a point and you none: it is {element} that loses a stack.", es: "A {other} le cuesta un punto y a ti ninguno: la pila la pierde {element}."}
elements.hint.clears:
  en: "Clears {cell}, where {element} can then expand{costs:, at the price of your stack on {source}|}."
  es: "Despeja {cell}, hacia donde puede expandirse {element}{costs:, a costa de tu pila de {source}| a continuación}."
elements.hint.makes_room:
  en: "Makes room for {element}, which has {tokens} {tokens:token|tokens} to place: {later:over this turn, |}the free cells open to it go from {instead} to {count}."
  es: "Le hace sitio a {element}, que tiene {tokens} {tokens:ficha|fichas} por poner: {later:en este turno |}pasa de {instead} a {count} {count:casilla libre|casillas libres} para crecer."
elements.hint.guards:
  en: "{bars:Blocks|Guards} the way by which {other}, with {count} tokens, could come to attack {element}."
  es: "{bars:Corta|Vigila} el camino por el que {other}, con {count} fichas, podría venir a atacar a {element}."
elements.hint.disarms:
  en: "Takes {target} from {other}, whose stack there could have knocked off the one on {cell}."
  es: "Le quita {target} a {other}, que desde ahí podía derribar la pila de {cell}."
elements.hint.fences:
  en: "Closes a gap: without a fight, {other} cannot get to {count} free cells where {element} can grow."
  es: "Cierra un hueco: sin pelear, {other} ya no llega a {count} casillas libres por las que puede crecer {element}."
elements.hint.pushes_back:
  en: "Both stacks fall, and {other} is pushed back: it has {count} fewer cells to expand to."
  es: "Caen las dos pilas y {other} retrocede: tiene {count} casillas menos para expandirse."
elements.hint.trades: {en: "Trades a stack of {element} for {other}'s on {target}, at no cost in supply.", es: "Cambia una pila de {element} por la de {other} en {target}, sin gastar reserva."}
elements.hint.gives_a_cell:
  en: "Both stacks fall: you give up a cell of your own to clear {other} off {target}."
  es: "Caen las dos pilas: cedes una casilla tuya para echar a {other} de {target}."
elements.hint.passes: {en: "You need not attack. If you pass, you keep your {count} {count:cell|cells}.", es: "No tienes por qué atacar. Si pasas, sigues con {count} {count:casilla|casillas}."}

elements.warning.own:
  en: "{rival} could wipe out {element}{means} next turn, and you would be out."
  es: "{rival} podría eliminar a {element}{means} en su próximo turno, y quedarías fuera."
elements.warning.goes_out:
  en: "{element} would have no stack left, and you would be out."
  es: "{element} perdería su última pila, y quedarías fuera."
elements.warning.relay:
  en: "{rival} and then {partner} could advance {weapon} and wipe out {element} before your next turn."
  es: "{rival} y luego {partner} podrían usar las fichas de {weapon} para eliminar a {element} antes de tu próximo turno."
elements.warning.ally: {en: "{rival} could wipe out your ally {element}{means} next turn.", es: "{rival} podría eliminar a tu aliado {element}{means} en su próximo turno."}
elements.means: {en: " with {element}", es: " con {element}"}
elements.caveat.passes_behind:
  en: "If everyone passes, though, you lose."
  es: "Eso sí: si todos pasan, pierdes."
elements.caveat.exposed:
  en: "The risk: {other} can attack {cell} before your next turn."
  es: "El riesgo: {other} puede atacar {cell} antes de tu próximo turno."
elements.caveat.own_side:
  en: "{element} is on your side{is_tied:, and the game is level: an ally's cells may decide it|, but an ally's cells only break ties}."
  es: "{element} es de tu bando{is_tied:, y hay empate: las casillas de un aliado pueden decidirlo|, pero las casillas de un aliado solo sirven para desempatar}."
elements.warning.last_cell:
  en: "The last free cell is {cell}. If you fill it, the game ends and you lose."
  es: "La última casilla libre es {cell}. Si la ocupas, la partida termina y pierdes."
elements.warning.last_cell.choose:
  en: "Filling {cell} ends the game. {element} wins it for you, but not every element does."
  es: "Al ocupar {cell} termina la partida. Ganas si pones {element}, pero no con cualquier elemento."
elements.warning.pass: {en: "If you pass, the game ends and you lose.", es: "Si pasas, la partida termina y pierdes."}

elements.task.win: {en: "You are {element}. Win the game this turn.", es: "Juegas con {element}. Gana en este turno."}
elements.task.kill:
  en: "You are {element}. Wipe out {rival} this turn, and stay in the game yourself."
  es: "Juegas con {element}. Elimina a {rival} en este turno sin que te eliminen."
elements.task.lead: {en: "You are {element}. Get {count} {count:cell|cells} ahead of {rival} this turn.", es: "Juegas con {element}. Sácale {count} {count:casilla|casillas} de ventaja a {rival} en este turno."}
elements.task.survive: {en: "Save {element}: play this turn so that {rival} cannot wipe it out in the next.", es: "Juega este turno de modo que {rival} no pueda eliminar a {element} en el siguiente."}
elements.task.trap: {en: "You are {element}. Set a trap: whatever {rival} replies, you must be able to wipe it out in your next turn.", es: "Juegas con {element}. Tiende una trampa: responda lo que responda, tienes que poder eliminar a {rival} en tu próximo turno."}
elements.task.endgame: {en: "You are {element}, and the tokens are running out. Find the turn that wins however well {rival} defends.", es: "Juegas con {element} y las fichas se acaban. Encuentra el turno que gana por muy bien que se defienda {rival}."}

multiuniversum.step.tool: {en: "prepare a tool", es: "preparar una herramienta"}
multiuniversum.step.move: {en: "move to {places}", es: "ir al {places}"}
multiuniversum.step.recycle: {en: "use Recycle", es: "usar Reciclar"}
multiuniversum.step.fetch: {en: "take a {tool} card with Recycle", es: "recuperar una carta de {tool}"}
multiuniversum.step.recycles: {en: "recycle {twice:twice|{count} times}", es: "reciclar {twice:dos|{count}} veces"}
multiuniversum.step.reorder: {en: "reorder stack {places}", es: "reordenar la pila {places}"}
multiuniversum.step.swap: {en: "swap portals {places}", es: "intercambiar los portales {places}"}
multiuniversum.step.rotate: {en: "rotate the stacks", es: "rotar las pilas"}
multiuniversum.step.keep: {en: "use Keep", es: "usar Conservar"}
multiuniversum.step.order: {en: "put it on top", es: "ponerlo arriba"}
multiuniversum.step.seal: {en: "seal", es: "sellar"}
multiuniversum.step.otherwise: {en: "{step} with another card", es: "{step} con otra carta"}
multiuniversum.step.move_to: {en: "go to {portal}", es: "ir a {portal}"}
multiuniversum.step.seal_portal: {en: "seal {portal}", es: "sellar {portal}"}
multiuniversum.step.prepare:
  en: "prepare {count:the|{count}} {tool} {count:card|cards}"
  es: "preparar {count:la carta|{count} cartas} de {tool}"
multiuniversum.step.prepare_more:
  en: "prepare {count:another|{count} more} {tool} {count:card|cards}"
  es: "preparar {count:otra carta|otras {count} cartas} de {tool}"
multiuniversum.step.discard_more: {en: "discard another {tool} card", es: "descartar otra carta de {tool}"}
multiuniversum.step.prepare_several: {en: "prepare the {tools} cards", es: "preparar las cartas de {tools}"}
multiuniversum.step.discard: {en: "discard the {tool} card", es: "descartar la carta de {tool}"}
multiuniversum.step.that_says: {en: "{step} that says “{action}”", es: "{step} que dice «{action}»"}
multiuniversum.step.search: {en: "search", es: "hacer una búsqueda"}
multiuniversum.step.draw: {en: "draw three", es: "robar tres"}
multiuniversum.step.pass: {en: "end the turn", es: "terminar el turno"}
multiuniversum.plan.rest: {en: "Next: {steps}.", es: "Luego: {steps}."}

multiuniversum.caveat.seal_waits:
  en: "Afterwards you can still seal {portal} this turn."
  es: "Aún podrás sellar {portal} en este turno."
multiuniversum.caveat.plan_competes:
  en: "That seal uses up your {tool}, so you will need another for {aim}."
  es: "Al sellar gastarás tu {tool}, y tendrás que reponer esa herramienta para {aim}."
multiuniversum.caveat.seal_competes:
  en: "You can still seal {portal} this turn, but that uses up your {tool}, which both need."
  es: "Aún podrás sellar {portal} en este turno, pero gastarías tu {tool}, que ambos necesitan."
multiuniversum.caveat.way: {en: " ({steps})", es: " ({steps})"}
multiuniversum.caveat.seal:
  en: "Or you could seal {portal} now for {points} DP{sets: with its bonus|}{frees: counting what it saves|}{way}, ahead of {rival}, but {cost}."
  es: "Otra opción: sellar {portal} ya por {points} PD{sets: con bono|}{frees: con lo que salva|}{way}, antes que {rival}, pero {cost}."
multiuniversum.caveat.completes_too_late:
  en: "It also completes {portal}, but {rival} stands ready to seal that first."
  es: "También completa {portal}, pero {rival} ya está allí y puede sellarlo antes."
multiuniversum.caveat.seal_instead:
  en: "{portal} would bring {points} DP{sets: with its bonus|}{frees: counting what it saves|}{way}, but {cost}."
  es: "{portal} te daría {points} PD{sets: con bono|}{frees: con lo que salva|}{way}, pero {cost}."
multiuniversum.caveat.seal_contested:
  en: "{portal} would bring {points} DP{sets: with its bonus|}{frees: counting what it saves|}{way} and {rival} can pay for it, but {cost}."
  es: "{portal} te daría {points} PD{sets: con bono|}{frees: con lo que salva|}{way} y {rival} puede pagarlo, pero {cost}."
multiuniversum.caveat.served:
  en: "The risk: it brings {portal} to {rival}, who has its tools."
  es: "El riesgo: {portal} queda delante de {rival}, que puede pagarlo."
multiuniversum.caveat.rival_freed:
  en: "The catch: it may also take {count} of {rival}'s DP out of risk."
  es: "Lo malo: también puede poner a salvo {count} PD de {rival}."
multiuniversum.caveat.aim_contested:
  en: "The risk: {rival} may seal {portal} first."
  es: "El riesgo: {rival} puede sellar antes {portal}."
multiuniversum.caveat.top_exposed:
  en: "The risk: {rival} can pay for {portal}, which goes on top."
  es: "El riesgo: {rival} puede pagar {portal}, que queda encima."
multiuniversum.caveat.seal_uncontested:
  en: "Or you could seal {portal} now for {points} DP{sets: with its bonus|}{frees: counting what it saves|}{way}, but it is not urgent: no rival has its tools yet."
  es: "Otra opción: sellar {portal} ya por {points} PD{sets: con bono|}{frees: con lo que salva|}{way}, pero no urge: nadie más puede pagarlo."
multiuniversum.caveat.frees:
  en: "That also gets you back {count} DP at risk{more:, unless its dimension turns up again|}."
  es: "Así recuperas además {count} PD en peligro{more:, si no vuelve a aparecer su dimensión|}."
multiuniversum.caveat.rival_at_risk:
  en: "It also puts {count} DP of {rival}'s at risk."
  es: "Además pone en peligro {count} PD de {rival}."
multiuniversum.caveat.at_risk:
  en: "Its points stay at risk while another {dimension} portal is on show."
  es: "Sus puntos peligran mientras haya otro portal de {dimension} a la vista."
multiuniversum.cost.risks: {en: "another {dimension} portal puts that at risk", es: "otro portal de {dimension} te los pone en peligro"}
multiuniversum.cost.starves: {en: "you would lack the tools for {portal} ({points} DP)", es: "no podrías pagar {portal} ({points} PD)"}
multiuniversum.cost.delays: {en: "it delays the tools for {portal} ({points} DP)", es: "retrasaría {portal} ({points} PD)"}
multiuniversum.cost.hastens: {en: "it hastens the end while you trail", es: "acerca el final y vas detrás"}
multiuniversum.cost.drains: {en: "you would have {count} fewer tools for later", es: "tendrías {count} herramientas menos para después"}
multiuniversum.cost.uncovers: {en: "it may open a portal to a rival", es: "podrías destapar un portal que aproveche otro"}
multiuniversum.cost.repeats: {en: "it adds no dimension towards your set (+{bonus})", es: "no suma otra dimensión a tu conjunto (+{bonus})"}
multiuniversum.cost.can_wait: {en: "{rival} could take {portal} first", es: "{rival} podría quitarte {portal}"}
multiuniversum.cost.judgement: {en: "Maestro expects more from this move", es: "el Maestro espera más de esta jugada"}
multiuniversum.hint.wins: {en: "Ends the game, and you win with {points} DP.", es: "Termina la partida, y ganas con {points} PD."}
multiuniversum.hint.shares_win: {en: "Ends the game, and you share the win with {points} DP.", es: "Termina la partida, y compartes la victoria con {points} PD."}
multiuniversum.hint.prepares_win: {en: "Prepares to win this turn with {portal}. Next: {steps}.", es: "Prepara la victoria en este turno con {portal}. Luego: {steps}."}
multiuniversum.hint.prepares_seal:
  en: "Lets you seal {portal} this turn{sets:, which adds a set bonus|}.{then}"
  es: "Te permite sellar {portal} en este turno{sets:, con bono por conjunto|}.{then}"
multiuniversum.plan.detour:
  en: "A detour, to use up a spare action and a card: you draw its replacement when the turn ends."
  es: "Es un rodeo para gastar una acción que sobra y una carta, que repones al acabar el turno."
multiuniversum.plan.then: {en: " Next: {steps}.", es: " Luego: {steps}."}
multiuniversum.hint.seals_same: {en: "Seals {portal} for {points} DP, and another {dimension} portal adds {bonus} in sets.", es: "Sella {portal} por {points} PD, y ganas {bonus} más de bono por repetir {dimension}."}
multiuniversum.hint.seals_different: {en: "Seals {portal} for {points} DP, and completes a set of different dimensions for {bonus} more.", es: "Sella {portal} por {points} PD, y ganas {bonus} más por completar un conjunto de dimensiones distintas."}
multiuniversum.hint.seals_beaten:
  en: "Sealing {portal} ends the game, and you lose. Maestro sees nothing better."
  es: "Al sellar {portal} la partida termina, y pierdes. El Maestro no ve nada mejor."
multiuniversum.hint.seals_frees:
  en: "Seals {portal}, the only {dimension} portal on show. {more:Unless another turns up, you|You} get back {count} DP at risk."
  es: "Sella {portal}, el único portal de {dimension} a la vista. {more:Si no aparece otro, recuperas|Recuperas} {count} PD en peligro."
multiuniversum.hint.seals_first:
  en: "Seals {portal} for {points} DP before {crowd:the rivals who have its tools too, such as {rival}|{rival}, who has its tools too}."
  es: "Sella {portal} por {points} PD antes que {crowd:los rivales que también pueden pagarlo, como {rival}|{rival}, que también tiene sus herramientas}."
multiuniversum.hint.seals: {en: "Seals {portal} for {points} DP.", es: "Sella {portal} por {points} PD."}
multiuniversum.hint.seals_at_risk:
  en: "Seals {portal} for {points} DP, which stay at risk while another {dimension} portal is on show."
  es: "Sella {portal} por {points} PD, en peligro mientras haya otro portal de {dimension} a la vista."
multiuniversum.hint.last_tool: {en: "With it you have all the tools for {portal}.", es: "Así completas las herramientas de {portal}."}
multiuniversum.hint.last_tool_contested:
  en: "With it you can pay for {portal}, or for a cheaper portal if {rival} seals that one first."
  es: "Con esta herramienta puedes pagar {portal} o, si {rival} lo sella antes, otro de menos valor."
multiuniversum.hint.last_tool_twice:
  en: "With it you can pay for either {portal} or {other}."
  es: "Con esta herramienta puedes pagar {portal} o, si lo prefieres, {other}."
multiuniversum.hint.last_tool_many:
  en: "With it you can pay for any one of {count} portals, such as {portal}."
  es: "Con esta herramienta puedes pagar uno de {count} portales, como {portal}."
multiuniversum.hint.tool_for_two:
  en: "It counts towards {other}, where you stand, and gives you all the tools for {portal}."
  es: "Sirve para {other}, donde estás, y con ella tienes todas las herramientas de {portal}."
multiuniversum.hint.tool_towards: {en: "It counts towards {portal}, which then needs only {count} more {count:tool|tools}.", es: "Sirve para {portal}: después solo te {count:faltará|faltarán} {count} {count:herramienta|herramientas}."}
multiuniversum.plan.tool_towards:
  en: "It counts towards {portal}, which then lacks only the {tools}."
  es: "Sirve para {portal}, y ya solo te {count:faltará una herramienta|faltarán estas herramientas}: {tools}."
multiuniversum.hint.serves_twice:
  en: "{portal} and {other} both need this tool, and a seal spends it. You hold one, and this makes two."
  es: "{portal} y {other} piden esta herramienta, y al sellar se gasta. Ya tienes una, y así serán dos."
multiuniversum.hint.makes_room:
  en: "You can pay for {portal}, but hold no card that seals there. This makes room to draw one, and keeps the tool."
  es: "Puedes pagar {portal}, pero ninguna carta tuya sella allí: haz hueco para robar."
multiuniversum.hint.stocks:
  en: "A tool stored now saves an action later. It only costs you if it is never spent, and {count:|up to }{count} {count:portal|portals} may need it.{has_some: You already have {held} in your lab.|}"
  es: "Prepararla ahora te ahorra una acción después. Solo resta si no llegas a gastarla, y {count:puede|pueden} pedirla {count:|hasta }{count} {count:portal|portales}.{has_some: Ya tienes {held} {held:igual|iguales}.|}"
multiuniversum.hint.withholds:
  en: "You will not need this tool{costs:, so it will cost you {points} DP|}, but in your lab the card is out of your rivals' reach."
  es: "No vas a necesitar esta herramienta{costs: y te restará {points} PD|}, pero en tu laboratorio la carta queda fuera del alcance de los rivales."
multiuniversum.hint.goes_ready:
  en: "Takes you to {portal} with its tools and a card that seals it next turn{wins:: as things stand, that would win|}."
  es: "Te lleva hasta {portal} con sus herramientas y una carta para sellarlo en tu próximo turno{wins:: tal como están las cosas, ganarías|}."
multiuniversum.hint.goes_equipped: {en: "Takes you to {portal}, whose tools you already have.", es: "Te lleva hasta {portal}, cuyas herramientas ya tienes."}
multiuniversum.hint.goes_holding: {en: "Takes you to {portal}, and your hand has what you lack for it: {tools}.", es: "Te lleva hasta {portal}, y tienes en la mano lo que te falta: {tools}."}
multiuniversum.hint.goes_towards: {en: "Takes you to {portal}, where you are only {count} {count:tool|tools} short.", es: "Te lleva hasta {portal}, para el que solo te {count:falta|faltan} {count} {count:herramienta|herramientas}."}
multiuniversum.hint.goes_for_actions: {en: "At transformer {place}, the rest of your hand offers {actions}.", es: "En el transformador {place}, el resto de tu mano ofrece {actions}."}
multiuniversum.hint.goes: {en: "Takes you to transformer {place}, where the cards that you draw will have other actions.", es: "Te lleva al transformador {place}, donde las cartas que robes tendrán otras acciones."}
multiuniversum.hint.fetches_seal: {en: "Takes a card that seals at transformer {place}, and you have the tools for {portal}.", es: "Recupera una carta que sella en el transformador {place}, y ya tienes las herramientas de {portal}."}
multiuniversum.hint.fetches_seal_holding:
  en: "Takes a card that seals here, and your hand has the tools that you lack for {portal}."
  es: "Recupera una carta que sella aquí, y tienes en la mano las herramientas que te faltan para {portal}."
multiuniversum.hint.fetches_tool: {en: "Takes a card with the {tool}, which your lab lacks for {portal}.", es: "Recupera una carta con la herramienta {tool}, que le falta a tu laboratorio para {portal}."}
multiuniversum.hint.fetches: {en: "Takes a {tool} card, which says {action} here.", es: "Recupera una carta de {tool}, que aquí dice {action}."}
multiuniversum.hint.looks_for_tool: {en: "Draws in search of the {tool}, which you lack for {portal}.", es: "Roba en busca de la herramienta {tool}, que te falta para {portal}."}
multiuniversum.hint.looks_for_seal: {en: "You have the tools for {portal}: draw to find a card that seals here{later: next turn|}.", es: "Ya tienes las herramientas de {portal}: roba en busca de una carta que selle aquí{later: en el próximo turno|}."}
multiuniversum.hint.looks_for_move: {en: "You have the tools for {portal}: draw to find a card that moves you there{later: next turn|}.", es: "Ya tienes las herramientas de {portal}: roba en busca de una carta que te lleve allí{later: en el próximo turno|}."}
multiuniversum.hint.searches: {en: "With {count} new {count:card|cards} for this one, you have more to choose from.", es: "Con {count} {count:carta nueva|cartas nuevas} a cambio de esta, tendrás más donde elegir."}
multiuniversum.hint.redraws: {en: "A new card is likely to do more for you than this one.", es: "Es probable que una carta nueva te sirva más que esta."}
multiuniversum.hint.sheds: {en: "Nothing is left to draw, so all it does is get this card out of your hand.", es: "No queda nada que robar, así que solo sirve para sacar esta carta de tu mano."}
multiuniversum.hint.bides: {en: "Nothing else is left to draw, so the same card comes back. It only uses up an action.", es: "No queda nada más que robar, así que te vuelve la misma carta. Solo sirve para gastar una acción."}
multiuniversum.hint.sifts: {en: "Draws {count} {count:card|cards}, and lets you drop the worst of your hand.", es: "Roba {count} {count:carta|cartas} y te deja descartar lo peor de tu mano."}
multiuniversum.hint.drops_needless: {en: "You do not need its {tool} for any portal on show.", es: "Su herramienta, {tool}, no te hace falta para ningún portal a la vista."}
multiuniversum.hint.drops_spare: {en: "Another card in your hand has the {tool} too.", es: "Otra carta de tu mano también tiene la herramienta {tool}."}
multiuniversum.hint.drops: {en: "You give up only a {tool}, or the card's action here ({action}).", es: "Solo renuncias a la herramienta {tool} o, aquí, a la acción {action}."}
multiuniversum.hint.may_bury: {en: "Lets you bury {portal}: {rival} stands there with its tools.", es: "Te permite enterrar {portal}: {rival} está allí con sus herramientas."}
multiuniversum.hint.may_save:
  en: "Lets you bury {portal}: while it is on show, your {dimension} portals score nothing."
  es: "Te permite enterrar {portal}: mientras esté a la vista, tus portales de {dimension} no puntúan."
multiuniversum.hint.buries_peril:
  en: "Buries {portal}: while it is on show, your {dimension} portals score nothing."
  es: "Entierra {portal}: mientras esté a la vista, tus portales de {dimension} no puntúan."
multiuniversum.hint.fetches_to_save:
  en: "Takes a card whose {action} can bury {portal}, which puts your {dimension} points at risk."
  es: "Recupera una carta de {action} para enterrar {portal}, que pone en peligro tus puntos de {dimension}."
multiuniversum.hint.saves:
  en: "Takes {dimension} out of sight, so your portals of that dimension score again."
  es: "Quita de la vista la dimensión {dimension}, y así tus portales de esa dimensión vuelven a puntuar."
multiuniversum.hint.looks_under:
  en: "You lack {count} {count:tool|tools} for {portal}. This lets you look under it for a portal that suits you better."
  es: "Te {count:falta|faltan} {count} {count:herramienta|herramientas} para {portal}. Así puedes buscar debajo un portal que te convenga más."
multiuniversum.hint.reorders: {en: "Lets you choose the top one of the {count} portals at transformer {place}.", es: "Te deja elegir cuál de los {count} portales del transformador {place} queda arriba."}
multiuniversum.hint.may_deny:
  en: "Lets you bury {portal}, which {rival} can pay for."
  es: "Te permite enterrar {portal}, que {rival} puede pagar."
multiuniversum.hint.tops_payable: {en: "Puts {portal} on top, and you have its tools.", es: "Deja arriba {portal}, cuyas herramientas ya tienes."}
multiuniversum.hint.tops: {en: "Puts {portal} on top, for which you lack {count} {count:tool|tools}.", es: "Deja arriba {portal}, para el que te {count:falta|faltan} {count} {count:herramienta|herramientas}."}
multiuniversum.hint.leaves:
  en: "Leaves {portal} on top, for which you lack {count} {count:tool|tools}."
  es: "Mantiene arriba {portal}, para el que te {count:falta|faltan} {count} {count:herramienta|herramientas}."
multiuniversum.hint.thwarts: {en: "Takes {portal} away from {rival}, who is waiting there with its tools.", es: "{rival} espera con las herramientas de {portal}, y así se lo quitas de delante."}
multiuniversum.hint.defuses:
  en: "Moves {portal}, so that {rival} can no longer end the game with it and leave you beaten."
  es: "Cambia de sitio {portal}: así {rival} ya no puede sellarlo para terminar la partida con tu derrota."
multiuniversum.hint.diverts:
  en: "Takes {portal} off the automaton's next stop: it has the tools for it."
  es: "Aparta {portal} de la próxima parada del autómata, que ya tiene sus herramientas."
multiuniversum.hint.brings_payable: {en: "Brings {portal} to you, and you have its tools.", es: "Te trae {portal}, cuyas herramientas ya tienes."}
multiuniversum.hint.brings: {en: "Brings {portal} to you; you lack {count} {count:tool|tools} for it.", es: "Te trae {portal}, para el que te {count:falta|faltan} {count} {count:herramienta|herramientas}."}
multiuniversum.hint.sends_to_seal: {en: "Sends {portal}, whose tools you have, to transformer {place}, where you have a card that seals.", es: "Lleva {portal}, cuyas herramientas ya tienes, al transformador {place}, donde puedes sellar con una carta de tu mano."}
multiuniversum.hint.hinders: {en: "Leaves {rival} facing {portal}, and short of {count} {count:tool|tools} for it.", es: "Deja a {rival} frente a {portal}, para el que le {count:falta|faltan} {count} {count:herramienta|herramientas}."}
multiuniversum.hint.sends_last: {en: "Makes {portal}, whose tools you have, the last of its stack: sealing it brings the end nearer.", es: "Deja {portal}, cuyas herramientas ya tienes, como último de su pila: sellarlo acerca el final."}
multiuniversum.hint.swaps: {en: "Puts {portal} where {other} was. That changes what sealing either of them uncovers.", es: "Pone {portal} donde estaba {other}. Así cambia lo que se destapa al sellar cada uno."}
multiuniversum.hint.fetches_to_thwart:
  en: "Takes a card whose {action} can pull {portal} away from {rival}, who stands there with its tools."
  es: "Recupera una carta cuya acción, {action}, puede llevarse {portal} del transformador donde {rival} espera con sus herramientas."
multiuniversum.hint.buries:
  en: "Buries {portal}, whose tools {rival} has{lacks: and you lack|}."
  es: "Entierra {portal}: {rival} tiene sus herramientas{lacks:, y tú no|}."
multiuniversum.hint.rotates: {en: "Changes {count} of the portals on show.", es: "Cambia {count} de los portales a la vista."}
multiuniversum.hint.keeps_for:
  en: "When the turn ends, you keep a played card as a tool, such as the {tool} that {portal} lacks."
  es: "Al acabar el turno conservas una carta jugada como herramienta; por ejemplo, la de {tool}, que falta para {portal}."
multiuniversum.hint.will_keep: {en: "When the turn ends, a card that you have played becomes a tool.", es: "Al acabar el turno, una carta que hayas jugado se convierte en herramienta."}
multiuniversum.hint.holds_seal: {en: "Saves for your next turn a card that seals here, where {portal} is.", es: "Reserva para tu próximo turno una carta que sella aquí, donde está {portal}."}
multiuniversum.hint.holds: {en: "Saves your {count:card|cards} for your next turn.", es: "Reserva {count:tu carta|tus cartas} para tu próximo turno."}

multiuniversum.warning.own_seal:
  en: "Sealing {portal} would end the game, and {outcome}."
  es: "Si sellas {portal}, la partida termina y {outcome}."
multiuniversum.warning.rival_seal:
  en: "{rival} has the tools for {portal}{in_hand:, counting those recycled|}. If {rival} seals it as things stand, the game would end, and {outcome}."
  es: "{rival} tiene las herramientas de {portal}{in_hand:, contando lo que recicló|}. Si lo sella con este marcador, la partida termina y {outcome}."
multiuniversum.warning.rivals_seal:
  en: "{rival} have the tools for {portal}{in_hand:, counting those recycled|}. If one of them seals it as things stand, the game would end, and {outcome}."
  es: "{rival} tienen las herramientas de {portal}{in_hand:, contando lo que reciclaron|}. Si uno de ellos lo sella con este marcador, la partida termina y {outcome}."
multiuniversum.warning.quiet: {en: "Unless someone seals, the game ends in {count} {count:turn|turns}, and you are behind.", es: "Si nadie sella, la partida termina en {count} {count:turno|turnos}, y vas perdiendo."}
multiuniversum.warning.any_loss: {en: "you would lose", es: "pierdes"}
multiuniversum.warning.loss:
  en: "you would lose{crowd: to {rival}|}, with {yours} DP against {best}"
  es: "pierdes{crowd: ante {rival}|}, con {yours} PD frente a {best}"
multiuniversum.warning.tie:
  en: "you would tie{crowd: with {rival}|} on {best} DP and lose on portals sealed"
  es: "empatas{crowd: con {rival}|} a {best} PD, pero pierdes por tener menos portales"

multiuniversum.task.win: {en: "Win the game this turn.", es: "Gana la partida en este turno."}
multiuniversum.task.score: {en: "Score {count} DP this turn: go from {now} to {then}.", es: "Consigue {count} PD en este turno: pasa de {now} a {then}."}
multiuniversum.task.seal: {en: "Seal {portal} this turn.", es: "Sella {portal} en este turno."}
multiuniversum.task.seals: {en: "Seal {count} portals this turn.", es: "Sella {count} portales en este turno."}
multiuniversum.task.set: {en: "Raise your set bonuses this turn. A portal counts in one set only.", es: "Aumenta tus bonos por conjuntos en este turno. Cada portal cuenta en un solo conjunto."}
multiuniversum.task.beneath: {en: "At the start, the second portal of stack {place} is {portal} ({dimension} dimension, {points} DP; {tools}).", es: "Al empezar, el segundo portal de la pila {place} es {portal} (dimensión {dimension}, {points} PD; {tools})."}
