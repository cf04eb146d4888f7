multiuniversum.book.draws: {en: "{count} at {level}", es: "{count} en {level}"}
multiuniversum.book.same: {en: "{size} of one dimension", es: "{size} de una misma dimensión"}
multiuniversum.book.different: {en: "{size} of different dimensions", es: "{size} de dimensiones distintas"}
multiuniversum.book.summary.1:
  en: "Up to {actions} a turn: each for its action, as a tool, or discarded to draw another."
  es: "Hasta {actions} por turno: por su acción, como herramienta o descartándolas para robar."
multiuniversum.book.summary.2:
  en: "Your scientist stands at one of five transformers. A card has an action for each."
  es: "Tu científico está en uno de los cinco transformadores. Cada carta trae una acción para cada uno."
multiuniversum.book.summary.3:
  en: "Prepare its tools, take your scientist there and play a card that says Seal."
  es: "Prepara sus herramientas, lleva allí a tu científico y juega una carta que diga Sellar."
multiuniversum.book.summary.4:
  en: "At the end of your turn you draw until you hold {hand}."
  es: "Al final de tu turno robas hasta tener {hand}."
multiuniversum.book.summary.5:
  en: "The game ends as soon as {stacks} {stacks:stack of portals is|stacks of portals are} empty."
  es: "La partida termina en cuanto hay {stacks} {stacks:pila de portales vacía|pilas de portales vacías}."
multiuniversum.book.goal:
  en: "The machine has opened portals to other worlds. Seal them, and earn more Discovery Points (DP) than anyone else."
  es: "La máquina ha abierto portales a otros mundos. Séllalos y consigue más Puntos de Descubrimiento (PD) que nadie."
multiuniversum.book.summary.1.title: {en: "Play cards", es: "Juega cartas"}
multiuniversum.book.summary.2.title: {en: "Mind where you stand", es: "Mira dónde estás"}
multiuniversum.book.summary.3.title: {en: "Seal portals", es: "Sella portales"}
multiuniversum.book.summary.4.title: {en: "Refill your hand", es: "Repón tu mano"}
multiuniversum.book.summary.5.title: {en: "Watch the stacks", es: "Vigila las pilas"}
multiuniversum.book.summary.6.title: {en: "Add up", es: "Haz cuentas"}
multiuniversum.book.summary.6:
  en: "Your portals' points, {penalty:+d} for each unused tool and, in standard scoring, bonuses for sets."
  es: "Los puntos de tus portales, {penalty:+d} por herramienta sin usar y, con puntuación normal, los conjuntos."
multiuniversum.book.pieces.title: {en: "Cards and portals", es: "Cartas y portales"}
multiuniversum.book.pieces:
  en: "Five transformers, {portals} portals and {cards} action cards. Every card is also a tool."
  es: "Cinco transformadores, {portals} portales y {cards} cartas de acción. Cada carta es también una herramienta."
multiuniversum.book.card:
  en: "One row for each transformer. Where you stand, the row is lit.\nWhat the card does there.\nThe tool that it becomes in your lab.\nYou can always discard it to draw another."
  es: "Una fila por transformador. Se ilumina la del lugar donde estás.\nLo que hace la carta allí.\nLa herramienta en la que se convierte en tu laboratorio.\nSiempre puedes descartarla para robar otra."
multiuniversum.book.card.title: {en: "An action card", es: "Una carta de acción"}
multiuniversum.book.portal:
  en: "Its points.\nIts dimension, with one bar for each portal of that dimension in the game.\nThe tools that sealing it takes. Those that you hold are ticked.\nA rival who holds them all."
  es: "Sus puntos.\nSu dimensión, con una barra por cada portal de esa dimensión que hay en el juego.\nLas herramientas que pide. Las que ya tienes llevan una marca.\nUn rival que las tiene todas."
multiuniversum.book.portal.title: {en: "A portal", es: "Un portal"}
multiuniversum.book.turn.title: {en: "A turn", es: "El turno"}
multiuniversum.book.turn:
  en: "Take up to {actions} {actions:action|actions}, the same or different ones, or end your turn early. Each action uses one card from your hand."
  es: "Haz hasta {actions} {actions:acción|acciones}, iguales o distintas, o termina antes tu turno. Cada acción usa una carta de tu mano."
