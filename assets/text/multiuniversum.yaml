multiuniversum.action.tool: {en: "Prepare tool", es: "Preparar herramienta"}
multiuniversum.action.discard: {en: "Discard and draw", es: "Descartar y robar"}
multiuniversum.action.drop: {en: "Discard", es: "Descartar"}
multiuniversum.verb.tool: {en: "Prepare", es: "Preparar"}
multiuniversum.verb.discard: {en: "Discard", es: "Descartar"}
multiuniversum.meaning: {en: "{name}: {meaning}", es: "{name}: {meaning}"}
multiuniversum.does.tool:
  en: "the card goes to your lab as a tool."
  es: "la carta va a tu laboratorio como herramienta."
multiuniversum.does.discard: {en: "throw this card away and draw another.", es: "descarta esta carta y roba otra."}
multiuniversum.does.drop: {en: "throw this card away. You draw nothing for it.", es: "deshazte de esta carta, sin robar otra."}
multiuniversum.does.search: {en: "draw two cards.", es: "roba dos cartas."}
multiuniversum.does.move: {en: "go to any other transformer.", es: "ve a cualquier otro transformador."}
multiuniversum.does.seal:
  en: "spend the tools that the portal here needs, and take it."
  es: "gasta las herramientas que pide el portal de aquí y llévatelo."
multiuniversum.does.recycle:
  en: "take any card from the discard pile."
  es: "toma la carta que quieras de la pila de descarte."
multiuniversum.does.ability:
  en: "use the ability of the transformer where you stand."
  es: "usa la habilidad del transformador en el que estás."
multiuniversum.does.reorder:
  en: "look at a stack of portals and put it in any order."
  es: "mira una pila de portales y ordénala como quieras."
multiuniversum.does.draw:
  en: "draw three cards, then discard any two."
  es: "roba tres cartas y luego descarta dos cualesquiera."
multiuniversum.does.swap:
  en: "exchange the top portals of two stacks."
  es: "cambia de sitio los portales superiores de dos pilas."
multiuniversum.does.rotate:
  en: "every top portal goes to the bottom of its stack."
  es: "cada portal superior pasa al fondo de su pila."
multiuniversum.does.keep:
  en: "at the turn's end, a card that you played becomes a tool."
  es: "al final del turno, una carta que hayas jugado se vuelve herramienta."

multiuniversum.level_note:
  en: "The rules are the same at every level."
  es: "El nivel no cambia las reglas."
multiuniversum.level_note.solo:
  en: "The automaton takes {count} {count:tool|tools} a turn."
  es: "El autómata toma {count} {count:herramienta|herramientas} por turno."
multiuniversum.seating.solo:
  en: "Solo: you play against the automaton, which takes the next seat clockwise."
  es: "En solitario: juegas contra el autómata, que ocupa el siguiente puesto en el sentido del reloj."
multiuniversum.seating.several:
  en: "Each scientist starts at the transformer of their colour, and play goes clockwise."
  es: "Cada científico empieza en el transformador de su color y se juega en el sentido del reloj."

multiuniversum.prompt.card:
  en: "Choose a card. Its lit row shows its action where you stand."
  es: "Elige una carta. La fila iluminada muestra su acción donde estás."
multiuniversum.prompt.aim:
  en: "Choose a card. To seal a portal, prepare its tools, then play Seal at its transformer."
  es: "Elige una carta. Para sellar un portal, prepara sus herramientas y juega Sellar en su transformador."
multiuniversum.prompt.seal_loses:
  en: "Choose a card. Sealing {portal} now would end the game, and you would lose."
  es: "Elige una carta. Si sellas ya {portal}, termina la partida y la pierdes."
multiuniversum.prompt.can_seal:
  en: "Choose a card. You can seal {portal} now, with one that says Seal."
  es: "Elige una carta. Ya puedes sellar {portal} con una que diga Sellar."
multiuniversum.prompt.prepare:
  en: "Put this tool in your lab.{counts: It counts {points:+d} until you spend it on a portal.|}"
  es: "Lleva la herramienta a tu laboratorio.{counts: Cuenta {points:+d} hasta que la gastes en un portal.|}"
multiuniversum.prompt.picture: {en: "Click the picture to prepare the tool.", es: "Pulsa el dibujo para preparar la carta."}
multiuniversum.prompt.picture.move:
  en: "Click a lit transformer to go there, or the card's picture to prepare it as a tool."
  es: "Elige a qué transformador ir, o pulsa el dibujo de la carta para prepararla como herramienta."
multiuniversum.prompt.picture.seal:
  en: "Click the lit portal to seal it, or the card's picture to prepare it as a tool."
  es: "Elige el portal iluminado para sellarlo, o pulsa el dibujo de la carta para prepararla."
multiuniversum.prompt.picture.banner:
  en: "Click the card's title to play {action}, or its picture to prepare it as a tool."
  es: "Pulsa el título de la carta para jugar {action}, o su dibujo para prepararla como herramienta."
