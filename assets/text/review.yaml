result: {en: "Result", es: "Resultado"}
result.assisted: {en: "Result of an assisted game", es: "Resultado de una partida asistida"}
result.branch: {en: "Result of this branch", es: "Resultado de esta alternativa"}
result.you_win: {en: "You win!", es: "¡Ganaste!"}
result.wins: {en: "{names} wins", es: "Gana {names}"}
result.automaton_wins: {en: "The automaton wins", es: "Gana el autómata"}
result.shared: {en: "{names} share the win", es: "{names} comparten la victoria"}
result.gave_up: {en: "{names} gave up.", es: "La partida terminó por abandono de {names}."}
result.leavers_last: {en: "Whoever gave up comes last.", es: "Quien se rinde queda en último lugar."}
result.by_giving_up: {en: "{won}, as {name} gave up", es: "{won} por abandono de {name}"}
result.by_giving_up.several: {en: "{won}, as the others gave up", es: "{won} por abandono de los demás"}
result.series: {en: "Wins in {count} games: {tallies}", es: "Victorias en {count} partidas: {tallies}"}
result.series.duel:
  en: "After {count} games: {leader} {ahead}–{behind} {rival}"
  es: "Tras {count} partidas: {leader} {ahead}–{behind} {rival}"
result.series.tally: {en: "{name} ({wins})", es: "{name} ({wins})"}
honour.medal: {en: "Medal for a first win at {level}", es: "Medalla: primera victoria en {level}"}
honour.streak: {en: "Record: {figure} wins in a row", es: "Récord: {figure} victorias seguidas"}
honour.score: {en: "Record score: {figure}", es: "Récord de puntos: {figure}"}
honour.margin: {en: "Widest win: by {figure}", es: "Mayor ventaja: {figure}"}
honour.streak.quick: {en: "Record: {figure} quick games won in a row", es: "Récord: racha de {figure} en partidas rápidas"}
honour.score.quick: {en: "Quick-game record: {figure} {figure:cell|cells}", es: "Récord en rápidas: {figure} {figure:casilla|casillas}"}
honour.margin.quick: {en: "Widest quick-game win: by {figure}", es: "Mayor ventaja en rápidas: {figure}"}
honour.level_score: {en: "Your best score at {level}: {figure}", es: "Tu mejor marca en {level}: {figure}"}
honour.level_margin: {en: "Your widest win at {level}: by {figure}", es: "Tu mayor ventaja en {level}: {figure}"}
honour.level_score.quick: {en: "Best quick game at {level}: {figure} {figure:cell|cells}", es: "Mejor partida rápida en {level}: {figure} {figure:casilla|casillas}"}
honour.level_margin.quick: {en: "Widest quick-game win at {level}: by {figure}", es: "Mayor ventaja en rápidas en {level}: {figure}"}
honour.first_win.quick: {en: "First quick-game win at {level}", es: "Primera victoria en {level} (partida rápida)"}
honour.first.quick: {en: "Your quick-game score to beat at {level}: {figure}", es: "Tu marca por superar en {level}: {figure}"}
honour.solo_first: {en: "{figure} is now your score to beat", es: "Tu marca por superar es ahora {figure}"}
honour.solo_best: {en: "New record: {figure}! It was {best}", es: "¡Nuevo récord: {figure}! Antes era {best}"}
honour.solo_equal: {en: "You equalled your record of {best}", es: "Igualaste tu récord de {best}"}
honour.solo_rank: {en: "No. {figure} of your scores. Your record is {best}", es: "N.º {figure} de tus marcas. Tu récord es {best}"}
honour.solo.tip:
  en: "Solo scores are ranked apart for each level and variant. They are in the library's statistics."
  es: "Las marcas en solitario se comparan por nivel y variante. Están en las estadísticas de la biblioteca."
