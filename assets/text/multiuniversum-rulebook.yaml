multiuniversum.book.goal:
  en: "Seal portals to earn the most Discovery Points. To seal one you need its tools in your lab, your scientist at its transformer, and a card that says Seal there."
  es: "Sella portales para conseguir más Puntos de Descubrimiento que nadie. Para sellar uno necesitas sus herramientas en tu laboratorio, a tu científico en su transformador y una carta que allí diga Sellar."
multiuniversum.book.draws: {en: "{count} at {level}", es: "{count} en {level}"}
multiuniversum.book.same:
  en: "{size} of one dimension give {bonus:+d}"
  es: "{size} de una misma dimensión dan {bonus:+d}"
multiuniversum.book.different:
  en: "{size} of different dimensions give {bonus:+d}"
  es: "{size} de dimensiones distintas dan {bonus:+d}"
multiuniversum.book.summary.1:
  en: "• A turn has up to {actions} {actions:action|actions}, and each uses one card: for its action, as a tool, or discarded to draw another."
  es: "• Un turno tiene hasta {actions} {actions:acción|acciones}, y cada una usa una carta: por su acción, como herramienta o descartándola para robar otra."
multiuniversum.book.summary.2:
  en: "• A card's action depends on where you stand: read the row of that transformer."
  es: "• La acción de una carta depende de dónde estés: lee la fila de ese transformador."
multiuniversum.book.summary.3:
  en: "• At the end of your turn you draw until you hold {hand}."
  es: "• Al final de tu turno robas hasta tener {hand}."
multiuniversum.book.summary.4:
  en: "• The game ends as soon as {stacks} {stacks:stack of portals is|stacks of portals are} empty."
  es: "• La partida termina en cuanto hay {stacks} {stacks:pila de portales vacía|pilas de portales vacías}."
multiuniversum.book.summary.5:
  en: "• You score your portals' points, {penalty:+d} for each unused tool, and bonuses for sets of portals: {sets}."
  es: "• Sumas los puntos de tus portales, {penalty:+d} por cada herramienta sin usar y bonos por conjuntos de portales: {sets}."
multiuniversum.book.pieces.title: {en: "Cards and portals", es: "Cartas y portales"}
multiuniversum.book.pieces:
  en: "The {portals} portals lie in five stacks, one at each transformer, and only the top one shows. Each scientist starts at the transformer of their colour with {hand} of the {cards} action cards, and {discards} more are turned up as the discard pile."
  es: "Los {portals} portales forman cinco pilas, una en cada transformador, y solo se ve el de encima. Cada científico empieza en el transformador de su color con {hand} de las {cards} cartas de acción, y se descubren otras {discards} como pila de descarte."
multiuniversum.book.card:
  en: "An action card has one row for each transformer. The row of the one where you stand is lit: that is what the card does now. The picture is the tool that it becomes in your lab. The bin reminds you that you can always discard it to draw another."
  es: "Una carta de acción tiene una fila por transformador. La de aquel en el que estás se ilumina: eso es lo que hace la carta ahora. El dibujo es la herramienta en la que se convierte en tu laboratorio. La papelera te recuerda que siempre puedes descartarla para robar otra."
multiuniversum.book.portal:
  en: "A portal shows its points at the top left. At the bottom left is its dimension, with one bar for each portal of that dimension in the game. At the bottom right are the tools that sealing it takes; those that you hold are ticked. A rival who holds them all appears beside the portal."
  es: "Un portal muestra sus puntos arriba a la izquierda. Abajo a la izquierda está su dimensión, con una barra por cada portal de esa dimensión que hay en el juego. Abajo a la derecha, las herramientas que pide; las que ya tienes llevan una marca. Si un rival las tiene todas, su retrato aparece junto al portal."
multiuniversum.book.turn.title: {en: "A turn", es: "El turno"}
multiuniversum.book.turn:
  en: "Take up to {actions} {actions:action|actions}, the same or different ones, or end your turn early. The first two below work with any card, anywhere. The others need a card that shows them for the transformer where you stand."
  es: "Haz hasta {actions} {actions:acción|acciones}, iguales o distintas, o termina antes tu turno. Las dos primeras de esta lista sirven con cualquier carta y en cualquier sitio. Las demás piden una carta que las muestre para el transformador en el que estás."
multiuniversum.book.cleanup.title: {en: "When the turn ends", es: "Al terminar el turno"}
multiuniversum.book.cleanup:
  en: "The cards that you played and the tools that you spent go to the discard pile only now, so you cannot recycle them in the same turn. Then you draw until you hold {hand}; a larger hand is kept. When the deck runs out, the discards are shuffled into a new one and {discards} are turned up again."
  es: "Las cartas que jugaste y las herramientas que gastaste van ahora al descarte, así que no puedes reciclarlas en el mismo turno. Luego robas hasta tener {hand}; si tienes más, te las quedas. Cuando se acaba el mazo, se baraja el descarte para formar otro y se descubren de nuevo {discards}."
multiuniversum.book.abilities.title: {en: "The abilities", es: "Las habilidades"}
multiuniversum.book.abilities:
  en: "Each transformer has an ability of its own. You use it with a card that shows it in that transformer's row, even if no portal is left there."
  es: "Cada transformador tiene su propia habilidad. La usas con una carta que la muestre en la fila de ese transformador, aunque allí ya no queden portales."
