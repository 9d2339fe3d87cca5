import assert from "node:assert/strict";
import {
  ALIAS,
  component,
  components,
  detected,
  eachFrom,
  library,
  needs,
  page,
  under,
} from "./support.ts";

const CONTROLS = ["Button", "Input", "Modal"];
const WIDELY_USED = "Measure Markdown Scroller Filter Legend Meter Hint Clock Price".split(" ");
const INNER_CONTROLS =
  "Avatar Badge Card Dialog Divider Menu Popover Radio Select Slider Stack Switch Toast Tooltip"
    .split(" ");
const KIT = "Button Card Stack Tabs";
const pages = (imports) =>
  Object.fromEntries(["a", "b", "c"].map((name) => [`src/pages/${name}.tsx`, page(imports)]));
const app = (files, manifest = {}) => ({
  "package.json": manifest,
  "tsconfig.json": ALIAS,
  ...files,
});
const appWithUi = (times) =>
  app({
    ...components("src/components/ui", ...CONTROLS),
    "src/page.tsx": page(eachFrom("@/components/ui", ...CONTROLS), times),
  });
const SHARED = {
  "package.json": { workspaces: ["apps/*", "packages/*"] },
  "packages/ui/package.json": { name: "@acme/ui", exports: { "./*": "./src/*.tsx" } },
  ...components("packages/ui/src", ...CONTROLS),
};
const consumer = (times) => ({
  "package.json": needs("@acme/ui"),
  "page.tsx": page(eachFrom("@acme/ui", ...CONTROLS), times),
});

