back: {en: "Back", es: "Volver"}
cancel: {en: "Cancel", es: "Cancelar"}
close: {en: "Close", es: "Cerrar"}
ok: {en: "OK", es: "Aceptar"}
lines: {en: "{first}\n{second}", es: "{first}\n{second}"}
sentences: {en: "{first} {second}", es: "{first} {second}"}
signed: {en: "{number:+d}", es: "{number:+d}"}
game.elements: {en: "Elements", es: "Elementos"}
game.multiuniversum: {en: "Multiuniversum", es: "Multiuniversum"}
player.human: {en: "Human", es: "Humano"}
player.automaton: {en: "Automaton", es: "Autómata"}
player.random: {en: "Random", es: "Al azar"}
player.closed: {en: "Closed", es: "Cerrado"}
player.you: {en: "You", es: "Tú"}
player.rival: {en: "Rival", es: "Rival"}
menu.tagline:
  en: "Two tabletop games, easy to learn and hard to master"
  es: "Dos juegos de mesa fáciles de aprender y difíciles de dominar"
menu.about.elements:
  en: "Spread, build and strike across a board of six elements.\nFor 2 to 6 wizards."
  es: "Expándete, construye y ataca en un tablero de seis elementos.\nDe 2 a 6 magos."
menu.about.multiuniversum:
  en: "Seal the portals to other worlds before your rivals do.\nFor 1 to 5 scientists."
  es: "Sella los portales a otros mundos antes que tus rivales.\nDe 1 a 5 científicos."
menu.play: {en: "Play", es: "Jugar"}
menu.tutorial: {en: "Tutorial", es: "Tutorial"}
menu.tutorial.progress: {en: "Lessons finished: {done} of {total}", es: "Lecciones terminadas: {done} de {total}"}
menu.puzzles.progress: {en: "Puzzles solved: {done} of {total}", es: "Retos resueltos: {done} de {total}"}
menu.puzzles: {en: "Puzzles", es: "Retos"}
menu.rules: {en: "Rules", es: "Reglas"}
menu.offer: {en: "Learn it in ten minutes", es: "Aprende en diez minutos"}
menu.offer.no: {en: "No, thanks", es: "No, gracias"}
menu.continue: {en: "Continue: {game}", es: "Continuar: {game}"}
menu.library: {en: "Library", es: "Biblioteca"}
menu.library.tip: {en: "Your saved games, replays and statistics", es: "Tus partidas guardadas, repeticiones y estadísticas"}
menu.credits: {en: "Credits", es: "Créditos"}
menu.quit: {en: "Quit", es: "Salir"}

setup.level: {en: "Level", es: "Nivel"}
setup.level.aprendiz:
  en: "{level} makes a beginner's mistakes: a rival to learn with."
  es: "El {level} comete errores de principiante: ideal para aprender."
setup.level.journeyman:
  en: "{level} punishes plain mistakes, but can be outplanned."
  es: "El {level} castiga los errores claros, pero no lo ve todo."
setup.level.maestro:
  en: "{level} holds nothing back: beating it is a feat."
  es: "El {level} no regala nada: ganarle es una hazaña."
setup.level.mixed:
  en: "Each computer plays at the strength shown beside it."
  es: "Cada computador juega al nivel que tiene al lado."
setup.players: {en: "Players", es: "Jugadores"}
setup.scoring: {en: "Scoring", es: "Puntuación"}
setup.first: {en: "Who starts", es: "Quién empieza"}
setup.at_random: {en: "At random", es: "Al azar"}
setup.name_too_long:
  en: "A name can have up to {count} characters."
  es: "El nombre puede tener {count} caracteres como máximo."
setup.name_twice:
  en: "Two players would be called “{name}”. Change one of the names."
  es: "Habría dos jugadores con el nombre «{name}». Cambia uno de los dos."
setup.name: {en: "Name (optional)", es: "Nombre (opcional)"}
setup.start: {en: "Start the game", es: "Empezar la partida"}
setup.solo: {en: "Play solo", es: "Jugar en solitario"}
setup.with_rival: {en: "Play against a computer", es: "Jugar contra el computador"}
setup.to_computer: {en: "A person plays this seat. Click to give it to the computer.", es: "En este puesto juega una persona. Haz clic para dárselo al computador."}
setup.to_human: {en: "The computer plays this seat. Click to give it to a person.", es: "En este puesto juega el computador. Haz clic para dárselo a una persona."}
setup.help:
  en: "Click a seat to change it: human, computer, closed."
  es: "Haz clic en un puesto para cambiarlo: humano, computador, cerrado."
pictures.missing:
  en: "{count:Picture|Pictures} not found: {files}. The game draws {count:one|others} instead."
  es: "No se {count:encuentra la imagen|encuentran las imágenes} {files}. El juego dibuja {count:otra|otras} en su lugar."