honour.tip: {en: "Your medals and records are in the library's statistics.", es: "Tus medallas y récords están en las estadísticas de la biblioteca."}
result.rematch: {en: "Rematch", es: "Revancha"}
result.rematch.tip: {en: "The same players again, and the next one goes first", es: "Otra partida con los mismos jugadores, y esta vez empieza el siguiente"}
result.rematch_at: {en: "Rematch against {level}", es: "Revancha contra {level}"}
result.rematch_as: {en: "Rematch, {name} as {level}", es: "Revancha: {name} como {level}"}
result.rematch_among: {en: "Rematch at level {level}", es: "Revancha en nivel {level}"}
result.review: {en: "Review the game", es: "Analizar la partida"}
result.review_branch: {en: "Review this branch", es: "Analizar esta alternativa"}
result.see_table: {en: "See the table", es: "Ver la mesa"}
result.to_menu: {en: "To the menu", es: "Ir al menú"}
result.place.1: {en: "1st", es: "1.º"}
result.place.2: {en: "2nd", es: "2.º"}
result.place.3: {en: "3rd", es: "3.º"}
result.place.4: {en: "4th", es: "4.º"}
result.place.5: {en: "5th", es: "5.º"}
result.place.6: {en: "6th", es: "6.º"}
player.relieved: {en: "{former}, then {player}", es: "{former} y luego {player}"}
player.gave_up: {en: "Gave up", es: "Se rindió"}
player.gave_up.named: {en: "{name} gave up", es: "{name} se rindió"}
result.no_cells: {en: "Holds no cells", es: "No tiene casillas"}
result.no_worlds: {en: "No portal sealed", es: "Ningún portal sellado"}
result.world: {en: "{name}: {dimension}, {points} DP", es: "{name}: {dimension}, {points} PD"}
result.group.same: {en: "A set of {count} of one dimension", es: "Conjunto de {count} de la misma dimensión"}
result.group.different: {en: "A set of {count} different dimensions", es: "Conjunto de {count} dimensiones distintas"}
result.group.lost:
  en: "Lost: {count:its|their} dimension is still on show"
  es: "{count:Perdido|Perdidos}: su dimensión sigue a la vista"
score.portals: {en: "Portal points", es: "Puntos de portales"}
score.at_risk: {en: "Points at risk", es: "Puntos en peligro"}
score.lost: {en: "Points lost", es: "Puntos perdidos"}
score.sets: {en: "Set bonuses", es: "Bonos por conjuntos"}
score.tools: {en: "Unused tools", es: "Herramientas sin usar"}
score.total: {en: "Total", es: "Total"}

replay.position: {en: "Move {ply} of {total}", es: "Jugada {ply} de {total}"}
replay.before: {en: "Before move {ply} of {total}", es: "Antes de la jugada {ply} de {total}"}
replay.no_moves.over:
  en: "The game ends here. Step back to play on from an earlier move."
  es: "Aquí termina la partida. Retrocede para jugar desde una jugada anterior."
replay.no_moves:
  en: "This is a replay. To make a move, choose “Play on from here”."
  es: "Esto es una repetición. Para jugar, elige «Jugar desde aquí»."
replay.play_on: {en: "Play on from here", es: "Jugar desde aquí"}
replay.play_on.tip: {en: "Starts a new game from this position", es: "Empieza una partida nueva desde esta posición"}
replay.spoils: {en: "This game is not over", es: "Esta partida no ha terminado"}
replay.spoils.body:
  en: "Playing on from here shows its hidden cards, so the game itself will count as assisted. To go on with it as usual, resume it from the library."
  es: "Si juegas desde aquí verás sus cartas ocultas, así que la partida original contará como asistida. Para seguirla como siempre, reanúdala desde la biblioteca."
branch: {en: "A branch of the game", es: "Partida alternativa"}
branch.body:
  en: "Try things out. It does not count in your statistics."
  es: "Haz las pruebas que quieras: no cuenta en tus estadísticas."