const SHAPES = {
  "a library with its companions, and no router, icons or charts": [
    app({
      ...library("@kit/core", KIT),
      ...library("@kit/lab", "Timeline"),
      ...library("@kit/icons", "Star"),
      ...library("@kit/charts", "Pie"),
      ...library("kit-phone", "PhoneField", { peerDependencies: { "@kit/core": "*" } }),
      ...library("tiny-router", "Link Switch Route"),
      ...library("tiny-select", "Select"),
      "src/page.tsx": page({
        "@kit/core": KIT,
        "@kit/lab": "Timeline",
        "@kit/icons": "Star",
        "@kit/charts": "Pie",
        "kit-phone": "PhoneField",
        "tiny-router": "Link Switch Route",
        "tiny-select": "Select",
      }),
    }),
    ["@kit/core", "@kit/lab", "kit-phone"],
  ],
  "one maker's packages that nothing imports yet": [
    app({
      ...library("@kit/core", KIT, { peerDependencies: { react: "*" } }),
      ...library("@kit/select", "Select", { peerDependencies: { react: "*" } }),
    }, needs("@kit/core", "@kit/select")),
    ["@kit/core", "@kit/select"],
  ],
  "a system and the fields beside it, without the forms that are made of them": [
    app({
      ...appWithUi(3),
      ...components("src/components/form", "Label", "Select", "Switch"),
      ...Object.fromEntries(["Billing", "Profile", "Invite"].map((name) => [
        `src/components/form/${name}.tsx`,
        page(eachFrom(".", "Label", "Select", "Switch")) + component(name),
      ])),
      ...pages(eachFrom("@/components/form", "Billing")),
    }),
    ["./src/components/ui", "./src/components/form/{Label.tsx,Select.tsx,Switch.tsx}"],
  ],
  "an app with a main file and a barrel, which is no library": [
    app({
      ...library("kit", KIT),
      "lib/index.ts": 'export * from "./parts";',
      "lib/parts.tsx": CONTROLS.map((name) => component(name)).join("\n"),
      "app/page.tsx": page({ kit: KIT }),
    }, { name: "app", main: "expo-router/entry", ...needs("expo", "kit") }),
    ["kit"],
  ],
  "a library, and no route that shows it": [
    app({
      ...library("kit", KIT),
      "app/uikit/button/page.tsx": page({ kit: KIT }),
      "app/uikit/table/page.tsx": page({ kit: KIT }),
    }),
    ["kit"],
  ],
  "a library and the wrappers round it": [
    app({
      ...library("kit", KIT),
      "src/components/ui/Field.tsx": page({ kit: "Stack" }) + component("Field"),
      "src/page.tsx": page({ kit: KIT, "@/components/ui/Field": "Field" }),
    }),
    ["./src/components/ui", "kit"],
  ],
  "wrappers without the library that only they render": [
    app({
      ...library("kit", KIT),
      "src/components/ui/Field.tsx": page({ kit: KIT }) + component("Field"),
      "src/page.tsx": page({ "@/components/ui/Field": "Field" }),
    }),
    ["./src/components/ui"],
  ],
  "a library that the app renders through a file of its own": [
    app({
      ...library("kit", KIT),
      "src/kit.ts": 'export * from "./client";',
      "src/client.ts":
        '"use client"; import { Button } from "kit"; export { Button }; export * from "kit";',
      "src/page.tsx": page({ "@/kit": KIT }),
    }),
    ["kit"],
  ],
  "a folder that can only be a system, whatever its components are called": [
    app(components("src/ds", ..."ABCDEFGHIJKLMNOP".split("").map((letter) => `${letter}orse`))),
    ["./src/ds"],
  ],
  "a shared folder of an app that lies in `assets`": [
    {
      "package.json": {},
      ...components("assets/js/parts", ...CONTROLS),
      "assets/js/app.tsx": page(eachFrom("./parts", ...CONTROLS)),
    },
    ["./assets/js/parts"],
  ],
  "a library that serves for a few controls beside the project's own": [
    {
      ...appWithUi(100),
      ...library("kit", "Table Tree Upload", { description: "A design system" }),
      "src/admin.tsx": page({ kit: "Table Tree Upload" }),
    },
    ["./src/components/ui", "kit"],
  ],
  "a package that is named like a system, before any app imports it": [
    {
      "package.json": { workspaces: ["packages/*"] },
      "packages/ui/package.json": { name: "@acme/ui" },
      ...components("packages/ui", "Button"),
    },
    ["./packages/ui"],
  ],
  "a shared folder of any name, and no folder of features": [
    app({
      ...components("src/bricks", ...CONTROLS),
      ...components("src/components", "InvoiceRow", "Signup", "Billing"),
      ...pages(eachFrom("@/bricks", ...CONTROLS)),
      "src/App.tsx": page(eachFrom("@/components", "InvoiceRow", "Signup", "Billing")),
    }),
    ["./src/bricks"],
  ],
  "no feature for the icon that it exports, or whose hook is a store": [
    app({
      ...components("src/components", ...CONTROLS, "Orders", "Invoices"),
      "src/components/Filters.tsx": `${component("Filters")}\n${component("ReloadIcon")}`,
      "src/components/Pagination.tsx": `import { useShop } from "@/shop";\n${
        component("Pagination")
      }`,
      "src/components/Avatar.tsx": `useSession();\n${component("Avatar")}`,
      "src/pages/e.tsx": page(eachFrom("@/components", "Pagination")),
      "src/shop.ts": 'import { create } from "zustand"; export const useShop = create();',
      ...components("src/components", "Basket", "Checkout", "Delivery", "Toggle"),
      ...pages({
        ...eachFrom("@/components", ...CONTROLS, "Avatar"),
        "@/components/Filters": "ReloadIcon",
      }),
      "src/pages/d.tsx": page(
        eachFrom("@/components", "Orders", "Invoices", "Filters", "Basket", "Checkout", "Delivery"),
      ),
    }),
    ["./src/components/{Avatar.tsx,Button.tsx,Input.tsx,Modal.tsx,Toggle.tsx}"],
  ],
  "a folder that is called shared, however little renders it": [
    app({
      ...components("src/components/core", "Loader", "TimespanInput", "FileSize"),
      ...components("src/components/shop", ...WIDELY_USED),
      "src/pages/shop.tsx": page({
        ...eachFrom("@/components/shop", ...WIDELY_USED),
        ...eachFrom("@/components/core", "Loader", "TimespanInput", "FileSize"),
      }),
    }),
    ["./src/components/core"],
  ],
  "the components of a published product, which exports few of them": [
    {
      "package.json": { name: "editor", main: "index.tsx", peerDependencies: { react: "*" } },
      "index.tsx": CONTROLS.map((name) => `export * from "./components/${name}";`).join("\n"),
      ...components("components", ...CONTROLS, ...INNER_CONTROLS),
      "actions/all.tsx": page(eachFrom("../components", ...INNER_CONTROLS)),
    },
    ["./components"],
  ],
  "a folder `views` of shared components with the rest": [
    app({
      ...components("src/components/input", ...CONTROLS),
      ...components("src/components/views", "Drawer", "Hint", "Legend"),
      ...pages({
        ...eachFrom("@/components/input", ...CONTROLS),
        ...eachFrom("@/components/views", "Drawer", "Hint", "Legend"),
      }),
    }),
    ["./src/components"],
  ],
  "a control that the whole app renders, wherever it lies, and no tags for statements": [
    app({
      ...library("kit", KIT),
      ...library("ifs", "If Then Else Switch", { description: "React components for conditions" }),
      ...components("src/shop", "Spinner"),
      ...Object.fromEntries([..."abcde"].map((name) => [
        `src/features/${name}/page.tsx`,
        page({ kit: KIT, ifs: "If Then Else Switch", "@/shop/Spinner": "Spinner" }),
      ])),
    }, needs("kit", "ifs")),
    ["./src/shop/Spinner.tsx", "kit"],
  ],
  "a wrapper that many files render, from among the app's other components": [
    app({
      ...library("kit", KIT),
      ...components("src/components", "MutedText", "Layout", "QuotaCard"),
      ...Object.fromEntries([..."abcde"].map((name) => [
        `src/pages/${name}.tsx`,
        page({ kit: KIT, ...eachFrom("@/components", "MutedText", "Layout") }),
      ])),
      "src/pages/quota.tsx": page(eachFrom("@/components", "QuotaCard", "Invoices", "Plans")),
      ...components("src/components", "Invoices", "Plans"),
    }, needs("kit")),
    ["./src/components/{Layout.tsx,MutedText.tsx}", "kit"],
  ],
  "a much-used wrapper from a shared folder among the features": [
    app({
      ...library("kit", KIT),
      ...components("src/features/shared", "AppHeader", "Rare"),
      ...Object.fromEntries([..."abcde"].map((name) => [
        `src/pages/${name}.tsx`,
        page({ kit: KIT, "@/features/shared/AppHeader": "AppHeader" }),
      ])),
    }, needs("kit")),
    ["./src/features/shared/AppHeader.tsx", "kit"],
  ],
  "a file of styled wrappers that many pages render": [
    app({
      ...library("kit", KIT),
      ...components("src/styled", "ActionCard"),
      ...Object.fromEntries([..."abcde"].map((name) => [
        `src/pages/${name}.tsx`,
        page({ kit: KIT, "@/styled/ActionCard": "ActionCard" }),
      ])),
    }, needs("kit")),
    ["./src/styled/ActionCard.tsx", "kit"],
  ],
  "a folder of widgets that are controls": [
    app({
      ...components(
        "src/widgets",
        ..."Button Label Menu Switch Tooltip Dialog GuestMark".split(" "),
      ),
      ...pages(Object.fromEntries(
        "Button Label Menu Switch Tooltip Dialog".split(" ").map((
          name,
        ) => [`@/widgets/${name}`, name]),
      )),
    }),
    ["./src/widgets"],
  ],
  "each major version of a library apart": [
    Object.assign(
      {},
      ...["5.0.0", "6.0.0"].map((version, i) =>
        under(`app${i}`, {
          "package.json": needs("kit"),
          ...library("kit", KIT, { version }),
          "page.tsx": page({ kit: KIT }, 5 - i),
        })
      ),
    ),
    ["kit", ["app1", "kit"]],
  ],
  "a shared folder of one control beside the system": [
    app({
      ...components("src/components/ui", ...CONTROLS),
      ...components("src/components/shared", "ProgressBar"),
      ...pages({
        ...eachFrom("@/components/ui", ...CONTROLS),
        "@/components/shared/ProgressBar": "ProgressBar",
      }),
    }),
    ["./src/components/ui", "./src/components/shared"],
  ],
  "what many files take from one feature's kit": [
    app({
      ...components("src/components/ui", ...CONTROLS),
      ...components("src/checkout/ui-kit", "LoadingSpinner"),
      ...Object.fromEntries([..."abcde"].map((name) => [
        `src/checkout/${name}.tsx`,
        page({ "@/checkout/ui-kit/LoadingSpinner": "LoadingSpinner" }),
      ])),
      ...components("src/account", ..."A B C D E F G H".split(" ").map((one) => `Step${one}`)),
    }),
    ["./src/components/ui", "./src/checkout/ui-kit/LoadingSpinner.tsx"],
  ],
  "a kit for layout beside the library": [
    app({
      ...library("kit", KIT),
      ...library("boxes", "Flexbox Center"),
      ...pages({ kit: KIT, boxes: "Flexbox Center" }),
    }, needs("kit", "boxes")),
    ["kit", "boxes"],
  ],
  "a library behind a file that has markup of its own": [
    app({
      ...library("kit", KIT),
      "src/common.tsx":
        `import Button from "kit/lib/button"; import { Card, Stack, Tabs } from "kit";
        const { Panel } = Tabs; export const Note = () => <p />; export { Button, Card, Stack, Panel };`,
      ...pages({ "@/common": "Button Card Stack Panel" }),
    }, needs("kit")),
    ["kit"],
  ],
  "a folder that one control names, whatever its pieces are called, and no set of icons": [
    app({
      ...library("feather", "Calendar Link Menu Image", { description: "Feather icons for React" }),
      ...components("src/components", ...CONTROLS, ...WIDELY_USED),
      ...components("src/components/Table", "Cell", "Sorter"),
      "src/pages/all.tsx": page({
        ...eachFrom("@/components", ...CONTROLS, ...WIDELY_USED),
        ...eachFrom("@/components/Table", "Cell"),
      }),
      "src/pages/other.tsx": page({
        ...eachFrom("@/components/Table", "Sorter"),
        feather: "Calendar Link Menu Image",
      }),
    }, needs("feather")),
    ["./src/components/{Button.tsx,Input.tsx,Modal.tsx,Table}"],
  ],
  "a published product, and the elements that it is built with": [
    {
      "package.json": { name: "viewer", main: "src/index.ts", peerDependencies: { react: "*" } },
      "src/index.ts": [...CONTROLS, ...WIDELY_USED, "Viewer"].map((name) =>
        `export * from "./parts/${name}";`
      ).join("\n"),
      ...components("src/parts", ...CONTROLS, ...WIDELY_USED),
      ...components("src/common-elements", ...INNER_CONTROLS.slice(0, 10)),
      "src/parts/Viewer.tsx": `${
        page(eachFrom("../common-elements", ...INNER_CONTROLS.slice(0, 10)))
      } ${component("Viewer")}`,
    },
    ["./src", "./src/common-elements"],
  ],
  "a component that reads only its theme from a store, and a button that ends like an icon": [
    app({
      ...components("src/components", ...CONTROLS, ...WIDELY_USED, "ButtonIcon"),
      "src/components/StyledSwitch.tsx": `useAtomValue(themeAtom);\n${component("StyledSwitch")}`,
      "src/pages/all.tsx": page(
        eachFrom("@/components", ...CONTROLS, ...WIDELY_USED, "StyledSwitch"),
      ),
    }),
    ["./src/components/{Button.tsx,ButtonIcon.tsx,Input.tsx,Modal.tsx,StyledSwitch.tsx}"],
  ],
  "the kits that registries have copied beside shadcn's folder": [
    app({
      "components.json": { aliases: { ui: "@/components/ui", components: "@/components" } },
      ...components("src/components/ui", ...CONTROLS),
      ...components("src/components/chat-kit", "Message"),
      ...components("src/components/billing", "Invoice"),
      "src/page.tsx": page({
        "@/components/chat-kit/Message": "Message",
        "@/components/billing/Invoice": "Invoice",
      }),
    }),
    ["./src/components/ui", "./src/components/chat-kit"],
  ],
  "no folder that is named for a page, and serves few": [
    app({
      ...components("src/components/upload", "Dropzone", "FileList", "CopyField"),
      ...components("src/components/shop", ...WIDELY_USED),
      "src/pages/shop.tsx": page(eachFrom("@/components/shop", ...WIDELY_USED)),
      ...library("kit", KIT),
      "src/pages/upload/index.tsx": page({
        kit: KIT,
        ...eachFrom("@/components/upload", "Dropzone", "FileList", "CopyField"),
      }),
    }, needs("kit")),
    ["kit"],
  ],
  "the whole of a folder with many shared components, where the features are elsewhere": [
    app({
      ...components("src/Components", ...CONTROLS, ...WIDELY_USED),
      ...components("src/Components/Page", "PageFrame"),
      ...components("src/Shop", ...WIDELY_USED.flatMap((name) => [`Old${name}`, `New${name}`])),
      ...pages(eachFrom("@/Components", ...CONTROLS, ...WIDELY_USED)),
    }),
    ["./src/Components"],
  ],
  "the shared components among features": [
    app({
      ...components("src/components", ...CONTROLS, "Cart", "Signup", "Billing", "Orders"),
      "src/components/Avatar.tsx": "export const Avatar = () => <img src={useUserQuery().url} />;",
      "src/App.tsx": page(
        eachFrom("@/components", ...CONTROLS, "Avatar", "Cart", "Signup", "Billing", "Orders"),
      ),
    }),
    ["./src/components/{Button.tsx,Input.tsx,Modal.tsx}"],
  ],
  "the shared `ui` where every feature has one": [
    app({
      ...components("src/shared/ui", ...CONTROLS),
      ...components("src/features/cart/ui", "CartRow", "Checkout"),
      ...pages({
        ...eachFrom("@/shared/ui", ...CONTROLS),
        ...eachFrom("@/features/cart/ui", "CartRow", "Checkout"),
      }),
    }),
    ["./src/shared/ui"],
  ],
  "components behind a barrel, in JavaScript, by a bare baseUrl": [
    {
      "package.json": {},
      "jsconfig.json": { compilerOptions: { baseUrl: "src" } },
      ...Object.fromEntries(
        CONTROLS.map((name) => [`src/parts/${name}.js`, "export default () => <b />;"]),
      ),
      "src/parts/index.js": CONTROLS.map((name) =>
        `export { default as ${name} } from "./${name}";`
      )
        .join("\n"),
      "src/App.js": page({ parts: CONTROLS.join(" ") }),
    },
    ["./src/parts"],
  ],
  "an app below a root that is no package": [
    under("frontend", {
      "package.json": needs("kit"),
      ...library("kit", KIT),
      "a.tsx": page({ kit: KIT }),
    }),
    ["kit"],
  ],
  "one workspace package for two apps, and none for mail": [
    {
      ...SHARED,
      ...under("apps/web", consumer(5)),
      ...under("apps/admin", consumer(4)),
      "packages/email/package.json": { name: "@acme/email" },
      ...components("packages/email/components/ui", ...CONTROLS),
    },
    ["./packages/ui"],
  ],
  "an app that adds a folder of its own to the shared package": [
    {
      ...SHARED,
      ...under("apps/web", consumer(20)),
      ...under("apps/admin", { ...appWithUi(4), ...consumer(4) }),
    },
    ["./packages/ui", ["apps/admin", "./src/components/ui", "../../packages/ui"]],
  ],
  "a library, and not its docs or its examples": [
    {
      "package.json": { workspaces: ["*"] },
      "kit/package.json": { name: "kit", exports: { ".": "./dist/index.js" } },
      "kit/src/index.ts": CONTROLS.map((name) => `export * from "./${name}";`).join("\n"),
      ...components("kit/src", ...CONTROLS),
      ...under("docs", appWithUi(30)),
      ...under("examples/shop", appWithUi(30)),
    },
    ["./kit", ["docs", "./src/components/ui"]],
  ],
  "a library of Nx, which has no package.json": [
    {
      "package.json": {},
      "tsconfig.base.json": { compilerOptions: { paths: { "@org/ui": ["libs/ui/src/index.ts"] } } },
      "libs/ui/project.json": {},
      "libs/ui/src/index.ts": 'export * from "./lib/Button";',
      ...components("libs/ui/src/lib", "Button"),
      "apps/shop/project.json": {},
      "apps/shop/src/app.tsx": page({ "@org/ui": "Button" }),
    },
    ["./libs/ui"],
  ],
  "the system in use, and neither its demos nor a variant that nothing renders": [
    app({
      ...appWithUi(4),
      ...components("src/native/ui", ...CONTROLS),
      ...components("src/examples", "BasicButton", "BasicInput", "BasicModal"),
      "src/gallery.tsx": page(eachFrom("@/examples", "BasicButton", "BasicInput", "BasicModal")),
    }),
    ["./src/components/ui"],
  ],
  "components to copy, which nothing renders": [
    app(components("src/components", ...CONTROLS, "Card", "Tabs", "Toast", "Tracker")),
    ["./src/components"],
  ],
};

