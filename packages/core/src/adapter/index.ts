export { attachHost, hostContext, hostOf, type Host, type RouteParams } from "./host.js";
export {
  appAnswered,
  checkedBase,
  createMountMatcher,
  type MountMatch,
  type MountMatcher,
  type MountOptions,
  withoutSlash,
} from "./mount.js";
