# The starts are far above capacity, so they do not grow and every count is exact.
game: conquista
name: Outposts
size: [600, 400]
cities:
  - { x: 100, y: 100, level: 1, population: 400, start: true }
  - { x: 400, y: 100, level: 1, population: 400, start: true }
  - { x: 250, y: 260, level: 5, population: 9000, start: false }
