# Two valleys, joined by a fortress in the north and a chain of poor hamlets in the south.
game: conquista
version: 1
name: High Pass
size: [1400, 800]
cities:
  # Homes
  - { x: 110, y: 400, start: true }
  - { x: 1290, y: 400, start: true }
  # Valleys
  - { x: 250, y: 250 }
  - { x: 1150, y: 250 }
  - { x: 270, y: 540 }
  - { x: 1130, y: 540 }
  - { x: 110, y: 680 }
  - { x: 1290, y: 680 }
  - { x: 120, y: 110 }
  - { x: 1280, y: 110 }
  # Gatehouses
  - { x: 470, y: 170, population: 20, level: 2 }
  - { x: 930, y: 170, population: 20, level: 2 }
  # The fortress
  - { x: 700, y: 120, population: 45, level: 4 }
  # The low road
  - { x: 450, y: 660, population: 4 }
  - { x: 950, y: 660, population: 4 }
  - { x: 615, y: 700, population: 4 }
  - { x: 785, y: 700, population: 4 }
