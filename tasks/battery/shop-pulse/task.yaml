category: data-display
expect:
  concepts:
    - [stat, card]
    - [segmented-control, tabs]
    - [table, data-grid]
labels: |
  "Revenue", "Orders" and "Refunds", each with its change: "Today" (at first) £1,240 +8%, 31 +3%,
  £60 -2%; "This week" £8,900 +12%, 214 +6%, £310 -5%; "This month" £36,500 +15%, 902 +9%, £1,150
  -7%.
  The products are headed Product, Units sold, Revenue and Stock left. Today Oak tray leads (14,
  £420, 26 left), then Linen apron (11, £275, 48 left). Oak tray sold 97 this week.
checks:
  - name: each figure stands with its change
    steps:
      - rows: [[£1240, Revenue, 8%], [Orders, 31, 3%], [Refunds, £60, 2%]]
  - name: one tap flips the figures to this week
    steps:
      - choose: This week
      - see: [£8900, 214, £310, 12%]
      - gone: £1240
  - name: the figures flip to this month, and back
    steps:
      - choose: This month
      - see: [£36500, 902, £1150]
      - choose: Today
      - see: £1240
  - name: the best sellers are lined up for comparison
    steps:
      - rows: [[Oak tray, 14, £420, 26], [Linen apron, 11, £275, 48]]
      - beside: [Product, Units sold, Stock left]
  - name: the best sellers follow the period
    steps:
      - choose: This week
      - see: 97
        in: Oak tray
