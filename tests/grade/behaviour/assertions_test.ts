import { testPages } from "./browser.ts";

const HIDDEN = [
  "display: none",
  "visibility: hidden",
  "opacity: 0",
  "color: transparent",
  "font-size: 0",
  "position: absolute; left: -9999px",
  "position: absolute; width: 1px; height: 1px; overflow: hidden",
  "position: absolute; clip-path: inset(50%)",
  "position: fixed; top: 0; left: 100%",
  "height: 0; overflow: hidden",
].map((style) => `<div style="${style}">Secret</div>`).join("");

testPages("text counts where a person can see it", {
  "hidden text": [
    `<h1>Page</h1>${HIDDEN}<details><summary>More</summary>Secret</details><input value="Secret"><textarea>Secret</textarea>`,
    [[{ still: "Secret" }], /"Secret" is not shown; the page shows "Page \| More"/],
  ],
  "text that is reached by scrolling, or escapes a clipping box": [
    `<div style="height: 30px; overflow: auto"><p style="margin-top: 900px">Far down</div>
    <div style="height: 0; overflow: hidden"><p style="position: fixed; top: 99px">Floating</div>`,
    [[{ still: ["Far down", "Floating"] }]],
  ],
  "words and numbers": [
    `<p><span>TOTAL:</span> <b>£1,200.00</b><p>Ber<mark>gen</mark> 11300 45 %`,
    [[{ still: ["Total £1200", "Bergen", "45%"] }, { absent: ["Ber", "1300", "$1200", "£45"] }]],
  ],
  "a page that goes blank": [
    `<button onclick="document.body.remove()">Close</button>`,
    [[{ press: "Close" }, { gone: "Close" }], /blank/],
  ],
  "see and gone need a change": [
    `<button>Save</button><p>Saved`,
    [[{ press: "Save" }, { see: "Saved" }], /already shown/],
    [[{ press: "Save" }, { gone: "Draft" }], /was not shown before/],
    [[{ press: "Save" }, { gone: "Saved" }], /is shown/],
  ],
});

const CARD = "border: 1px solid; padding: 8px";
const PLANS = [["Basic", "£9"], ["Pro", "£19"], ["Team", "£49"]];
const plans = (template) => PLANS.map(([name, price]) => template(name, price)).join("");

testPages("structure is read from what is drawn", {
  "cards": [
    `<h1>Plans</h1><div style="display: flex">${
      plans((name, price) => `<div style="${CARD}"><h2>${name}</h2><p>${price}<p>Beats Basic</div>`)
    }</div>`,
    [[{ cards: PLANS }, { rows: PLANS }, { beside: ["£9", "£19", "£49"] }, { heading: "Pro" }]],
    [[{ rows: [["Pro", "£49"], "Team"] }], /not together/],
    [[{ stacked: ["Pro", "Team"] }], /not below/],
    [[{ order: ["£19", "£9"] }], /not after/],
    [[{ heading: "£19" }], /like body text/],
  ],
  "the lines of a grid": [
    `<h1>Plans</h1><div style="display: grid; grid-template-columns: 1fr 1fr">${
      plans((name, price) => `<p>${name}<p>${price}`)
    }</div>`,
    [[{ rows: PLANS }, { still: "£19", in: "Pro" }, { absent: "£9", in: "Pro" }]],
    [[{ cards: PLANS }], /no frame/],
  ],
  "mere lines of text": [
    `<h1>Plans</h1>${plans((name, price) => `<p>${name} ${price}`)}`,
    [[{ rows: PLANS }], /one run of text/],
    [[{ beside: ["Basic", "£9"] }], /not to the right/],
    [[{ picture: "Pro" }], /no likeness/],
    [[{ progress: "unknown" }], /nothing shows/],
  ],
  "bars, rings and likenesses": [
    `<h1>Goals</h1><ul>
    <li><b>Ada</b> <img width="32" height="32" alt=""><progress max="4" value="1"></progress>
    <li><b>Ben</b> <i style="display: inline-block; width: 32px; height: 32px; background: red">BI</i>
      <div style="width: 200px; height: 8px; background: #eee"><div style="width: 40%; height: 8px; background: red"></div></div>
    <li><b>Cleo</b> <button><svg width="28" height="28"><circle r="9" cx="14" cy="14" pathLength="100" stroke-dasharray="70 100" stroke="red"/></svg></button></ul>`,
    [[{ progress: 25, in: "Ada" }, { progress: 40, in: "Ben" }, { progress: 70, in: "Cleo" }, {
      picture: ["Ada", "Ben"],
    }]],
    [[{ progress: 40, in: "Ada" }], /filled to 25%/],
    [[{ picture: "Cleo" }], /no likeness/],
  ],
  "an item that only its look marks as current": [
    `<style>a:hover { color: red }</style><nav><a href="#a" style="font-weight: bold">Today</a> <a href="#b">Classes</a> <a href="#c">Billing</a></nav>`,
    [[{ state: { Today: "current" } }]],
    [[{ press: "Billing" }, { state: { Billing: "current" } }], /not marked/],
  ],
  "a message beside its field": [
    `<p>Something is wrong</p><label>Name <input></label><p>Enter a name</p><label>Email <input></label>`,
    [[{ message: { Name: "Enter a name" } }]],
    [[{ message: { Email: "Something is wrong" } }], /not with "Email"/],
  ],
});
