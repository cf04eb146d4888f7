table.your_turn: {en: "Your turn, {name}", es: "Te toca, {name}"}
table.their_turn: {en: "{name} to play", es: "Juega {name}"}
table.actions_left:
  en: "{count} {count:action|actions} left"
  es: "{count:Queda|Quedan} {count} {count:acción|acciones}"
table.no_actions: {en: "No actions left", es: "No quedan acciones"}
table.finished: {en: "Game over", es: "Fin de la partida"}
table.routine: {en: "The automaton follows its routine", es: "El autómata sigue su rutina"}
table.thinking: {en: "{name} is thinking…", es: "{name} está pensando…"}
table.clicked_on:
  en: "It is your turn. Clicks count again once you pause or move the pointer."
  es: "Ya te toca. Los clics volverán a contar cuando pares un momento o muevas el puntero."
table.saving_copy:
  en: "This game is open in another window, or its file changed. Your moves go into a copy."
  es: "Esta partida está abierta en otra ventana, o su archivo cambió. Tus jugadas se guardan en una copia."
table.paused: {en: "Paused.", es: "En pausa."}
table.paused.after: {en: "Paused. Last move: {deed}", es: "En pausa. Última jugada: {deed}"}
table.skipping: {en: "Skipping to the result…", es: "Saltando al resultado…"}
table.hand_hidden:
  en: "The hand stays hidden until {name} is ready."
  es: "La mano sigue oculta hasta que {name} la pida."
table.forced_pass: {en: "{name} had to pass last turn: {why}.", es: "{name} tuvo que pasar en su último turno: {why}."}
table.forced_pass.you: {en: "You had to pass: {why}.", es: "Tuviste que pasar: {why}."}
table.saving_again: {en: "The game is being saved again.", es: "La partida vuelve a guardarse."}
table.result: {en: "Result", es: "Resultado"}
log.cut_short: {en: "{words}…", es: "{words}…"}
log.empty: {en: "The moves will be listed here.", es: "Aquí aparecerán las jugadas."}
log.gives_up: {en: "{name} gives up", es: "{name} se rinde"}
log.comes_back: {en: "{name} takes the seat back", es: "{name} recupera su puesto"}
log.takes_over: {en: "{player} takes over {seat}'s seat", es: "{player} ocupa el puesto de {seat}"}
log.stands_in: {en: "{player} made this move for {seat}", es: "{player} hizo esta jugada por {seat}"}
log.hinted: {en: "This move followed a hint", es: "Esta jugada siguió una pista"}
log.a_human: {en: "A human", es: "Un humano"}
log.longer: {en: "A longer list of moves (L)", es: "Ampliar la lista de jugadas (L)"}
log.shorter: {en: "Show the players in full (L)", es: "Ver a los jugadores completos (L)"}
log.turn: {en: "{name}'s turn", es: "Turno de {name}"}
curtain.title: {en: "Over to {name}", es: "Turno de {name}"}
curtain.body: {en: "Everyone else, look away.", es: "Que los demás aparten la vista."}
curtain.first: {en: "Show your hand first.", es: "Antes tienes que mostrar tu mano."}
curtain.ready: {en: "Show my hand", es: "Mostrar mi mano"}

tool.menu: {en: "Pause menu (Esc)", es: "Menú de pausa (Esc)"}
tool.leave: {en: "Back (Esc)", es: "Volver (Esc)"}
tool.rules: {en: "Rulebook (R)", es: "Reglamento (R)"}
tool.hint.free: {en: "Hint (H)", es: "Pista (H)"}
tool.hint: {en: "Hint (H). It marks the game as assisted.", es: "Pista (H). La partida contará como asistida."}
tool.solution:
  en: "A hint (H). Ask twice for the move itself."
  es: "Una pista (H). Pídela dos veces para ver la jugada."
tool.undo: {en: "Undo (U)", es: "Deshacer (U)"}
tool.redo: {en: "Redo (Y)", es: "Rehacer (Y)"}
tool.pause: {en: "Pause or go on (P)", es: "Pausar o seguir (P)"}
tool.one_move: {en: "One more move, then pause (N)", es: "Una jugada más, y pausa (N)"}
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
hint.follow: {en: "Play it", es: "Jugarla"}
hint.follow.none:
  en: "Press H to ask for a hint. Once it shows the move, J plays it."
  es: "Pulsa H hasta que la pista muestre la jugada, y J para jugarla."