multiuniversum.prompt.go:
  en: "{carried:Drop it|Click} to go to transformer {place}.{others: Your other cards now show what they would do there.|}"
  es: "{carried:Suelta la carta|Haz clic} para ir al transformador {place}.{others: Tus otras cartas muestran lo que harían allí.|}"
multiuniversum.prompt.use_move:
  en: "Click a lit transformer to go there, or prepare or discard the card."
  es: "Elige a qué transformador ir, o prepara o descarta la carta."
multiuniversum.last_seal: {en: "Seal: ends the game", es: "Sellar: fin de partida"}
multiuniversum.prompt.last_seal:
  en: "Sealing {portal} ends the game at once. Check the scores first."
  es: "Si sellas {portal}, la partida termina en el acto. Mira antes los puntos."
multiuniversum.prompt.last_seal.sum:
  en: "Sealing {portal} ends the game: {yours} DP for you, {best} for your {crowd:best rival|rival}."
  es: "Si sellas {portal}, termina la partida: {yours} PD para ti y {best} para tu {crowd:mejor rival|rival}."
multiuniversum.seal_for: {en: "Seal ({points:+d})", es: "Sellar ({points:+d})"}
multiuniversum.prompt.seal.sum:
  en: "Sealing {portal} takes your score from {before} to {after}."
  es: "Si sellas {portal}, pasas de {before} a {after} PD."
multiuniversum.prompt.use_seal:
  en: "Click the lit portal to seal it, or prepare or discard the card."
  es: "Elige el portal iluminado para sellarlo, o prepara o descarta la carta."
multiuniversum.prompt.use_otherwise: {en: "You can prepare or discard the card.", es: "Puedes preparar la carta o descartarla."}
multiuniversum.nothing_there: {en: "Stack {place} is empty. Choose one with a portal.", es: "La pila {place} está vacía. Elige una que tenga portal."}
multiuniversum.prompt.idle_rotation:
  en: "No stack has two portals left, so rotating would change nothing."
  es: "Ya no queda ninguna pila con dos portales, así que rotar no cambiaría nada."
multiuniversum.prompt.use:
  en: "Play its action, prepare it as a tool, or discard it."
  es: "Juega su acción, prepárala como herramienta o descártala."
multiuniversum.prompt.use_keys:
  en: "Press A for {action}, T to prepare the tool, or D to discard the card."
  es: "Pulsa A para jugar {action}, T para preparar la herramienta o D para descartar."
multiuniversum.prompt.part: {en: "Click this part for “{name}”: {does}", es: "Haz clic en esta parte para «{name}»: {does}"}
multiuniversum.prompt.carry:
  en: "Let go of the card on one of the marked places."
  es: "Suelta la carta en uno de los lugares marcados."
multiuniversum.prompt.preview:
  en: "Your cards now show what they would do at transformer {place}."
  es: "Tus cartas muestran ahora lo que harían en el transformador {place}."
multiuniversum.prompt.move:
  en: "Choose the transformer to go to. Point at one to see what your cards do there."
  es: "Elige a qué transformador ir. Señala uno para ver qué hacen allí tus cartas."
multiuniversum.prompt.reorder:
  en: "Choose the stack of portals that you want to look at and reorder."
  es: "Elige la pila de portales que quieres mirar y reordenar."
multiuniversum.prompt.swap:
  en: "Choose {count:the other portal|the two portals} to swap."
  es: "Elige {count:el otro portal|los dos portales} que quieres intercambiar."
multiuniversum.prompt.order: {en: "Put the stack in the order that you want.", es: "Ordena la pila como quieras."}
multiuniversum.prompt.drop_one:
  en: "Discard {count} cards, one by one: choose one, then press Discard."
  es: "Descarta {count} cartas, de una en una: elige una y pulsa Descartar."
multiuniversum.prompt.drop:
  en: "Discard {count} {count:card|cards}: choose {count:it|them}, then press Discard."
  es: "Tienes que descartar {count} {count:carta|cartas}: {count:elígela|elígelas} y pulsa Descartar."
multiuniversum.prompt.keep:
  en: "Choose a card that you played, to keep as a tool."
  es: "Elige una carta jugada para conservarla como herramienta."
multiuniversum.card_action: {en: "Card's action", es: "Acción de la carta"}
multiuniversum.end_turn: {en: "End turn", es: "Terminar turno"}
multiuniversum.confirm_losing_seal: {en: "End the game now?", es: "¿Terminar ya la partida?"}
multiuniversum.confirm_losing_seal.body:
  en: "Sealing {portal} ends the game, and you would lose it."
  es: "Si sellas {portal}, la partida termina y la pierdes."
multiuniversum.seal_anyway: {en: "Seal it anyway", es: "Sellar de todos modos"}
multiuniversum.confirm_end: {en: "End the turn now?", es: "¿Terminar ya el turno?"}
multiuniversum.confirm_end.seal:
  en: "You can still seal {portal}: you have the card and the tools."
  es: "Aún puedes sellar {portal}: tienes la carta y las herramientas."
