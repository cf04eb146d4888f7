date: {en: "{day} {month} {year}, {time}", es: "{day} {month} {year}, {time}"}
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

library.games: {en: "Saved games", es: "Partidas guardadas"}
library.statistics: {en: "Statistics", es: "Estadísticas"}
library.empty:
  en: "No games yet. Every game that you play is kept here, move by move."
  es: "Aún no hay partidas. Todas las que juegues se guardarán aquí, jugada a jugada."
library.filter.all: {en: "All", es: "Todas"}
library.filter.unfinished: {en: "Unfinished", es: "Sin terminar"}
library.none_of_these: {en: "No saved game fits this filter.", es: "No hay partidas guardadas con este filtro."}
library.variant: {en: "{facts} · {variant}", es: "{facts} · {variant}"}
library.facts: {en: "{level} · {date}", es: "{level} · {date}"}
library.resume: {en: "Resume", es: "Reanudar"}
library.replay: {en: "Replay", es: "Reproducir"}
library.delete: {en: "Delete", es: "Borrar"}
library.delete.title: {en: "Delete this game?", es: "¿Borrar esta partida?"}
library.delete.body:
  en: "The game of {date} will be gone for good, from the statistics too."
  es: "La partida del {date} desaparecerá para siempre, también de las estadísticas."
library.seat: {en: "{name} ({player})", es: "{name} ({player})"}
library.unfinished: {en: "Unfinished, {count} {count:move|moves}", es: "Sin terminar, {count} {count:jugada|jugadas}"}
library.won: {en: "{names} won", es: "{count:Ganó|Ganaron} {names}"}
library.assisted:
  en: "Assisted: played with hints or with knowledge gained by going back"
  es: "Asistida: se jugó con pistas o con lo aprendido al volver atrás"
library.cannot_open: {en: "Cannot be opened", es: "No se puede abrir"}
library.damaged: {en: "A file was damaged", es: "Había un archivo dañado"}
statistics.empty:
  en: "Finish a game against the computer to see your results."
  es: "Termina una partida contra el computador para ver tus resultados."
statistics.played: {en: "Played", es: "Partidas"}
statistics.won: {en: "Won", es: "Ganadas"}
statistics.share: {en: "{won} of {played} with no help", es: "{won} de {played} sin ayuda"}
statistics.with_help: {en: "{label} ({count} assisted)", es: "{label} ({count} con ayuda)"}
statistics.form: {en: "Latest games", es: "Últimas partidas"}
statistics.form.won: {en: "Won at {level}, {date}", es: "Victoria en {level}, {date}"}
statistics.form.lost: {en: "Lost at {level}, {date}", es: "Derrota en {level}, {date}"}
statistics.levels: {en: "Wins by level", es: "Victorias por nivel"}
statistics.levels.assisted: {en: "Assisted games, counted apart", es: "Partidas asistidas, contadas aparte"}
statistics.seats: {en: "{count} players", es: "{count} jugadores"}
statistics.seats.solo: {en: "Solo", es: "En solitario"}
statistics.among_humans:
  en: "And {count} {count:game|games} among humans alone."
  es: "Y {count} {count:partida|partidas} solo entre humanos."
statistics.unplayed: {en: "No games", es: "Sin partidas"}
statistics.out_of: {en: "{done} of {count}", es: "{done} de {count}"}
statistics.solo: {en: "Best solo scores", es: "Mejores puntuaciones en solitario"}
statistics.solo.assisted: {en: "Best solo scores, assisted", es: "Mejores en solitario, asistidas"}
