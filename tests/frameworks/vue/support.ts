import { catalogOf, component } from "../../support/catalog.ts";

const prop = (name, values, fields = {}) => ({ name, type: "string", values, ...fields });
const named = (...names) => names.map((name) => ({ name }));
const vue = (name, props = [], fields = {}) =>
  component(name, {
    framework: "vue",
    fallthrough: true,
    propsComplete: true,
    partsComplete: true,
    props,
    events: [],
    slots: named("default"),
    ...fields,
  });

const components = [
  vue("AcButton", [
    prop("tone", ["calm", "loud"]),
    prop("iconSide", ["start", "end"]),
    prop("quiet", undefined, { deprecated: 'Use tone="calm"' }),
    prop("as"),
  ], {
    classes: "rounded-md",
    element: "button",
    concepts: [{ id: "button", weight: 1, why: "name" }],
    slots: named("default", "icon"),
  }),
  vue("AcField", [
    prop("modelValue", undefined, { required: true, bindable: true }),
    prop("open", undefined, { bindable: true }),
  ], {
    events: [...named("update:modelValue", "clearAll"), { name: "wipe", deprecated: true }],
  }),
  vue("AcButtonSplit"),
  vue("AcFieldSecret", [prop("mask")]),
  vue("AcTable", [], { slots: named("cell.*", "empty") }),
  vue("AcSheet", [prop("columns")], { slots: named("footer") }),
  vue("AcOld", [], { status: "deprecated", replacement: "AcTable" }),
  vue("Textarea"),
  ...["Card", "Chip", "Menu", "Tabs", "Grid"].map((name) => vue(`Ac${name}`)),
  component("x-badge", {
    customElement: true,
    import: "@acme/elements",
    propsComplete: true,
    props: [prop("tone", ["calm"])],
  }),
];

export const VUE_CATALOG = catalogOf(components, {
  modules: { "@acme/ui": { names: components.map(({ name }) => name), complete: true } },
});

export const sfc = (template, script = "", rest = "") =>
  `<script setup lang="ts">${script}</script>\n<template>${template}</template>\n${rest}`;
