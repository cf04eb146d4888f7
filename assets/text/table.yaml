table.your_turn: {en: "Your turn, {name}", es: "Te toca, {name}"}
table.their_turn: {en: "{name} to play", es: "Juega {name}"}
table.actions_left:
  en: "{count} {count:action|actions} left"
  es: "{count:Queda|Quedan} {count} {count:acción|acciones}"
table.finished: {en: "Game over", es: "Fin de la partida"}
table.thinking: {en: "{player} is playing…", es: "{player} está jugando…"}
table.paused: {en: "Paused.", es: "En pausa."}
table.skipping: {en: "Skipping to the result…", es: "Saltando al resultado…"}
table.hand_hidden:
  en: "The hand stays hidden until {name} is ready."
  es: "La mano sigue oculta hasta que {name} la pida."
table.forced_pass: {en: "{name} has no other move, and passes.", es: "{name} no tiene otra jugada y pasa."}
table.saving_again: {en: "The game is being saved again.", es: "La partida vuelve a guardarse."}
table.result: {en: "Result", es: "Resultado"}
log.empty: {en: "The moves will be listed here.", es: "Aquí aparecerán las jugadas."}
log.turn: {en: "{name}'s turn", es: "Turno de {name}"}
curtain.title: {en: "Over to {name}", es: "Turno de {name}"}
curtain.body: {en: "Everyone else, look away.", es: "Que los demás aparten la vista."}
curtain.ready: {en: "Show my hand", es: "Mostrar mi mano"}

tool.menu: {en: "Pause menu (Esc)", es: "Menú de pausa (Esc)"}
tool.leave: {en: "Back (Esc)", es: "Volver (Esc)"}
tool.rules: {en: "Rulebook (R)", es: "Reglamento (R)"}
tool.hint: {en: "Hint (H). It marks the game as assisted.", es: "Pista (H). La partida contará como asistida."}
tool.solution:
  en: "A hint (H). Ask twice for the move itself."
  es: "Una pista (H). Pídela dos veces para ver la jugada."
tool.undo: {en: "Undo (U)", es: "Deshacer (U)"}
tool.redo: {en: "Redo (Y)", es: "Rehacer (Y)"}
tool.pause: {en: "Pause or go on (P)", es: "Pausar o seguir (P)"}
tool.faster: {en: "Speed up (F)", es: "Acelerar (F)"}
tool.slower: {en: "Back to the usual speed (F)", es: "Volver a la velocidad normal (F)"}
tool.skip: {en: "Skip to the result (End)", es: "Saltar al resultado (Fin)"}
tool.unsaved: {en: "This game is not being saved", es: "Esta partida no se está guardando"}
tool.first: {en: "To the start (Home)", es: "Al principio (Inicio)"}
tool.previous: {en: "One move back", es: "Una jugada atrás"}
tool.next: {en: "One move on", es: "Una jugada adelante"}
tool.last: {en: "To the end (End)", es: "Al final (Fin)"}
tool.skip_lesson: {en: "Skip this lesson", es: "Saltar esta lección"}
tool.lessons: {en: "The lessons (Esc)", es: "Las lecciones (Esc)"}

hint.title: {en: "Maestro's hint", es: "Pista del Maestro"}
hint.warning: {en: "Careful", es: "Cuidado"}
undo.title: {en: "Undo anyway?", es: "¿Deshacer de todos modos?"}
undo.body:
  en: "You have seen hidden cards since that move. You can undo it, but the game will count as assisted and stand apart in the statistics."
  es: "Desde esa jugada has visto cartas ocultas. Puedes deshacerla, pero la partida contará como asistida y figurará aparte en las estadísticas."
undo.confirm: {en: "Undo", es: "Deshacer"}
undo.several_humans:
  en: "You cannot undo: hidden cards have been revealed since."
  es: "No se puede deshacer: ya se han revelado cartas ocultas."
trouble: {en: "A computer seat cannot go on", es: "Un puesto de computador no puede seguir"}
trouble.body:
  en: "The game is kept. You can hand {seat} to one of the levels:"
  es: "La partida se conserva. Puedes ceder el puesto de {seat} a uno de los niveles:"
trouble.retry: {en: "Try again", es: "Reintentar"}

pause: {en: "Paused", es: "Pausa"}
pause.resume: {en: "Resume", es: "Seguir jugando"}
pause.rules: {en: "Rulebook", es: "Reglamento"}
pause.keys: {en: "Keys", es: "Teclas"}
pause.settings: {en: "Settings", es: "Ajustes"}
pause.restart: {en: "Restart", es: "Reiniciar"}
pause.to_menu: {en: "To the menu", es: "Ir al menú"}
pause.players: {en: "Who plays each seat", es: "Quién juega en cada puesto"}
pause.saved:
  en: "The game is saved after every move, so you can leave at any time."
  es: "La partida se guarda tras cada jugada: puedes salir cuando quieras."
pause.assisted:
  en: "The game is saved after every move. You had help, so it stands apart in the statistics."
  es: "La partida se guarda tras cada jugada. Has usado ayudas: contará aparte en las estadísticas."
pause.restart.title: {en: "Start again?", es: "¿Empezar de nuevo?"}
pause.restart.body:
  en: "A new game starts with the same seats. This one stays in the library."
  es: "Empezará otra partida con los mismos puestos. Esta se queda en la biblioteca."
pause.give_up: {en: "Give up", es: "Rendirse"}
pause.give_up.title: {en: "{name}, give up?", es: "{name}, ¿te rindes?"}
pause.give_up.body:
  en: "It counts as a loss. If others can play on, a computer takes your seat."
  es: "Cuenta como derrota. Si los demás pueden seguir, un computador ocupará tu puesto."
