import { testPages } from "./browser.ts";

const OUT =
  `<h1>Form</h1><p id="out"></p><script>const say = (text) => out.textContent = text</script>`;
const ROLES = ["Editor", "Viewer"];
const each = (template) => ROLES.map(template).join("");
const chooses = [[{ choose: { Role: "Viewer" } }, { see: "Chose Viewer" }]];
const lacks = [[{ choose: { Role: "Owner" } }], /Owner|Role/];

testPages("choose works alike on every kind of control", {
  "a native select": [
    `${OUT}<label>Role <select onchange="say('Chose ' + this.value)">${
      each((role) => `<option>${role}`)
    }</select></label>`,
    chooses,
    lacks,
    [[{ value: { Role: "Editor" } }, { absent: ["Editor", "Viewer"] }]],
  ],
  "a combobox whose options lie in a portal and have no role": [
    `${OUT}<span>Role</span><div style="position: relative; width: 200px">
      <input role="combobox" readonly style="opacity: 0; width: 100%">
      <b id="held" style="position: absolute; inset: 0" onmousedown="list.hidden = false">Editor</b></div>
    <div id="list" hidden style="position: fixed; top: 300px">${
      each((role) =>
        `<div onclick="say('Chose ${role}'); held.textContent = '${role}'; list.hidden = true">${role}</div>`
      )
    }</div>`,
    chooses,
    lacks,
    [[{ absent: "Editor" }, { choose: { Role: "Viewer" } }, { value: { Role: "Viewer" } }]],
  ],
  "radios that are not displayed": [
    `${OUT}<fieldset><legend>Role</legend>${
      each((role) =>
        `<label><input type="radio" name="r" hidden onchange="say('Chose ${role}')">${role}, £3</label>`
      )
    }</fieldset>`,
    chooses,
    [[{ choose: "Viewer" }, { state: { Viewer: "current", Editor: "off" } }]],
    [[{ state: { Viewer: "current" } }], /not marked/],
  ],
  "buttons in a closed shadow root": [
    `${OUT}<div id="host"></div><script>host.attachShadow({ mode: "closed" }).innerHTML = \`${
      each((role) => `<button onclick="say('Chose ${role}')">${role}</button>`)
    }\`</script>`,
    chooses,
  ],
  "suggestions that appear as one types": [
    `${OUT}<input aria-label="Role" list="l" oninput="say('Chose ' + this.value)">
    <datalist id="l">${each((role) => `<option value="${role}">`)}</datalist>`,
    chooses,
    [[{ fill: { Role: "Vi" } }, { see: "Viewer" }, { absent: "Editor" }]],
  ],
});

const fills = (text, shown = text) => [[{ fill: { Guests: text } }, { see: `Got ${shown}` }]];
const GOT = `oninput="say('Got ' + this.value)"`;

testPages("fill works alike on every kind of field", {
  "a field that no label is tied to": [
    `${OUT}<div>Host</div><input><div>Guests</div><input value="old" ${GOT}><input placeholder="Other guests">`,
    fills("Ada"),
    [[{ fill: { Guests: "" } }, { value: { Guests: "" } }, { value: { "Other guests": "" } }]],
    [[{ fill: { Town: "Bath" } }], /no field "Town"; the page has .*"Other guests"/],
  ],
  "a slider": [
    `${OUT}<input type="range" aria-label="Guests" max="9" value="5" ${GOT}>`,
    fills("2"),
    [[{ fill: { Guests: 12 } }], /stops at 9/],
  ],
  "a stepper": [
    `${OUT}<div>Guests <button onclick="say('Got ' + --n.textContent)">−</button> <b id="n">1</b>
    <button onclick="say('Got ' + ++n.textContent)">+</button></div>`,
    fills("4"),
  ],
  "a date field": [`${OUT}<input type="date" aria-label="Guests" ${GOT}>`, fills("2027-06-14")],
  "a date in the form that its placeholder gives": [
    `${OUT}<input aria-label="Guests" placeholder="MM/DD/YYYY" ${GOT}>`,
    fills("2027-06-14", "06/14/2027"),
  ],
  "a calendar": [
    `${OUT}<button onclick="cal.hidden = false">Guests</button><div id="cal" hidden>
    <button onclick="day.ariaLabel = 'Monday, June 14th, 2027'">Next month</button>
    <button id="day" aria-label="Friday, May 14th, 2027" onclick="say('Got ' + this.ariaLabel)">14</button></div>`,
    fills("2027-06-14", "Monday June 14"),
  ],
});

const row = (name, button) => `<div class="row"><b>${name}</b> <i>guest</i> ${button}</div>`;
const REMOVE = `<button onclick="this.parentNode.remove()">Remove</button>`;
const MODAL = `position: fixed; inset: 0; background: #0008`;