branch.kept: {en: "That branch is kept in the library.", es: "La partida alternativa queda guardada en la biblioteca."}
branch.to_review: {en: "Back to the review", es: "Volver al análisis"}
branch.retry: {en: "Find a better move", es: "Busca una jugada mejor"}
branch.retry.body:
  en: "This is what was played:\n{played}\nIf you forget the review's move, ask for a hint."
  es: "Esto fue lo que se jugó:\n{played}\nSi no recuerdas la del análisis, pide una pista."
branch.found: {en: "That is the move!", es: "¡Esa es la jugada!"}
branch.found.body: {en: "You can play on from here, or go on with the review.", es: "Puedes seguir jugando desde aquí, o continuar con el análisis."}
branch.over:
  en: "{won:It wins the game|It was well played, but not enough this time}."
  es: "{won:Con eso ganas la partida|Era una buena jugada, pero esta vez no ha bastado}."
branch.same: {en: "The same as in the game", es: "Igual que en la partida"}
branch.same.body: {en: "There is a better move here.", es: "Aquí hay una jugada mejor."}
branch.rating: {en: "One moment", es: "Un momento"}
branch.rating.body: {en: "Maestro is weighing it…", es: "El Maestro la está valorando…"}
branch.other: {en: "A different idea", es: "Otra idea"}
branch.other.body: {en: "Play on to see how it does.", es: "Sigue jugando para ver qué tal resulta."}
branch.good: {en: "A good move too", es: "También es buena"}
branch.good.body:
  en: "It is about as good as the move that the review found."
  es: "Vale más o menos lo mismo que la que encontró el análisis."
branch.worse.body: {en: "There is a stronger move; the hint shows it.", es: "Hay una jugada más fuerte; la pista te la muestra."}
branch.tried: {en: "Your try: {move}\n{verdict}", es: "Tu intento: {move}\n{verdict}"}
branch.went_on: {en: "A good start. You then played:\n{move}\n{verdict}", es: "Empezaste bien. Luego jugaste:\n{move}\n{verdict}"}
branch.went_on.well: {en: "And you followed it up well:\n{move}\n{verdict}", es: "Y la continuaste bien:\n{move}\n{verdict}"}
branch.improved: {en: "Better than in the game (−{points}%).", es: "Mejor que en la partida (−{points}%)."}
branch.worse.ending: {en: "There was a stronger way to go on.", es: "Había una continuación más fuerte."}
branch.began: {en: "Your try began with: {move}", es: "Tu intento empezó así: {move}"}
branch.again: {en: "Try again", es: "Volver a intentarlo"}
branch.next: {en: "Retry the next one", es: "Reintentar la siguiente"}
branch.to_overview: {en: "To the overview", es: "Ir al resumen"}
review.cut_short: {en: "{words} […]", es: "{words} […]"}
review.graph_moves: {en: "goes from {before}% to {after}%", es: "pasa de {before}% a {after}%"}
review.graph_stays: {en: "stays at {after}%", es: "sigue en {after}%"}
review.unseen.figures:
  en: "Chance to win: {best}% after the better move, {after}% after this one."
  es: "Probabilidad de ganar: {best}% con la mejor jugada, {after}% con esta."
review.unseen:
  en: "Graded against the better move. The graph {change}."
  es: "Se valora frente a la mejor jugada. La gráfica {change}."
review.counts_leavers:
  en: "Moves are still judged with {names} as {count:a rival|rivals}, in spite of giving up."
  es: "Las jugadas se juzgan con {names} como {count:rival|rivales}, aunque se {count:rindió|rindieron}."
review.lucky:
  en: "The graph shows less than the move cost: the hidden cards softened it."
  es: "La gráfica baja menos de lo debido: las cartas ocultas suavizaron el fallo."
review.unlucky:
  en: "Bad luck with the hidden cards made the move cost even more."
  es: "Las cartas ocultas eran desfavorables, y la jugada costó aún más."
