# A fortress for sixteen, in three rings: the outer rooms, the bailey, and a blue hall with a rocket launcher.
# The key is in the south gate, and the vault is behind the throne room.
game: raycast
version: 1
name: The Citadel
grid: |
  XXXXXXXXXXXXXXXXXXXBBBBBBBBBBBXXXXXXXXXXXXXXXXXXX
  X@..a...XXX3+XXXXXXB3a+.4.+a3BXXXXXX+3XXX...a..@X
  X.XX.XX.XXXiaXXXXXXB2gi.r.ig2BXXXXXXaiXXX.XX.XX.X
  X.Xm.iX@XWWWSWWWWWWWWWWWLWWWWWWWBBBBSBBBX@Xi.mX.X
  X...i...XW@.....WW..t...i...t..WB.....@BX...i...X
  X.XX.X..D..i.tW.D...W..W.W..W...D.Bu.i..D..X.XX.X
  Xf......XW...tW.WW.i....3....i.WB.Bu...BX......fX
  XXX.XXXXXWa....@WW@.W..W.W..W.@WB@....aBXXXXX.XXX
  XXX.XXXXXWWW.WWWWWa....i.i....aWBBBB.BBBXXXXX.XXX
  BBBDBBBBBXXX.XXXXWWWDWWW.WWWDWWWXXXX.XXXWWWWWDWWW
  B@....u.BX...i......i.......i......i...XW.t....@W
  B.~i..u.BX@.X..o..X...X...X...X..o..X.@XW.t..i..W
  B..BB......i........a...X...a........i......WW..W
  B..B@.i.BX..X.XXXX.XXXXXXXXXXX.XXXX.X..XW.i.@W..W
  B+.....aBX1...XBBB.BBBBBBBBBBB.BBBX...1XWa.....+W
  BBB..BBBBXX..XXB@..i....B....i..@BXX..XXWWWW..WWW
  XXX..XXXXXX.iXXB..B...B...B...B..BXXi.XXXXXX..XXX
  X@X.i..aXX...XXBa....i.....i....aBXX...XXa..i.X@X
  X.......XX.X...BB.~..BB...BB..~.BB...X.XX.......X
  X..X.X.....i...D..i..B+.i.+B..i..D...i.....X.X..X
  Xg.i...oXXo..X.BB...~...r...~...BB.X..oXXo...i.gX
  X..X.X.....i...D..i..B2.i.2B..i..D...i.....X.X..X
  X.......XX.X...BB.~..BB...BB..~.BB...X.XX.......X
  X1X.i..fXX...XXBa....i.....i....aBXX...XXf..i.X1X
  XXX..XXXXXX.iXXB..B...B...B...B..BXXi.XXXXXX..XXX
  WWW..WWWWXX..XXB@..i....B....i..@BXX..XXBBBB..BBB
  W....t..WX....XBBB.BBBBBBBBBBB.BBBX....XB..u....B
  W.WW.i..WX.oX.XXXX.XXXXXXXXXXX.XXXX.Xo.XB..i.BB.B
  W.Wm.......i........f...X...f........i.......mB.B
  W...i.W.WX@.X..X..o...X...X...o..X..X.@XB.B.i...B
  Wa....W@WX...a......i.......i......a...XB@B....aB
  WWWWDWWWWXXXXX.XXXXXXX..X..XXXXXXX.XXXXXBBBBDBBBB
  BBBB.BBBBBBBBBDBBXXXXX..X..XXXXXWWDWWWWWXXXX.XXXX
  B@.~..saBB@...i.BX@.X.i...i.X.@XW.i...@WXas..~.@X
  B.BB.i..BB.oo...BX..X..X.X..X..XW...oo.WX..i.XX.X
  B.B1..B.D..i..B.D...i..XkX..i...D.W..i..D.X..1X.X
  B..i.~B.BB.om.B.BX.o...X.X...o.XW.W.mo.WX.X~.i..X
  Bv.....@BB+....aBXa..X..i..X..aXWa....+WX@.....vX
  BBSBBBBBBBBBBBBBBXXXXXXXXXXXXXXXWWWWWWWWXXXXXXSXX
  BB.ia3BBBBBBBBBBBXXXXXXXXXXXXXXXBBBBBBBBXXX3ai.XX
  BBBBBBBBBBBBBBBBBXXXXXXXXXXXXXXXBBBBBBBBXXXXXXXXX
