elements.book.metal: {en: "{metal}: {count} {count:token|tokens}", es: "{metal}: {count} {count:ficha|fichas}"}
elements.book.level:
  en: "{tokens} {tokens:token|tokens} for each element"
  es: "{tokens} {tokens:ficha|fichas} por elemento"
elements.book.versus: {en: "{attacker} attacks {defender}", es: "{attacker} ataca a {defender}"}
elements.book.with: {en: "allied with", es: "aliado de"}
elements.book.against: {en: "can attack", es: "puede atacar a"}
elements.book.summary.1:
  en: "You play your own and those of the two neighbouring corners, your allies. Only your own scores."
  es: "Juegas con el tuyo y con los de las dos esquinas vecinas, tus aliados. Solo el tuyo puntúa."
elements.book.summary.2:
  en: "On your first turn you place your own element by its home. Every later turn has {actions} {actions:action|actions}."
  es: "En tu primer turno ubicas tu elemento junto a su hogar. Cada turno posterior tiene {actions} {actions:acción|acciones}."
elements.book.summary.3:
  en: "Spend a token to place an element, to expand it to an empty cell beside it, or to build a stack higher."
  es: "Con una ficha, ubica un elemento, expándelo a una casilla vecina o sube una pila."
elements.book.summary.4:
  en: "Each stack loses the lower one's height. Gold is safe. Elements with neighbouring homes never fight."
  es: "Cada pila pierde la altura de la más baja. El oro está a salvo, y los aliados no se atacan."
elements.book.summary.5:
  en: "An element that loses its last stack is dead. If it is your own, you are out."
  es: "Un elemento que pierde su última pila muere. Si es el tuyo, quedas fuera."
elements.book.summary.6:
  en: "The game ends when the board is full, one player is left or everybody passes. Your allies break a tie."
  es: "Se acaba si el tablero se llena, queda un solo jugador o todos pasan. Tus aliados desempatan."
elements.book.goal:
  en: "Hold more cells than your rivals with your own element, and do not let it be wiped out."
  es: "Ocupa con tu elemento más casillas que tus rivales y evita que lo eliminen."
elements.book.summary.1.title: {en: "Three elements", es: "Tres elementos"}
elements.book.summary.2.title: {en: "Start at home", es: "Empieza en casa"}
elements.book.summary.3.title: {en: "Grow", es: "Crece"}
elements.book.summary.4.title: {en: "Or attack", es: "O ataca"}
elements.book.summary.5.title: {en: "Stay alive", es: "Sobrevive"}
elements.book.summary.6.title: {en: "Count the cells", es: "Cuenta las casillas"}
elements.book.board.title: {en: "The board", es: "El tablero"}
elements.book.board:
  en: "There are {cells} cells to play on. Each element has one supply of tokens, shared by all who play it, and a destroyed token never comes back."
  es: "Hay {cells} casillas en juego. Cada elemento tiene una reserva de fichas, común a todos los que lo juegan, y una ficha destruida no vuelve."
elements.book.board.tip:
  en: "An element spreads only from its own stacks. Wall a rival in, and the empty cells behind your wall can wait until the end."
  es: "Un elemento solo se extiende desde sus propias pilas. Si encierras a un rival, las casillas vacías que queden tras tu muro pueden esperar."
elements.book.supply.title: {en: "The supply at each level", es: "La reserva de cada nivel"}
elements.book.allies.title: {en: "Allies", es: "Los aliados"}
elements.book.allies:
  en: "Elements with neighbouring homes are allies. Whoever sits at {element} also plays {allies}, even if a rival sits there."
  es: "Los elementos con hogares vecinos son aliados. Quien se sienta en {element} juega también con {allies}, aunque ahí se siente un rival."
elements.book.allies.tip:
  en: "Your allies' cells only break ties. Let them do the fighting and the blocking, and keep your own tokens for taking cells."
  es: "Las casillas de tus aliados solo sirven para desempatar. Deja que ellos luchen y cierren el paso, y guarda tus fichas para ocupar casillas."
elements.book.seatings: {en: "Three seatings for two players", es: "Tres disposiciones para dos jugadores"}
elements.book.turn.title: {en: "A turn", es: "El turno"}
elements.book.turn:
  en: "Play goes clockwise. On your first turn you only place your own element. After that you have {actions} {actions:action|actions} a turn, {actions:|each }with any of your three elements."
  es: "Se juega en sentido horario. En tu primer turno solo ubicas tu elemento. Después tienes {actions} {actions:acción|acciones} por turno, {actions:|cada una }con cualquiera de tus tres elementos."
elements.book.turn.tip:
  en: "A token of your own element that goes on a stack is one that cannot take a cell. Build where there is a fight, and expand elsewhere."
  es: "Cada ficha de tu elemento que apilas es una que no ocupará casilla. Construye donde haya pelea y expándete en el resto."
