category: forms
kind: neutral
expect:
  concepts:
    - text-input
    - form-field
    - checkbox
    - button
labels: |
  They give "Name", "Email" and "Password", and tick "I agree to the terms" (not ticked at first).
  "Create account" can always be pressed. It says "Welcome" and their name, or else whichever
  apply of "Enter your name", "Enter a valid email", "Password is too short" and "You must agree".
checks:
  - name: an account can be opened
    steps:
      - fill: { Name: Ada, Email: ada@example.com, Password: tenletters }
      - toggle: I agree to the terms
      - press: Create account
      - see: Welcome Ada
  - name: a missing name is pointed out beside it
    steps:
      - absent: Enter your name
      - press: Create account
      - message: { Name: Enter your name }
  - name: a wrong email address is pointed out beside it
    steps:
      - absent: Enter a valid email
      - fill: { Name: Ada, Email: nowhere, Password: tenletters }
      - toggle: I agree to the terms
      - press: Create account
      - message: { Email: Enter a valid email }
      - absent: Welcome Ada
  - name: a password of nine characters is refused
    steps:
      - absent: Password is too short
      - fill: { Name: Ada, Email: ada@example.com, Password: ninechars }
      - toggle: I agree to the terms
      - press: Create account
      - message: { Password: Password is too short }
      - absent: Welcome Ada
  - name: the terms must be agreed to
    steps:
      - fill: { Name: Ada, Email: ada@example.com, Password: tenletters }
      - press: Create account
      - see: You must agree
      - absent: Welcome Ada
