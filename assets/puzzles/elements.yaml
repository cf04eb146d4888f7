# Written by: python -m tools.find_puzzles elements --games 3000 --seed 1
# Written by: python -m tools.find_puzzles elements --games 20000 --seed 2 --count 12 --harder
format: 1
puzzles:
- id: kill-b39b1c
  difficulty: 1
  goal: kill
  target: ice
  solution: [g4xg5, g5xh5]
  position:
    game: elements
    seats: [water, fire]
    level: maestro
    turn: fire
    actions_left: 2
    board:
      d7: [water, 1]
      d8: [water, 1]
      d9: [water, 2]
      e2: [fire, 1]
      e6: [water, 2]
      e7: [water, 1]
      e8: [water, 1]
      f2: [fire, 1]
      f3: [fire, 1]
      f4: [fire, 1]
      f5: [fire, 1]
      f6: [water, 1]
      g3: [fire, 1]
      g4: [fire, 2]
      g5: [water, 1]
      h3: [fire, 1]
      h5: [ice, 1]
      i2: [earth, 1]
    supply: {fire: 0, earth: 7, ice: 7, water: 0, wind: 7, lightning: 9}
    entered: [fire, earth, ice, water]
    passes: 0
    finalists: []
- id: win-4cd1ec
  difficulty: 1
  goal: win
  solution: [g2xf2, f2xf1]
  position:
    game: elements
    seats: [fire, water]
    level: maestro
    turn: water
    actions_left: 2
    board:
      a6: [lightning, 1]
      a8: [wind, 1]
      b4: [lightning, 1]
      b5: [lightning, 2]
      c4: [lightning, 1]
      c5: [lightning, 1]
      e5: [water, 1]
      e6: [water, 1]
      e7: [water, 1]
      e8: [water, 2]
      f1: [fire, 1]
      f2: [fire, 1]
      f4: [water, 1]
      f5: [water, 1]
      g2: [water, 2]
      g3: [water, 1]
      h1: [earth, 1]
      h2: [earth, 1]
      h3: [earth, 1]
      h4: [earth, 1]
      i2: [earth, 1]
    supply: {fire: 7, earth: 2, ice: 5, water: 0, wind: 4, lightning: 0}
    entered: [fire, earth, water, wind, lightning]
    passes: 0
    finalists: []
- id: kill-6621a6
  difficulty: 1
  goal: kill
  target: lightning
  solution: [a7xa6, b6xb5]
  position:
    game: elements
    seats: [fire, water]
    level: maestro
    turn: water
    actions_left: 2
    board:
      a6: [lightning, 1]
      a7: [water, 1]
      b5: [lightning, 1]
      b6: [water, 1]
      c4: [fire, 1]
      c5: [fire, 1]
      c6: [water, 1]
      d2: [fire, 1]
      d3: [fire, 1]
      d4: [fire, 1]
      d5: [water, 1]
      e3: [fire, 1]
      e4: [water, 1]
      e5: [water, 1]
      e6: [water, 1]
      e7: [water, 1]
      e8: [water, 1]
      f3: [fire, 1]
      f4: [fire, 1]
      h1: [earth, 1]
    supply: {fire: 1, earth: 6, ice: 8, water: 0, wind: 6, lightning: 6}
    entered: [fire, earth, water, lightning]
    passes: 0
    finalists: []
- id: kill-ef7395
  difficulty: 1
  goal: kill
  target: fire
  solution: [+d3, d3xd2]
  position:
    game: elements
    seats: [wind, earth]
    level: maestro
    turn: wind
    actions_left: 2
    board:
      a6: [wind, 1]
      a7: [wind, 1]
      a8: [wind, 1]
      b4: [lightning, 1]
      b5: [wind, 1]
      c4: [wind, 1]
      d2: [fire, 2]
      d3: [wind, 1]
      e2: [earth, 1]
      f2: [earth, 1]
      g1: [earth, 1]
      h1: [earth, 2]
    supply: {fire: 6, earth: 4, ice: 7, water: 9, wind: 4, lightning: 8}
    entered: [fire, earth, wind, lightning]
    passes: 0
    finalists: []
- id: survive-a4ec96
  difficulty: 1
  goal: survive
  solution: [earth@h2, earth@h1]
  position:
    game: elements
    seats: [wind, earth]
    level: maestro
    turn: earth
    actions_left: 2
    board:
      b5: [lightning, 1]
      b8: [wind, 1]
      d4: [fire, 1]
      d9: [water, 1]
      e2: [fire, 1]
      e3: [fire, 2]
      e4: [fire, 1]
      e6: [water, 1]
      e7: [water, 1]
      e8: [water, 1]
      f3: [fire, 1]
      f5: [water, 1]
      g2: [fire, 1]
      g3: [water, 1]
      g4: [water, 1]
      h3: [water, 1]
      i2: [earth, 1]
      i3: [water, 1]
      i4: [ice, 1]
    supply: {fire: 2, earth: 9, ice: 5, water: 0, wind: 5, lightning: 8}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: survive-2db142
  difficulty: 1
  goal: survive
  solution: [+h1, +h1]
  position:
    game: elements
    seats: [wind, earth]
    level: maestro
    turn: earth
    actions_left: 2
    board:
      a7: [wind, 1]
      a8: [wind, 1]
      b4: [fire, 3]
      b5: [lightning, 1]
      c3: [fire, 1]
      c5: [lightning, 1]
      d2: [fire, 1]
      d3: [fire, 2]
      d4: [lightning, 1]
      e3: [lightning, 1]
      f2: [lightning, 1]
      g1: [lightning, 1]
      g2: [lightning, 1]
      h1: [earth, 1]
      h2: [lightning, 2]
      h5: [ice, 1]
    supply: {fire: 1, earth: 7, ice: 7, water: 6, wind: 3, lightning: 0}
    entered: [fire, earth, ice, wind, lightning]
    passes: 0
    finalists: []
