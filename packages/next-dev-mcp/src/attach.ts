import { announceServer, projectToken } from "./access/state-folder.js";
import { createDevServer } from "./dev-server.js";
import { watchServerErrors } from "./errors/from-server.js";
import { frontDoor, MCP_PATH } from "./http/front-door.js";
import { OwnAddress } from "./http/own-address.js";
import { intercept } from "./next/intercept.js";
import type { NextDev } from "./next/next-dev.js";
import { tapSpans } from "./next/tracer.js";
import { tapValidation } from "./next/validation.js";

/** Starts watching a dev server. The MCP server and the browser are loaded only when first called for. */
export function attach(next: NextDev): void {
  const token = projectToken(next.dir);
  const endpointPath = next.config.basePath + MCP_PATH;
  const address = new OwnAddress(next.origin, endpointPath, (origin) =>
    announceServer(next.dir, origin + endpointPath, token),
  );
  const dev = createDevServer(next, token, () => address.origin);

  intercept(next, frontDoor(dev, address));
  dev.logs.tapOutput();
  watchServerErrors(dev.requests, dev.ledger);
  tapSpans(next, (span, work) => dev.requests.span(span, work));
  tapValidation(next, {
    started: (done) => dev.requests.current?.check?.validations.push(done),
    foundErrors() {
      const check = dev.requests.current?.check;
      if (check) check.errorsUnderWay = true;
    },
  });
}
