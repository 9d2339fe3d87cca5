category: composition
kind: neutral
expect:
  concepts:
    - [card, choice-card]
    - [segmented-control, switch]
    - [badge, tag, ribbon]
    - button
labels: |
  The plans, with monthly and yearly price: Starter £9, £90; Studio £19, £190; Network £49, £490.
  Among what they include are "1 show", "5 shows" and "Unlimited shows", in that order.
  Visitors choose "Monthly" (at first) or "Yearly", and see only those prices. Each plan has, for
  example, "Choose Starter", which says "You chose Starter".
checks:
  - name: three framed plans stand next to each other
    steps:
      - cards:
          - [Starter, £9, 1 show]
          - [Studio, £19, 5 shows]
          - [Network, £49, Unlimited shows]
      - beside: [£9, £19, £49]
  - name: the middle plan is marked as most popular
    steps:
      - rows: [[£19, Most popular], £9, £49]
  - name: the prices follow yearly billing
    steps:
      - choose: Yearly
      - see: [£90, £190, £490]
      - gone: £19
  - name: the prices go back to monthly
    steps:
      - choose: Yearly
      - choose: Monthly
      - see: [£9, £19, £49]
  - name: a plan can be chosen
    steps:
      - press: Choose Network
      - see: You chose Network