review.hidden:
  en: "Graded without hidden cards. With them, the graph {change}."
  es: "Se valora sin cartas ocultas. Con ellas, la gráfica {change}."
review.foregone:
  en: "{where}: {name}'s chance falls, through no mistake"
  es: "{where}: {name} pierde opciones sin haber fallado"
review.kingmaker:
  en: "{where}: {name}, all but beaten, tipped the game"
  es: "{where}: {name} apenas podía ganar, pero inclinó la balanza"
review.turned:
  en: "{where}: this move mattered more than it seemed"
  es: "{where}: esta jugada pesaba más de lo que parecía"
review.turned_by_cards:
  en: "{where}: the cards in hand or uncovered shifted the odds"
  es: "{where}: las cartas en mano o a la vista cambian el pronóstico"
review.held_by_next:
  en: "{where}: {name} had good cards to {ends:finish|score}"
  es: "{where}: {name} tenía buena mano para {ends:acabar|puntuar}"
review.unforeseeable:
  en: "{where}: given what was known, the move was sound"
  es: "{where}: con lo que se sabía, la jugada era correcta"
review.retry.tip:
  en: "Play this position again, without the answer on show"
  es: "Vuelve a jugar esta posición, sin la solución a la vista"
review.compare: {en: "Watch both play out", es: "Ver cómo sigue cada una"}
review.compare.tip:
  en: "Maestro plays on for a round, after the better move and after the one played (C)"
  es: "El Maestro juega una ronda tras la mejor jugada y otra tras la que se jugó (C)"
compare.better: {en: "The better move", es: "La mejor jugada"}
compare.played: {en: "The move played", es: "La que se jugó"}
compare.tip:
  en: "Watch this move play out (C switches). A percentage is the chance to win that the review gives it."
  es: "Ver cómo sigue esta jugada (C para alternar). El porcentaje es la probabilidad de ganar que le da el análisis."
compare.where.better: {en: "Move {ply}, if the better move is made", es: "Jugada {ply}, si se hace la mejor"}
compare.where.played: {en: "Move {ply}, if the move played stands", es: "Jugada {ply}, si se mantiene la que se jugó"}
compare.where.start: {en: "Before move {ply}", es: "Antes de la jugada {ply}"}
compare.ended: {en: "{where} · {won}", es: "{where} · {won}"}
compare.how:
  en: "Maestro plays for everyone until {name} has had another turn."
  es: "El Maestro juega por todos hasta que {name} complete otro turno."
compare.how.solo:
  en: "Maestro plays for {name} until the end of the next turn."
  es: "El Maestro juega por {name} hasta el final de su próximo turno."
compare.one_way:
  en: "This is one way it could go. The grade weighs many, and looks further ahead."
  es: "Esta es una continuación posible. El análisis valora muchas, y a más largo plazo."
compare.one_deal:
  en: "This is one deal. The grade averages over the ways the hidden cards could have lain."
  es: "Este es un solo reparto. El análisis hace la media de muchos repartos posibles."
compare.ledger: {en: "{name}, a round later", es: "{name}, tras la ronda"}
ledger.result: {en: "Result", es: "Resultado"}
ledger.result.won: {en: "Wins", es: "Gana"}
ledger.result.lost: {en: "Loses", es: "Pierde"}
ledger.result.open: {en: "Open", es: "Sigue"}
ledger.score: {en: "Score", es: "Puntos"}
ledger.score.tip: {en: "Had the game ended there", es: "Si la partida acabara ahí"}
ledger.rivals_score: {en: "Rival's score", es: "Puntos del rival"}
ledger.rivals_score.tip: {en: "Had the game ended there", es: "Si la partida acabara ahí"}
ledger.best_rivals_score: {en: "Best rival's score", es: "Puntos del mejor rival"}
ledger.best_rivals_score.tip: {en: "The highest of the other players'", es: "La puntuación más alta entre los demás"}
ledger.ground: {en: "Free cells reached first", es: "Terreno libre a su favor"}
ledger.ground.tip:
  en: "The empty cells that this element or its allies would reach before any other"
  es: "Las casillas vacías a las que este elemento o sus aliados llegarían antes que los demás"
