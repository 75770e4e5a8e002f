export const LAYOUT = "export default ({ children }) => <html><body>{children}</body></html>;";

/** The source of a server page. */
export const page = (body, head = "") =>
  `${head}\nexport default async function Page({ params }) { return <main>${body}</main>; }`;

/** The source of a client page that runs `effect` once. */
export const client = (effect) => `"use client";
  import { useEffect } from "react";
  export default function Page() { useEffect(() => { ${effect} }, []); return <p>Client</p>; }`;

export const urls = (rows) => rows.map(({ url }) => url).sort();
