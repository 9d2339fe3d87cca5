category: layout
expect:
  concepts:
    - [card, surface]
    - [grid, flex, stack]
    - [progress-bar, progress-circle, meter]
    - button
labels: |
  The courses, in order, with teacher and how far through: Pottery, Ana Silva, 25%; Spanish, Ben
  Okoro, 60%; Drawing birds in the wild through all four seasons, Cleo Marsh, 90%; Chess, Dev
  Patel, 10%; Baking, Eva Lund, 45%; Guitar, Finn Boyle, 75%.
  Each has "Continue", which says "Resuming" and the course's name.
checks:
  - name: each course has its own frame, under the title
    steps:
      - heading: My courses
      - cards:
          - [Pottery, Ana Silva]
          - [Spanish, Ben Okoro]
          - [Drawing birds, Cleo Marsh]
          - [Chess, Dev Patel]
          - [Baking, Eva Lund]
          - [Guitar, Finn Boyle]
  - name: three stand abreast on a laptop
    steps:
      - beside: [Pottery, Spanish, Drawing birds]
      - stacked: [Pottery, Chess]
  - name: they stand one under another on a phone
    screen: phone
    steps:
      - stacked: [Pottery, Spanish, Drawing birds, Chess]
      - cards: [[Pottery, Ana Silva], [Spanish, Ben Okoro]]
  - name: each shows at a glance how far through it is
    steps:
      - progress: 25
        in: Pottery
      - progress: 75
        in: Guitar
  - name: a course can be carried on
    steps:
      - press: Continue
        in: Spanish
      - see: Resuming Spanish
