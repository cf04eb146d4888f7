# Advice for a kind of fault that came up more than once in a game.
elements.habit.allies:
  en: "Bring your allies in early. They take ground and attack without costing you a token."
  es: "Haz entrar pronto a tus aliados: ganan terreno y atacan sin costarte ninguna ficha."
elements.habit.front:
  en: "Send your allies where the ground is disputed. A cell that only you can reach can wait."
  es: "Lleva a tus aliados adonde se disputa el terreno. Una casilla a la que solo llegas tú puede esperar."
elements.habit.score:
  en: "Keep an eye on the score. Only your own element's cells count, so take them while they are free."
  es: "No pierdas de vista el marcador: solo cuentan las casillas de tu elemento, así que ocúpalas a tiempo."
elements.habit.land:
  en: "Fence off ground with your allies, and keep the cells behind them for your own element."
  es: "Cerca terreno con tus aliados y reserva las casillas de detrás para tu propio elemento."
elements.habit.centre:
  en: "Keep your element and your allies off the rim: nearer the centre they have more room to grow."
  es: "Aleja del borde a tu elemento y a tus aliados: hacia el centro tienen más sitio para crecer."
elements.habit.building:
  en: "Build when there is something to attack or to defend. Until then, a new cell is worth more."
  es: "Construye cuando haya algo que atacar o defender. Hasta entonces, vale más una casilla nueva."
elements.habit.safety:
  en: "Before you move, see what your rivals could attack in reply, with their allies too."
  es: "Antes de jugar, mira qué podrían atacar después tus rivales, también con sus aliados."
elements.habit.wall:
  en: "With your tokens spent, a lost cell is lost for good. Keep your allies in the way of any foe that has tokens."
  es: "Sin fichas, no recuperas las casillas que pierdes. Que tus aliados cierren el paso a quien aún pueda avanzar."
elements.habit.costs:
  en: "Count what an attack costs you, and who can move into the cells that it empties."
  es: "Calcula cuánto te cuesta cada ataque y quién puede ocupar las casillas que deja libres."
elements.habit.initiative:
  en: "Go over your attacks every turn. Where two stacks touch, the first blow often decides."
  es: "Repasa tus ataques en cada turno. Si dos pilas se tocan, suele decidir el primer golpe."
elements.habit.ending:
  en: "Near the end, count the cells before you pass or let the board fill up."
  es: "Cerca del final, cuenta las casillas antes de pasar o de dejar que se llene el tablero."

multiuniversum.habit.sealing:
  en: "Begin each turn by looking for a seal, the discards included, and compare what each would score."
  es: "Empieza cada turno mirando qué puedes sellar, también con el descarte, y compara los puntos."
multiuniversum.habit.rivals:
  en: "Watch your rivals' tools. Take or move a portal that they can pay for before they seal it."
  es: "Vigila las herramientas de tus rivales: si pueden pagar un portal, séllalo tú o quítaselo de delante."
multiuniversum.habit.stocking:
  en: "With no seal in sight, prepare tools. Your hand is refilled at the end of the turn anyway."
  es: "Si no hay un sello a la vista, prepara herramientas: la mano se repone igual al acabar el turno."
multiuniversum.habit.choosing:
  en: "Prepare only tools that a portal on show still lacks: any left over cost you points."
  es: "Prepara solo las herramientas que te falten para un portal visible: las que sobran restan."
multiuniversum.habit.keeping:
  en: "Before you spend a card or a tool, check whether your next seal needs it."
  es: "Antes de gastar una carta o una herramienta, mira si te hace falta para el próximo sello."
multiuniversum.habit.patience:
  en: "A seal that takes several actions can often wait. Stock your lab first."
  es: "Un sello que lleva varias acciones suele poder esperar. Equipa antes tu laboratorio."
multiuniversum.habit.travel:
  en: "Move to a portal when you can nearly pay for it, and not before."
  es: "Ve a un portal cuando ya casi puedas pagarlo, y no antes."
multiuniversum.habit.ending:
  en: "Look at the scores before you empty a stack: only the leader gains by an early end."
  es: "Mira el marcador antes de vaciar una pila: acabar pronto solo le conviene a quien va ganando."
multiuniversum.habit.idling:
  en: "Use all your actions. A tool prepared or a card renewed is usually better than ending the turn early."
  es: "Usa todas tus acciones: preparar una herramienta o renovar una carta suele rendir más que terminar antes."
multiuniversum.habit.drawing:
  en: "Play the cards that you have before you hope for others, and when you do draw, draw as many as you can."
  es: "Juega las cartas que tienes antes de fiarte de la suerte y, cuando robes, roba tantas como puedas."
multiuniversum.habit.risking:
  en: "Under deadly scoring, check that no other portal of its dimension is on show before you seal one."
  es: "Con la puntuación mortal, antes de sellar un portal mira que no haya otro de su dimensión a la vista."