multiuniversum.book.end.title: {en: "End and score", es: "Final y puntuación"}
multiuniversum.book.end:
  en: "The game ends the moment {stacks} {stacks:stack is|stacks are} empty, and nothing more of that turn happens. It also ends after {rounds} {rounds:round|rounds} in which nobody seals."
  es: "La partida termina en el momento en que hay {stacks} {stacks:pila vacía|pilas vacías}, y ese turno no continúa. También termina tras {rounds} {rounds:ronda|rondas} en las que nadie sella."
multiuniversum.book.score.title: {en: "Who wins", es: "Quién gana"}
multiuniversum.book.score:
  en: "Add your portals' points, {penalty:+d} for each tool left in your lab, and your bonuses for sets of portals: {sets}. A portal counts in one set at most, and the best arrangement is found for you. The highest score wins; in a tie, whoever has more portals; after that the win is shared."
  es: "Suma los puntos de tus portales, {penalty:+d} por cada herramienta que quede en tu laboratorio y tus bonos por conjuntos de portales: {sets}. Cada portal cuenta en un solo conjunto, y el juego busca por ti la mejor combinación. Gana la puntuación más alta; si hay empate, quien tenga más portales; si persiste, se comparte la victoria."
multiuniversum.book.memory.title: {en: "What you may know", es: "Lo que puedes saber"}
multiuniversum.book.memory:
  en: "Hands and the portals under the top ones are secret. The table remembers what you have seen, just as the computer does: click a stack for the portals that you saw go there, or a lab for the cards that its owner recycled."
  es: "Las manos y los portales tapados son secretos. La mesa recuerda lo que has visto, igual que el computador: haz clic en una pila para ver los portales que viste ir allí, o en un laboratorio para ver las cartas que recicló su dueño."
multiuniversum.book.variants.title: {en: "Variants and solo", es: "Variantes y solitario"}
multiuniversum.book.solo.title: {en: "The solo game", es: "El juego en solitario"}
multiuniversum.book.solo:
  en: "With one seat open you face an automaton on the next colour clockwise. It has no hand. On its turn it draws cards straight into its lab ({draws}), seals the portal where it stands if it has the tools, and steps to the next transformer. It scores sets, and loses nothing for unused tools."
  es: "Con un solo puesto abierto te enfrentas a un autómata, que ocupa el siguiente color en el sentido del reloj. No tiene mano. En su turno roba cartas directamente a su laboratorio ({draws}), sella el portal donde está si tiene las herramientas y avanza al siguiente transformador. Puntúa conjuntos y no pierde nada por las herramientas sin usar."
multiuniversum.book.automaton.tool: {en: "Takes tools", es: "Toma herramientas"}
multiuniversum.book.automaton.seal: {en: "Seals if it can", es: "Sella si puede"}
multiuniversum.book.automaton.move: {en: "Steps on", es: "Avanza"}
multiuniversum.book.portals.title: {en: "All the portals", es: "Todos los portales"}
multiuniversum.book.cards.title: {en: "All the cards", es: "Todas las cartas"}
multiuniversum.book.house.1:
  en: "• The cards, with their points and dimensions, are our own design, and so are the colours of transformers 1 and 2."
  es: "• Las cartas, con sus puntos y dimensiones, son un diseño propio, igual que los colores de los transformadores 1 y 2."
multiuniversum.book.house.2:
  en: "• Anyone may look through the discard pile at any time."
  es: "• Cualquiera puede mirar la pila de descarte en todo momento."
multiuniversum.book.house.3:
  en: "• With duplicate tools the older is spent first, and spent tools are discarded only when the turn ends."
  es: "• De dos herramientas iguales se gasta la más antigua, y las gastadas solo se descartan al terminar el turno."
multiuniversum.book.house.4:
  en: "• Only a stack of two or more portals can be reordered."
  es: "• Solo se puede reordenar una pila de dos portales o más."
multiuniversum.book.house.5:
  en: "• Once you play Keep, you must keep a card when the turn ends. You may keep the card that gave the ability, but never a spent tool."
  es: "• Si juegas Conservar, al final del turno tienes que quedarte con una carta. Puedes conservar la carta que dio la habilidad, pero nunca una herramienta gastada."
multiuniversum.book.house.6:
  en: "• A reshuffle always leaves at least one card in the deck. With no deck and no discards, a draw gives nothing."
  es: "• Al barajar el descarte siempre queda al menos una carta en el mazo. Sin mazo ni descarte, no se roba nada."
multiuniversum.book.house.7:
  en: "• The game also ends after {rounds} {rounds:round|rounds} without a seal."
  es: "• La partida termina también tras {rounds} {rounds:ronda|rondas} sin sellar."
multiuniversum.book.house.8:
  en: "• The amounts of the set bonuses are ours."
  es: "• Los valores de los bonos por conjuntos son nuestros."
multiuniversum.book.house.9:
  en: "• More portals break a tie, not counting those lost to deadly scoring. After that the win is shared."
  es: "• Desempata el número de portales, sin contar los perdidos con la puntuación mortal. Si persiste, se comparte la victoria."
multiuniversum.book.house.10:
  en: "• The automaton takes the colour after yours, and the level sets how many cards it draws."
  es: "• El autómata ocupa el color siguiente al tuyo, y el nivel fija cuántas cartas roba."
multiuniversum.book.sets_note:
  en: "Sets count only with standard scoring. A lab shows how many of each dimension's portals it holds. Click it to see what the next one would add."
  es: "Los conjuntos solo cuentan con la puntuación normal. Cada laboratorio muestra cuántos portales tiene de cada dimensión. Haz clic en él para ver cuánto sumaría el siguiente."