elements.book.place.title: {en: "Place", es: "Ubicar"}
elements.book.place:
  en: "An element that has never been on the board enters on one of its empty start cells. It costs a token."
  es: "Un elemento que aún no ha estado en el tablero entra por una de sus casillas de salida vacías. Cuesta una ficha."
elements.book.place.example:
  en: "{element} enters just below its home."
  es: "{element} entra justo debajo de su hogar."
elements.book.expand.title: {en: "Expand", es: "Expandirse"}
elements.book.expand:
  en: "Put a new token on an empty cell that touches a stack of the same element. Nothing slides: the old stack stays."
  es: "Pon una ficha nueva en una casilla vacía que toque una pila del mismo elemento. Las fichas no se desplazan: la pila anterior se queda."
elements.book.expand.example:
  en: "{element} takes the cell in the middle."
  es: "{element} ocupa la casilla del centro."
elements.book.build.title: {en: "Build", es: "Construir"}
elements.book.build:
  en: "Add a token to a stack, up to three. Height wins fights, but gives no points."
  es: "Añade una ficha a una pila, hasta un máximo de tres. La altura gana combates, pero no da puntos."
elements.book.build.example: {en: "{element}'s bronze becomes silver.", es: "El bronce de {element} pasa a ser plata."}
elements.book.pass.title: {en: "Pass", es: "Pasar"}
elements.book.pass:
  en: "You may end your turn early only if you can neither place, expand nor build. You never have to attack."
  es: "Solo puedes pasar si no puedes ubicar, expandirte ni construir. Nunca es obligatorio atacar."
elements.book.attack.title: {en: "Attacks", es: "Los ataques"}
elements.book.attack:
  en: "A stack can attack any other that it touches, except gold, its own element and its two allies. It costs no token from the supply."
  es: "Una pila puede atacar a las que toca, menos a las de oro, las de su elemento y las de sus dos aliados. No cuesta fichas de la reserva."
elements.book.attack.tip:
  en: "An element with a single bronze stack dies to one attack. Give yours a second cell before a foe comes near."
  es: "Un elemento con una sola pila de bronce muere de un solo ataque. Dale al tuyo otra casilla antes de que se acerque un enemigo."
elements.book.death.title: {en: "Death", es: "La muerte"}
elements.book.death:
  en: "An element that loses its last stack is dead for good. If it is a player's own, they are out at once, whoever caused it. Their allies' stacks stay."
  es: "Un elemento que pierde su última pila muere para siempre. Si es el de un jugador, este queda fuera en el acto, sea de quien sea la culpa. Las pilas de sus aliados se quedan."
elements.book.death.example: {en: "That was {rival}'s last stack.", es: "Era la última pila de {rival}."}
elements.book.end.title: {en: "The end", es: "El final"}
elements.book.end:
  en: "The game ends at once in any of these three ways. Most games end by passes, when the supplies have run out."
  es: "La partida termina en el acto de cualquiera de estas tres formas. Lo habitual es que acabe por pases, al agotarse las reservas."
elements.book.score.title: {en: "Who wins", es: "Quién gana"}
elements.book.score:
  en: "You score one point for each cell that your own element holds, whatever its height. The highest score among those still in wins. In a tie, the player whose two allies hold more cells wins; if that is level too, the win is shared."
  es: "Sumas un punto por cada casilla que ocupe tu elemento, sea cual sea su altura. Gana la puntuación más alta entre quienes siguen en juego. Si hay empate, gana aquel cuyos dos aliados ocupen más casillas; si persiste, se comparte la victoria."
elements.book.score.example:
  en: "{element} wins by {own_cells} cells to {rival_cells}: {rival}'s gold counts no more than bronze."
  es: "{element} gana por {own_cells} casillas a {rival_cells}: el oro de {rival} no vale más que el bronce."
elements.book.house.1.title: {en: "The corners", es: "Las esquinas"}
elements.book.house.1:
  en: "The corners are not played on. This board reaches {radius} cells from the centre to each, and house rules can change that."
  es: "En las esquinas no se juega. Este tablero mide {radius} casillas del centro a cada una; con reglas caseras puede cambiar."
elements.book.house.2.title: {en: "Start cells", es: "Las salidas"}
elements.book.house.2:
  en: "Start cells are not reserved for their element."
  es: "Las casillas de salida no están reservadas para su elemento."
elements.book.house.3.title: {en: "The supply", es: "La reserva"}
elements.book.house.3:
  en: "It is the element's, not the player's, and destroyed tokens are gone for good. At Journeyman it holds {journeyman}."
  es: "Es del elemento, no del jugador, y las fichas destruidas no vuelven. En Journeyman tiene {journeyman}."
elements.book.house.4.title: {en: "Order of play", es: "El orden"}
elements.book.house.4:
  en: "Play goes clockwise, and your first token is of your own element."
  es: "Se juega en el sentido de las agujas del reloj, y tu primera ficha es de tu propio elemento."
