# A ring of rooms around one courtyard, where every way meets. The key is in the gatehouse, across it from the vault.
game: raycast
version: 1
name: The Keep
grid: |
  XXXXXXXXXXXBBBBBBBBBXXXXXXXXXXX
  XXXXXXXXXXXB3a.4.a3BXXXXXXXXXXX
  XXXXXXXXXXXB+.iri.+BXXXXXXXXXXX
  BBBBBBBBBWWWWWWLWWWWWWXXXXXXXXX
  B@..u..aBW@....i....@WXa..s..@X
  B..~....BW..tt...tt..WX.......X
  B.~iB...D..i..f.2..i..D...Xi..X
  B..BB...BW..tt...tt..WX...XX..X
  Bf.....@BW..........aWX@.....vX
  BBB..BBBBWWWDWWWWWDWWWXXXX..XXX
  BBB..BBBBXX..X.....X..XWWW..WWW
  B@..i..uBX1....i....oXWo..i..@W
  B.......BX..X.....X..XW.......W
  Bu.BB.......X..~..X.......WW.tW
  Bm.B@.i.BX.i..~g~..i.XW.i.@W.mW
  Bu.BB.......X..~..X.......WW.tW
  B.......BX..X.....X..XW.......W
  Ba..i..@BXo....i....1XW@..i..aW
  BBB.BBBBBXX..X.....X..XWWWW.WWW
  WWWDWWWWWXXXXX...XXXXXBBBBBDBBB
  W@.....aWX@X...i...X@XBa.....@B
  W..oo...WX.X.XX.XX.X.XB...BB..B
  W..oi...D..i.XakaX.i..D...iB..B
  W.......WX...XX.XX...XB.......B
  Wf..o..@WX+....i....+XB@..s..fB
  WWSWWWWWWXXXXXXXXXXXXXBBBBBBSBB
  WW.i.3WWWXXXXXXXXXXXXXBBB3.i.BB
  WW+.a2WWWXXXXXXXXXXXXXBBB2a.+BB
  WWWWWWWWWXXXXXXXXXXXXXBBBBBBBBB
