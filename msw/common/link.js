/** A widget's line to its kernel. It notices when answers stop, says so, and refuses more. */
import { make } from "./dom.js";
import { KernelWatch } from "./kernel.js";

/** @import { Widget } from "./widget.js" */

/** @typedef {"live" | "waiting" | "gone"} LinkState */

/**
 * @typedef {object} Question a message that waits for its answer
 * @property {number} ticket
 * @property {number} sentAt
 * @property {boolean} metIdleKernel if so, the time that it takes is the link's own
 */

/** How much longer than usual an answer may take. */
const PATIENCE_MS = 1000;
/** What is usual is the quickest of the last few answers, so a slow link is not called busy. */
const ROUND_TRIPS_KEPT = 5;
const LONGEST_USUAL_MS = 2000;
/** An answer can be lost, as when the network drops, so a long wait is no reason to stop asking. */
const ASK_AGAIN_MS = 4000;
const PING = { do: "ping" };

export class Link {
  /**
   * @param {Widget} widget
   * @param {() => void} onChange is called whenever the link's state has changed
   */
  constructor(widget, onChange) {
    this.model = widget.model;
    this.onChange = onChange;
    /** @type {LinkState} */
    this.state = "live";
    /** Says what is wrong, and has `data-kernel`. It is hidden while the link is live. */
    this.notice = make("div", "msw msw-kernel");
    this.notice.role = "status";

    /** @type {Question[]} oldest first */
    this.unanswered = [];
    /** @type {object[] | null} clicks that wait to see whether a busy kernel answers at all */
    this.held = null;
    /** @type {number[]} */
    this.roundTrips = [];
    this.isOverdue = false;
    this.cannotSend = false;
    this.timer = 0;

    this.kernel = new KernelWatch(widget, () => this.update());
    /** @param {{answered?: number}} message */
    this.onMessage = ({ answered }) => this.onAnswer(answered);
    this.model.on("msg:custom", this.onMessage);
    this.drawState();
  }

  /**
   * Sends what the user waits for. Returns false, and sends nothing, unless the link is live.
   * While a cell runs, only the first message goes at once. The others are dropped if that one
   * gets no answer in time: they were made blind, and must not be carried out when the cell ends.
   * @param {object} message
   */
  send(message) {
    this.update();
    if (this.state !== "live") return false;
    if (this.held) {
      this.held.push(message);
      return true;
    }
    const isFirst = this.unanswered.length === 0;
    if (isFirst && this.kernel.isBusy) this.held = [];
    this.ask(message);
    if (isFirst) this.startWaiting();
    return true;
  }

  /** Finds out whether the kernel answers, after the user has acted on it in another way. */
  ping() {
    this.send(PING);
  }

  /**
   * Sends what nobody waits for. A busy kernel gets it later.
   * @param {object} message
   */
  tell(message) {
    if (this.kernel.hasEnded) return;
    try {
      this.model.send(message);
    } catch {
      this.cannotSend = true; // JupyterLab throws if the widget's kernel is no longer its own
      this.update();
    }
  }

  close() {
    clearTimeout(this.timer);
    this.kernel.close();
    this.model.off("msg:custom", this.onMessage);
  }

  /** @param {object} message */
  ask(message) {
    const ticket = Math.random(); // all views of a widget, in every tab, hear all its answers
    this.unanswered.push({ ticket, sentAt: performance.now(), metIdleKernel: !this.kernel.isBusy });
    this.tell({ ...message, ticket });
  }

  /** @param {number | undefined} ticket */
  onAnswer(ticket) {
    const index = this.unanswered.findIndex((question) => question.ticket === ticket);
    if (index === -1) return;
    // A kernel answers in order, so it is done with the earlier ones too.
    const { sentAt, metIdleKernel } = this.unanswered[index];
    this.unanswered.splice(0, index + 1);
    if (metIdleKernel) this.noteRoundTrip(performance.now() - sentAt);

    for (const message of this.held ?? []) this.ask(message);
    this.held = null;
    this.isOverdue = false;
    clearTimeout(this.timer);
    if (this.unanswered.length > 0) this.startWaiting();
    this.update();
  }

  /** @param {number} milliseconds */
  noteRoundTrip(milliseconds) {
    this.roundTrips = [...this.roundTrips, milliseconds].slice(-ROUND_TRIPS_KEPT);
  }

  startWaiting() {
    const quickest = this.roundTrips.length ? Math.min(...this.roundTrips) : 0;
    const usual = Math.min(quickest, LONGEST_USUAL_MS);
    this.timer = window.setTimeout(() => this.giveUpWaiting(), PATIENCE_MS + usual);
  }

  giveUpWaiting() {
    this.isOverdue = true;
    this.held = null;
    this.update();
    this.askAgainLater();
  }

  askAgainLater() {
    if (this.kernel.hasEnded) return;
    this.timer = window.setTimeout(() => {
      this.ask(PING);
      this.askAgainLater();
    }, ASK_AGAIN_MS);
  }

  update() {
    const before = this.state;
    this.drawState();
    if (this.state !== before) this.onChange();
  }

  drawState() {
    const trouble = this.trouble();
    const sentence = trouble ? this.model.get("troubles")[trouble] : "";
    if (this.notice.textContent !== sentence) this.notice.textContent = sentence;
    this.notice.hidden = !trouble;
    if (trouble) {
      this.state = trouble === "busy" ? "waiting" : "gone";
      this.notice.dataset.kernel = this.state;
    } else {
      this.state = "live";
      delete this.notice.dataset.kernel;
    }
  }

  /** The key of a sentence in `kernel.toml`, or null if all is well. */
  trouble() {
    if (this.kernel.hasEnded || this.cannotSend) return "ended";
    if (this.kernel.isCutOff) return "cut_off";
    return this.isOverdue ? "busy" : null;
  }
}
