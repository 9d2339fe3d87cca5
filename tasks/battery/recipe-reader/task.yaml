category: layout
kind: neutral
expect:
  concepts:
    - heading
    - [text, prose]
    - [badge, tag]
    - divider
labels: |
  The dish is "Red lentil soup". Its parts are titled "Ingredients", "Method" and
  "Notes from the cook".
  The ingredients include "250 g lentils" and "2 carrots". The method begins "Soften the onion"
  and ends "Blend until smooth".
checks:
  - name: the dish and its parts are titled
    steps:
      - heading: [Red lentil soup, Ingredients, Method, Notes from the cook]
  - name: three separate markers open the recipe
    steps:
      - beside: [Vegan, Gluten free, 40 minutes]
      - stacked: [Vegan, Ingredients]
  - name: the ingredients sit beside the method on a wide screen
    steps:
      - beside: [250 g lentils, Soften the onion]
  - name: the ingredients come first on a phone
    screen: phone
    steps:
      - heading: Ingredients
      - stacked: [2 carrots, Soften the onion]
  - name: the cook's notes come at the end
    steps:
      - heading: Notes from the cook
      - stacked: [Soften the onion, Blend until smooth, Notes from the cook]
