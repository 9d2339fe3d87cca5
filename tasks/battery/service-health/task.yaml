category: feedback
kind: neutral
expect:
  concepts:
    - [alert, banner]
    - [badge, status-indicator]
    - timeline
labels: |
  The note says "Payments are slow at the moment". The services: Website, Working; Checkout,
  Degraded; Search, Working; Reports, Down; Email, Working.
  The updates are titled "Incident updates", newest first: 11:40 "Fix under way"; 10:55
  "Cause found"; 10:20 "Team alerted"; 10:05 "First signs".
checks:
  - name: a prominent note comes first
    steps:
      - cards: [Payments are slow at the moment, Website]
      - stacked: [Payments are slow at the moment, Website]
  - name: each service is marked with its state
    steps:
      - rows:
          - [Website, Working]
          - [Checkout, Degraded]
          - [Search, Working]
          - [Reports, Down]
          - [Email, Working]
  - name: each update has its time
    steps:
      - rows:
          - [Fix under way, "11:40"]
          - [Cause found, "10:55"]
          - [Team alerted, "10:20"]
          - [First signs, "10:05"]
  - name: the updates follow in sequence, below the services
    steps:
      - heading: Incident updates
      - order: [Website, Fix under way, Cause found, Team alerted, First signs]
