verbatim: {en: "{text}", es: "{text}"}

setup.unknown_player: {en: "There is no computer player “{player}”. There are {players}; a plug-in is written FILE.py:Class.", es: "No existe el jugador computador «{player}». Existen {players}; un complemento se escribe ARCHIVO.py:Clase."}
setup.other_game: {en: "The set-up is for {found}, not for {game}.", es: "La preparación es de {found}, no de {game}."}
setup.position_seats: {en: "The players must be those of the position's seats: {seats}.", es: "Los jugadores deben ser los de los puestos de la posición: {seats}."}
setup.human_in_arena: {en: "The arena is for computers only. To take a seat yourself, use “play”.", es: "La arena es solo para computadores. Para ocupar tú un puesto, usa «play»."}

match.no_move_given: {en: "The player has not chosen a move yet.", es: "El jugador aún no ha elegido una jugada."}
match.not_over: {en: "The game is not finished yet.", es: "La partida aún no ha terminado."}
match.no_undo: {en: "There is no move that can be undone.", es: "No hay ninguna jugada que se pueda deshacer."}
match.no_redo: {en: "There is no move to redo.", es: "No hay ninguna jugada que rehacer."}
match.only_humans_give_up: {en: "Only a human can give up.", es: "Solo un humano puede rendirse."}

plugin.no_file: {en: "The plug-in {player} cannot be loaded: there is no file {file}.", es: "No se puede cargar el complemento {player}: no existe el archivo {file}."}
plugin.no_class: {en: "The plug-in {player} cannot be loaded: its file has no class “{name}”.", es: "No se puede cargar el complemento {player}: su archivo no tiene ninguna clase «{name}»."}
plugin.not_a_controller: {en: "The plug-in {player} cannot be loaded: “{name}” is not a subclass of ComputerController.", es: "No se puede cargar el complemento {player}: «{name}» no es una subclase de ComputerController."}
plugin.import_failed: {en: "The plug-in {player} failed to import. {error}", es: "El complemento {player} falló al importarse. {error}"}
plugin.build_failed: {en: "The plug-in {player} could not be built as Class(rules, seed=…). {error}", es: "No se pudo crear el complemento {player} como Clase(rules, seed=…). {error}"}
plugin.raised: {en: "The plug-in {player} failed while choosing its move. {error}", es: "El complemento {player} falló al elegir su jugada. {error}"}
plugin.illegal: {en: "{player} answered “{move}”, which is not a legal move. {reason}", es: "{player} respondió «{move}», que no es una jugada legal. {reason}"}
plugin.died: {en: "The plug-in {player} died: its process ended without an answer.", es: "El complemento {player} se detuvo: su proceso terminó sin responder."}
plugin.silent: {en: "The plug-in {player} gave no answer in {seconds} s.", es: "El complemento {player} no respondió en {seconds} s."}
plugin.untrusted: {en: "{seat} was played by the plug-in {player}. A saved game never runs code, so choose who plays that seat now.", es: "En el puesto {seat} jugaba el complemento {player}. Una partida guardada nunca ejecuta código, así que elige quién lo ocupa ahora."}

worker.cancelled: {en: "The computer's work was cancelled.", es: "Se canceló el cálculo del computador."}
worker.died: {en: "The process in which the computer thinks ended without an answer.", es: "El proceso en el que piensa el computador terminó sin responder."}
worker.failed: {en: "The computer met an unexpected error. {error}", es: "El computador encontró un error inesperado. {error}"}
