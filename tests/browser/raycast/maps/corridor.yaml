# Each player walks straight ahead, through a door and over a gun, until the table stops them face to face.
game: raycast
version: 1
name: Corridor
grid: |
  XXXXXXXXXXX
  X@.DmtmD.@X
  XXXX...XXXX
  XXXXXXXXXXX