pause.to_replay: {en: "Back to the replay", es: "Volver a la repetición"}

result: {en: "Result", es: "Resultado"}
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
score.portals: {en: "Portal points", es: "Puntos de portales"}
score.lost: {en: "Lost portals", es: "Portales perdidos"}
score.sets: {en: "Set bonuses", es: "Bonos por conjuntos"}
score.tools: {en: "Unused tools", es: "Herramientas sin usar"}
score.total: {en: "Total", es: "Total"}

replay.position: {en: "Move {ply} of {total}", es: "Jugada {ply} de {total}"}
replay.no_moves:
  en: "This is a replay. To make a move, choose “Play on from here”."
  es: "Esto es una repetición. Para jugar, elige «Jugar desde aquí»."
replay.play_on: {en: "Play on from here", es: "Jugar desde aquí"}
replay.play_on.tip: {en: "Starts a new game from this position", es: "Empieza una partida nueva desde esta posición"}
review.working: {en: "Reviewing…", es: "Analizando…"}
review.chance: {en: "{name} {percent}%", es: "{name} {percent}%"}
review.chances: {en: "Chance to win: {chances}", es: "Probabilidad de ganar: {chances}"}
review.next_mark: {en: "Next marked move ({count})", es: "Siguiente jugada marcada ({count})"}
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
review.verdict: {en: "Played: {played}\nBetter: {better}", es: "Jugada: {played}\nMejor: {better}"}
review.retry: {en: "Retry from here", es: "Reintentar desde aquí"}
review.graph: {en: "Chance to win", es: "Probabilidad de ganar"}
review.summary: {en: "Marked moves", es: "Jugadas marcadas"}

lesson.number: {en: "Lesson {number} of {count}", es: "Lección {number} de {count}"}
lesson.next: {en: "Next", es: "Siguiente"}
lesson.your_move: {en: "Your move", es: "Haz la jugada"}
lesson.read_first:
  en: "Read the note at the right, then press Next."
  es: "Lee la nota de la derecha y pulsa Siguiente."
lesson.in_games: {en: "This button works in real games.", es: "Este botón funciona en las partidas de verdad."}
lesson.done: {en: "Tutorial complete", es: "Tutorial completado"}
lesson.first_game: {en: "Play my first game", es: "Jugar mi primera partida"}
lesson.follow: {en: "Do what the note at the right asks.", es: "Haz lo que pide la nota de la derecha."}
lesson.list: {en: "The lessons", es: "Las lecciones"}
lesson.kept:
  en: "Your place is kept, so you can leave and come back."
  es: "Tu progreso se guarda: puedes salir y volver cuando quieras."
lesson.numbered: {en: "{number}. {title}", es: "{number}. {title}"}
lesson.resume: {en: "Go on", es: "Continuar"}
lesson.complete:
  en: "Lesson complete! Have a look at the table, and go on when you are ready."
  es: "¡Lección completada! Mira cómo ha quedado la mesa y continúa cuando quieras."
lesson.well_done: {en: "Well done", es: "Muy bien"}

puzzles.title: {en: "{game}: puzzles", es: "{game}: retos"}
puzzles.intro:
  en: "Each takes a single turn. Any solution that works counts."
  es: "Cada reto dura un solo turno. Vale cualquier solución que funcione."
puzzles.solved: {en: "{done} of {count} solved", es: "{done} de {count} resueltos"}
puzzles.difficulty.1: {en: "Easy", es: "Fácil"}
puzzles.difficulty.2: {en: "Medium", es: "Medio"}
puzzles.difficulty.3: {en: "Hard", es: "Difícil"}
puzzles.tile: {en: "{number}. {goal}", es: "{number}. {goal}"}
puzzles.goal.win: {en: "Win", es: "Ganar"}
puzzles.goal.kill: {en: "Wipe out", es: "Eliminar"}
puzzles.goal.lead: {en: "Get ahead", es: "Adelantarse"}
puzzles.goal.survive: {en: "Survive", es: "Sobrevivir"}
puzzles.goal.trap: {en: "Trap", es: "Trampa"}
puzzles.goal.endgame: {en: "Endgame", es: "Final"}
puzzles.goal.seal: {en: "Seal it", es: "Sellarlo"}
puzzles.goal.seals: {en: "Many seals", es: "Varios sellos"}
puzzles.goal.set: {en: "Make a set", es: "Conjunto"}
puzzles.goal.score: {en: "Score", es: "Puntuar"}
puzzle.open: {en: "Puzzle {number}: {difficulty}", es: "Reto {number}: {difficulty}"}
puzzle.solved: {en: "Solved!", es: "¡Resuelto!"}
puzzle.failed: {en: "Not quite", es: "Así no"}
puzzle.open.body: {en: "Wait for the move to end.", es: "Espera a que termine la jugada."}
puzzle.solved.body: {en: "Well done. On to the next one?", es: "Muy bien. ¿Vamos con el siguiente?"}
puzzle.failed.body:
  en: "That does not reach the goal. Undo a move, start again or ask for a hint."
  es: "Así no se consigue el objetivo. Deshaz una jugada, repite el reto o pide una pista."
puzzle.again: {en: "Retry", es: "Repetir"}
puzzle.look_here:
  en: "Start with what is marked. Ask again to see the move."
  es: "Empieza por lo que está marcado. Pide otra pista para ver la jugada."

book.title: {en: "{game}: rulebook", es: "{game}: reglamento"}
book.summary: {en: "In one page", es: "En una página"}
book.house: {en: "House rulings", es: "Reglas de la casa"}
book.house.intro:
  en: "The published rules leave some points open or contradict themselves. This edition settles them like this:"
  es: "Las reglas publicadas dejan algunos puntos abiertos. En esta edición se resuelven así:"
