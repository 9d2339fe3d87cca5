category: navigation
expect:
  concepts:
    - side-nav
    - [page-header, heading]
    - [counter-badge, badge]
labels: |
  "Personal" holds Profile, Notifications and Security; "Company" holds Details, People, Approvals
  and Billing. Profile is open at first.
  The sentence for Profile is "Your name and photo.", for Security "Your password and devices.",
  for Billing "What you pay us."
  The marker reads "3 waiting", and shows only while Approvals is open.
checks:
  - name: the destinations are grouped down the left
    steps:
      - stacked: [Personal, Notifications, Security, Company, People, Billing]
      - beside: [Notifications, Your name and photo]
  - name: choosing a destination shows its name and sentence
    steps:
      - press: Security
      - see: [Security, Your password and devices]
      - heading: Security
  - name: one destination is shown at a time
    steps:
      - press: Billing
      - see: What you pay us
      - gone: Your name and photo
  - name: the mark follows the current destination
    steps:
      - state: { Profile: current }
      - press: People
      - state: { People: current }
  - name: Approvals says that three requests are waiting
    steps:
      - press: Approvals
      - see: 3 waiting