multiuniversum.book.turn.tip:
  en: "Before you move, read your other cards at the row of the transformer that you are going to: they may do something else there."
  es: "Antes de moverte, lee en tus otras cartas la fila del transformador al que vas: allí pueden hacer otra cosa."
multiuniversum.book.cleanup.title: {en: "When the turn ends", es: "Al terminar el turno"}
multiuniversum.book.cleanup:
  en: "The cards that you played and the tools that you spent go to the discard pile only now, so you cannot recycle them in the same turn. Then you draw until you hold {hand}; a larger hand is kept. When the deck runs out, the discards are shuffled into a new one and {discards} are turned up again."
  es: "Las cartas que jugaste y las herramientas que gastaste van ahora al descarte, así que no puedes reciclarlas en el mismo turno. Luego robas hasta tener {hand}; si tienes más, te las quedas. Cuando se acaba el mazo, se baraja el descarte para formar otro y se descubren de nuevo {discards}."
multiuniversum.book.abilities.title: {en: "The abilities", es: "Las habilidades"}
multiuniversum.book.abilities:
  en: "Each transformer has an ability of its own. You use it with a card that shows it in that transformer's row, even if no portal is left there."
  es: "Cada transformador tiene su propia habilidad. La usas con una carta que la muestre en la fila de ese transformador, aunque allí ya no queden portales."
multiuniversum.book.abilities.tip:
  en: "When a rival holds every tool for the portal where they stand, a swap can take it from under their nose."
  es: "Si un rival tiene todas las herramientas del portal donde está, un intercambio puede quitárselo delante de sus narices."
multiuniversum.book.end.title: {en: "End and score", es: "Final y puntuación"}
multiuniversum.book.end:
  en: "The game ends in one of two ways. Then the highest score wins; in a tie, whoever has more portals; after that the win is shared."
  es: "Hay dos formas de terminar. Gana la puntuación más alta; si hay empate, quien tenga más portales; si persiste, se comparte la victoria."
multiuniversum.book.end.tip:
  en: "Before you make the seal that ends the game, add up everybody's points: there is no last round in which to catch up."
  es: "Antes de sellar el portal que termina la partida, suma los puntos de todos: no hay una última ronda para remontar."
multiuniversum.book.score.title: {en: "Your score", es: "Tu puntuación"}
multiuniversum.book.score:
  en: "Add your portals' points, your bonuses for sets of portals, and {penalty:+d} for each tool left in your lab."
  es: "Suma los puntos de tus portales, tus bonos por conjuntos y {penalty:+d} por cada herramienta que quede en tu laboratorio."
multiuniversum.book.memory.title: {en: "What you may know", es: "Lo que puedes saber"}
multiuniversum.book.memory:
  en: "Hands and the portals under the top ones are secret. The table remembers what you have seen, just as the computer does: click a stack for the portals that you saw go there, or a lab for the cards that its owner recycled."
  es: "Las manos y los portales tapados son secretos. La mesa recuerda lo que has visto, igual que el computador: haz clic en una pila para ver los portales que viste ir allí, o en un laboratorio para ver las cartas que recicló su dueño."
multiuniversum.book.variants.title: {en: "Variants and solo", es: "Variantes y solitario"}
multiuniversum.book.variants:
  en: "Choose them when you set up a game. The short game goes with any scoring."
  es: "Se eligen al preparar la partida. La partida corta se combina con cualquier puntuación."
multiuniversum.book.solo.title: {en: "The solo game", es: "El juego en solitario"}
multiuniversum.book.solo:
  en: "With one seat open you face an automaton on the next colour clockwise. It has no hand. It scores sets, and loses nothing for unused tools."
  es: "Con un solo puesto abierto te enfrentas a un autómata, que ocupa el siguiente color en sentido horario. No tiene mano. Puntúa conjuntos y no pierde nada por las herramientas sin usar."
multiuniversum.book.automaton.tool:
  en: "1. It draws cards straight into its lab: {draws}."
  es: "1. Roba cartas para su laboratorio: {draws}."
