export { simulate } from "./simulate.ts";
export { sharesOf, type Tally } from "./tally.ts";
export { wilsonInterval } from "./wilson.ts";
