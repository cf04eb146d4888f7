elements.metal.1: {en: "bronze", es: "bronce"}
elements.metal.2: {en: "silver", es: "plata"}
elements.metal.3: {en: "gold", es: "oro"}
elements.stack: {en: "{metal} {element}", es: "{element} de {metal}"}
elements.nothing: {en: "nothing", es: "nada"}
elements.nobody: {en: "nobody", es: "nadie"}
elements.dead: {en: "Dead", es: "Sin vida"}
elements.out: {en: "Out of the game", es: "Fuera de la partida"}
elements.pass: {en: "Pass", es: "Pasar"}

elements.supply: {en: "{tokens} {tokens:token|tokens} per element", es: "{tokens} {tokens:ficha|fichas} por elemento"}
elements.level_note:
  en: "This level gives each element {tokens} {tokens:token|tokens}."
  es: "Este nivel da {tokens} {tokens:ficha|fichas} a cada elemento."
elements.ally_of: {en: "Ally of {seats}", es: "Aliado de {seats}"}
elements.not_in_play: {en: "Not in play", es: "No juega"}
elements.seating.opposite:
  en: "Opposite: each player has two allies (the dashed lines), and shares neither."
  es: "Opuestos: cada jugador tiene sus dos aliados (las líneas discontinuas) y no se comparte nada."
elements.seating.asymmetric:
  en: "Asymmetric: the element between you is an ally of both, and you both play it."
  es: "Asimétrico: el elemento que queda en medio es aliado de ambos, y los dos lo juegan."
elements.seating.adjacent:
  en: "Adjacent: each also plays the other's element, and those two cannot fight. Starting is an advantage."
  es: "Adyacentes: cada uno juega también el elemento del otro, y esos dos no pueden atacarse. Empezar da ventaja."
elements.seating.apart:
  en: "Each player also plays two allies (the dashed lines), and shares each with a rival."
  es: "Cada jugador maneja también dos aliados (las líneas discontinuas), y comparte cada uno con un rival."
elements.seating.many:
  en: "Each player also plays two allies (the dashed lines), even if one is a rival's own element."
  es: "Cada jugador maneja también dos aliados (las líneas discontinuas), aunque sean el elemento de un rival."

elements.prompt.first:
  en: "Place {element} on one of its lit start cells."
  es: "Ubica {element} en una de sus casillas de salida iluminadas."
elements.prompt.place:
  en: "Choose a lit cell for {element}{can:, or one of your stacks to {uses}|}."
  es: "Elige una casilla iluminada para poner una ficha de {element}{can:, o una de tus pilas para {uses}|}."
elements.prompt.allies_wait:
  en: "Choose a lit cell{can: or a stack|}. Your allies wait in the tray: they block and attack for you."
  es: "Elige una casilla iluminada{can: o una pila|}. Tus aliados esperan en la bandeja: bloquean y atacan por ti."
elements.prompt.place_an_ally:
  en: "{own} has no tokens left. Choose a lit cell for {element}{can:, or a stack to {uses}|}."
  es: "A {own} no le quedan fichas. Elige una casilla iluminada para {element}{can:, o una pila para {uses}|}."
elements.prompt.stacks_only:
  en: "None of your elements can take a new cell. Choose a stack to {uses}."
  es: "Ninguno de tus elementos puede ocupar más casillas. Elige una pila para {uses}."
elements.prompt.open:
  en: "Choose {can:a stack to {uses}, or |}an element in the tray to place it."
  es: "Elige {can:una pila para {uses}, o |}un elemento de la bandeja para poner una ficha."
elements.prompt.dead:
  en: "{element} is dead, and cannot come back. Choose another element{can:, or a stack to {uses}|}."
  es: "{element} ha muerto y ya no vuelve. Elige otro elemento{can:, o una pila para {uses}|}."
elements.prompt.no_place:
  en: "{element} has {stocked:no free cell in reach|no tokens left}. Choose another element{can:, or a stack to {uses}|}."
  es: "{element} no tiene {stocked:casillas a su alcance|más fichas}. Elige otro elemento{can:, o una pila para {uses}|}."
elements.prompt.attack_or_pass:
  en: "You cannot spend any token. {can:Choose a stack to attack with, or pass|You can only pass}."
  es: "No puedes gastar ninguna ficha. {can:Elige una pila para atacar con ella, o pasa|Solo puedes pasar}."
elements.prompt.own_side_or_pass:
  en: "You cannot spend any token, and can attack only your own side. You may pass."
  es: "No puedes gastar ninguna ficha, y solo podrías atacar a los de tu bando. Puedes pasar."
elements.prompt.last_pass:
  en: "{foes:Choose a stack to attack with, or pass|No foe is in reach}. A pass ends the game: {fate}."
  es: "{foes:Elige una pila para atacar con ella, o pasa|No tienes enemigos al alcance}. Si pasas, termina la partida: {fate}."
