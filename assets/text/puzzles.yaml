puzzles.title: {en: "{game}: puzzles", es: "{game}: retos"}
puzzles.intro:
  en: "Each takes a single turn. Any solution that works counts."
  es: "Cada reto dura un solo turno. Vale cualquier solución que funcione."
puzzles.solved: {en: "{done} of {count} solved", es: "{done} de {count} resueltos"}
puzzles.difficulty.1: {en: "Easy", es: "Fácil"}
puzzles.difficulty.2: {en: "Medium", es: "Medio"}
puzzles.difficulty.3: {en: "Hard", es: "Difícil"}
puzzles.difficulty.4: {en: "Expert", es: "Experto"}
puzzles.tile: {en: "{number} · {goal}", es: "{number} · {goal}"}
puzzles.goal.win: {en: "Win", es: "Ganar"}
puzzles.goal.kill: {en: "Wipe out", es: "Eliminar"}
puzzles.goal.lead: {en: "Get ahead", es: "Adelantarse"}
puzzles.goal.survive: {en: "Survive", es: "Sobrevivir"}
puzzles.goal.trap: {en: "Trap", es: "Trampa"}
puzzles.goal.endgame: {en: "Endgame", es: "Final"}
puzzles.goal.seal: {en: "Seal a portal", es: "Sellar un portal"}
puzzles.goal.seals: {en: "Several seals", es: "Varios sellos"}
puzzles.goal.set: {en: "Make a set", es: "Formar conjunto"}
puzzles.goal.score: {en: "Score", es: "Puntuar"}
puzzle.title: {en: "{number}. {title}", es: "{number}. {title}"}
puzzle.solved: {en: "Solved!", es: "¡Resuelto!"}
puzzle.done: {en: "Already solved", es: "Ya resuelto"}
puzzle.hinted: {en: "Solved with a hint", es: "Resuelto con pista"}
puzzle.hinted.tip:
  en: "{task}\nSolved with a hint. Solve it without one to clear the bulb."
  es: "{task}\nResuelto con pista. Resuélvelo sin ayuda para quitar la bombilla."
puzzle.failed: {en: "Not quite", es: "Así no"}
puzzle.open.body: {en: "Wait for the move to end.", es: "Espera a que termine la jugada."}
puzzle.solved.body: {en: "Well done. On to the next one?", es: "Muy bien. ¿Vamos con el siguiente?"}
puzzle.failed.body:
  en: "That does not reach the goal. Undo a move, start again or ask for a hint."
  es: "El objetivo no se ha cumplido. Deshaz una jugada, repite el reto o pide una pista."
puzzle.reply: {en: "{number}. {move}", es: "{number}. {move}"}
puzzle.again: {en: "Retry", es: "Repetir"}
puzzle.goal: {en: "The goal", es: "El objetivo"}
puzzle.idea: {en: "The idea", es: "La idea"}
puzzle.payoff.trap:
  en: "{passes:The rival has no useful move left, and passes. Watch the blow that follows|No reply escapes. Watch one try, and the blow that follows}."
  es: "{passes:Al rival no le queda ninguna jugada útil, y pasa. Mira el golpe final|Ninguna respuesta escapa. Mira un intento y el golpe que le sigue}."
puzzle.payoff.endgame:
  en: "No defence holds. Watch one way for the game to end."
  es: "No hay defensa posible. Mira cómo puede acabar la partida."
puzzle.taken_back:
  en: "You began well. The rest is taken back: go on with what is marked."
  es: "Empezaste bien. Se ha deshecho el resto: sigue con lo que está marcado."
puzzle.from_the_start:
  en: "No solution starts that way, so the puzzle begins again. Begin with what is marked."
  es: "Ninguna solución empieza de ese modo, así que el reto vuelve al principio. Empieza por lo marcado."
puzzle.go_on:
  en: "So far so good. Go on with what is marked, or ask again to see the move."
  es: "Vas bien. Sigue por lo marcado, o pide otra pista para ver la jugada."
puzzle.anew:
  en: "It stays solved, and begins again to show you one way. Start with what is marked."
  es: "Sigue resuelto, pero vuelve al principio para enseñarte una solución. Empieza por lo marcado."
puzzle.get_ready:
  en: "Another move has to come first: start with the marked card. Ask again to see the move."
  es: "Antes hace falta otra jugada: empieza por la carta marcada. Pide otra pista para ver la jugada."
puzzle.look_here:
  en: "Start with what is marked. Ask again to see the move."
  es: "Empieza por lo que está marcado. Pide otra pista para ver la jugada."
