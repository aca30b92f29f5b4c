/** The daemon's question about which campaign this world plays. It is open while the daemon asks. */

import { HeatWindow } from "../foundry/window.js";
import { notify, t } from "../foundry/world.js";
import { answerQuestion } from "../link/connection.js";
import { state } from "../link/state.js";
import { listen } from "./clicks.js";
import { paint } from "./paint.js";

export class QuestionWindow extends HeatWindow {
  constructor() {
    super({ id: "question", title: t("pairing.question"), width: 600 });
    listen(this.root, {
      answer: async ({ id = "", world = "" }) => {
        if (!(await answerQuestion(id, world))) notify("warn", state.trouble);
      },
    });
  }

  /** @override */
  draw() {
    if (state.question) paint(this.root, "question", state.question);
    else this.close();
  }
}

/** @type {string | undefined} */
let asked;

/** Opens each question once. A GM who closes it finds it again on the Heat board. */
export function askQuestion() {
  const title = state.question?.title;
  if (title && title !== asked) new QuestionWindow().show();
  asked = title;
}
