import { hostOf } from "@quayside/mcp-core/adapter";
import { H3, html, HTTPError, redirect } from "h3-v2";
import { expect, test, vi } from "vitest";
import { h3Event, mountMcp, routeParam } from "../src/index.js";

const ours = () => new Response("handler");
const text = async (app, target) => (await app.request(target)).text();
const SHARED = "/.well-known/oauth-authorization-server";

test("serves the endpoint with the event and its params, and leaves other routes alone", async () => {
  const handler = (request) =>
    new Response(`${h3Event(request).context.user} ${routeParam(request, "tenant")}`);
  const app = new H3()
    .use((event) => void (event.context.user = "ada"))
    .use(mountMcp(handler, { path: "/:tenant/mcp" }))
    .get("/acme/other", () => "app");
  expect(await text(app, "/acme/mcp")).toBe("ada acme");
  expect(await text(app, "/acme/other")).toBe("app");
});

test("the slash form is served as h3 serves its own routes, behind middleware for the path", async () => {
  const app = new H3().use(mountMcp(ours)).get("/api/own", () => "own");
  expect([await text(app, "/api/own/"), await text(app, "/api/mcp/")]).toEqual(["own", "handler"]);

  const guarded = new H3().use("/api/mcp", () => "refused").use(mountMcp(ours));
  expect(await text(guarded, "/api/mcp/")).toBe("refused");
});

test("serves below a base path, and tells core of it", async () => {
  const app = new H3().use(mountMcp((request) => new Response(hostOf(request).basePath), { base: "/shop/" }));
  expect(await text(app, "/shop/api/mcp")).toBe("/shop");
  expect((await app.request("/api/mcp")).status).toBe(404);
});

test("hands background work to the host", async () => {
  const work = Promise.resolve();
  const waitUntil = vi.fn();
  const app = new H3().use(mountMcp((request) => (hostOf(request).waitUntil(work), ours())));
  await app.fetch(Object.assign(new Request("http://localhost/api/mcp"), { waitUntil }));
  expect(waitUntil).toHaveBeenCalledExactlyOnceWith(work);
});

test.each([
  ["no route", undefined],
  ["a page as a string", () => "<!doctype html>"],
  ["a page from html()", () => html`<p>Hello</p>`],
  ["a redirect to sign in", () => redirect("/login")],
  ["a 404 Response", () => new Response(null, { status: 404 })],
  ["a returned refusal", () => new HTTPError({ status: 401 })],
  ["a thrown refusal", () => Promise.reject(new HTTPError({ status: 401 }))],
])("serves a shared discovery URL where the app has %s", async (_, route) => {
  const app = new H3().use(mountMcp(ours));
  if (route) app.get("/**", route);
  expect(await text(app, SHARED)).toBe("handler");
});

test.each([
  ["an object", () => ({ issuer: "own" })],
  ["a string", () => '{"issuer":"own"}'],
  ["a Response", () => Response.json({ issuer: "own" })],
])("leaves the app its own document, given as %s", async (_, route) => {
  expect(await text(new H3().use(mountMcp(ours)).get(SHARED, route), SHARED)).toBe('{"issuer":"own"}');
});

test("does not hide the app's failure at a shared discovery URL", async () => {
  const app = new H3().use(mountMcp(ours)).get(SHARED, () => Promise.reject(new HTTPError({ status: 503 })));
  expect((await app.request(SHARED)).status).toBe(503);
});
