category: forms
expect:
  concepts:
    - [select, native-select, combobox]
    - textarea
    - [radio-group, choice-card, segmented-control]
    - form-field
    - button
labels: |
  They give "Room" (Kitchen at first; the others include Bathroom and Balcony), "Description" and
  "Urgency": Low (at first), Medium or High.
  "Send report" can always be pressed. It says, for example, "Reported: Kitchen, Low urgency", or
  else "A description is needed".
checks:
  - name: the rooms are tucked away until one is picked
    steps:
      - absent: Balcony
      - choose: { Room: Balcony }
      - value: { Room: Balcony }
  - name: three levels of urgency stand side by side
    steps:
      - beside: [Low, Medium, High]
      - choose: { Urgency: Medium }
      - state: { Medium: current }
  - name: the report is sent as it was filled in
    steps:
      - choose: { Room: Bathroom }
      - fill: { Description: The tap drips all night. }
      - choose: { Urgency: High }
      - press: Send report
      - see: Reported Bathroom High urgency
  - name: a missing description is pointed out where it is missing
    steps:
      - press: Send report
      - see: A description is needed
      - message: { Description: A description is needed }
      - absent: Reported Kitchen
  - name: the report goes once the description is given
    steps:
      - press: Send report
      - fill: { Description: The tap drips all night. }
      - press: Send report
      - see: Reported Kitchen Low urgency
      - absent: A description is needed
