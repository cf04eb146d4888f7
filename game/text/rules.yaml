fault: {en: "{file}:{line}: {problem}", es: "{file}:{line}: {problem}"}

setup.unknown_game: {en: "There is no game “{game}”. The games are {games}.", es: "No existe el juego «{game}». Los juegos son {games}."}
setup.unknown_seat: {en: "There is no seat “{seat}”. The seats are {seats}.", es: "No existe el puesto «{seat}». Los puestos son {seats}."}
setup.seat_not_playing: {en: "The seat “{seat}” is not in this game, which has {seats}.", es: "El puesto «{seat}» no está en esta partida, que tiene {seats}."}
setup.repeated_seat: {en: "The seat “{seat}” is given twice.", es: "El puesto «{seat}» está repetido."}
setup.seats_not_a_list: {en: "The seats must be a list of seat ids, not {seats}.", es: "Los puestos deben ser una lista de identificadores, no {seats}."}
setup.too_few_seats: {en: "At least {count} {count:seat|seats} must be open.", es: "Tiene que haber al menos {count} {count:puesto abierto|puestos abiertos}."}
setup.unknown_level: {en: "There is no level “{level}”. The levels are {levels}.", es: "No existe el nivel «{level}». Los niveles son {levels}."}
setup.unknown_option: {en: "The game {game} has no option “{option}”.", es: "El juego {game} no tiene la opción «{option}»."}
setup.option_value: {en: "“{value}” is not a value of the option {option}, which takes {values}.", es: "«{value}» no es un valor de la opción {option}, que admite {values}."}
setup.seed: {en: "The seed must be a whole number, not {seed}.", es: "La semilla debe ser un número entero, no {seed}."}

position.impossible: {en: "Impossible position: {reason}", es: "Posición imposible: {reason}"}
position.not_a_mapping: {en: "it must be a mapping of keys to values.", es: "debe ser un conjunto de claves con sus valores."}
position.other_game: {en: "it belongs to “{found}”, not to {game}.", es: "es de «{found}», no de {game}."}
position.missing: {en: "“{key}” is missing.", es: "falta «{key}»."}
position.malformed: {en: "“{key}” has a value of the wrong kind or out of range.", es: "«{key}» tiene un valor de otro tipo o fuera de rango."}
position.unknown: {en: "“{id}” cannot stand in {key}.", es: "«{id}» no puede figurar en {key}."}
position.turn: {en: "it is the turn of “{seat}”, who is not in the game.", es: "le toca a «{seat}», que no está en la partida."}
position.actions_left: {en: "actions_left cannot be {count} here.", es: "actions_left no puede valer {count} aquí."}
position.over: {en: "the game is over, yet a seat is to move.", es: "la partida ha terminado, pero un puesto tiene el turno."}
position.not_entered: {en: "{element} is on the board but not in “entered”.", es: "{element} está en el tablero, pero no en «entered»."}
position.supply: {en: "the supply of {element} is above the level's {count} tokens.", es: "la reserva de {element} supera las {count} fichas del nivel."}
position.automaton_hand: {en: "the automaton has no hand.", es: "el autómata no tiene mano."}
position.tall_stack: {en: "a stack holds more than {count} portals.", es: "una pila tiene más de {count} portales."}
position.repeated: {en: "“{id}” is in two places.", es: "«{id}» está en dos sitios."}
position.lost_card: {en: "the card “{id}” is nowhere.", es: "la carta «{id}» no está en ningún sitio."}

illegal: {en: "“{move}” is not legal. {reason}", es: "«{move}» no es legal. {reason}"}
illegal.over: {en: "The game is over.", es: "La partida ha terminado."}
illegal.not_your_turn: {en: "It is not your turn.", es: "No es tu turno."}

elements.illegal.notation: {en: "“{text}” is not a move. Moves look like element@e2, +e2, e4xe5 or pass.", es: "«{text}» no es una jugada. Se escriben así: elemento@e2, +e2, e4xe5 o pass."}
elements.illegal.home: {en: "{cell} is an element's home, and nobody plays on a home.", es: "{cell} es el hogar de un elemento, y en los hogares no se juega."}
elements.illegal.off_board: {en: "The board has no cell {cell}.", es: "El tablero no tiene ninguna casilla {cell}."}
elements.illegal.first_turn: {en: "Your first turn is to place {element} on one of its start cells.", es: "Tu primer turno consiste en ubicar {element} en una de sus casillas de salida."}
elements.illegal.pass: {en: "You may pass only when you can neither place, expand nor build.", es: "Solo puedes pasar si no puedes ubicar, expandirte ni construir."}
elements.illegal.no_stack: {en: "There is no stack on {cell}: it is empty.", es: "No hay ninguna pila en {cell}: está vacía."}
elements.illegal.unknown_element: {en: "There is no element “{element}”.", es: "No existe el elemento «{element}»."}
elements.illegal.not_controlled: {en: "You do not control {element}. You play your element and its allies: {yours}.", es: "No controlas {element}. Juegas con tu elemento y sus aliados: {yours}."}
elements.illegal.dead: {en: "{element} is dead and never comes back.", es: "{element} ha muerto y ya no puede volver."}
elements.illegal.no_tokens: {en: "{element} has no tokens left in its supply.", es: "A {element} no le quedan fichas en la reserva."}
elements.illegal.gold_is_highest: {en: "The stack on {cell} is already gold, the highest there is.", es: "La pila de {cell} ya es de oro, la altura máxima."}
elements.illegal.taken: {en: "{cell} is occupied: a token goes only on an empty cell.", es: "{cell} está ocupada: las fichas solo se ubican en casillas vacías."}
elements.illegal.not_touching: {en: "{element} expands only to a cell that touches one of its stacks, and {cell} does not.", es: "{element} solo se expande a casillas que tocan una de sus pilas, y {cell} no toca ninguna."}
elements.illegal.not_a_start: {en: "{element} has to enter on one of its start cells, which are {cells}.", es: "{element} tiene que entrar por una de sus casillas de salida, que son {cells}."}
elements.illegal.too_far: {en: "A stack attacks only a stack that it touches, and {cell} does not touch {target}.", es: "Una pila solo ataca a las que toca, y {cell} no toca {target}."}
elements.illegal.own_element: {en: "An element cannot attack itself.", es: "Un elemento no puede atacarse a sí mismo."}
elements.illegal.allies: {en: "{element} and {other} have neighbouring homes, and neighbours never fight, whoever plays them.", es: "{element} y {other} tienen hogares vecinos, y los vecinos nunca luchan, los juegue quien los juegue."}
elements.illegal.gold_is_safe: {en: "A gold stack cannot be attacked.", es: "Una pila de oro no puede ser atacada."}