elements.uses.build: {en: "build on", es: "construir"}
elements.uses.attack: {en: "attack with", es: "atacar"}
elements.uses.build_or_attack: {en: "build or attack", es: "construir o atacar"}
elements.stuck.start: {en: "every starting cell was taken", es: "todas las casillas de salida estaban ocupadas"}
elements.stuck.room: {en: "no room to grow, and nothing to attack", es: "no había dónde crecer ni a quién atacar"}
elements.stuck.tokens: {en: "no tokens left, and nothing to attack", es: "no quedaban fichas ni había a quién atacar"}
elements.prompt.build: {en: "Choose the stack again to build on it.", es: "Elige otra vez la pila para construir."}
elements.prompt.attack: {en: "Choose a stack marked with swords to attack it.", es: "Elige una pila marcada con espadas para atacarla."}
elements.prompt.build_or_attack:
  en: "Choose the stack again to build on it, or attack a stack marked with swords."
  es: "Elige otra vez la pila para construir, o ataca una pila marcada con espadas."
elements.prompt.idle_stack:
  en: "This stack can neither grow nor attack now."
  es: "Esta pila no puede crecer ni atacar ahora."
elements.advice.select_first:
  en: "To attack that stack, first choose one of yours that touches it."
  es: "Para atacar esa pila, elige primero una de las tuyas que la toque."
elements.advice.picked_other:
  en: "{before} cannot go there, but {element} can, and is now picked. Choose the cell again to place it."
  es: "{before} no puede ir ahí, pero {element} sí, así que ahora usas {element}. Vuelve a elegir la casilla para poner la ficha."
elements.attack_leaves:
  en: "This attack would leave {left} on {cell} and {right} on {target}."
  es: "Tras este ataque, en {cell} quedaría {left} y en {target} habría {right}."
elements.attack_vacates:
  en: "This attack would leave {cell} empty, and {right} on {target}."
  es: "Tras este ataque, {cell} quedaría vacía y en {target} habría {right}."
elements.attack_kills: {en: "{leaves} It would kill {elements}!", es: "{leaves} ¡Acabaría con {elements}!"}
elements.attack_knocks_out: {en: "{leaves} It would knock {elements} out!", es: "{leaves} ¡Dejaría fuera a {elements}!"}
elements.own_side: {en: "Attack your own ally?", es: "¿Atacar a tu propio aliado?"}
elements.own_side.both: {en: "Both stacks belong to your allies.", es: "Las dos pilas son de aliados tuyos."}
elements.own_side.select: {en: "Only select it", es: "Solo elegir la pila"}
elements.confirm_out: {en: "This puts you out", es: "Quedarás fuera"}
elements.confirm_out.body:
  en: "After this attack {element}, your own element, will have no stack left, and you will be out of the game."
  es: "Tras este ataque, tu propio elemento, {element}, perderá su última pila y estarás fuera de la partida."
elements.confirm_out.yes: {en: "Attack anyway", es: "Atacar de todos modos"}

elements.tip.own:
  en: "{element}, your own element: its cells are your score. {tokens} {tokens:token|tokens} left. Key: {key}."
  es: "{element}, tu elemento: sus casillas son tu puntuación. Le {tokens:queda|quedan} {tokens} {tokens:ficha|fichas}. Tecla: {key}."
elements.tip.ally:
  en: "{element}, your ally: it blocks, attacks and breaks ties. {tokens} {tokens:token|tokens} left. Key: {key}."
  es: "{element}, tu aliado: bloquea, ataca y desempata. Le {tokens:queda|quedan} {tokens} {tokens:ficha|fichas}. Tecla: {key}."
elements.tip.rival:
  en: "{element}, your ally but a rival's own element: its cells score for them. {tokens} {tokens:token|tokens} left. Key: {key}."
  es: "{element}, tu aliado, pero es el elemento de un rival y sus casillas le dan puntos. Le {tokens:queda|quedan} {tokens} {tokens:ficha|fichas}. Tecla: {key}."
elements.tip.scroll:
  en: "{element} holds {cells} {cells:cell|cells} and has {tokens} {tokens:token|tokens} in its supply. Played by {players}."
  es: "{element} ocupa {cells} {cells:casilla|casillas} y tiene {tokens} {tokens:ficha|fichas} en la reserva. Está en manos de {players}."
elements.tip.locked_out:
  en: "It cannot enter while its start cells are taken."
  es: "No puede entrar mientras sus casillas de salida estén ocupadas."
elements.tip.dead:
  en: "{element} lost its last stack, and is dead for the rest of the game."
  es: "{element} perdió su última pila y ya no vuelve en esta partida."
elements.tip.absent:
  en: "Nobody controls {element}, so it stays out of this game."
  es: "Nadie controla {element}, así que no entra en esta partida."
elements.tip.allies:
  en: "The allies, {allies}, hold {cells} {cells:cell|cells}. They break a tie."
  es: "Sus aliados, {allies}, ocupan {cells} {cells:casilla|casillas}. Sirven para desempatar."
elements.tip.tie:
  en: "Level on cells with {rival}, so the allies' cells decide: {own} against {theirs}."
  es: "Empata en casillas con {rival}, así que deciden las de los aliados: {own} contra {theirs}."
