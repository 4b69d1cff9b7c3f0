# Flooded aisles wind around a strongroom. Each half has a key, and each key a lock.
game: raycast
version: 1
name: The Cistern
grid: |
  BBBBBBBBBBBBBBBBXXXXXXXXX
  B@...aB3+B....1BX@..o..aX
  B.ui..BiaB..i..D....i...X
  B.u...BSBB.~...BX.XXX.X.X
  B...i......B@..BX.Xk..X@X
  Bf....B.i..B..fBX.XXX...X
  BB.BBBB..BBBB.BBX...i..sX
  BB.B@..~....a..BXXXX.X.XX
  BBiB.B..i.B..i....BBDB.BB
  BB....~......~..B..i.B.BB
  WWDWW..B.XXXXXXX..g.WWDWW
  Wm..W..i.X3a.+2X.B..W@.aW
  W.i......Li4r4iL......i.W
  Wa.@W..B.X2+.a3X.i..W..mW
  WWDWW.g..XXXXXXX.B..WWDWW
  BB.B.i..B..~......~....BB
  BB.BDBB....i..B.i..B.BiBB
  XX.X.XXXXB..a....~..@B.BB
  Xs..i...XBB.BBBB..BBBB.BB
  X...XXX.XBf..B..i.B....fB
  X@X..kX.XB..@B......i...B
  X.X.XXX.XB...~.BBSB...u.B
  X...i....D..i..BaiB..iu.B
  Xa..o..@XB1....B+3Ba...@B
  XXXXXXXXXBBBBBBBBBBBBBBBB
