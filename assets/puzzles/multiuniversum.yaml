# Written by: python -m tools.find_puzzles multiuniversum --games 70 --seed 1
# Written by: python -m tools.find_puzzles multiuniversum --games 1000 --seed 2 --count 12 --harder
format: 1
puzzles:
- id: seal-0a318b
  difficulty: 1
  goal: seal
  target: sunken_city
  solution: [move c49 3, tool c19, seal c23]
  position:
    game: multiuniversum
    seats: [yellow, purple]
    level: journeyman
    turn: yellow
    actions_left: 3
    deck:
    - c20
    - c01
    - c30
    - c40
    - c28
    - c09
    - c10
    - c35
    - c39
    - c38
    - c04
    - c13
    - c16
    - c50
    - c25
    - c02
    - c41
    - c47
    - c37
    - c17
    - c06
    - c22
    - c07
    - c21
    - c14
    - c05
    - c27
    - c03
    - c26
    - c31
    - c32
    - c45
    - c15
    discard: [c46, c33, c42, c18, c08]
    stacks:
    - [quartz_cave, magma_forge, endless_stairs, tide_pool]
    - [titan_graves, paper_moon, kraken_trench, clock_tower]
    - [sunken_city, walking_wood, black_star, ash_dunes]
    - [neon_hive, floating_isles, toy_workshop, mirror_lake]
    - [frozen_aurora, giant_fungi, moss_garden, twin_suns]
    played: []
    spent: []
    hands: {yellow: [c49, c19, c23], purple: [c34, c12, c29]}
    tools: {yellow: [c44, c36, c24], purple: [c48, c43, c11]}
    sealed: {yellow: [], purple: []}
    pawns: {yellow: 1, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 135691051655602
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-00d259
  difficulty: 1
  goal: seals
  amount: 2
  solution: [tool c05, seal c47, seal c35]
  position:
    game: multiuniversum
    seats: [red, green]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c18, c46, c27, c48, c23, c50, c14, c12, c37, c20, c45, c26, c09]
    discard: [c10, c19, c31, c49, c39, c11, c29, c17, c02, c33, c03, c44, c04, c36, c01]
    stacks:
    - [frozen_aurora, toy_workshop, clock_tower, magma_forge]
    - [neon_hive, quartz_cave, sunken_city, ash_dunes]
    - [tide_pool, titan_graves]
    - [moss_garden, walking_wood, giant_fungi, floating_isles]
    - [paper_moon, black_star, kraken_trench]
    played: []
    spent: []
    hands: {red: [c15, c34, c06], green: [c05, c47, c35]}
    tools: {red: [c24, c13, c07, c38, c28, c30, c41, c08], green: [c32, c43, c40, c25, c16, c21, c42, c22]}
    sealed: {red: [endless_stairs, twin_suns], green: [mirror_lake]}
    pawns: {red: 3, green: 1}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 55719449224338
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {toy_workshop: [1, 1]}}
- id: seal-5da297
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
    deck: [c43, c12, c44, c37, c40, c10, c14, c31, c47, c13, c01, c50, c36, c20, c45, c38, c32, c23, c39, c11, c24]
    discard: [c17, c15, c06, c49, c48, c21, c16, c05, c22]
    stacks:
    - [floating_isles, tide_pool, clock_tower, mirror_lake]
    - [titan_graves, paper_moon, giant_fungi, sunken_city]
    - [magma_forge, quartz_cave, walking_wood, toy_workshop]
    - [frozen_aurora, moss_garden, kraken_trench, neon_hive]
    - [twin_suns, ash_dunes, endless_stairs]
    played: []
    spent: []
    hands: {green: [c46, c02, c18], purple: [c33, c07, c42]}
    tools: {green: [c35, c34, c09, c25, c29], purple: [c28, c30, c04, c19, c08, c27, c03, c26, c41]}
    sealed: {green: [black_star], purple: []}
    pawns: {green: 5, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 4564320198021
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-12d744
  difficulty: 1
  goal: seal
  target: endless_stairs
  solution: [move c18 4, tool c34, seal c22]
  position:
    game: multiuniversum
    seats: [purple, red]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c41, c27, c39, c25, c42, c50, c13, c26, c49, c24, c43, c03, c19, c40, c07, c44, c16, c12, c28, c20, c46, c47, c32, c48, c04, c30, c31, c17, c10, c11]
    discard: [c05, c37, c33, c35, c14]
    stacks:
    - [magma_forge, ash_dunes, clock_tower, floating_isles]
    - [walking_wood, neon_hive, titan_graves, paper_moon]
    - [mirror_lake, giant_fungi, toy_workshop, black_star]
    - [endless_stairs, moss_garden, kraken_trench, frozen_aurora]
    - [sunken_city, twin_suns, quartz_cave, tide_pool]
    played: []
    spent: []
    hands: {purple: [c15, c02, c06], red: [c18, c34, c22]}
    tools: {purple: [c38, c23, c01, c45, c36, c08], red: [c29, c21, c09]}
    sealed: {purple: [], red: []}
    pawns: {purple: 2, red: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 246669491398652
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: win-4367bf
  difficulty: 1
  goal: win
  solution: [tool c50, recycle c45 c05, seal c05]
  position:
    game: multiuniversum
    seats: [purple, red, green]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c12, c21, c24, c14, c10, c22, c25, c08, c31, c26, c11, c47, c39, c35, c29, c07, c32, c27]
    discard: [c33, c34, c05, c38, c40, c02, c16, c23, c36]
    stacks: [[frozen_aurora], [ash_dunes], [], [], [moss_garden, paper_moon]]
    played: []
    spent: []
    hands: {purple: [c50, c45, c48], red: [c03, c06, c43], green: [c13, c41, c20]}
    tools: {purple: [c19, c15, c17, c28, c30, c01], red: [c04, c37, c42], green: [c49, c44, c46, c18, c09]}
    sealed:
      purple: [clock_tower, titan_graves, giant_fungi, sunken_city, toy_workshop, endless_stairs]
      red: [tide_pool, floating_isles, mirror_lake, quartz_cave, walking_wood, black_star]
      green: [magma_forge, neon_hive, twin_suns, kraken_trench]
    pawns: {purple: 1, red: 4, green: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 117895272976881
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-56bf3e
  difficulty: 1
  goal: seal
  target: ash_dunes
  solution: [recycle c18 c30, tool c30, seal c15]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: green
    actions_left: 3
    deck:
    - c09
    - c21
    - c23
    - c04
    - c41
    - c45
    - c33
    - c49
    - c24
    - c32
    - c12
    - c34
    - c28
    - c17
    - c07
    - c22
    - c38
    - c46
    - c01
    - c10
    - c26
    - c31
    - c48
    - c36
    - c37
    - c27
    - c50
    - c42
    - c08
    - c40
    - c35
    - c25
    - c39
    - c14
    - c13
    - c06
    discard: [c47, c05, c30, c11, c43]
    stacks:
    - [sunken_city, titan_graves, neon_hive, toy_workshop]
    - [twin_suns, floating_isles, endless_stairs, tide_pool]
    - [mirror_lake, walking_wood, paper_moon, black_star]
    - [moss_garden, giant_fungi, magma_forge, frozen_aurora]
    - [ash_dunes, kraken_trench, quartz_cave, clock_tower]
    played: []
    spent: []
    hands: {blue: [c20, c02, c29], green: [c19, c15, c18]}
    tools: {blue: [c16, c03, c44], green: []}
    sealed: {blue: [], green: []}
    pawns: {blue: 4, green: 5}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 169068571442416
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-fa7ea5
  difficulty: 1
  goal: seal
  target: giant_fungi
  solution: [move c35 1, recycle c24 c07, seal c07]
  position:
    game: multiuniversum
    seats: [yellow, purple, blue]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c34, c20, c43, c19, c14, c50, c02, c41]
    discard: [c11, c31, c30, c46, c48, c36, c06, c33, c08, c26, c27, c07, c23, c22, c10, c13, c49, c40]
    stacks: [[giant_fungi, toy_workshop, clock_tower], [], [], [moss_garden], [paper_moon, sunken_city, quartz_cave, twin_suns]]
    played: []
    spent: []
    hands: {yellow: [c15, c38, c37], purple: [c17, c32, c04], blue: [c35, c42, c24]}
    tools: {yellow: [c09, c45, c39, c28, c12], purple: [c16, c44, c18, c25, c21], blue: [c01, c05, c03, c29, c47]}
    sealed: {yellow: [black_star, floating_isles, ash_dunes, walking_wood], purple: [titan_graves, neon_hive, mirror_lake, endless_stairs], blue: [kraken_trench, tide_pool, frozen_aurora, magma_forge]}
    pawns: {yellow: 3, purple: 2, blue: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 50410190500439
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-7f73ce
  difficulty: 1
  goal: seal
  target: moss_garden
  solution: [recycle c20 c47, move c47 4, seal c11]
  position:
    game: multiuniversum
    seats: [red, blue, yellow]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c04]
    discard: [c30, c23, c16, c47, c05, c48, c50, c18, c49, c29, c08, c41]
    stacks: [[titan_graves, twin_suns, endless_stairs, paper_moon], [giant_fungi, tide_pool, frozen_aurora], [], [moss_garden, sunken_city], [toy_workshop, clock_tower, kraken_trench, ash_dunes]]
    played: []
    spent: []
    hands: {red: [c20, c11, c32], blue: [c21, c12, c06], yellow: [c15, c38, c34]}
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
    seed: 65546474361386
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-514099
  difficulty: 1
  goal: set
  solution: [move c30 1, recycle c03 c28, seal c28]
  position:
    game: multiuniversum
    seats: [yellow, red]
    level: journeyman
    turn: yellow
    actions_left: 3
    deck: [c49, c13, c32, c22, c01, c50, c15, c39, c33, c20, c43, c47, c48, c14]
    discard: [c42, c29, c46, c41, c27, c28, c11, c34, c10, c19, c05, c45, c21, c02, c17, c18, c36, c12, c35]
    stacks: [[tide_pool, black_star, kraken_trench, endless_stairs], [toy_workshop], [], [], [paper_moon]]
    played: []
    spent: []
    hands: {yellow: [c30, c03, c04], red: [c44, c08, c07]}
    tools: {yellow: [c26, c06], red: [c24, c31, c23, c37, c40, c38, c25, c16, c09]}
    sealed:
      yellow: [giant_fungi, clock_tower, mirror_lake, titan_graves, neon_hive, moss_garden, floating_isles, magma_forge]
      red: [ash_dunes, quartz_cave, sunken_city, walking_wood, twin_suns, frozen_aurora]
    pawns: {yellow: 5, red: 1}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 223573235928267
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-c66fe6
  difficulty: 1
  goal: seal
  target: neon_hive
  solution: [recycle c42 c01, move c01 5, seal c39]
  position:
    game: multiuniversum
    seats: [purple, red]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c29, c31, c07, c28, c06, c43, c45, c47, c33, c13, c50, c48, c20, c17, c25, c35, c41, c15, c44, c37, c26, c49, c14, c30, c40]
    discard: [c11, c01, c24, c08, c02, c03, c16]
    stacks: [[giant_fungi, quartz_cave], [ash_dunes, floating_isles, magma_forge, clock_tower], [], [], [neon_hive, titan_graves]]
    played: []
    spent: []
    hands: {purple: [c36, c18, c22], red: [c42, c39, c04]}
    tools: {purple: [c23, c38, c27, c21, c12, c32, c10], red: [c34, c05, c09, c19, c46]}
    sealed: {purple: [frozen_aurora, black_star, tide_pool, moss_garden, twin_suns], red: [endless_stairs, walking_wood, kraken_trench, paper_moon, sunken_city, toy_workshop, mirror_lake]}
    pawns: {purple: 5, red: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 52591093011289
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seal-cfdbbc
  difficulty: 1
  goal: seal
  target: giant_fungi
  solution: [recycle c36 c29, tool c29, seal c42]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c15, c41, c02, c09, c03, c25, c37, c39, c11, c24, c30, c06, c01, c48, c46, c40, c19, c21, c49, c23, c05, c33, c17, c27, c43, c26, c34]
    discard: [c45, c07, c38, c29, c47, c35, c08, c10, c20, c16, c12, c50]
    stacks: [[], [giant_fungi], [], [moss_garden, kraken_trench, floating_isles, twin_suns], [paper_moon]]
    played: []
    spent: []
    hands: {blue: [c14, c28, c13], green: [c36, c32, c42]}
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
    seed: 134806167799536
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-f78d29
  difficulty: 1
  goal: seals
  amount: 2
  solution: [recycle c02 c34, seal c06, seal c34]
  position:
    game: multiuniversum
    seats: [purple, red, green]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c48, c30, c47, c14, c50, c20, c37, c07, c01, c16, c27, c38, c26]
    discard: [c31, c43, c10, c34, c41]
    stacks: [[sunken_city, walking_wood, paper_moon, black_star], [giant_fungi, ash_dunes], [], [moss_garden, twin_suns, frozen_aurora, endless_stairs], [quartz_cave, toy_workshop, kraken_trench]]
    played: []
    spent: []
    hands: {purple: [c02, c06, c21], red: [c12, c33, c25], green: [c35, c39, c24]}
    tools: {purple: [c13, c19, c15, c17, c22, c03, c28], red: [c08, c04, c11, c29, c42, c40, c32], green: [c45, c49, c44, c46, c23, c05, c36, c18, c09]}
    sealed: {purple: [clock_tower, titan_graves], red: [tide_pool, floating_isles, mirror_lake], green: [magma_forge, neon_hive]}
    pawns: {purple: 2, red: 5, green: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 196187493675167
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {ash_dunes: [2, 1]}}
- id: win-32d53c
  difficulty: 2
  goal: win
  solution: [recycle c36 c41, move c41 5, seal c01]
  position:
    game: multiuniversum
    seats: [green, purple]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c10, c35, c04, c22, c34, c13, c46, c31, c03, c30, c15, c43, c28, c48, c40, c45, c44, c38, c39, c33, c11]
    discard: [c12, c08, c29, c24, c09, c20, c41, c05, c06, c49, c02, c42, c32, c14]
    stacks: [[], [], [toy_workshop], [moss_garden, mirror_lake], [ash_dunes]]
    played: []
    spent: []
    hands: {green: [c27, c16, c21], purple: [c36, c01, c26]}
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
    seed: 178426608527433
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-55baf9
  difficulty: 2
  goal: set
  solution: [recycle c19 c31, tool c31, seal c16]
  position:
    game: multiuniversum
    seats: [purple, blue]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c41, c15, c01, c32, c17, c49, c50, c13, c18, c36, c30, c06, c29, c38, c26, c21, c35, c11, c02, c27, c33, c34, c28, c37, c39, c48, c07, c20]
    discard: [c47, c24, c31, c09, c43, c14, c05, c22, c04, c08]
    stacks: [[floating_isles], [], [], [walking_wood], [toy_workshop, endless_stairs]]
    played: []
    spent: []
    hands: {purple: [c03, c42, c25], blue: [c16, c19, c23]}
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
    seed: 23208449874411
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-3a7458
  difficulty: 2
  goal: set
  solution: [tool c43, recycle c31 c03, seal c03]
  position:
    game: multiuniversum
    seats: [blue, green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c39, c24, c46, c07, c11, c50, c01, c40, c19, c33, c48, c22, c05]
    discard: [c21, c03, c35, c26, c06, c23, c34, c04, c13, c02, c28, c17, c10, c42, c29]
    stacks: [[toy_workshop], [quartz_cave], [sunken_city], [], []]
    played: []
    spent: []
    hands: {blue: [c44, c49, c30], green: [c08, c43, c31], purple: [c12, c47, c45]}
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
    seed: 202758861361969
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-da81ee
  difficulty: 2
  goal: set
  solution: [move c04 3, ability c28 3 5, seal c50]
  position:
    game: multiuniversum
    seats: [red, blue]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c34, c31, c25, c08, c32, c16, c13, c27, c35, c45, c26, c21, c33, c29, c18, c46, c19, c15, c03, c20, c39, c40, c10, c36, c24, c06, c41, c38]
    discard: [c42, c47, c07, c12, c43, c11, c30]
    stacks: [[titan_graves, ash_dunes], [], [tide_pool, twin_suns], [], [moss_garden, magma_forge, neon_hive, floating_isles]]
    played: []
    spent: []
    hands: {red: [c04, c50, c28], blue: [c02, c44, c22]}
    tools: {red: [c14, c05, c48], blue: [c49, c17, c01, c37, c23, c09]}
    sealed: {red: [clock_tower, frozen_aurora, paper_moon, walking_wood, toy_workshop, mirror_lake, endless_stairs], blue: [black_star, quartz_cave, giant_fungi, sunken_city, kraken_trench]}
    pawns: {red: 1, blue: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 87632703090693
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: win-447b8e
  difficulty: 2
  goal: win
  solution: [recycle c09 c33, tool c33, seal c47]
  position:
    game: multiuniversum
    seats: [purple, red, green]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c23, c50, c39, c22, c13, c04, c06, c15, c43, c31, c17, c01]
    discard: [c33, c08, c44, c28, c18, c29, c35, c19, c25, c05]
    stacks: [[floating_isles], [twin_suns, toy_workshop], [], [black_star, kraken_trench], []]
    played: []
    spent: []
    hands: {purple: [c09, c12, c47], red: [c37, c38, c40], green: [c46, c02, c34]}
    tools: {purple: [c16, c49, c14, c11, c03, c26], red: [c30, c27, c24, c36, c41], green: [c32, c42, c48, c07, c45, c20, c10, c21]}
    sealed:
      purple: [quartz_cave, mirror_lake, walking_wood, giant_fungi, endless_stairs]
      red: [titan_graves, sunken_city, paper_moon, frozen_aurora, magma_forge]
      green: [moss_garden, clock_tower, neon_hive, ash_dunes, tide_pool]
    pawns: {purple: 1, red: 5, green: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 153454903307629
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: win-ab7cc8
  difficulty: 2
  goal: win
  solution: [recycle c42 c03, move c01 3, seal c03]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c48, c45, c20, c16, c27, c36, c12, c35, c47, c41, c23, c09, c29, c02, c49, c38, c22, c28, c18, c13, c06, c08, c32, c07]
    discard: [c04, c03, c11, c14, c17, c43, c19, c30]
    stacks: [[], [tide_pool, kraken_trench, titan_graves, endless_stairs], [floating_isles], [], [clock_tower, toy_workshop]]
    played: []
    spent: []
    hands: {blue: [c50, c26, c25], green: [c42, c05, c01]}
    tools: {blue: [c34, c24, c40, c46], green: [c39, c10, c37, c31, c33, c44, c15, c21]}
    sealed: {blue: [neon_hive, walking_wood, giant_fungi, twin_suns, moss_garden, magma_forge, black_star], green: [frozen_aurora, mirror_lake, paper_moon, quartz_cave, sunken_city, ash_dunes]}
    pawns: {blue: 3, green: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 153654893915181
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: win-8df95f
  difficulty: 2
  goal: win
  solution: [recycle c35 c06, move c01 2, seal c06]
  position:
    game: multiuniversum
    seats: [purple, red]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c11, c39, c31, c02, c23, c10, c32, c24, c17, c22, c37, c14, c45, c48, c46, c26, c18, c27, c33, c20]
    discard: [c47, c21, c28, c08, c09, c40, c44, c38, c05, c06, c30, c19, c04]
    stacks: [[], [sunken_city], [ash_dunes, quartz_cave, twin_suns, mirror_lake], [tide_pool, kraken_trench, walking_wood, titan_graves], []]
    played: []
    spent: []
    hands: {purple: [c03, c16, c42], red: [c01, c35, c41]}
    tools: {purple: [c15, c36, c12, c49, c50, c29], red: [c25, c43, c07, c34, c13]}
    sealed: {purple: [floating_isles, clock_tower, black_star, neon_hive, toy_workshop], red: [frozen_aurora, moss_garden, paper_moon, giant_fungi, magma_forge, endless_stairs]}
    pawns: {purple: 3, red: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 109821496928817
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-4de51d
  difficulty: 2
  goal: set
  solution: [move c25 2, recycle c26 c06, seal c06]
  position:
    game: multiuniversum
    seats: [blue, green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c47, c11, c23, c02, c20, c42, c49, c39, c10, c38, c31, c44, c21, c04, c34, c40, c36]
    discard: [c22, c30, c03, c12, c06, c16]
    stacks: [[ash_dunes, twin_suns, black_star, giant_fungi], [paper_moon, quartz_cave], [], [], [toy_workshop, kraken_trench]]
    played: []
    spent: []
    hands: {blue: [c18, c43, c35], green: [c25, c15, c26], purple: [c45, c41, c50]}
    tools: {blue: [c37, c08, c33, c29, c14, c28], green: [c09, c05, c19, c13, c24, c48], purple: [c27, c01, c07, c46, c17, c32]}
    sealed: {blue: [neon_hive, clock_tower, tide_pool, frozen_aurora], green: [floating_isles, mirror_lake, endless_stairs, walking_wood], purple: [magma_forge, sunken_city, titan_graves, moss_garden]}
    pawns: {blue: 3, green: 4, purple: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 69535228711314
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-1a5f30
  difficulty: 2
  goal: set
  solution: [recycle c26 c03, move c03 1, seal c47]
  position:
    game: multiuniversum
    seats: [purple, red, green]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c36, c07, c15, c42, c09]
    discard: [c23, c03, c29, c18, c13, c30, c43, c37, c38, c10, c34, c28, c40, c16, c21, c08, c17]
    stacks: [[neon_hive, titan_graves, tide_pool], [], [], [magma_forge, sunken_city, quartz_cave, toy_workshop], [ash_dunes, black_star, kraken_trench]]
    played: []
    spent: []
    hands: {purple: [c47, c27, c26], red: [c33, c24, c46], green: [c49, c12, c01]}
    tools: {purple: [c48, c06, c45, c22, c11], red: [c35, c02, c39, c50, c05, c44, c31, c25], green: [c14, c20, c19, c04, c41, c32]}
    sealed: {purple: [floating_isles, moss_garden, clock_tower, endless_stairs], red: [paper_moon, giant_fungi, mirror_lake], green: [twin_suns, frozen_aurora, walking_wood]}
    pawns: {purple: 2, red: 4, green: 1}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 205540932430301
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-152689
  difficulty: 2
  goal: seals
  amount: 2
  solution: [recycle c31 c17, seal c10, seal c17]
  position:
    game: multiuniversum
    seats: [purple, red, green]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c45, c22, c19, c39, c12, c24]
    discard: [c27, c40, c17, c01, c18, c50, c38, c23, c34, c46, c03, c07, c47, c08, c32]
    stacks:
    - [magma_forge, floating_isles, ash_dunes]
    - [neon_hive, twin_suns, quartz_cave]
    - [sunken_city, toy_workshop, frozen_aurora]
    - [titan_graves, walking_wood, tide_pool, giant_fungi]
    - [clock_tower, mirror_lake, black_star, moss_garden]
    played: []
    spent: []
    hands: {purple: [c09, c37, c44], red: [c31, c10, c14], green: [c36, c33, c28]}
    tools: {purple: [c25, c30, c29, c13, c20, c06], red: [c48, c35, c16, c02, c21], green: [c26, c49, c15, c05, c04, c42, c11, c41, c43]}
    sealed: {purple: [paper_moon, endless_stairs], red: [kraken_trench], green: []}
    pawns: {purple: 1, red: 3, green: 5}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 53898672675531
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {toy_workshop: [3, 1]}}
- id: score-743e35
  difficulty: 2
  goal: score
  amount: 2
  solution: [move c44 3, ability c37 3 4, seal c10]
  position:
    game: multiuniversum
    seats: [red, blue]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c48, c39, c05, c24, c32, c26, c17, c34, c46, c49, c22, c14, c30, c19, c42]
    discard: [c43, c47, c41, c07, c01, c21, c16, c25, c11, c28, c40, c27, c31, c50]
    stacks:
    - [quartz_cave, walking_wood, ash_dunes, giant_fungi]
    - [black_star, moss_garden, magma_forge, clock_tower]
    - [paper_moon, twin_suns, titan_graves, kraken_trench]
    - [toy_workshop, sunken_city]
    - [frozen_aurora, tide_pool, endless_stairs, neon_hive]
    played: []
    spent: []
    hands: {red: [c44, c10, c37], blue: [c12, c20, c18]}
    tools: {red: [c08, c36, c06, c23, c03, c29], blue: [c04, c15, c33, c09, c02, c13, c38, c45, c35]}
    sealed: {red: [floating_isles], blue: [mirror_lake]}
    pawns: {red: 4, blue: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 152880938200414
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-057340
  difficulty: 2
  goal: set
  solution: [recycle c29 c26, move c26 2, seal c42]
  position:
    game: multiuniversum
    seats: [yellow, purple]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c35, c07, c11, c49, c46, c24, c30, c34, c10, c48, c22, c23, c14, c38, c02, c32, c15, c04, c03, c39, c44, c17]
    discard: [c26, c33, c06, c41, c13, c36, c19, c01, c09, c18, c45, c43, c47, c25, c31]
    stacks: [[paper_moon], [ash_dunes], [neon_hive], [], [moss_garden]]
    played: []
    spent: []
    hands: {yellow: [c12, c37, c27], purple: [c42, c29, c08]}
    tools: {yellow: [c50, c20, c28], purple: [c16, c05, c21, c40]}
    sealed:
      yellow: [quartz_cave, magma_forge, giant_fungi, sunken_city, walking_wood, toy_workshop, tide_pool, floating_isles]
      purple: [frozen_aurora, twin_suns, endless_stairs, black_star, titan_graves, clock_tower, kraken_trench, mirror_lake]
    pawns: {yellow: 4, purple: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 58828913336941
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-556b29
  difficulty: 3
  goal: score
  amount: 8
  solution: [ability c15, move c26 1, seal c25]
  position:
    game: multiuniversum
    seats: [blue, green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c38, c34, c50, c47, c23, c21, c40, c39, c36, c04, c31, c44, c10, c45, c20, c35, c43]
    discard: [c22, c30, c03, c12, c06, c16]
    stacks: [[ash_dunes, black_star, twin_suns, kraken_trench], [paper_moon, quartz_cave], [], [], [toy_workshop, giant_fungi]]
    played: []
    spent: []
    hands: {blue: [c11, c49, c18], green: [c25, c15, c26], purple: [c41, c42, c02]}
    tools: {blue: [c37, c08, c33, c29, c14, c28], green: [c09, c05, c19, c13, c24, c48], purple: [c27, c01, c07, c46, c17, c32]}
    sealed: {blue: [neon_hive, clock_tower, tide_pool, frozen_aurora], green: [floating_isles, mirror_lake, endless_stairs, walking_wood], purple: [magma_forge, sunken_city, titan_graves, moss_garden]}
    pawns: {blue: 3, green: 4, purple: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 38411757599118
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {black_star: [1, 1]}}
- id: seals-39c671
  difficulty: 3
  goal: seals
  amount: 2
  solution: [seal c35, move c12 4, seal c40]
  position:
    game: multiuniversum
    seats: [red, blue, yellow]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c48, c11]
    discard: [c09, c27, c32, c20, c44, c29, c34, c21, c42, c36, c47, c46, c16, c37, c03, c45, c49, c43]
    stacks: [[black_star, moss_garden], [paper_moon, quartz_cave], [ash_dunes, giant_fungi, titan_graves], [tide_pool], [endless_stairs, neon_hive, floating_isles, toy_workshop]]
    played: []
    spent: []
    hands: {red: [c12, c40, c35], blue: [c14, c07, c18], yellow: [c28, c23, c08]}
    tools: {red: [c04, c05, c31, c30, c41, c13, c33], blue: [c17, c06, c39, c25, c15, c24, c01], yellow: [c02, c22, c26, c38, c19, c10, c50]}
    sealed: {red: [magma_forge, kraken_trench, sunken_city], blue: [walking_wood, mirror_lake, twin_suns], yellow: [frozen_aurora, clock_tower]}
    pawns: {red: 1, blue: 2, yellow: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 138137442486996
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-cad44e
  difficulty: 3
  goal: set
  solution: [ability c50 5, order magma_forge frozen_aurora, move c08 5, seal c15]
  position:
    game: multiuniversum
    seats: [purple, red, green]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c33, c10, c31]
    discard: [c21, c22, c12, c28, c34, c17, c18, c05, c25, c41, c09, c47, c02, c29, c23, c26]
    stacks: [[floating_isles, endless_stairs], [twin_suns, toy_workshop], [], [tide_pool, black_star, kraken_trench], [frozen_aurora, magma_forge]]
    played: []
    spent: []
    hands: {purple: [c03, c43, c46], red: [c39, c40, c37], green: [c08, c50, c15]}
    tools: {purple: [c16, c49, c38, c14, c11, c01], red: [c30, c27, c35, c24, c04, c13, c36, c19, c44], green: [c32, c42, c06, c48, c07, c45, c20]}
    sealed: {purple: [quartz_cave, mirror_lake, walking_wood, giant_fungi], red: [titan_graves, sunken_city, paper_moon], green: [moss_garden, clock_tower, neon_hive, ash_dunes]}
    pawns: {purple: 1, red: 5, green: 1}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 234124414815933
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {magma_forge: [5, 1]}}
- id: seals-558acc
  difficulty: 3
  goal: seals
  amount: 2
  solution: [move c24 2, seal c34, seal c04]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c42, c29, c33, c35, c28, c23, c37, c46, c50, c06, c26, c40, c20, c38, c10, c12, c13, c18, c09, c16, c45]
    discard: [c14, c02, c47, c30, c05, c44, c21, c15, c08, c43]
    stacks:
    - [giant_fungi, kraken_trench, paper_moon, titan_graves]
    - [tide_pool, endless_stairs, clock_tower, floating_isles]
    - [walking_wood, black_star, magma_forge, toy_workshop]
    - [sunken_city, quartz_cave, mirror_lake, ash_dunes]
    - [neon_hive, moss_garden, twin_suns]
    played: []
    spent: []
    hands: {blue: [c34, c24, c04], green: [c49, c03, c19]}
    tools: {blue: [c31, c36, c01, c07, c22, c27, c17, c48], green: [c32, c25, c39, c11, c41]}
    sealed: {blue: [], green: [frozen_aurora]}
    pawns: {blue: 5, green: 5}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 168480108506967
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {endless_stairs: [2, 1]}}
- id: score-1b4dac
  difficulty: 3
  goal: score
  amount: 13
  solution: [tool c41, move c26 1, seal c05]
  position:
    game: multiuniversum
    seats: [green, yellow, red]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c36, c25, c07, c49, c32, c16, c08, c10, c15]
    discard: [c23, c44, c34, c39, c17, c13, c19, c21, c29, c42, c43, c45, c12, c11, c37, c09, c20, c06]
    stacks: [[sunken_city, giant_fungi, toy_workshop, quartz_cave], [], [moss_garden], [paper_moon], [ash_dunes]]
    played: []
    spent: []
    hands: {green: [c05, c41, c40, c26], yellow: [c47, c33, c18], red: [c46, c48, c50]}
    tools: {green: [c27, c14, c31, c35, c01], yellow: [c04, c02], red: [c38, c22, c30, c28, c03, c24]}
    sealed:
      green: [floating_isles, walking_wood, endless_stairs, frozen_aurora]
      yellow: [titan_graves, black_star, kraken_trench, twin_suns, magma_forge]
      red: [mirror_lake, tide_pool, clock_tower, neon_hive]
    pawns: {green: 4, yellow: 3, red: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 229936582122452
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-fb32ec
  difficulty: 3
  goal: seals
  amount: 2
  solution: [seal c39, move c13 2, seal c34]
  position:
    game: multiuniversum
    seats: [blue, green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c48, c29, c23, c46, c21, c30]
    discard: [c31, c42, c38, c36, c32, c14, c06, c07, c18, c24, c35, c17, c11]
    stacks:
    - [ash_dunes, black_star, walking_wood, sunken_city]
    - [paper_moon, titan_graves]
    - [clock_tower, quartz_cave, toy_workshop, twin_suns]
    - [endless_stairs, mirror_lake, frozen_aurora, tide_pool]
    - [floating_isles, kraken_trench, giant_fungi, moss_garden]
    played: []
    spent: []
    hands: {blue: [c22, c26, c44], green: [c39, c13, c34], purple: [c43, c41, c20]}
    tools: {blue: [c37, c04, c03, c12, c25, c08, c33], green: [c40, c10, c09, c05, c15, c28, c47, c19, c49], purple: [c27, c45, c16, c02, c50, c01]}
    sealed: {blue: [neon_hive], green: [], purple: [magma_forge]}
    pawns: {blue: 3, green: 5, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 56805079991518
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-97e9f4
  difficulty: 3
  goal: seals
  amount: 2
  solution: [seal c34, move c07 4, seal c16]
  position:
    game: multiuniversum
    seats: [red, green]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c38, c27, c37, c23, c32, c42, c40, c26, c11, c46, c01, c29, c36, c41, c19]
    discard: [c13, c22, c18, c35, c44, c15, c43, c10, c28, c05, c33, c47, c31, c08]
    stacks: [[mirror_lake], [tide_pool, frozen_aurora, twin_suns], [], [sunken_city, kraken_trench, black_star, ash_dunes], [endless_stairs]]
    played: []
    spent: []
    hands: {red: [c16, c34, c07], green: [c14, c49, c24]}
    tools: {red: [c48, c06, c39, c30, c45, c21, c20], green: [c17, c09, c03, c50, c04, c02, c12, c25]}
    sealed: {red: [clock_tower, floating_isles, paper_moon, magma_forge, quartz_cave], green: [titan_graves, moss_garden, neon_hive, toy_workshop, walking_wood, giant_fungi]}
    pawns: {red: 2, green: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 136067024879187
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-6a379c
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
    deck: [c38, c26, c08, c18, c46, c23]
    discard: [c40, c43, c09, c27, c29, c42, c36, c37, c12, c07, c01, c13, c49, c32, c24]
    stacks: [[neon_hive, toy_workshop, titan_graves], [], [], [tide_pool, black_star], [ash_dunes, quartz_cave, sunken_city]]
    played: []
    spent: []
    hands: {purple: [c47, c16, c35], red: [c21, c34, c28], green: [c17, c10, c03]}
    tools: {purple: [c48, c06, c45, c22, c11, c33], red: [c02, c39, c50, c05, c44, c31, c25, c15], green: [c14, c20, c19, c04, c41, c30]}
    sealed: {purple: [floating_isles, moss_garden, clock_tower, endless_stairs], red: [paper_moon, giant_fungi, mirror_lake, magma_forge], green: [twin_suns, frozen_aurora, walking_wood, kraken_trench]}
    pawns: {purple: 2, red: 1, green: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 108822058516380
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-c349a7
  difficulty: 3
  goal: score
  amount: 10
  solution: [recycle c43 c36, ability c05 3 5, seal c36]
  position:
    game: multiuniversum
    seats: [green, yellow]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c27, c11, c42, c20, c41, c31, c14, c29, c12, c01, c10, c18, c08, c32, c44, c19, c28]
    discard: [c22, c04, c37, c36, c24, c38, c48, c25, c47, c49, c17, c40, c23]
    stacks: [[moss_garden, giant_fungi], [toy_workshop, titan_graves], [ash_dunes, magma_forge, tide_pool], [black_star, kraken_trench, twin_suns], [neon_hive, paper_moon]]
    played: []
    spent: []
    hands: {green: [c43, c05, c09], yellow: [c35, c33, c34]}
    tools: {green: [c03, c39, c50, c15, c46], yellow: [c07, c16, c06, c02, c26, c30, c21, c45, c13]}
    sealed: {green: [sunken_city, walking_wood, floating_isles, mirror_lake, endless_stairs], yellow: [frozen_aurora, clock_tower, quartz_cave]}
    pawns: {green: 3, yellow: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 20567477664858
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-84d563
  difficulty: 3
  goal: set
  solution: [move c01 3, recycle c07 c26, seal c26]
  position:
    game: multiuniversum
    seats: [purple, blue]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c49, c12, c37, c02, c46, c13, c20, c05, c10, c11, c16, c33, c34, c22, c47, c03, c45, c32, c08, c43, c17, c25, c41, c36, c29]
    discard: [c44, c38, c21, c39, c09, c06, c18, c19, c26, c40]
    stacks: [[ash_dunes, giant_fungi], [paper_moon, frozen_aurora, sunken_city], [neon_hive, quartz_cave, tide_pool], [mirror_lake], [moss_garden, twin_suns, floating_isles, magma_forge]]
    played: []
    spent: []
    hands: {purple: [c50, c42, c28], blue: [c07, c01, c35]}
    tools: {purple: [c15, c24, c30, c27], blue: [c04, c31, c14, c48, c23]}
    sealed: {purple: [walking_wood, endless_stairs, titan_graves, kraken_trench], blue: [black_star, toy_workshop, clock_tower]}
    pawns: {purple: 1, blue: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 205500595224929
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-bd3b8d
  difficulty: 3
  goal: set
  solution: [ability c32 1 4, move c27 4, seal c16]
  position:
    game: multiuniversum
    seats: [yellow, red]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c31, c09, c33, c36, c47, c05, c13, c29, c22, c37, c21, c20, c23, c26, c42, c48, c12, c40, c35, c11, c45, c34, c10, c24, c30, c43, c44]
    discard: [c08, c06, c04, c39, c25, c46, c03, c14]
    stacks:
    - [endless_stairs, giant_fungi, floating_isles]
    - [magma_forge, clock_tower, tide_pool, black_star]
    - [quartz_cave, paper_moon]
    - [toy_workshop, frozen_aurora]
    - [titan_graves, twin_suns, moss_garden]
    played: []
    spent: []
    hands: {yellow: [c19, c41, c07], red: [c32, c27, c16]}
    tools: {yellow: [c18, c01, c15, c50], red: [c38, c02, c28, c49, c17]}
    sealed: {yellow: [ash_dunes, walking_wood, neon_hive, kraken_trench], red: [mirror_lake, sunken_city]}
    pawns: {yellow: 5, red: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 82734878099530
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: seals-5dd99a
  difficulty: 3
  goal: seals
  amount: 2
  solution: [seal c41, ability c25 1 3, seal c17]
  position:
    game: multiuniversum
    seats: [green, yellow, red]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c01, c47, c12, c21, c07, c33, c39, c18, c28, c26, c37, c19, c09, c35, c24, c38, c14, c03, c40, c08, c10, c02, c22]
    discard: [c34, c20, c11, c23, c29]
    stacks: [[sunken_city, paper_moon], [giant_fungi, walking_wood, floating_isles], [tide_pool, magma_forge], [twin_suns, clock_tower, titan_graves, ash_dunes], [mirror_lake]]
    played: []
    spent: []
    hands: {green: [c44, c04, c42], yellow: [c32, c45, c16], red: [c41, c17, c43, c25]}
    tools: {green: [c27, c06, c36, c46], yellow: [c50, c13, c30, c31], red: [c48, c15, c49, c05]}
    sealed: {green: [moss_garden, toy_workshop, frozen_aurora], yellow: [quartz_cave, endless_stairs, neon_hive], red: [black_star, kraken_trench]}
    pawns: {green: 5, yellow: 2, red: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 151493823640499
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-92e44a
  difficulty: 4
  goal: score
  amount: 5
  solution: [ability c37 3 4, move c27 4, seal c11]
  position:
    game: multiuniversum
    seats: [blue, green]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c06, c05, c42, c34, c02, c38, c41, c32, c10, c19, c07, c17, c21, c22, c28, c14]
    discard: [c25, c26, c35, c45, c49, c08, c33, c12, c09, c46, c01, c04]
    stacks: [[moss_garden, mirror_lake, giant_fungi], [], [sunken_city, tide_pool], [toy_workshop, clock_tower], [paper_moon, kraken_trench, quartz_cave, neon_hive]]
    played: []
    spent: []
    hands: {blue: [c27, c11, c37], green: [c13, c43, c36]}
    tools: {blue: [c15, c29, c40, c18, c39, c16, c48], green: [c24, c47, c23, c03, c30, c44, c50, c20, c31]}
    sealed: {blue: [floating_isles, walking_wood, black_star, ash_dunes, frozen_aurora], green: [titan_graves, twin_suns, endless_stairs, magma_forge]}
    pawns: {blue: 3, green: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 245879122416907
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-f8b198
  difficulty: 4
  goal: score
  amount: 9
  solution: [ability c04, move c25 2, seal c06]
  position:
    game: multiuniversum
    seats: [green, yellow]
    level: journeyman
    turn: yellow
    actions_left: 3
    deck: [c08, c07, c31, c09, c49, c33, c10, c01, c42, c16, c26, c34, c14, c15, c24, c23, c18, c20, c36, c22, c47, c38]
    discard: [c46, c45, c50, c43, c02, c17, c12, c11, c29, c05, c19, c27]
    stacks:
    - [twin_suns, moss_garden]
    - [floating_isles, clock_tower, paper_moon, magma_forge]
    - [toy_workshop, frozen_aurora, walking_wood, endless_stairs]
    - [kraken_trench, quartz_cave, tide_pool]
    - [mirror_lake]
    played: []
    spent: []
    hands: {green: [c39, c48, c35], yellow: [c04, c06, c25]}
    tools: {green: [c37, c32, c03, c30, c41], yellow: [c21, c44, c28, c13, c40]}
    sealed: {green: [ash_dunes, black_star, sunken_city], yellow: [neon_hive, titan_graves, giant_fungi]}
    pawns: {green: 5, yellow: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 196940487518698
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {clock_tower: [2, 1]}}
- id: set-f45cff
  difficulty: 4
  goal: set
  solution: [recycle c16 c12, move c31 3, seal c12]
  position:
    game: multiuniversum
    seats: [purple, red]
    level: journeyman
    turn: purple
    actions_left: 3
    deck: [c15, c06, c41, c36, c37, c49, c01, c29, c44, c26, c45, c48, c35, c03, c23, c22, c24, c42, c11, c13]
    discard: [c46, c34, c02, c32, c07, c43, c25, c20, c04, c12, c47, c38]
    stacks:
    - [sunken_city, floating_isles, ash_dunes, clock_tower]
    - [frozen_aurora, twin_suns, tide_pool]
    - [endless_stairs]
    - [quartz_cave, neon_hive, magma_forge, paper_moon]
    - [toy_workshop, giant_fungi, kraken_trench, black_star]
    played: []
    spent: []
    hands: {purple: [c16, c14, c31], red: [c18, c05, c10]}
    tools: {purple: [c33, c39, c40, c09, c50, c21, c17], red: [c27, c30, c19, c28, c08]}
    sealed: {purple: [mirror_lake], red: [moss_garden, titan_graves, walking_wood]}
    pawns: {purple: 2, red: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 174731409442359
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-a4a758
  difficulty: 4
  goal: score
  amount: 8
  solution: [ability c16 2 3, recycle c30 c23, seal c23]
  position:
    game: multiuniversum
    seats: [blue, green, purple]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c08, c20, c13, c15, c21, c19, c02, c26, c14, c06, c42, c05, c37, c32, c12]
    discard: [c47, c29, c31, c46, c38, c44, c23, c50, c43]
    stacks:
    - [sunken_city, tide_pool]
    - [titan_graves, giant_fungi, ash_dunes]
    - [toy_workshop, mirror_lake, neon_hive, quartz_cave]
    - [walking_wood, moss_garden, kraken_trench, floating_isles]
    - [paper_moon, frozen_aurora, clock_tower, endless_stairs]
    played: []
    spent: []
    hands: {blue: [c16, c48, c30], green: [c04, c09, c10], purple: [c35, c34, c40]}
    tools: {blue: [c28, c49, c22, c33, c11, c03], green: [c18, c39, c27, c01, c41], purple: [c25, c36, c24, c45, c07, c17]}
    sealed: {blue: [twin_suns], green: [black_star], purple: [magma_forge]}
    pawns: {blue: 3, green: 4, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 10728167279972
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-030844
  difficulty: 4
  goal: score
  amount: 17
  solution: [seal c49, move c17 3, seal c50]
  position:
    game: multiuniversum
    seats: [green, purple]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c23, c15, c08, c31, c04, c06, c48, c44, c11]
    discard: [c27, c46, c03, c41, c37, c39, c29, c16, c13, c38, c43, c09, c18, c05, c42, c33, c25, c30]
    stacks:
    - [clock_tower, floating_isles, twin_suns, ash_dunes]
    - [frozen_aurora, kraken_trench]
    - [endless_stairs, moss_garden, quartz_cave, neon_hive]
    - [titan_graves, magma_forge, paper_moon, giant_fungi]
    - [sunken_city, black_star, toy_workshop]
    played: []
    spent: []
    hands: {green: [c49, c50, c17], purple: [c20, c32, c07]}
    tools: {green: [c28, c47, c12, c02, c10, c24, c40, c26, c34, c45], purple: [c14, c01, c19, c22, c21, c35, c36]}
    sealed: {green: [mirror_lake], purple: [walking_wood, tide_pool]}
    pawns: {green: 4, purple: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 47178091075971
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-1943d0
  difficulty: 4
  goal: set
  solution: [recycle c46 c12, ability c32 2 3, seal c12]
  position:
    game: multiuniversum
    seats: [yellow, purple]
    level: journeyman
    turn: yellow
    actions_left: 3
    deck: [c05, c43, c25, c40, c23, c17, c19, c16, c14, c03, c26, c28, c18, c44, c30, c45, c10, c02]
    discard: [c08, c42, c38, c48, c12, c37, c50, c24, c20, c06, c13, c36, c47, c01, c35, c31]
    stacks:
    - [moss_garden, giant_fungi]
    - [twin_suns, black_star]
    - [neon_hive, quartz_cave, endless_stairs]
    - [kraken_trench, paper_moon, frozen_aurora]
    - [tide_pool, sunken_city, walking_wood, titan_graves]
    played: []
    spent: []
    hands: {yellow: [c46, c09, c32], purple: [c22, c34, c21]}
    tools: {yellow: [c07, c33, c11, c41, c27], purple: [c29, c15, c04, c39, c49]}
    sealed: {yellow: [mirror_lake, floating_isles, ash_dunes], purple: [clock_tower, toy_workshop, magma_forge]}
    pawns: {yellow: 3, purple: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 118943714362947
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-7fc460
  difficulty: 4
  goal: score
  amount: 13
  solution: [seal c04, move c22 3, seal c23]
  position:
    game: multiuniversum
    seats: [red, green]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c45, c33, c06, c47, c28, c38, c25, c02, c18, c34, c27, c35]
    discard: [c11, c13, c16, c39, c43, c41, c46, c36, c44, c42, c30, c40, c15, c26, c21, c17, c10, c07, c09, c08]
    stacks:
    - [ash_dunes, endless_stairs, kraken_trench, quartz_cave]
    - [black_star, giant_fungi, clock_tower, moss_garden]
    - [magma_forge, toy_workshop, frozen_aurora]
    - [neon_hive, twin_suns, paper_moon, titan_graves]
    - [sunken_city, tide_pool, mirror_lake]
    played: []
    spent: []
    hands: {red: [c32, c01, c50], green: [c04, c23, c22]}
    tools: {red: [c12, c24, c48, c49, c03, c31], green: [c19, c20, c14, c37, c05, c29]}
    sealed: {red: [walking_wood], green: [floating_isles]}
    pawns: {red: 3, green: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 85518331705366
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-5774eb
  difficulty: 4
  goal: score
  amount: 8
  solution: [ability c20, recycle c29 c02, seal c02]
  position:
    game: multiuniversum
    seats: [green, yellow, red]
    level: journeyman
    turn: green
    actions_left: 3
    deck: [c08, c13, c24, c49, c40, c16]
    discard: [c21, c28, c18, c10, c19, c38, c02, c06, c50, c05, c04, c43, c33, c09, c41]
    stacks: [[moss_garden], [quartz_cave, toy_workshop], [], [ash_dunes, titan_graves], [paper_moon, magma_forge, black_star]]
    played: []
    spent: []
    hands: {green: [c20, c29, c35, c48], yellow: [c45, c46, c11], red: [c23, c30, c42]}
    tools: {green: [c36, c12, c17, c31, c25, c32, c37, c01, c34, c47], yellow: [c26, c15, c07], red: [c44, c27, c22, c03, c14, c39]}
    sealed: {green: [twin_suns, sunken_city], yellow: [clock_tower, kraken_trench, floating_isles, mirror_lake, walking_wood], red: [giant_fungi, neon_hive, tide_pool, frozen_aurora, endless_stairs]}
    pawns: {green: 4, yellow: 2, red: 2}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 26291247342065
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {titan_graves: [4, 1]}}
- id: score-b481b7
  difficulty: 4
  goal: score
  amount: 8
  solution: [move c38 4, ability c20, seal c45]
  position:
    game: multiuniversum
    seats: [red, green]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c39, c34, c30, c50, c24, c17, c31, c32, c12, c07, c44, c15, c27, c26, c08, c40, c01]
    discard: [c36, c19, c03, c41, c42, c16, c48, c33, c37, c13, c09, c23, c21, c28, c10, c18, c25, c11, c35]
    stacks:
    - [titan_graves, walking_wood, twin_suns, moss_garden]
    - [floating_isles, paper_moon, sunken_city, neon_hive]
    - [kraken_trench, tide_pool]
    - [mirror_lake, black_star, endless_stairs, ash_dunes]
    - [toy_workshop, giant_fungi, frozen_aurora, clock_tower]
    played: []
    spent: []
    hands: {red: [c20, c45, c38], green: [c29, c02, c05]}
    tools: {red: [c46, c43, c22, c49, c04, c14], green: [c47, c06]}
    sealed: {red: [magma_forge], green: [quartz_cave]}
    pawns: {red: 3, green: 1}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 257346325033723
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {public: {black_star: [4, 1]}}
- id: score-ec9960
  difficulty: 4
  goal: score
  amount: 8
  solution: [recycle c12 c01, move c01 5, seal c29]
  position:
    game: multiuniversum
    seats: [yellow, purple, blue]
    level: journeyman
    turn: blue
    actions_left: 3
    deck: [c02, c38, c10, c20, c26, c22, c49, c31, c40, c44, c21, c46, c47, c08, c16, c25]
    discard: [c28, c01, c30, c23, c07, c03, c42, c05, c50, c11, c19, c41, c36, c27]
    stacks:
    - [walking_wood, sunken_city, ash_dunes]
    - [giant_fungi, paper_moon, kraken_trench]
    - [endless_stairs, quartz_cave, clock_tower, toy_workshop]
    - [tide_pool, black_star, mirror_lake, twin_suns]
    - [titan_graves, moss_garden, magma_forge, neon_hive]
    played: []
    spent: []
    hands: {yellow: [c33, c43, c32], purple: [c48, c14, c34], blue: [c29, c12, c18]}
    tools: {yellow: [c06, c39], purple: [c37, c09, c13, c17], blue: [c24, c35, c15, c04, c45]}
    sealed: {yellow: [floating_isles], purple: [frozen_aurora], blue: []}
    pawns: {yellow: 1, purple: 2, blue: 4}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 45230597521617
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: set-7b2d6d
  difficulty: 4
  goal: set
  solution: [ability c37 2 3, recycle c07 c26, seal c26]
  position:
    game: multiuniversum
    seats: [red, blue]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c25, c18, c03, c39, c02, c04, c14, c45, c35, c11, c19, c09, c36, c17, c06, c44, c20, c28, c49, c21, c12, c13, c46, c23, c16, c42, c24, c38]
    discard: [c43, c34, c08, c26, c32, c40, c22]
    stacks:
    - [ash_dunes, endless_stairs, floating_isles, neon_hive]
    - [tide_pool, walking_wood, mirror_lake]
    - [paper_moon, kraken_trench, titan_graves, twin_suns]
    - [frozen_aurora, moss_garden]
    - [clock_tower, toy_workshop, quartz_cave]
    played: []
    spent: []
    hands: {red: [c37, c48, c07], blue: [c47, c01, c31]}
    tools: {red: [c33, c50, c05, c30], blue: [c29, c27, c15, c41, c10]}
    sealed: {red: [black_star, sunken_city], blue: [magma_forge, giant_fungi]}
    pawns: {red: 3, blue: 5}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 163391133362349
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
- id: score-78bee8
  difficulty: 4
  goal: score
  amount: 8
  solution: [recycle c40 c37, ability c37 2 3, seal c33]
  position:
    game: multiuniversum
    seats: [green, yellow, red]
    level: journeyman
    turn: red
    actions_left: 3
    deck: [c15, c27, c04, c46, c21, c32, c05, c44, c24, c35, c25, c03, c20, c09, c13]
    discard: [c31, c10, c36, c45, c06, c50, c41, c29, c37]
    stacks:
    - [moss_garden, clock_tower, giant_fungi]
    - [quartz_cave, endless_stairs, tide_pool, sunken_city]
    - [kraken_trench, paper_moon, walking_wood]
    - [ash_dunes, black_star, mirror_lake, twin_suns]
    - [titan_graves, toy_workshop, magma_forge, neon_hive]
    played: []
    spent: []
    hands: {green: [c19, c11, c42], yellow: [c02, c14, c12], red: [c33, c40, c22]}
    tools: {green: [c48, c49, c18, c47, c34, c26], yellow: [c16, c30, c01, c08, c43], red: [c38, c28, c23, c39, c17, c07]}
    sealed: {green: [frozen_aurora], yellow: [floating_isles], red: []}
    pawns: {green: 5, yellow: 3, red: 3}
    scoring: standard
    short: false
    due: null
    keeps: 0
    quiet_turns: 0
    seed: 112401341047394
    shuffles: 0
    boxed: [[], [], [], [], []]
    remembered: {}
