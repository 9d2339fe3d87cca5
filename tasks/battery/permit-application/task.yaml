category: navigation
expect:
  concepts:
    - stepper
    - button
    - text-input
    - [radio-group, choice-card]
labels: |
  The stages are "Vehicle", "Duration" and "Review", and the one they are on also reads, for
  example, "Stage 1 of 3". They move with "Next" and "Back".
  They type "Registration number", then choose "3 months", "6 months" or "12 months". The last
  stage repeats both, and "Send application" says "Application sent".
checks:
  - name: all stages are named, and one is shown at a time
    steps:
      - order: [Vehicle, Duration, Review]
      - fill: { Registration number: AB12 CDE }
      - press: Next
      - see: [3 months, 6 months, 12 months]
      - absent: Send application
  - name: residents see which stage they are on
    steps:
      - fill: { Registration number: AB12 CDE }
      - press: Next
      - see: Stage 2 of 3
      - choose: 6 months
      - press: Next
      - see: Stage 3 of 3
  - name: the last look repeats their answers
    steps:
      - fill: { Registration number: AB12 CDE }
      - press: Next
      - choose: 6 months
      - press: Next
      - gone: 12 months
      - still: [AB12 CDE, 6 months]
  - name: going back loses nothing
    steps:
      - fill: { Registration number: AB12 CDE }
      - press: Next
      - choose: 6 months
      - press: Back
      - value: { Registration number: AB12 CDE }
      - press: Next
      - state: { 6 months: current }
  - name: the application can be sent
    steps:
      - fill: { Registration number: AB12 CDE }
      - press: Next
      - choose: 12 months
      - press: Next
      - press: Send application
      - see: Application sent
