export { listenForKeys } from "./hand.js";
