category: feedback
expect:
  concepts:
    - [popover, toggletip, hover-card]
    - tooltip
    - icon-button
    - [alert, banner]
labels: |
  "Gross pay" is £3,000, "Income tax" £390, "National Insurance" £156, "Pension" £150 and
  "Net pay" £2,304.
  The question marks are named as in "About Pension". That explanation begins
  "This is saved for your retirement.", and its "Read more" leads to /help/pension.
  The download symbol is named "Download", and names itself "Download payslip". The note says
  "Your tax code changed this month", and has "Close".
checks:
  - name: the payslip shows pay and deductions
    steps:
      - rows:
          - [Gross pay, £3000]
          - [Income tax, £390]
          - [National Insurance, £156]
          - [Pension, £150]
          - [Net pay, £2304]
  - name: a question mark opens an explanation, with a way to read more
    steps:
      - press: About Pension
      - see: This is saved for your retirement
      - link: { Read more: /help/pension }
  - name: the explanation stays until the reader clicks elsewhere
    steps:
      - press: About Pension
      - wait: 10
      - still: This is saved for your retirement
      - click: outside
      - gone: This is saved for your retirement
  - name: the download symbol names itself
    steps:
      - hover: Download
      - see: Download payslip
  - name: the note can be dismissed
    steps:
      - press: Close
      - gone: Your tax code changed this month
