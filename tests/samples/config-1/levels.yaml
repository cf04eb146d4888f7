format: 1

levels:
  - id: aprendiz
    name: {es: Aprendiz, en: Aprendiz}
    tokens: 20
    automaton_draws: 1
  - id: journeyman
    name: {es: Journeyman, en: Journeyman}
    tokens: 15
    automaton_draws: 2
  - id: maestro
    name: {es: Maestro, en: Maestro}
    tokens: 10
    automaton_draws: 3
