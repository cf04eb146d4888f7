# What the wizards of Elements say. No line may suppose who is listening, who is ahead or what comes next.
elements.says.aprendiz.opens.1: {en: "Me first? Oh, dear. Here goes!", es: "¿Empiezo yo? Ay, ¡allá voy!"}
elements.says.aprendiz.opens.2: {en: "I go first? Where's my wand?", es: "¿Me toca abrir? ¿Y mi varita?"}
elements.says.aprendiz.opens.3: {en: "Page one says: begin here.", es: "La página uno dice: «empieza aquí»."}
elements.says.aprendiz.waits.1: {en: "I've been practising all week!", es: "¡Llevo toda la semana practicando!"}
elements.says.aprendiz.waits.2: {en: "Go easy on me, will you?", es: "Ten piedad de mí, ¿eh?"}
elements.says.aprendiz.waits.3: {en: "I even ironed my robe!", es: "¡Hasta planché la túnica!"}
elements.says.aprendiz.takes.1: {en: "It worked! It really worked!", es: "¡Funcionó! ¡De verdad funcionó!"}
elements.says.aprendiz.takes.2: {en: "Just like in the book!", es: "¡Igualito que en el libro!"}
elements.says.aprendiz.takes.3: {en: "Did the Maestro see that?", es: "¿Lo habrá visto el Maestro?"}
elements.says.aprendiz.takes.4: {en: "Did I do that?", es: "¿Eso lo hice yo?"}
elements.says.aprendiz.takes.5: {en: "And nothing caught fire!", es: "¡Y sin quemar nada!"}
elements.says.aprendiz.loses.1: {en: "Hey! I was using that cell!", es: "¡Oye, que esa casilla era mía!"}
elements.says.aprendiz.loses.2: {en: "That wasn't in the book…", es: "Eso no venía en el libro…"}
elements.says.aprendiz.loses.3: {en: "Ouch! My eyebrows!", es: "¡Ay, mis cejas!"}
elements.says.aprendiz.loses.4: {en: "Is that even allowed?", es: "¿Y eso se puede hacer?"}
elements.says.aprendiz.loses.5: {en: "I'm writing this down…", es: "Esto me lo apunto…"}
elements.says.aprendiz.out: {en: "Back to sweeping the tower…", es: "Me toca volver a barrer la torre…"}
elements.says.aprendiz.won: {en: "I won? Wait till the Maestro hears!", es: "¿Gané? ¡Verás cuando se entere el Maestro!"}
elements.says.aprendiz.shared: {en: "A shared win still counts, right?", es: "Ganar entre varios también vale, ¿no?"}
elements.says.aprendiz.lost: {en: "I must have skipped a chapter. Again?", es: "Me habré saltado un capítulo. ¿Otra?"}

elements.says.journeyman.opens.1: {en: "I'll lead. I know the way.", es: "Abro yo, que conozco el camino."}
elements.says.journeyman.opens.2: {en: "Every journey has a first step.", es: "Todo viaje empieza con un paso."}
elements.says.journeyman.opens.3: {en: "I'll break the trail.", es: "Yo abro camino."}
elements.says.journeyman.waits.1: {en: "I've come a long way for this game.", es: "Vengo de muy lejos por esta partida."}
elements.says.journeyman.waits.2: {en: "Let me dust off my boots first.", es: "Un momento, que me sacudo las botas."}
elements.says.journeyman.waits.3: {en: "Every town plays it differently.", es: "En cada pueblo se juega a su manera."}
elements.says.journeyman.takes.1: {en: "A trick I picked up on the road.", es: "Un truco que aprendí en mis viajes."}
elements.says.journeyman.takes.2: {en: "I'll make camp here.", es: "Aquí planto mi tienda."}
elements.says.journeyman.takes.3: {en: "That door was left open.", es: "Esa puerta estaba abierta."}
elements.says.journeyman.takes.4: {en: "A shortcut. I collect them.", es: "Un atajo. Los colecciono."}
elements.says.journeyman.takes.5: {en: "One more mark on my map.", es: "Otra marca en mi mapa."}
elements.says.journeyman.loses.1: {en: "Hm. I'll remember that one.", es: "Vaya. De esta me acordaré."}
elements.says.journeyman.loses.2: {en: "So that road is closed.", es: "Así que por ahí no se pasa."}
elements.says.journeyman.loses.3: {en: "I've weathered worse.", es: "De peores he salido."}
elements.says.journeyman.loses.4: {en: "I travel lighter now.", es: "Así viajo con menos peso."}
elements.says.journeyman.loses.5: {en: "A steep toll, that one.", es: "Caro me salió el peaje."}
elements.says.journeyman.out: {en: "The end of the road for me.", es: "Hasta aquí llega mi camino."}
elements.says.journeyman.won: {en: "One more tale for the next inn.", es: "Otra historia que contar en la posada."}
elements.says.journeyman.shared: {en: "We reach the inn together.", es: "Llegamos a la posada a la vez."}
elements.says.journeyman.lost: {en: "Well played. Our paths will cross again.", es: "Bien jugado. Volveremos a cruzarnos."}

elements.says.maestro.opens.1: {en: "Watch closely. The lesson begins.", es: "Atención: empieza la lección."}
elements.says.maestro.opens.2: {en: "The first stone is mine.", es: "La primera piedra es mía."}
elements.says.maestro.opens.3: {en: "Let us begin at the beginning.", es: "Empecemos por el principio."}
elements.says.maestro.waits.1: {en: "Take your time. I have centuries.", es: "Sin prisa. Tengo siglos por delante."}
elements.says.maestro.waits.2: {en: "Show me what you have learnt.", es: "Muéstrame lo que has aprendido."}
elements.says.maestro.waits.3: {en: "The board is yours. For now.", es: "El tablero es tuyo. Por ahora."}
elements.says.maestro.takes.1: {en: "Height has its uses.", es: "Para algo sirve la altura."}
elements.says.maestro.takes.2: {en: "Make a note of that.", es: "Conviene tomar nota."}
elements.says.maestro.takes.3: {en: "Patience, and then the blow.", es: "Primero, paciencia. Luego, el golpe."}
elements.says.maestro.takes.4: {en: "An old idea, and still sound.", es: "Una idea vieja, pero aún sirve."}
elements.says.maestro.takes.5: {en: "I set this exercise every year.", es: "Este ejercicio lo pongo cada año."}
elements.says.maestro.loses.1: {en: "Bold. We shall see if it was wise.", es: "Audaz. Ya veremos si fue sensato."}
elements.says.maestro.loses.2: {en: "Ah. Someone has been studying.", es: "Ah. Alguien ha estado estudiando."}
elements.says.maestro.loses.3: {en: "I was fond of that cell.", es: "Le tenía cariño a esa casilla."}
elements.says.maestro.loses.4: {en: "Neatly done.", es: "Bien ejecutado."}
elements.says.maestro.loses.5: {en: "Hm. Who taught you that?", es: "Vaya. ¿Quién te enseñó eso?"}
elements.says.maestro.out: {en: "Even old stars go out.", es: "Hasta las viejas estrellas se apagan."}
elements.says.maestro.won: {en: "Here ends today's lesson.", es: "Aquí termina la lección de hoy."}
elements.says.maestro.shared: {en: "An equal, at last.", es: "Por fin, alguien a mi altura."}
elements.says.maestro.lost: {en: "Today the lesson was mine. Thank you.", es: "Hoy me tocó aprender a mí. Gracias."}
