format: 1

turn: {actions: 3, hand: 3}

open_discards: 5

end: {empty_stacks: 3, quiet_rounds: 12}

scoring:
  unused_tool: -1
  same_dimension: {2: 4, 3: 9}
  different_dimensions: {5: 9}

transformers:
  - {id: yellow, name: {es: Amarillo, en: Yellow}, colour: "#f2c53d", ability: reorder}
  - {id: purple, name: {es: Morado, en: Purple}, colour: "#a06be0", ability: draw}
  - {id: red, name: {es: Rojo, en: Red}, colour: "#e0533f", ability: swap}
  - {id: blue, name: {es: Azul, en: Blue}, colour: "#3f9be8", ability: rotate}
  - {id: green, name: {es: Verde, en: Green}, colour: "#43b97f", ability: keep}

tools:
  - {id: wrench, name: {es: Llave, en: Wrench}}
  - {id: magnet, name: {es: Imán, en: Magnet}}
  - {id: flask, name: {es: Matraz, en: Flask}}
  - {id: battery, name: {es: Batería, en: Battery}}
  - {id: prism, name: {es: Prisma, en: Prism}}

dimensions:
  - {id: ocean, name: {es: Océano, en: Ocean}}
  - {id: forest, name: {es: Bosque, en: Forest}}
  - {id: ember, name: {es: Brasa, en: Ember}}
  - {id: machine, name: {es: Máquina, en: Machine}}
  - {id: dream, name: {es: Sueño, en: Dream}}
  - {id: void, name: {es: Vacío, en: Void}}
  - {id: crystal, name: {es: Cristal, en: Crystal}}
  - {id: sky, name: {es: Cielo, en: Sky}}
  - {id: bone, name: {es: Hueso, en: Bone}}
  - {id: frost, name: {es: Escarcha, en: Frost}}

portals:
  - {id: tide_pool, name: {es: Poza de mareas, en: Tide Pool}, dimension: ocean, points: 1, tools: [wrench]}
  - {id: moss_garden, name: {es: Jardín de musgo, en: Moss Garden}, dimension: forest, points: 1, tools: [magnet]}
  - {id: ash_dunes, name: {es: Dunas de ceniza, en: Ash Dunes}, dimension: ember, points: 1, tools: [flask]}
  - {id: toy_workshop, name: {es: Taller de juguetes, en: Toy Workshop}, dimension: machine, points: 1, tools: [battery]}
  - {id: paper_moon, name: {es: Luna de papel, en: Paper Moon}, dimension: dream, points: 1, tools: [prism]}
  - {id: sunken_city, name: {es: Ciudad sumergida, en: Sunken City}, dimension: ocean, points: 3, tools: [magnet, prism]}
  - {id: kraken_trench, name: {es: Fosa del kraken, en: Kraken Trench}, dimension: ocean, points: 3, tools: [flask, battery]}
  - {id: giant_fungi, name: {es: Hongos gigantes, en: Giant Fungi}, dimension: forest, points: 3, tools: [wrench, flask]}
  - {id: walking_wood, name: {es: Bosque errante, en: Walking Wood}, dimension: forest, points: 3, tools: [battery, prism]}
  - {id: magma_forge, name: {es: Forja de magma, en: Magma Forge}, dimension: ember, points: 3, tools: [magnet, battery]}
  - {id: twin_suns, name: {es: Soles gemelos, en: Twin Suns}, dimension: ember, points: 3, tools: [wrench, prism]}
  - {id: clock_tower, name: {es: Torre del reloj, en: Clock Tower}, dimension: machine, points: 3, tools: [flask, prism]}
  - {id: neon_hive, name: {es: Colmena de neón, en: Neon Hive}, dimension: machine, points: 3, tools: [wrench, magnet]}
  - {id: endless_stairs, name: {es: Escalera sin fin, en: Endless Stairs}, dimension: dream, points: 3, tools: [wrench, battery]}
  - {id: mirror_lake, name: {es: Lago espejo, en: Mirror Lake}, dimension: dream, points: 3, tools: [magnet, flask]}
  - {id: black_star, name: {es: Estrella negra, en: Black Star}, dimension: void, points: 5, tools: [wrench, magnet, flask]}
  - {id: quartz_cave, name: {es: Cueva de cuarzo, en: Quartz Cave}, dimension: crystal, points: 5, tools: [magnet, flask, battery]}
  - {id: floating_isles, name: {es: Islas flotantes, en: Floating Isles}, dimension: sky, points: 5, tools: [flask, battery, prism]}
  - {id: titan_graves, name: {es: Tumbas de titanes, en: Titan Graves}, dimension: bone, points: 5, tools: [wrench, battery, prism]}
  - {id: frozen_aurora, name: {es: Aurora helada, en: Frozen Aurora}, dimension: frost, points: 5, tools: [wrench, magnet, prism]}

