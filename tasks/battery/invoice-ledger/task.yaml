category: data-display
expect:
  concepts:
    - [table, data-grid]
    - [badge, status-indicator, tag]
    - pagination
labels: |
  The invoices run from INV-101 to INV-124, in that order at first. INV-101 is for £2,400.00 and
  each next one for £100 less. INV-113 has the earliest due date, and INV-101 the latest.
  INV-101 is to Acme and "Paid", INV-102 to Birch and "Due", INV-103 to Cobalt and "Overdue".
  Pressing "Amount" or "Due date" puts the smallest or earliest first. She moves with "Next", or
  by the numbers 1, 2 and 3.
checks:
  - name: invoices are lined up with customer, amount and state
    steps:
      - rows:
          - [INV-101, Acme, £2400, Paid]
          - [INV-102, Birch, £2300, Due]
          - [INV-103, Cobalt, £2200, Overdue]
  - name: she sees eight, and moves on to the next eight
    steps:
      - still: INV-108
      - press: Next
      - see: [INV-109, INV-116]
      - gone: INV-108
      - absent: INV-117
  - name: she can jump to the last eight
    steps:
      - press: 3
      - see: [INV-117, INV-124]
      - gone: INV-101
  - name: they can be reordered by amount
    steps:
      - press: Amount
      - see: INV-124
      - stacked: [INV-124, INV-123, INV-122]
  - name: they can be reordered by due date
    steps:
      - press: Due date
      - see: INV-113
      - gone: INV-101
