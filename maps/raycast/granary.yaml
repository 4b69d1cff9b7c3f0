# Timber storerooms, where barrels and tables stop feet but not bullets. Doors guard the two ways round the great barn.
# For capture the flag. Half a turn takes each team's end to the other's.
game: raycast
version: 1
name: The Granary
grid: |
  WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
  WWWWWWWo..i..Wf..oo..aW..i..oWWWWWWW
  WWWWWWW..tt..D..i..i..D..tt.+WWWWWWW
  Wo..i.D......W........W..2...WWWWWWW
  W.....Wa...ooWWWWWWWWWWWWW.i.WW.a.oW
  W.P.W.WWW.WWWWWWWW..i..oWW...D...i.W
  Wi..W..i...Wo..i...oo......WWWWqf.qW
  Wo.....WWW.....oo.....t.WW.WWWWW.WWW
  WWW.WWWWWW.W.t......i.t.W...oWq...qW
  Wp..apWm...W.t.i..gW......i.....i..W
  W..i.....i......Wg..i.t.W...mWqa..qW
  Wp...pWo...W.t.i......t.W.WWWWWW.WWW
  WWW.WWWWW.WW.t.....oo.....WWW.....oW
  Wp.fpWWWW......oo...i..oW...i..W..iW
  W.i...D...WWo..i..WWWWWWWW.WWW.W.Q.W
  Wo.a.WW.i.WWWWWWWWWWWWWoo...aW.....W
  WWWWWWW...2..W........W......D.i..oW
  WWWWWWW+.tt..D..i..i..D..tt..WWWWWWW
  WWWWWWWo..i..Wa..oo..fW..i..oWWWWWWW
  WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
