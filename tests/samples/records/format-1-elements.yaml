# A game of Portales y Elementos. Drop this file on the window to open it.
format: 1
date: '2026-12-25T18:30:00+00:00'
game: elements
level: maestro
seed: 10
seats:
- {seat: fire, player: human, name: Begoña}
- {seat: water, player: random}
definitions: elements-6dafdcc4
assisted: false
changes:
- {after: 5, seat: water, player: human}
moves:
- fire@e2
- water@f8
- fire@d2
- fire@f1
- ice@h5
- +h5
- earth@h2
- lightning@b5
- +f8
- ice@h6
- earth@i2
- earth@g2
- ice@h4
- ice@h3
- fire@f2
- +e2
- +h3
- wind@b8
- +d2
- +h2
- ice@g3
- ice@f4
- fire@g1
- +g1
- wind@b9
- ice@i3
- +e2
- earth@f3
- +f8
- +i3
- +f3
- fire@c3
- water@f7
- wind@c8
- earth@h1
- +f3
- +f7
- wind@d7
- +h2
- lightning@c4
- +b8
- wind@e6
- +g2
- lightning@a6
- wind@e7
- wind@c9
- lightning@b4
- +a6
- +c8
- water@g6
- +b5
- lightning@d3
- wind@c7
- +f7
- lightning@c5
- lightning@b6
- +g6
- water@e8
- +b6
- pass
- water@f6
- pass
- pass
- pass
result:
  scores: {fire: 6, water: 5}
  winners: [fire]
# For the library; ignored once anything above is edited (format 1): d0f89b35 {"game":"elements","level":"maestro","date":"2026-12-25T18:30:00Z","moves":64,"seats":{"fire":{"player":"human","began":"human","name":"Begoña","title":{"es":"Fuego","en":"Fire"},"colour":"#e8542f"},"water":{"player":"human","began":"random","title":{"es":"Agua","en":"Water"},"colour":"#2f6fd8"}},"result":{"scores":{"fire":6,"water":5},"winners":["fire"]}}