multiuniversum.action.search: {en: Search, es: Búsqueda}
multiuniversum.action.ability: {en: Ability, es: Habilidad}
multiuniversum.action.recycle: {en: Recycle, es: Reciclar}
multiuniversum.action.move: {en: Move, es: Mover}
multiuniversum.action.seal: {en: Seal, es: Sellar}
multiuniversum.action.reorder: {en: "Reorder", es: "Reordenar"}
multiuniversum.action.draw: {en: "Draw 3", es: "Robar 3"}
multiuniversum.action.swap: {en: "Swap", es: "Intercambiar"}
multiuniversum.action.rotate: {en: "Rotate", es: "Rotar"}
multiuniversum.action.keep: {en: "Keep", es: "Conservar"}
multiuniversum.illegal.notation: {en: "“{text}” is not a move. Moves look like tool CARD, move CARD 3, recycle CARD CARD or pass.", es: "«{text}» no es una jugada. Se escriben así: tool CARTA, move CARTA 3, recycle CARTA CARTA o pass."}
multiuniversum.illegal.automaton: {en: "It is the automaton's turn, and its only move is “auto”.", es: "Le toca al autómata, cuya única jugada es «auto»."}
multiuniversum.illegal.not_the_automaton: {en: "Only the automaton plays “auto”.", es: "Solo el autómata juega «auto»."}
multiuniversum.illegal.order_due: {en: "First put the stack back in the order that you want.", es: "Primero devuelve la pila en el orden que quieras."}
multiuniversum.illegal.drop_due: {en: "First drop a card from your hand on the discard pile.", es: "Primero descarta una carta de tu mano."}
multiuniversum.illegal.keep_due: {en: "First choose a played card to keep as a tool.", es: "Primero elige qué carta jugada conservas como herramienta."}
multiuniversum.illegal.nothing_due: {en: "That step only follows an ability, and none is due.", es: "Ese paso solo se da tras una habilidad, y no hay ninguno pendiente."}
multiuniversum.illegal.order: {en: "The order must name each portal of that stack once.", es: "El orden debe nombrar una vez cada portal de esa pila."}
multiuniversum.illegal.keep: {en: "Only a card played for its action this turn can be kept.", es: "Solo puedes conservar una carta jugada por su acción en este turno."}
multiuniversum.illegal.not_in_hand: {en: "The card {card} is not in your hand.", es: "La carta {card} no está en tu mano."}
multiuniversum.illegal.other_action: {en: "At transformer {place}, that card's action is {action}.", es: "En el transformador {place}, la acción de esa carta es {action}."}
multiuniversum.illegal.missing_tools:
  en: "To seal {portal}, your lab still needs: {tools}."
  es: "Para sellar {portal}, tu laboratorio aún necesita: {tools}."
multiuniversum.illegal.no_portal: {en: "There is no portal to seal here: the stack is empty.", es: "Aquí no hay ningún portal que sellar: la pila está vacía."}
multiuniversum.illegal.not_discarded: {en: "Only a card of the discard pile can be recycled, and {card} is not there.", es: "Solo se reciclan cartas de la pila de descarte, y {card} no está ahí."}
multiuniversum.illegal.no_discards: {en: "The discard pile is empty, so there is nothing to recycle.", es: "La pila de descarte está vacía: no hay nada que reciclar."}
multiuniversum.illegal.reorder: {en: "Only a stack of two or more portals can be reordered.", es: "Para reordenar hace falta una pila con dos portales o más."}
multiuniversum.illegal.swap: {en: "A swap takes two different stacks that are not empty, the lower number first.", es: "Para intercambiar hacen falta dos pilas distintas que no estén vacías, primero la de número menor."}
multiuniversum.illegal.move: {en: "Move to one of the other transformers: you are already at {place}.", es: "Muévete a otro de los transformadores: ya estás en el {place}."}
multiuniversum.illegal.no_choice: {en: "That action takes no transformer.", es: "En esa acción no se elige transformador."}
