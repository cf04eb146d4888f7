# The tutorial of Multiuniversum. docs/learning.md describes the keys.
format: 1

first_game: {players: {yellow: human, red: aprendiz}, level: aprendiz, options: {scoring: basic}}

lessons:
  - title: {en: "Prepare, move, seal", es: "Preparar, moverse, sellar"}
    signs: [tool, move, seal]
    seats: [yellow, red]
    position:
      hands: {yellow: [c21, c04, c03], red: [c12, c35, c47]}
      pawns: {red: 4}
      stacks:
        - [black_star, sunken_city, neon_hive, paper_moon]
        - [moss_garden, kraken_trench, magma_forge, quartz_cave]
        - [ash_dunes, walking_wood, clock_tower, floating_isles]
        - [twin_suns, toy_workshop, endless_stairs, titan_graves]
        - [giant_fungi, tide_pool, mirror_lake, frozen_aurora]
    steps:
      - say:
          en: Welcome to the lab! Five transformers have opened portals to other worlds. You are the yellow scientist, and sealing portals earns you Discovery Points (DP). Let's seal Ash Dunes, at transformer 3.
          es: ¡Te damos la bienvenida! Cinco transformadores han abierto portales a otros mundos. Llevas el peón amarillo, y sellar portales te da Puntos de Descubrimiento (PD). Vamos a sellar Dunas de ceniza, en el transformador 3.
        points: ["portal:3"]
      - say:
          en: A portal shows the tools that it needs at its bottom right. This one needs a Flask, and the marked card has one.
          es: Cada portal muestra abajo a la derecha las herramientas que pide. Este pide un Matraz, y la carta marcada tiene uno.
        do:
          en: Click that card, then “Prepare tool”.
          es: Haz clic en esa carta y luego en «Preparar herramienta».
        points: ["card:c21", "portal:3"]
        moves: [tool c21]
        otherwise:
          en: You need the Flask first. Click the marked card and choose “Prepare tool”.
          es: Primero necesitas el Matraz. Haz clic en la carta marcada y elige «Preparar herramienta».
      - say:
          en: The Flask is in your lab, where it costs 1 DP until you spend it. That was the first of your three actions; each takes a card. Now go to the portal.
          es: El Matraz está en tu laboratorio y resta 1 PD hasta que lo gastes. Fue la primera de tus tres acciones; cada una usa una carta. Ahora ve al portal.
        do:
          en: Click the marked card, then “Move”, then transformer 3.
          es: Haz clic en la carta marcada, en «Mover» y en el transformador 3.
        points: ["card:c04", "transformer:3"]
        moves: [move c04 3]
        otherwise:
          en: You can seal only where you stand. Use the marked card's “Move” to go to transformer 3.
          es: Solo puedes sellar donde estás. Usa «Mover» con la carta marcada para ir al transformador 3.
      - say:
          en: You are in the right place with the right tool.
          es: Estás en el sitio justo con la herramienta justa.
        do:
          en: Click your last card, then “Seal”.
          es: Haz clic en tu última carta y luego en «Sellar».
        points: ["card:c03", "portal:3"]
        moves: [seal c03]
        otherwise:
          en: Use this card for its action. Click it and choose “Seal”.
          es: Usa esta carta por su acción. Haz clic en ella y elige «Sellar».
        replies: [tool c47, pass]
      - say:
          en: Your first DP! The Flask is spent, a new portal has appeared, and your hand is back to three cards. Portals that need more tools are worth more, 3 DP for two tools and 5 for three.
          es: ¡Tu primer PD! El Matraz se ha gastado, asoma otro portal y vuelves a tener tres cartas. Los portales que piden más herramientas valen más, 3 PD los de dos y 5 los de tres.
        points: ["lab:yellow", hand]

  - title: {en: Reading a card, es: Cómo leer una carta}
    signs: [search, discard]
    recap:
      en: "Every card has three uses: the action of its lit row, its tool, or a trade for another card."
      es: "Cada carta tiene tres usos: la acción de su fila iluminada, su herramienta o cambiarla por otra."
    seats: [yellow, red]
    position:
      hands: {yellow: [c25, c04, c43]}
      pawns: {red: 4}
      stacks:
        - [sunken_city, neon_hive, paper_moon, black_star]
        - [kraken_trench, magma_forge, quartz_cave, moss_garden]
        - [walking_wood, clock_tower, floating_isles, ash_dunes]
        - [toy_workshop, endless_stairs, titan_graves, twin_suns]
        - [tide_pool, mirror_lake, frozen_aurora, giant_fungi]
    steps:
      - say:
          en: A card has five rows, one for each transformer. Only the row for where you stand counts, and it is lit. Here, at transformer 1, the marked card says Seal.
          es: Cada carta tiene cinco filas, una por transformador. Solo cuenta la del lugar donde estás, que aparece iluminada. Aquí, en el transformador 1, la carta marcada dice Sellar.
        points: ["card:c25", "transformer:1"]
      - say:
          en: Moving changes what all your cards do.
          es: Al moverte cambia lo que hacen todas tus cartas.
        do:
          en: Use the marked card to move to transformer 2, and watch the other two.
          es: Usa la carta marcada para moverte al transformador 2 y fíjate en las otras dos.
        points: ["card:c04", "transformer:2"]
        moves: [move c04 2]
        otherwise:
          en: Click the marked card, then “Move”, then transformer 2.
          es: Haz clic en la carta marcada, en «Mover» y en el transformador 2.
      - say:
          en: The marked card said Seal and now says Search, which draws two cards. Your hand can grow as large as you like.
          es: La carta marcada decía Sellar y ahora dice Búsqueda, que sirve para robar dos cartas. Tu mano puede crecer sin límite.
        do:
          en: Click the marked card, then “Search”.
          es: Haz clic en la carta marcada y luego en «Búsqueda».
        points: ["card:c25", deck]
        moves: [search c25]
        otherwise:
          en: Click the marked card and choose “Search”.
          es: Haz clic en la carta marcada y elige «Búsqueda».
      - say:
          en: Wherever you are, any card can be a tool, or be traded for a new one.
          es: Estés donde estés, cualquier carta sirve como herramienta o se puede cambiar por otra.
        do:
          en: Click any card, then “Discard and draw”.
          es: Haz clic en la que quieras y luego en «Descartar y robar».
        points: [hand]
        moves: ["discard *"]
        otherwise:
          en: This time, choose “Discard and draw” on any of your cards.
          es: Esta vez elige «Descartar y robar» en cualquiera de tus cartas.
        replies: [pass]

  - title: {en: Recycling, es: Reciclar}
    signs: [recycle]
    recap:
      en: Sealed! The discard pile is open to everyone, so look there whenever you lack a tool or an action.
      es: "¡Sellado! El descarte está a la vista de todos: mira ahí cuando te falte una herramienta o una acción."
    seats: [yellow, red]
    position:
      hands: {yellow: [c02, c24, c45]}
      discard: [c07, c33, c11, c28, c49]
      pawns: {yellow: 2, red: 4}
      stacks:
        - [neon_hive, paper_moon, black_star, sunken_city]
        - [moss_garden, kraken_trench, magma_forge, quartz_cave]
        - [clock_tower, floating_isles, ash_dunes, walking_wood]
        - [endless_stairs, titan_graves, twin_suns, toy_workshop]
        - [mirror_lake, frozen_aurora, giant_fungi, tide_pool]
    steps:
      - say:
          en: Moss Garden needs a Magnet. You have none, but there is one among the discards.
          es: Jardín de musgo pide un Imán. No tienes ninguno, pero hay uno en el descarte.
        do:
          en: Use “Recycle” on the marked card. Among the discards, pick the Magnet and press “Take this card”.
          es: Usa «Reciclar» con la carta marcada. En el descarte, elige el Imán y pulsa «Tomar esta carta».
        points: ["card:c02", discard, "portal:2"]
        moves: [recycle c02 c11]
        otherwise:
          en: You need the one discard whose tool is a Magnet, and “Recycle” takes it.
          es: Necesitas la única carta del descarte cuya herramienta es un Imán, y se toma con «Reciclar».
      - say:
          en: A tool in your hand is no use yet. It has to be in your lab.
          es: Una herramienta en la mano aún no sirve. Tiene que estar en tu laboratorio.
        do:
          en: Prepare the Magnet. You know how!
          es: Prepara el Imán. ¡Ya sabes cómo!
        points: ["card:c11", "lab:yellow"]
        moves: [tool c11]
        otherwise:
          en: Click the card with the Magnet and choose “Prepare tool”.
          es: Haz clic en la carta del Imán y elige «Preparar herramienta».
      - say:
          en: The Magnet is ready, and you have one action left.
          es: El Imán está listo y te queda una acción.
        do:
          en: Find the card that seals here, and take the portal.
          es: Busca la carta que sella aquí y llévate el portal.
        points: [hand, "portal:2"]
        moves: [seal c24]
        otherwise:
          en: Look at the lit rows. Click the card whose row says Seal, then “Seal”.
          es: Mira las filas iluminadas. Haz clic en la carta que dice Sellar y luego en «Sellar».
        replies: [pass]

  - title: {en: "Ability 1: Reorder", es: "Habilidad 1: Reordenar"}
    signs: [reorder]
    recap:
      en: Three points! Reorder brings up the portal that suits your lab, or buries the one that a rival wants.
      es: ¡Tres puntos! Reordenar saca el portal que le conviene a tu laboratorio, o entierra el que quiere un rival.
    seats: [yellow, red]
    position:
      hands: {yellow: [c44, c35, c31]}
      tools: {yellow: [c08, c15]}
      pawns: {red: 4}
      stacks:
        - [black_star, sunken_city, neon_hive, paper_moon]
        - [quartz_cave, moss_garden, kraken_trench, magma_forge]
        - [floating_isles, ash_dunes, walking_wood, clock_tower]
        - [titan_graves, twin_suns, toy_workshop, endless_stairs]
        - [frozen_aurora, giant_fungi, tide_pool, mirror_lake]
    steps:
      - say:
          en: You know Search, Move, Seal and Recycle. The fifth action is the ability of the transformer where you stand. Here it rearranges any one stack.
          es: Ya conoces Búsqueda, Mover, Sellar y Reciclar. La quinta acción es la habilidad del transformador donde estás. Aquí reordena la pila que quieras.
        do:
          en: Click the marked card, then “Reorder”, then the portal at 1.
          es: Haz clic en la carta marcada, en «Reordenar» y en el portal del 1.
        points: ["card:c44", "portal:1"]
        moves: [ability c44 1]
        otherwise:
          en: Choose “Reorder” on the marked card, then click the portal at your own transformer, number 1.
          es: Elige «Reordenar» en la carta marcada y haz clic en el portal de tu transformador, el 1.
      - say:
          en: Only you see this stack. Your lab has a Wrench and a Magnet, just what Neon Hive needs.
          es: Solo tú ves esta pila. En tu laboratorio hay una Llave y un Imán, justo lo que pide Colmena de neón.
        do:
          en: Click Neon Hive to put it on top, then “Confirm the order”.
          es: Haz clic en Colmena de neón para ponerla encima y luego en «Confirmar el orden».
        points: ["lab:yellow"]
        moves: ["order neon_hive *"]
        otherwise:
          en: Neon Hive has to come first. The rest can go in any order.
          es: Colmena de neón tiene que quedar la primera. El resto da igual.
      - say:
          en: Neon Hive is on top, and it is worth 3 DP.
          es: Colmena de neón ha quedado encima, y vale 3 PD.
        do:
          en: Seal it with the marked card.
          es: Séllala con la carta marcada.
        points: ["card:c35", "portal:1"]
        moves: [seal c35]
        otherwise: &seal
          en: Click the marked card and choose “Seal”.
          es: Haz clic en la carta marcada y elige «Sellar».

  - title: {en: "Ability 2: Draw 3", es: "Habilidad 2: Robar 3"}
    signs: [draw]
    recap:
      en: Draw 3 finds the card that you lack. A turn may end early, and the cards that you save stay in your hand.
      es: Robar 3 te ayuda a dar con la carta que te falta. Puedes terminar el turno antes, y las cartas que no uses se quedan en tu mano.
    seats: [yellow, red]
    position:
      hands: {yellow: [c01, c36, c48]}
      tools: {yellow: [c12, c33]}
      deck: [c25, c42, c07]
      pawns: {yellow: 2, red: 4}
      stacks:
        - [paper_moon, black_star, sunken_city, neon_hive]
        - [magma_forge, quartz_cave, moss_garden, kraken_trench]
        - [walking_wood, clock_tower, floating_isles, ash_dunes]
        - [endless_stairs, titan_graves, twin_suns, toy_workshop]
        - [frozen_aurora, giant_fungi, tide_pool, mirror_lake]
    steps:
      - say:
          en: You have the tools for Magma Forge, but no card that says Seal. Transformer 2 lets you draw three cards, then give up any two.
          es: Tienes las herramientas de Forja de magma, pero ninguna carta dice Sellar. El transformador 2 te deja robar tres y descartar dos cualesquiera.
        do:
          en: Click the marked card, then “Draw 3”.
          es: Haz clic en la carta marcada y en «Robar 3».
        points: ["card:c01", deck, "portal:2"]
        moves: [ability c01]
        otherwise:
          en: Click the marked card and choose “Draw 3”.
          es: Haz clic en la carta marcada y elige «Robar 3».
      - say:
          en: There is your Seal! Now two cards must go, new or old. This costs no action.
          es: ¡Ya tienes una que dice Sellar! Ahora te sobran dos cartas, nuevas o viejas. Descartarlas no gasta ninguna acción.
        do:
          en: Click a card that you can do without, then “Discard”.
          es: Haz clic en una carta que no necesites y luego en «Descartar».
        points: [hand]
        moves: &spare [drop c36, drop c48, drop c25, drop c07]
        otherwise: &drop
          en: Keep the card that says Seal. Click any other and choose “Discard”.
          es: Guarda la carta que dice Sellar. Haz clic en otra y elige «Descartar».
      - say:
          en: That was the first of the two.
          es: Esa era la primera de las dos.
        do:
          en: Discard one more.
          es: Descarta una más.
        points: [hand]
        moves: *spare
        otherwise: *drop
      - say:
          en: The card that you drew can be played at once.
          es: La carta que robaste se puede jugar enseguida.
        do:
          en: Click it, then “Seal”.
          es: Haz clic en ella y en «Sellar».
        points: ["card:c42", "portal:2"]
        moves: [seal c42]
        otherwise:
          en: Click the marked card and choose “Seal”.
          es: Haz clic en la carta marcada y elige «Sellar».
      - say:
          en: You have an action left, but you never have to use them all.
          es: Te queda una acción, pero no es obligatorio usarlas todas.
        do:
          en: To save your cards for later, click “End turn”.
          es: Para guardar tus cartas, haz clic en «Terminar turno».
        points: [pass, status]
        moves: [pass]
        otherwise:
          en: Keep your cards this time, and click “End turn”.
          es: Esta vez guarda tus cartas y haz clic en «Terminar turno».
        replies: [pass]

  - title: {en: "Ability 3: Swap", es: "Habilidad 3: Intercambiar"}
    signs: [swap]
    recap:
      en: Swap saves you a journey. It can also take a portal away from a rival who is about to seal it.
      es: Intercambiar te ahorra un viaje. También puede quitarle el portal a un rival que está a punto de sellarlo.
    seats: [yellow, red]
    position:
      hands: {yellow: [c37, c41, c19]}
      tools: {yellow: [c08, c46]}
      pawns: {yellow: 3, red: 5}
      stacks:
        - [sunken_city, neon_hive, paper_moon, black_star]
        - [quartz_cave, moss_garden, kraken_trench, magma_forge]
        - [ash_dunes, walking_wood, clock_tower, floating_isles]
        - [twin_suns, toy_workshop, endless_stairs, titan_graves]
        - [mirror_lake, frozen_aurora, giant_fungi, tide_pool]
    steps:
      - say:
          en: You have the tools for Twin Suns, but no card to move with. Bring it to you! Transformer 3 swaps two top portals.
          es: Tienes las herramientas de Soles gemelos, pero ninguna carta para moverte. ¡Tráelo hasta ti! El transformador 3 intercambia dos portales.
        do:
          en: Click the marked card, then “Swap”, then the portals at 3 and 4.
          es: Haz clic en la carta marcada, en «Intercambiar» y en los portales del 3 y del 4.
        points: ["card:c37", "portal:3", "portal:4"]
        moves: [ability c37 3 4]
        otherwise:
          en: Choose “Swap” on the marked card, then click Ash Dunes and Twin Suns.
          es: Elige «Intercambiar» en la carta marcada y haz clic en Dunas de ceniza y en Soles gemelos.
      - say:
          en: There it is, and you never left your place.
          es: Ahí lo tienes, y sin moverte del sitio.
        do:
          en: Seal it with the marked card.
          es: Séllalo con la carta marcada.
        points: ["card:c41", "portal:3"]
        moves: [seal c41]
        otherwise: *seal

  - title: {en: "Abilities 4 and 5: Rotate and Keep", es: "Habilidades 4 y 5: Rotar y Conservar"}
    signs: [rotate, keep]
    recap:
      en: Those are the last two abilities. Rotate changes every portal on show, and Keep gives a card a second use.
      es: Estas son las dos últimas habilidades. Rotar cambia los portales a la vista, y Conservar le da un segundo uso a una carta.
    seats: [yellow, red]
    position:
      hands: {yellow: [c24, c34, c23]}
      tools: {red: [c01, c11, c21]}
      pawns: {yellow: 4, red: 1}
      stacks:
        - [black_star, sunken_city, neon_hive, paper_moon]
        - [kraken_trench, magma_forge, quartz_cave, moss_garden]
        - [clock_tower, floating_isles, ash_dunes, walking_wood]
        - [titan_graves, twin_suns, toy_workshop, endless_stairs]
        - [tide_pool, mirror_lake, frozen_aurora, giant_fungi]
    steps:
      - say:
          en: Red's face on Black Star, worth 5 DP, means that Red has its tools! Transformer 4 sends every top portal to the bottom of its stack.
          es: ¡La cara de Rojo en Estrella negra, de 5 PD, avisa de que tiene sus herramientas! El transformador 4 manda cada portal visible al fondo de su pila.
        do:
          en: Click the marked card, then “Rotate”.
          es: Haz clic en la carta marcada y en «Rotar».
        points: ["card:c24", "lab:red", "portal:1"]
        moves: [ability c24]
        otherwise:
          en: Stop Red first. Click the marked card and choose “Rotate”.
          es: Primero frena a Rojo. Haz clic en la carta marcada y elige «Rotar».
      - say:
          en: Black Star is buried.
          es: Estrella negra ha quedado enterrada.
        do:
          en: Now move to transformer 5, to try its ability.
          es: Ahora muévete al transformador 5 para probar su habilidad.
        points: ["card:c34", "transformer:5"]
        moves: [move c34 5]
        otherwise:
          en: Click the marked card, then “Move”, then transformer 5.
          es: Haz clic en la carta marcada, en «Mover» y en el transformador 5.
      - say:
          en: Played cards are normally discarded when your turn ends. Transformer 5 turns one of them into a tool instead.
          es: Las cartas jugadas suelen ir al descarte al acabar el turno. El transformador 5 convierte una de ellas en herramienta.
        do:
          en: Click your last card, then “Keep”.
          es: Haz clic en tu última carta y en «Conservar».
        points: ["card:c23", played]
        moves: [ability c23]
        otherwise:
          en: Use this card for its action. Click it and choose “Keep”.
          es: Usa esta carta por su acción. Haz clic en ella y elige «Conservar».
      - say:
          en: Your turn is over, and one of the three cards that you played goes to your lab as its tool.
          es: Tu turno ha terminado, y una de las tres cartas que has jugado irá a tu laboratorio como herramienta.
        do:
          en: Pick any of them, then “Keep this card”.
          es: Elige cualquiera y haz clic en «Conservar esta carta».
        points: [played]
        moves: ["keep *"]
        otherwise:
          en: Pick one of the played cards.
          es: Elige una de las cartas jugadas.
        replies: [pass]

  - title: {en: Sets and the end, es: Los conjuntos y el final}
    signs: [points]
    seats: [yellow, red]
    position:
      hands: {yellow: [c05, c04, c02]}
      tools: {yellow: [c22, c31, c33, c42]}
      sealed:
        yellow: [tide_pool, quartz_cave, sunken_city]
        red: [giant_fungi, twin_suns, titan_graves, clock_tower]
      pawns: {red: 5}
      stacks: [[kraken_trench, black_star], [], [], [toy_workshop], [mirror_lake, frozen_aurora]]
    steps:
      - say:
          en: Each portal belongs to a dimension, shown by its icon, and sets earn extra DP. Two of one dimension give 4, three give 9, and five all different give 9. A portal counts in one set only.
          es: Cada portal es de una dimensión, indicada por su icono, y los conjuntos dan PD extra. Dos de la misma dan 4, tres dan 9 y cinco distintas, 9. Cada portal cuenta en un solo conjunto.
        points: ["lab:yellow"]
      - say:
          en: The bars beside the icon count that dimension's portals in the game. Your lab shows how many of them you have sealed, such as 2/3 for Ocean.
          es: Las barras junto al icono indican cuántos portales tiene esa dimensión. Tu laboratorio muestra cuántos has sellado, como 2/3 en Océano.
        points: ["portal:1", "lab:yellow"]
      - say:
          en: Red leads by 14 to 9, but you hold two Ocean portals, and Kraken Trench is the third.
          es: Rojo va ganando 14 a 9, pero tienes dos portales de Océano, y Fosa del kraken es el tercero.
        do:
          en: Seal it with the marked card.
          es: Séllalo con la carta marcada.
        points: ["card:c05", "portal:1"]
        moves: [seal c05]
        otherwise: *seal
      - say:
          en: You are ahead! The game ends the moment a third stack is empty. Two already are, and transformer 4 is down to its last portal.
          es: ¡Ya vas por delante! La partida termina en cuanto se vacía una tercera pila. Ya hay dos vacías, y al transformador 4 le queda un solo portal.
        do:
          en: Move to transformer 4.
          es: Muévete al transformador 4.
        points: [end, "card:c04", "transformer:4"]
        moves: [move c04 4]
        otherwise:
          en: Click the marked card, then “Move”, then transformer 4.
          es: Haz clic en la carta marcada, en «Mover» y en el transformador 4.
      - say:
          en: Check the scores before you end a game. Each tool left in your lab costs 1 DP, and the score shown already counts that.
          es: Mira los puntos antes de terminar una partida. Cada herramienta que sobra en tu laboratorio resta 1 PD, y el marcador ya lo descuenta.
        do:
          en: You lead, so seal the portal and win.
          es: Vas ganando, así que sella el portal y gana.
        points: ["card:c02", "portal:4"]
        moves: [seal c02]
        otherwise: *seal
      - say:
          en: You win, 21 to 14! Your first game will use basic scoring, without sets, so just go for the portals. You can ask for a hint or open the rules whenever you like.
          es: ¡Ganas 21 a 14! Tu primera partida usará la puntuación básica, sin conjuntos, así que concéntrate en los portales. Puedes pedir una pista o abrir las reglas cuando quieras.
        points: [hint, rules]
