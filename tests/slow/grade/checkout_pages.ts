// Four model-written answers to basket-checkout on the sample system, the best first.

const EXCELLENT = `import { useState } from "react";
import { Button, Card, Column, Facts, Field, Form, Input, Masthead, Notice, OneOf, Page, Split } from "@/ds";

const COFFEE = 24;
const SPEEDS: Record<string, number> = { Standard: 3, Express: 6, "Same day": 10 };
const pounds = (amount: number) => "£" + amount.toFixed(2);

export default function App() {
  const [speed, setSpeed] = useState("Standard");
  const [code, setCode] = useState("");
  const [tried, setTried] = useState("");
  const [name, setName] = useState<string>();
  const discount = tried === "BEANS10" ? COFFEE / 10 : 0;
  const summary = (
    <Card>
      <Card.Header title="Order summary" />
      <Facts>
        <Facts.Item term="Two bags of coffee">{pounds(COFFEE)}</Facts.Item>
        <Facts.Item term="Postage">{pounds(SPEEDS[speed])}</Facts.Item>
        {discount > 0 && <Facts.Item term="Discount">−{pounds(discount)}</Facts.Item>}
        <Facts.Item term="Total">{pounds(COFFEE + SPEEDS[speed] - discount)}</Facts.Item>
      </Facts>
      <Field label="Discount code" problem={tried && !discount ? "That code is not valid" : undefined}>
        <Input value={code} onChange={(event) => setCode(event.target.value)} />
      </Field>
      <Button onClick={() => setTried(code)}>Apply</Button>
    </Card>
  );
  return (
    <Page>
      <Masthead title="Checkout" />
      <Column>
        <Split aside={summary}>
          <Form onSend={(data) => setName(String(data.get("name")))}>
            <Field label="Name" problem={name === "" ? "Enter your name" : undefined}>
              <Input name="name" />
            </Field>
            <Field label="Address"><Input name="address" /></Field>
            <OneOf label="Delivery" value={speed} onValue={setSpeed} boxed>
              {Object.entries(SPEEDS).map(([label, price]) => (
                <OneOf.Option key={label} value={label} label={label} help={pounds(price)} />
              ))}
            </OneOf>
            <Button type="submit" voice="loud">Place order</Button>
            {name && <Notice mood="good">Thank you, {name}</Notice>}
          </Form>
        </Split>
      </Column>
    </Page>
  );
}
`;

export const CHECKOUT_PAGES = {
  excellent: EXCELLENT,
  half: EXCELLENT.replace("COFFEE + SPEEDS[speed] - discount", "COFFEE + SPEEDS.Standard")
    .replace("setTried(code)", `setTried("")`),
  "off-screen": EXCELLENT.replace("<Column>", `<Column className="ml-250 w-250">`),
  lorem: `import { Button, Card, Field, Input, Masthead, Notice, OneOf, Page } from "@/ds";

export default function App() {
  return (
    <Page>
      <Masthead title="Lorem Ipsum" />
      <Card>
        <Field label="Dolor"><Input /></Field>
        <OneOf label="Sit amet"><OneOf.Option value="a" label="Consectetur" /></OneOf>
        <Notice>Adipiscing elit</Notice>
        <Button>Sed do</Button>
      </Card>
    </Page>
  );
}
`,
};
