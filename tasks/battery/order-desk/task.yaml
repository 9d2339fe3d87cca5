category: composition
expect:
  concepts:
    - [table, data-grid]
    - [search-input, text-input]
    - [select, native-select, segmented-control, tabs]
    - [drawer, dialog]
    - [badge, status-indicator]
labels: |
  Among the orders are Ada Okafor, 09:30, £45.00, "Preparing"; Ben Ito, 11:00, £62.00,
  "On the way"; and Cleo Marsh, 08:15, £28.00, "Delivered".
  She types into "Search customers", or picks a "State" ("All" at first). Each order has "Open".
  The particulars are titled, for example, "Order for Ada Okafor". They have "Mark as delivered",
  which leaves them open, and "Close".
checks:
  - name: orders are lined up with time, total and state
    steps:
      - rows:
          - [Ada Okafor, "09:30", £45, Preparing]
          - [Ben Ito, "11:00", £62, On the way]
          - [Cleo Marsh, "08:15", £28, Delivered]
  - name: typing a name narrows them down
    steps:
      - fill: { Search customers: Ben }
      - gone: [Ada Okafor, Cleo Marsh]
      - still: Ben Ito
  - name: they can be narrowed down to one state
    steps:
      - choose: { State: Delivered }
      - gone: [Ada Okafor, Ben Ito]
      - still: Cleo Marsh
  - name: opening an order shows its particulars
    steps:
      - press: Open
        in: Ben Ito
      - see: Order for Ben Ito
  - name: she returns to where she was
    steps:
      - fill: { Search customers: Ada }
      - press: Open
        in: Ada Okafor
      - press: Close
      - gone: Order for Ada Okafor
      - value: { Search customers: Ada }
  - name: an order can be marked as delivered
    steps:
      - press: Open
        in: Ada Okafor
      - press: Mark as delivered
      - press: Close
      - rows: [[Ada Okafor, £45, Delivered], [Ben Ito, £62, On the way], Cleo Marsh]