multiuniversum.confirm_end.actions:
  en: "You have {count} actions left. They are not saved for your next turn."
  es: "Te quedan {count} acciones, y no se guardan para el próximo turno."
multiuniversum.prepare: {en: "Prepare", es: "Preparar"}
multiuniversum.drop.both: {en: "Discard both", es: "Descartar las dos"}
multiuniversum.drop: {en: "Discard", es: "Descartar"}
multiuniversum.open.order: {en: "Order the stack", es: "Ordenar la pila"}
multiuniversum.open.keep: {en: "Choose a card", es: "Elegir una carta"}
multiuniversum.not_a_move:
  en: "Where you stand, this card says {action}, so it cannot take you to another transformer."
  es: "Donde estás, esta carta dice {action}, así que no puede llevarte a otro transformador."
multiuniversum.stuck: {en: "no cards left in hand", es: "no quedaban cartas en la mano"}
multiuniversum.pick_a_card: {en: "First choose a card.", es: "Primero elige una carta."}

multiuniversum.empty_stack: {en: "Empty", es: "Vacía"}
multiuniversum.new: {en: "New", es: "Nuevo"}
multiuniversum.played: {en: "Cards in play", es: "Cartas en juego"}
multiuniversum.played.spent: {en: "Spent", es: "Gastada"}
multiuniversum.played.keep: {en: "{count} will be kept", es: "{count} por conservar"}
multiuniversum.played.none: {en: "None", es: "Ninguna"}
multiuniversum.pile.deck: {en: "Deck\n{count}", es: "Mazo\n{count}"}
multiuniversum.pile.discard: {en: "Discards\n{count}", es: "Descarte\n{count}"}
multiuniversum.end_meter:
  en: "{total:Empty stacks: {count} of 1|{count} of {total} stacks empty}"
  es: "{total:Pilas vacías: {count} de 1|{count} de {total} pilas vacías}"
multiuniversum.quiet_warning:
  en: "Ends in {count} {count:round|rounds} if nobody seals"
  es: "Acaba en {count} {count:ronda|rondas} si nadie sella"
multiuniversum.scoring.standard: {en: "Standard scoring", es: "Puntuación normal"}
multiuniversum.scoring.basic: {en: "Basic scoring", es: "Puntuación básica"}
multiuniversum.scoring.deadly: {en: "Deadly scoring", es: "Puntuación mortal"}
multiuniversum.no_portals: {en: "No portals", es: "Sin portales"}
multiuniversum.you_are_here: {en: "You are here", es: "Estás aquí"}
multiuniversum.tip.light_row:
  en: "Click to see what the cards do at transformer {place}."
  es: "Haz clic para ver qué hacen las cartas en el transformador {place}."
multiuniversum.your_lab: {en: "In your lab", es: "En tu laboratorio"}
multiuniversum.your_hand: {en: "In your hand", es: "En tu mano"}
multiuniversum.lone_portals: {en: "One of a kind", es: "Únicos en su dimensión"}
multiuniversum.unknown: {en: "Unknown", es: "Desconocido"}
multiuniversum.no_cards: {en: "There are no cards here.", es: "Aquí no hay cartas."}
multiuniversum.no_cards.hand: {en: "The hand is empty.", es: "La mano está vacía."}
multiuniversum.no_cards.tools: {en: "Prepared tools wait here.", es: "Aquí esperan las herramientas preparadas."}
multiuniversum.no_cards.portals: {en: "Sealed portals are kept here.", es: "Aquí se guardan los portales sellados."}
multiuniversum.sets.held: {en: "{name}: {count} of {copies}", es: "{name}: {count} de {copies}"}
multiuniversum.sets.next: {en: "{held} ({bonus:+d} for {count} more)", es: "{held} ({bonus:+d} con {count} más)"}
multiuniversum.sets.made: {en: "{held} (a set: {bonus:+d})", es: "{held} (conjunto: {bonus:+d})"}
multiuniversum.sets.mixed: {en: "{held} ({count} in a mixed set)", es: "{held} ({count} en conjunto mixto)"}
multiuniversum.sets.split: {en: "{held} ({bonus:+d}, and {count} mixed)", es: "{held} ({bonus:+d}, y {count} en mixto)"}
multiuniversum.sets.none: {en: "{held} (in no set)", es: "{held} (sin conjunto)"}
multiuniversum.sets.net:
  en: "A portal counts in one set only, so these gains already subtract any set that would be broken up."
  es: "Cada portal cuenta en un solo conjunto, así que estas cifras ya descuentan los que se desharían."
multiuniversum.sets.different:
  en: "{count} more {count:dimension|dimensions} would add {bonus:+d}"
  es: "{count} {count:dimensión nueva daría|dimensiones nuevas darían} {bonus:+d}"
