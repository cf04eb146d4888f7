# What the wizards of Elements say. No line may suppose who is listening, who is ahead or what comes next.
elements.says.aprendiz.opens: {en: "Me first? Oh, dear. Here goes!", es: "¿Empiezo yo? Ay, ¡allá voy!"}
elements.says.aprendiz.waits: {en: "I've been practising all week!", es: "¡Llevo toda la semana practicando!"}
elements.says.aprendiz.takes.1: {en: "It worked! It really worked!", es: "¡Funcionó! ¡De verdad funcionó!"}
elements.says.aprendiz.takes.2: {en: "Just like in the book!", es: "¡Igualito que en el libro!"}
elements.says.aprendiz.takes.3: {en: "Did the Maestro see that?", es: "¿Lo habrá visto el Maestro?"}
elements.says.aprendiz.loses.1: {en: "Hey! I was using that cell!", es: "¡Oye, que esa casilla era mía!"}
elements.says.aprendiz.loses.2: {en: "That wasn't in the book…", es: "Eso no venía en el libro…"}
elements.says.aprendiz.loses.3: {en: "Ouch! My eyebrows!", es: "¡Ay, mis cejas!"}
elements.says.aprendiz.out: {en: "Back to sweeping the tower…", es: "Me toca volver a barrer la torre…"}
elements.says.aprendiz.won: {en: "I won? Wait till the Maestro hears!", es: "¿Gané? ¡Verás cuando se entere el Maestro!"}
elements.says.aprendiz.shared: {en: "A shared win still counts, right?", es: "Ganar entre varios también vale, ¿no?"}
elements.says.aprendiz.lost: {en: "I must have skipped a chapter. Again?", es: "Me habré saltado un capítulo. ¿Otra?"}

elements.says.journeyman.opens: {en: "I'll lead. I know the way.", es: "Abro yo, que conozco el camino."}
elements.says.journeyman.waits: {en: "I've come a long way for this game.", es: "Vengo de muy lejos por esta partida."}
elements.says.journeyman.takes.1: {en: "A trick I picked up on the road.", es: "Un truco que aprendí en mis viajes."}
elements.says.journeyman.takes.2: {en: "I'll make camp here.", es: "Aquí planto mi tienda."}
elements.says.journeyman.takes.3: {en: "That door was left open.", es: "Esa puerta estaba abierta."}
elements.says.journeyman.loses.1: {en: "Hm. I'll remember that one.", es: "Vaya. De esta me acordaré."}
elements.says.journeyman.loses.2: {en: "So that road is closed.", es: "Así que por ahí no se pasa."}
elements.says.journeyman.loses.3: {en: "I've weathered worse.", es: "De peores he salido."}
elements.says.journeyman.out: {en: "The end of the road for me.", es: "Hasta aquí llega mi camino."}
elements.says.journeyman.won: {en: "One more tale for the next inn.", es: "Otra historia que contar en la posada."}
elements.says.journeyman.shared: {en: "We reach the inn together.", es: "Llegamos a la posada a la vez."}
elements.says.journeyman.lost: {en: "Well played. Our paths will cross again.", es: "Bien jugado. Volveremos a cruzarnos."}

elements.says.maestro.opens: {en: "Watch closely. The lesson begins.", es: "Atención: empieza la lección."}
elements.says.maestro.waits: {en: "Take your time. I have centuries.", es: "Sin prisa. Tengo siglos por delante."}
elements.says.maestro.takes.1: {en: "Height has its uses.", es: "Para algo sirve la altura."}
elements.says.maestro.takes.2: {en: "Make a note of that.", es: "Conviene tomar nota."}
elements.says.maestro.takes.3: {en: "Patience, and then the blow.", es: "Primero, paciencia. Luego, el golpe."}
elements.says.maestro.loses.1: {en: "Bold. We shall see if it was wise.", es: "Audaz. Ya veremos si fue sensato."}
elements.says.maestro.loses.2: {en: "Ah. Someone has been studying.", es: "Ah. Alguien ha estado estudiando."}
elements.says.maestro.loses.3: {en: "I was fond of that cell.", es: "Le tenía cariño a esa casilla."}
elements.says.maestro.out: {en: "Even old stars go out.", es: "Hasta las viejas estrellas se apagan."}
elements.says.maestro.won: {en: "Here ends today's lesson.", es: "Aquí termina la lección de hoy."}
elements.says.maestro.shared: {en: "An equal, at last.", es: "Por fin, alguien a mi altura."}
elements.says.maestro.lost: {en: "Today the lesson was mine. Thank you.", es: "Hoy me tocó aprender a mí. Gracias."}
