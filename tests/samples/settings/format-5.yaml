format: 5
language: es
speed: fast
volume: 0.25
muted: true
full_screen: false
cell_names: false
coaching: true
remarks: false
use_edited_games: false
setups:
  multiuniversum: {players: {yellow: human, red: maestro}, level: maestro, first: red, options: {scoring: basic, short: true}, names: {yellow: Begoña}, house_rules: {hand: 4, empty_stacks: 2}}
tutorials:
  elements: 10
skipped:
  elements: [2, 3]
tutorial_offered:
- elements
puzzles:
  elements: [fork, last_token]
hinted:
  elements: [fork]
