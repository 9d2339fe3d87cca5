category: feedback
expect:
  concepts:
    - toast
    - [list, table, data-grid]
    - [button, icon-button]
labels: |
  The reminders: Call the dentist, Water the plants, Pay the rent, Renew passport, Buy stamps.
  Each has "Archive".
  The confirmation says only "Reminder archived", with "Undo", and stays for 6 seconds.
checks:
  - name: five reminders stand one under another
    steps:
      - stacked: [Call the dentist, Water the plants, Pay the rent, Renew passport, Buy stamps]
      - state: { Archive: enabled }
        in: Buy stamps
  - name: one click archives a reminder
    steps:
      - press: Archive
        in: Pay the rent
      - gone: Pay the rent
      - still: Water the plants
  - name: archiving can be undone
    steps:
      - press: Archive
        in: Pay the rent
      - press: Undo
      - see: Pay the rent
  - name: the confirmation goes away by itself
    steps:
      - press: Archive
        in: Pay the rent
      - see: Reminder archived
      - wait: 15
      - gone: Reminder archived
  - name: the confirmation never blocks the work
    steps:
      - press: Archive
        in: Pay the rent
      - see: Reminder archived
      - press: Archive
        in: Water the plants
      - gone: Water the plants
