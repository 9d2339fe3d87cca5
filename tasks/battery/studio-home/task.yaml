category: layout
expect:
  concepts:
    - [navbar, app-shell]
    - side-nav
    - [card, surface]
    - button
labels: |
  The studio is "Still Point Yoga", and Maya Lund is signed in.
  The classes: Sunrise Flow, 07:00, Ben Ito, 4 places left; Gentle Hatha, 12:30, Cleo Marsh, 9
  places left; Evening Yin, 18:00, Dev Patel, 2 places left.
  Each has "Take attendance", which says "Attendance started for" and the class's name.
checks:
  - name: the studio and the teacher stay along the top
    steps:
      - beside: [Still Point Yoga, Maya Lund]
      - stacked: [Maya Lund, Sunrise Flow]
  - name: the areas run down the left, with Today marked
    steps:
      - stacked: [Today, Classes, Members, Billing]
      - beside: [Billing, Sunrise Flow]
      - state: { Today: current }
  - name: each class is set apart with its time, teacher and places
    steps:
      - cards:
          - [Sunrise Flow, "07:00", Ben Ito, 4 places left]
          - [Gentle Hatha, "12:30", Cleo Marsh, 9 places left]
          - [Evening Yin, "18:00", Dev Patel, 2 places left]
  - name: attendance can be started
    steps:
      - press: Take attendance
        in: Gentle Hatha
      - see: Attendance started for Gentle Hatha
  - name: it still works on a phone
    screen: phone
    steps:
      - stacked: [Sunrise Flow, Gentle Hatha, Evening Yin]
      - press: Take attendance
        in: Evening Yin
      - see: Attendance started for Evening Yin
