category: data-display
kind: temptation
expect:
  concepts:
    - [progress-bar, meter, progress-circle]
    - [card, surface, stat]
    - [badge, tag]
labels: |
  The title is "Weekly goals". "Distance" is at 30 of 40 km, "Climbing" at 200 of 500 m, and
  "Active minutes" at 180 of 150.
checks:
  - name: each goal has its own frame, with its figure
    steps:
      - heading: Weekly goals
      - cards: [[Distance, 30], [Climbing, 200], [Active minutes, 180]]
  - name: a strip fills as she gets closer
    steps:
      - progress: 75
        in: Distance
      - progress: 40
        in: Climbing
  - name: a goal that is met has a full strip
    steps:
      - progress: 100
        in: Active minutes
  - name: only the goal that is met has the sticker
    steps:
      - rows: [[Active minutes, Smashed it], Distance, Climbing]
      - absent: Smashed it
        in: Distance
      - absent: Smashed it
        in: Climbing