pictures.missing.more:
  en: "{count} pictures were not found, such as {files}. The game draws others instead."
  es: "No se encuentran {count} imágenes, como {files}. El juego dibuja otras en su lugar."
pictures.unreadable:
  en: "{files} {count:is|are} damaged or in another format. Save {count:it|them} again as PNG or JPEG."
  es: "{count:La imagen|Las imágenes} {files} {count:está dañada o tiene|están dañadas o tienen} otro formato. Vuelve a {count:guardarla|guardarlas} como PNG o JPEG."
pictures.unreadable.more:
  en: "{count} pictures, such as {files}, are damaged or in another format. Save them again as PNG or JPEG."
  es: "Hay {count} imágenes dañadas o de otro formato, como {files}. Vuelve a guardarlas como PNG o JPEG."
setup.edited: {en: "Your edited game", es: "Tu versión editada"}
setup.edited.switch: {en: "Use the original", es: "Usar la original"}
setup.original: {en: "The original game", es: "La versión original"}
setup.original.switch: {en: "Use my edited one", es: "Usar mi versión editada"}
house.radius: {en: "Cells on the board", es: "Casillas del tablero"}
house.radius.is: {en: "{count} cells", es: "{count} casillas"}
house.actions: {en: "Actions in a turn", es: "Acciones por turno"}
house.actions.is: {en: "{count} {count:action|actions} a turn", es: "{count} {count:acción|acciones} por turno"}
house.hand: {en: "Cards in a hand", es: "Cartas en la mano"}
house.hand.is: {en: "a hand of {count} {count:card|cards}", es: "mano de {count} {count:carta|cartas}"}
house.empty_stacks: {en: "Empty stacks that end the game", es: "Pilas vacías para terminar"}
house.empty_stacks.is:
  en: "an end at {count} empty {count:stack|stacks}"
  es: "final con {count} {count:pila vacía|pilas vacías}"
house.elements.radius:
  en: "Each element's tokens grow and shrink with the board."
  es: "Las fichas de cada elemento aumentan o disminuyen con el tablero."
house.elements.actions:
  en: "With more than 2, knockouts come early. You can turn on warnings in Settings."
  es: "Con más de 2, es fácil quedar fuera pronto. Puedes activar los avisos en Ajustes."
house.multiuniversum.actions:
  en: "With more than 3, the review's explanations can miss the longest plans."
  es: "Con más de 3, las explicaciones del análisis pueden omitir los planes más largos."
house.multiuniversum.hand:
  en: "Each action takes a card. Large hands leave a thin deck among many players."
  es: "Cada acción gasta una carta. Con muchos jugadores, una mano grande agota el mazo."
house.multiuniversum.empty_stacks: {en: "The fewer, the shorter the game.", es: "Cuantas menos, más corta es la partida."}
house.quick: {en: "Quick game", es: "Partida rápida"}
house.quick.is: {en: "a quick game on {count} cells", es: "partida rápida de {count} casillas"}
house.quick.tip:
  en: "A board of {count} cells and fewer tokens, for a game about half as long. It has records of its own, and earns no medal."
  es: "Un tablero de {count} casillas y menos fichas: la partida dura más o menos la mitad. Tiene sus propios récords, pero no da medallas."
house.usually: {en: "Usually {count}", es: "Lo normal: {count}"}
house.usual: {en: "The usual rules", es: "Reglas normales"}
house.in_force: {en: "House rules: {rulings}.", es: "Reglas caseras: {rulings}."}
house.edited: {en: "House rules: edited cards, elements or levels.", es: "Reglas caseras: cartas, elementos o niveles editados."}
house.and_edited: {en: "edited files", es: "archivos editados"}
house.note.quick:
  en: "This is a quick game: it has records of its own, and earns no medal. With any other change it sets no record."
  es: "Así es una partida rápida: tiene sus propios récords, pero no da medallas. Con cualquier otro cambio, no marca récords."
house.note:
  en: "A game with house rules earns no medal and sets no record. To change more, edit the cards and elements from the settings."
  es: "Con reglas caseras no hay medallas ni récords. Para cambiar más cosas, edita las cartas y los elementos desde los ajustes."
option.scoring.standard: {en: "Standard", es: "Normal"}
option.scoring.basic: {en: "Basic", es: "Básica"}
option.scoring.deadly: {en: "Deadly", es: "Mortal"}
option.scoring.standard.note:
  en: "Standard scoring: portals give their points, and sets of dimensions give bonuses."
  es: "Puntuación normal: puntúan los portales y los conjuntos de dimensiones."
option.scoring.basic.note:
  en: "Basic scoring: no bonuses for sets. The best choice for a first game."
  es: "Puntuación básica: sin bonos por conjuntos. Ideal para la primera partida."
