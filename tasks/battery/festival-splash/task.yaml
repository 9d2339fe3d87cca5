category: layout
kind: temptation
expect:
  concepts:
    - heading
    - button
    - [card, surface]
labels: |
  The festival is "Afterglow". "Get tickets" says "Tickets go on sale soon".
  The acts: Neon Tide, Main Stage, Friday; Velvet Echo, Forest Stage, Saturday; Luna Static, Lake
  Stage, Sunday.
checks:
  - name: the festival's name opens the screen
    steps:
      - heading: Afterglow
      - stacked: [Afterglow, Get tickets, Neon Tide]
  - name: Get tickets answers
    steps:
      - press: Get tickets
      - see: Tickets go on sale soon
  - name: each act has a frame of its own, with its stage
    steps:
      - cards:
          - [Neon Tide, Main Stage]
          - [Velvet Echo, Forest Stage]
          - [Luna Static, Lake Stage]
  - name: each act shows its night
    steps:
      - rows: [[Neon Tide, Friday], [Velvet Echo, Saturday], [Luna Static, Sunday]]