testPages("controls are reached as a person reaches them", {
  "a hidden checkbox whose label holds a link": [
    `${OUT}<label><input type="checkbox" style="position: absolute; clip: rect(0 0 0 0)">
    I accept <a href="/terms" onclick="return false">the terms of this club</a></label>`,
    [[{ toggle: "I accept" }, { state: { "I accept": "on" } }]],
  ],
  "a switch that only its row names": [
    `${OUT}<ul>${
      each((role) =>
        `<li>${role} <button role="switch" aria-checked="false" onclick="this.ariaChecked = true">&nbsp;</button>`
      )
    }</ul>`,
    [[{ toggle: "Viewer" }, { state: { Viewer: "on", Editor: "off" } }]],
  ],
  "in: keeps to one row": [
    `<h1>Guests</h1><div>${row("Ada", REMOVE)}${row("Ben", REMOVE)}${
      row("Cleo", "<u>Stays</u>")
    }</div>`,
    [[{ press: "Remove", in: "Ben" }, { gone: "Ben" }, { still: "Ada" }]],
    [[{ press: "Remove", in: "Cleo" }], /no button "Remove" with "Cleo"/],
    [[{ still: "Stays", in: "Ada" }], /not shown/],
  ],
  "a modal that has no role": [
    `${OUT}<button onclick="say('Behind')">Delete</button><button>Help</button>
    <div style="${MODAL}"><button onclick="say('In front')">Delete for good</button></div>`,
    [[{ press: "Delete" }, { see: "In front" }, { state: { Help: "blocked" } }]],
    [[{ press: "Help" }], /behind a dialog/],
  ],
  "a native modal": [
    `<input aria-label="Name"><dialog id="d">Sure?</dialog><script>d.showModal()</script>`,
    [[{ fill: { Name: "Ada" } }], /behind a dialog/],
    [[{ key: "Escape" }, { gone: "Sure" }, { fill: { Name: "Ada" } }]],
  ],
  "a native popover": [
    `<button popovertarget="p">About</button><p id="p" popover>Details</p>`,
    [[{ press: "About" }, { see: "Details" }, { click: "outside" }, { gone: "Details" }]],
  ],
  "a menu's see-through layer": [
    `${OUT}<button onclick="say('Saved')">Save</button>
    <div style="position: fixed; inset: 0" onclick="this.remove()"><p style="margin: 300px">Menu</div>`,
    [[{ press: "Save" }, { see: "Saved" }]],
    [[{ click: "outside" }, { gone: "Menu" }]],
  ],
  "a disabled button": [
    `<button disabled>Send</button><button>Send later</button>`,
    [[{ press: "Send" }], /disabled/],
    [[{ attempt: "Send" }, { state: { Send: "blocked" } }]],
  ],
  "a button that shows under the pointer, far down": [
    `<style>p button { opacity: 0 } p:hover button { opacity: 1 }</style>${OUT}
    <p style="margin-top: 3000px">Ada <button onclick="say('Edited')">Edit</button>`,
    [[{ press: "Edit" }, { see: "Edited" }]],
  ],
  "a button that moves as a field loses the focus": [
    `${OUT}<input aria-label="Name" onblur="this.after(Object.assign(document.createElement('h2'), { textContent: 'Checked' }))">
    <br><button onclick="say('Sent')">Send</button>`,
    [[{ fill: { Name: "Ada" } }, { press: "Send" }, { see: "Sent" }]],
  ],
  "tooltips": [
    `<style>button:focus-visible::after { content: attr(data-tip) }</style>
    <button aria-label="Print" title="Print it all">P</button><button aria-label="Keep" data-tip="Keep your place">K</button>`,
    [[{ hover: "Print" }, { see: "Print it all" }, { focus: "Keep" }, { see: "Keep your place" }]],
  ],
  "a hidden file field that takes one file": [
    `${OUT}<div><input type="file" hidden onchange="out.append(this.files[0].name, ' ')"></div>`,
    [[{ upload: ["a.png", "b.png"] }, { see: ["a.png", "b.png"] }]],
  ],
  "links": [
    `<a href="/one">One</a> <button onclick="location = 'https://example.com/two'">Two</button> <button>Three</button>`,
    [[{ link: { One: "/one", Two: "example.com/two" } }, { still: "Three" }]],
    [[{ link: { Three: "/three" } }], /leads nowhere/],
  ],
  "a second document": [
    {
      "index.html": `<form action="/done.html"><button>Send</button></form>`,
      "done.html": "Thank you",
    },
    [[{ press: "Send" }, { see: "Thank you" }]],
  ],
});
