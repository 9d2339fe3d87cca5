category: navigation
expect:
  concepts:
    - [side-nav, table-of-contents]
    - breadcrumb
    - icon-button
    - tooltip
labels: |
  The model is "Stitchwell 200". The chapters are Setting up (open at first), Threading, Stitches,
  Cleaning and Troubleshooting. Setting up begins "Place the machine on a firm surface.", and
  Threading "Raise the needle fully."
  The symbols are named "Print" and "Bookmark", and explained by "Print this chapter" and
  "Keep your place".
checks:
  - name: the chapters run down the left
    steps:
      - stacked: [Threading, Stitches, Cleaning, Troubleshooting]
      - beside: [Troubleshooting, Place the machine on a firm surface]
  - name: choosing a chapter shows its words
    steps:
      - press: Threading
      - see: Raise the needle fully
      - gone: Place the machine on a firm surface
  - name: the path leads from Manuals to the open chapter
    steps:
      - beside: [Manuals, Stitchwell 200, Setting up]
      - press: Cleaning
      - beside: [Manuals, Stitchwell 200, Cleaning]
  - name: resting the pointer on a symbol explains it
    steps:
      - hover: Print
      - see: Print this chapter
  - name: reaching a symbol by keyboard explains it
    steps:
      - focus: Bookmark
      - see: Keep your place
