category: layout
expect:
  concepts:
    - [page-header, heading]
    - [badge, tag]
    - button
    - [card, surface]
labels: |
  The marker reads "New". "Apply" says "Application started", and "Save for later" says
  "Saved to your jobs".
  The description is titled "About the role". Beside it, in this order: Salary £38,000; Location
  Bristol; Contract Permanent; Closing date 30 June 2027.
checks:
  - name: the role leads, marked as new, with the actions opposite
    steps:
      - heading: Senior Lighting Technician
      - rows: [[Senior Lighting Technician, New], About the role]
      - beside: [Senior Lighting Technician, Save for later]
  - name: one can apply
    steps:
      - press: Apply
      - see: Application started
  - name: the position can be saved
    steps:
      - press: Save for later
      - see: Saved to your jobs
  - name: the particulars are framed together beside the description
    steps:
      - cards:
          - [Closing date, 30 June 2027, £38000, Bristol, Permanent]
          - About the role
      - beside: [About the role, Closing date]
  - name: the particulars drop below on a phone
    screen: phone
    steps:
      - stacked: [About the role, Closing date]
      - cards: [[Closing date, £38000], About the role]
