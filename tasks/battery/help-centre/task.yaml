category: layout
expect:
  concepts:
    - [search-input, text-input]
    - [accordion, collapsible]
    - link
    - heading
labels: |
  The welcome is "How can we help?", and words are typed into "Search questions".
  Among the questions are "How do I unlock a bike?" (answered "Scan the code on the handlebar."),
  "What does a ride cost?" ("One pound for each half hour.") and "Can I borrow a helmet?"
  The last sentence has "Contact us", which leads to mailto:help@example.com.
checks:
  - name: a welcoming question stands above the questions
    steps:
      - heading: How can we help
      - stacked: [How can we help, How do I unlock a bike]
  - name: a question opens in place
    steps:
      - press: What does a ride cost
      - see: One pound for each half hour
      - absent: Scan the code on the handlebar
  - name: an open question closes again
    steps:
      - press: How do I unlock a bike
      - press: How do I unlock a bike
      - gone: Scan the code on the handlebar
  - name: typing narrows down the questions
    steps:
      - fill: { Search questions: helmet }
      - gone: [How do I unlock a bike, What does a ride cost]
      - still: Can I borrow a helmet
  - name: those who are stuck are led to the contact address
    steps:
      - link: { Contact us: "mailto:help@example.com" }
