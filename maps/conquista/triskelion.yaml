# Three arms curl in to a shrine, and each passes under a neighbour's walls.
game: conquista
version: 1
name: Triskelion
size: [1200, 1060]
cities:
  # Homes
  - { x: 600, y: 80, start: true }
  - { x: 1016, y: 800, start: true }
  - { x: 184, y: 800, start: true }
  # Farms
  - { x: 424, y: 124, population: 5 }
  - { x: 1065, y: 625, population: 5 }
  - { x: 311, y: 930, population: 5 }
  # The arms
  - { x: 757, y: 171 }
  - { x: 859, y: 891 }
  - { x: 184, y: 618 }
  - { x: 849, y: 328 }
  - { x: 676, y: 891 }
  - { x: 275, y: 461 }
  # Watchtowers
  - { x: 815, y: 514, population: 18, level: 2 }
  - { x: 532, y: 769, population: 18, level: 2 }
  - { x: 453, y: 397, population: 18, level: 2 }
  # The shrine
  - { x: 600, y: 560, population: 35, level: 4 }
