# A round of a few seconds: each home is strong at once, a step from a village, and far from the others.
game: conquista
version: 1
name: Doorstep
size: [2400, 400]
cities:
  - { x: 200, y: 100, start: true, population: 30 }
  - { x: 1200, y: 100, start: true, population: 30 }
  - { x: 2200, y: 100, start: true, population: 30 }
  - { x: 200, y: 200, population: 1 }
  - { x: 1200, y: 200, population: 1 }
  - { x: 2200, y: 200, population: 1 }
