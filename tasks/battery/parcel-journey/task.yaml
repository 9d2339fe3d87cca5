category: data-display
expect:
  concepts:
    - timeline
    - [badge, status-indicator, tag]
    - [card, surface]
labels: |
  The tracking number is PX-48213, and its state "In transit".
  The events, oldest first: "Collected", Leeds, 08:10; "Sorted", Derby, 13:45; "Delivery failed",
  Bath, 16:20; "Back at the depot", Bristol, 18:05.
  The address is 12 Mill Lane, and the carrier Swift Couriers.
checks:
  - name: the tracking number is marked with its state
    steps:
      - rows: [[PX-48213, In transit], Collected]
  - name: each event has its place and time
    steps:
      - rows:
          - [Collected, Leeds, "08:10"]
          - [Sorted, Derby, "13:45"]
          - [Delivery failed, Bath, "16:20"]
          - [Back at the depot, Bristol, "18:05"]
  - name: the newest event comes first
    steps:
      - order: [Back at the depot, Delivery failed, Sorted, Collected]
      - rows: [[Back at the depot, "18:05"], [Collected, "08:10"]]
  - name: the address and the carrier are framed together
    steps:
      - cards: [[12 Mill Lane, Swift Couriers], Collected]
