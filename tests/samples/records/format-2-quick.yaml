# A game of Portales y Elementos. Drop this file on the window to open it.
format: 2
game: elements
level: journeyman
seed: 1
seats:
- {seat: fire, player: human}
- {seat: water, player: human}
definitions:
  game:
    format: 1
    board: {radius: 3}
    turn: {actions: 2}
    elements:
    - {id: fire, name: {es: Fuego, en: Fire}, colour: "#e8542f"}
    - {id: earth, name: {es: Tierra, en: Earth}, colour: "#6f9a3c"}
    - {id: ice, name: {es: Hielo, en: Ice}, colour: "#b9ecf5"}
    - {id: water, name: {es: Agua, en: Water}, colour: "#2f6fd8"}
    - {id: wind, name: {es: Viento, en: Wind}, colour: "#b58ae0"}
    - {id: lightning, name: {es: Rayo, en: Lightning}, colour: "#f5cf3a"}
  levels:
    format: 1
    levels:
    - {id: aprendiz, name: {es: Aprendiz, en: Aprendiz}, tokens: 11, automaton_draws: 1}
    - {id: journeyman, name: {es: Journeyman, en: Journeyman}, tokens: 8, automaton_draws: 2}
    - {id: maestro, name: {es: Maestro, en: Maestro}, tokens: 6, automaton_draws: 3}
assisted: false
changes: []
moves:
- fire@c2
- water@e6
- earth@f1
- fire@d2
- ice@f5
- wind@a6
- fire@d3
- lightning@b3
result: null
# For the library; ignored once anything above is edited (format 2): 370ea50b {"game":"elements","level":"journeyman","moves":8,"seats":{"fire":{"player":"human","began":"human","title":{"es":"Fuego","en":"Fire"},"colour":"#e8542f"},"water":{"player":"human","began":"human","title":{"es":"Agua","en":"Water"},"colour":"#2f6fd8"}},"house_rules":true,"quick":true}
