date: {en: "{day} {month} {year}, {time}", es: "{day} {month} {year}, {time}"}
date.today: {en: "Today, {time}", es: "Hoy, {time}"}
date.yesterday: {en: "Yesterday, {time}", es: "Ayer, {time}"}
month.1: {en: "Jan", es: "ene"}
month.2: {en: "Feb", es: "feb"}
month.3: {en: "Mar", es: "mar"}
month.4: {en: "Apr", es: "abr"}
month.5: {en: "May", es: "may"}
month.6: {en: "Jun", es: "jun"}
month.7: {en: "Jul", es: "jul"}
month.8: {en: "Aug", es: "ago"}
month.9: {en: "Sep", es: "sep"}
month.10: {en: "Oct", es: "oct"}
month.11: {en: "Nov", es: "nov"}
month.12: {en: "Dec", es: "dic"}
months:  # in full, and in one word each, for the library's search
  en: "January February March April May June July August September October November December"
  es: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"

menu.continue.branch: {en: "Continue a branch: {game}", es: "Seguir la partida alternativa: {game}"}
library.games: {en: "Saved games", es: "Partidas guardadas"}
library.statistics: {en: "Statistics", es: "Estadísticas"}
library.empty: {en: "No games yet", es: "Aún no hay partidas"}
library.about:
  en: "Every game that you play is kept here, move by move, to resume or to replay."
  es: "Todas las que juegues se guardan aquí, jugada a jugada, para reanudarlas o volver a verlas."
library.new_game: {en: "New game of {game}", es: "Nueva partida de {game}"}
library.filter: {en: "{name} ({count})", es: "{name} ({count})"}
library.filter.all: {en: "All", es: "Todas"}
library.filter.unfinished: {en: "Unfinished", es: "Sin terminar"}
library.none_of_these: {en: "No game fits this filter", es: "No hay partidas con este filtro"}
library.variant: {en: "{facts} · {variant}", es: "{facts} · {variant}"}
library.facts: {en: "{level} · {date}", es: "{level} · {date}"}
library.resume: {en: "Resume", es: "Reanudar"}
library.replay: {en: "Replay", es: "Repetición"}
library.review: {en: "Review", es: "Análisis"}
library.delete: {en: "Delete", es: "Borrar"}
library.delete.title: {en: "Delete {count:this game|these games}?", es: "¿Borrar {count:esta partida|estas partidas}?"}
library.delete.listed: {en: "Delete all the games in this list ({count})", es: "Borrar todas las partidas de esta lista ({count})"}
library.delete.many: {en: "Delete {count} games", es: "Borrar {count} partidas"}
library.deleted: {en: "{count} games deleted.", es: "Se borraron {count} partidas."}
library.delete.body.all:
  en: "All your {count} games will be gone for good."
  es: "Tus {count} partidas desaparecerán para siempre."
library.delete.body.listed:
  en: "The {count} games in this list, of your {total}, will be gone for good."
  es: "Las {count} partidas de esta lista, de las {total} que tienes, desaparecerán para siempre."
library.delete.counted:
  en: "The statistics will lose {count} of them."
  es: "Las estadísticas perderán {count} de ellas."
library.delete.unfinished:
  en: "{count} of them {count:is|are} unfinished."
  es: "{count} de ellas {count:está|están} sin terminar."
library.delete.honours: {en: "You will lose {lost}.", es: "Perderás {lost}."}
library.loses.medal: {en: "a medal", es: "una medalla"}
library.loses.level: {en: "your record at one level", es: "tu récord en un nivel"}
library.loses.solo: {en: "a solo record", es: "un récord en solitario"}
library.loses.score.quick: {en: "your best quick-game score", es: "tu récord de puntos en rápidas"}
library.loses.streak.quick: {en: "your longest quick-game streak", es: "tu mejor racha en rápidas"}
library.loses.margin.quick: {en: "your widest quick-game win", es: "tu mayor ventaja en rápidas"}
library.loses.score: {en: "your best score", es: "tu récord de puntos"}
library.loses.streak: {en: "your longest streak", es: "tu mejor racha"}
library.loses.margin: {en: "your widest win", es: "tu mayor ventaja"}
library.delete.which: {en: "{outcome}. {when}", es: "{outcome}. {when}"}
library.delete.body.file:
  en: "The file {file} will be gone for good."
  es: "El archivo {file} desaparecerá para siempre."
