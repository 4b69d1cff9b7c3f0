# Long arcades around a garden, with chapels to duck into. The key lies in the south, and the vault in the north.
game: raycast
version: 1
name: The Cloister
grid: |
  WWWWWWWWWXBBBBBBBBBXXXXXXXXXX
  W@..aWW2+XB3a+4+a3BX+2XXa..@X
  W.i..WW.iXB2.iri.2BXi.XX..i.X
  W..t.WWSWXBBBBLBBBBXXSXX.o..X
  Wf......@X....i....X@......fX
  WWW.W.i..D..X...X..D..i.X.XXX
  WWW.W...1X@...X...@X1...X.XXX
  BBB.BXX.XXXX.XXX.XXXX.XXW.WWW
  B@..B.....i.......i.....W..@W
  B.i.B..X.X.X.X.X.X.X.X..W.i.W
  B.u.D.i...............i.D.t.W
  B...B..X.WW..~.~..WW.X..W...W
  BB.aB....W1.i...i.1W....Wa.WW
  B...B..X...W.....W...X..W...W
  Bm.i...i..a...g...a..i...i.mW
  B...B..X...W.....W...X..W...W
  BB.aB....W1.i...i.1W....Wa.WW
  B...B..X.WW..~.~..WW.X..W...W
  B.u.D.i...............i.D.t.W
  B.i.B..X.X.X.X.X.X.X.X..W.i.W
  B@..B.....i.......i.....W..@W
  BBB.BXX.XXXX.XXX.XXXX.XXW.WWW
  XXX.X...1X@...X...@X1...B.BBB
  XXX.X.i..D..X...X..D..i.B.BBB
  Xf......@X....i....X@......fB
  X..s.XXSXXWDWWWWWDWXBSBB.u..B
  X.i..XX.iXW.i.s.i.WXi.BB..i.B
  X@..aXX2+XWf..k..fWX+2BBa..@B
  XXXXXXXXXXWWWWWWWWWXBBBBBBBBB