ledger.tie_break: {en: "Allies' cells", es: "Casillas de sus aliados"}
ledger.tie_break.tip: {en: "They break a tie on cells", es: "Deciden un empate a casillas"}
ledger.tokens: {en: "Tokens left", es: "Fichas en reserva"}
ledger.tokens.tip: {en: "Each one can still take a cell", es: "Cada una puede ocupar todavía una casilla"}
ledger.allies_tokens: {en: "Allies' tokens left", es: "Fichas de sus aliados"}
ledger.allies_tokens.tip:
  en: "For blocking and fighting without spending the player's own"
  es: "Sirven para bloquear y combatir sin gastar las propias"
ledger.portals: {en: "Portals sealed", es: "Portales sellados"}
ledger.portals.tip: {en: "Since the game began", es: "Desde el principio de la partida"}
ledger.tools: {en: "Tools in the lab", es: "Herramientas"}
ledger.tools.tip:
  en: "Each one costs a point until a seal uses it"
  es: "Cada una resta un punto hasta que se usa para sellar"
compare.no_moves:
  en: "Maestro is playing this out. To try a move of your own, go back and choose “Retry”."
  es: "Aquí juega el Maestro. Para probar una jugada tuya, vuelve y elige «Reintentar»."
review.working: {en: "Reviewing…", es: "Analizando…"}
review.chance: {en: "{name} {percent}%", es: "{name} {percent}%"}
review.chance.rest: {en: "the rest {percent}%", es: "el resto {percent}%"}
review.chances: {en: "Chance to win: {chances}", es: "Probabilidad de ganar: {chances}"}
review.a_mark: {en: "{name}: next marked move", es: "{name}: siguiente fallo"}
review.first_mark: {en: "{name}: first marked move", es: "{name}: primer fallo"}
review.next_mark: {en: "{number}/{count} · Next marked move", es: "{number}/{count} · Siguiente fallo"}
review.a_moment: {en: "Next turning point", es: "Siguiente momento clave"}
review.first_moment: {en: "First turning point", es: "Primer momento clave"}
review.next_moment: {en: "{number}/{count} · Next turning point", es: "{number}/{count} · Siguiente momento"}
review.last_mark: {en: "{number}/{count} · To the overview", es: "{number}/{count} · Ir al resumen"}
review.none_marked: {en: "No marked moves", es: "Sin jugadas marcadas"}
review.never_in_doubt:
  en: "Grades go by the chance to win, and yours stayed too high for any move to cost much.{has_harder: Try a harder level.|}"
  es: "Las jugadas se valoran por la probabilidad de ganar, y la tuya fue tan alta que ninguna podía costar mucho.{has_harder: Prueba un nivel más alto.|}"
review.choose: {en: "Review {name}'s moves", es: "Analizar las jugadas de {name}"}
review.waste.plural: {en: "Wasteful", es: "Flojas"}
review.slip.plural: {en: "Slips", es: "Deslices"}
review.inaccuracy.plural: {en: "Inaccuracies", es: "Imprecisiones"}
review.mistake.plural: {en: "Mistakes", es: "Errores"}
review.blunder.plural: {en: "Blunders", es: "Errores graves"}
review.fatal.plural: {en: "Fatal", es: "Fatales"}
review.no_marks:
  en: "None of this player's moves gave away as much as 5 percentage points."
  es: "Ninguna jugada de este jugador cedió 5 puntos de probabilidad o más."
review.no_marks.human:
  en: "None of your moves gave away as much as 5 percentage points. The computer played the rest."
  es: "Ninguna jugada tuya cedió 5 puntos de probabilidad o más. Las demás las hizo el computador."
