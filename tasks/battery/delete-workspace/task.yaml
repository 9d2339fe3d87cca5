category: feedback
expect:
  concepts:
    - [alert-dialog, dialog]
    - text-input
    - button
    - [toast, alert, banner]
labels: |
  "Delete workspace" asks "Delete Orchard for good?", with "Workspace name" to type in, "Cancel"
  and "Delete forever".
  Afterwards it says "Orchard was deleted".
checks:
  - name: asking interrupts, and blocks the rest
    steps:
      - press: Delete workspace
      - see: Delete Orchard for good
      - state: { Delete workspace: blocked }
  - name: the owner can back out
    steps:
      - press: Delete workspace
      - press: Cancel
      - gone: Delete Orchard for good
      - absent: Orchard was deleted
  - name: a wrong name deletes nothing
    steps:
      - press: Delete workspace
      - see: Delete Orchard for good
      - fill: { Workspace name: Meadow }
      - attempt: Delete forever
      - absent: Orchard was deleted
  - name: the right name deletes the workspace
    steps:
      - press: Delete workspace
      - fill: { Workspace name: Orchard }
      - press: Delete forever
      - see: Orchard was deleted
  - name: the interruption ends once it is done
    steps:
      - press: Delete workspace
      - fill: { Workspace name: Orchard }
      - press: Delete forever
      - gone: Delete Orchard for good
