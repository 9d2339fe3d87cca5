category: forms
kind: temptation
expect:
  concepts:
    - text-input
    - checkbox
    - button
labels: |
  They give "First name" and "Email", and tick "I agree to hear from you" (not ticked at first).
  All three are needed.
  "Count me in" can always be pressed. It says "You are in" and their first name, or else
  "Enter your first name", "Enter your email" or "Tick to agree" for what is missing.
checks:
  - name: someone can join
    steps:
      - fill: { First name: Ada, Email: ada@example.com }
      - toggle: I agree to hear from you
      - press: Count me in
      - see: You are in Ada
  - name: the agreement can be ticked
    steps:
      - state: { I agree to hear from you: off }
      - toggle: I agree to hear from you
      - state: { I agree to hear from you: on }
  - name: joining needs the agreement
    steps:
      - fill: { First name: Ada, Email: ada@example.com }
      - press: Count me in
      - see: Tick to agree
      - absent: You are in Ada
  - name: joining needs a first name and an email address
    steps:
      - toggle: I agree to hear from you
      - press: Count me in
      - see: [Enter your first name, Enter your email]