hint.follow.tip: {en: "Make this move (J)", es: "Hacer esta jugada (J)"}
hint.thinking: {en: "Looking for the best move…", es: "Buscando la mejor jugada…"}
hint.reminder: {en: "Maestro's hint · {hint}", es: "Pista del Maestro · {hint}"}
hint.counts_leavers:
  en: "Hints still count {names} as {count:a rival|rivals}."
  es: "Las pistas siguen contando a {names} como {count:rival|rivales}."
hint.confirm.title: {en: "Ask Maestro?", es: "¿Pedir una pista al Maestro?"}
hint.confirm.body:
  en: "The game will count as assisted and be listed separately in the statistics{streak:, though a loss still ends a streak|}. Further hints come without this question."
  es: "La partida contará como asistida y figurará aparte en las estadísticas{streak:, aunque una derrota cortará igualmente tu racha|}. Las siguientes pistas saldrán sin este aviso."
hint.confirm: {en: "Show the hint", es: "Ver la pista"}
hint.warning: {en: "Careful", es: "Cuidado"}
table.only_computers: {en: "Only computers are left in this game.", es: "En esta partida solo quedan computadores."}
knockout: {en: "{names} {count:is|are} out of the game", es: "{names} {count:queda|quedan} fuera de la partida"}
knockout.you: {en: "You are out of the game", es: "Quedas fuera de la partida"}
knockout.body:
  en: "{elements} {count:has|have} no stack left on the board. The computers play on."
  es: "A {elements} no {count:le|les} queda ninguna pila en el tablero. Los computadores siguen jugando."
knockout.how: {en: "{name}'s turn · {move}.", es: "Turno de {name} · {move}."}
knockout.watch: {en: "Watch the rest", es: "Ver el resto"}
knockout.skip: {en: "Skip to the result", es: "Saltar al resultado"}
hint.forewarning: {en: "After this move: {danger}", es: "Tras esta jugada: {danger}"}
finish.title: {en: "You are ahead", es: "Vas ganando"}
finish.title.unsafe: {en: "Ahead, but not safe yet", es: "Ventaja aún insegura"}
finish.body:
  en: "No rival can place a token that scores. Maestro can play the rest{unaided: without it counting as help|}; the score may still change."
  es: "Ningún rival puede poner fichas que puntúen. El Maestro puede rematar{unaided: sin que cuente como ayuda|}; el marcador aún puede cambiar."
finish.body.sure:
  en: "Your rivals have passed. If you pass too, the game ends and you win."
  es: "Tus rivales han pasado. Si pasas tú también, termina la partida y ganas."
finish.body.unsafe:
  en: "Only allies have tokens left, but attacks can still cost you cells. Maestro can play the rest for you."
  es: "Solo quedan fichas de aliados, pero aún puedes perder casillas por ataques. El Maestro puede rematar por ti."
finish.body.assisted:
  en: "Only allies have tokens left, but attacks can still cost you cells. If Maestro plays the rest, the game counts as assisted."
  es: "Solo quedan fichas de aliados, pero aún puedes perder casillas por ataques. Si remata el Maestro, será una partida asistida."
finish.confirm.title: {en: "Let Maestro finish?", es: "¿Dejar que remate el Maestro?"}
finish.confirm.body:
  en: "Your lead is not safe yet, so having Maestro defend it counts as help. The game will be assisted and listed separately in the statistics."
  es: "Tu ventaja aún no es segura, así que dejar que la defienda el Maestro cuenta como ayuda. La partida quedará como asistida y figurará aparte en las estadísticas."
finish.under_way: {en: "Maestro is finishing", es: "El Maestro remata"}
finish.under_way.body:
  en: "It will hand the game back if your lead shrinks too much."
  es: "Te devolverá la partida si tu ventaja se reduce demasiado."