cards:
  - {id: c01, tool: wrench, actions: [search, ability, recycle, move, seal]}
  - {id: c02, tool: wrench, actions: [ability, recycle, move, seal, search]}
  - {id: c03, tool: wrench, actions: [recycle, move, seal, search, ability]}
  - {id: c04, tool: wrench, actions: [move, seal, search, ability, recycle]}
  - {id: c05, tool: wrench, actions: [seal, search, ability, recycle, move]}
  - {id: c06, tool: wrench, actions: [search, seal, move, recycle, ability]}
  - {id: c07, tool: wrench, actions: [seal, move, recycle, ability, search]}
  - {id: c08, tool: wrench, actions: [move, recycle, ability, search, seal]}
  - {id: c09, tool: wrench, actions: [recycle, ability, search, seal, move]}
  - {id: c10, tool: wrench, actions: [ability, search, seal, move, recycle]}
  - {id: c11, tool: magnet, actions: [search, move, ability, seal, recycle]}
  - {id: c12, tool: magnet, actions: [move, ability, seal, recycle, search]}
  - {id: c13, tool: magnet, actions: [ability, seal, recycle, search, move]}
  - {id: c14, tool: magnet, actions: [seal, recycle, search, move, ability]}
  - {id: c15, tool: magnet, actions: [recycle, search, move, ability, seal]}
  - {id: c16, tool: magnet, actions: [search, recycle, ability, seal, move]}
  - {id: c17, tool: magnet, actions: [recycle, ability, seal, move, search]}
  - {id: c18, tool: magnet, actions: [ability, seal, move, search, recycle]}
  - {id: c19, tool: magnet, actions: [seal, move, search, recycle, ability]}
  - {id: c20, tool: magnet, actions: [move, search, recycle, ability, seal]}
  - {id: c21, tool: flask, actions: [search, ability, move, recycle, seal]}
  - {id: c22, tool: flask, actions: [ability, move, recycle, seal, search]}
  - {id: c23, tool: flask, actions: [move, recycle, seal, search, ability]}
  - {id: c24, tool: flask, actions: [recycle, seal, search, ability, move]}
  - {id: c25, tool: flask, actions: [seal, search, ability, move, recycle]}
  - {id: c26, tool: flask, actions: [search, recycle, seal, move, ability]}
  - {id: c27, tool: flask, actions: [recycle, seal, move, ability, search]}
  - {id: c28, tool: flask, actions: [seal, move, ability, search, recycle]}
  - {id: c29, tool: flask, actions: [move, ability, search, recycle, seal]}
  - {id: c30, tool: flask, actions: [ability, search, recycle, seal, move]}
  - {id: c31, tool: battery, actions: [search, move, recycle, ability, seal]}
  - {id: c32, tool: battery, actions: [move, recycle, ability, seal, search]}
  - {id: c33, tool: battery, actions: [recycle, ability, seal, search, move]}
  - {id: c34, tool: battery, actions: [ability, seal, search, move, recycle]}
  - {id: c35, tool: battery, actions: [seal, search, move, recycle, ability]}
  - {id: c36, tool: battery, actions: [search, recycle, seal, ability, move]}
  - {id: c37, tool: battery, actions: [recycle, seal, ability, move, search]}
  - {id: c38, tool: battery, actions: [seal, ability, move, search, recycle]}
  - {id: c39, tool: battery, actions: [ability, move, search, recycle, seal]}
  - {id: c40, tool: battery, actions: [move, search, recycle, seal, ability]}
  - {id: c41, tool: prism, actions: [search, move, seal, ability, recycle]}
  - {id: c42, tool: prism, actions: [move, seal, ability, recycle, search]}
  - {id: c43, tool: prism, actions: [seal, ability, recycle, search, move]}
  - {id: c44, tool: prism, actions: [ability, recycle, search, move, seal]}
  - {id: c45, tool: prism, actions: [recycle, search, move, seal, ability]}
  - {id: c46, tool: prism, actions: [search, seal, recycle, move, ability]}
  - {id: c47, tool: prism, actions: [seal, recycle, move, ability, search]}
  - {id: c48, tool: prism, actions: [recycle, move, ability, search, seal]}
  - {id: c49, tool: prism, actions: [move, ability, search, seal, recycle]}
  - {id: c50, tool: prism, actions: [ability, search, seal, recycle, move]}