library.delete.body.game:
  en: "The {game} game of {date} will be gone for good."
  es: "La partida de {game} del {date} desaparecerá para siempre."
library.delete.body.counted:
  en: "The {game} game of {date} will be gone for good, from the statistics too."
  es: "La partida de {game} del {date} desaparecerá para siempre, también de las estadísticas."
library.up_to: {en: "Up to {level}", es: "Hasta {level}"}
library.among_humans: {en: "Among humans", es: "Entre humanos"}
library.then: {en: "left to {player}", es: "relevo: {player}"}
library.house_rules: {en: "House rules", es: "Reglas caseras"}
library.house_rules.tip:
  en: "Played with edited rules, cards or levels. It earns no medal and sets no record."
  es: "Se jugó con reglas, cartas o niveles editados. No da medallas ni marca récords."
library.house_rules.these:
  en: "{rules} It earns no medal and sets no record."
  es: "{rules} No da medallas ni marca récords."
library.at_first: {en: "at first {player}", es: "al inicio {player}"}
library.seat: {en: "{name} ({player})", es: "{name} ({player})"}
library.unfinished: {en: "Unfinished, {count} {count:move|moves}", es: "Sin terminar, {count} {count:jugada|jugadas}"}
library.given_up: {en: "Given up", es: "Abandono"}
library.given_up.some: {en: "{count} gave up", es: "{count} se {count:rindió|rindieron}"}
library.handed_over.some: {en: "{count} {count:seat|seats} handed over", es: "{count} {count:puesto cedido|puestos cedidos}"}
library.changed_sides: {en: "Changed sides", es: "Otro bando"}
library.changed_sides.tip:
  en: "You left your seat to the computer, and took over {names}."
  es: "Dejaste tu puesto al computador y pasaste a jugar con {names}."
library.handed_over: {en: "Handed over", es: "Cedida"}
library.handed_over.tip:
  en: "A computer took over from {names}. If it wins, the win is its own."
  es: "Un computador sustituyó a {names}. Si gana, la victoria es del computador."
library.won: {en: "{names} won", es: "{count:Ganó|Ganaron} {names}"}
library.you_won: {en: "You won", es: "Ganaste"}
library.on_tie_break: {en: "{outcome} on the tie-break", es: "{outcome} en el desempate"}
library.stand_in_won: {en: "The computer won in {name}'s seat", es: "Ganó el computador en el puesto de {name}"}
library.automaton_won: {en: "The automaton won", es: "Ganó el autómata"}
library.branch: {en: "Branch after move {count}", es: "Alternativa tras la jugada {count}"}
library.branch.start: {en: "Branch from the start", es: "Alternativa desde el inicio"}
library.branch.tip:
  en: "Played on from a replay or a review of another game. It does not count in the statistics."
  es: "Se jugó desde la repetición o el análisis de otra partida. No cuenta en las estadísticas."
library.assisted.label: {en: "Assisted", es: "Asistida"}
library.assisted:
  en: "Assisted: played with hints, with knowledge gained by going back, or with a seat changing between a human and a computer"
  es: "Asistida: se jugó con pistas, con lo aprendido al volver atrás o con algún relevo entre humano y computador"
library.cannot_open: {en: "Cannot be opened", es: "No se puede abrir"}
library.damaged:
  en: "Trouble with {count:a file|some files}"
  es: "Problemas con {count:un archivo|varios archivos}"
library.set_aside:
  en: "The damaged {count:file is|files are} kept, unchanged, in this folder:"
  es: "{count:El archivo dañado se conserva|Los archivos dañados se conservan} tal cual en esta carpeta:"
library.accuracy: {en: "Accuracy {figure}", es: "Acierto: {figure}"}
library.rescued: {en: "Rescued", es: "Recuperada"}
library.rescued.tip:
  en: "What could be read of a damaged file. Its last moves may be missing."
  es: "Lo que se pudo leer de un archivo dañado. Pueden faltar las últimas jugadas."