multiuniversum.book.automaton.seal:
  en: "2. It seals the portal where it stands, if it has the tools."
  es: "2. Sella el portal donde está, si tiene las herramientas."
multiuniversum.book.automaton.move:
  en: "3. It steps to the next transformer clockwise."
  es: "3. Avanza al siguiente transformador en sentido horario."
multiuniversum.book.variant.scoring.basic.title: {en: "Basic scoring", es: "Puntuación básica"}
multiuniversum.book.variant.scoring.basic:
  en: "Sets give no bonuses. It is the best choice for a first game."
  es: "Los conjuntos no dan bonos. Es la mejor opción para la primera partida."
multiuniversum.book.variant.scoring.deadly.title: {en: "Deadly scoring", es: "Puntuación mortal"}
multiuniversum.book.variant.scoring.deadly:
  en: "Sets give no bonuses, and you lose the portals of any dimension on show at the end."
  es: "No hay bonos, y pierdes los portales de las dimensiones que queden a la vista al final."
multiuniversum.book.variant.short.title: {en: "Short game", es: "Partida corta"}
multiuniversum.book.variant.short:
  en: "Each stack starts with one portal fewer, which is removed unseen."
  es: "Cada pila empieza con un portal menos, que se retira sin verlo."
multiuniversum.book.automaton.title: {en: "The automaton's turn", es: "El turno del autómata"}
multiuniversum.book.portals.title: {en: "All the portals", es: "Todos los portales"}
multiuniversum.book.portals:
  en: "The {portals} worlds, by dimension. Click one to see it large."
  es: "Los {portals} mundos, por dimensiones. Haz clic en uno para verlo en grande."
multiuniversum.book.cards.title: {en: "All the cards", es: "Todas las cartas"}
multiuniversum.book.cards:
  en: "The {cards} action cards, by tool. Click one to read what it does at each transformer."
  es: "Las {cards} cartas de acción, por herramientas. Haz clic en una para leer qué hace en cada transformador."
multiuniversum.book.house.1.title: {en: "The cards", es: "Las cartas"}
multiuniversum.book.house.1:
  en: "The cards, with their points and dimensions, are our own design. We also chose the colours of transformers 1 and 2."
  es: "Las cartas, con sus puntos y dimensiones, son un diseño propio. También elegimos los colores de los transformadores 1 y 2."
multiuniversum.book.house.2.title: {en: "Open discards", es: "Descarte a la vista"}
multiuniversum.book.house.2:
  en: "Anyone may look through the discard pile at any time."
  es: "Cualquiera puede mirar la pila de descarte en todo momento."
multiuniversum.book.house.3.title: {en: "Spending tools", es: "Gastar herramientas"}
multiuniversum.book.house.3:
  en: "With duplicate tools the older is spent first, and spent tools are discarded only when the turn ends."
  es: "De dos herramientas iguales se gasta la más antigua, y las gastadas solo se descartan al terminar el turno."
multiuniversum.book.house.4.title: {en: "Reorder", es: "Reordenar"}
multiuniversum.book.house.4:
  en: "Only a stack of two or more portals can be reordered."
  es: "Solo se puede reordenar una pila de dos portales o más."
multiuniversum.book.house.5.title: {en: "Keep", es: "Conservar"}
multiuniversum.book.house.5:
  en: "Once you play Keep, you must keep a card when the turn ends. You may keep the card that gave the ability, but never a spent tool."
  es: "Si la juegas, debes quedarte con una carta al final del turno. Vale la que dio la habilidad, pero no una herramienta gastada."
multiuniversum.book.house.6.title: {en: "An empty deck", es: "El mazo vacío"}
multiuniversum.book.house.6:
  en: "A reshuffle always leaves at least one card in the deck. With no deck and no discards, a draw gives nothing."
  es: "Al barajar el descarte siempre queda al menos una carta en el mazo. Sin mazo ni descarte, no se roba nada."
multiuniversum.book.house.7.title: {en: "A stalled game", es: "Partida estancada"}
multiuniversum.book.house.7:
  en: "The game also ends after {rounds} {rounds:round|rounds} without a seal."
  es: "La partida termina también tras {rounds} {rounds:ronda|rondas} sin sellar."
