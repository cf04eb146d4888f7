cli.description: {en: "Elements and Multiuniversum. Without a command, it opens the menu.", es: "Elements y Multiuniversum. Sin ningún comando, abre el menú."}
cli.usage: {en: usage, es: uso}
cli.arguments: {en: arguments, es: argumentos}
cli.options: {en: options, es: opciones}
cli.commands: {en: commands, es: comandos}

cli.command.play: {en: "Open the window on a new game.", es: "Abre la ventana con una partida nueva."}
cli.command.open: {en: "Open the window on a saved game.", es: "Abre la ventana con una partida guardada."}
cli.command.arena: {en: "Play many games among computers, without a window.", es: "Juega muchas partidas entre computadores, sin ventana."}
cli.command.replay: {en: "Check a saved game and print it.", es: "Comprueba una partida guardada y la muestra."}
cli.command.review: {en: "Grade the moves of a finished game.", es: "Califica las jugadas de una partida terminada."}
cli.command.check: {en: "List every fault in the YAML of the games.", es: "Enumera todos los errores del YAML de los juegos."}
cli.command.bench: {en: "Measure the engines, the computer and the window.", es: "Mide los motores, el computador y la ventana."}

cli.help.help: {en: "show this help", es: "muestra esta ayuda"}
cli.help.version: {en: "show the version", es: "muestra la versión"}
cli.help.config: {en: "read the games' YAML from this folder, not from your config folder", es: "lee el YAML de los juegos de esta carpeta, y no de tu carpeta config"}
cli.help.lang: {en: "the language (default: the system's)", es: "el idioma (por defecto, el del sistema)"}
cli.help.game: {en: "elements or multiuniversum", es: "elements o multiuniversum"}
cli.help.seats: {en: "the open seats, as in fire=human,water=maestro; the first starts. A player is human, aprendiz, journeyman, maestro, random or FILE.py:Class", es: "los puestos abiertos, como en fire=human,water=maestro; empieza el primero. Un jugador es human, aprendiz, journeyman, maestro, random o ARCHIVO.py:Clase"}
cli.help.level: {en: "aprendiz, journeyman (the default) or maestro: it sets the tokens or the automaton", es: "aprendiz, journeyman (por defecto) o maestro: fija las fichas o el autómata"}
cli.help.seed: {en: "the same seed gives the same deals and the same computer moves", es: "la misma semilla da los mismos repartos y las mismas jugadas del computador"}
cli.help.scoring: {en: "Multiuniversum's scoring", es: "la puntuación de Multiuniversum"}
cli.help.short: {en: "Multiuniversum's short game", es: "la partida corta de Multiuniversum"}
cli.help.games: {en: "how many games to play", es: "cuántas partidas se juegan"}
cli.help.save: {en: "write each game into this folder", es: "guarda cada partida en esta carpeta"}
cli.help.json: {en: "print JSON", es: "escribe JSON"}
cli.help.jobs: {en: "how many games to play at once (default: one for each core)", es: "cuántas partidas se juegan a la vez (por defecto, una por núcleo)"}
cli.help.patience: {en: "how long to wait for a plug-in's move", es: "cuánto se espera la jugada de un complemento"}
cli.help.file: {en: "a saved game", es: "una partida guardada"}
cli.help.dir: {en: "the folder to check (default: that of --config, else your config folder)", es: "la carpeta que se comprueba (por defecto, la de --config o, si no, tu carpeta config)"}

cli.required: {en: "This is missing: {what}.", es: "Falta esto: {what}."}
cli.unrecognised: {en: "This is not understood here: {what}. The options --config and --lang go before the command.", es: "Esto no se entiende aquí: {what}. Las opciones --config y --lang van antes del comando."}
cli.needs_value: {en: "{what} needs a value.", es: "A {what} le falta su valor."}
cli.invalid_choice: {en: "{what} cannot be {value}. Choose from {choices}.", es: "{what} no puede ser {value}. Elige entre {choices}."}
cli.seats_form: {en: "“{entry}” is not SEAT=PLAYER. Write the seats as in --seats fire=human,water=maestro.", es: "«{entry}» no tiene la forma PUESTO=JUGADOR. Escribe los puestos como en --seats fire=human,water=maestro."}
cli.whole_positive: {en: "{what} takes a whole number from 1 up, not “{value}”.", es: "{what} admite un número entero desde 1, no «{value}»."}
cli.positive: {en: "{what} takes a number above 0, not “{value}”.", es: "{what} admite un número mayor que 0, no «{value}»."}
cli.unexpected: {en: "Something unexpected went wrong. {error}", es: "Ocurrió un error inesperado. {error}"}
cli.logged: {en: "The details are in {log}", es: "Los detalles están en {log}"}

cli.pygame.missing:
  en: "The window needs pygame-ce, which could not be loaded ({error}). Install it with:\n  python -m pip install pygame-ce"
  es: "La ventana necesita pygame-ce, que no se pudo cargar ({error}). Instálalo con:\n  python -m pip install pygame-ce"
