shortfall.ended.lost:
  en: "The game is over, and {rival} wins it, {theirs} to {yours}."
  es: "La partida terminó y la gana {rival}, {theirs} a {yours}."
shortfall.ended.tie_break:
  en: "The game ends {yours} to {theirs}, and {rival} wins the tie-break."
  es: "La partida termina {yours} a {theirs} y {rival} gana el desempate."
shortfall.ended.shared:
  en: "The game ends {yours} to {theirs}, and you share the win with {rival}. You had to win alone."
  es: "La partida termina {yours} a {theirs} y compartes la victoria con {rival}. Tenías que ganar sin empatar."

elements.shortfall.out:
  en: "You lost the last stack of {element}, your own element."
  es: "Perdiste la última pila de {element}, tu propio elemento."
elements.shortfall.kill:
  en: "{rival} still has {count} {count:stack|stacks}."
  es: "A {rival} todavía le {count:queda|quedan} {count} {count:pila|pilas}."
elements.shortfall.win:
  en: "The game goes on: {rival} still has {count} {count:stack|stacks}."
  es: "La partida sigue: a {rival} todavía le {count:queda|quedan} {count} {count:pila|pilas}."
elements.shortfall.not_full:
  en: "The game goes on: {count} {count:cell is|cells are} still free."
  es: "La partida sigue: todavía {count:queda|quedan} {count} {count:casilla libre|casillas libres}."
elements.shortfall.lead:
  en: "You have {yours} {yours:cell|cells} and {rival} has {theirs}. You needed a lead of {count}."
  es: "Tienes {yours} {yours:casilla|casillas} y {rival} tiene {theirs}. Necesitabas {count} de ventaja."
elements.shortfall.survive:
  en: "{rival} wipes out {element} with this reply:"
  es: "{rival} elimina a {element} con esta respuesta:"
elements.shortfall.trap:
  en: "{rival} escapes. After this reply you have no winning blow:"
  es: "{rival} se escapa. Tras esta respuesta no tienes golpe ganador:"
elements.shortfall.trap_by_passing:
  en: "{rival} need only pass: you then have no winning blow."
  es: "A {rival} le basta con pasar: después no tienes golpe ganador."
elements.shortfall.endgame_by_passing:
  en: "{rival} need only pass: you cannot then force a win."
  es: "A {rival} le basta con pasar: después no puedes forzar la victoria."
elements.shortfall.endgame:
  en: "{rival} has a defence. After this reply you cannot force a win:"
  es: "{rival} tiene defensa. Tras esta respuesta no puedes forzar la victoria:"

multiuniversum.shortfall.seal.buried:
  en: "{portal} is still open: it lies under another portal."
  es: "El portal {portal} sigue abierto: está debajo de otro."
multiuniversum.shortfall.seal.tools:
  en: "{portal} is still open. Your lab lacks {count:a tool|tools} for it: {tools}."
  es: "El portal {portal} sigue abierto. Para sellarlo te {count:falta una herramienta|faltan herramientas}: {tools}."
multiuniversum.shortfall.seal.away:
  en: "{portal} is still open. It is at transformer {place}, and you ended at {here}."
  es: "El portal {portal} sigue abierto. Está en el transformador {place} y terminaste en el {here}."
multiuniversum.shortfall.seal.action:
  en: "{portal} is still open. You are there with its tools, but the turn ended before you played Seal."
  es: "El portal {portal} sigue abierto. Estás allí con sus herramientas, pero el turno acabó sin que jugaras Sellar."
multiuniversum.shortfall.seals:
  en: "You sealed {count} {count:portal|portals}; {needed} were needed."
  es: "Sellaste {count} {count:portal|portales} y hacían falta {needed}."
multiuniversum.shortfall.seals.none:
  en: "You sealed no portal; {needed} were needed."
  es: "No sellaste ningún portal y hacían falta {needed}."
multiuniversum.shortfall.set:
  en: "You sealed {portals}, which {count:adds|add} nothing to your set bonuses."
  es: "Sellaste {portals}, que no {count:suma|suman} nada a tus bonos por conjuntos."
multiuniversum.shortfall.set.none:
  en: "You sealed no portal, so your sets are as they were."
  es: "No sellaste ningún portal, así que tus conjuntos siguen igual."
multiuniversum.shortfall.score:
  en: "You scored {count} DP; {needed} were needed."
  es: "Conseguiste {count} PD y hacían falta {needed}."
multiuniversum.shortfall.score.none:
  en: "Your score did not change; you needed {needed} DP more."
  es: "Tu puntuación no cambió y necesitabas {needed} PD más."
multiuniversum.shortfall.score.lost:
  en: "You lost {count} DP; you needed to gain {needed}."
  es: "Perdiste {count} PD y tenías que sumar {needed}."
multiuniversum.shortfall.win:
  en: "The game goes on: {count} more {count:stack|stacks} had to be emptied."
  es: "La partida sigue: faltó vaciar {count} {count:pila|pilas} más."
