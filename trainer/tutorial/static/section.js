/** Brings a section's page to life. */

import { wireExercises } from "./exercises.js";
import { annotate } from "./notes.js";
import { offerPhone } from "./phone.js";
import { wirePlayground } from "./playground.js";
import { layTable } from "./tables.js";

const all = (selector) => [...document.querySelectorAll(selector)];

for (const felt of all("figure .felt")) layTable(felt);
for (const playground of all(".playground")) wirePlayground(playground);
wireExercises(all(".exercise"));
offerPhone(all(".to-phone"));
for (const figure of all(".annotated:has(.notes)")) annotate(figure);
// Keys can scroll only what can have the focus.
for (const wide of all(".lesson :is(pre, table)")) wide.tabIndex = 0;
// The tables above it have only now taken up their room.
all(":target")[0]?.scrollIntoView();
