# Flooded vaults of blue stone. A short, open channel runs down the middle, and two long ones wind round it.
# For capture the flag. Half a turn takes each team's end to the other's.
game: raycast
version: 1
name: The Sluice
grid: |
  BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
  BBBBBBa..~.i..~..a.BBBBBBBBBBBBB
  BBBBBB.BBBB.BB..BB.BBB1BBBBBBBBB
  Bu.i...BBBB.BB+.uB.BBB.BBBBBBBBB
  B..~..uBBu...BBB.~...i.BBBBBBBBB
  B.P..BBBB..i.BBB..i.BB.BBBBa..qB
  Bi...BBBB~...~..BBB.BB.~..D..i.B
  B..~..i...BB..i.BBB.BBBBBBBf..qB
  Bu...BBB..BB..........BBBBBB.BBB
  BB.BBBBB~.....Bu.i.B..BBBB.qa.qB
  BB.BBBBBBBB.B.BBr..B..~......i.B
  Bp..pBBBm.i.B.~..~.B.i.mBBBq..qB
  B.i......~..B..rBB.B.BBBBBBBB.BB
  Bp.ap.BBBB..B.i.uB.....~BBBBB.BB
  BBB.BBBBBB..........BB..BBB...uB
  Bp..fBBBBBBB.BBB.i..BB...i..~..B
  B.i..D..~.BB.BBB..~...~BBBB...iB
  Bp..aBBBB.BB.i..BBB.i..BBBB..Q.B
  BBBBBBBBB.i...~.BBB...uBBu..~..B
  BBBBBBBBB.BBB.Bu.+BB.BBBB...i.uB
  BBBBBBBBB1BBB.BB..BB.BBBB.BBBBBB
  BBBBBBBBBBBBB.a..~..i.~..aBBBBBB
  BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
