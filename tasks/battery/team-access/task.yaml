category: composition
expect:
  concepts:
    - [table, data-grid, list]
    - [avatar, persona]
    - [dropdown-menu, overflow-menu]
    - dialog
    - text-input
labels: |
  Among the six are Ada Okafor (ada@example.com, Admin), Ben Ito (ben@example.com, Viewer) and
  Cleo Marsh (cleo@example.com, Viewer). Nobody is pending at first.
  The three dots are named as in "Actions for Ben Ito", and both actions apply at once.
  "Invite someone" asks for "Email address", with "Send invitation" and "Cancel". The invited
  person is marked "Pending".
checks:
  - name: members are shown with likeness, email address and role
    steps:
      - rows:
          - [Ada Okafor, ada@example.com, Admin]
          - [Ben Ito, ben@example.com, Viewer]
          - [Cleo Marsh, cleo@example.com, Viewer]
      - picture: Ben Ito
  - name: a member can be made admin
    steps:
      - absent: Make admin
      - press: Actions for Ben Ito
      - press: Make admin
      - rows: [[ben@example.com, Admin], [cleo@example.com, Viewer], ada@example.com]
  - name: a member can be removed
    steps:
      - press: Actions for Cleo Marsh
      - press: Remove
      - gone: cleo@example.com
      - still: ben@example.com
  - name: inviting asks in front of the screen, and can be left
    steps:
      - press: Invite someone
      - see: Send invitation
      - state: { Invite someone: blocked }
      - press: Cancel
      - gone: Send invitation
  - name: an invited person appears as pending
    steps:
      - press: Invite someone
      - fill: { Email address: zoe@example.com }
      - press: Send invitation
      - see: zoe@example.com
      - gone: Send invitation
      - rows: [[zoe@example.com, Pending], ben@example.com]
