elements.book.goal:
  en: "Hold more cells than your rivals with your own element, and do not let it be wiped out."
  es: "Ocupa con tu elemento más casillas que tus rivales y evita que lo eliminen."
elements.book.metal: {en: "{metal}: {count} {count:token|tokens}", es: "{metal}: {count} {count:ficha|fichas}"}
elements.book.level: {en: "{tokens} at {level}", es: "{tokens} en {level}"}
elements.book.versus: {en: "{attacker} attacks {defender}", es: "{attacker} ataca a {defender}"}
elements.book.with: {en: "allied with", es: "aliado de"}
elements.book.against: {en: "can attack", es: "puede atacar a"}
elements.book.summary.1:
  en: "• You play three elements: your own and those of the two neighbouring corners, your allies. Only your own scores."
  es: "• Juegas con tres elementos: el tuyo y los de las dos esquinas vecinas, tus aliados. Solo el tuyo puntúa."
elements.book.summary.2:
  en: "• On your first turn you place your own element by its home. Every later turn has {actions} {actions:action|actions}."
  es: "• En tu primer turno ubicas tu elemento junto a su hogar. Cada turno posterior tiene {actions} {actions:acción|acciones}."
elements.book.summary.3:
  en: "• Spend a token to enter, to expand to an empty cell beside that element, or to build a stack higher."
  es: "• Gasta una ficha para entrar, para expandirte a una casilla vacía junto a ese elemento o para construir sobre una pila."
elements.book.summary.4:
  en: "• Or attack a stack next to yours: both lose as many tokens as the lower one has. Gold cannot be attacked, and elements with neighbouring homes cannot fight."
  es: "• O ataca una pila contigua: ambas pierden tantas fichas como tenga la más baja. El oro no puede ser atacado, y los elementos con hogares vecinos no pueden atacarse."
elements.book.summary.5:
  en: "• An element that loses its last stack is dead. If it is your own, you are out."
  es: "• Un elemento que pierde su última pila muere. Si es el tuyo, quedas fuera."
elements.book.summary.6:
  en: "• The game ends when the board is full, one player is left or everybody passes. Your allies' cells break a tie."
  es: "• La partida termina cuando se llena el tablero, queda un solo jugador o todos pasan. Las casillas de tus aliados desempatan."
elements.book.board.title: {en: "The board", es: "El tablero"}
elements.book.board:
  en: "There are {cells} cells to play on. Each corner is the home of an element, and nobody plays there. The three cells that touch a home are that element's start cells; anyone may take them, and an element whose three are taken cannot enter."
  es: "Hay {cells} casillas en juego. Cada esquina es el hogar de un elemento, y ahí no se juega. Las tres casillas que tocan un hogar son sus casillas de salida; cualquiera puede ocuparlas, y un elemento con las tres ocupadas no puede entrar."
elements.book.supply.title: {en: "The supplies", es: "Las reservas"}
elements.book.supply:
  en: "Each element has one supply of tokens, shared by all who play it: {levels}. A destroyed token never comes back, so spend them well."
  es: "Cada elemento tiene una sola reserva de fichas, común a todos los que lo juegan: {levels}. Una ficha destruida no vuelve, así que gástalas bien."
elements.book.allies.title: {en: "Allies", es: "Los aliados"}
elements.book.allies:
  en: "Elements with neighbouring homes are allies. Whoever sits at {element} also plays {allies}, even if a rival sits there. Neighbours cannot attack each other, so a stack is a wall that its element's two neighbours cannot break."
  es: "Los elementos con hogares vecinos son aliados. Quien se sienta en {element} juega también con {allies}, aunque ahí se siente un rival. Los vecinos no pueden atacarse, así que cada pila es un muro para los dos vecinos de su elemento."
elements.book.seatings: {en: "Three seatings for two players", es: "Tres disposiciones para dos jugadores"}
elements.book.turn.title: {en: "A turn", es: "El turno"}
elements.book.turn:
  en: "Play goes clockwise. Your first turn is a single action: placing your own element. After that you have {actions} {actions:action|actions} a turn, each with any of your three elements."
  es: "Se juega en el sentido de las agujas del reloj. Tu primer turno es una sola acción: ubicar tu elemento. Después tienes {actions} {actions:acción|acciones} por turno, cada una con cualquiera de tus tres elementos."
elements.book.place.title: {en: "Place", es: "Ubicar"}
elements.book.place:
  en: "An element that has never been on the board enters on one of its empty start cells. It costs a token."
  es: "Un elemento que aún no ha estado en el tablero entra por una de sus casillas de salida vacías. Cuesta una ficha."
elements.book.expand.title: {en: "Expand", es: "Expandirse"}
elements.book.expand:
  en: "Put a new token on an empty cell that touches a stack of the same element. Nothing slides: the old stack stays."
  es: "Pon una ficha nueva en una casilla vacía que toque una pila del mismo elemento. Las fichas no se desplazan: la pila anterior se queda."
