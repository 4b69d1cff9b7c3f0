# A ring of rooms around one courtyard, where every way meets.
# The key is in the gatehouse, and the vault is across the courtyard, behind the hall.
game: raycast
version: 1
name: The Keep
grid: |
  XXXXXXXXXXXBBBBBBBBBXXXXXXXXXXX
  XXXXXXXXXXXB3a.4.a3BXXXXXXXXXXX
  XXXXXXXXXXXB+.iri.+BXXXXXXXXXXX
  BBBBBBBBBWWWWWWLWWWWWWXXXXXXXXX
  B@..u..aBW@.W..i..W.@WXa..s..@X
  B..~....BW...t...t...WX.......X
  B.~iB...D..i...2...i..D...Xi..X
  B..BB...BW...tt.tt...WX...XX..X
  Bf....@.BWf...i.i...aWX.@....vX
  BBB..BBBBWWWWW...WWWWWXXXX..XXX
  BBB..BBBBXXXXX...XXXXXWWWW..WWW
  B...i..uBX1....i....oXWo..i...W
  B.......BX..X.....X..XW.......W
  Bu.BB..........~..........WW.tW
  Bm.B@.i.BX.i..~g~..i.XW.i.@W.mW
  Bu.BB..........~..........WW.tW
  B.......BX..X.....X..XW.......W
  B@..i..aBXo....i....1XWa..i..@W
  BBB.BBBBBXXXXX...XXXXXWWWWW.WWW
  WWWDWWWWWXXXXX...XXXXXBBBBBDBBB
  W@.....aWX@X...i...X@XBa.....@B
  W..oW...WX.X.XXXXX.X.XB...BB..B
  W..Wi...D..i.XakaX.i..D...iB..B
  W.......WX...X...X...XB.......B
  Wf..o.@.WX+....i....+XB.@.s..fB
  WWSWWWWWWXXXXXXXXXXXXXBBBBBBSBB
  WW.i.3WWWXXXXXXXXXXXXXBBB3.i.BB
  WW+.a2WWWXXXXXXXXXXXXXBBB2a.+BB
  WWWWWWWWWXXXXXXXXXXXXXBBBBBBBBB
