# Room to walk for seconds without meeting a wall.
game: raycast
version: 1
name: Hall
grid: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  X...............@................................X
  X................................................X
  X................................@...............X
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