multiuniversum.sets.same:
  en: "{count} more {name} {count:portal|portals}: {bonus:+d}"
  es: "{count} {count:portal|portales} más de {name}: {bonus:+d}"
multiuniversum.lab_sets: {en: "Set bonuses: {bonus:+d}", es: "Bonos por conjuntos: {bonus:+d}"}
multiuniversum.lab_no_sets: {en: "No sets", es: "Sin conjuntos"}
multiuniversum.lab_basic: {en: "Basic scoring: no bonuses for sets.", es: "Puntuación básica: sin bonos por conjuntos."}
multiuniversum.lab_at_risk: {en: "At risk, already deducted: {points}", es: "En peligro, ya descontado: {points}"}
multiuniversum.lab_parts: {en: "Portals: {portals} DP, tools: {tools} DP", es: "Portales: {portals} PD, herramientas: {tools} PD"}
multiuniversum.lab_lost: {en: "Lost at the end: {points} DP", es: "Perdidos al final: {points} PD"}

multiuniversum.card_title: {en: "Action card: {tool}", es: "Carta de acción: {tool}"}
multiuniversum.card_anywhere:
  en: "Anywhere: prepare it as a tool ({tool}), or discard it to draw another card."
  es: "En cualquier sitio: prepárala como herramienta ({tool}) o descártala para robar otra."
multiuniversum.discard_title:
  en: "Discard pile: {count} {count:card|cards}"
  es: "Pila de descarte: {count} {count:carta|cartas}"
multiuniversum.recycle_title: {en: "Recycle: take a card from the discards", es: "Reciclar: toma una carta del descarte"}
multiuniversum.recycle_take: {en: "Take this card", es: "Tomar esta carta"}
multiuniversum.keep_title: {en: "Keep a played card as a tool", es: "Conserva una carta jugada como herramienta"}
multiuniversum.keep_title.several:
  en: "Keep {count} played cards as tools: choose the first"
  es: "Conserva {count} cartas jugadas como herramientas: elige la primera"
multiuniversum.hint_elsewhere:
  en: "There is a better move than recycling with that card."
  es: "Hay una jugada mejor que reciclar con esa carta."
multiuniversum.keep_take: {en: "Keep this card", es: "Conservar esta carta"}
multiuniversum.sort.newest: {en: "Newest first", es: "Más recientes"}
multiuniversum.sort.tool: {en: "By tool", es: "Por herramienta"}
multiuniversum.only: {en: "Only", es: "Solo"}
multiuniversum.tip.hand_deed:
  en: "{count} {count:card|cards} in your hand {count:says|say} {action} at transformer {place}."
  es: "Tienes {count} {count:carta que dice|cartas que dicen} {action} en el transformador {place}."
multiuniversum.only.tip:
  en: "Show only the {count:card that says|{count} cards that say} {action} at transformer {place}"
  es: "Mostrar solo {count:la carta que dice|las {count} cartas que dicen} {action} en el transformador {place}"
multiuniversum.stack_title: {en: "The stack at transformer {place}", es: "La pila del transformador {place}"}
multiuniversum.only.tool:
  en: "Show only the {count:card|{count} cards} with the tool {tool}"
  es: "Mostrar solo {count:la carta|las {count} cartas} con la herramienta {tool}"
multiuniversum.stack_costs:
  en: "Those that you have not seen need {costs} tools."
  es: "Los que no has visto piden {costs} herramientas."
multiuniversum.stack_costs.alike:
  en: "{count:The one|Each one} that you have not seen needs {most} {most:tool|tools}."
  es: "{count:El que no has visto pide|Cada uno de los que no has visto pide} {most} {most:herramienta|herramientas}."
multiuniversum.stack_costs.boxed:
  en: "Of the portals that need {costs} {most:tool|tools}, this stack hides {count:one|{count}}. A short game leaves the rest in the box."
  es: "Esta pila esconde {count:uno|{count}} de los portales de {costs} {most:herramienta|herramientas}. En la partida corta, el resto se queda en la caja."
multiuniversum.log.card: {en: "{tool}: {deeds}", es: "{tool}: {deeds}"}
multiuniversum.log.card.row: {en: "{action} at {place}", es: "{action} en el {place}"}
multiuniversum.stack_below: {en: "Under it, as far as you know", es: "Lo que sabes que hay debajo"}
multiuniversum.stack_candidates:
  en: "It could hide any of these {count}"
  es: "Puede esconder cualquiera de estos {count}"
multiuniversum.stack_candidates.sure:
  en: "{count:It can only be this one|It can only be these, in some order}"
  es: "{count:Solo puede ser este|Solo pueden ser estos, en algún orden}"
multiuniversum.depth: {en: "No. {number}", es: "N.º {number}"}
multiuniversum.stack_last: {en: "It is the last portal of this stack.", es: "Es el último portal de esta pila."}
multiuniversum.stack_unplaced:
  en: "Somewhere among the unknown ones: {portals}."
  es: "Entre los desconocidos, en algún lugar: {portals}."
