category: forms
expect:
  concepts:
    - tag
    - text-input
    - textarea
    - button
labels: |
  "Biography" starts blank, with "280 characters left". A subject is typed into "Add a subject"
  and added with the Enter key.
  Their subjects are "Testing" and "Typography" at first. What takes one off is named as in
  "Remove Testing". "Save" says "Profile saved".
checks:
  - name: the count of characters follows the typing
    steps:
      - fill: { Biography: I build tools. }
      - see: 266 characters left
  - name: a subject can be added
    steps:
      - fill: { Add a subject: Robotics }
      - key: Enter
      - see: Robotics
      - still: Testing
  - name: subjects are typed one at a time
    steps:
      - fill: { Add a subject: Robotics }
      - key: Enter
      - value: { Add a subject: "" }
      - fill: { Add a subject: Gardening }
      - key: Enter
      - see: Gardening
      - still: Robotics
  - name: a subject is taken off with one click
    steps:
      - press: Remove Testing
      - gone: Testing
      - still: Typography
  - name: the profile can be saved
    steps:
      - fill: { Biography: I build tools. }
      - press: Save
      - see: Profile saved
