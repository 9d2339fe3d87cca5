category: forms
expect:
  concepts:
    - combobox
    - [date-picker, date-field, text-input]
    - [number-input, text-input, select]
    - checkbox
    - button
labels: |
  They give "Destination" (the ports include Bergen, Bilbao and Calais), "Date" (10 June 2027 at
  first), "Passengers" (2 at first) and "Bringing a bicycle" (not ticked at first).
  "Find sailings" then says, for example,
  "Sailings to Calais on 10 June 2027 for 2 passengers, without a bicycle", or "with a bicycle".
checks:
  - name: typing narrows the suggestions
    steps:
      - fill: { Destination: Ber }
      - see: Bergen
      - absent: Bilbao
  - name: the chosen port is repeated back
    steps:
      - choose: { Destination: Bergen }
      - press: Find sailings
      - see: Sailings to Bergen
      - still: without a bicycle
  - name: the day is repeated back
    steps:
      - choose: { Destination: Calais }
      - fill: { Date: 2027-06-14 }
      - press: Find sailings
      - see: on 14 June 2027
  - name: the number of passengers is repeated back
    steps:
      - choose: { Destination: Calais }
      - fill: { Passengers: 4 }
      - press: Find sailings
      - see: for 4 passengers
  - name: the bicycle is repeated back
    steps:
      - choose: { Destination: Calais }
      - toggle: Bringing a bicycle
      - press: Find sailings
      - see: with a bicycle