multiuniversum.book.house.8.title: {en: "Set bonuses", es: "Los bonos"}
multiuniversum.book.house.8:
  en: "The amounts of the set bonuses are ours."
  es: "Los valores de los bonos por conjuntos son nuestros."
multiuniversum.book.house.9.title: {en: "Ties", es: "Los empates"}
multiuniversum.book.house.9:
  en: "More portals break a tie, not counting those lost to deadly scoring. After that the win is shared."
  es: "Si hay empate, gana quien tenga más portales, sin contar los perdidos con la puntuación mortal. Si persiste, se comparte la victoria."
multiuniversum.book.house.10.title: {en: "The automaton", es: "El autómata"}
multiuniversum.book.house.10:
  en: "The automaton takes the colour after yours, and the level sets how many cards it draws."
  es: "El autómata ocupa el color siguiente al tuyo, y el nivel fija cuántas cartas roba."
multiuniversum.book.sets_note:
  en: "Sets count only with standard scoring. A portal counts in one set at most, and the best arrangement is found for you. Click a lab to see what the next portal would add."
  es: "Los conjuntos solo cuentan con la puntuación normal. Cada portal entra en uno solo, y el juego busca por ti la mejor combinación. Haz clic en un laboratorio para ver cuánto sumaría el siguiente portal."
multiuniversum.book.set_up.title: {en: "Set-up", es: "La preparación"}
multiuniversum.book.set_up:
  en: "The portals lie in five stacks, one at each transformer, and only the top one shows. Each scientist starts at the transformer of their colour with {hand} {hand:card|cards}, and {discards} more are turned up as the discard pile."
  es: "Los portales forman cinco pilas, una en cada transformador, y solo se ve el de encima. Cada científico empieza en el transformador de su color con {hand} {hand:carta|cartas}, y se descubren otras {discards} como pila de descarte."
multiuniversum.book.anywhere: {en: "With any card, anywhere", es: "Con cualquier carta y en cualquier sitio"}
multiuniversum.book.by_row:
  en: "With a card that shows it where you stand"
  es: "Con una carta que lo diga en su fila iluminada"
multiuniversum.book.any_card: {en: "Any card", es: "Cualquier carta"}
multiuniversum.book.card_at: {en: "Played at {place}", es: "Jugada en el {place}"}
multiuniversum.book.pile.hand: {en: "Hand", es: "Mano"}
multiuniversum.book.pile.lab: {en: "Lab", es: "Laboratorio"}
multiuniversum.book.pile.discard: {en: "Discards", es: "Descarte"}
multiuniversum.book.pile.played: {en: "Played", es: "Jugadas"}
multiuniversum.book.pile.sealed: {en: "Sealed", es: "Sellados"}
multiuniversum.book.rule.tool:
  en: "Put a card in your lab, where it is the tool in its picture."
  es: "Pon una carta en tu laboratorio, donde será la herramienta de su dibujo."
multiuniversum.book.rule.discard:
  en: "Put a card on the discard pile, and draw another."
  es: "Deja una carta en la pila de descarte y roba otra."
multiuniversum.book.rule.move:
  en: "Go to any other transformer, even one where a rival stands."
  es: "Ve a cualquier otro transformador, aunque allí haya un rival."
multiuniversum.book.rule.seal:
  en: "Spend the tools that the portal here needs, and take it."
  es: "Gasta las herramientas que pide el portal de aquí y llévatelo."
multiuniversum.book.rule.search: {en: "Draw two cards.", es: "Roba dos cartas."}
multiuniversum.book.rule.recycle:
  en: "Take any one card of the discard pile into your hand."
  es: "Lleva a tu mano la carta que quieras de la pila de descarte."
multiuniversum.book.rule.reorder:
  en: "Look at any stack of two or more portals, and put it in any order."
  es: "Mira una pila de dos portales o más y ordénala como quieras."
multiuniversum.book.rule.draw:
  en: "Draw three cards, then discard any two of your hand."
  es: "Roba tres cartas y luego descarta dos cualesquiera de tu mano."
multiuniversum.book.rule.swap:
  en: "Exchange the top portals of any two stacks."
  es: "Cambia de sitio los portales superiores de dos pilas cualesquiera."