multiuniversum.order_title: {en: "Reorder stack {place}", es: "Reordena la pila {place}"}
multiuniversum.order_watched:
  en: "{names} {count:stands|stand} at this stack."
  es: "Junto a esta pila {count:está|están} {names}."
multiuniversum.order_help:
  en: "Choose a portal to bring it to the top, or drag it to its place. Your rivals will see only the top one."
  es: "Elige un portal para ponerlo encima, o arrástralo a su sitio. Tus rivales solo verán el de encima."
multiuniversum.order_stands: {en: "{name} stands at transformer {place}.", es: "{name} está en el transformador {place}."}
multiuniversum.order_labs: {en: "The labs, and where each player stands", es: "Los laboratorios, y dónde está cada jugador"}
multiuniversum.order_top: {en: "On top", es: "Encima"}
multiuniversum.order_done: {en: "Confirm the order", es: "Confirmar el orden"}
multiuniversum.lab_title: {en: "Lab: {name}", es: "Laboratorio: {name}"}
multiuniversum.lab_sealed: {en: "Sealed portals: {count}", es: "Portales sellados: {count}"}
multiuniversum.lab_tools: {en: "Tools: {tools}", es: "Herramientas: {tools}"}
multiuniversum.lab_no_tools: {en: "Tools", es: "Herramientas"}
multiuniversum.lab_routine:
  en: "1. It draws {count} {count:card|cards} straight into its lab."
  es: "1. Roba {count} {count:carta|cartas} para su laboratorio."
multiuniversum.lab_hand:
  en: "Hand: you know {known} of {count} {count:card|cards}"
  es: "Mano: conoces {known} de {count} {count:carta|cartas}"

multiuniversum.tip.transformer:
  en: "Transformer {place}, {name}. Its ability, played with a card, is {ability}"
  es: "Transformador {place}, {name}. Su habilidad, que se juega con una carta, es {ability}"
multiuniversum.tip.portal:
  en: "{portal}: {points} {points:point|points}, {dimension} dimension.\nTools: {tools}."
  es: "{portal}: {points} {points:punto|puntos}, dimensión {dimension}.\nHerramientas: {tools}."
multiuniversum.tip.lacking: {en: "Your lab still needs: {tools}.", es: "En tu laboratorio {count:falta|faltan}: {tools}."}
multiuniversum.tip.ready: {en: "You have all its tools.", es: "Tienes todas sus herramientas."}
multiuniversum.tip.hand_card: {en: "{tool}. Where you stand, it says {action}.", es: "{tool}. Donde estás, dice {action}."}
multiuniversum.tip.rival_ready:
  en: "{name} has all the tools for this portal."
  es: "{name} tiene todas las herramientas de este portal."
multiuniversum.tip.rival_there:
  en: "{name} has all the tools for this portal, and stands at its transformer."
  es: "{name} tiene todas las herramientas de este portal y ya está en su transformador."
multiuniversum.tip.next_portal: {en: "Under it lies {portal}", es: "Debajo está {portal}"}
multiuniversum.tip.worth: {en: "{name}: {points} {points:point|points}", es: "{name}: {points} {points:punto|puntos}"}
multiuniversum.tip.at_risk:
  en: "{name}: {points} {points:point|points}, lost if the game ends with this dimension on show."
  es: "{name}: {points} {points:punto|puntos}, que se {points:pierde|pierden} si la partida termina con esta dimensión a la vista."
multiuniversum.tip.set_gain:
  en: "It would add {bonus:+d} to your set bonuses."
  es: "Sumaría {bonus:+d} a tus bonos por conjuntos."
multiuniversum.tip.points:
  en: "{points} Discovery {points:Point|Points} (DP)"
  es: "{points} {points:Punto|Puntos} de Descubrimiento (PD)"
multiuniversum.tip.short:
  en: "A short game leaves out one portal of each stack, unseen{has_sets:, so some sets cannot be completed|}."
  es: "La partida corta deja fuera, sin verlo, un portal de cada pila{has_sets:, así que algunos conjuntos no se pueden completar|}."
multiuniversum.short.standard: {en: "Short, standard scoring", es: "Corta, puntuación normal"}
multiuniversum.short.basic: {en: "Short, basic scoring", es: "Corta, puntuación básica"}
multiuniversum.short.deadly: {en: "Short, deadly scoring", es: "Corta, puntuación mortal"}
multiuniversum.tip.dimension:
  en: "Dimension: {name}. One bar for each of its portals: the full set has {count}."
  es: "Dimensión: {name}. Una barra por cada uno de sus portales: el juego completo trae {count}."
