import fc from "fast-check";
import { between } from "../support/generate.js";

export const ships = fc.record({ guns: between(0, 5), hull: between(1, 9), shields: between(0, 3) });

export const settings = fc.constant({});
