category: forms
expect:
  concepts:
    - slider
    - switch
    - [segmented-control, radio-group]
    - button
labels: |
  "Temperature" moves in whole degrees, and reads "Set to 20 degrees" at first. "Applies" is
  Weekdays, Weekends or Always (at first). "Frost protection" starts on.
  A sentence sums up as they go: "Runs always, with protection on". "Reset" puts everything back.
checks:
  - name: the figure follows the scale
    steps:
      - fill: { Temperature: 23 }
      - see: Set to 23 degrees
  - name: the scale reaches from 15 to 25
    steps:
      - fill: { Temperature: 15 }
      - see: Set to 15 degrees
      - fill: { Temperature: 25 }
      - see: Set to 25 degrees
  - name: one of three visible possibilities applies
    steps:
      - still: [Weekdays, Weekends]
      - choose: { Applies: Weekends }
      - state: { Weekends: current }
      - gone: Runs always
  - name: frost protection is turned off on the spot
    steps:
      - toggle: Frost protection
      - see: with protection off
  - name: one action puts everything back
    steps:
      - fill: { Temperature: 17 }
      - choose: { Applies: Weekdays }
      - toggle: Frost protection
      - press: Reset
      - see: [Set to 20 degrees, Runs always, with protection on]
      - state: { Frost protection: on }