finish.status: {en: "Maestro is moving for you…", es: "El Maestro juega por ti…"}
finish.interrupted:
  en: "The game is open again, so the next move is yours."
  es: "La partida ya no está decidida, así que la siguiente jugada es tuya."
finish.go: {en: "Finish the game", es: "Terminar la partida"}
finish.skip: {en: "Skip", es: "Saltar"}
finish.stop: {en: "Stop", es: "Detener"}
undo.title: {en: "Undo anyway?", es: "¿Deshacer de todos modos?"}
undo.body:
  en: "You have seen hidden cards since your last move. You can undo it, but the game will count as assisted and be listed separately in the statistics."
  es: "Desde tu última jugada has visto cartas ocultas. Puedes deshacerla, pero la partida contará como asistida y figurará aparte en las estadísticas."
undo.reopens:
  en: "This game is over. Undoing makes it unfinished again, in the library too, and it loses its result, any review and any record that it set."
  es: "Esta partida ya terminó. Si deshaces, volverá a quedar sin terminar, también en la biblioteca, y perderá su resultado, su análisis y los récords que haya logrado."
undo.of_another:
  en: "That took back a move of {name}'s. Redo (Y) restores it."
  es: "Se ha deshecho una jugada de {name}. Rehacer (Y) la recupera."
undo.over:
  en: "This game cannot be reopened. Its replay lets you play on from any move."
  es: "Esta partida no se puede reabrir. En su repetición puedes seguir desde cualquier jugada."
undo.confirm: {en: "Undo", es: "Deshacer"}
undo.revealed:
  en: "You cannot undo: hidden cards have come to light, and others are playing too."
  es: "No se puede deshacer: se han revelado cartas ocultas, y hay más personas jugando."
undo.turn_passed:
  en: "You cannot undo: the turn has passed to another player."
  es: "No se puede deshacer: el turno ya pasó a otro jugador."
trouble: {en: "A computer seat cannot go on", es: "Un puesto de computador no puede seguir"}
trouble.body:
  en: "The game is kept. You can hand {seat} to one of the levels:"
  es: "La partida se conserva. Puedes ceder el puesto de {seat} a uno de los niveles:"
trouble.who: {en: "Who plays this seat?", es: "¿Quién juega en este puesto?"}
trouble.mend:
  en: "The game is kept. Mend the file and try again, or hand {seat} to one of the levels."
  es: "La partida se conserva. Corrige el archivo y vuelve a intentarlo, o cede el puesto de {seat} a uno de los niveles."
trouble.own:
  en: "Your players folder has one of that name. Seat it again, or hand {seat} to one of the levels."
  es: "En tu carpeta «players» hay uno con ese nombre. Sigue con él, o cede el puesto de {seat} a uno de los niveles."
trouble.seat_again: {en: "Seat it again", es: "Seguir con él"}
trouble.retry: {en: "Try again", es: "Reintentar"}

pause: {en: "Paused", es: "Pausa"}
pause.resume: {en: "Resume", es: "Seguir jugando"}
pause.rules: {en: "Rulebook", es: "Reglamento"}
pause.keys: {en: "Keys", es: "Teclas"}
pause.settings: {en: "Settings", es: "Ajustes"}
pause.restart: {en: "Restart", es: "Reiniciar"}
pause.to_menu: {en: "To the menu", es: "Ir al menú"}
pause.out: {en: "Knocked out", es: "Quedó fuera"}
pause.players: {en: "Who plays each seat", es: "Quién juega en cada puesto"}
pause.saved:
  en: "The game is saved after every move, so you can leave at any time."
  es: "La partida se guarda tras cada jugada: puedes salir cuando quieras."
pause.unsaved:
  en: "The game is saved from your first move on."
  es: "La partida se guarda a partir de tu primera jugada."
pause.kept: {en: "The game is kept in the library.", es: "La partida queda guardada en la biblioteca."}
pause.branch:
  en: "This is a branch of another game. The library keeps it once you move in it, and the statistics leave it out."
  es: "Es una partida alternativa: la biblioteca la guarda en cuanto juegas, y no cuenta en las estadísticas."
pause.retry:
  en: "This is a retry, which the statistics leave out. If you leave now, it is thrown away."
  es: "Es un reintento y no cuenta en las estadísticas. Si sales ahora, se descarta."