cli.pygame.not_ce:
  en: "The window needs pygame-ce, and the older “pygame” is in its place. Swap them with:\n  python -m pip uninstall -y pygame pygame-ce\n  python -m pip install pygame-ce"
  es: "La ventana necesita pygame-ce, y en su lugar está el antiguo «pygame». Cámbialos con:\n  python -m pip uninstall -y pygame pygame-ce\n  python -m pip install pygame-ce"
cli.pygame.old:
  en: "The window needs pygame-ce {needed} or later, and this is {found}. Update it with:\n  python -m pip install --upgrade pygame-ce"
  es: "La ventana necesita pygame-ce {needed} o posterior, y este es el {found}. Actualízalo con:\n  python -m pip install --upgrade pygame-ce"

cli.check.clean: {en: "No faults in {folder}.", es: "No hay errores en {folder}."}

cli.column.seat: {en: Seat, es: Puesto}
cli.column.player: {en: Player, es: Jugador}
cli.column.move: {en: Move, es: Jugada}
cli.column.wins: {en: Wins, es: Victorias}
cli.column.share: {en: "Share (95% margin)", es: "Porcentaje (margen del 95 %)"}
cli.column.mean_score: {en: Mean score, es: Puntos de media}

cli.arena.games: {en: Games, es: Partidas}
cli.arena.title: {en: "{count} {count:game|games} of {game} at {level}, seed {seed}", es: "{count} {count:partida|partidas} de {game} en nivel {level}, semilla {seed}"}
cli.arena.interrupted: {en: "Interrupted. These are the figures so far.", es: "Interrumpido. Estas son las cifras hasta ahora."}
cli.arena.not_saved: {en: "The games cannot be saved in {folder}. {cause}", es: "No se pueden guardar las partidas en {folder}. {cause}"}

cli.replay.title: {en: "{game} at {level}, seed {seed}{options}", es: "{game} en nivel {level}, semilla {seed}{options}"}
cli.replay.gave_up: {en: "After move {count}, {seat} gave up.", es: "Tras la jugada {count}, {seat} se rindió."}
cli.replay.handed_over: {en: "After move {count}, {seat} was handed to {player}.", es: "Tras la jugada {count}, {seat} pasó a manos de {player}."}
cli.replay.branched: {en: "It branched off another game after {count} {count:move|moves}.", es: "Es una partida alternativa: se separó de otra tras {count} {count:jugada|jugadas}."}
cli.replay.assisted: {en: "The game was assisted.", es: "Fue una partida asistida."}
cli.replay.result: {en: "Scores: {scores}. {count:Winner|Winners}: {winners}.", es: "Puntos: {scores}. {count:Gana|Ganan} {winners}."}
cli.replay.unfinished: {en: "Unfinished, after {count} {count:move|moves}.", es: "Sin terminar, tras {count} {count:jugada|jugadas}."}

cli.review.unfinished: {en: "{file} is not finished, and only a finished game can be reviewed.", es: "{file} no ha terminado, y solo se analizan partidas terminadas."}
cli.review.moves: {en: Moves, es: Jugadas}
cli.review.better: {en: "{grade}; better was {move}", es: "{grade}; era mejor {move}"}
cli.grade.inaccuracy: {en: inaccuracy, es: imprecisión}
cli.grade.mistake: {en: mistake, es: error}
cli.grade.blunder: {en: blunder, es: error grave}

cli.bench.title: {en: "Version {version}, Python {python}, {system}, {count} {count:core|cores}", es: "Versión {version}, Python {python}, {system}, {count} {count:núcleo|núcleos}"}
cli.bench.moves: {en: "{game}: moves a second in random games", es: "{game}: jugadas por segundo en partidas al azar"}
cli.bench.positions: {en: "{game}: positions searched a second", es: "{game}: posiciones exploradas por segundo"}
cli.bench.level: {en: "{game}: CPU a move, {level}", es: "{game}: CPU por jugada, {level}"}
cli.bench.timing: {en: "{mean} s mean, {longest} s longest", es: "{mean} s de media, {longest} s como máximo"}
cli.bench.memory: {en: "{game}: a worker's peak memory", es: "{game}: memoria máxima de un proceso de cálculo"}
cli.bench.window.launch: {en: "window: launch to the menu", es: "ventana: del arranque al menú"}
cli.bench.window.driver: {en: "window: video driver and size", es: "ventana: controlador de vídeo y tamaño"}
cli.bench.window.frames: {en: "window: frames while animating, {game}", es: "ventana: fotogramas al animar, {game}"}
cli.bench.window.on_time:
  en: "{share} of {count} under 16 ms, median {median} ms"
  es: "{share} de {count} en menos de 16 ms, mediana {median} ms"
cli.bench.window.waiting: {en: "window: waiting for a human", es: "ventana: esperando a un humano"}
cli.bench.window.minimized:
  en: "window: minimized, with computers playing"
  es: "ventana: minimizada, con computadores jugando"
cli.bench.window.load: {en: "{share} of a core", es: "{share} de un núcleo"}
cli.bench.window.memory:
  en: "window: peak memory after {games} games and {resizes} resizes"
  es: "ventana: memoria tras {games} partidas y {resizes} cambios de tamaño"
