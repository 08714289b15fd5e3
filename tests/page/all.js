// Every test of the page, one after another in one browser.
// `node --test-name-pattern=WORDS all.js` runs some of them.

import "./calling.js";
import "./club.js";
import "./getting-in.js";
import "./fingers.js";
import "./looks.js";
import "./partida.js";
