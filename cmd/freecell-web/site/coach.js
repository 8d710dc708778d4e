// Runs the searches that a game's position calls for, and says how it stands.
import { replay, search } from "./ask.js";
import { movesOf, sharedStart } from "./game.js";
import { explain, plural } from "./words.js";

/** @import { Progress, Reply } from "./engine/index.js" */
/** @import { Game } from "./game.js" */
/**
 * @typedef {object} Standing
 * @property {string} text
 * @property {"good" | "bad" | "busy" | "unknown"} mood
 * @property {"stop" | "shortest" | "retry" | "rewind" | "missed"} [offer] what the player can do about it
 */

// Shortening starts by deciding the game again, which a very hard one should not wait for.
const SHORTENING_NODES = 1_000_000;

/** A coach searches from one position. When a move is made, another takes over. */
export class Coach {
  /** @type {"verdict" | "short" | "shortest" | "loss" | undefined} what it is searching for */
  task;
  /** @type {Progress | undefined} */
  #progress;
  /** @type {Reply<"solve"> | undefined} */
  #lastReply;
  #failure = "";
  #stopper = new AbortController();
  #game;
  #frames;
  #onNews;

  /**
   * @param {Game} game
   * @param {() => void} onNews
   */
  constructor(game, onNews) {
    this.#game = game;
    this.#frames = game.frames;
    this.#onNews = onNews;
  }

  /** Gets the verdict, and then a short solution or the move that lost the game. */
  judge() {
    const game = this.#game;
    this.#frames = game.frames;
    return this.#work(async () => {
      if (game.now.won || game.loss) return;
      if (!game.win) await this.#solve("verdict", { goal: "fast" });
      if (this.#stopper.signal.aborted) return;
      if (this.#lastReply?.verdict === "unsolvable") await this.#findLoss();
      else if (game.win && !game.shortened) await this.#shorten(game.win);
    });
  }

  findShortest() {
    this.#frames = this.#game.frames;
    return this.#work(() => this.#solve("shortest", { goal: "optimal" }));
  }

  /** Ends the search, and keeps the best that it has. */
  stop() {
    this.#stopper.abort();
  }

  dismiss() {
    this.#onNews = () => {};
    this.stop();
  }

