# A duel. Two figures of eight cross at the chain gun, and both sides are the same walk from everything.
game: raycast
version: 1
name: The Crypt
grid: |
  XXXXXXXBBBBBBBXXXXXXX
  XX2+XXXB3a4a3BXXX+2XX
  XXi.XXXB+iri+BXXX.iXX
  WWWSWWXBBBLBBBXBBSBBB
  W@...WXs.....sXB...@B
  W.ti.D...i.i...D.iu.B
  Wa...WX.X...X.XB...aB
  WW.WWWX@..X..@XBBB.BB
  XX.X@XX.~.X.~.XX@X.XX
  X..i.....igi.....i..X
  Xf.XXXX.~.X.~.XXXX.fX
  BB.BBBX...X...XWWW.WW
  B..m.BX.X...X.XW.m..W
  B.ui.D...i.i...D.it.W
  B@..aBX1.XkX.1XWa..@W
  BBBBBBXXXXXXXXXWWWWWW
