category: navigation
kind: neutral
expect:
  concepts:
    - tabs
    - breadcrumb
    - [page-header, heading]
labels: |
  "Clients" leads to /clients, and "Okoro family" to /clients/okoro.
  Overview is open at first and begins "Work starts in May." Documents begins
  "The drawings are signed.", and Costs "The budget is fixed."
checks:
  - name: the project's name stands under its path
    steps:
      - heading: Mill Lane kitchen
      - beside: [Clients, Okoro family]
      - stacked: [Okoro family, Mill Lane kitchen]
  - name: people can go back up to either level
    steps:
      - link: { Clients: /clients, Okoro family: /clients/okoro }
  - name: one part is seen at a time
    steps:
      - choose: Documents
      - see: The drawings are signed
      - gone: Work starts in May
      - absent: The budget is fixed
  - name: people can move on, and back
    steps:
      - choose: Costs
      - see: The budget is fixed
      - choose: Overview
      - see: Work starts in May
  - name: the open part is marked
    steps:
      - state: { Overview: current }
      - choose: Costs
      - state: { Costs: current }
