# A game of Portales y Elementos. Drop this file on the window to open it.
format: 3
date: '2027-01-04T12:00:00+00:00'
game: elements
level: maestro
seed: 1
seats:
- {seat: fire, player: human}
- {seat: water, player: human}
definitions: elements-6dafdcc4
assisted: true
changes: []
hinted: [3, 4]
moves:
- fire@e2
- water@e8
- fire@e3
- +e2
- water@e7
result: null
# For the library; ignored once anything above is edited (format 3): 4a84e458 {"game":"elements","level":"maestro","date":"2027-01-04T12:00:00Z","moves":5,"seats":{"fire":{"player":"human","began":"human","title":{"es":"Fuego","en":"Fire"},"colour":"#e8542f"},"water":{"player":"human","began":"human","title":{"es":"Agua","en":"Water"},"colour":"#2f6fd8"}},"assisted":true}