review.none_marked.human: {en: "None of yours is marked", es: "No tienes fallos marcados"}
review.as_mover: {en: "{where}: advice for {name}", es: "{where}: consejo para {name}"}
review.waste: {en: "Wasteful move", es: "Jugada floja"}
review.waste.meaning:
  en: "Wasteful moves: the win was hardly at risk, but a better move would have made it wider or quicker"
  es: "Jugadas flojas: la victoria apenas peligraba, pero con otra jugada habría sido más amplia o más rápida"
review.fatal: {en: "Fatal move", es: "Jugada fatal"}
review.fatal.meaning:
  en: "It gave away little chance to win, but after another move no rival could have knocked the player out in one turn"
  es: "Cedió poca probabilidad de ganar, pero con otra jugada ningún rival habría podido eliminar al jugador en un solo turno"
review.slip: {en: "Slip: −{points}%", es: "Desliz: −{points}%"}
review.slip.meaning:
  en: "Slips: only 2 to 5 percentage points, but a sixth or more of the player's chance"
  es: "Deslices: solo de 2 a 5 puntos, pero al menos la sexta parte de la probabilidad del jugador"
review.inaccuracy: {en: "Inaccuracy: −{points}%", es: "Imprecisión: −{points}%"}
review.inaccuracy.meaning:
  en: "Inaccuracies: 5 to 10 percentage points below the best move"
  es: "Imprecisiones: de 5 a 10 puntos de probabilidad por debajo de la mejor jugada"
review.mistake: {en: "Mistake: −{points}%", es: "Error: −{points}%"}
review.mistake.meaning:
  en: "Mistakes: 10 to 15 percentage points below the best move"
  es: "Errores: de 10 a 15 puntos de probabilidad por debajo de la mejor jugada"
review.blunder: {en: "Blunder: −{points}%", es: "Error grave: −{points}%"}
review.blunder.meaning:
  en: "Blunders: 15 or more percentage points below the best move"
  es: "Errores graves: 15 o más puntos de probabilidad por debajo de la mejor jugada"
review.tag.played: {en: "Played", es: "Se jugó"}
review.tag.better: {en: "Better", es: "Mejor"}
review.retry: {en: "Retry", es: "Reintentar"}
review.graph.chance: {en: "Chance to win", es: "Probabilidad de ganar"}
review.graph.chance.tip:
  en: "Each player's chance to win after each move, with strong play from there on (G)"
  es: "La probabilidad de ganar de cada jugador tras cada jugada, si desde ahí se juega bien (G)"
review.graph.bands: {en: "Thicker band, better chance", es: "Más grosor, más probabilidad"}
review.graph.folded: {en: "Decided by move {ply}", es: "Ya decidida en la jugada {ply}"}
review.graph.some_marks: {en: "Showing {count} of {total} marked moves", es: "Se muestran {count} de {total} jugadas marcadas"}
review.graph.handed_over: {en: "The computer takes over at move {ply}", es: "Relevo del computador en la jugada {ply}"}
review.graph.gave_up: {en: "Gave up: the computer plays on", es: "Se rindió: sigue el computador"}
review.graph.out: {en: "Knocked out", es: "Queda fuera"}
review.graph.score: {en: "Score", es: "Puntos"}
review.graph.score.tip:
  en: "What each player would have scored had the game ended there (G)"
  es: "Los puntos de cada jugador si la partida hubiera terminado ahí (G)"
review.figure_pair: {en: "{first} · {second}", es: "{first} · {second}"}
review.figure: {en: "{name}: {figure}", es: "{name}: {figure}"}
review.title: {en: "Review of the game", es: "Análisis de la partida"}
review.title.assisted: {en: "Review of an assisted game", es: "Análisis de una partida asistida"}
review.players: {en: "Players", es: "Jugadores"}
review.final_score: {en: "Final score", es: "Puntuación"}
review.accuracy.meaning:
  en: "How close a player's moves came to the best ones, on average. A loss weighs more the lower their chance was. Moves marked as following a hint are left out, and so are those made once the game was decided."
  es: "Cuánto se acercaron sus jugadas a las mejores, en promedio. Un fallo pesa más cuantas menos opciones tenía. No cuentan las jugadas marcadas con una pista ni las que hizo con la partida ya decidida."