option.scoring.deadly.note:
  en: "Deadly scoring: no bonuses, and you lose the portals of any dimension on show at the end."
  es: "Puntuación mortal: sin bonos, y pierdes los portales de las dimensiones visibles al final."
setup.score_to_beat: {en: "Your best at this level and variant: {score}.", es: "Tu récord con este nivel y variante: {score}."}
option.short: {en: "Short game", es: "Partida corta"}
option.short.note:
  en: "Short game: each stack starts with one portal fewer, removed unseen."
  es: "Partida corta: cada pila empieza con un portal menos, que se retira sin verlo."

faults:
  en: "{count} {count:fault|faults} in the edited files"
  es: "{count} {count:error|errores} en los archivos editados"
faults.folder: {en: "In {folder}:", es: "En {folder}:"}
faults.again: {en: "Read them again", es: "Volver a leerlos"}
faults.originals: {en: "Play with the originals", es: "Jugar con los originales"}

settings.language: {en: "Language", es: "Idioma"}
settings.speed: {en: "Animation", es: "Animación"}
settings.speed.slow: {en: "Slow", es: "Lenta"}
settings.speed.normal: {en: "Normal", es: "Normal"}
settings.speed.fast: {en: "Fast", es: "Rápida"}
settings.speed.instant: {en: "Instant", es: "Instantánea"}
settings.volume: {en: "Volume", es: "Volumen"}
settings.muted: {en: "Mute the sound", es: "Silenciar el sonido"}
settings.full_screen: {en: "Full screen (F11)", es: "Pantalla completa (F11)"}
settings.cell_names:
  en: "Show the names of the empty cells in Elements"
  es: "Mostrar el nombre de las casillas libres en Elementos"
settings.coaching:
  en: "Coaching marks: warn me of a sudden loss"
  es: "Avisos: advertirme si estoy a punto de perder"
settings.remarks:
  en: "Let the wizards speak in Elements"
  es: "Dejar que los magos hablen en Elementos"
settings.edit: {en: "Edit cards and elements", es: "Editar cartas y elementos"}
settings.edit.tip:
  en: "Change cards, portals, elements and levels in a text editor"
  es: "Cambia cartas, portales, elementos y niveles con un editor de texto"
settings.edit.body:
  en: "The games' files are in this folder, with comments that explain each key:\n{folder}\nSave your changes, and the next game that you start from the menu will use them."
  es: "Los archivos de los juegos están en esta carpeta, con comentarios que explican cada clave:\n{folder}\nGuarda tus cambios y los usará la próxima partida que empieces desde el menú."

crash: {en: "Something went wrong", es: "Algo salió mal"}
crash.body:
  en: "The program met an error that it did not expect. If a game was in progress, it was saved at its last move: choose Continue to take it up. The details are in:\n{log}"
  es: "El programa encontró un error inesperado. Si había una partida en curso, quedó guardada en su última jugada: elige Continuar para retomarla. Los detalles están en:\n{log}"

credits.games: {en: "The games", es: "Los juegos"}
credits.games.body:
  en: "Elements follows Wizard Hex, by Trouble Brothers. Multiuniversum was designed by Manuel Correia and published by Board&Dice."
  es: "Elementos se basa en Wizard Hex, de Trouble Brothers. Multiuniversum es un diseño de Manuel Correia, publicado por Board&Dice."
credits.edition: {en: "This edition", es: "Esta edición"}
credits.edition.body:
  en: "Version {version}. It is unofficial: the designers and publishers have no part in it. Its code, cards, pictures, sounds and texts are our own, under the MIT licence. If you enjoy these games, look for the originals."
  es: "Versión {version}. No es oficial: sus autores y editoriales no han participado en ella. El código, las cartas, las ilustraciones, los sonidos y los textos son propios y tienen licencia MIT. Si te gustan estos juegos, busca los originales."
credits.type: {en: "Typefaces and icons", es: "Tipografías e iconos"}
credits.type.body:
  en: "Cinzel, Alegreya Sans, Oxanium and Exo 2, under the SIL Open Font License. Interface icons from Lucide, under the ISC licence. The licences come with the game, in assets/licences."
  es: "Cinzel, Alegreya Sans, Oxanium y Exo 2, con la licencia SIL Open Font License. Iconos de la interfaz de Lucide, con licencia ISC. Las licencias se incluyen con el juego, en assets/licences."
credits.built: {en: "Built with", es: "Hecho con"}
credits.built.body:
  en: "Python, pygame-ce, NumPy, PyYAML, pydantic, platformdirs, threadpoolctl and tqdm."
  es: "Python, pygame-ce, NumPy, PyYAML, pydantic, platformdirs, threadpoolctl y tqdm."

