category: navigation
kind: neutral
expect:
  concepts:
    - navbar
    - dropdown-menu
    - [avatar, persona]
labels: |
  The product is "Nestegg", the customer "Ada Okafor", and the greeting "Good morning".
  Accounts is current at first, and choosing another marks that one without leaving the screen.
  "Sign out" says "You are signed out".
checks:
  - name: the strip runs across the top, above the greeting
    steps:
      - beside: [Nestegg, Accounts, Payments, Goals, Ada Okafor]
      - stacked: [Nestegg, Good morning]
  - name: the mark follows the current destination
    steps:
      - state: { Accounts: current }
      - press: Goals
      - state: { Goals: current }
  - name: the customer has a likeness
    steps:
      - picture: Ada Okafor
  - name: the name opens three choices
    steps:
      - press: Ada Okafor
      - see: [Personal data, Security, Sign out]
  - name: the customer can sign out
    steps:
      - press: Ada Okafor
      - press: Sign out
      - see: You are signed out