elements.book.build.title: {en: "Build", es: "Construir"}
elements.book.build:
  en: "Add a token to a stack. Height wins fights, but gives no points."
  es: "Añade una ficha a una pila. La altura gana combates, pero no da puntos."
elements.book.pass.title: {en: "Pass", es: "Pasar"}
elements.book.pass:
  en: "You may end your turn early only when you can neither place, expand nor build. You never have to attack."
  es: "Solo puedes terminar tu turno antes de tiempo si no puedes ubicar, expandirte ni construir. Nunca es obligatorio atacar."
elements.book.attack.title: {en: "Attacks", es: "Los ataques"}
elements.book.attack:
  en: "A stack can attack one that it touches, unless that one is gold, an ally or its own element. It costs no token from the supply. Both lose as many tokens as the lower one has. If the attacker has any left, one advances to the target's cell and any other stays behind."
  es: "Una pila puede atacar a otra que toque, salvo que sea de oro, de un aliado o de su mismo elemento. No cuesta fichas de la reserva. Ambas pierden tantas fichas como tenga la más baja. Si al atacante le sobran, una avanza a la casilla atacada y, si hay otra, se queda atrás."
elements.book.death.title: {en: "Death", es: "La muerte"}
elements.book.death:
  en: "An element that has entered and loses its last stack is dead for good. If it is a player's own, that player is out at once, whoever caused it. Their allies' stacks stay on the board."
  es: "Un elemento que ya entró y pierde su última pila muere para siempre. Si es el de un jugador, este queda fuera en el acto, sea de quien sea la culpa. Las pilas de sus aliados se quedan en el tablero."
elements.book.end.title: {en: "The end", es: "El final"}
elements.book.end:
  en: "The game ends as soon as the board is full, at most one player is still in, or all who are still in have passed a whole turn, one after another. Most games end by passes, when the supplies have run out."
  es: "La partida termina en cuanto el tablero se llena, queda como mucho un jugador o todos los que siguen en juego pasan su turno entero, uno tras otro. Lo habitual es que acabe por pases, al agotarse las reservas."
elements.book.score.title: {en: "Who wins", es: "Quién gana"}
elements.book.score:
  en: "You score one point for each cell that your own element holds, whatever its height. The highest score among those still in wins. In a tie, the player whose two allies hold more cells wins; if that is level too, the win is shared."
  es: "Sumas un punto por cada casilla que ocupe tu elemento, sea cual sea su altura. Gana la puntuación más alta entre quienes siguen en juego. Si hay empate, gana aquel cuyos dos aliados ocupen más casillas; si persiste, se comparte la victoria."
elements.book.house.1:
  en: "• The board reaches {radius} cells from the centre to each corner, and the corners are not played on."
  es: "• El tablero mide {radius} casillas del centro a cada esquina, y en las esquinas no se juega."
elements.book.house.2:
  en: "• Start cells are not reserved for their element."
  es: "• Las casillas de salida no están reservadas para su elemento."
elements.book.house.3:
  en: "• A supply belongs to the element, not to the player, and destroyed tokens are gone for good. The middle level's supply is our choice."
  es: "• La reserva es del elemento, no del jugador, y las fichas destruidas no vuelven. La reserva del nivel intermedio es decisión nuestra."
elements.book.house.4:
  en: "• Play goes clockwise, and your first token is of your own element."
  es: "• Se juega en el sentido de las agujas del reloj, y tu primera ficha es de tu propio elemento."
elements.book.house.5:
  en: "• What the published rules call moving is expanding: no token ever slides."
  es: "• Lo que las reglas publicadas llaman moverse es expandirse: las fichas no se desplazan."
elements.book.house.6:
  en: "• Your two allies' homes are not neighbours, so you may make them fight each other."
  es: "• Los hogares de tus dos aliados no son vecinos, así que puedes hacer que luchen entre sí."
elements.book.house.7:
  en: "• Attacking is never compulsory: with no token to spend, you may pass."
  es: "• Atacar nunca es obligatorio: si no puedes gastar fichas, puedes pasar."
elements.book.house.8:
  en: "• You are out the moment your element dies, even in mid-turn or by your own move. Your allies' stacks stay."
  es: "• Quedas fuera en cuanto muere tu elemento, aunque sea a mitad de turno o por tu propia jugada. Las pilas de tus aliados se quedan."
elements.book.house.9:
  en: "• A lone survivor or a round of passes ends the game. A tie that the allies do not break is shared, and if one attack puts the last two players out, their allies decide."
  es: "• Un único superviviente o una ronda de pases terminan la partida. El empate que no deshacen los aliados se comparte, y si un ataque elimina a los dos últimos jugadores, deciden sus aliados."
