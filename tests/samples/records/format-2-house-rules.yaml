# A game of Portales y Elementos. Drop this file on the window to open it.
format: 2
date: '2026-12-25T18:30:00+00:00'
game: elements
level: journeyman
seed: 3
seats:
- {seat: water, player: human}
- {seat: fire, player: random}
position:
  game: elements
  seats: [water, fire]
  level: journeyman
  turn: water
  actions_left: 2
  board: {g2: [fire, 1], g12: [water, 1]}
  supply: {fire: 14, earth: 15, ice: 15, water: 14, wind: 15, lightning: 15}
  entered: [fire, water]
  passes: 0
  finalists: []
definitions:
  game:
    format: 1
    board: {radius: 6}
    turn: {actions: 2}
    elements:
    - {id: fire, name: {es: Fuego, en: Flame}, colour: "#e8542f"}
    - {id: earth, name: {es: Tierra, en: Earth}, colour: "#6f9a3c"}
    - {id: ice, name: {es: Hielo, en: Ice}, colour: "#b9ecf5"}
    - {id: water, name: {es: Agua, en: Water}, colour: "#2f6fd8"}
    - {id: wind, name: {es: Viento, en: Wind}, colour: "#b58ae0"}
    - {id: lightning, name: {es: Rayo, en: Lightning}, colour: "#f5cf3a"}
  levels:
    format: 1
    levels:
    - {id: aprendiz, name: {es: Aprendiz, en: Aprendiz}, tokens: 20, automaton_draws: 1}
    - {id: journeyman, name: {es: Journeyman, en: Journeyman}, tokens: 15, automaton_draws: 2}
    - {id: maestro, name: {es: Maestro, en: Maestro}, tokens: 10, automaton_draws: 3}
assisted: false
changes:
- {after: 9, seat: water, player: human, gave_up: true}
moves:
- ice@l7
- water@g11
- lightning@b7
- earth@m2
- +g11
- +g12
- lightning@b8
- lightning@a9
- +g11
result:
  scores: {water: 2, fire: 1}
  winners: [fire]
# For the library; ignored once anything above is edited (format 2): 10fe1521 {"game":"elements","level":"journeyman","date":"2026-12-25T18:30:00Z","moves":9,"seats":{"water":{"player":"human","began":"human","gave_up":true,"title":{"es":"Agua","en":"Water"},"colour":"#2f6fd8"},"fire":{"player":"random","began":"random","title":{"es":"Fuego","en":"Flame"},"colour":"#e8542f"}},"result":{"scores":{"water":2,"fire":1},"winners":["fire"]},"house_rules":true}
