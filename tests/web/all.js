// The browser tests. They share one page, and so run one after another.
import test from "node:test";
import { close } from "./harness.js";
import "./vectors.js";
import "./pictures.js";
import "./pages.js";
import "./playing.js";

test("the browser closes", close);
