# A realm in each corner, a market on each border, and a citadel that needs no upgrade.
game: conquista
version: 1
name: Four Crowns
size: [1600, 1000]
cities:
  # Homes
  - { x: 130, y: 120, start: true }
  - { x: 1470, y: 120, start: true }
  - { x: 1470, y: 880, start: true }
  - { x: 130, y: 880, start: true }
  # Realms
  - { x: 340, y: 110 }
  - { x: 1260, y: 110 }
  - { x: 1260, y: 890 }
  - { x: 340, y: 890 }
  - { x: 150, y: 320 }
  - { x: 1450, y: 320 }
  - { x: 1450, y: 680 }
  - { x: 150, y: 680 }
  - { x: 380, y: 300 }
  - { x: 1220, y: 300 }
  - { x: 1220, y: 700 }
  - { x: 380, y: 700 }
  # Outposts
  - { x: 590, y: 340, population: 5 }
  - { x: 1010, y: 340, population: 5 }
  - { x: 1010, y: 660, population: 5 }
  - { x: 590, y: 660, population: 5 }
  # Markets
  - { x: 800, y: 130, population: 25, level: 3 }
  - { x: 800, y: 870, population: 25, level: 3 }
  - { x: 280, y: 500, population: 25, level: 3 }
  - { x: 1320, y: 500, population: 25, level: 3 }
  # The citadel
  - { x: 800, y: 500, population: 70, level: 5 }