- id: win-84c1bc
  difficulty: 1
  goal: win
  solution: [ice@c7, c7xb8]
  position:
    game: elements
    seats: [ice, wind]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      b4: [lightning, 2]
      b8: [wind, 1]
      c4: [lightning, 1]
      c8: [water, 1]
      d3: [lightning, 1]
      d4: [lightning, 1]
      d6: [ice, 1]
      d8: [water, 1]
      d9: [water, 3]
      e3: [lightning, 2]
      e4: [lightning, 2]
      e5: [ice, 1]
      e8: [water, 2]
      f4: [ice, 1]
      g3: [ice, 1]
      g4: [ice, 1]
      h2: [earth, 1]
      h3: [ice, 1]
      i3: [ice, 1]
      i4: [ice, 1]
    supply: {fire: 8, earth: 6, ice: 2, water: 0, wind: 5, lightning: 0}
    entered: [earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: kill-67a51a
  difficulty: 1
  goal: kill
  target: earth
  solution: [lightning@g2, g2xh2]
  position:
    game: elements
    seats: [lightning, ice]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      b5: [lightning, 1]
      c5: [lightning, 1]
      d4: [lightning, 1]
      d5: [lightning, 1]
      e3: [lightning, 1]
      e4: [lightning, 1]
      f2: [lightning, 1]
      f4: [ice, 1]
      f5: [ice, 1]
      g4: [ice, 1]
      g5: [ice, 1]
      h2: [earth, 1]
      h4: [ice, 1]
      h5: [ice, 1]
    supply: {fire: 6, earth: 7, ice: 0, water: 8, wind: 8, lightning: 2}
    entered: [earth, ice, lightning]
    passes: 0
    finalists: []
- id: survive-c32963
  difficulty: 1
  goal: survive
  solution: [i4xh5, ice@g5]
  position:
    game: elements
    seats: [lightning, ice]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      a6: [lightning, 2]
      d6: [water, 1]
      e6: [water, 3]
      e7: [water, 1]
      f1: [fire, 1]
      f7: [water, 1]
      f8: [water, 1]
      g1: [fire, 1]
      g2: [fire, 1]
      g3: [fire, 1]
      h3: [fire, 2]
      h4: [fire, 1]
      h5: [fire, 1]
      i3: [fire, 1]
      i4: [ice, 2]
    supply: {fire: 1, earth: 7, ice: 4, water: 3, wind: 5, lightning: 7}
    entered: [fire, ice, water, lightning]
    passes: 0
    finalists: []
- id: win-f00481
  difficulty: 1
  goal: win
  solution: [+c7, c7xb8]
  position:
    game: elements
    seats: [wind, earth]
    level: maestro
    turn: earth
    actions_left: 2
    board:
      b4: [lightning, 1]
      b8: [wind, 2]
      c7: [earth, 1]
      c9: [water, 1]
      d6: [earth, 1]
      d7: [water, 1]
      d8: [water, 1]
      d9: [water, 2]
      e5: [earth, 1]
      e7: [water, 1]
      f4: [earth, 1]
      g2: [earth, 1]
      g3: [earth, 1]
      h2: [earth, 1]
    supply: {fire: 10, earth: 3, ice: 8, water: 4, wind: 6, lightning: 5}
    entered: [earth, water, wind, lightning]
    passes: 0
    finalists: []
- id: kill-866b5e
  difficulty: 1
  goal: kill
  target: water
  solution: [lightning@d8, d8xd9]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      b5: [lightning, 1]
      b6: [lightning, 1]
      b9: [wind, 2]
      c4: [lightning, 1]
      c6: [lightning, 1]
      d6: [lightning, 1]
      d7: [lightning, 1]
      d9: [water, 1]
      e5: [lightning, 1]
      f5: [ice, 1]
      f6: [ice, 1]
      g4: [ice, 1]
      g5: [ice, 1]
      g6: [ice, 1]
      h2: [earth, 1]
      h4: [ice, 1]
      h5: [ice, 1]
      h6: [ice, 1]
      i4: [ice, 1]
    supply: {fire: 10, earth: 6, ice: 0, water: 6, wind: 6, lightning: 2}
    entered: [earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: lead-ecdad3
  difficulty: 1
  goal: lead
  amount: 1
  solution: [f8xe8, water@d8]
  position:
    game: elements
    seats: [fire, water]
    level: maestro
    turn: water
    actions_left: 2
    board:
      a6: [lightning, 1]
      b5: [lightning, 2]
      b6: [wind, 1]
      b7: [wind, 1]
      b8: [wind, 1]
      c4: [wind, 1]
      c5: [wind, 1]
      d4: [wind, 1]
      e8: [earth, 1]
      f1: [fire, 2]
      f2: [fire, 1]
      f6: [earth, 1]
      f7: [earth, 2]
      f8: [water, 3]
      g4: [earth, 1]
      g5: [earth, 1]
      g7: [earth, 1]
      h2: [earth, 1]
      h3: [earth, 1]
      h4: [ice, 1]
      i2: [ice, 1]
      i3: [ice, 1]
      i4: [ice, 2]
    supply: {fire: 6, earth: 0, ice: 0, water: 1, wind: 3, lightning: 6}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: lead-dd7c62
  difficulty: 2
  goal: lead
  amount: 3
  solution: [f6xe7, g6xf7]
  position:
    game: elements
    seats: [ice, water]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      b8: [wind, 1]
      c8: [wind, 1]
      c9: [water, 1]
      d8: [wind, 2]
      d9: [water, 1]
      e7: [wind, 1]
      e8: [water, 2]
      f5: [earth, 1]
      f6: [ice, 3]
      f7: [wind, 1]
      f8: [water, 1]
      g3: [earth, 1]
      g4: [earth, 1]
      g6: [ice, 3]
      g7: [ice, 1]
      h1: [earth, 1]
      h2: [earth, 1]
      h5: [ice, 2]
      h6: [ice, 1]
    supply: {fire: 10, earth: 3, ice: 0, water: 0, wind: 2, lightning: 10}
    entered: [earth, ice, water, wind]
    passes: 0
    finalists: []
- id: trap-a95cc1
  difficulty: 2
  goal: trap
  solution: [wind@e6, wind@f5]
  position:
    game: elements
    seats: [lightning, ice]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      b5: [lightning, 1]
      b6: [lightning, 1]
      b8: [wind, 1]
      c5: [lightning, 1]
      c8: [wind, 1]
      d5: [lightning, 1]
      d7: [wind, 1]
      e2: [fire, 1]
      e3: [fire, 1]
      e7: [water, 2]
      f3: [fire, 1]
      f4: [fire, 2]
      f7: [water, 1]
      f8: [water, 1]
      g2: [earth, 1]
      g3: [earth, 3]
      h1: [earth, 2]
      h2: [earth, 2]
      h5: [ice, 1]
    supply: {fire: 0, earth: 0, ice: 0, water: 0, wind: 7, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 1
    finalists: []
- id: lead-f01103
  difficulty: 2
  goal: lead
  amount: 3
  solution: [e5xf5, f3xf4]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      a6: [lightning, 1]
      b5: [lightning, 1]
      c5: [lightning, 1]
      c8: [water, 1]
      d5: [lightning, 1]
      e2: [fire, 1]
      e3: [lightning, 1]
      e4: [lightning, 1]
      e5: [lightning, 2]
      e6: [lightning, 1]
      e7: [water, 2]
      e8: [water, 1]
      f1: [fire, 1]
      f2: [fire, 1]
      f3: [fire, 2]
      f4: [ice, 1]
      f5: [ice, 1]
      f6: [water, 1]
      f7: [ice, 1]
      g1: [fire, 1]
      g3: [fire, 1]
      g4: [earth, 1]
      g5: [ice, 1]
      g6: [ice, 1]
      g7: [ice, 1]
      h2: [earth, 2]
      h3: [earth, 2]
      h6: [ice, 1]
    supply: {fire: 3, earth: 0, ice: 0, water: 0, wind: 9, lightning: 0}
    entered: [fire, earth, ice, water, lightning]
    passes: 0
    finalists: []
- id: survive-38b4ea
  difficulty: 2
  goal: survive
  solution: [+d5, d5xc6]
  position:
    game: elements
    seats: [lightning, ice]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      a8: [wind, 1]
      b5: [lightning, 1]
      b8: [water, 1]
      c5: [lightning, 1]
      c6: [water, 2]
      c7: [water, 1]
      c8: [water, 2]
      d5: [fire, 1]
      d6: [water, 1]
      d8: [water, 1]
      e2: [fire, 2]
      e3: [fire, 1]
      e4: [fire, 2]
      e8: [water, 1]
      f2: [earth, 1]
      f3: [fire, 1]
      f4: [earth, 1]
      g2: [fire, 1]
      g3: [earth, 1]
      h2: [earth, 2]
      i4: [ice, 1]
    supply: {fire: 1, earth: 0, ice: 6, water: 1, wind: 7, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: win-f571d2
  difficulty: 2
  goal: win
  solution: [+f7, f7xf8]
  position:
    game: elements
    seats: [fire, water]
    level: maestro
    turn: fire
    actions_left: 2
    board:
      f1: [fire, 1]
      f6: [earth, 1]
      f7: [earth, 1]
      f8: [water, 2]
      g4: [earth, 1]
      g5: [earth, 1]
      h2: [earth, 1]
      h3: [earth, 1]
      h4: [ice, 1]
      i2: [ice, 1]
      i3: [ice, 1]
      i4: [ice, 2]
    supply: {fire: 8, earth: 4, ice: 0, water: 3, wind: 9, lightning: 9}
    entered: [fire, earth, ice, water]
    passes: 0
    finalists: []
- id: kill-a590dd
  difficulty: 2
  goal: kill
  target: ice
  solution: [fire@g5, g5xh5]
  position:
    game: elements
    seats: [water, lightning]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      a8: [wind, 1]
      b4: [lightning, 1]
      b6: [wind, 1]
      b7: [wind, 1]
      c6: [wind, 1]
      d5: [fire, 1]
      d6: [wind, 1]
      d8: [water, 1]
      d9: [water, 1]
      e2: [fire, 1]
      e3: [fire, 1]
      e4: [fire, 1]
      e5: [fire, 1]
      e7: [water, 2]
      e8: [water, 1]
      f5: [fire, 1]
      f7: [water, 1]
      f8: [water, 1]
      h5: [ice, 1]
    supply: {fire: 2, earth: 5, ice: 9, water: 0, wind: 0, lightning: 6}
    entered: [fire, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: lead-16d40e
  difficulty: 2
  goal: lead
  amount: 3
  solution: [c5xd4, e3xe4]
  position:
    game: elements
    seats: [lightning, ice]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      a7: [lightning, 1]
      b5: [lightning, 1]
      b6: [lightning, 1]
      b8: [wind, 1]
      b9: [wind, 3]
      c5: [lightning, 2]
      c6: [lightning, 1]
      c9: [wind, 1]
      d4: [ice, 1]
      d6: [lightning, 1]
      d8: [water, 1]
      e3: [fire, 1]
      e4: [ice, 1]
      e5: [lightning, 1]
      e6: [lightning, 1]
      e7: [water, 3]
      e8: [water, 1]
      f1: [fire, 3]
      f2: [fire, 2]
      f4: [ice, 1]
      f6: [ice, 1]
      f7: [water, 1]
      f8: [water, 1]
      g3: [earth, 1]
      g6: [ice, 1]
      h3: [earth, 1]
      h5: [ice, 1]
      h6: [ice, 1]
      i2: [earth, 1]
      i3: [earth, 1]
      i4: [earth, 1]
    supply: {fire: 4, earth: 2, ice: 0, water: 0, wind: 3, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: win-bd800a
  difficulty: 2
  goal: win
  solution: [d7xd8, d8xe8]
  position:
    game: elements
    seats: [water, fire]
    level: maestro
    turn: fire
    actions_left: 2
    board:
      a6: [lightning, 1]
      a8: [wind, 2]
      b6: [lightning, 1]
      b7: [lightning, 1]
      c7: [lightning, 1]
      d6: [ice, 1]
      d7: [lightning, 2]
      d8: [water, 1]
      e2: [fire, 2]
      e3: [fire, 1]
      e6: [ice, 1]
      e8: [water, 1]
      f5: [ice, 1]
      g4: [ice, 2]
      h4: [ice, 1]
      h5: [ice, 1]
    supply: {fire: 7, earth: 9, ice: 0, water: 6, wind: 5, lightning: 4}
    entered: [fire, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: win-19f0fa
  difficulty: 2
  goal: win
  solution: [g2xh2, h1xh2]
  position:
    game: elements
    seats: [wind, earth]
    level: maestro
    turn: wind
    actions_left: 2
    board:
      a8: [wind, 1]
      b4: [lightning, 1]
      c3: [fire, 1]
      c4: [lightning, 1]
      d2: [fire, 1]
      d3: [lightning, 2]
      e2: [fire, 3]
      e3: [lightning, 2]
      f1: [fire, 2]
      f2: [lightning, 1]
      f5: [water, 1]
      f6: [water, 1]
      f7: [water, 1]
      f8: [water, 1]
      g1: [fire, 1]
      g2: [lightning, 1]
      g5: [water, 1]
      h1: [lightning, 1]
      h2: [earth, 2]
      h4: [ice, 1]
      i3: [ice, 1]
      i4: [ice, 3]
    supply: {fire: 0, earth: 7, ice: 0, water: 5, wind: 5, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: kill-4a3ec0
  difficulty: 2
  goal: kill
  target: earth
  solution: [f4xg3, g3xh2]
  position:
    game: elements
    seats: [fire, water]
    level: maestro
    turn: water
    actions_left: 2
    board:
      a6: [lightning, 1]
      a7: [lightning, 1]
      a8: [lightning, 1]
      b6: [lightning, 2]
      b7: [lightning, 1]
      b8: [wind, 1]
      b9: [wind, 1]
      c5: [lightning, 1]
      c7: [wind, 1]
      d2: [fire, 1]
      d7: [wind, 1]
      e2: [fire, 1]
      e5: [wind, 1]
      e6: [wind, 1]
      e8: [water, 1]
      f4: [wind, 2]
      g3: [earth, 1]
      h2: [earth, 1]
    supply: {fire: 4, earth: 8, ice: 5, water: 6, wind: 2, lightning: 0}
    entered: [fire, earth, water, wind, lightning]
    passes: 0
    finalists: []
- id: win-2af77d
  difficulty: 2
  goal: win
  solution: [ice@b8, b8xa8]
  position:
    game: elements
    seats: [earth, wind]
    level: maestro
    turn: earth
    actions_left: 2
    board:
      a8: [wind, 1]
      b5: [lightning, 1]
      c8: [ice, 1]
      d7: [ice, 1]
      d8: [water, 2]
      e7: [ice, 1]
      e8: [water, 2]
      f5: [ice, 1]
      f6: [ice, 1]
      f7: [water, 1]
      f8: [water, 2]
      g6: [ice, 1]
      h2: [earth, 1]
      h5: [ice, 1]
      i4: [ice, 1]
    supply: {fire: 9, earth: 7, ice: 2, water: 3, wind: 8, lightning: 7}
    entered: [earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: lead-8515f9
  difficulty: 2
  goal: lead
  amount: 2
  solution: [e4xe5, f3xf4]
  position:
    game: elements
    seats: [earth, wind]
    level: maestro
    turn: wind
    actions_left: 2
    board:
      b4: [fire, 1]
      b5: [lightning, 1]
      b6: [lightning, 1]
      b9: [wind, 1]
      c3: [fire, 1]
      c4: [fire, 1]
      c5: [lightning, 2]
      c6: [wind, 1]
      c7: [wind, 1]
      c8: [wind, 1]
      c9: [wind, 1]
      d2: [fire, 1]
      d4: [lightning, 1]
      d7: [wind, 2]
      e2: [fire, 1]
      e4: [lightning, 1]
      e5: [earth, 1]
      f3: [lightning, 2]
      f4: [earth, 1]
      f5: [earth, 1]
      f6: [ice, 1]
      g4: [earth, 1]
      h2: [earth, 1]
      h3: [earth, 1]
      h5: [ice, 1]
      i4: [ice, 1]
    supply: {fire: 0, earth: 0, ice: 0, water: 6, wind: 0, lightning: 2}
    entered: [fire, earth, ice, wind, lightning]
    passes: 1
    finalists: []
- id: trap-a0f67f
  difficulty: 3
  goal: trap
  solution: [earth@c4, c4xb5]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      b5: [lightning, 1]
      b8: [wind, 1]
      b9: [wind, 1]
      c5: [lightning, 1]
      c7: [water, 1]
      c9: [wind, 3]
      d2: [fire, 1]
      d4: [earth, 1]
      d6: [water, 1]
      d7: [water, 1]
      d8: [wind, 1]
      d9: [water, 1]
      e2: [fire, 1]
      e4: [earth, 3]
      e5: [ice, 1]
      e6: [water, 1]
      e7: [water, 1]
      e8: [water, 1]
      f2: [fire, 1]
      f3: [earth, 1]
      f5: [ice, 1]
      f6: [ice, 1]
      g2: [fire, 1]
      g3: [earth, 1]
      g6: [ice, 1]
      h2: [earth, 1]
      h5: [ice, 1]
      i2: [earth, 1]
    supply: {fire: 0, earth: 1, ice: 0, water: 0, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: lead-fa8e6e
  difficulty: 3
  goal: lead
  amount: 1
  solution: [e2xe3, f3xe4]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      b5: [lightning, 1]
      b8: [wind, 1]
      c5: [lightning, 1]
      c6: [wind, 1]
      c7: [wind, 1]
      c8: [wind, 2]
      d2: [fire, 2]
      d5: [lightning, 3]
      d6: [wind, 1]
      d7: [wind, 1]
      e2: [earth, 1]
      e3: [lightning, 1]
      e4: [lightning, 1]
      e6: [wind, 1]
      e7: [water, 2]
      e8: [water, 1]
      f1: [earth, 1]
      f3: [earth, 1]
      f8: [water, 1]
      g1: [earth, 1]
      g2: [earth, 1]
      g5: [ice, 3]
      h1: [earth, 1]
      h4: [ice, 1]
      h5: [ice, 3]
      h6: [ice, 1]
    supply: {fire: 4, earth: 3, ice: 0, water: 5, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-eda660
  difficulty: 3
  goal: endgame
  solution: [d5xe4, e5xf4]
  position:
    game: elements
    seats: [earth, wind]
    level: maestro
    turn: wind
    actions_left: 2
    board:
      b4: [lightning, 2]
      b5: [fire, 1]
      b8: [wind, 1]
      c3: [lightning, 3]
      c4: [fire, 1]
      c6: [wind, 1]
      c7: [wind, 1]
      d2: [fire, 2]
      d4: [fire, 1]
      d5: [wind, 1]
      d6: [wind, 1]
      d7: [wind, 1]
      d8: [water, 1]
      e4: [earth, 1]
      e5: [wind, 1]
      e7: [water, 3]
      e8: [water, 1]
      f3: [earth, 1]
      f4: [earth, 1]
      f5: [earth, 1]
      f6: [earth, 1]
      f7: [ice, 1]
      f8: [water, 2]
      g2: [earth, 1]
      g4: [ice, 1]
      g5: [ice, 2]
      g6: [ice, 1]
      g7: [water, 1]
      h2: [earth, 1]
      h6: [ice, 1]
      i2: [earth, 1]
    supply: {fire: 0, earth: 0, ice: 0, water: 0, wind: 0, lightning: 1}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-a2bb57
  difficulty: 3
  goal: endgame
  solution: [e6xf6, g5xh5]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      b6: [lightning, 1]
      b7: [lightning, 2]
      b8: [wind, 2]
      b9: [water, 1]
      c6: [lightning, 1]
      c8: [wind, 1]
      c9: [water, 1]
      d2: [fire, 1]
      d5: [earth, 1]
      d7: [wind, 2]
      d8: [water, 2]
      d9: [water, 1]
      e2: [fire, 1]
      e4: [fire, 1]
      e5: [earth, 1]
      e6: [wind, 1]
      e7: [water, 1]
      e8: [water, 2]
      f1: [fire, 1]
      f2: [fire, 1]
      f3: [fire, 1]
      f5: [earth, 2]
      f6: [ice, 1]
      f7: [ice, 2]
      g2: [fire, 1]
      g3: [fire, 1]
      g4: [earth, 1]
      g5: [wind, 2]
      h2: [earth, 1]
      h3: [earth, 1]
      h5: [ice, 1]
      h6: [ice, 1]
      i2: [earth, 1]
    supply: {fire: 0, earth: 0, ice: 0, water: 0, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-fa4006
  difficulty: 3
  goal: endgame
  solution: [d5xc5, c5xc4]
  position:
    game: elements
    seats: [lightning, fire]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      a6: [lightning, 3]
      a7: [lightning, 2]
      b4: [fire, 1]
      b5: [lightning, 2]
      b6: [lightning, 1]
      b7: [lightning, 2]
      b8: [wind, 1]
      c3: [fire, 2]
      c4: [fire, 1]
      c5: [fire, 1]
      c6: [wind, 1]
      c7: [wind, 1]
      d2: [fire, 1]
      d3: [fire, 1]
      d4: [earth, 1]
      d5: [wind, 2]
      d6: [wind, 1]
      e3: [earth, 1]
      e4: [earth, 1]
      e5: [earth, 2]
      f2: [earth, 1]
      g2: [earth, 1]
      h2: [earth, 1]
    supply: {fire: 0, earth: 0, ice: 8, water: 8, wind: 0, lightning: 0}
    entered: [fire, earth, wind, lightning]
    passes: 0
    finalists: []
- id: trap-25f042
  difficulty: 3
  goal: trap
  solution: [wind@d6, wind@e5]
  position:
    game: elements
    seats: [lightning, ice]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      a6: [lightning, 1]
      b6: [wind, 1]
      b7: [wind, 1]
      b8: [wind, 2]
      b9: [wind, 1]
      c7: [wind, 1]
      c8: [wind, 1]
      c9: [water, 1]
      d7: [water, 1]
      d8: [water, 2]
      d9: [water, 3]
      f1: [fire, 1]
      g1: [fire, 1]
      g2: [fire, 1]
      g5: [ice, 1]
      h1: [earth, 2]
      h2: [fire, 1]
    supply: {fire: 0, earth: 7, ice: 0, water: 0, wind: 3, lightning: 8}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: lead-dca872
  difficulty: 3
  goal: lead
  amount: 3
  solution: [d3xd4, d4xd5]
  position:
    game: elements
    seats: [earth, wind]
    level: maestro
    turn: earth
    actions_left: 2
    board:
      b4: [lightning, 1]
      b8: [wind, 1]
      c4: [fire, 1]
      c6: [wind, 1]
      c7: [wind, 1]
      d2: [fire, 2]
      d3: [fire, 2]
      d4: [wind, 1]
      d5: [wind, 1]
      d6: [wind, 1]
      d7: [wind, 1]
      e4: [earth, 1]
      e5: [earth, 1]
      e6: [wind, 2]
      e7: [water, 3]
      e8: [water, 1]
      f3: [earth, 1]
      f4: [earth, 1]
      f5: [earth, 1]
      f6: [earth, 1]
      f8: [water, 2]
      g2: [earth, 1]
      g5: [ice, 1]
      g6: [ice, 1]
      g7: [water, 1]
      h2: [earth, 1]
      h6: [ice, 1]
      i2: [earth, 1]
    supply: {fire: 1, earth: 0, ice: 3, water: 1, wind: 0, lightning: 5}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-e77776
  difficulty: 3
  goal: endgame
  solution: [ice@f4, f4xf3]
  position:
    game: elements
    seats: [fire, earth]
    level: maestro
    turn: earth
    actions_left: 2
    board:
      b4: [lightning, 1]
      c4: [lightning, 2]
      d3: [fire, 1]
      d4: [lightning, 1]
      e2: [fire, 2]
      f2: [fire, 2]
      f3: [lightning, 1]
      g3: [earth, 1]
      g4: [ice, 1]
      g5: [ice, 1]
      h2: [earth, 1]
      h3: [earth, 1]
      h4: [ice, 1]
      i3: [ice, 1]
      i4: [ice, 3]
    supply: {fire: 0, earth: 0, ice: 1, water: 8, wind: 10, lightning: 0}
    entered: [fire, earth, ice, lightning]
    passes: 0
    finalists: []
- id: lead-2fc4c7
  difficulty: 3
  goal: lead
  amount: 1
  solution: [e5xf4, f4xg3]
  position:
    game: elements
    seats: [wind, earth]
    level: maestro
    turn: wind
    actions_left: 2
    board:
      b4: [lightning, 1]
      b5: [lightning, 2]
      b7: [wind, 2]
      b8: [wind, 1]
      b9: [wind, 1]
      c4: [lightning, 1]
      c5: [lightning, 1]
      c6: [wind, 1]
      d3: [fire, 1]
      e2: [fire, 1]
      e3: [fire, 1]
      e5: [water, 2]
      e6: [water, 1]
      f1: [fire, 2]
      f2: [fire, 1]
      f4: [earth, 1]
      f5: [ice, 1]
      f6: [water, 1]
      f7: [water, 1]
      f8: [water, 1]
      g1: [fire, 1]
      g2: [earth, 1]
      g3: [earth, 1]
      g4: [ice, 1]
      g5: [ice, 1]
      g7: [water, 1]
      h1: [earth, 1]
      h2: [earth, 1]
      h3: [ice, 1]
      h5: [ice, 1]
    supply: {fire: 0, earth: 0, ice: 1, water: 3, wind: 0, lightning: 3}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-12ef27
  difficulty: 3
  goal: endgame
  solution: [h4xg5, h5xg6]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      b5: [lightning, 2]
      b9: [wind, 3]
      c5: [lightning, 3]
      c8: [wind, 2]
      d4: [fire, 1]
      d5: [lightning, 1]
      d6: [lightning, 2]
      e2: [fire, 1]
      e3: [fire, 1]
      e7: [water, 1]
      e8: [water, 1]
      f2: [earth, 2]
      f3: [fire, 1]
      g1: [earth, 2]
      g2: [earth, 2]
      g5: [fire, 1]
      g6: [fire, 1]
      h1: [earth, 2]
      h4: [ice, 2]
      h5: [ice, 3]
      h6: [ice, 1]
    supply: {fire: 0, earth: 0, ice: 1, water: 0, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: survive-65b96d
  difficulty: 3
  goal: survive
  solution: [lightning@b5, c5xd4]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      b9: [wind, 2]
      c4: [fire, 1]
      c5: [lightning, 1]
      c8: [wind, 2]
      d2: [fire, 1]
      d3: [fire, 1]
      d4: [earth, 2]
      d7: [wind, 1]
      e2: [fire, 1]
      e3: [earth, 1]
      e4: [water, 1]
      e5: [water, 1]
      e6: [wind, 1]
      e7: [wind, 1]
      e8: [water, 2]
      f1: [earth, 1]
      f2: [earth, 1]
      f4: [water, 1]
      f5: [water, 1]
      f6: [water, 1]
      f7: [water, 1]
      g1: [earth, 1]
      h1: [earth, 1]
      h6: [ice, 1]
    supply: {fire: 6, earth: 0, ice: 5, water: 0, wind: 0, lightning: 1}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: survive-60d2f1
  difficulty: 3
  goal: survive
  solution: [wind@c5, c5xc4]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      a8: [wind, 1]
      b4: [lightning, 1]
      b7: [wind, 1]
      b8: [wind, 2]
      b9: [wind, 1]
      c4: [earth, 1]
      c6: [wind, 1]
      c7: [water, 1]
      c8: [water, 1]
      c9: [water, 1]
      d2: [fire, 1]
      d4: [earth, 1]
      d5: [wind, 1]
      d6: [water, 1]
      d9: [water, 1]
      e2: [fire, 1]
      e3: [earth, 1]
      f2: [fire, 2]
      f3: [earth, 1]
      f5: [ice, 1]
      f6: [ice, 1]
      g1: [fire, 2]
      g2: [earth, 1]
      g5: [ice, 1]
      g6: [ice, 1]
      h1: [fire, 1]
      h2: [earth, 1]
      h4: [ice, 1]
      h5: [ice, 2]
      i2: [earth, 1]
    supply: {fire: 0, earth: 0, ice: 0, water: 0, wind: 1, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 1
    finalists: []
- id: trap-a5fbc6
  difficulty: 4
  goal: trap
  solution: [d5xd6, fire@c7]
  position:
    game: elements
    seats: [earth, wind]
    level: maestro
    turn: earth
    actions_left: 2
    board:
      a6: [lightning, 3]
      b5: [lightning, 1]
      b6: [lightning, 1]
      b8: [wind, 1]
      c4: [lightning, 1]
      d5: [fire, 2]
      d6: [wind, 1]
      e2: [fire, 1]
      e3: [fire, 2]
      e4: [fire, 1]
      e5: [fire, 1]
      e7: [ice, 1]
      e8: [water, 2]
      f3: [earth, 1]
      f5: [earth, 1]
      f6: [ice, 1]
      f8: [water, 1]
      g4: [earth, 1]
      g5: [ice, 1]
      g6: [ice, 1]
      g7: [water, 1]
      h3: [earth, 1]
      h5: [ice, 1]
      i2: [earth, 1]
      i4: [ice, 1]
    supply: {fire: 1, earth: 0, ice: 0, water: 0, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-cfe5ae
  difficulty: 4
  goal: endgame
  solution: [g3xg4, i3xh3]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      a6: [lightning, 1]
      a7: [wind, 1]
      a8: [wind, 2]
      b5: [lightning, 1]
      b7: [wind, 1]
      c4: [lightning, 1]
      c7: [water, 1]
      c8: [water, 1]
      d4: [lightning, 1]
      d6: [water, 2]
      d8: [water, 1]
      d9: [water, 1]
      f1: [fire, 1]
      f3: [lightning, 1]
      f4: [lightning, 1]
      f5: [ice, 1]
      f6: [ice, 1]
      g1: [fire, 3]
      g2: [fire, 3]
      g3: [lightning, 1]
      g4: [ice, 1]
      g5: [ice, 1]
      h1: [earth, 2]
      h2: [earth, 2]
      h3: [earth, 2]
      h5: [ice, 1]
      i2: [earth, 3]
      i3: [lightning, 1]
      i4: [ice, 3]
    supply: {fire: 0, earth: 0, ice: 0, water: 0, wind: 1, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-45ea51
  difficulty: 4
  goal: endgame
  solution: [f5xe6, pass]
  position:
    game: elements
    seats: [ice, water]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      b8: [wind, 2]
      b9: [wind, 3]
      c7: [wind, 1]
      c8: [water, 1]
      c9: [water, 3]
      d5: [wind, 1]
      d6: [wind, 2]
      d7: [water, 1]
      d9: [water, 1]
      e5: [wind, 1]
      e6: [water, 1]
      e7: [water, 1]
      e8: [water, 1]
      f5: [earth, 1]
      f6: [earth, 3]
      f7: [water, 1]
      g4: [earth, 1]
      g5: [ice, 1]
      g6: [ice, 1]
      h2: [earth, 1]
      h3: [earth, 1]
      h5: [ice, 3]
      h6: [ice, 2]
      i2: [earth, 1]
      i3: [earth, 1]
      i4: [ice, 1]
    supply: {fire: 9, earth: 0, ice: 0, water: 0, wind: 0, lightning: 10}
    entered: [earth, ice, water, wind]
    passes: 0
    finalists: []
- id: endgame-38c469
  difficulty: 4
  goal: endgame
  solution: [e6xf5, f7xf6]
  position:
    game: elements
    seats: [wind, earth]
    level: maestro
    turn: wind
    actions_left: 2
    board:
      a8: [wind, 1]
      b4: [lightning, 3]
      b7: [wind, 1]
      b8: [wind, 1]
      c4: [lightning, 3]
      c5: [fire, 1]
      c7: [wind, 1]
      c9: [water, 1]
      d2: [fire, 1]
      d3: [fire, 3]
      d4: [fire, 1]
      d5: [wind, 1]
      d6: [wind, 1]
      d7: [water, 1]
      d8: [water, 1]
      e3: [fire, 1]
      e5: [wind, 1]
      e6: [wind, 1]
      e7: [water, 2]
      e8: [water, 1]
      f2: [fire, 1]
      f3: [fire, 1]
      f4: [earth, 1]
      f5: [earth, 1]
      f6: [earth, 2]
      f7: [water, 3]
      g3: [earth, 1]
      g5: [earth, 1]
      g6: [ice, 3]
      h1: [earth, 1]
      h2: [earth, 1]
      h4: [earth, 1]
      h5: [ice, 1]
      i4: [ice, 1]
    supply: {fire: 0, earth: 0, ice: 1, water: 0, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-b40a4d
  difficulty: 4
  goal: endgame
  solution: [c5xc6, pass]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      b4: [lightning, 1]
      b8: [wind, 1]
      c3: [lightning, 2]
      c5: [lightning, 1]
      c6: [water, 2]
      c8: [wind, 1]
      c9: [wind, 2]
      d4: [lightning, 1]
      d7: [wind, 1]
      d9: [water, 1]
      e2: [fire, 1]
      e3: [fire, 1]
      e4: [lightning, 2]
      e7: [water, 1]
      e8: [water, 1]
      f2: [fire, 1]
      f3: [fire, 3]
      f4: [earth, 1]
      f5: [water, 1]
      g1: [earth, 1]
      g2: [earth, 1]
      g3: [earth, 2]
      g4: [earth, 1]
      g5: [ice, 1]
      h2: [earth, 1]
      h4: [ice, 1]
      i2: [earth, 2]
      i4: [ice, 1]
    supply: {fire: 0, earth: 0, ice: 0, water: 0, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-746f02
  difficulty: 4
  goal: endgame
  solution: [g5xg4, g3xf4]
  position:
    game: elements
    seats: [ice, wind]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      b4: [lightning, 1]
      b8: [wind, 1]
      c4: [lightning, 1]
      c7: [wind, 2]
      c8: [wind, 3]
      d4: [lightning, 1]
      d8: [wind, 1]
      e4: [lightning, 1]
      e5: [lightning, 1]
      e6: [lightning, 1]
      e7: [water, 1]
      e8: [water, 3]
      f2: [earth, 1]
      f3: [lightning, 2]
      f4: [lightning, 1]
      f6: [ice, 3]
      f7: [water, 2]
      f8: [water, 1]
      g2: [earth, 1]
      g3: [earth, 1]
      g4: [lightning, 1]
      g5: [ice, 3]
      g6: [water, 1]
      h1: [earth, 1]
      h2: [earth, 1]
      h4: [ice, 2]
      h5: [ice, 1]
      h6: [water, 1]
    supply: {fire: 6, earth: 0, ice: 0, water: 0, wind: 0, lightning: 0}
    entered: [earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: endgame-5b0980
  difficulty: 4
  goal: endgame
  solution: [d7xe6, e6xf5]
  position:
    game: elements
    seats: [fire, ice]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      a6: [lightning, 2]
      b6: [lightning, 1]
      c5: [lightning, 2]
      c6: [lightning, 1]
      c7: [water, 1]
      d5: [lightning, 1]
      d7: [water, 2]
      d8: [water, 2]
      e5: [lightning, 2]
      e6: [lightning, 1]
      e8: [water, 1]
      f1: [fire, 1]
      f2: [fire, 1]
      f3: [fire, 1]
      f5: [fire, 1]
      f6: [ice, 1]
      f7: [water, 1]
      g1: [earth, 2]
      g2: [earth, 1]
      g4: [fire, 1]
      g5: [ice, 3]
      g6: [ice, 1]
      h1: [earth, 1]
      h2: [earth, 1]
      h3: [earth, 2]
      h4: [earth, 1]
    supply: {fire: 0, earth: 0, ice: 0, water: 0, wind: 8, lightning: 0}
    entered: [fire, earth, ice, water, lightning]
    passes: 0
    finalists: []
- id: endgame-9f5429
  difficulty: 4
  goal: endgame
  solution: [+c5, c5xc6]
  position:
    game: elements
    seats: [fire, water]
    level: maestro
    turn: fire
    actions_left: 2
    board:
      a7: [wind, 1]
      b4: [lightning, 3]
      b5: [fire, 1]
      b6: [wind, 1]
      b7: [wind, 1]
      b8: [wind, 3]
      c3: [fire, 1]
      c4: [lightning, 3]
      c5: [lightning, 1]
      c6: [water, 1]
      c7: [water, 1]
      c8: [wind, 3]
      d2: [fire, 1]
      d3: [fire, 1]
      d4: [fire, 1]
      d7: [water, 1]
      e3: [fire, 1]
      e6: [water, 1]
      e7: [water, 1]
      f5: [earth, 1]
      f7: [water, 1]
      f8: [water, 1]
      g3: [earth, 1]
      g4: [earth, 1]
      g5: [ice, 1]
      g6: [ice, 1]
      h2: [earth, 1]
      h3: [earth, 1]
      h4: [earth, 1]
      h5: [ice, 2]
      h6: [ice, 1]
      i3: [earth, 1]
      i4: [ice, 1]
    supply: {fire: 0, earth: 0, ice: 0, water: 0, wind: 0, lightning: 1}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: trap-24f1c8
  difficulty: 4
  goal: trap
  solution: [d6xd5, earth@d5]
  position:
    game: elements
    seats: [ice, lightning]
    level: maestro
    turn: ice
    actions_left: 2
    board:
      a8: [wind, 1]
      b5: [lightning, 1]
      b7: [wind, 1]
      b8: [wind, 2]
      b9: [wind, 1]
      c6: [water, 2]
      c7: [water, 1]
      c8: [wind, 1]
      c9: [wind, 1]
      d5: [fire, 1]
      d6: [ice, 1]
      d8: [water, 1]
      d9: [wind, 1]
      e2: [fire, 1]
      e3: [fire, 1]
      e4: [fire, 1]
      e5: [earth, 1]
      e6: [ice, 1]
      e8: [water, 1]
      f1: [fire, 3]
      f3: [earth, 1]
      f4: [earth, 1]
      f5: [earth, 1]
      f6: [ice, 1]
      f8: [water, 1]
      g2: [earth, 2]
      g6: [ice, 1]
      h1: [earth, 1]
      h5: [ice, 1]
    supply: {fire: 3, earth: 2, ice: 0, water: 0, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: trap-d2af78
  difficulty: 4
  goal: trap
  solution: [ice@f3, ice@f2]
  position:
    game: elements
    seats: [fire, water]
    level: maestro
    turn: water
    actions_left: 2
    board:
      a7: [lightning, 2]
      a8: [wind, 1]
      b4: [lightning, 1]
      b5: [lightning, 1]
      b6: [lightning, 1]
      b7: [wind, 1]
      c5: [wind, 2]
      c6: [wind, 1]
      c7: [water, 1]
      d7: [water, 1]
      e3: [fire, 1]
      e6: [water, 1]
      e7: [water, 1]
      e8: [water, 1]
      f1: [fire, 1]
      g2: [earth, 1]
      g3: [ice, 1]
      g5: [earth, 1]
      h2: [earth, 1]
      h3: [ice, 1]
      h4: [earth, 1]
      i3: [ice, 2]
      i4: [ice, 1]
    supply: {fire: 0, earth: 0, ice: 4, water: 0, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: trap-cfb9cd
  difficulty: 4
  goal: trap
  solution: [water@h3, +h3]
  position:
    game: elements
    seats: [earth, wind]
    level: maestro
    turn: wind
    actions_left: 2
    board:
      a7: [lightning, 1]
      b5: [lightning, 1]
      b6: [lightning, 1]
      b8: [wind, 1]
      c4: [fire, 1]
      c5: [fire, 1]
      c6: [lightning, 1]
      c7: [wind, 1]
      d3: [fire, 1]
      d5: [lightning, 1]
      d7: [wind, 1]
      e2: [fire, 1]
      e3: [fire, 1]
      e6: [wind, 1]
      f1: [fire, 1]
      f6: [wind, 1]
      f8: [water, 2]
      g4: [water, 1]
      g6: [water, 2]
      g7: [water, 1]
      h5: [ice, 2]
      h6: [ice, 3]
      i2: [earth, 1]
      i3: [earth, 1]
      i4: [ice, 2]
    supply: {fire: 0, earth: 0, ice: 3, water: 2, wind: 0, lightning: 0}
    entered: [fire, earth, ice, water, wind, lightning]
    passes: 0
    finalists: []
- id: trap-11d58a
  difficulty: 4
  goal: trap
  solution: [wind@f5, wind@g5]
  position:
    game: elements
    seats: [lightning, ice]
    level: maestro
    turn: lightning
    actions_left: 2
    board:
      a6: [lightning, 1]
      b6: [lightning, 1]
      b8: [wind, 1]
      c8: [wind, 1]
      d7: [wind, 1]
      d8: [water, 1]
      e2: [fire, 1]
      e3: [fire, 1]
      e6: [wind, 1]
      e7: [water, 1]
      e8: [water, 1]
      f6: [water, 1]
      f8: [water, 2]
      g3: [fire, 1]
      g7: [water, 1]
      h3: [fire, 2]
      h6: [ice, 1]
    supply: {fire: 0, earth: 6, ice: 0, water: 1, wind: 3, lightning: 8}
    entered: [fire, ice, water, wind, lightning]
    passes: 0
    finalists: []