multiuniversum.tip.needed: {en: "Needs: {tool}", es: "Pide: {tool}"}
multiuniversum.tip.held: {en: "Needs: {tool}. You have it in your lab.", es: "Pide: {tool}. Ya está en tu laboratorio."}
multiuniversum.tip.tool: {en: "Tool: {tool}", es: "Herramienta: {tool}"}
multiuniversum.tip.tools: {en: "{tool} ×{count}", es: "{tool} ×{count}"}
multiuniversum.tip.row: {en: "At transformer {place}. {meaning}", es: "En el transformador {place}. {meaning}"}
multiuniversum.tip.card:
  en: "{tool}. {meaning}\nRight click or Z enlarges it."
  es: "{tool}. {meaning}\nClic derecho o Z para ampliarla."
multiuniversum.tip.stack:
  en: "{count} {count:portal|portals} in this stack. Click to see what you know of it."
  es: "{count} {count:portal|portales} en esta pila. Haz clic para ver lo que sabes de ella."
multiuniversum.tip.hand.known:
  en: "{count} {count:card|cards} in hand, and you know {known}. Click to see {known:it|them}."
  es: "{count} {count:carta|cartas} en la mano, y conoces {known}. Haz clic para {known:verla|verlas}."
multiuniversum.tip.hand: {en: "{count} {count:card|cards} in hand", es: "{count} {count:carta|cartas} en la mano"}
multiuniversum.tip.lab:
  en: "Click for the score in detail, and what you know of the hand"
  es: "Haz clic para ver el detalle de la puntuación y lo que sabes de su mano"
multiuniversum.tip.draws:
  en: "Automaton, {level}: it takes {count} {count:tool|tools} a turn"
  es: "Autómata, {level}: toma {count} {count:herramienta|herramientas} por turno"
multiuniversum.tip.lab.own: {en: "Click for the score in detail", es: "Haz clic para ver el detalle de la puntuación"}
multiuniversum.tip.lab.automaton:
  en: "Click for the score in detail, and how the automaton plays"
  es: "Haz clic para ver el detalle de la puntuación y cómo juega el autómata"
multiuniversum.tip.deck:
  en: "The deck: {count} {count:card|cards}. When it runs out, the discards are shuffled into a new one."
  es: "El mazo: {count} {count:carta|cartas}. Cuando se acaba, se baraja el descarte para formar otro."
multiuniversum.tip.empty_stack:
  en: "No portal is left here. Cards can still be played at this transformer."
  es: "Aquí ya no quedan portales. En este transformador aún se pueden jugar cartas."
multiuniversum.tip.rival_set:
  en: "{name} would gain {bonus:+d} in sets{can_pay:, and has its tools|}."
  es: "{name} ganaría {bonus:+d} en conjuntos{can_pay:, y tiene sus herramientas|}."
multiuniversum.tip.seal.portals: {en: "{points:+d} for the portal", es: "{points:+d} por el portal"}
multiuniversum.tip.seal.lost: {en: "{points:+d} for the points at risk", es: "{points:+d} por los puntos en peligro"}
multiuniversum.tip.seal.sets: {en: "{points:+d} in sets", es: "{points:+d} en conjuntos"}
multiuniversum.tip.seal.tools: {en: "{points:+d} for the {tools:tool|tools} that it spends", es: "{points:+d} por {tools:la herramienta|las herramientas} que gastas"}
multiuniversum.tip.last_seal: {en: "Sealing it ends the game.", es: "Sellarlo termina la partida."}
multiuniversum.drawing:
  en: "Your hand is refilled from the deck when your turn ends. To draw sooner, discard a card or play a Search."
  es: "Tu mano se repone del mazo al terminar tu turno. Para robar antes, descarta una carta o juega una Búsqueda."
multiuniversum.tip.discard:
  en: "The discard pile: {count} {count:card|cards}. Click to browse it (B)."
  es: "La pila de descarte: {count} {count:carta|cartas}. Haz clic para verla (B)."
multiuniversum.tip.spent: {en: "Spent on a seal, so it cannot be kept", es: "Se gastó al sellar, así que no se puede conservar"}
multiuniversum.tip.played.keep:
  en: "When the turn ends, {count} of the cards played must be kept as {count:a tool|tools}"
  es: "Al terminar el turno hay que conservar {count} de las cartas jugadas como {count:herramienta|herramientas}"
multiuniversum.tip.played:
  en: "Cards played and tools spent wait here until the turn ends"
  es: "Las cartas jugadas y las herramientas gastadas esperan aquí hasta el final del turno"
multiuniversum.tip.end:
  en: "The game ends as soon as {stacks} {stacks:stack is|stacks are} empty, or after {rounds} {rounds:round|rounds} without a seal."
  es: "La partida termina en cuanto hay {stacks} {stacks:pila vacía|pilas vacías}, o tras {rounds} {rounds:ronda|rondas} sin sellar."
multiuniversum.tip.end_turn:
  en: "Give up the remaining actions and refill your hand (E)"
  es: "Renuncia a las acciones que quedan y repón tu mano (E)"