elements.book.house.5.title: {en: "Moving", es: "Moverse"}
elements.book.house.5:
  en: "What the published rules call moving is expanding: no token ever slides."
  es: "Lo que las reglas publicadas llaman moverse es expandirse: las fichas no se desplazan."
elements.book.house.6.title: {en: "Ally against ally", es: "Aliado contra aliado"}
elements.book.house.6:
  en: "Your two allies' homes are not neighbours, so you may make them fight each other."
  es: "Los hogares de tus dos aliados no son vecinos, así que puedes hacer que luchen entre sí."
elements.book.house.7.title: {en: "Passing", es: "Pasar"}
elements.book.house.7:
  en: "Attacking is never compulsory: with no token to spend, you may pass."
  es: "Atacar nunca es obligatorio: si no puedes gastar fichas, puedes pasar."
elements.book.house.8.title: {en: "Knocked out", es: "La eliminación"}
elements.book.house.8:
  en: "You are out the moment your element dies, even in mid-turn or by your own move. Your allies' stacks stay."
  es: "Quedas fuera en cuanto muere tu elemento, aunque sea a mitad de turno o por tu propia jugada. Las pilas de tus aliados se quedan."
elements.book.house.9.title: {en: "The end", es: "El final"}
elements.book.house.9:
  en: "A lone survivor or a round of passes ends the game."
  es: "Un único superviviente o una ronda de pases terminan la partida."
elements.book.house.10.title: {en: "Ties", es: "Los empates"}
elements.book.house.10:
  en: "A tie that the allies do not break is shared. If one attack puts the last two players out, their allies decide."
  es: "El empate que no deshacen los aliados se comparte. Si un ataque elimina a los dos últimos jugadores, deciden sus aliados."
elements.book.homes.title: {en: "Homes and start cells", es: "Hogares y salidas"}
elements.book.homes:
  en: "Each corner is the home of an element, and nobody plays there. The three cells that touch a home, coloured here, are that element's start cells. Anyone may take them, and an element whose three are taken cannot enter."
  es: "Cada esquina es el hogar de un elemento, y ahí no se juega. Las tres casillas que tocan un hogar, aquí coloreadas, son sus casillas de salida. Cualquiera puede ocuparlas, y un elemento con las tres ocupadas no puede entrar."
elements.book.stacks.title: {en: "The stacks", es: "Las pilas"}
elements.book.walls.title: {en: "Friends and foes", es: "Amigos y enemigos"}
elements.book.walls:
  en: "Elements with neighbouring homes cannot attack each other, so a stack is a wall to its element's two neighbours. The other three can break it, unless it is gold."
  es: "Los elementos con hogares vecinos no pueden atacarse, así que cada pila es un muro para los dos vecinos de su elemento. Los otros tres sí pueden derribarla, salvo que sea de oro."
elements.book.or_attack.title: {en: "Attack", es: "Atacar"}
elements.book.or_attack:
  en: "Strike a stack next to one of yours. It costs no token. The next chapter shows how."
  es: "Golpea una pila contigua a una tuya. No cuesta fichas. El capítulo siguiente lo explica."
elements.book.losses.title: {en: "The clash", es: "El choque"}
elements.book.losses:
  en: "Both lose as many tokens as the lower one has. If the attacker has any left, one advances and any other stays behind."
  es: "Ambas pierden tantas fichas como tenga la más baja. Si al atacante le sobran, una avanza y, si hay otra, se queda atrás."
elements.book.losses.example:
  en: "{element}'s gold beats a bronze and ends up holding two cells."
  es: "El oro de {element} vence a un bronce y se queda con dos casillas."
elements.book.gold.title: {en: "Gold is safe", es: "El oro está a salvo"}
elements.book.gold: {en: "Nobody can attack a stack of three.", es: "Nadie puede atacar una pila de tres fichas."}
elements.book.friends.title: {en: "Neighbours keep the peace", es: "Paz entre vecinos"}
elements.book.friends:
  en: "Elements with neighbouring homes never fight."
  es: "Los elementos con hogares vecinos nunca luchan."
elements.book.outcomes: {en: "Every outcome", es: "Todos los resultados"}
elements.book.full.title: {en: "A full board", es: "Tablero lleno"}
elements.book.full: {en: "No empty cell is left.", es: "No queda ninguna casilla vacía."}
elements.book.alone.title: {en: "No rivals", es: "Sin rivales"}
elements.book.alone: {en: "At most one player is still in.", es: "Queda como mucho un jugador en la partida."}
elements.book.passes.title: {en: "Everybody passes", es: "Todos pasan"}
elements.book.passes:
  en: "All who are still in pass a whole turn, one after another."
  es: "Los que siguen en juego pasan su turno entero, uno tras otro."
