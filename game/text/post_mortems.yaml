# What a lost game came down to. Each is two lines at most in a review's overview.
elements.post_mortem.caught_early:
  en: "{element} never had more than {peak:one stack|{peak} stacks}, so it was easy to wipe out. It still had {count} {count:token|tokens} to grow with."
  es: "{element} nunca pasó de {peak:una pila|{peak} pilas}, y con tan poco era presa fácil. Le {count:quedaba|quedaban} {count} {count:ficha|fichas} para crecer."
elements.post_mortem.worn_down:
  en: "{element} grew to {peak} {peak:cell|cells}, but was worn down: it lost {total} tokens in fights, {blame}."
  es: "{element} llegó a {peak} {peak:casilla|casillas}, pero cayó por desgaste: perdió {total} fichas en combate, {blame}."
elements.post_mortem.traded_away:
  en: "{element} lost {total} tokens in fights, {count} of them in its own attacks. An attack costs as much as it takes."
  es: "{element} perdió {total} fichas en combate, {count} de ellas en sus propios ataques. Atacar cuesta tanto como quita."
elements.post_mortem.tie_break:
  en: "Level at {cells} {cells:cell|cells}, {loser} lost on the allies' cells: {count}, against {rival}'s {theirs}."
  es: "Con empate a {cells}, {loser} perdió por las casillas de los aliados: {count}, frente a {theirs} de {rival}."
elements.post_mortem.overrun:
  en: "{element} held {peak} cells until move {ply}, then lost {count} of them in fights, {blame}."
  es: "{element} tuvo {peak} casillas hasta la jugada {ply}, y luego perdió {count} en combate, {blame}."
elements.post_mortem.boxed_in:
  en: "{element} was boxed in at move {ply}, with {count} {count:token|tokens} left and nowhere to expand."
  es: "{element} se quedó sin sitio donde expandirse en la jugada {ply}, cuando aún tenía {count} {count:ficha|fichas}."
elements.post_mortem.fights:
  en: "{element} lost {count} {count:token|tokens} in fights, to {other}'s {theirs}. Every lost token could have held a cell."
  es: "Los combates le costaron {count} {count:ficha|fichas} a {element} y {theirs} a {other}. Cada una podría haber ocupado una casilla."
elements.post_mortem.height:
  en: "Building stacks up cost {element} {count} {count:token|tokens}{by_rivals:, mostly at other players' hands|}, to {other}'s {theirs}. Height scores nothing."
  es: "Subir pilas le costó a {element} {count} {count:ficha|fichas}{by_rivals:, sobre todo por jugadas ajenas|}, frente a {theirs} de {other}. La altura no da puntos."
elements.post_mortem.unplaced:
  en: "The game ended with {count} of {element}'s tokens still to place, and {theirs} of {other}'s."
  es: "La partida acabó con {count} {count:ficha|fichas} de {element} sin poner, frente a {theirs} de {other}."
elements.blame.all: {en: "all to {foes}", es: "todas contra {foes}"}
elements.blame.chiefly: {en: "chiefly to {foes}", es: "sobre todo contra {foes}"}
elements.blame.spent:
  en: "mostly as {rival} sent its stacks to attack"
  es: "sobre todo porque {rival} {count:atacó|atacaron} con sus pilas"
elements.blame.among: {en: "to {foes}", es: "contra {foes}"}

# What a turning point did to the standing.
elements.standing.cells:
  en: "After this move, {rival} has {own} {own:cell|cells} to {loser}'s {theirs}."
  es: "Tras esta jugada, {rival} tiene {own} {own:casilla|casillas}, y {loser}, {theirs}."
elements.standing.fills:
  en: "But that lets {rival}, who plays next, fill the board and win."
  es: "Pero así {rival}, que juega a continuación, puede llenar el tablero y ganar."
elements.standing.level:
  en: "{rival} and {loser} are now level on {count} {count:cell|cells}, and the tie-break stands at {own} to {theirs}."
  es: "Ahora {rival} y {loser} empatan a {count} {count:casilla|casillas}, y el desempate va {own} a {theirs}."
elements.standing.tie:
  en: "After this move, the tie-break stands at {own} for {rival} and {theirs} for {loser}."
  es: "Tras esta jugada, el desempate queda en {own} para {rival} y {theirs} para {loser}."
elements.standing.tie.closer:
  en: "With this move {rival} closes in on {loser} in the tie-break: {own} to {theirs}."
  es: "Con esta jugada, {rival} se acerca a {loser} en el desempate: {own} a {theirs}."
elements.standing.cells.closer:
  en: "With this move {rival} closes in on {loser}: {own} {own:cell|cells} to {theirs}."
  es: "Con esta jugada, {rival} se acerca a {loser}: {own} {own:casilla|casillas} a {theirs}."
multiuniversum.standing.uncovered:
  en: "The move uncovers {portal}, and {rival} has the tools for it{wins:: that seal would win the game|}."
  es: "La jugada destapa {portal}, y {rival} tiene sus herramientas{wins:: si lo sella, gana|}."
multiuniversum.standing.last_seal:
  en: "After this move, {rival} is one seal from ending the game in the lead."
  es: "Tras esta jugada, a {rival} le basta sellar un portal para acabar la partida por delante."

multiuniversum.post_mortem.slipped:
  en: "{loser} had a sure win in hand, and let it slip at move {ply}."
  es: "{loser} tenía la victoria en la mano y la dejó escapar en la jugada {ply}."
multiuniversum.post_mortem.tie_break:
  en: "Level on points, {loser} lost on the number of portals: {count}, against {rival}'s {theirs}."
  es: "Con empate a puntos, {loser} perdió por número de portales: {count}, frente a {theirs} de {rival}."
multiuniversum.post_mortem.fewer:
  en: "{loser} lost by {gap} DP, {is_most:mainly|partly} by {forfeits:keeping|sealing} fewer portals: {count}, against {rival}'s {more}."
  es: "{loser} perdió por {gap} PD, {is_most:sobre todo|en parte} por {forfeits:conservar|sellar} menos portales: {count}, frente a {more} de {rival}."
multiuniversum.post_mortem.cheaper:
  en: "{loser} lost by {gap} DP, {is_most:mainly|partly} by sealing cheaper portals: {points} DP in all, against {rival}'s {theirs}."
  es: "{loser} perdió por {gap} PD, {is_most:sobre todo|en parte} por sellar portales más baratos: {points} PD en total, frente a {theirs} de {rival}."
multiuniversum.post_mortem.sets:
  en: "{loser} lost by {gap} DP, {is_most:mainly|partly} on sets: {points} DP in bonuses, against {rival}'s {theirs}."
  es: "{loser} perdió por {gap} PD, {is_most:sobre todo|en parte} por los conjuntos: {points} PD en bonos, frente a {theirs} de {rival}."
multiuniversum.post_mortem.lost:
  en: "{loser} lost by {gap} DP, {is_most:mainly|partly} to the portals left on show: {points} DP, against {rival}'s {theirs}."
  es: "{loser} perdió por {gap} PD, {is_most:sobre todo|en parte} por los portales que quedaron a la vista: {points} PD, frente a {theirs} de {rival}."
multiuniversum.post_mortem.tools:
  en: "{loser} lost by {gap} DP, {is_most:mainly|partly} on tools left unused: {points} DP, against {rival}'s {theirs}."
  es: "{loser} perdió por {gap} PD, {is_most:sobre todo|en parte} por las herramientas sin usar: {points} PD, frente a {theirs} de {rival}."