for (const [name, [files, expected]] of Object.entries(SHAPES)) {
  Deno.test(`a bare index takes ${name}`, async () => {
    assert.deepEqual(await detected(files), expected);
  });
}

Deno.test("a library that is not installed, or a framework that is not read, is named", async () => {
  await assert.rejects(
    detected(under("web", { "package.json": needs("kit"), "a.tsx": page({ kit: KIT }) })),
    { message: /kit, which the project builds with: it is not installed/, hint: /in web/ },
  );
  for (
    const [file, title] of [["a.marko", "Marko"], ["a.gts", "Ember"]]
  ) {
    await assert.rejects(
      detected({ "package.json": {}, [`src/components/ui/${file}`]: "" }),
      new RegExp(`dsx does not read ${title}`),
    );
  }
});

Deno.test("barrels that export each other, and files that do not parse, come to an end", async () => {
  const files = app({
    "src/ui/index.ts": 'export * from "./more"; export { Gone } from "./more";',
    "src/ui/more.ts":
      'export * from "./index"; export { Gone } from "./index"; export * from "./Button";',
    ...components("src/ui", "Button"),
    "src/page.tsx": page({ "@/ui": "Button Gone" }),
    "src/cut.tsx": 'import { Button from "@/ui"; <Button />',
  });
  assert.deepEqual(await detected(files), ["./src/ui"]);
});

