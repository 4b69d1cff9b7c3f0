# Six islands of three cities. Every crossing is long, so an invasion is seen coming.
game: conquista
version: 1
name: Archipelago
size: [1560, 1400]
cities:
  # Homes
  - { x: 1460, y: 700, start: true }
  - { x: 1120, y: 1289, start: true }
  - { x: 440, y: 1289, start: true }
  - { x: 100, y: 700, start: true }
  - { x: 440, y: 111, start: true }
  - { x: 1120, y: 111, start: true }
  # Harbours
  - { x: 1335, y: 627, population: 6 }
  - { x: 1121, y: 1144, population: 6 }
  - { x: 566, y: 1217, population: 6 }
  - { x: 225, y: 773, population: 6 }
  - { x: 439, y: 256, population: 6 }
  - { x: 994, y: 183, population: 6 }
  - { x: 1335, y: 773, population: 6 }
  - { x: 994, y: 1217, population: 6 }
  - { x: 439, y: 1144, population: 6 }
  - { x: 225, y: 627, population: 6 }
  - { x: 566, y: 183, population: 6 }
  - { x: 1121, y: 256, population: 6 }
  # Reefs
  - { x: 1040, y: 850, population: 15, level: 2 }
  - { x: 780, y: 1000, population: 15, level: 2 }
  - { x: 520, y: 850, population: 15, level: 2 }
  - { x: 520, y: 550, population: 15, level: 2 }
  - { x: 780, y: 400, population: 15, level: 2 }
  - { x: 1040, y: 550, population: 15, level: 2 }
  # The lighthouse
  - { x: 780, y: 700, population: 40, level: 4 }