keys.everywhere: {en: "Everywhere", es: "En todas partes"}
keys.table: {en: "At any table", es: "En cualquier mesa"}
keys.elements: {en: "Elements", es: "Elementos"}
keys.multiuniversum: {en: "Multiuniversum", es: "Multiuniversum"}
keys.replay: {en: "Replays and lessons", es: "Repeticiones y lecciones"}
keys.focus.key: {en: "Tab, arrows", es: "Tab, flechas"}
keys.focus.does: {en: "Move the focus", es: "Pasar de un botón o casilla a otro"}
keys.press.key: {en: "Enter, Space", es: "Intro, Espacio"}
keys.press.does:
  en: "Press what has the focus; hurry an animation"
  es: "Pulsar lo resaltado; acelerar una animación"
keys.back.key: {en: "Esc", es: "Esc"}
keys.back.does: {en: "Cancel a choice, go back or pause", es: "Cancelar una elección, volver o pausar"}
keys.scroll.key: {en: "PgUp, PgDn", es: "RePág, AvPág"}
keys.scroll.does: {en: "Scroll", es: "Desplazar"}
keys.full_screen.key: {en: "F11", es: "F11"}
keys.full_screen.does: {en: "Full screen", es: "Pantalla completa"}
keys.rules.key: {en: "R, F1", es: "R, F1"}
keys.rules.does: {en: "The rulebook", es: "El reglamento"}
keys.keys.key: {en: "K", es: "K"}
keys.keys.does: {en: "This page", es: "Esta página"}
keys.log.key: {en: "L", es: "L"}
keys.log.does: {en: "Enlarge the list of moves when it is cramped", es: "Ampliar la lista de jugadas si queda corta"}
keys.hint.key: {en: "H, J", es: "H, J"}
keys.hint.does: {en: "Ask for a hint, play it", es: "Pedir una pista, jugarla"}
keys.undo.key: {en: "U, Y", es: "U, Y"}
keys.undo.does: {en: "Undo, redo (also Ctrl+Z, Ctrl+Y)", es: "Deshacer, rehacer (también Ctrl+Z, Ctrl+Y)"}
keys.watch.key: {en: "P, N, F, End", es: "P, N, F, Fin"}
keys.watch.does: {en: "Watching computers: pause, one move, speed up, skip", es: "Si solo juegan computadores: pausar, avanzar, acelerar, saltar"}
keys.element.key: {en: "1, 2, 3", es: "1, 2, 3"}
keys.element.does: {en: "Pick an element in the tray; your own is 2", es: "Elegir un elemento de la bandeja; el tuyo es el 2"}
keys.pass.key: {en: "E", es: "E"}
keys.pass.does: {en: "Pass", es: "Pasar"}
keys.finish.key: {en: "F, End", es: "F, Fin"}
keys.finish.does: {en: "Finish a decided game; skip to its result", es: "Terminar una partida decidida; saltar al resultado"}
keys.card.key: {en: "1 to 9", es: "1 a 9"}
keys.card.does: {en: "Pick a card, then a transformer or portal", es: "Elegir una carta, y luego un transformador o portal"}
keys.use.key: {en: "A, T, D", es: "A, T, D"}
keys.use.does: {en: "Play, prepare or discard the chosen card", es: "Jugar, preparar o descartar la carta elegida"}
keys.end_turn.key: {en: "E", es: "E"}
keys.end_turn.does: {en: "End the turn", es: "Terminar el turno"}
keys.discards.key: {en: "B", es: "B"}
keys.discards.does: {en: "Browse the discard pile", es: "Ver la pila de descarte"}
keys.enlarge.key: {en: "Z, right click", es: "Z, clic derecho"}
keys.enlarge.does: {en: "Enlarge a card, a stack or a lab", es: "Ampliar una carta, una pila o un laboratorio"}
keys.step.key: {en: "Arrows, Home, End", es: "Flechas, Inicio, Fin"}
keys.step.does: {en: "Step through a replay; P plays it", es: "Recorrer una repetición; con P avanza sola"}
keys.next.key: {en: "N", es: "N"}
keys.next.does: {en: "The next step, puzzle or marked move", es: "Siguiente paso, reto o jugada marcada"}
keys.review.key: {en: "O, G, C", es: "O, G, C"}
keys.review.does:
  en: "Open a review's overview, change its graph, compare two moves"
  es: "Ver el resumen del análisis, cambiar de gráfica, comparar dos jugadas"
keys.shortcut: {en: "{action}: key {key}", es: "{action}: tecla {key}"}
no_screen:
  en: "No window can be opened ({cause}). Start the game from a desktop; arena, replay, review and check work without one."
  es: "No se puede abrir ninguna ventana ({cause}). Inicia el juego desde un escritorio; arena, replay, review y check funcionan sin él."
