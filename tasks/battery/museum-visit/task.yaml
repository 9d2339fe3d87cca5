category: layout
expect:
  concepts:
    - heading
    - [text, prose]
    - [alert, banner]
    - link
labels: |
  The parts are titled "Opening hours", "Getting here" and "Accessibility". They begin
  "We open at ten", "We are beside the river" and "Every floor has a lift".
  The warning says "The east wing is closed until June". "Bus timetable" leads to
  https://example.com/buses.
checks:
  - name: the screen and its three parts are titled
    steps:
      - heading: [Plan your visit, Opening hours, Getting here, Accessibility]
  - name: each part has its own sentences
    steps:
      - heading: Opening hours
      - order: [Opening hours, We open at ten]
      - order: [Getting here, We are beside the river]
      - order: [Accessibility, Every floor has a lift]
  - name: the warning stands out, before the parts
    steps:
      - cards: [The east wing is closed until June, We open at ten]
      - stacked: [The east wing is closed until June, We open at ten]
  - name: getting here leads to the bus timetable
    steps:
      - link: { Bus timetable: example.com/buses }
      - order: [Getting here, Bus timetable]