review.accuracy.unmarked:
  en: "No move lost enough for a mark. Smaller losses still count here, and weigh more the lower the player's chance."
  es: "Ninguna jugada perdió tanto como para marcarla. Aquí cuentan también las pérdidas pequeñas, y más si tenía pocas opciones."
review.accuracy.none:
  en: "Too few moves to measure: it takes five made without a hint, while a strong player in that seat could still have won or lost."
  es: "Faltan jugadas que medir: se necesitan cinco hechas sin pista, cuando un buen jugador aún podía ganar o perder en ese puesto."
review.accuracy: {en: "Accuracy", es: "Acierto"}
tool.speed: {en: "Speed and other settings", es: "Velocidad y otros ajustes"}
review.instead_of: {en: "Played: {move}", es: "Se jugó: {move}"}
review.then: {en: "{first}\nNext: {second:lower}", es: "{first}\nLuego: {second:lower}"}
review.post_mortem.tip: {en: "What the game came down to", es: "Qué decidió la partida"}
review.beneficiary:
  en: "{rival} gains most by it, going from {before}% to {after}%."
  es: "Quien más gana con ello es {rival}, que pasa de {before}% a {after}%."
review.habit: {en: "To work on", es: "Para mejorar"}
review.habit.of: {en: "Advice for {name}", es: "Consejo para {name}"}
review.habit.share: {en: "Seen in {count} {count:move|moves}", es: "Visto en {count} {count:jugada|jugadas}"}
review.habit.tip:
  en: "The kind of fault that cost this player most, over {count} moves. Click to see its worst case."
  es: "El tipo de fallo que más le costó a este jugador, en {count} jugadas. Haz clic para ver el peor caso."
review.praise:
  en: "{count} of {total} moves as good as Maestro's"
  es: "{count} de {total} jugadas al nivel del Maestro"
review.praise.assisted:
  en: "{count} of {total} moves at Maestro's level, with help"
  es: "{count} de {total} al nivel del Maestro, con ayuda"
review.praise.unhinted:
  en: "{count} of {total} moves at Maestro's level, hints aside"
  es: "{count} de {total} al nivel del Maestro, sin pistas"
review.hints_followed:
  en: "{count:One move followed a hint, and does not count|{count} moves followed a hint, and do not count} in the accuracy."
  es: "{count:Una jugada siguió una pista y no cuenta|{count} jugadas siguieron una pista y no cuentan} para el acierto."
review.praise.tip:
  en: "While the game was still open, this many of {name}'s moves lost next to nothing"
  es: "Jugadas de {name} que no perdieron casi nada mientras la partida seguía abierta"
review.moments: {en: "Turning points", es: "Momentos clave"}
review.moments_so_far: {en: "Turning points so far", es: "Momentos clave hasta ahora"}
review.moment: {en: "Move {ply} · {name}", es: "Jugada {ply} · {name}"}
review.swing: {en: "{name}'s chance {rose:rose|fell} by {points} points", es: "La probabilidad de {name} {rose:subió|bajó} {points} puntos"}
review.swing.title: {en: "{rose:+|−}{points}% for {name}", es: "{rose:+|−}{points}% para {name}"}
review.swing.out: {en: "{name} is knocked out", es: "{name} queda fuera"}
review.swing.reason:
  en: "Maestro's note for {name}: “{reason}”"
  es: "Nota del Maestro para {name}: «{reason}»"
review.swing.headline: {en: "Turning point", es: "Momento clave"}
review.swing.payoff:
  en: "Then, at move {ply}, {name} scores{wins: and wins|}:\n{story}"
  es: "Después, en la jugada {ply}, {name} puntúa{wins: y gana|}:\n{story}"