multiuniversum.book.rule.rotate:
  en: "In all five stacks, the top portal goes to the bottom."
  es: "En las cinco pilas, el portal superior pasa al fondo."
multiuniversum.book.rule.keep:
  en: "At the turn's end, a card that you played for its action becomes a tool."
  es: "Al final del turno, una carta jugada por su acción se vuelve herramienta."
multiuniversum.book.example.tool:
  en: "The card leaves the hand and waits in the lab until a portal needs it."
  es: "La carta sale de la mano y espera en el laboratorio a que un portal la pida."
multiuniversum.book.example.discard:
  en: "The hand stays the same size, and anyone may recycle the card that was thrown away."
  es: "La mano no mengua, y cualquiera puede reciclar la carta descartada."
multiuniversum.book.example.move:
  en: "The scientist goes next door, but the far side of the ring would cost the same."
  es: "El científico va al transformador vecino, pero cruzar el anillo le costaría lo mismo."
multiuniversum.book.example.seal:
  en: "The lab pays, the portal is won, and the one beneath it comes into view."
  es: "El laboratorio paga, el portal queda sellado y aparece el que tenía debajo."
multiuniversum.book.example.search:
  en: "One card is played and two come in. They can be used in this same turn."
  es: "Se juega una carta y entran dos, que ya se pueden usar en este turno."
multiuniversum.book.example.recycle:
  en: "The oldest discard is taken. Everybody sees which card it was."
  es: "Se toma el descarte más antiguo. Todos ven qué carta es."
multiuniversum.book.example.reorder:
  en: "The ringed portal is sent to the bottom. Rivals see only the new top."
  es: "El portal marcado pasa al fondo. Los rivales solo ven el que queda encima."
multiuniversum.book.example.draw:
  en: "One of the three new cards is kept. The older card could have been discarded too."
  es: "Se guarda una de las tres cartas nuevas. También podías descartar la que ya tenías."
multiuniversum.book.example.swap:
  en: "The neighbouring portal comes to the scientist, who has not moved."
  es: "El portal vecino llega hasta el científico, que no se ha movido."
multiuniversum.book.example.rotate:
  en: "Two of the stacks, with the top portal drawn large. Follow the ringed portals."
  es: "Dos de las pilas, con el portal superior en grande. Sigue los portales marcados."
multiuniversum.book.example.keep:
  en: "Here it is the Keep card itself. It can also be one that moved or sealed, and so serves twice."
  es: "Aquí es la propia carta de Conservar. También vale una que movió o selló, y así sirve dos veces."
multiuniversum.book.ability.title: {en: "Ability", es: "Habilidad"}
multiuniversum.book.ability:
  en: "Use the ability of the transformer where you stand. The next chapter shows all five."
  es: "Usa la habilidad del transformador en el que estás. El capítulo siguiente muestra las cinco."
multiuniversum.book.ability_at: {en: "{place} · {name}", es: "{place} · {name}"}
multiuniversum.book.overload.title:
  en: "{stacks} empty {stacks:stack|stacks}"
  es: "{stacks} {stacks:pila vacía|pilas vacías}"
multiuniversum.book.overload:
  en: "The game ends at once, and nothing more of that turn happens."
  es: "La partida termina en el acto, y ese turno no continúa."
multiuniversum.book.quiet.title: {en: "Nobody seals", es: "Nadie sella"}
multiuniversum.book.quiet:
  en: "It also ends after {rounds} {rounds:round|rounds} without a seal."
  es: "También termina tras {rounds} {rounds:ronda|rondas} sin sellar."
multiuniversum.book.sum.portals: {en: "Portals", es: "Portales"}
multiuniversum.book.sum.sets: {en: "Sets", es: "Conjuntos"}
multiuniversum.book.sum.tools: {en: "Tools", es: "Herramientas"}
multiuniversum.book.sum.total: {en: "Total", es: "Total"}
multiuniversum.book.sets: {en: "The sets", es: "Los conjuntos"}
multiuniversum.book.tool_cards: {en: "{tool}: {count} {count:card|cards}", es: "{tool}: {count} {count:carta|cartas}"}
