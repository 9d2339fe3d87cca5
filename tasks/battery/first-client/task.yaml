category: feedback
expect:
  concepts:
    - empty-state
    - button
    - dialog
    - text-input
labels: |
  The explanation starts "No clients yet", and offers "Add client".
  The interruption asks "Who is the client?", with "Name", "Email", "Save" and "Cancel". A client
  is shown with both name and email address.
checks:
  - name: the blank space explains itself and invites
    steps:
      - still: No clients yet
      - state: { Add client: enabled }
  - name: adding interrupts, in front of everything else
    steps:
      - press: Add client
      - see: Who is the client
      - state: { Add client: blocked, Name: enabled, Email: enabled }
  - name: the interruption can be left
    steps:
      - press: Add client
      - press: Cancel
      - gone: Who is the client
      - still: No clients yet
  - name: a saved client is shown
    steps:
      - press: Add client
      - fill: { Name: Ada Okafor, Email: studio@example.com }
      - press: Save
      - see: [Ada Okafor, studio@example.com]
  - name: saving ends the interruption and the explanation
    steps:
      - press: Add client
      - fill: { Name: Ada Okafor, Email: studio@example.com }
      - press: Save
      - gone: No clients yet
      - absent: Cancel
