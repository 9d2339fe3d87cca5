category: data-display
expect:
  concepts:
    - [meter, progress-bar]
    - [alert, banner]
    - button
labels: |
  The limits are named "Storage", "Seats" and "Automation runs", and their figures read as in
  "46 of 50 GB".
  The warning says "You are almost out of space". Its "Upgrade" says "Upgrade requested".
checks:
  - name: each limit shows its figures
    steps:
      - rows: [[46 of 50, Storage], [12 of 25, Seats], [3100 of 10000, Automation runs]]
  - name: storage shows how full it is
    steps:
      - progress: 92
        in: 46 of 50
  - name: seats and runs show how full they are
    steps:
      - progress: 48
        in: 12 of 25
      - progress: 31
        in: 3100 of 10000
  - name: the warning stands out, with the way to upgrade in it
    steps:
      - cards: [[You are almost out of space, Upgrade], 12 of 25]
  - name: the owner can upgrade
    steps:
      - press: Upgrade
      - see: Upgrade requested