  /** @returns {Standing} */
  get standing() {
    const game = this.#game, { win, loss, step } = game;
    if (game.now.won) return { mood: "good", text: `Won in ${plural(step, "move")}.` };
    if (this.#failure) return { mood: "unknown", text: this.#failure, offer: "retry" };
    if (loss?.length === 1) return { mood: "bad", text: "This game cannot be won. Every line of play was ruled out." };
    if (loss) return { mood: "bad", text: `Lost at move ${loss.length - 1}: ${loss.at(-1)?.text}.`, offer: "rewind" };
    if (this.#lastReply?.verdict === "unsolvable") return { mood: "bad", text: "This game can no longer be won.", offer: this.#stopIfLong };
    if (win) return this.#winnable(win.frames.length - 1 - step);
    if (this.task) return { mood: "busy", text: `Searching…${this.#progress ? ` ${this.#searched()}` : ""}`, offer: this.#stopIfLong };
    if (this.#lastReply?.reason === "max-memory") return { mood: "unknown", text: "Unknown: this game needs more memory than the page may use." };
    if (this.#lastReply?.notes && !this.#lastReply.reason) return { mood: "unknown", text: this.#lastReply.notes.join(" ") };
    return { mood: "unknown", text: "Unknown: the search was stopped.", offer: "retry" };
  }

  /**
   * @param {number} left moves in the best solution
   * @returns {Standing}
   */
  #winnable(left) {
    const { step } = this.#game;
    const opening = step === 0 ? "Winnable" : "Still winnable";
    if (this.task === "shortest") return this.#closingIn(step + left);
    if (this.task) return { mood: "good", text: `${opening}. Finding a short solution…`, offer: this.#stopIfLong };
    const found = `${opening} in ${plural(left, "move")}`;
    const { missed, frames } = this.#game, least = this.#game.least - step;
    if (missed) {
      const parting = sharedStart(frames, missed.frames).length - 1, saved = step + left - (missed.frames.length - 1);
      return { mood: "good", text: `${found}. Going back to ${parting ? `move ${parting}` : "the start"} saves ${saved}.`, offer: "missed" };
    }
    if (least >= left) return { mood: "good", text: `${found}, the fewest possible${this.#game.worryBack ? " with no card taken back" : ""}.` };
    const bound = least > 0 ? `; it takes at least ${least}` : "";
    if (this.#lastReply?.reason === "max-memory") return { mood: "good", text: `${found}${bound}. Memory ran out before a proof.` };
    return { mood: "good", text: `${found}${bound}.`, offer: "shortest" };
  }

  /**
   * @param {number} known moves in all, in the best solution from here
   * @returns {Standing}
   */
  #closingIn(known) {
    const from = this.#origin, since = from === this.#game.step ? "" : ` from ${from ? `move ${from}` : "the start"}`;
    const best = Math.min(known - from, this.#progress?.length || known), least = this.#progress?.lower_bound;
    return { mood: "busy", text: `Best so far${since}: ${plural(best, "move")}. ${least ? `It takes at least ${least}.` : "Searching…"}`, offer: "stop" };
  }

  get #origin() {
    return this.#frames.length - 1;
  }

  /** A quick search ends before a button to stop it could be read. */
  get #stopIfLong() {
    return this.#progress ? /** @type {const} */ ("stop") : undefined;
  }

  #searched() {
    return `${this.#progress?.expanded.toLocaleString("en")} positions`;
  }

  /** @param {() => Promise<void>} searches */
  async #work(searches) {
    this.#stopper = new AbortController();
    this.#failure = "";
    try {
      await searches();
    } catch (error) {
      this.#failure = explain(error);
    }
    this.task = this.#progress = undefined;
    this.#onNews();
  }

  /**
   * @param {Coach["task"]} task
   * @returns {import("./engine/index.js").Options}
   */
  #begin(task) {
    this.task = task;
    this.#progress = undefined;
    this.#onNews();
    return {
      signal: this.#stopper.signal,
      onProgress: progress => {
        this.#progress = progress;
        this.#onNews();
      },
    };
  }

  /**
   * @param {Coach["task"]} task
   * @param {{goal?: "fast" | "optimal", max_nodes?: number}} settings
   */
  async #solve(task, settings) {
    const { start, subject } = this.#game, made = movesOf(this.#frames), own = made.length;
    const reply = await search({ op: "solve", ...subject, after: made.join(" "), ...settings }, this.#begin(task));
    this.#lastReply = reply;
    // Once the player has moved on, a new line would change the solution under their hands.
    if (!reply.moves || (task !== "shortest" && this.#game.frames !== this.#frames)) return;
    const { frames } = await replay(start, [...made, reply.moves]);
    const bound = reply.lower_bound ?? Number(task === "shortest");
    this.#game.addWin({ frames, own, least: bound && own + bound, short: task !== "verdict" });
  }

  /** @param {import("./game.js").Win} first is what the player follows if the search ends with no line */
  async #shorten(first) {
    await this.#solve("short", { max_nodes: SHORTENING_NODES });
    if (this.#game.frames !== this.#frames || this.#game.shortened) return;
    this.#game.addWin({ ...first, own: this.#game.step, least: 0, short: true });
  }

  async #findLoss() {
    const frames = this.#frames;
    const start = { ...this.#game.subject, goal: /** @type {const} */ ("fast") };
    if (frames.length === 1) return this.#game.addLoss(frames);
    const options = this.#begin("loss");
    const { lost_at } = await search({ op: "hint", ...start, after: movesOf(frames).join(" ") }, options);
    if (lost_at) return this.#game.addLoss(frames.slice(0, lost_at + 1));
    const { verdict } = await search({ op: "solve", ...start }, options);
    if (verdict === "unsolvable") this.#game.addLoss(frames.slice(0, 1));
  }
}