review.swing.payoff.gainer:
  en: "That helps {name} most, who scores{wins: and wins|} at move {ply}:\n{story}"
  es: "Eso favorece sobre todo a {name}, que puntúa{wins: y gana|} en la jugada {ply}:\n{story}"
review.swing.overtakes:
  en: "Then, at move {ply}, {name} overtakes {other}:\n{story}"
  es: "Después, en la jugada {ply}, {name} adelanta a {other}:\n{story}"
review.swing.follows:
  en: "Then, at move {ply}, {name} plays:\n{story}"
  es: "Después, en la jugada {ply}, juega {name}:\n{story}"
review.swing.squandered:
  en: "That gives {name} an opening, but it is missed at move {ply}."
  es: "Eso le da a {name} una ocasión, que no aprovecha en la jugada {ply}."
review.swing.leads:
  en: "{name} stays ahead of {other}, {own} to {theirs}."
  es: "{name} sigue por delante de {other}, {own} a {theirs}."
review.swing.in_sight:
  en: "This move was no mistake. It only brings the next ones within Maestro's sight."
  es: "Esta jugada no fue un error: solo deja las siguientes a la vista del Maestro."
review.swing.held:
  en: "The turn passes to {name}, who already held good cards to {ends:end the game|score}."
  es: "El turno pasa a {name}, que ya tenía buena mano para {ends:acabar la partida|puntuar}."
review.swing.cards:
  en: "The move was sound. The odds shift with the cards that came to light."
  es: "La jugada fue correcta. El pronóstico cambia por las cartas que salieron."
review.swing.nears:
  en: "The move was sound. But {name} already held good cards, and {is_now:plays next|will soon play}."
  es: "La jugada fue correcta. Pero {name} ya tenía buena mano, y {is_now:ahora|pronto} le toca jugar."
review.swing.cards_too:
  en: "The odds also shift with what came to light."
  es: "El pronóstico cambia también por lo que quedó a la vista."
review.swing.hands:
  en: "The move was sound. The others held cards that {name} could not see, and now their turns come."
  es: "La jugada fue correcta. Los demás tenían cartas que {name} no veía, y ahora les toca jugarlas."
review.moment.turn: {en: "After move {ply} · {name}", es: "Tras la jugada {ply} · {name}"}
review.moment.held: {en: "Holds good cards to {ends:end the game|score}", es: "Tiene buena mano para {ends:acabar|puntuar}"}
review.swing.short: {en: "for {name}", es: "para {name}"}
review.blameless.short: {en: "not a mistake", es: "no fue un error"}
review.out.short: {en: "knocked out", es: "queda fuera"}
review.knocked_out: {en: "Knocked out at move {ply}", es: "Quedó fuera en la jugada {ply}"}
review.lucky.short: {en: "got lucky", es: "tuvo suerte"}
review.unlucky.short: {en: "and bad luck", es: "y mala suerte"}
review.missed_win.short: {en: "missed a win", es: "pudo ganar"}
review.from_start: {en: "Go through the whole game", es: "Repasar toda la partida"}
review.go_through: {en: "Go through {name}'s marked moves", es: "Repasar las jugadas marcadas de {name}"}
review.go_through_moments: {en: "Go through the turning points", es: "Repasar los momentos clave"}
review.human_only: {en: "* The accuracy and the marks leave out the computer's moves in that seat.", es: "* El acierto y los fallos no cuentan lo que jugó el computador en ese puesto."}
review.go_through_human: {en: "Go through your marked moves", es: "Repasar tus jugadas marcadas"}
review.none_by_human: {en: "None of your moves is marked", es: "No tienes jugadas marcadas"}
review.none_by: {en: "{name} has no marked moves", es: "{name} no tiene jugadas marcadas"}
tool.overview: {en: "The review at a glance (O)", es: "Resumen del análisis (O)"}
