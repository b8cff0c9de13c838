// The TV: it only watches, and keeps the whole fight in view.

import { goLive } from "./live.js";
import "./news.js";
import { on } from "./page.js";
import { fit } from "./viewport.js";

on("changed", fit);
goLive();