# A title for each puzzle, by its id. It sets the scene and gives no move away.
puzzles.name.kill-b39b1c: {en: "The thaw", es: "El deshielo"}
puzzles.name.win-4cd1ec: {en: "Last embers", es: "Últimas brasas"}
puzzles.name.kill-6621a6: {en: "After the storm", es: "Tras la tormenta"}
puzzles.name.survive-c32963: {en: "Thin ice", es: "Hielo quebradizo"}
puzzles.name.kill-ef7395: {en: "Out, candle", es: "Apagar la vela"}
puzzles.name.win-84c1bc: {en: "Dead calm", es: "Calma chicha"}
puzzles.name.kill-67a51a: {en: "Dust to dust", es: "Polvo eres"}
puzzles.name.win-f00481: {en: "The last breath", es: "El último aliento"}
puzzles.name.kill-866b5e: {en: "Drought", es: "La sequía"}
puzzles.name.survive-38b4ea: {en: "A stubborn spark", es: "Chispa terca"}
puzzles.name.lead-ecdad3: {en: "Rising tide", es: "Sube la marea"}
puzzles.name.survive-a4ec96: {en: "Sandstorm", es: "Tormenta de arena"}
puzzles.name.survive-2db142: {en: "Against the gale", es: "Contra el vendaval"}
puzzles.name.survive-65b96d: {en: "A cold night", es: "Noche de helada"}
puzzles.name.lead-dd7c62: {en: "Winter is early", es: "Invierno temprano"}
puzzles.name.lead-f01103: {en: "Thunderhead", es: "Nubarrones"}
puzzles.name.endgame-eda660: {en: "The dunes settle", es: "Dunas en reposo"}
puzzles.name.win-f571d2: {en: "Steam", es: "Puro vapor"}
puzzles.name.endgame-12ef27: {en: "The long winter", es: "El largo invierno"}
puzzles.name.kill-a590dd: {en: "The last snowflake", es: "El último copo"}
puzzles.name.lead-16d40e: {en: "High voltage", es: "Alta tensión"}
puzzles.name.win-bd800a: {en: "The dry well", es: "El pozo seco"}
puzzles.name.win-19f0fa: {en: "Erosion", es: "La erosión"}
puzzles.name.kill-4a3ec0: {en: "Atlantis", es: "La Atlántida"}
puzzles.name.win-2af77d: {en: "Still air", es: "Ni una brisa"}
puzzles.name.lead-8515f9: {en: "Fair wind", es: "Viento en popa"}
puzzles.name.endgame-cfe5ae: {en: "The final thunder", es: "El trueno final"}
puzzles.name.trap-a0f67f: {en: "Lightning in a jar", es: "Rayo embotellado"}
puzzles.name.lead-fa8e6e: {en: "By a whisker", es: "Por un pelo"}
puzzles.name.endgame-a2bb57: {en: "Northern lights", es: "Luces del norte"}
puzzles.name.endgame-fa4006: {en: "Ash and sparks", es: "Ceniza y chispas"}
puzzles.name.lead-dca872: {en: "Moving mountains", es: "Mover montañas"}
puzzles.name.endgame-e77776: {en: "Scorched earth", es: "Tierra quemada"}
puzzles.name.trap-a95cc1: {en: "Cold sweat", es: "Sudor frío"}
puzzles.name.trap-d2af78: {en: "A doomed flame", es: "Llama condenada"}
puzzles.name.trap-25f042: {en: "Checkmate", es: "Jaque mate"}
puzzles.name.lead-2fc4c7: {en: "Whirlwind", es: "El torbellino"}
puzzles.name.survive-60d2f1: {en: "Grounded", es: "Toma de tierra"}
puzzles.name.trap-a5fbc6: {en: "The windbreak", es: "El cortavientos"}
puzzles.name.endgame-45ea51: {en: "Frozen over", es: "Lago helado"}
puzzles.name.endgame-38c469: {en: "Wind and stone", es: "Viento y piedra"}
puzzles.name.endgame-b40a4d: {en: "Hailstones", es: "La granizada"}
puzzles.name.endgame-746f02: {en: "The blizzard", es: "La ventisca"}
puzzles.name.endgame-5b0980: {en: "A cold hearth", es: "Lumbre apagada"}
puzzles.name.endgame-9f5429: {en: "Boiling point", es: "Punto de ebullición"}
puzzles.name.trap-24f1c8: {en: "A cage of ice", es: "Jaula de hielo"}
puzzles.name.trap-cfb9cd: {en: "Eye of the storm", es: "El ojo del huracán"}
puzzles.name.trap-11d58a: {en: "Zero hour", es: "La hora cero"}
puzzles.name.seal-0a318b: {en: "Drowned bells", es: "Campanas del mar"}
puzzles.name.seal-12d744: {en: "Vertigo", es: "Vértigo"}
puzzles.name.seal-5da297: {en: "Two dawns", es: "Dos amaneceres"}
puzzles.name.win-4367bf: {en: "Lights out", es: "Luces fuera"}
puzzles.name.seals-00d259: {en: "Playtime is over", es: "Se acabó el recreo"}
puzzles.name.seals-39c671: {en: "Double shift", es: "Doble turno"}
puzzles.name.seals-fb32ec: {en: "Two birds", es: "Dos pájaros"}
puzzles.name.seal-56bf3e: {en: "Grey desert", es: "Desierto gris"}
puzzles.name.seals-97e9f4: {en: "Leaks", es: "Goteras"}
puzzles.name.win-447b8e: {en: "Closing time", es: "Hora de cerrar"}
puzzles.name.win-ab7cc8: {en: "Countdown", es: "Cuenta atrás"}
puzzles.name.seal-fa7ea5: {en: "Spores", es: "Esporas"}
puzzles.name.seal-7f73ce: {en: "Overgrown", es: "Mala hierba"}
puzzles.name.win-8df95f: {en: "The last word", es: "La última palabra"}
puzzles.name.set-514099: {en: "The collector", es: "El coleccionista"}
puzzles.name.seal-c66fe6: {en: "The swarm", es: "El enjambre"}
puzzles.name.set-da81ee: {en: "The missing piece", es: "La pieza que falta"}
puzzles.name.seal-cfdbbc: {en: "Quarantine", es: "Cuarentena"}
puzzles.name.score-1b4dac: {en: "Lucky thirteen", es: "Trece de la suerte"}
puzzles.name.win-32d53c: {en: "Curtain call", es: "Cae el telón"}
puzzles.name.seals-152689: {en: "Nesting dolls", es: "Muñecas rusas"}
puzzles.name.set-55baf9: {en: "Field notes", es: "Notas de campo"}
puzzles.name.set-3a7458: {en: "The showcase", es: "La vitrina"}
puzzles.name.seals-f78d29: {en: "Chain reaction", es: "Efecto dominó"}
puzzles.name.score-030844: {en: "Out of the red", es: "Números rojos"}
puzzles.name.set-4de51d: {en: "Constellation", es: "Constelación"}
puzzles.name.score-743e35: {en: "Small change", es: "Algo es algo"}
puzzles.name.set-057340: {en: "Family portrait", es: "Retrato de familia"}
puzzles.name.seals-558acc: {en: "False bottom", es: "Doble fondo"}
puzzles.name.score-92e44a: {en: "Fine tuning", es: "Ajuste fino"}
puzzles.name.score-c349a7: {en: "Top marks", es: "Diez de diez"}
puzzles.name.set-1a5f30: {en: "A rare specimen", es: "Un ejemplar raro"}
puzzles.name.score-6a379c: {en: "Eureka", es: "¡Eureka!"}
puzzles.name.score-556b29: {en: "Dark matter", es: "Materia oscura"}
puzzles.name.set-cad44e: {en: "The grand theory", es: "La gran teoría"}
puzzles.name.score-5774eb: {en: "Sleeping giants", es: "Gigantes dormidos"}
puzzles.name.set-84d563: {en: "Stamp album", es: "Álbum de cromos"}
puzzles.name.set-bd3b8d: {en: "Musical chairs", es: "Baile de sillas"}
puzzles.name.seals-5dd99a: {en: "Overtime", es: "Horas extra"}
puzzles.name.score-f8b198: {en: "Clockwork", es: "Como un reloj"}
puzzles.name.set-f45cff: {en: "The full house", es: "Casa llena"}
puzzles.name.score-a4a758: {en: "Sleight of hand", es: "Juego de manos"}
puzzles.name.set-1943d0: {en: "The herbarium", es: "El herbario"}
puzzles.name.score-7fc460: {en: "Quantum leap", es: "Salto cuántico"}
puzzles.name.score-b481b7: {en: "Event horizon", es: "Sin retorno"}
puzzles.name.score-ec9960: {en: "Critical mass", es: "Masa crítica"}
puzzles.name.set-7b2d6d: {en: "Periodic table", es: "Tabla periódica"}
puzzles.name.score-78bee8: {en: "The masterpiece", es: "La obra maestra"}
