# A game of Portales y Elementos. Drop this file on the window to open it.
format: 2
date: '2026-12-25T19:30:00+00:00'
game: elements
level: maestro
seed: 10
seats:
- {seat: fire, player: human, name: Begoña}
- {seat: water, player: random}
definitions: elements-6dafdcc4
branched_at: 12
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
result: null
# For the library; ignored once anything above is edited (format 2): 5629d51a {"game":"elements","level":"maestro","date":"2026-12-25T19:30:00Z","moves":16,"seats":{"fire":{"player":"human","began":"human","name":"Begoña","title":{"es":"Fuego","en":"Fire"},"colour":"#e8542f"},"water":{"player":"human","began":"random","title":{"es":"Agua","en":"Water"},"colour":"#2f6fd8"}},"branched_at":12}
