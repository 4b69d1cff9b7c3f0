# Eight thrones in a ring: turn on a neighbour, or race inward for the four palaces.
game: conquista
version: 1
name: Ring of Kings
size: [1520, 1520]
cities:
  # Thrones
  - { x: 1388, y: 1020, start: true, population: 10 }
  - { x: 1020, y: 1388, start: true, population: 10 }
  - { x: 500, y: 1388, start: true, population: 10 }
  - { x: 132, y: 1020, start: true, population: 10 }
  - { x: 132, y: 500, start: true, population: 10 }
  - { x: 500, y: 132, start: true, population: 10 }
  - { x: 1020, y: 132, start: true, population: 10 }
  - { x: 1388, y: 500, start: true, population: 10 }
  # Border towns
  - { x: 1400, y: 760, population: 15, level: 2 }
  - { x: 1213, y: 1213, population: 15, level: 2 }
  - { x: 760, y: 1400, population: 15, level: 2 }
  - { x: 307, y: 1213, population: 15, level: 2 }
  - { x: 120, y: 760, population: 15, level: 2 }
  - { x: 307, y: 307, population: 15, level: 2 }
  - { x: 760, y: 120, population: 15, level: 2 }
  - { x: 1213, y: 307, population: 15, level: 2 }
  # Estates
  - { x: 1231, y: 955, population: 8 }
  - { x: 955, y: 1231, population: 8 }
  - { x: 565, y: 1231, population: 8 }
  - { x: 289, y: 955, population: 8 }
  - { x: 289, y: 565, population: 8 }
  - { x: 565, y: 289, population: 8 }
  - { x: 955, y: 289, population: 8 }
  - { x: 1231, y: 565, population: 8 }
  - { x: 1083, y: 894, population: 8 }
  - { x: 894, y: 1083, population: 8 }
  - { x: 626, y: 1083, population: 8 }
  - { x: 437, y: 894, population: 8 }
  - { x: 437, y: 626, population: 8 }
  - { x: 626, y: 437, population: 8 }
  - { x: 894, y: 437, population: 8 }
  - { x: 1083, y: 626, population: 8 }
  # Palaces
  - { x: 866, y: 866, population: 35, level: 4 }
  - { x: 654, y: 866, population: 35, level: 4 }
  - { x: 654, y: 654, population: 35, level: 4 }
  - { x: 866, y: 654, population: 35, level: 4 }
