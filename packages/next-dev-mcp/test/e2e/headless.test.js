import { afterAll, beforeAll, expect, test } from "vitest";
import { SWITCHES } from "../../src/browser/switches.js";
import { startApp } from "../support/app.mjs";
import { launchBrowser } from "../support/browser.mjs";
import { LAYOUT } from "../support/pages.mjs";

const files = {
  "app/layout.jsx": LAYOUT,
  "app/abilities/page.jsx": `"use client";
    import { useEffect, useState } from "react";
    console.timeStamp("loaded");
    export default function Page() {
      const [seen, setSeen] = useState({});
      useEffect(() => {
        const see = (name, value = true) => setSeen((seen) => ({ ...seen, [name]: value }));
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => requestAnimationFrame(() => see("frame", innerWidth));
        port2.postMessage("");
        console.createTask("task").run(() => see("task"));
      }, []);
      const overlay = () => document.querySelector("nextjs-portal").shadowRoot.childElementCount;
      return <>
        {seen.frame && seen.task && <button onClick={() => setSeen({ ...seen, overlay: overlay() })} />}
        <p>{JSON.stringify(seen)}</p>
      </>;
    }`,
  "app/frames/page.jsx": `export default () => <><img src="/lost.png" /><iframe src="/lost.html" /></>;`,
};

let app;
beforeAll(async () => {
  app = await startApp({ files });
});
afterAll(() => app?.remove());

test("the app keeps what is hidden from React and from Next's overlay", async () => {
  const { text, errors } = await app.call("visit_page", { url: "/abilities", steps: [{ click: "button" }] });
  expect(errors).toEqual([]);
  expect(JSON.parse(text)).toEqual({ frame: 1280, task: true, overlay: 0 });
});

test("a missing image or frame is a failed request, and not the page's status", async () => {
  const { status, failedRequests } = await app.call("visit_page", { url: "/frames" });
  expect(status).toBe(200);
  expect(failedRequests.toSorted((a, b) => a.url.localeCompare(b.url))).toEqual([
    { method: "GET", url: "/lost.html", status: 404 },
    { method: "GET", url: "/lost.png", status: 404 },
  ]);
});

test("the browser's switches disable all that Playwright's do", async () => {
  const disabledBy = (commandLine) => /--disable-features=([\w,]+)/.exec(commandLine)[1].split(",");
  const browser = await launchBrowser();
  try {
    const { commandLine } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getInfo");
    expect(disabledBy(commandLine)).toContain("HttpsUpgrades");
    expect(disabledBy(SWITCHES.join(" "))).toEqual(expect.arrayContaining(disabledBy(commandLine)));
  } finally {
    await browser.close();
  }
});
