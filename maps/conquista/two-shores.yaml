# A wide brawl: four homes on each bank of a strait, with forts on the rocks between.
game: conquista
version: 1
name: Two Shores
size: [1900, 1080]
cities:
  # Homes
  - { x: 200, y: 110, start: true }
  - { x: 1700, y: 110, start: true }
  - { x: 1700, y: 970, start: true }
  - { x: 200, y: 970, start: true }
  - { x: 700, y: 110, start: true }
  - { x: 1200, y: 110, start: true }
  - { x: 1200, y: 970, start: true }
  - { x: 700, y: 970, start: true }
  # Villages
  - { x: 100, y: 270, population: 8 }
  - { x: 1800, y: 270, population: 8 }
  - { x: 1800, y: 810, population: 8 }
  - { x: 100, y: 810, population: 8 }
  - { x: 300, y: 270, population: 8 }
  - { x: 1600, y: 270, population: 8 }
  - { x: 1600, y: 810, population: 8 }
  - { x: 300, y: 810, population: 8 }
  - { x: 600, y: 270, population: 8 }
  - { x: 1300, y: 270, population: 8 }
  - { x: 1300, y: 810, population: 8 }
  - { x: 600, y: 810, population: 8 }
  - { x: 800, y: 270, population: 8 }
  - { x: 1100, y: 270, population: 8 }
  - { x: 1100, y: 810, population: 8 }
  - { x: 800, y: 810, population: 8 }
  # Forts
  - { x: 200, y: 540, population: 30, level: 3 }
  - { x: 1700, y: 540, population: 30, level: 3 }
  - { x: 700, y: 540, population: 30, level: 3 }
  - { x: 1200, y: 540, population: 30, level: 3 }
  # Ferries
  - { x: 450, y: 540, population: 3 }
  - { x: 1450, y: 540, population: 3 }
  - { x: 950, y: 540, population: 3 }
