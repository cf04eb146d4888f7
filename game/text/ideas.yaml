# Each holds in any game and gives no order, so it serves as a hint before a puzzle is solved and as its lesson after.
elements.idea.come_alongside:
  en: "A token can attack in the turn in which it is placed, so a target beyond a free cell is already in reach."
  es: "Una ficha puede atacar en el mismo turno en que entra: un objetivo con una casilla libre de por medio ya está a tu alcance."
elements.idea.build_first:
  en: "An attack takes one token for each that the attacker has, so building first makes the blow heavier."
  es: "Un ataque quita tantas fichas como tenga la pila atacante: si antes se construye, el golpe es más fuerte."
elements.idea.follow_through:
  en: "A stack that wins a clash steps onto its target's cell, and can attack again from there."
  es: "La pila que gana un choque avanza a la casilla atacada, y desde ahí puede volver a atacar."
elements.idea.wear_down:
  en: "A lower stack still takes a token off its target, so two weak attacks can do what one cannot."
  es: "Una pila más baja también le quita una ficha a su objetivo: dos ataques débiles logran lo que uno solo no puede."
elements.idea.gold_gains:
  en: "Gold that beats bronze leaves a token on both cells. You gain a cell, and your supply pays nothing."
  es: "Cuando el oro vence al bronce, deja una ficha en cada casilla. Ganas una casilla sin gastar reserva."
elements.idea.ally_trade:
  en: "Only your own element scores. An ally can trade its tokens for the rival's, and you lose no points."
  es: "Solo puntúa tu propio elemento. Un aliado puede cambiar sus fichas por las del rival sin que pierdas puntos."
elements.idea.even_trade:
  en: "Stacks of the same height destroy each other. Such a trade pays when the rival needs its stack more than you need yours."
  es: "Dos pilas de igual altura se destruyen entre sí. El cambio compensa si al rival le hace más falta la suya que a ti la tuya."
elements.idea.sacrifice:
  en: "A lower stack falls when it attacks, but it takes a token with it. That can be better than waiting to be captured."
  es: "Una pila más baja cae al atacar, pero se lleva una ficha por delante. A veces es mejor que esperar a que la capturen."
elements.idea.open_the_way:
  en: "A trap can begin with an attack. Strike first, and then close in on what is left."
  es: "Una trampa puede empezar con un ataque: primero golpea y luego acércate a lo que quede."
elements.idea.close_in:
  en: "A trap needs no attack yet, only allies so close that the rival cannot get out of their reach."
  es: "Para tender una trampa no hace falta atacar todavía: basta con tener a los aliados tan cerca que el rival no pueda escapar."
elements.idea.gold_is_safe:
  en: "Gold cannot be attacked. While you keep a gold stack, nobody can wipe you out."
  es: "Al oro no se le puede atacar. Mientras conserves una pila de oro, nadie puede eliminarte."
elements.idea.strike_first:
  en: "An attack can be a defence. Even a lower stack takes a token off the one that threatens you."
  es: "Atacar también es defenderse. Hasta una pila más baja le quita una ficha a la que te amenaza."
elements.idea.outlast:
  en: "The rival has only two actions. More stacks, or taller ones, can be more than it has time for."
  es: "El rival solo tiene dos acciones. Con más pilas, o con pilas más altas, puede que no le alcancen."
elements.idea.allies:
  en: "An ally can do it for you."
  es: "Un aliado puede hacerlo por ti."

multiuniversum.idea.three_needs:
  en: "A seal needs the tools in your lab, your scientist at the portal and a card that seals there."
  es: "Para sellar necesitas las herramientas, estar junto al portal y una carta que selle ahí."
multiuniversum.idea.recycle.seal:
  en: "A recycled card can be played at once, so the one that seals can come from the discards."
  es: "Una carta reciclada se puede jugar enseguida: la que sella puede salir del descarte."
multiuniversum.idea.recycle.tool:
  en: "A recycled card can be prepared at once, so a missing tool can come from the discards."
  es: "Una carta reciclada se puede preparar enseguida: la herramienta que falta puede salir del descarte."
multiuniversum.idea.recycle.move:
  en: "A recycled card can be played at once, so the one that moves you can come from the discards."
  es: "Una carta reciclada se puede jugar enseguida: la que te mueve puede salir del descarte."
multiuniversum.idea.two_stops:
  en: "With the tools ready, one turn has room for two seals and the trip between them."
  es: "Con las herramientas listas, en un turno caben dos sellos y el viaje entre ambos."
multiuniversum.idea.dig:
  en: "A seal uncovers the next portal, and you can seal that one too without moving."
  es: "Al sellar un portal aparece el siguiente, y puedes sellarlo también sin moverte."
multiuniversum.idea.swap:
  en: "A card seals only at some transformers. Swap can take the portal to one of them."
  es: "Cada carta sella solo en algunos transformadores. Intercambiar puede llevar el portal a uno de ellos."
multiuniversum.idea.rotate:
  en: "A buried portal is within reach: Rotate brings up the second portal of every stack."
  es: "Un portal tapado no está fuera de tu alcance: Rotar saca el segundo de cada pila."
multiuniversum.idea.reorder:
  en: "A buried portal is within reach: Reorder puts the one you choose on top of its stack."
  es: "Un portal tapado no está fuera de tu alcance: Reordenar pone arriba el que elijas."
