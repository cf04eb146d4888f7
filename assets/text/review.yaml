result: {en: "Result", es: "Resultado"}
result.branch: {en: "Result of this branch", es: "Resultado de esta alternativa"}
result.you_win: {en: "You win!", es: "¡Has ganado!"}
result.wins: {en: "{names} wins", es: "Gana {names}"}
result.automaton_wins: {en: "The automaton wins", es: "Gana el autómata"}
result.shared: {en: "{names} share the win", es: "{names} comparten la victoria"}
result.gave_up: {en: "{names} gave up.", es: "La partida terminó por abandono de {names}."}
result.rematch: {en: "Rematch", es: "Revancha"}
result.rematch.tip: {en: "The next seat starts", es: "Empieza el siguiente puesto"}
result.rematch_at: {en: "Rematch at {level}", es: "Revancha en {level}"}
result.review: {en: "Review the game", es: "Analizar la partida"}
result.see_table: {en: "See the table", es: "Ver la mesa"}
result.to_menu: {en: "To the menu", es: "Ir al menú"}
result.place.1: {en: "1st", es: "1.º"}
result.place.2: {en: "2nd", es: "2.º"}
result.place.3: {en: "3rd", es: "3.º"}
result.place.4: {en: "4th", es: "4.º"}
result.place.5: {en: "5th", es: "5.º"}
result.place.6: {en: "6th", es: "6.º"}
result.no_worlds: {en: "No portal sealed", es: "Ningún portal sellado"}
result.world: {en: "{name}: {dimension}, {points} DP", es: "{name}: {dimension}, {points} PD"}
result.group.same: {en: "A set of {count} of one dimension", es: "Conjunto de {count} de la misma dimensión"}
result.group.different: {en: "A set of {count} different dimensions", es: "Conjunto de {count} dimensiones distintas"}
result.group.lost:
  en: "Lost: {count:its|their} dimension is still on show"
  es: "{count:Perdido|Perdidos}: su dimensión sigue a la vista"
score.portals: {en: "Portal points", es: "Puntos de portales"}
score.lost: {en: "Lost portals", es: "Portales perdidos"}
score.sets: {en: "Set bonuses", es: "Bonos por conjuntos"}
score.tools: {en: "Unused tools", es: "Herramientas sin usar"}
score.total: {en: "Total", es: "Total"}

replay.position: {en: "Move {ply} of {total}", es: "Jugada {ply} de {total}"}
replay.before: {en: "Before move {ply} of {total}", es: "Antes de la jugada {ply} de {total}"}
replay.no_moves:
  en: "This is a replay. To make a move, choose “Play on from here”."
  es: "Esto es una repetición. Para jugar, elige «Jugar desde aquí»."
replay.play_on: {en: "Play on from here", es: "Jugar desde aquí"}
replay.play_on.tip: {en: "Starts a new game from this position", es: "Empieza una partida nueva desde esta posición"}
replay.branched:
  en: "This is a branch of the game, to try things out. It does not count in your statistics."
  es: "Esta es una partida alternativa, para hacer pruebas. No cuenta en tus estadísticas."
review.found:
  en: "That is the better move. Play on, and see where it leads."
  es: "Esa es la mejor jugada. Sigue jugando y mira adónde te lleva."
review.working: {en: "Reviewing…", es: "Analizando…"}
review.chance: {en: "{name} {percent}%", es: "{name} {percent}%"}
review.chances: {en: "Chance to win: {chances}", es: "Probabilidad de ganar: {chances}"}
review.first_mark: {en: "See the costliest move", es: "Ver la jugada más costosa"}
review.next_mark: {en: "Next marked move ({number}/{count})", es: "Siguiente marcada ({number}/{count})"}
review.none_marked: {en: "No marked moves", es: "Sin jugadas marcadas"}
review.never_in_doubt:
  en: "Grades go by the chance to win, and this win was never in doubt. Try a harder level."
  es: "Las jugadas se valoran por la probabilidad de ganar, y esta victoria nunca peligró. Prueba un nivel más alto."
review.choose: {en: "Review {name}'s moves", es: "Analizar las jugadas de {name}"}
review.inaccuracy.plural: {en: "Inaccuracies", es: "Imprecisiones"}
review.mistake.plural: {en: "Mistakes", es: "Errores"}
review.blunder.plural: {en: "Blunders", es: "Errores graves"}
review.no_marks:
  en: "No move gave away as much as 5 points of chance."
  es: "Ninguna jugada cedió 5 puntos de probabilidad o más."
review.inaccuracy: {en: "Inaccuracy: −{points}%", es: "Imprecisión: −{points}%"}
review.inaccuracy.meaning:
  en: "Inaccuracies: the chance to win fell by 5 to 10 points"
  es: "Imprecisiones: la probabilidad de ganar bajó de 5 a 10 puntos"
review.mistake: {en: "Mistake: −{points}%", es: "Error: −{points}%"}
review.mistake.meaning:
  en: "Mistakes: the chance to win fell by 10 to 15 points"
  es: "Errores: la probabilidad de ganar bajó de 10 a 15 puntos"
review.blunder: {en: "Blunder: −{points}%", es: "Error grave: −{points}%"}
review.blunder.meaning:
  en: "Blunders: the chance to win fell by 15 points or more"
  es: "Errores graves: la probabilidad de ganar bajó 15 puntos o más"
review.tag.played: {en: "Played", es: "Jugada"}
review.tag.better: {en: "Better", es: "Mejor"}
review.retry: {en: "Retry from here", es: "Reintentar desde aquí"}
review.graph: {en: "Chance to win", es: "Probabilidad de ganar"}
review.title: {en: "Review of the game", es: "Análisis de la partida"}
review.players: {en: "Players", es: "Jugadores"}
review.sound: {en: "Sound moves", es: "Aciertos"}
review.sound.meaning:
  en: "The share of a player's moves that have no mark"
  es: "Porcentaje de sus jugadas que no tienen ninguna marca"
review.moments: {en: "Turning points", es: "Momentos clave"}
review.moment: {en: "Move {ply} · {name}", es: "Jugada {ply} · {name}"}
review.from_start: {en: "Go through the whole game", es: "Repasar toda la partida"}
review.go_through: {en: "Go through {name}'s marked moves", es: "Repasar las jugadas marcadas de {name}"}
review.none_by: {en: "{name} has no marked moves", es: "{name} no tiene jugadas marcadas"}
tool.overview: {en: "The review at a glance (O)", es: "Resumen del análisis (O)"}
