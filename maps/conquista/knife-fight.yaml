# A short duel. The homes begin strong and close, and all the land lies behind them.
game: conquista
version: 1
name: Knife Fight
size: [1200, 700]
cities:
  # Homes
  - { x: 430, y: 350, start: true, population: 20, level: 2 }
  - { x: 770, y: 350, start: true, population: 20, level: 2 }
  # Flanks
  - { x: 600, y: 110, population: 15, level: 2 }
  - { x: 600, y: 590, population: 15, level: 2 }
  # Back country
  - { x: 250, y: 220, population: 6 }
  - { x: 950, y: 480, population: 6 }
  - { x: 230, y: 500, population: 6 }
  - { x: 970, y: 200, population: 6 }
  # Old keeps
  - { x: 90, y: 350, population: 25, level: 3 }
  - { x: 1110, y: 350, population: 25, level: 3 }