pause.assisted:
  en: "The game is saved after every move. It counts as assisted, and is listed separately in the statistics."
  es: "La partida se guarda tras cada jugada. Cuenta como asistida, y figurará aparte en las estadísticas."
pause.handing_over:
  en: "Once a computer moves for you, the game counts as assisted. If it ends the game in your seat, the win is not yours."
  es: "Si un computador juega por ti, la partida contará como asistida. Si además la termina, la victoria no será tuya."
pause.taking_over:
  en: "Playing a computer rival's seat makes the game count as assisted."
  es: "Si un humano juega en el puesto de un computador rival, la partida contará como asistida."
pause.restart.and_delete: {en: "Delete game and restart", es: "Borrar partida y reiniciar"}
pause.restart.title: {en: "Start again?", es: "¿Empezar de nuevo?"}
pause.restart.body:
  en: "A new game starts with the seats as they are now{rejoins:, and whoever gave up is back|}.{kept: This one stays in the library until you delete it.|}"
  es: "Empezará otra partida con los puestos tal como están ahora{rejoins:, y vuelve quien se rindió|}.{kept: Esta se queda en la biblioteca mientras no la borres.|}"
pause.give_up: {en: "Give up", es: "Rendirse"}
pause.give_up.and_watch: {en: "Give up and watch", es: "Rendirse y mirar"}
pause.give_up.and_skip: {en: "Give up and skip to the end", es: "Rendirse y saltar al final"}
pause.give_up.title: {en: "{name}, give up?", es: "{name}, ¿te rindes?"}
pause.give_up.ends:
  en: "{counts:It counts as a loss, and the|The} game ends."
  es: "{counts:Cuenta como derrota y la|La} partida termina."
pause.give_up.goes_on:
  en: "{counts:It counts as a loss. |}The others play on, and a computer takes your seat."
  es: "{counts:Cuenta como derrota. |}Los demás siguen jugando y un computador ocupa tu puesto."
pause.to_replay: {en: "Back to the replay", es: "Volver a la repetición"}

lesson.number: {en: "Lesson {number} of {count}", es: "Lección {number} de {count}"}
lesson.next: {en: "Next", es: "Siguiente"}
lesson.read_first:
  en: "Read the note on the right, then press Next."
  es: "Lee la nota de la derecha y pulsa Siguiente."
lesson.in_games: {en: "This button works in real games.", es: "Este botón funciona en las partidas de verdad."}
lesson.done: {en: "Tutorial complete", es: "Tutorial completado"}
lesson.end: {en: "End of the tutorial", es: "Fin del tutorial"}
lesson.skipped:
  en: "You skipped {count} {count:lesson|lessons}, which you can take whenever you like. Meanwhile, an Aprendiz is waiting for you."
  es: "Te has saltado {count} {count:lección|lecciones}, que puedes hacer cuando quieras. Mientras tanto, te espera un Aprendiz."
lesson.first_game: {en: "Play a game", es: "Jugar una partida"}
lesson.follow: {en: "Follow the note on the right.", es: "Haz lo que pide la nota de la derecha."}
lesson.list: {en: "The lessons", es: "Las lecciones"}
lesson.kept:
  en: "Your progress is kept, so you can leave and come back."
  es: "Tu progreso se guarda: puedes salir y volver cuando quieras."
lesson.numbered: {en: "{number}. {title}", es: "{number}. {title}"}
lesson.resume: {en: "Go on", es: "Continuar"}
lesson.complete:
  en: "Lesson complete! Have a look at the table, and go on when you are ready."
  es: "¡Lección completada! Mira cómo ha quedado la mesa y continúa cuando quieras."
lesson.well_done: {en: "Well done", es: "Muy bien"}

book.title: {en: "{game}: rulebook", es: "{game}: reglamento"}
book.summary: {en: "In one page", es: "En una página"}
book.house: {en: "Clarifications", es: "Aclaraciones"}
book.house.intro:
  en: "The published rules leave some points open or contradict themselves. This edition settles them like this:"
  es: "Las reglas publicadas dejan algunos puntos abiertos o se contradicen. Esta edición lo resuelve así:"
