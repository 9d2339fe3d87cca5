category: navigation
expect:
  concepts:
    - breadcrumb
    - [list, table, data-grid]
    - [dropdown-menu, overflow-menu]
labels: |
  She starts in "Archive", which holds the folders "Family" (changed 3 March 2024) and "Business"
  (9 May 2024). Family holds the folders "Wartime" and "Weddings"; Wartime holds
  "Letter from Arras" and "Letter from Ypres".
  The three dots are named after their entry, as in "Actions for Family". Delete removes the entry
  at once.
checks:
  - name: entries stand one under another with their dates
    steps:
      - rows: [[Family, 3 March 2024], [Business, 9 May 2024]]
  - name: clicking a folder opens it
    steps:
      - press: Family
      - see: [Wartime, Weddings]
      - gone: Business
  - name: the path is shown three levels deep
    steps:
      - press: Family
      - press: Wartime
      - see: Letter from Arras
      - beside: [Archive, Family, Wartime]
  - name: any level of the path leads back
    steps:
      - press: Family
      - press: Wartime
      - press: Family
      - see: Weddings
      - press: Archive
      - see: Business
  - name: the actions are tucked behind three dots
    steps:
      - press: Actions for Family
      - see: [Rename, Move, Delete]
  - name: an entry can be deleted
    steps:
      - press: Actions for Business
      - press: Delete
      - gone: 9 May 2024
      - still: 3 March 2024