multiuniversum.log.tool: {en: "Prepares: {tool}{counts: ({points:+d})|}", es: "Prepara: {tool}{counts: ({points:+d})|}"}
multiuniversum.log.equip: {en: "Takes a tool: {tool}", es: "Toma: {tool}"}
multiuniversum.log.discard: {en: "Discards: {tool}", es: "Descarta: {tool}"}
multiuniversum.log.drop: {en: "Discards: {tool}", es: "Descarta: {tool}"}
multiuniversum.log.keep: {en: "Keeps: {tool}{counts: ({points:+d})|}", es: "Conserva: {tool}{counts: ({points:+d})|}"}
multiuniversum.log.recycle: {en: "Recycles and takes {tool}", es: "Recicla y toma: {tool}"}
multiuniversum.log.search: {en: "Searches", es: "Hace una búsqueda"}
multiuniversum.log.exchange:
  en: "Discards {tool}{seen:, draws {new}| and draws}"
  es: "Descarta {tool} y roba{seen: {new}|}"
multiuniversum.log.move: {en: "Moves to transformer {place}", es: "Va al transformador {place}"}
multiuniversum.log.seal: {en: "Seals {portal} ({points:+d})", es: "Sella {portal} ({points:+d})"}
multiuniversum.log.seal.total: {en: "Seals {portal}: {points:+d} in all", es: "Sella {portal}: {points:+d} en total"}
multiuniversum.log.uncovered: {en: "{portal} appears on stack {place}", es: "Aparece {portal} en la pila {place}"}
multiuniversum.log.emptied: {en: "Stack {place} is now empty", es: "La pila {place} queda vacía"}
multiuniversum.log.risen: {en: "Now on top: {portals}", es: "Ahora a la vista: {portals}"}
multiuniversum.log.order: {en: "Leaves {portal} on top of stack {place}", es: "Deja {portal} encima de la pila {place}"}
multiuniversum.log.ability.reorder: {en: "Reorders stack {places}", es: "Reordena la pila {places}"}
multiuniversum.log.ability.draw: {en: "Uses Draw 3", es: "Usa Robar 3"}
multiuniversum.log.ability.swap: {en: "Swaps the tops of stacks {places}", es: "Intercambia los portales de las pilas {places}"}
multiuniversum.log.swapped: {en: "{portal} goes to {place}", es: "{portal} pasa al {place}"}
multiuniversum.log.ability.rotate: {en: "Rotates every stack", es: "Rota todas las pilas"}
multiuniversum.log.ability.keep: {en: "Will keep a card as a tool", es: "Conservará una carta como herramienta"}
multiuniversum.log.shuffle: {en: "The discards become a new deck", es: "El descarte se baraja y forma otro mazo"}
multiuniversum.log.shuffle.turned_up:
  en: "The discards become a new deck, with {count} turned up"
  es: "El descarte forma otro mazo, y se {count:descubre|descubren} {count} {count:carta|cartas}"
multiuniversum.log.pass: {en: "Ends the turn", es: "Termina el turno"}
multiuniversum.log.draws: {en: "Draws {count} {count:card|cards}", es: "Roba {count} {count:carta|cartas}"}
multiuniversum.log.times: {en: "{tool} ×{count}", es: "{tool} ×{count}"}
multiuniversum.log.draws_nothing: {en: "Nothing is left to draw", es: "No queda nada que robar"}
multiuniversum.log.draws_seen: {en: "Draws: {tools}", es: "Roba: {tools}"}
multiuniversum.log.refills: {en: "Refills the hand with {count} {count:card|cards}", es: "Repone {count} {count:carta|cartas}"}
multiuniversum.log.refills_seen: {en: "Refills the hand: {tools}", es: "Repone: {tools}"}
multiuniversum.log.spent:
  en: "{count} {count:tool|tools} no longer {gain:cost|earn}{count:s|} points ({points:+d})"
  es: "{count} {count:herramienta ya no|herramientas ya no} {gain:resta|suma}{count:|n} puntos ({points:+d})"
multiuniversum.log.set:
  en: "Regroups into sets of {sets} ({bonus:+d})"
  es: "Reagrupa en conjuntos de {sets} ({bonus:+d})"
multiuniversum.log.one_set.same: {en: "{count} alike", es: "{count} iguales"}
multiuniversum.log.one_set.different: {en: "{count} different", es: "{count} distintos"}
multiuniversum.log.set.same:
  en: "Set of {count} from one dimension{grew:, worth {worth} instead of {before}|} ({bonus:+d})"
  es: "Conjunto de {count} de una dimensión{grew:, que vale {worth} en vez de {before}|} ({bonus:+d})"
multiuniversum.log.set.different:
  en: "Set of {count} dimensions{grew:, worth {worth} instead of {before}|} ({bonus:+d})"
  es: "Conjunto de {count} dimensiones{grew:, que vale {worth} en vez de {before}|} ({bonus:+d})"
