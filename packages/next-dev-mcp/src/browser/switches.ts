/** What makes sense for a person's browsing, and costs a tenth of a sweep's time. */
const SLOW = [
  // A new frame and compositor for each document.
  "RenderDocument",
  // These two work on a script off the main thread, though the page before has left it compiled in memory.
  "ScriptStreaming",
  "BackgroundResourceFetch",
  // Web pages of their own in each window, for an address bar that nobody types in.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
];

/**
 * Chromium reads only the last `--disable-features`, so ours must name Playwright's too. They keep the browser off
 * the network and clear of known bugs. A test holds this list to the installed Playwright's.
 */
const PLAYWRIGHTS = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "msEdgeUpdateLaunchServicesPreferredVersion",
  "msForceBrowserSignIn",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
];

/** The headless browser's command line, after Playwright's own. */
export const SWITCHES = [
  `--disable-features=${[...PLAYWRIGHTS, ...SLOW].join(",")}`,
  // A throwaway profile keeps no code cache, yet each page would write one for each script.
  "--v8-cache-options=none",
  // Optimised code is lost with its document, which is gone before this compiler's work has paid.
  "--js-flags=--no-maglev",
];
