# Five homes on the points of a star. Every rich city is shared with a neighbour.
game: conquista
version: 1
name: Pentacle
size: [1240, 1230]
cities:
  # Homes
  - { x: 620, y: 90, start: true }
  - { x: 1124, y: 456, start: true }
  - { x: 932, y: 1049, start: true }
  - { x: 308, y: 1049, start: true }
  - { x: 116, y: 456, start: true }
  # Edges of the star
  - { x: 541, y: 248, population: 8 }
  - { x: 949, y: 430, population: 8 }
  - { x: 902, y: 874, population: 8 }
  - { x: 465, y: 967, population: 8 }
  - { x: 242, y: 580, population: 8 }
  - { x: 699, y: 248, population: 8 }
  - { x: 998, y: 580, population: 8 }
  - { x: 775, y: 967, population: 8 }
  - { x: 338, y: 874, population: 8 }
  - { x: 291, y: 430, population: 8 }
  # Crossings
  - { x: 743, y: 450, population: 20, level: 3 }
  - { x: 820, y: 685, population: 20, level: 3 }
  - { x: 620, y: 830, population: 20, level: 3 }
  - { x: 420, y: 685, population: 20, level: 3 }
  - { x: 497, y: 450, population: 20, level: 3 }
  # Outlands
  - { x: 926, y: 199, population: 12, level: 2 }
  - { x: 1115, y: 781, population: 12, level: 2 }
  - { x: 620, y: 1140, population: 12, level: 2 }
  - { x: 125, y: 781, population: 12, level: 2 }
  - { x: 314, y: 199, population: 12, level: 2 }
  # The empty heart
  - { x: 620, y: 620, population: 0 }