library.search: {en: "Search by name, level or date", es: "Buscar por nombre, nivel o fecha"}
library.search.clear: {en: "Clear the search", es: "Borrar el texto"}
library.show_all: {en: "Show all games", es: "Ver todas las partidas"}
library.fate.any: {en: "Any result", es: "Cualquier resultado"}
library.fate.played: {en: "Yours", es: "Tuyas"}
library.fate.won: {en: "Won", es: "Ganadas"}
library.fate.lost: {en: "Lost", es: "Perdidas"}
statistics.empty:
  en: "Finish a game against the computer to see your results."
  es: "Termina una partida contra el computador para ver tus resultados."
statistics.played: {en: "Played", es: "{count:Partida|Partidas}"}
statistics.won: {en: "Won", es: "{count:Ganada|Ganadas}"}
statistics.left_out:
  en: "Not counted: unfinished games (unless you gave up), games among computers, and branches from a replay or review."
  es: "No cuentan las partidas sin terminar (salvo si te rendiste), las de solo computadores ni las alternativas (jugadas desde una repetición o un análisis)."
statistics.left_out.some:
  en: "Not counted: unfinished games (unless you gave up), games among computers, and branches played on from a replay or a review (you have {count})."
  es: "No cuentan las partidas sin terminar (salvo si te rendiste), las de solo computadores ni las alternativas (tienes {count})."
statistics.rate: {en: "Win rate", es: "Tasa de victorias"}
statistics.rate.unassisted: {en: "Win rate, unassisted", es: "Tasa de victorias sin ayuda"}
statistics.rate.tip:
  en: "You won {won} of the {count} {count:game|games} that you played against the computer without help."
  es: "Ganaste {won} de {count} {count:partida|partidas} contra el computador sin ayuda."
statistics.with_help: {en: "{label} ({count} assisted)", es: "{label} ({count} {count:asistida|asistidas})"}
statistics.key.own: {en: "You", es: "Tú"}
statistics.key.helped: {en: "You, with help", es: "Tú, con ayuda"}
statistics.key.rival: {en: "Best rival", es: "Mejor rival"}
statistics.scores: {en: "Scores in your latest games", es: "Puntos en tus últimas partidas"}
statistics.scores.tip:
  en: "{own} to {rival} at {level}, {date}. Click to replay it."
  es: "{own} a {rival} en {level}, {date}. Haz clic para ver la repetición."
statistics.scores.more:
  en: "Each finished game against the computer adds a bar, unless you left it halfway."
  es: "Cada partida terminada contra el computador suma una barra, salvo si la dejaste a medias."
statistics.scores.average:
  en: "Average of these {count} games: {own} for you, {rival} for the computer"
  es: "Promedio de estas {count} partidas: {own} para ti y {rival} para el computador"
statistics.accuracy: {en: "Accuracy (%) in the games you reviewed", es: "Acierto (%) en las partidas analizadas"}
statistics.accuracy.tip:
  en: "{figure} accuracy at {level}, {date}."
  es: "{figure} de acierto en {level}, {date}."
statistics.accuracy.rival: {en: "Your best rival had {figure}.", es: "Tu mejor rival logró un {figure}."}
statistics.habit.tip: {en: "Open the review of the last game in which it came up", es: "Abrir el análisis de la última partida en la que ocurrió"}
statistics.accuracy.more:
  en: "Each game that you review adds a bar, if it has enough moves to measure."
  es: "Cada partida que analices suma una barra, si tiene jugadas suficientes que medir."
statistics.habit:
  en: "To work on: your costliest fault in {count} of these {total} games"
  es: "Para mejorar: tu fallo más caro en {count} de estas {total} partidas"
statistics.form: {en: "Latest games", es: "Últimas partidas"}
statistics.form.won: {en: "Won at {level}, {date}", es: "Victoria en {level}, {date}"}
statistics.form.shared: {en: "A shared win at {level}, {date}", es: "Victoria compartida en {level}, {date}"}
statistics.form.lost: {en: "Lost at {level}, {date}", es: "Derrota en {level}, {date}"}
statistics.form.computer:
  en: "You and the computer shared the winning seat at {level}, {date}. It is not your win."
  es: "Compartiste el puesto ganador con el computador en {level}, {date}. No cuenta como victoria tuya."
