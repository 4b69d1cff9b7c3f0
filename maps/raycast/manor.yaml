# Doors and ambushes: a dining hall, a kitchen, a fountain court and the cellars.
# The key is in the dungeon, and the vault is behind the wine.
game: raycast
version: 1
name: The Manor
grid: |
  WWWWWWWWWWWWWWWWWWWWWWWWBBBBBBBBBBB
  W@..t..aW@.W...i....W.aWB@.u.u..ffB
  W...i...W....tt..tt....WB....i....B
  W.t...W.D..i...g2...i..D...tt..B..B
  W1....W@W....tt..tt....WB+..i..B@aB
  WWSWW.WWWa.W....i...W.@WBBBDBBBB.BB
  WW.WW.WWWWWWDWWWWWWDWWWWWWW.WWWW.WW
  W2.WW.....i.....i.....i.......W...W
  W+iWW.WWWW.WWWWW.WWWWW.WWWDWW.D.i.W
  WW.WW.WWWX.....X.X.....XW..@W.W..mW
  XXSXX.XXXX.X.i..~..i.X.XW.i.W.WWWWW
  X@..i...XX@X...~u~...X@XWa..DiWW3+W
  X.XX..o........i~i.........tW.S.iaW
  X.Xm....XX.XX.......XX.XWWWWW.WWWWW
  X...i..aXXa...X...X...fXBBBBB.BBBBB
  XXXDXXXXXXXXXXX.i.XXXXXXB@...i...aB
  XXX.XXXXXBBBBBBBDBBBBBBBB..oB.Bo..B
  Xs..~..@XB@.B...i...B.@BB....m....B
  X.X.i.X..D.i..o.a.o..i.D...oB.Bo..B
  X.XkvX..XBf.B.......B.1BB1...i..@fB
  X@..i..aXBBBBBBBBBBBBBBBBBBBBLBBBBB
  XXXXXXXXXXXXXXXXXXXXXXXXXX3a.i.a3XX
  XXXXXXXXXXXXXXXXXXXXXXXXXX+..r.4+XX
  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
