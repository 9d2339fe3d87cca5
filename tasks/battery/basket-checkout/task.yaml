category: composition
expect:
  concepts:
    - [radio-group, choice-card]
    - text-input
    - [card, surface]
    - [alert, banner, form-field]
    - button
labels: |
  The coffee costs £24.00 in all. They type "Name" and "Address". "Delivery" is Standard £3.00
  (chosen at first), Express £6.00 or Same day £10.00.
  "Order summary" ends with "Total" and the amount. "Discount code" goes with "Apply"; the tenth
  comes off the coffee only, and a refusal says "That code is not valid".
  "Place order" can always be pressed. It says "Thank you" and their name, or "Enter your name" if
  it is missing.
checks:
  - name: each speed shows its price, and a framed summary the total
    steps:
      - rows: [[Express, £6.00], [Same day, £10.00]]
      - cards: [[Order summary, Total £27.00], Same day]
  - name: the total follows the delivery speed
    steps:
      - choose: { Delivery: Express }
      - see: Total £30.00
      - choose: { Delivery: Same day }
      - see: Total £34.00
  - name: BEANS10 takes off a tenth
    steps:
      - fill: { Discount code: BEANS10 }
      - press: Apply
      - see: Total £24.60
  - name: another code is refused
    steps:
      - fill: { Discount code: TEA20 }
      - press: Apply
      - see: That code is not valid
      - still: Total £27.00
  - name: the order can be placed
    steps:
      - fill: { Name: Ada, Address: 12 Mill Lane }
      - press: Place order
      - see: Thank you Ada
  - name: an order needs a name
    steps:
      - fill: { Address: 12 Mill Lane }
      - press: Place order
      - see: Enter your name
      - absent: Thank you
