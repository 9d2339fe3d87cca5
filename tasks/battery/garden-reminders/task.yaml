category: forms
expect:
  concepts:
    - switch
    - [radio-group, choice-card, segmented-control]
    - [select, native-select, combobox]
labels: |
  "Frost warnings" (explained by "Before a cold night") and "Watering reminders"
  ("When the soil is dry") start on; "Monthly newsletter" ("Tips for the season") starts off.
  "Contact by" is Email (at first), Phone or Post. "Time zone" starts at London and includes
  Tokyo.
  A sentence sums up as they go: "2 of 3 turned on, sent by Email, on London time".
checks:
  - name: each reminder has a line explaining it
    steps:
      - rows:
          - [Frost warnings, Before a cold night]
          - [Watering reminders, When the soil is dry]
          - [Monthly newsletter, Tips for the season]
  - name: turning one off takes effect at once
    steps:
      - toggle: Frost warnings
      - see: 1 of 3 turned on
      - state: { Frost warnings: off, Watering reminders: on }
  - name: turning one on takes effect at once
    steps:
      - toggle: Monthly newsletter
      - see: 3 of 3 turned on
  - name: one of three visible ways is chosen
    steps:
      - still: [Phone, Post]
      - choose: { Contact by: Post }
      - see: sent by Post
  - name: the time zones are tucked away until one is picked
    steps:
      - absent: Tokyo
      - choose: { Time zone: Tokyo }
      - see: on Tokyo time
