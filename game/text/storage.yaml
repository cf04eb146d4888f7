record.not_a_record: {en: "This is not a saved game: it has no “game”, “seats” or “moves”.", es: "Esto no es una partida guardada: no tiene «game», «seats» ni «moves»."}
record.move: {en: "Move {number}: {reason}", es: "Jugada {number}: {reason}"}
record.cut_short: {en: "The file is cut short: “result” should follow the moves.", es: "El archivo está incompleto: tras las jugadas debería venir «result»."}
record.too_many_moves: {en: "A saved game can hold at most {count} moves.", es: "Una partida guardada admite como máximo {count} jugadas."}
record.change_order: {en: "“after” counts the moves made before a change. It cannot be less than in the change before, nor more than the game has.", es: "«after» cuenta las jugadas hechas antes de un cambio. No puede ser menor que en el cambio anterior ni mayor que el total de jugadas."}
record.branch_point: {en: "“branched_at” counts the moves taken over from another game. It cannot be more than the {count} that this game has.", es: "«branched_at» cuenta las jugadas tomadas de otra partida. No puede ser mayor que el total de jugadas, que es {count}."}
record.hinted_move: {en: "“hinted” lists the moves that followed a hint. There is no move {number}: this game has {count}.", es: "«hinted» enumera las jugadas que siguieron una pista. No existe la jugada {number}: esta partida tiene {count}."}
record.other_result: {en: "The moves do not lead to this result. If you edited them, write “result: null”.", es: "Las jugadas no llevan a este resultado. Si las editaste, escribe «result: null»."}
record.unknown_edition: {en: "This version does not have the definitions “{found}”. The game may come from a newer version: update the program to open it.", es: "Esta versión no tiene las definiciones «{found}». Puede que la partida sea de una versión más reciente: actualiza el programa para abrirla."}

storage.disk_full: {en: "The disk is full.", es: "El disco está lleno."}
storage.read_only: {en: "The folder cannot be written to.", es: "No se puede escribir en la carpeta."}
storage.not_a_folder: {en: "A file stands where a folder should be.", es: "Hay un archivo donde debería haber una carpeta."}
storage.other_cause: {en: "The system says: {cause}.", es: "El sistema dice: {cause}."}
storage.not_saved: {en: "This game is not being saved in {folder}. {cause}", es: "Esta partida no se está guardando en {folder}. {cause}"}
storage.not_deleted: {en: "{file} could not be deleted. {cause}", es: "No se pudo borrar {file}. {cause}"}
storage.notice: {en: "{outcome} {cause}", es: "{outcome} {cause}"}
storage.notice.set_aside: {en: "{outcome} {cause} The file is now in {folder}.", es: "{outcome} {cause} El archivo está ahora en {folder}."}
storage.cause: {en: "{file}, line {line}: {problem}", es: "{file}, línea {line}: {problem}"}
storage.cause.whole: {en: "{file}: {problem}", es: "{file}: {problem}"}
storage.lost: {en: "A saved game is damaged, and none of it could be rescued.", es: "Una partida guardada está dañada y no se pudo recuperar nada."}
storage.rescued: {en: "A damaged game is back in your library, up to move {count}.", es: "Una partida dañada vuelve a tu biblioteca, hasta la jugada {count}."}
storage.rescued.whole: {en: "A damaged game is back in your library, with all its moves.", es: "Una partida dañada vuelve a tu biblioteca con todas sus jugadas."}
storage.partly_read: {en: "The file is damaged, so the game opens as it stood after move {count}.", es: "El archivo está dañado, así que la partida se abre tal como estaba tras la jugada {count}."}
storage.partly_read.whole: {en: "The file is damaged, but the game opens with all its moves.", es: "El archivo está dañado, pero la partida se abre con todas sus jugadas."}

settings.set_aside: {en: "Your settings were damaged. Only those that could not be read are back to their defaults.", es: "Tus ajustes estaban dañados. Solo se restablecieron los que no se pudieron leer."}
settings.left_alone: {en: "Your settings file is left as it is, so changes are not saved.", es: "Tu archivo de ajustes se deja como está, así que los cambios no se guardan."}
settings.not_saved: {en: "The settings could not be saved in {folder}. {cause}", es: "No se pudieron guardar los ajustes en {folder}. {cause}"}
