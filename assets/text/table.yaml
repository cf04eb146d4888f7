table.your_turn: {en: "Your turn, {name}", es: "Te toca, {name}"}
table.their_turn: {en: "{name} to play", es: "Juega {name}"}
table.actions_left:
  en: "{count} {count:action|actions} left"
  es: "{count:Queda|Quedan} {count} {count:acción|acciones}"
table.finished: {en: "Game over", es: "Fin de la partida"}
table.over: {en: "The game has ended.", es: "La partida ha terminado."}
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
curtain.title: {en: "Over to {name}", es: "Turno de {name}"}
curtain.body: {en: "Everyone else, look away from the hand.", es: "Los demás, no miren su mano."}
curtain.ready: {en: "Show my hand", es: "Mostrar mi mano"}

tool.menu: {en: "Pause menu (Esc)", es: "Menú de pausa (Esc)"}
tool.leave: {en: "Back (Esc)", es: "Volver (Esc)"}
tool.rules: {en: "Rulebook (R)", es: "Reglamento (R)"}
tool.hint: {en: "Hint (H). It marks the game as assisted.", es: "Pista (H). La partida contará como asistida."}
tool.solution: {en: "Show the next move (H)", es: "Mostrar la siguiente jugada (H)"}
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
tool.lesson_back:
  en: "Back to the start of this lesson, or to the one before"
  es: "Volver al principio de esta lección, o a la anterior"

hint.title: {en: "Maestro's hint", es: "Pista del Maestro"}
hint.warning: {en: "Careful", es: "Cuidado"}
undo.title: {en: "Go back past a secret?", es: "¿Volver atrás sabiendo más?"}
undo.body:
  en: "You have seen something since that was hidden then. You can go back, but the game will count as assisted."
  es: "Desde entonces has visto algo que estaba oculto. Puedes volver atrás, pero la partida contará como asistida."
undo.confirm: {en: "Go back", es: "Volver atrás"}
undo.several_humans:
  en: "Something hidden has been shown since, so with several humans playing there is no going back."
  es: "Ya se ha mostrado algo que estaba oculto: con varios humanos no se puede volver atrás."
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
  en: "The game is saved after every move. It counts as assisted."
  es: "La partida se guarda tras cada jugada. Cuenta como asistida."
pause.restart.title: {en: "Start again?", es: "¿Empezar de nuevo?"}
pause.restart.body:
  en: "A new game starts with the same seats. This one stays in the library."
  es: "Empezará otra partida con los mismos puestos. Esta se queda en la biblioteca."
pause.give_up: {en: "Give up", es: "Rendirse"}
pause.give_up.title: {en: "{name}, give up?", es: "{name}, ¿te rindes?"}
pause.give_up.body:
  en: "It counts as a loss. If others can play on, a computer takes your seat."
  es: "Cuenta como derrota. Si los demás pueden seguir, un computador ocupará tu puesto."

result: {en: "Result", es: "Resultado"}
result.you_win: {en: "You win!", es: "¡Has ganado!"}
result.wins: {en: "{names} wins", es: "Gana {names}"}
result.automaton_wins: {en: "The automaton wins", es: "Gana el autómata"}
result.shared: {en: "{names} share the win", es: "{names} comparten la victoria"}
result.gave_up: {en: "{names} gave up.", es: "La partida terminó por abandono de {names}."}
result.rematch: {en: "Rematch", es: "Revancha"}
result.rematch.tip: {en: "The next seat starts", es: "Empieza el siguiente puesto"}
result.rematch_at: {en: "Rematch at {level}", es: "Revancha en {level}"}
result.no_easier: {en: "No easier level", es: "No hay nivel más fácil"}
result.no_harder: {en: "No harder level", es: "No hay nivel más difícil"}
result.review: {en: "Review the game", es: "Analizar la partida"}
result.see_table: {en: "See the table", es: "Ver la mesa"}
result.to_menu: {en: "To the menu", es: "Ir al menú"}
score.portals: {en: "Portals", es: "Portales"}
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
review.chance: {en: "{name} {percent}%", es: "{name} {percent} %"}
review.chances: {en: "To win: {chances}", es: "Para ganar: {chances}"}
review.next_mark: {en: "Next marked move ({count})", es: "Siguiente jugada marcada ({count})"}
review.no_marks:
  en: "No move gave away as much as 5 points of chance."
  es: "Ninguna jugada cedió 5 puntos de probabilidad o más."
review.inaccuracy: {en: "Inaccuracy: −{points} points", es: "Imprecisión: −{points} puntos"}
review.mistake: {en: "Mistake: −{points} points", es: "Error: −{points} puntos"}
review.blunder: {en: "Blunder: −{points} points", es: "Error grave: −{points} puntos"}
review.verdict: {en: "Played: {played}\nBetter: {better}", es: "Se jugó: {played}\nEra mejor: {better}"}
review.retry: {en: "Retry from here", es: "Reintentar desde aquí"}

lesson.number: {en: "Lesson {number} of {count}", es: "Lección {number} de {count}"}
lesson.next: {en: "Next", es: "Siguiente"}
lesson.your_move: {en: "Try it on the table", es: "Hazlo en la mesa"}
lesson.read_first:
  en: "Read the note at the right, then press Next."
  es: "Lee la nota de la derecha y pulsa Siguiente."
lesson.in_games: {en: "This button works in real games.", es: "Este botón funciona en las partidas de verdad."}
lesson.done: {en: "Tutorial complete", es: "Tutorial completado"}
lesson.first_game: {en: "Play my first game", es: "Jugar mi primera partida"}

puzzles.title: {en: "{game}: puzzles", es: "{game}: retos"}
puzzles.intro:
  en: "Each takes a single turn. Any solution that works counts."
  es: "Cada reto dura un solo turno. Vale cualquier solución que funcione."
puzzles.solved: {en: "{done} of {count} solved", es: "{done} de {count} resueltos"}
puzzles.difficulty.1: {en: "Easy", es: "Fácil"}
puzzles.difficulty.2: {en: "Medium", es: "Medio"}
puzzles.difficulty.3: {en: "Hard", es: "Difícil"}
puzzle.open: {en: "Puzzle {number}: {difficulty}", es: "Reto {number}: {difficulty}"}
puzzle.solved: {en: "Solved!", es: "¡Resuelto!"}
puzzle.failed: {en: "Not this way", es: "Así no"}
puzzle.open.body: {en: "Wait for the move to end.", es: "Espera a que termine la jugada."}
puzzle.solved.body: {en: "Well done. On to the next one?", es: "Muy bien. ¿Vamos con el siguiente?"}
puzzle.failed.body:
  en: "That does not reach the goal. Try again, or ask for a hint."
  es: "Así no se consigue el objetivo. Vuelve a intentarlo o pide una pista."
puzzle.again: {en: "Again", es: "Repetir"}

book.title: {en: "{game}: rulebook", es: "{game}: reglamento"}
book.summary: {en: "In one page", es: "En una página"}
book.house: {en: "House rulings", es: "Reglas de la casa"}
book.house.intro:
  en: "The published rules leave some points open or contradict themselves. This edition settles them like this:"
  es: "Las reglas publicadas dejan puntos abiertos o se contradicen. Esta edición los resuelve así:"
