# The tutorial of Elements. docs/learning.md describes the keys.
format: 1

first_game: {players: {fire: human, water: aprendiz}, level: aprendiz}

lessons:
  - title: {en: Enter and expand, es: Entrar y expandirse}
    recap:
      en: Three cells, three points. You enter beside your home and spread from there, with two actions a turn.
      es: Tres casillas, tres puntos. Entras junto a tu hogar y te extiendes desde ahí, con dos acciones por turno.
    seats: [fire, water]
    steps:
      - say:
          en: Welcome! You are Fire, at the top, and your rival is Water. Each cell that your element covers is a point, and most points wins. Your scroll shows your score and the tokens that you have left.
          es: ¡Te damos la bienvenida! Tú eres Fuego, arriba, y tu rival es Agua. Cada casilla que ocupa tu elemento es un punto, y gana quien tenga más. Tu pergamino muestra tus puntos y las fichas que te quedan.
        points: ["seat:fire", "seat:water"]
      - say:
          en: Every element enters the board beside its home, in its corner. Your first turn is just that.
          es: Cada elemento entra al tablero junto a su hogar, en su esquina. Tu primer turno es solo eso.
        do:
          en: Click one of the three lit cells.
          es: Haz clic en una de las tres casillas iluminadas.
        points: ["cell:d2", "cell:e2", "cell:f1"]
        moves: ["fire@*"]
        otherwise:
          en: Click one of the three cells that touch Fire's home, at the top.
          es: Haz clic en una de las tres casillas que tocan el hogar de Fuego, arriba.
        replies: [water@e8]
      - say:
          en: "Water has entered too. From now on, a turn is two actions. Use the first to expand: tokens never slide, you add a new one."
          es: "Agua también ha entrado. Desde ahora tienes dos acciones por turno. Usa la primera para expandirte: las fichas no se desplazan, se añade otra."
        do:
          en: Click any lit cell beside your token.
          es: Haz clic en una casilla iluminada junto a tu ficha.
        points: [status]
        moves: ["fire@*"]
        otherwise: &expand
          en: For now, expand Fire. With Fire's button picked, click an empty cell that touches one of your tokens.
          es: Por ahora, expande Fuego. Con su botón elegido, haz clic en una casilla vacía que toque una de tus fichas.
      - say:
          en: Two cells, two points! Each token comes out of your supply, which never refills.
          es: ¡Dos casillas, dos puntos! Cada ficha sale de tu reserva, que nunca se repone.
        do:
          en: Expand once more to finish your turn.
          es: Expándete otra vez para terminar el turno.
        points: ["seat:fire"]
        moves: ["fire@*"]
        otherwise: *expand
        replies: [water@e7, water@d8]

  - title: {en: "Bronze, silver and gold", es: "Bronce, plata y oro"}
    seats: [fire, water]
    position:
      actions_left: 2
      board: {e2: [fire, 1], e3: [fire, 1], e4: [fire, 1], e6: [water, 1], e7: [water, 1], e8: [water, 1]}
    steps:
      - say:
          en: Water is getting close, and a lone token, called bronze, is fragile. Build on it.
          es: Agua se acerca, y una ficha sola, llamada bronce, es frágil. Construye sobre ella.
        do:
          en: Click the marked token to select it, then click it again.
          es: Haz clic en la ficha marcada para seleccionarla y luego haz clic otra vez.
        points: ["cell:e4"]
        moves: [+e4]
        otherwise: &build
          en: Build on the stack nearest to Water. One click selects it, and a second adds a token.
          es: Construye en la pila más cercana a Agua. Un clic la selecciona y otro le añade una ficha.
      - say:
          en: A stack of two is silver.
          es: Una pila de dos es de plata.
        do:
          en: Build on it again to make it gold, the tallest there is.
          es: Construye otra vez sobre ella para hacerla de oro, la más alta que hay.
        points: ["cell:e4"]
        moves: [+e4]
        otherwise: *build
        replies: [water@e5, +e5]
      - say:
          en: Water has come too late, because gold can never be attacked. Safety has a price, though. Those three tokens cover one cell, so they score just one point.
          es: Agua llega tarde, porque al oro no se le puede atacar. Eso sí, la seguridad tiene un precio. Esas tres fichas ocupan una sola casilla, así que valen un solo punto.
        points: ["cell:e4"]

  - title: {en: Attacks, es: Los ataques}
    seats: [fire, water]
    position:
      actions_left: 2
      board: {
        e2: [fire, 1], e3: [fire, 1], c5: [fire, 1], d5: [fire, 1], e4: [fire, 3], f4: [fire, 2], g4: [fire, 3],
        e8: [water, 3], e7: [water, 1], c6: [water, 1], d6: [water, 2], e5: [water, 2], f5: [water, 1], g5: [water, 1]}
    steps:
      - say:
          en: A stack can attack an enemy that it touches, without using your supply. Equal stacks destroy each other.
          es: Una pila puede atacar a una enemiga que toque, sin gastar reserva. Las pilas iguales se destruyen entre sí.
        do:
          en: Click your marked bronze, then Water's bronze just below it.
          es: Haz clic en tu bronce marcado y luego en el bronce de Agua de la casilla de abajo.
        points: ["cell:c5", "cell:c6"]
        moves: [c5xc6]
        otherwise: &attack
          en: Use the two marked stacks. Click yours first, then Water's.
          es: Usa las dos pilas marcadas. Haz clic primero en la tuya y luego en la de Agua.
      - say:
          en: Both are gone for good. In every fight, each side loses as many tokens as the lower stack has, so even a bronze can wear a silver down.
          es: Las dos desaparecen para siempre. En cada combate, ambos pierden tantas fichas como tenga la pila más baja, así que hasta un bronce desgasta a una plata.
        do:
          en: Attack the marked silver with your bronze.
          es: Ataca la plata marcada con tu bronce.
        points: ["cell:d5", "cell:d6"]
        moves: [d5xd6]
        otherwise: *attack
        replies: [water@d8, water@f7]
      - say:
          en: "It pays to be taller: your surviving token takes the cell. Hover over a target to preview the outcome."
          es: "La pila más alta gana: la ficha que sobrevive toma la casilla. Pasa el ratón sobre un objetivo para ver el resultado."
        do:
          en: Click your marked silver, then Water's marked bronze.
          es: Haz clic en tu plata marcada y luego en el bronce marcado de Agua.
        points: ["cell:f4", "cell:f5"]
        moves: [f4xf5]
        otherwise: *attack
      - say:
          en: Gold on bronze is the best attack of all. Two tokens survive, so one advances and the other stays behind. You gain a cell and Water loses one.
          es: Oro contra bronce es el mejor ataque. Sobreviven dos fichas, así que una avanza y la otra se queda. Tú ganas una casilla y Agua pierde una.
        do:
          en: Attack the marked bronze with your gold.
          es: Ataca el bronce marcado con tu oro.
        points: ["cell:g4", "cell:g5"]
        moves: [g4xg5]
        otherwise: *attack
        replies: [water@d7, +e7]
      - say:
          en: One more. When gold attacks silver, a single token survives and takes the cell.
          es: Uno más. Si el oro ataca a la plata, sobrevive una sola ficha, que toma la casilla.
        do:
          en: Attack the marked silver with your gold.
          es: Ataca la plata marcada con tu oro.
        points: ["cell:e4", "cell:e5"]
        moves: [e4xe5]
        otherwise: *attack
      - say:
          en: You have seen every kind of attack. Notice that your gold is now bronze, and Water can hit back. Gold is safe only while it stays out of fights.
          es: Ya conoces todos los tipos de ataque. Fíjate en que tu oro ahora es bronce, y Agua puede devolver el golpe. El oro solo está a salvo mientras no ataque.
        points: ["cell:e5"]

  - title: {en: Your allies, es: Tus aliados}
    seats: [fire, water]
    position:
      actions_left: 2
      board: {e2: [fire, 1], e3: [fire, 1], e7: [water, 1], e8: [water, 1]}
    steps:
      - say:
          en: You are not alone. The elements on either side of your home, Earth and Lightning, are your allies, and you play them too.
          es: Cuentas con ayuda. Los elementos a ambos lados de tu hogar, Tierra y Rayo, son tus aliados y también los manejas tú.
        do:
          en: Click Earth's button, then a lit cell by its home.
          es: Haz clic en el botón de Tierra y luego en una casilla iluminada junto a su hogar.
        points: ["element:earth", "seat:earth"]
        moves: ["earth@*"]
        otherwise:
          en: First click Earth's button. The cells by its home will light up.
          es: Haz clic primero en el botón de Tierra. Se iluminarán las casillas junto a su hogar.
      - say:
          en: Each ally has its own supply, and you can split your two actions as you like.
          es: Cada aliado tiene su propia reserva, y repartes tus dos acciones como quieras.
        do:
          en: Bring in Lightning the same way.
          es: Haz entrar a Rayo de la misma manera.
        points: ["element:lightning", "seat:lightning"]
        moves: ["lightning@*"]
        otherwise:
          en: First click Lightning's button. The cells by its home will light up.
          es: Haz clic primero en el botón de Rayo. Se iluminarán las casillas junto a su hogar.
        replies: [ice@h5, wind@b8]
      - say:
          en: Water has allies too, Ice and Wind. Allies score no points; their cells only break a tie. Their real job is to block and to fight for you, so bring them in early, before you spread far.
          es: Agua también tiene aliados, Hielo y Viento. Los aliados no dan puntos; sus casillas solo sirven para desempatar. Su verdadera misión es bloquear y pelear por ti. Hazlos entrar pronto, antes de extenderte mucho.
        points: ["seat:ice", "seat:wind"]

  - title: {en: Blocking with an ally, es: Bloquear con un aliado}
    recap:
      en: The wall holds. An ally stops its neighbours and fights the rest, and what it loses costs you no points.
      es: El muro aguanta. Un aliado frena a sus vecinos y pelea con los demás, y lo que pierde no te resta puntos.
    seats: [fire, water]
    position:
      actions_left: 2
      board: {
        e2: [fire, 1], f2: [fire, 1], f3: [fire, 1], h2: [earth, 1],
        h5: [ice, 1], h4: [ice, 1], g4: [ice, 2], e8: [water, 1], e7: [water, 1], e6: [water, 1]}
    steps:
      - say:
          en: Ice is heading for Fire. But elements with neighbouring homes can never attack each other, and Earth is Ice's neighbour.
          es: Hielo avanza hacia Fuego. Pero los elementos con hogares vecinos nunca pueden atacarse, y Tierra y Hielo son vecinos.
        do:
          en: Click Earth's button and put it in the way, on the marked cell.
          es: Haz clic en el botón de Tierra y pon una ficha en medio, en la casilla marcada.
        points: ["element:earth", "cell:g3"]
        moves: [earth@g3]
        otherwise: &wall
          en: The wall goes on the marked cell, and has to be of Earth. With Earth's button picked, click that cell.
          es: El muro va en la casilla marcada y tiene que ser de Tierra. Con su botón elegido, haz clic en esa casilla.
      - say:
          en: There is still a gap.
          es: Todavía queda un hueco.
        do:
          en: Close it with another token of Earth.
          es: Ciérralo con otra ficha de Tierra.
        points: ["element:earth", "cell:f4"]
        moves: [earth@f4]
        otherwise: *wall
        replies: [+g4, water@e5]
      - say:
          en: Not even gold lets Ice break that wall. Water and Earth can fight, though, so strike first.
          es: Ni siquiera con oro puede Hielo romper ese muro. En cambio, Agua y Tierra sí pueden pelear, así que golpea primero.
        do:
          en: Click the marked Earth, then the Water beside it.
          es: Haz clic en la ficha marcada de Tierra y luego en la de Agua que tiene al lado.
        points: ["cell:f4", "cell:e5"]
        moves: [f4xe5]
        otherwise:
          en: Attack with your ally. Click Earth's marked stack, then Water's.
          es: Ataca con tu aliado. Haz clic en la pila marcada de Tierra y luego en la de Agua.
      - say:
          en: A fine trade! Water lost a point, and you lost none.
          es: ¡Buen cambio! Agua ha perdido un punto y tú, ninguno.
        do:
          en: Now mend the wall with Earth.
          es: Ahora repara el muro con Tierra.
        points: ["element:earth", "cell:f4"]
        moves: [earth@f4]
        otherwise: *wall
        replies: [water@d7, water@f6]

  - title: {en: A shared ally, es: Un aliado compartido}
    seats: [fire, ice]
    position:
      board: {e2: [fire, 1], e3: [fire, 1], h2: [earth, 1], h5: [ice, 1], g5: [ice, 1]}
    steps:
      - say:
          en: So far you sat opposite your rival and shared nothing. Now your rival is Ice. In this asymmetric seating, Earth lies between you and is an ally of both.
          es: Hasta ahora tenías a tu rival enfrente y no compartían nada. Esta vez juegas contra Hielo. En esta disposición asimétrica, el elemento de en medio, Tierra, es aliado de ambos.
        do:
          en: Expand Earth anywhere.
          es: Expande Tierra adonde quieras.
        points: ["element:earth", "seat:earth"]
        moves: ["earth@*"]
        otherwise:
          en: Click Earth's button, then a lit cell.
          es: Haz clic en el botón de Tierra y luego en una casilla iluminada.
        replies: [+h2, +h2]
      - say:
          en: Ice has just played Earth too, and built on it. You both use the same stacks and the same supply, so a token that one of you spends is lost to the other.
          es: Hielo también ha jugado con Tierra, para construir. Ambos usan las mismas pilas y la misma reserva, así que la ficha que gasta uno la pierde el otro.
        points: ["cell:h2", "seat:earth"]

  - title: {en: A rival next door, es: Un rival vecino}
    seats: [fire, earth]
    position:
      board: {e2: [fire, 1], e3: [fire, 1], h2: [earth, 1], g3: [earth, 1]}
    steps:
      - say:
          en: Players can also sit side by side (adjacent). Your rival is Earth, your own ally, so you can play Earth too! Waste one of its tokens.
          es: También pueden sentarse uno junto al otro (adyacentes). Tu rival es Tierra, tu propio aliado, ¡así que puedes jugar con su elemento! Hazle malgastar una ficha.
        do:
          en: Click an Earth stack, then click it again to build.
          es: Haz clic en una pila de Tierra y luego otra vez para construir.
        points: ["cell:h2", "cell:g3"]
        moves: [+h2, +g3]
        otherwise:
          en: Build on one of Earth's two stacks. That uses up a token of theirs and gives them no point.
          es: Construye en una de las dos pilas de Tierra. Así gasta una ficha y no gana ningún punto.
        replies: [+e2, +e2]
      - say:
          en: And Earth does the same to you! Fire and Earth cannot fight each other here, so attacks are left to the outer allies, Lightning for you and Ice for them.
          es: ¡Y Tierra te hace lo mismo! Aquí Fuego y Tierra no pueden pelear entre sí, de modo que los ataques quedan para los otros aliados, Rayo para ti y Hielo para tu rival.
        points: ["cell:e2", "seat:fire"]

  - title: {en: Life and death, es: Vida o muerte}
    seats: [fire, water]
    position:
      actions_left: 2
      board: {e4: [fire, 2], e5: [water, 2], h2: [earth, 1], g3: [earth, 1], b8: [wind, 1], c7: [wind, 1]}
      supply: {fire: 6, water: 6}
    steps:
      - say:
          en: An element that loses its last stack is dead for good, and its player is out. You and Water have one silver each, so attacking now would kill you both.
          es: Un elemento que pierde su última pila muere para siempre, y su jugador queda fuera. A Agua y a ti solo les queda una pila de plata, así que atacar ahora los mataría a ambos.
        do:
          en: Build yours up to gold first.
          es: Sube primero la tuya a oro.
        points: ["cell:e4"]
        moves: [+e4]
        otherwise:
          en: You need to be taller than Water. Click your silver, then click it again to build.
          es: Necesitas superar a Agua en altura. Haz clic en tu plata y luego otra vez para construir.
      - say:
          en: Now you would survive the fight.
          es: Ahora sí sobrevives al combate.
        do:
          en: Attack Water's last stack!
          es: ¡Ataca la última pila de Agua!
        points: ["cell:e4", "cell:e5"]
        moves: [e4xe5]
        otherwise: *attack
      - say:
          en: Water is dead, though it still had tokens in its supply, and the last player standing wins at once. Don't let it happen to you. Keep several stacks, or a gold one.
          es: Agua ha muerto aunque le quedaban fichas en la reserva, y el último jugador en pie gana al instante. Que no te pase a ti. Mantén varias pilas, o una de oro.
        points: ["seat:water"]

  - title: {en: The end of the game, es: El final de la partida}
    seats: [fire, water]
    position:
      board: {
        e2: [fire, 3], e3: [fire, 1], d4: [fire, 1], f3: [fire, 1], e4: [fire, 1], e5: [fire, 1],
        e8: [water, 3], e7: [water, 1], d8: [water, 1], f7: [water, 1], d7: [water, 1], e6: [water, 1],
        h2: [earth, 3], h3: [earth, 3], h4: [ice, 3], h5: [ice, 3],
        b5: [lightning, 3], b6: [lightning, 3], b7: [wind, 3], b8: [wind, 3]}
      supply: {fire: 1, earth: 0, ice: 0, water: 0, wind: 0, lightning: 0}
    steps:
      - say:
          en: Most games last until the tokens run out. It is six cells each, and the very last token is yours.
          es: Casi todas las partidas duran hasta que se acaban las fichas. Van seis casillas a seis, y la última ficha es tuya.
        do:
          en: Expand to take the lead.
          es: Expándete para ponerte por delante.
        points: ["seat:fire", "seat:water"]
        moves: ["fire@*"]
        otherwise:
          en: Only a new cell gives you a point. Click an empty lit cell.
          es: Solo una casilla nueva te da un punto. Haz clic en una casilla vacía iluminada.
        replies: [pass]
      - say:
          en: With no token to play, you may attack or pass. Water has passed. When everyone passes a whole turn in a row, the game ends.
          es: Sin fichas que jugar, puedes atacar o pasar. Agua ha pasado. Cuando todos pasan un turno entero, uno tras otro, la partida termina.
        do:
          en: You are ahead, so click Pass.
          es: Vas ganando, así que haz clic en Pasar.
        points: [pass]
        moves: [pass]
        otherwise:
          en: You have no need to fight. Click Pass, and the win is yours.
          es: No te hace falta pelear. Haz clic en Pasar y la victoria es tuya.
      - say:
          en: You win, seven to six! A full board also ends the game. That is all there is to it. In a real game you can ask for a hint, undo a move or open the rules whenever you like.
          es: ¡Ganas siete a seis! La partida también termina si se llena el tablero. Ya lo sabes todo. En una partida de verdad puedes pedir una pista, deshacer una jugada o abrir las reglas cuando quieras.
        points: [hint, undo, rules]
