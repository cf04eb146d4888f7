# A game of Portales y Elementos. Drop this file on the window to open it.
format: 1
date: '2026-12-25T18:30:00+00:00'
game: multiuniversum
level: aprendiz
seed: 2026
seats:
- {seat: yellow, player: human}
options:
  scoring: deadly
  short: true
definitions: multiuniversum-c1f897f8
assisted: true
changes: []
moves:
- discard c04
- recycle c37 c32
- recycle c17 c14
- auto
- move c20 5
- tool c14
- search c32
- auto
- move c13 4
- recycle c29 c17
- tool c22
- auto
- recycle c35 c32
- tool c17
- ability c36
- auto
- tool c49
- tool c48
- tool c32
- auto
- pass
- auto
- tool c01
- recycle c21 c36
- discard c36
- auto
- ability c41
- discard c02
- seal c11
- auto
- recycle c42 c21
- search c33
- discard c23
- auto
- recycle c21 c23
- discard c47
- recycle c50 c28
- auto
- tool c28
- ability c15
- search c23
- auto
- tool c16
- ability c07
- move c25 5
- auto
- recycle c18 c20
- discard c09
- discard c20
- auto
- pass
- auto
- discard c45
- move c43 1
- recycle c24 c36
- auto
- move c42 4
- recycle c06 c47
- tool c47
- auto
result: null
# For the library; ignored once anything above is edited (format 1): 1f2d2206 {"game":"multiuniversum","level":"aprendiz","date":"2026-12-25T18:30:00Z","moves":60,"seats":{"yellow":{"player":"human","began":"human","title":{"es":"Amarillo","en":"Yellow"},"colour":"#f2c53d"},"purple":{"player":"automaton","began":"automaton","title":{"es":"Morado","en":"Purple"},"colour":"#a06be0"}},"assisted":true}
