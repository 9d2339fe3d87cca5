category: composition
expect:
  concepts:
    - [card, surface]
    - switch
    - [search-input, text-input]
    - [alert-dialog, dialog]
    - [badge, tag]
labels: |
  The services and their categories: Calendo, Calendar; Zoomer, Video; Chatly, Messaging; Paygate,
  Payments; Mailbird, Email; Notely, Documents. What turns each on or off has the service's name.
  Only Calendo and Zoomer start on.
  Turning one off asks "Are you sure?", with "Cancel" and "Disconnect". People type into
  "Search services".
checks:
  - name: each service has its own frame, with its category
    steps:
      - cards:
          - [Calendo, Calendar]
          - [Zoomer, Video]
          - [Chatly, Messaging]
          - [Paygate, Payments]
          - [Mailbird, Email]
          - [Notely, Documents]
  - name: a service is turned on without a question
    steps:
      - state: { Chatly: off }
      - toggle: Chatly
      - state: { Chatly: on }
      - absent: Are you sure
  - name: turning one off asks first
    steps:
      - toggle: Calendo
      - see: Are you sure
  - name: backing out leaves it on
    steps:
      - toggle: Calendo
      - press: Cancel
      - gone: Are you sure
      - state: { Calendo: on }
  - name: going ahead turns it off
    steps:
      - toggle: Calendo
      - press: Disconnect
      - gone: Are you sure
      - state: { Calendo: off, Zoomer: on }
  - name: typing narrows down the services
    steps:
      - fill: { Search services: Paygate }
      - gone: [Calendo, Notely]
      - still: Payments
