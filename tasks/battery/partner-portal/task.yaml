category: composition
kind: temptation
expect:
  concepts:
    - [card, surface, stat]
    - [table, data-grid]
    - [badge, status-indicator]
    - button
labels: |
  The totals are "Delivered" 1,284, "In transit" 96 and "Delayed" 17. "Book a pickup" says
  "Pickup requested".
  The deliveries are headed Reference, Destination and Weight, and run from DL-501 to DL-506.
  DL-501 went to Leeds, 12 kg, "On time"; DL-502 to Bath, 4 kg, "Late".
checks:
  - name: three framed totals come first
    steps:
      - cards: [[Delivered, 1284], [In transit, 96], [Delayed, 17]]
      - stacked: [1284, DL-501]
  - name: six deliveries are lined up for comparison
    steps:
      - beside: [Reference, Destination, Weight]
      - stacked: [DL-501, DL-502, DL-503, DL-504, DL-505, DL-506]
  - name: each delivery has its destination, weight and marker
    steps:
      - rows: [[DL-501, Leeds, 12 kg, On time], [DL-502, Bath, 4 kg, Late]]
  - name: a pickup can be booked
    steps:
      - press: Book a pickup
      - see: Pickup requested