elements.tip.score:
  en: "The score: the cells that {element} holds. Whoever has most wins when the board fills, or when everyone passes in a row."
  es: "La puntuación: las casillas de {element}. Gana quien tenga más cuando el tablero se llene o pasen todos, uno tras otro."
elements.tip.pass:
  en: "Ends your turn. When everyone passes in a row, the game ends. Key: E."
  es: "Termina tu turno. Si todos pasan, uno tras otro, acaba la partida. Tecla: E."
elements.tip.cell: {en: "{cell}: {stack}", es: "{cell}: {stack}"}
elements.tip.last_turn: {en: "In {name}'s last turn:", es: "En el último turno de {name}:"}
elements.tip.closed_seat:
  en: "This seat is closed. Open it to play {element} with its allies, {allies}."
  es: "Este puesto está cerrado. Ábrelo para jugar con {element} y sus aliados, {allies}."
elements.tip.seat:
  en: "{element} also plays its allies, {allies}."
  es: "{element} juega también con sus aliados, {allies}."

elements.log.enter: {en: "{element} enters on {cell}", es: "{element} entra por {cell}"}
elements.log.expand: {en: "{element} expands to {cell}", es: "{element} se expande a {cell}"}
elements.log.build: {en: "{element} builds {cell} up to {metal}", es: "{element} sube a {metal} en {cell}"}
elements.log.attack.won:
  en: "{element} on {cell} takes {target} from {other}"
  es: "{element} ({cell}) le quita {target} a {other}"
elements.log.attack.even:
  en: "{element} on {cell} attacks {other} on {target}: both fall"
  es: "{element} ({cell}) ataca a {other} ({target}): caen ambos"
elements.log.attack.lost:
  en: "{element} on {cell} falls, weakening {other} on {target}"
  es: "{element} ({cell}) cae y debilita a {other} ({target})"
elements.log.death: {en: "{element} is dead", es: "{element} ha muerto"}
elements.log.out: {en: "{element}'s player is out of the game", es: "Quien llevaba a {element} queda fuera"}
elements.log.pass: {en: "Passes", es: "Pasa"}
elements.preview: {en: "Preview: {move:lower}", es: "Vista previa: {move:lower}"}
elements.preview.build:
  en: "Choose it again to build it up to {metal}{attacks:, or attack a stack marked with swords|}."
  es: "Elígela otra vez para construir hasta {metal}{attacks:, o ataca una pila marcada con espadas|}."
elements.fate.win: {en: "you win", es: "ganas"}
elements.fate.share: {en: "you share the win", es: "compartes la victoria"}
elements.fate.lose: {en: "you lose", es: "pierdes"}
elements.preview.fills:
  en: "That fills the board and ends the game: {fate}."
  es: "Se llena el tablero y termina la partida: {fate}."
elements.do.enter: {en: "Place {element} on {cell}.", es: "Ubicar {element} en {cell}."}
elements.do.expand: {en: "Expand {element} to {cell}.", es: "Expandir {element} a {cell}."}
elements.do.build: {en: "Build {element} on {cell} up to {metal}.", es: "Construir en {cell} para subir {element} a {metal}."}
elements.do.attack: {en: "Attack {other} on {target} from {cell}.", es: "Atacar a {other} en {target} desde {cell}."}
elements.do.attack.ally:
  en: "Attack {other} on {target} with {element} from {cell}."
  es: "Atacar a {other} en {target} con {element} desde {cell}."
elements.do.pass: {en: "Pass.", es: "Pasar."}

elements.ending.board_full: {en: "The board is full.", es: "El tablero se ha llenado."}
elements.ending.all_passed:
  en: "One after another, all the players passed."
  es: "Todos pasaron, uno tras otro."
elements.ending.last_standing:
  en: "Only one player is left standing."
  es: "Solo queda un jugador en pie."
elements.ending.after: {en: "{move}. {ending}", es: "{move}. {ending}"}
elements.ending.all_out:
  en: "One attack killed the elements of the last two players."
  es: "Un mismo ataque acabó con los elementos de los dos últimos jugadores."
elements.tie_remained:
  en: "The winners are level on cells, and so are their allies."
  es: "Los ganadores empatan en casillas, y sus aliados también."
elements.tie_narrowed:
  en: "The tie went to the players whose allies hold most cells."
  es: "En el empate ganan quienes tienen más casillas de aliados."
elements.tie_broken:
  en: "The tie went to the player whose allies hold more cells."
  es: "El empate lo decidieron las casillas de los aliados."
elements.score.total: {en: "Cells", es: "Casillas"}
elements.score.tie_break: {en: "Allies' cells (tie-break)", es: "Aliados (desempate)"}
elements.lesson_done:
  en: "You know all the rules of Elements, and an Aprendiz is waiting for you. Press R at any time for the rulebook."
  es: "Ya conoces todas las reglas de Elementos y te espera un Aprendiz. Pulsa R cuando quieras para consultar el reglamento."
elements.attack_destroys: {en: "This attack would destroy both stacks.", es: "Este ataque destruiría las dos pilas."}