multiuniversum.log.at_risk: {en: "Points at risk: {points:+d} ({dimensions})", es: "Puntos en peligro: {points:+d} ({dimensions})"}
multiuniversum.log.lost: {en: "Points lost: {points:+d} ({dimensions})", es: "Puntos perdidos: {points:+d} ({dimensions})"}
multiuniversum.log.freed: {en: "Points out of danger: {points:+d} ({dimensions})", es: "Puntos a salvo: {points:+d} ({dimensions})"}
multiuniversum.log.of_rival: {en: "{name} · {news}", es: "{name} · {news}"}
multiuniversum.the_card: {en: "the {tool} card", es: "la carta de {tool}"}
multiuniversum.nth_card: {en: "the {nth} {tool} card", es: "la {nth} carta de {tool}"}
multiuniversum.nth.1: {en: "first", es: "primera"}
multiuniversum.nth.2: {en: "second", es: "segunda"}
multiuniversum.nth.3: {en: "third", es: "tercera"}
multiuniversum.nth.4: {en: "fourth", es: "cuarta"}
multiuniversum.nth.5: {en: "fifth", es: "quinta"}
multiuniversum.do.tool: {en: "Prepare {card} as a tool.", es: "Preparar {card} como herramienta."}
multiuniversum.do.discard: {en: "Discard {card} and draw.", es: "Descartar {card} y robar."}
multiuniversum.do.drop: {en: "Discard {card}.", es: "Descartar {card}."}
multiuniversum.do.keep: {en: "Keep {card}.", es: "Conservar {card}."}
multiuniversum.do.search: {en: "Search with {card}.", es: "Hacer una búsqueda con {card}."}
multiuniversum.do.move: {en: "Move to {places} with {card}.", es: "Ir al {places} con {card}."}
multiuniversum.do.seal: {en: "Seal with {card}.", es: "Sellar con {card}."}
multiuniversum.do.recycle:
  en: "Recycle with {card}. Take the {taken} card that says “{action}”."
  es: "Reciclar con {card} y recuperar una de {taken} («{action}»)."
multiuniversum.do.recycle.elsewhere:
  en: "Recycle with {card}. Take the {taken} card that says “{action}” here and “{other}” in row {place}."
  es: "Reciclar con {card} y recuperar una de {taken} («{action}» aquí, «{other}» en el {place})."
multiuniversum.do.ability.reorder:
  en: "Reorder stack {places} with {card}."
  es: "Reordenar la pila {places} con {card}."
multiuniversum.do.ability.draw: {en: "Draw three with {card}.", es: "Robar tres con {card}."}
multiuniversum.do.ability.swap:
  en: "Swap portals {places} with {card}."
  es: "Intercambiar los portales {places} con {card}."
multiuniversum.do.ability.rotate:
  en: "Rotate the stacks with {card}."
  es: "Rotar las pilas con {card}."
multiuniversum.do.ability.keep: {en: "Use Keep with {card}.", es: "Usar Conservar con {card}."}
multiuniversum.do.order: {en: "From the top: {portals}.", es: "De arriba abajo: {portals}."}
multiuniversum.do.pass: {en: "End the turn.", es: "Terminar el turno."}
multiuniversum.do.auto: {en: "The automaton's turn.", es: "El turno del autómata."}

multiuniversum.ending.stacks_empty:
  en: "{stacks} {stacks:stack is|stacks are} empty, and the machine has shut down."
  es: "Hay {stacks} {stacks:pila vacía|pilas vacías} y la máquina se ha apagado."
multiuniversum.ending.quiet:
  en: "Nobody sealed a portal in {rounds} {rounds:round|rounds}."
  es: "Nadie selló un portal en {rounds} {rounds:ronda|rondas}."
multiuniversum.ending.spared:
  en: "Deadly scoring costs nobody a portal."
  es: "Nadie pierde portales por la puntuación mortal."
multiuniversum.ending.deadly:
  en: "With deadly scoring, {dimensions} portals are lost, also for the tie-break."
  es: "Con la puntuación mortal se pierden los portales de {dimensions}, también para el desempate."
multiuniversum.tie_remained:
  en: "The winners are level on points and on portals."
  es: "Los ganadores empatan en puntos y en portales."
multiuniversum.tie_narrowed:
  en: "The tie went to the players with most portals."
  es: "En el empate ganan quienes tienen más portales."
multiuniversum.tie_broken:
  en: "The tie went to the player with more portals."
  es: "El empate lo decidió el número de portales."
multiuniversum.score.total: {en: "Total", es: "Total"}
multiuniversum.score.tie_break: {en: "Portals held (tie-break)", es: "Portales (desempate)"}
multiuniversum.lesson_done:
  en: "You know how to play Multiuniversum. Your first game is against an Aprendiz, with basic scoring. Press R at any time for the rulebook."
  es: "Ya sabes jugar a Multiuniversum. Tu primera partida es contra un Aprendiz, con puntuación básica. Pulsa R cuando quieras para consultar el reglamento."
multiuniversum.lab_whole_hand: {en: "Hand: {count} {count:card|cards}", es: "Mano: {count} {count:carta|cartas}"}