Deno.test("beside a system, a plain control that two files render is taken, and a feature's part is not", async () => {
  const imports = {
    ...eachFrom("@/components/ui", "Button"),
    ...eachFrom("@/components", "Pagination", "PlanCard"),
  };
  const files = app({
    ...components("src/components/ui", "Button", "Input", "Modal"),
    ...components("src/components", "Pagination", "PlanCard", "Checkout", "Basket", "Receipt"),
    "src/pages/a.tsx": page(imports),
    "src/pages/b.tsx": page(imports),
  });
  assert.deepEqual(await detected(files), [
    "./src/components/ui",
    "./src/components/Pagination.tsx",
  ]);
});

Deno.test("beside a system, a kind of field and the block of a folder of one kind are taken", async () => {
  const files = app({
    ...components("src/components/ui", "Button", "Input", "Card"),
    ...components("src/components", "InputUrl", "Checkout", "Basket", "Receipt"),
    ...components("src/components/dialogs", "Modal"),
    ...Object.fromEntries(
      [..."ABCDE"].map((
        name,
      ) => [`src/components/dialogs/Plan${name}.tsx`, page({ "./Modal": "Modal" })]),
    ),
    "src/page.tsx": page({
      "@/components/ui/Button": "Button",
      "@/components/InputUrl": "InputUrl",
    }),
  });
  assert.deepEqual(await detected(files), [
    "./src/components/ui",
    "./src/components/{InputUrl.tsx,dialogs/Modal.tsx}",
  ]);
});
