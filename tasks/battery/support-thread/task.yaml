category: composition
expect:
  concepts:
    - [timeline, list, comment, chat-thread]
    - [avatar, persona]
    - textarea
    - [select, native-select, dropdown-menu]
    - button
labels: |
  The exchanges, oldest first: Ada Okafor, 09:05, "Where is my refund?"; Ben Ito, 09:20,
  "Let me look into it."; Ada Okafor, 10:10, "It has been two weeks."; Ben Ito, 10:30,
  "I have asked our bank."
  The agent writes in "Reply" and presses "Send". Picking a colleague under "Hand over to", such
  as Cleo Marsh or Dev Patel, at once says "Handed to" and their name.
checks:
  - name: four exchanges appear in order, with writer and time
    steps:
      - rows:
          - [Where is my refund, Ada Okafor, "09:05"]
          - [Let me look into it, Ben Ito, "09:20"]
          - [It has been two weeks, "10:10"]
          - [I have asked our bank, "10:30"]
      - stacked: [
          Where is my refund,
          Let me look into it,
          It has been two weeks,
          I have asked our bank,
        ]
  - name: writers have a likeness
    steps:
      - picture: [Ada Okafor, Ben Ito]
  - name: a reply joins the others
    steps:
      - fill: { Reply: The money left us today. }
      - press: Send
      - see: The money left us today
      - stacked: [I have asked our bank, The money left us today]
  - name: a reply of several lines is sent whole, and cleared
    steps:
      - fill: { Reply: "Good news.\nIt arrives on Friday." }
      - press: Send
      - see: [Good news, It arrives on Friday]
      - value: { Reply: "" }
  - name: the case can be handed to a colleague
    steps:
      - choose: { Hand over to: Dev Patel }
      - see: Handed to Dev Patel
