category: forms
expect:
  concepts:
    - [file-upload, dropzone]
    - [text-input, number-input, currency-input]
    - [select, native-select, combobox]
    - button
labels: |
  They give "Merchant", "Amount" and "Category": Travel, Meals, Lodging, Supplies, Software,
  Training or Other.
  No receipt is attached at first. Each is shown by its file name, with "Remove".
  "Send claim" says, for example, "Claimed £18.00 at Rail Co for Travel with 2 receipts".
checks:
  - name: a category can be picked
    steps:
      - choose: { Category: Training }
      - value: { Category: Training }
  - name: attached receipts are shown
    steps:
      - upload: [taxi.png, lunch.png]
      - see: [taxi.png, lunch.png]
  - name: a receipt can be taken off again
    steps:
      - upload: [taxi.png, lunch.png]
      - press: Remove
        in: taxi.png
      - gone: taxi.png
      - still: lunch.png
  - name: the claim is sent as it was filled in
    steps:
      - fill: { Merchant: Corner Cafe, Amount: 42.50 }
      - choose: { Category: Meals }
      - upload: [taxi.png, lunch.png, dinner.png]
      - press: Send claim
      - see: Claimed £42.50 at Corner Cafe for Meals with 3 receipts
