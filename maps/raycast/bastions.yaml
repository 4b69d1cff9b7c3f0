# Two stone keeps face each other across a yard, with a gallery along either side of it.
# For capture the flag. Half a turn takes each team's end to the other's.
game: raycast
version: 1
name: The Bastions
grid: |
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
  Xp..a.pXXXXXf..i....i.....aXXXXXXq.f..qX
  X..i....D....XX.XX...s.X....i...D...i..X
  Xp..m..XXXXX.XX.XXXXXXXXXX.XX.XXXX.a..qX
  XXX.XXXXXXXX.XX.XXXXXXXXXX.XX.i..XXX.XXX
  XXX.XXXXXXXX.X1...oXX...aX.XXXXX.XXX.XXX
  X+...i..XXXX.X..i......i.X.XXXXX..i...sX
  X..X..X.......X..........X.XXXXX.X..X..X
  X.......XXXXX...XX....XX...XXXXX.......X
  X.i...X.Xo.i....XX.~~.XX....i.aX.X...i.X
  X.P..iX.......i....gg....i.......Xi..Q.X
  X.i...X.Xa.i....XX.~~.XX....i.oX.X...i.X
  X.......XXXXX...XX....XX...XXXXX.......X
  X..X..X.XXXXX.X..........X.......X..X..X
  Xs...i..XXXXX.X.i......i..X.XXXX..i...+X
  XXX.XXX.XXXXX.Xa...XXo...1X.XXXXXXXX.XXX
  XXX.XXX..i.XX.XXXXXXXXXX.XX.XXXXXXXX.XXX
  Xp..a.XXXX.XX.XXXXXXXXXX.XX.XXXXX..m..qX
  X..i...D...i....X.s...XX.XX....D....i..X
  Xp..f.pXXXXXXa.....i....i..fXXXXXq.a..qX
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
