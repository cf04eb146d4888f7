# Written by: python -m tools.find_puzzles multiuniversum --games 40 --seed 1
format: 1
puzzles:
- id: seal-1d2135
  difficulty: 1
  goal: seal
  target: mirror_lake
  solution: [move c50 4, tool c20, seal c40]
  position:
    game: multiuniversum
    seats: [green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c03, c13, c47, c25, c32, c38, c30, c08, c42, c19, c16, c07, c29, c09, c48, c02, c18, c06, c43, c39, c41]
    discard: [c21, c05, c04, c49, c23, c44, c35, c10, c01, c31, c11, c34, c46]
    stacks:
    - [giant_fungi, ash_dunes, walking_wood, black_star]
    - [sunken_city, kraken_trench, frozen_aurora]
    - [moss_garden, twin_suns, floating_isles, neon_hive]
    - [mirror_lake, quartz_cave, toy_workshop, clock_tower]
    - [titan_graves, tide_pool]
    played: []
    spent: []
    hands: {green: [c50, c40, c20], purple: [c24, c37, c15]}
    tools: {green: [c26, c45, c27], purple: [c28, c17, c12, c14, c36, c33, c22]}
    sealed: {green: [endless_stairs, magma_forge], purple: [paper_moon]}
    pawns: {green: 5, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 167288447789638
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-34b658
  difficulty: 1
  goal: seal
  target: twin_suns
  solution: [tool c46, recycle c18 c15, seal c15]
  position:
    game: multiuniversum
    seats: [green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c32, c13, c23, c33, c50, c42, c07, c11, c39, c20, c24, c36, c14, c38, c10, c31, c12, c40, c01, c43, c45]
    discard: [c17, c15, c06, c49, c48, c21, c16, c05, c22]
    stacks:
    - [floating_isles, ash_dunes, giant_fungi, neon_hive]
    - [titan_graves, paper_moon, sunken_city, kraken_trench]
    - [magma_forge, quartz_cave, mirror_lake, tide_pool]
    - [frozen_aurora, moss_garden, clock_tower, walking_wood]
    - [twin_suns, endless_stairs, toy_workshop]
    played: []
    spent: []
    hands: {green: [c46, c02, c18], purple: [c44, c47, c37]}
    tools: {green: [c35, c34, c09, c25, c29], purple: [c28, c30, c04, c19, c08, c27, c03, c26, c41]}
    sealed: {green: [black_star], purple: []}
    pawns: {green: 5, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 175174827166548
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-c2a177
  difficulty: 1
  goal: seals
  amount: 2
  solution: [seal c04, move c41 4, seal c40]
  position:
    game: multiuniversum
    seats: [purple, blue]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c28, c29, c03, c22, c48, c13, c36, c37, c44]
    discard: [c30, c08, c11, c15, c24, c16, c49, c23, c46, c17, c45, c34, c21, c10, c02, c09, c50]
    stacks:
    - [magma_forge, black_star, tide_pool, neon_hive]
    - [ash_dunes, floating_isles]
    - [kraken_trench, quartz_cave, toy_workshop, walking_wood]
    - [frozen_aurora, mirror_lake]
    - [endless_stairs, titan_graves, moss_garden, clock_tower]
    played: []
    spent: []
    hands: {purple: [c41, c40, c04], blue: [c27, c07, c47]}
    tools: {purple: [c33, c31, c25, c32, c20, c05, c42, c35], blue: [c39, c14, c18, c19, c06, c01, c26, c43, c38, c12]}
    sealed: {purple: [sunken_city, giant_fungi], blue: [paper_moon, twin_suns]}
    pawns: {purple: 2, blue: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 129720726715556
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-b3a33e
  difficulty: 1
  goal: seals
  amount: 2
  solution: [seal c16, move c25 5, seal c15]
  position:
    game: multiuniversum
    seats: [green, yellow]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c50, c42, c22, c12, c47, c24, c41, c48, c34, c30, c02, c27, c45, c09, c03, c26, c33, c36, c06]
    discard: [c37, c11, c38, c49, c40, c17, c19, c46, c28]
    stacks:
    - [twin_suns, moss_garden, titan_graves]
    - [tide_pool, quartz_cave, neon_hive, magma_forge]
    - [paper_moon]
    - [walking_wood, mirror_lake, toy_workshop]
    - [ash_dunes, frozen_aurora, endless_stairs, sunken_city]
    played: []
    spent: []
    hands: {green: [c15, c25, c16], yellow: [c29, c43, c08]}
    tools: {green: [c14, c21, c20, c44, c05, c32, c39, c23, c04], yellow: [c35, c31, c18, c07, c10, c01, c13]}
    sealed: {green: [floating_isles, kraken_trench], yellow: [black_star, giant_fungi, clock_tower]}
    pawns: {green: 4, yellow: 1}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 146220337914522
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-eb25bc
  difficulty: 1
  goal: seals
  amount: 2
  solution: [seal c48, move c50 1, seal c43]
  position:
    game: multiuniversum
    seats: [green, yellow]
    level: journeyman
    turn: yellow
    actions_left: 3
    deck: [c12, c19, c06, c09, c37, c05, c25, c15, c22]
    discard: [c14, c07, c17, c47, c08, c29, c45, c46, c38, c10, c01, c33, c24, c26, c02, c11, c23, c18, c03, c42]
    stacks:
    - [toy_workshop, giant_fungi, walking_wood]
    - [tide_pool, kraken_trench, floating_isles, magma_forge]
    - [mirror_lake, moss_garden]
    - [sunken_city, quartz_cave]
    - [clock_tower, neon_hive, ash_dunes]
    played: []
    spent: []
    hands: {green: [c44, c49, c16], yellow: [c50, c48, c43]}
    tools: {green: [c13, c28], yellow: [c36, c32, c34, c21, c20, c40, c39, c35, c31, c30, c27, c41, c04]}
    sealed: {green: [titan_graves, black_star, endless_stairs, frozen_aurora], yellow: [twin_suns, paper_moon]}
    pawns: {green: 3, yellow: 5}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 106177309054914
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-976a97
  difficulty: 1
  goal: seals
  amount: 2
  solution: [seal c20, move c05 4, seal c16]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c23, c15, c43, c28, c41, c27, c42, c36, c14, c37, c34, c19, c33, c26, c25, c03, c02, c09, c21, c46, c49, c06, c32, c17, c48, c01, c30, c11, c40]
    discard: [c45, c07, c38, c29, c47, c35, c08, c10]
    stacks: [[], [giant_fungi], [], [moss_garden, floating_isles, twin_suns, kraken_trench], [sunken_city, paper_moon]]
    played: []
    spent: []
    hands: {blue: [c16, c05, c20], green: [c24, c39, c13]}
    tools: {blue: [c12, c31, c50, c18, c22], green: [c04, c44]}
    sealed: {blue: [titan_graves, black_star, toy_workshop, ash_dunes, neon_hive, magma_forge], green: [mirror_lake, clock_tower, endless_stairs, frozen_aurora, tide_pool, walking_wood, quartz_cave]}
    pawns: {blue: 5, green: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 189721846218252
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-1be8f6
  difficulty: 1
  goal: seals
  amount: 2
  solution: [seal c35, move c12 4, seal c40]
  position:
    game: multiuniversum
    seats: [red, blue, yellow]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c08, c23]
    discard: [c09, c27, c32, c20, c44, c29, c34, c21, c42, c36, c47, c46, c16, c37, c03, c45, c49, c43]
    stacks: [[black_star, moss_garden], [paper_moon, quartz_cave], [ash_dunes, giant_fungi, titan_graves], [tide_pool], [endless_stairs, toy_workshop, neon_hive, floating_isles]]
    played: []
    spent: []
    hands: {red: [c12, c40, c35], blue: [c11, c48, c28], yellow: [c18, c14, c07]}
    tools: {red: [c04, c05, c31, c30, c41, c13, c33], blue: [c17, c06, c39, c25, c15, c24, c01], yellow: [c02, c22, c26, c38, c19, c10, c50]}
    sealed: {red: [magma_forge, kraken_trench, sunken_city], blue: [walking_wood, mirror_lake, twin_suns], yellow: [frozen_aurora, clock_tower]}
    pawns: {red: 1, blue: 2, yellow: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 163764365987830
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: win-8def85
  difficulty: 1
  goal: win
  solution: [recycle c14 c48, move c48 1, seal c05]
  position:
    game: multiuniversum
    seats: [red, green]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c13, c15, c07, c19, c25, c27, c43, c31, c40, c06, c37, c34, c41, c16, c23, c44, c20, c08, c18, c38, c28]
    discard: [c33, c35, c48, c22, c39, c36, c26, c42, c09, c49, c47, c46]
    stacks: [[mirror_lake], [twin_suns, black_star], [], [frozen_aurora, kraken_trench], []]
    played: []
    spent: []
    hands: {red: [c29, c01, c32], green: [c14, c10, c05]}
    tools: {red: [c30, c45, c21, c11], green: [c17, c03, c50, c04, c02, c12, c24]}
    sealed:
      red: [clock_tower, floating_isles, paper_moon, magma_forge, quartz_cave, sunken_city, endless_stairs]
      green: [titan_graves, moss_garden, neon_hive, toy_workshop, walking_wood, giant_fungi, ash_dunes, tide_pool]
    pawns: {red: 5, green: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 122699854691451
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-5e45b4
  difficulty: 1
  goal: seals
  amount: 2
  solution: [seal c26, move c06 1, seal c28]
  position:
    game: multiuniversum
    seats: [blue, green, purple]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c32, c09, c08, c35, c39]
    discard: [c21, c13, c27, c46, c22, c17, c30, c40, c50]
    stacks: [[clock_tower, tide_pool, magma_forge, black_star], [toy_workshop, sunken_city, floating_isles], [moss_garden, twin_suns], [paper_moon, quartz_cave], [kraken_trench]]
    played: []
    spent: []
    hands: {blue: [c19, c49, c07], green: [c11, c41, c20], purple: [c06, c28, c26]}
    tools:
      blue: [c42, c34, c38, c33, c47, c44, c29, c15, c10]
      green: [c02, c36, c14, c12, c03, c43]
      purple: [c48, c24, c25, c18, c45, c23, c05, c04, c16, c01, c37, c31]
    sealed: {blue: [giant_fungi, frozen_aurora, neon_hive], green: [mirror_lake, titan_graves, ash_dunes, walking_wood], purple: [endless_stairs]}
    pawns: {blue: 3, green: 4, purple: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 278084513830375
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-ce1610
  difficulty: 1
  goal: seal
  target: moss_garden
  solution: [move c33 1, recycle c17 c47, seal c47]
  position:
    game: multiuniversum
    seats: [green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck:
    - c29
    - c10
    - c35
    - c15
    - c07
    - c18
    - c27
    - c31
    - c32
    - c03
    - c39
    - c08
    - c48
    - c45
    - c22
    - c38
    - c41
    - c21
    - c05
    - c37
    - c06
    - c19
    - c36
    - c12
    - c09
    - c30
    - c23
    - c28
    - c02
    - c50
    - c46
    - c42
    - c13
    discard: [c40, c01, c49, c11, c47]
    stacks:
    - [moss_garden, magma_forge, black_star, clock_tower]
    - [quartz_cave, tide_pool, sunken_city, giant_fungi]
    - [endless_stairs, toy_workshop, floating_isles, twin_suns]
    - [frozen_aurora, ash_dunes, walking_wood, mirror_lake]
    - [kraken_trench, titan_graves, paper_moon, neon_hive]
    played: []
    spent: []
    hands: {green: [c33, c20, c17], purple: [c24, c26, c04]}
    tools: {green: [c43, c34, c16], purple: [c25, c14, c44]}
    sealed: {green: [], purple: []}
    pawns: {green: 5, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 190683051456967
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: win-b1508a
  difficulty: 1
  goal: win
  solution: [recycle c43 c22, move c02 4, seal c22]
  position:
    game: multiuniversum
    seats: [yellow, purple, blue]
    level: journeyman
    turn: yellow
    actions_left: 3
    deck: [c33, c36, c42, c23, c41, c35, c10, c19, c20, c31, c50, c49, c06, c13, c32, c27, c48]
    discard: [c26, c22, c14, c37, c11, c15, c24, c07, c17]
    stacks: [[clock_tower, toy_workshop], [], [], [giant_fungi], [paper_moon, sunken_city, quartz_cave, twin_suns]]
    played: []
    spent: []
    hands: {yellow: [c43, c04, c02], purple: [c08, c46, c38], blue: [c30, c40, c34]}
    tools: {yellow: [c09, c45, c39, c28, c12], purple: [c16, c44, c18, c25, c21], blue: [c01, c05, c03, c29, c47]}
    sealed:
      yellow: [black_star, floating_isles, ash_dunes, walking_wood]
      purple: [titan_graves, neon_hive, mirror_lake, endless_stairs]
      blue: [kraken_trench, tide_pool, frozen_aurora, magma_forge, moss_garden]
    pawns: {yellow: 3, purple: 2, blue: 1}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 165816321772461
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-313210
  difficulty: 1
  goal: set
  solution: [move c44 5, recycle c28 c39, seal c39]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c23, c22, c10, c45, c05, c37, c20, c12, c29, c01, c43, c32, c04, c35, c26]
    discard: [c16, c40, c33, c19, c49, c09, c50, c39, c11, c48, c25, c31, c21, c36, c41, c02, c08, c42, c46]
    stacks: [[], [neon_hive, quartz_cave, moss_garden, twin_suns], [paper_moon, walking_wood, black_star], [], [tide_pool]]
    played: []
    spent: []
    hands: {blue: [c30, c14, c18], green: [c28, c44, c24]}
    tools: {blue: [c13, c15, c47, c27, c34, c38, c07], green: [c06, c17, c03]}
    sealed: {blue: [frozen_aurora, toy_workshop, giant_fungi, endless_stairs], green: [magma_forge, mirror_lake, sunken_city, floating_isles, ash_dunes, kraken_trench, titan_graves, clock_tower]}
    pawns: {blue: 2, green: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 211645171369154
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-cd77d5
  difficulty: 2
  goal: seals
  amount: 2
  solution: [seal c34, move c07 4, seal c16]
  position:
    game: multiuniversum
    seats: [red, green]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c46, c24, c01, c27, c49, c42, c23, c36, c11, c14, c26, c41, c38, c40, c37]
    discard: [c13, c22, c18, c35, c44, c15, c43, c10, c28, c05, c33, c47, c31, c08]
    stacks: [[mirror_lake], [tide_pool, twin_suns, frozen_aurora], [], [sunken_city, black_star, kraken_trench, ash_dunes], [endless_stairs]]
    played: []
    spent: []
    hands: {red: [c16, c34, c07], green: [c29, c32, c19]}
    tools: {red: [c48, c06, c39, c30, c45, c21, c20], green: [c17, c09, c03, c50, c04, c02, c12, c25]}
    sealed: {red: [clock_tower, floating_isles, paper_moon, magma_forge, quartz_cave], green: [titan_graves, moss_garden, neon_hive, toy_workshop, walking_wood, giant_fungi]}
    pawns: {red: 2, green: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 168519155064297
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-335420
  difficulty: 2
  goal: score
  amount: 11
  solution: [move c21 2, seal c27, seal c18]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c25, c48, c49, c41, c17, c07, c14, c32, c33, c23, c06, c50]
    discard: [c11, c03, c29, c05, c24, c30, c47, c20, c13, c22, c02, c42, c10, c26, c43]
    stacks:
    - [tide_pool, walking_wood]
    - [ash_dunes, magma_forge, floating_isles, sunken_city]
    - [endless_stairs, paper_moon, quartz_cave]
    - [moss_garden, kraken_trench, frozen_aurora, giant_fungi]
    - [neon_hive, toy_workshop, twin_suns]
    played: []
    spent: []
    hands: {blue: [c21, c27, c18], green: [c39, c34, c38]}
    tools: {blue: [c36, c40, c15, c19, c12, c31, c28], green: [c01, c45, c08, c09, c46, c35, c04, c16, c44, c37]}
    sealed: {blue: [titan_graves, black_star], green: [mirror_lake, clock_tower]}
    pawns: {blue: 3, green: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 236339551626208
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {magma_forge: [2, 1]}}
- id: seal-28ee71
  difficulty: 2
  goal: seal
  target: giant_fungi
  solution: [move c35 1, recycle c24 c07, seal c07]
  position:
    game: multiuniversum
    seats: [yellow, purple, blue]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c41, c17, c34, c32, c38, c43, c50, c02]
    discard: [c11, c31, c30, c46, c48, c36, c06, c33, c08, c26, c27, c07, c23, c22, c10, c13, c49, c40]
    stacks: [[giant_fungi, sunken_city, toy_workshop], [], [], [moss_garden], [paper_moon, twin_suns, quartz_cave, clock_tower]]
    played: []
    spent: []
    hands: {yellow: [c20, c37, c04], purple: [c15, c19, c14], blue: [c35, c42, c24]}
    tools: {yellow: [c09, c45, c39, c28, c12], purple: [c16, c44, c18, c25, c21], blue: [c01, c05, c03, c29, c47]}
    sealed: {yellow: [black_star, floating_isles, ash_dunes, walking_wood], purple: [titan_graves, neon_hive, mirror_lake, endless_stairs], blue: [kraken_trench, tide_pool, frozen_aurora, magma_forge]}
    pawns: {yellow: 3, purple: 2, blue: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 165721484651333
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-0aa690
  difficulty: 2
  goal: seal
  target: moss_garden
  solution: [recycle c20 c47, move c47 4, seal c11]
  position:
    game: multiuniversum
    seats: [red, blue, yellow]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c12]
    discard: [c30, c23, c16, c47, c05, c48, c50, c18, c49, c29, c08, c41]
    stacks: [[titan_graves, twin_suns, tide_pool, sunken_city], [giant_fungi, ash_dunes, frozen_aurora], [], [moss_garden, clock_tower], [toy_workshop, endless_stairs, paper_moon, kraken_trench]]
    played: []
    spent: []
    hands: {red: [c20, c11, c32], blue: [c21, c04, c06], yellow: [c38, c34, c15]}
    tools:
      red: [c01, c46, c45, c09, c03, c42, c25, c14, c36]
      blue: [c26, c19, c43, c33, c07, c39, c10]
      yellow: [c24, c22, c35, c17, c44, c31, c37, c28, c13, c02, c27, c40]
    sealed: {red: [magma_forge, mirror_lake, quartz_cave], blue: [black_star, neon_hive, floating_isles], yellow: [walking_wood]}
    pawns: {red: 3, blue: 1, yellow: 1}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 249925730747778
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-8724cd
  difficulty: 2
  goal: seal
  target: neon_hive
  solution: [recycle c42 c01, move c01 5, seal c39]
  position:
    game: multiuniversum
    seats: [purple, red]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c29, c14, c50, c41, c36, c07, c28, c17, c15, c30, c35, c22, c37, c31, c33, c40, c48, c43, c49, c18, c13, c47, c25, c20, c44]
    discard: [c11, c01, c24, c08, c02, c03, c16]
    stacks: [[giant_fungi, quartz_cave], [ash_dunes, clock_tower, floating_isles, magma_forge], [], [], [neon_hive, titan_graves]]
    played: []
    spent: []
    hands: {purple: [c45, c06, c26], red: [c42, c39, c04]}
    tools: {purple: [c23, c38, c27, c21, c12, c32, c10], red: [c34, c05, c09, c19, c46]}
    sealed: {purple: [frozen_aurora, black_star, tide_pool, moss_garden, twin_suns], red: [endless_stairs, walking_wood, kraken_trench, paper_moon, sunken_city, toy_workshop, mirror_lake]}
    pawns: {purple: 5, red: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 136092188754041
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-112e54
  difficulty: 2
  goal: set
  solution: [move c04 3, ability c28 3 5, seal c50]
  position:
    game: multiuniversum
    seats: [red, blue]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c46, c35, c41, c06, c03, c10, c32, c20, c26, c15, c38, c25, c44, c33, c02, c18, c27, c31, c29, c22, c34, c08, c21, c39, c36, c13, c19, c40]
    discard: [c42, c47, c07, c12, c43, c11, c30]
    stacks: [[titan_graves, ash_dunes], [], [tide_pool, twin_suns], [], [moss_garden, floating_isles, magma_forge, neon_hive]]
    played: []
    spent: []
    hands: {red: [c04, c50, c28], blue: [c16, c45, c24]}
    tools: {red: [c14, c05, c48], blue: [c49, c17, c01, c37, c23, c09]}
    sealed: {red: [clock_tower, frozen_aurora, paper_moon, walking_wood, toy_workshop, mirror_lake, endless_stairs], blue: [black_star, quartz_cave, giant_fungi, sunken_city, kraken_trench]}
    pawns: {red: 1, blue: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 137638189244844
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-258863
  difficulty: 2
  goal: seal
  target: giant_fungi
  solution: [recycle c36 c29, tool c29, seal c42]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c40, c21, c48, c19, c43, c15, c26, c30, c01, c28, c13, c17, c49, c06, c33, c34, c27, c39, c41, c46, c05, c11, c14, c25, c24, c09, c02]
    discard: [c45, c07, c38, c29, c47, c35, c08, c10, c20, c16, c12, c50]
    stacks: [[], [giant_fungi], [], [moss_garden, twin_suns, floating_isles, kraken_trench], [paper_moon]]
    played: []
    spent: []
    hands: {blue: [c03, c23, c37], green: [c36, c32, c42]}
    tools: {blue: [c31, c18, c22], green: [c04, c44]}
    sealed:
      blue: [titan_graves, black_star, toy_workshop, ash_dunes, neon_hive, magma_forge, sunken_city]
      green: [mirror_lake, clock_tower, endless_stairs, frozen_aurora, tide_pool, walking_wood, quartz_cave]
    pawns: {blue: 2, green: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 243011612139449
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-cd268c
  difficulty: 2
  goal: score
  amount: 4
  solution: [tool c27, ability c48 1 3, seal c26]
  position:
    game: multiuniversum
    seats: [yellow, purple, blue]
    level: journeyman
    turn: yellow
    actions_left: 3
    deck: [c50, c20, c46, c23, c41, c35, c22, c04, c21, c28, c08, c03, c39, c37, c31, c12, c47, c29, c32]
    discard: [c24, c14, c49, c02, c36]
    stacks:
    - [giant_fungi, walking_wood, moss_garden]
    - [magma_forge, toy_workshop, sunken_city]
    - [ash_dunes, mirror_lake, neon_hive]
    - [frozen_aurora, endless_stairs]
    - [paper_moon, twin_suns, quartz_cave, clock_tower]
    played: []
    spent: []
    hands: {yellow: [c27, c26, c48], purple: [c43, c45, c33], blue: [c34, c19, c10]}
    tools: {yellow: [c40, c09], purple: [c30, c13, c11, c16, c07, c44, c18, c25], blue: [c15, c17, c42, c06, c01, c38, c05]}
    sealed: {yellow: [black_star, floating_isles], purple: [titan_graves], blue: [kraken_trench, tide_pool]}
    pawns: {yellow: 3, purple: 2, blue: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 136896183604019
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-43a5b4
  difficulty: 2
  goal: score
  amount: 8
  solution: [ability c07, move c37 3, seal c41]
  position:
    game: multiuniversum
    seats: [green, purple]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c46, c10, c15, c01, c25, c49, c28, c16, c29, c42, c05, c03, c35, c40, c21, c04, c50, c11, c20, c39, c32, c30, c02, c19, c18]
    discard: [c47, c45, c17, c44, c23]
    stacks: [[giant_fungi, neon_hive, quartz_cave, tide_pool], [twin_suns, black_star], [moss_garden, floating_isles, kraken_trench, clock_tower], [frozen_aurora, toy_workshop, walking_wood], [ash_dunes]]
    played: []
    spent: []
    hands: {green: [c31, c09, c34], purple: [c37, c41, c07]}
    tools: {green: [c26, c27, c48], purple: [c12, c14, c36, c33, c22, c06, c13, c38, c08, c43, c24]}
    sealed: {green: [endless_stairs, magma_forge, titan_graves, sunken_city], purple: [paper_moon, mirror_lake]}
    pawns: {green: 2, purple: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 19734235234925
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {floating_isles: [3, 1]}}
- id: win-e5c55c
  difficulty: 2
  goal: win
  solution: [recycle c36 c41, move c41 5, seal c01]
  position:
    game: multiuniversum
    seats: [green, purple]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c46, c04, c13, c35, c03, c34, c27, c40, c16, c39, c45, c22, c10, c33, c21, c44, c43, c31, c38, c48, c30]
    discard: [c12, c08, c29, c24, c09, c20, c41, c05, c06, c49, c02, c42, c32, c14]
    stacks: [[], [], [toy_workshop], [moss_garden, mirror_lake], [ash_dunes]]
    played: []
    spent: []
    hands: {green: [c11, c15, c28], purple: [c36, c01, c26]}
    tools: {green: [c25, c17, c37, c50, c07], purple: [c47, c19, c18, c23]}
    sealed:
      green: [floating_isles, giant_fungi, black_star, kraken_trench, sunken_city, paper_moon, frozen_aurora, walking_wood]
      purple: [titan_graves, magma_forge, endless_stairs, clock_tower, tide_pool, neon_hive, quartz_cave, twin_suns]
    pawns: {green: 2, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 8766423803278
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-640f79
  difficulty: 2
  goal: set
  solution: [recycle c11 c05, move c05 2, seal c27]
  position:
    game: multiuniversum
    seats: [green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c39, c43, c29, c33, c07, c18, c42, c50, c24, c25, c08, c41, c37, c15, c38, c19, c22, c02, c16, c34, c03, c20, c32, c48, c47, c09, c40]
    discard: [c21, c05, c04, c49, c23, c44, c35, c10]
    stacks:
    - [giant_fungi, sunken_city, quartz_cave, ash_dunes]
    - [paper_moon, titan_graves, clock_tower, neon_hive]
    - [moss_garden, walking_wood, twin_suns, floating_isles]
    - [mirror_lake, kraken_trench, black_star, tide_pool]
    - [magma_forge, frozen_aurora, toy_workshop]
    played: []
    spent: []
    hands: {green: [c11, c01, c27], purple: [c06, c13, c30]}
    tools: {green: [c26, c31, c45], purple: [c28, c17, c12, c14, c36, c46]}
    sealed: {green: [endless_stairs], purple: []}
    pawns: {green: 5, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 206074286224953
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-08c15f
  difficulty: 2
  goal: set
  solution: [recycle c19 c31, tool c31, seal c16]
  position:
    game: multiuniversum
    seats: [purple, blue]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c28, c30, c41, c18, c29, c34, c42, c11, c49, c35, c15, c13, c17, c01, c02, c21, c38, c27, c39, c37, c26, c06, c03, c07, c25, c48, c20, c33]
    discard: [c47, c24, c31, c09, c43, c14, c05, c22, c04, c08]
    stacks: [[floating_isles], [], [], [walking_wood], [toy_workshop, endless_stairs]]
    played: []
    spent: []
    hands: {purple: [c32, c36, c50], blue: [c16, c19, c23]}
    tools: {purple: [c46, c45, c10, c12, c40], blue: [c44]}
    sealed:
      purple: [neon_hive, quartz_cave, twin_suns, frozen_aurora, mirror_lake, paper_moon, kraken_trench]
      blue: [clock_tower, black_star, tide_pool, sunken_city, giant_fungi, moss_garden, titan_graves, ash_dunes, magma_forge]
    pawns: {purple: 1, blue: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 158881752525105
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-2f8c6e
  difficulty: 3
  goal: score
  amount: 8
  solution: [move c34 2, recycle c16 c46, seal c46]
  position:
    game: multiuniversum
    seats: [purple, blue]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c05, c36, c20, c19, c26, c50, c23, c38, c18, c06, c49, c15, c03, c25, c43, c40, c22, c14]
    discard: [c48, c29, c01, c11, c02, c07, c44, c09, c32, c46]
    stacks:
    - [sunken_city, frozen_aurora, tide_pool, neon_hive]
    - [black_star, paper_moon, walking_wood, giant_fungi]
    - [floating_isles, ash_dunes, kraken_trench, twin_suns]
    - [moss_garden, quartz_cave, endless_stairs, mirror_lake]
    - [magma_forge, toy_workshop, clock_tower]
    played: []
    spent: []
    hands: {purple: [c21, c27, c33], blue: [c45, c16, c34]}
    tools: {purple: [c10, c41, c17, c47, c30, c12, c37], blue: [c42, c24, c13, c04, c39, c31, c35, c28, c08]}
    sealed: {purple: [titan_graves], blue: []}
    pawns: {purple: 5, blue: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 89696680558935
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-68d6bf
  difficulty: 3
  goal: set
  solution: [tool c43, recycle c31 c03, seal c03]
  position:
    game: multiuniversum
    seats: [blue, green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c01, c39, c45, c12, c11, c30, c48, c22, c49, c33, c50, c47, c19]
    discard: [c21, c03, c35, c26, c06, c23, c34, c04, c13, c02, c28, c17, c10, c42, c29]
    stacks: [[toy_workshop], [quartz_cave], [sunken_city], [], []]
    played: []
    spent: []
    hands: {blue: [c24, c46, c44], green: [c08, c43, c31], purple: [c07, c05, c40]}
    tools: {blue: [c14, c20, c16, c41, c38], green: [c18, c27], purple: [c32, c36, c37, c15, c09, c25]}
    sealed:
      blue: [floating_isles, giant_fungi, magma_forge, paper_moon, endless_stairs, ash_dunes]
      green: [black_star, kraken_trench, mirror_lake, moss_garden, twin_suns, titan_graves]
      purple: [frozen_aurora, neon_hive, clock_tower, tide_pool, walking_wood]
    pawns: {blue: 2, green: 3, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 103078877429900
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-b9aa46
  difficulty: 3
  goal: score
  amount: 17
  solution: [seal c49, move c17 3, seal c50]
  position:
    game: multiuniversum
    seats: [green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c20, c08, c48, c15, c44, c23, c07, c32, c11]
    discard: [c27, c46, c03, c41, c37, c39, c29, c16, c13, c38, c43, c09, c18, c05, c42, c33, c25, c30]
    stacks:
    - [clock_tower, quartz_cave, kraken_trench, moss_garden]
    - [frozen_aurora, giant_fungi]
    - [endless_stairs, ash_dunes, twin_suns, black_star]
    - [titan_graves, neon_hive, magma_forge, paper_moon]
    - [sunken_city, toy_workshop, floating_isles]
    played: []
    spent: []
    hands: {green: [c49, c50, c17], purple: [c04, c06, c31]}
    tools: {green: [c28, c47, c12, c02, c10, c24, c40, c26, c34, c45], purple: [c14, c01, c19, c22, c21, c35, c36]}
    sealed: {green: [mirror_lake], purple: [walking_wood, tide_pool]}
    pawns: {green: 4, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 56002487481379
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-999b16
  difficulty: 3
  goal: set
  solution: [recycle c49 c33, move c33 1, seal c38]
  position:
    game: multiuniversum
    seats: [red, green]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c29, c05, c10, c25, c43, c47, c15, c08, c06, c16, c18, c37, c19, c32, c14, c28, c41, c44, c23, c34, c20, c31, c13, c27]
    discard: [c33, c35, c48, c22, c39, c36, c26, c42, c09]
    stacks: [[mirror_lake], [twin_suns, black_star], [], [frozen_aurora, kraken_trench], []]
    played: []
    spent: []
    hands: {red: [c38, c46, c49], green: [c07, c40, c01]}
    tools: {red: [c30, c45, c21, c11], green: [c17, c03, c50, c04, c02, c12, c24]}
    sealed:
      red: [clock_tower, floating_isles, paper_moon, magma_forge, quartz_cave, sunken_city, endless_stairs]
      green: [titan_graves, moss_garden, neon_hive, toy_workshop, walking_wood, giant_fungi, ash_dunes, tide_pool]
    pawns: {red: 5, green: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 213226628184526
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-a6f94b
  difficulty: 3
  goal: set
  solution: [recycle c28 c36, move c36 1, seal c35]
  position:
    game: multiuniversum
    seats: [yellow, purple]
    level: journeyman
    turn: yellow
    actions_left: 3
    deck: [c21, c27, c43, c02, c24, c13, c20, c38, c09, c31, c49, c26, c33, c42, c48, c01, c03, c16, c32, c23, c37]
    discard: [c41, c11, c36, c29, c39, c19, c10, c44, c12, c47]
    stacks: [[walking_wood, kraken_trench, quartz_cave, ash_dunes], [tide_pool], [paper_moon, black_star, sunken_city], [toy_workshop, titan_graves, twin_suns, neon_hive], []]
    played: []
    spent: []
    hands: {yellow: [c35, c28, c22], purple: [c06, c18, c30]}
    tools: {yellow: [c08, c04, c45, c46, c25, c34, c07], purple: [c14, c40, c15, c17, c05, c50]}
    sealed: {yellow: [floating_isles, magma_forge, giant_fungi, moss_garden], purple: [mirror_lake, frozen_aurora, clock_tower, endless_stairs]}
    pawns: {yellow: 5, purple: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 281182109987252
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-40101a
  difficulty: 3
  goal: score
  amount: 2
  solution: [move c44 3, ability c37 3 4, seal c10]
  position:
    game: multiuniversum
    seats: [red, blue]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c34, c20, c17, c19, c26, c49, c24, c22, c48, c18, c39, c46, c14, c42, c05]
    discard: [c43, c47, c41, c07, c01, c21, c16, c25, c11, c28, c40, c27, c31, c50]
    stacks:
    - [quartz_cave, neon_hive, tide_pool, endless_stairs]
    - [black_star, kraken_trench, twin_suns, ash_dunes]
    - [paper_moon, giant_fungi, titan_graves, clock_tower]
    - [toy_workshop, walking_wood]
    - [frozen_aurora, magma_forge, sunken_city, moss_garden]
    played: []
    spent: []
    hands: {red: [c44, c10, c37], blue: [c30, c32, c12]}
    tools: {red: [c08, c36, c06, c23, c03, c29], blue: [c04, c15, c33, c09, c02, c13, c38, c45, c35]}
    sealed: {red: [floating_isles], blue: [mirror_lake]}
    pawns: {red: 4, blue: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 32466055136839
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-bfd088
  difficulty: 3
  goal: set
  solution: [recycle c21 c33, move c01 3, seal c33]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c42, c24, c08, c44, c02, c26, c19, c43, c29, c40, c17, c37, c05, c36, c11, c15, c49, c23, c28, c16, c18, c38, c13, c07, c12, c20, c41]
    discard: [c34, c27, c47, c14, c33, c32, c35, c39, c22, c09, c04]
    stacks: [[clock_tower], [], [tide_pool], [kraken_trench], []]
    played: []
    spent: []
    hands: {blue: [c01, c45, c21], green: [c03, c25, c46]}
    tools: {blue: [c48, c06], green: [c30, c50, c31, c10]}
    sealed:
      blue: [floating_isles, walking_wood, black_star, ash_dunes, frozen_aurora, moss_garden, neon_hive, quartz_cave, toy_workshop]
      green: [titan_graves, twin_suns, endless_stairs, magma_forge, sunken_city, paper_moon, mirror_lake, giant_fungi]
    pawns: {blue: 4, green: 5}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 115159516818803
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-895d66
  difficulty: 3
  goal: score
  amount: 5
  solution: [ability c37 3 4, move c27 4, seal c11]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c38, c21, c14, c36, c22, c19, c32, c17, c42, c28, c06, c43, c07, c05, c13, c02]
    discard: [c25, c26, c35, c45, c49, c08, c33, c12, c09, c46, c01, c04]
    stacks: [[moss_garden, neon_hive, giant_fungi], [], [sunken_city, tide_pool], [toy_workshop, clock_tower], [paper_moon, mirror_lake, quartz_cave, kraken_trench]]
    played: []
    spent: []
    hands: {blue: [c27, c11, c37], green: [c10, c41, c34]}
    tools: {blue: [c15, c29, c40, c18, c39, c16, c48], green: [c24, c47, c23, c03, c30, c44, c50, c20, c31]}
    sealed: {blue: [floating_isles, walking_wood, black_star, ash_dunes, frozen_aurora], green: [titan_graves, twin_suns, endless_stairs, magma_forge]}
    pawns: {blue: 3, green: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 18432646677810
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-211f0d
  difficulty: 3
  goal: score
  amount: 8
  solution: [recycle c13 c11, ability c11 1 3, seal c41]
  position:
    game: multiuniversum
    seats: [yellow, purple]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c09, c02, c21, c27, c20, c38, c49, c16, c43, c48, c26, c42, c18]
    discard: [c11, c36, c29, c39, c19, c10, c44, c12, c47, c22, c37, c31, c33, c28, c45, c34]
    stacks: [[quartz_cave, kraken_trench, ash_dunes], [tide_pool], [paper_moon, titan_graves, neon_hive], [toy_workshop, twin_suns, black_star, sunken_city], []]
    played: []
    spent: []
    hands: {yellow: [c32, c01, c30], purple: [c41, c24, c13]}
    tools: {yellow: [c08, c04, c46, c25, c07, c03, c35], purple: [c14, c40, c15, c17, c05, c50, c23, c06]}
    sealed: {yellow: [floating_isles, magma_forge, giant_fungi, moss_garden, walking_wood], purple: [mirror_lake, frozen_aurora, clock_tower, endless_stairs]}
    pawns: {yellow: 1, purple: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 35520774347545
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-2a6eb1
  difficulty: 3
  goal: set
  solution: [recycle c26 c03, move c03 1, seal c47]
  position:
    game: multiuniversum
    seats: [purple, red, green]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c33, c24, c42, c07, c46]
    discard: [c23, c03, c29, c18, c13, c30, c43, c37, c38, c10, c34, c28, c40, c16, c21, c08, c17]
    stacks: [[neon_hive, quartz_cave, tide_pool], [], [], [magma_forge, sunken_city, toy_workshop, black_star], [ash_dunes, kraken_trench, titan_graves]]
    played: []
    spent: []
    hands: {purple: [c47, c27, c26], red: [c09, c12, c01], green: [c15, c49, c36]}
    tools: {purple: [c48, c06, c45, c22, c11], red: [c35, c02, c39, c50, c05, c44, c31, c25], green: [c14, c20, c19, c04, c41, c32]}
    sealed: {purple: [floating_isles, moss_garden, clock_tower, endless_stairs], red: [paper_moon, giant_fungi, mirror_lake], green: [twin_suns, frozen_aurora, walking_wood]}
    pawns: {purple: 2, red: 4, green: 1}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 136345393135926
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-bb7adc
  difficulty: 3
  goal: score
  amount: 8
  solution: [ability c20, recycle c29 c02, seal c02]
  position:
    game: multiuniversum
    seats: [green, yellow, red]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c24, c23, c11, c46, c30, c13]
    discard: [c21, c28, c18, c10, c19, c38, c02, c06, c50, c05, c04, c43, c33, c09, c41]
    stacks: [[moss_garden], [quartz_cave, toy_workshop], [], [ash_dunes, titan_graves], [paper_moon, black_star, magma_forge]]
    played: []
    spent: []
    hands: {green: [c20, c29, c35, c48], yellow: [c16, c42, c40], red: [c45, c49, c08]}
    tools: {green: [c36, c12, c17, c31, c25, c32, c37, c01, c34, c47], yellow: [c26, c15, c07], red: [c44, c27, c22, c03, c14, c39]}
    sealed: {green: [twin_suns, sunken_city], yellow: [clock_tower, kraken_trench, floating_isles, mirror_lake, walking_wood], red: [giant_fungi, neon_hive, tide_pool, frozen_aurora, endless_stairs]}
    pawns: {green: 4, yellow: 2, red: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 43928257034747
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {titan_graves: [4, 1]}}
- id: score-ad9113
  difficulty: 3
  goal: score
  amount: 11
  solution: [recycle c47 c07, move c07 4, seal c16]
  position:
    game: multiuniversum
    seats: [purple, red, green]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c34, c38, c21, c03, c17, c23]
    discard: [c40, c43, c09, c27, c29, c42, c36, c37, c12, c07, c01, c13, c49, c32, c24]
    stacks: [[neon_hive, toy_workshop, quartz_cave], [], [], [tide_pool, titan_graves], [ash_dunes, black_star, sunken_city]]
    played: []
    spent: []
    hands: {purple: [c47, c16, c35], red: [c28, c08, c18], green: [c10, c46, c26]}
    tools: {purple: [c48, c06, c45, c22, c11, c33], red: [c02, c39, c50, c05, c44, c31, c25, c15], green: [c14, c20, c19, c04, c41, c30]}
    sealed: {purple: [floating_isles, moss_garden, clock_tower, endless_stairs], red: [paper_moon, giant_fungi, mirror_lake, magma_forge], green: [twin_suns, frozen_aurora, walking_wood, kraken_trench]}
    pawns: {purple: 2, red: 1, green: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 173812201291744
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
