category: composition
expect:
  concepts:
    - checkbox
    - [progress-bar, meter, progress-circle]
    - [tabs, segmented-control]
    - text-input
    - button
labels: |
  Among the eight chores are "Book the van" and "Pack the books", both left, and
  "Tell the landlord" and "Order boxes", the only two finished. The count reads "2 of 8 done".
  They type into "New chore" and press "Add". The views are "All" (at first), "Left" and
  "Finished".
checks:
  - name: ticking off a chore counts it
    steps:
      - toggle: Book the van
      - see: 3 of 8 done
  - name: how much is done shows at a glance
    steps:
      - progress: 25
      - toggle: Book the van
      - toggle: Pack the books
      - progress: 50
  - name: they can add their own
    steps:
      - fill: { New chore: Defrost the old freezer }
      - press: Add
      - see: [Defrost the old freezer, 2 of 9 done]
  - name: they can look at only those left
    steps:
      - choose: Left
      - gone: Tell the landlord
      - still: Book the van
  - name: they can look at only those finished, then at all
    steps:
      - choose: Finished
      - gone: Book the van
      - still: Tell the landlord
      - choose: All
      - see: Book the van