statistics.levels: {en: "Wins by level{unassisted:, without help|}", es: "Victorias por nivel{unassisted:, sin ayuda|}"}
statistics.medal.won: {en: "You have won at {level} without help.", es: "Ya ganaste sin ayuda en el nivel {level}."}
statistics.medal.to_win:
  en: "Win at {level} without help to earn this medal."
  es: "Gana sin ayuda en el nivel {level} para conseguir esta medalla."
statistics.medal.house_rules:
  en: "Quick games and other house rules earn no medal. Win at {level} with the original rules."
  es: "Las partidas rápidas y las demás reglas caseras no dan medallas. Gana en el nivel {level} con las reglas originales."
statistics.bests: {en: "Records", es: "Récords"}
statistics.bests.unassisted: {en: "Records, without help", es: "Récords sin ayuda"}
statistics.bests.by_level: {en: "At each level", es: "En cada nivel"}
statistics.bests.usual: {en: "Records, without house rules", es: "Récords sin reglas caseras"}
statistics.bests.usual.unassisted: {en: "Records, without help or house rules", es: "Récords sin ayuda ni reglas caseras"}
statistics.bests.quick: {en: "Records in quick games", es: "Récords en partidas rápidas"}
statistics.bests.quick.unassisted: {en: "Records in quick games, without help", es: "Récords en partidas rápidas, sin ayuda"}
statistics.streak: {en: "Longest streak", es: "Mejor racha"}
statistics.streak.tip: {en: "The most wins in a row, without help or house rules.", es: "El mayor número de victorias seguidas, sin ayuda ni reglas caseras."}
statistics.score: {en: "Best score", es: "Más puntos"}
statistics.score.tip:
  en: "Your highest score against the computer, without help or house rules."
  es: "Tu mayor puntuación contra el computador, sin ayuda ni reglas caseras."
statistics.margin: {en: "Widest win", es: "Mayor ventaja"}
statistics.margin.tip:
  en: "Your largest lead over the best computer in a win without help or house rules."
  es: "Tu mayor ventaja sobre el mejor computador en una victoria sin ayuda ni reglas caseras."
statistics.streak.tip.quick: {en: "The most quick games won in a row, without help.", es: "El mayor número de partidas rápidas ganadas seguidas y sin ayuda."}
statistics.score.tip.quick:
  en: "Your highest score in a quick game against the computer, without help."
  es: "Tu mayor puntuación en una partida rápida contra el computador, sin ayuda."
statistics.margin.tip.quick:
  en: "The widest lead by which you have won a quick game, without help."
  es: "La mayor ventaja con la que has ganado una partida rápida, sin ayuda."
statistics.level_score.tip: {en: "Your highest score at {level}.", es: "Tu mayor puntuación en {level}."}
statistics.level_margin.tip: {en: "Your widest win at {level}.", es: "Tu victoria con más ventaja en {level}."}
statistics.feat.tip: {en: "{meaning} Replay the game of {date}.", es: "{meaning} Mira la repetición de la partida del {date}."}
statistics.solo.tip:
  en: "{won:Won|Lost} with {yours} to the automaton's {rival}."
  es: "{won:Victoria|Derrota} con {yours} frente a {rival} del autómata."
statistics.solo.named: {en: "{name}: {outcome}", es: "{name}: {outcome}"}
statistics.learning: {en: "Learning", es: "Aprendizaje"}
statistics.people: {en: "Wins in games with friends", es: "Victorias en partidas entre amigos"}
statistics.tables: {en: "Wins by number of players", es: "Victorias por número de jugadores"}
statistics.tables.assisted: {en: "Assisted games, counted separately", es: "Partidas asistidas, por separado"}
statistics.seats: {en: "{count} players", es: "{count} jugadores"}
statistics.seats.solo: {en: "Solo", es: "En solitario"}
statistics.played.against: {en: "{count} among humans", es: "{count} entre humanos"}
statistics.won.against: {en: "against the computer", es: "contra el computador"}
statistics.no_wins: {en: "No wins", es: "Sin victorias"}
statistics.only_assisted: {en: "Assisted only", es: "Solo asistidas"}
statistics.out_of: {en: "{done} of {count}", es: "{done} de {count}"}
statistics.solo: {en: "Best solo scores", es: "Mejores puntuaciones en solitario"}
statistics.solo.assisted: {en: "Best solo scores, assisted", es: "Mejores en solitario, asistidas"}
