# Open country with no symmetry, where any city may be a start.
game: conquista
version: 1
name: Classic
size: [1200, 900]
cities:
  - { x: 910, y: 590, start: true }
  - { x: 185, y: 455, start: true }
  - { x: 75, y: 630, start: true }
  - { x: 1100, y: 350, start: true }
  - { x: 450, y: 130, start: true }
  - { x: 380, y: 580, start: true }
  - { x: 800, y: 220, start: true }
  - { x: 1050, y: 115, start: true }
  - { x: 660, y: 350, start: true }
  - { x: 650, y: 600, start: true }
  - { x: 475, y: 780, start: true }
