# Two players start face to face, each a step from a gun, with a table between them.
game: raycast
version: 1
name: Duel
grid: |
  XXXXXXX
  X@mtm@X
  XXXXXXX
