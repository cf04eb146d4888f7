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
puzzles.goal.seal: {en: "Seal a portal", es: "Sellar un portal"}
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
puzzle.reply: {en: "{number}. {move}", es: "{number}. {move}"}
puzzle.again: {en: "Retry", es: "Repetir"}
puzzle.found: {en: "This is what did it:", es: "Así lo has conseguido:"}
puzzle.payoff.trap:
  en: "No reply escapes. Watch one try, and the blow that follows."
  es: "Ninguna respuesta escapa. Mira un intento y el golpe que le sigue."
puzzle.payoff.endgame:
  en: "No defence holds. Watch one way for the game to end."
  es: "No hay defensa posible. Mira cómo puede acabar la partida."
puzzle.from_the_start:
  en: "The hint's solution begins another way, so the puzzle starts again. Begin with what is marked."
  es: "La solución de la pista empieza de otra forma, así que el reto vuelve al principio. Empieza por lo marcado."
puzzle.look_here:
  en: "Start with what is marked. Ask again to see the move."
  es: "Empieza por lo que está marcado. Pide otra pista para ver la jugada."
