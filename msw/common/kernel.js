/** What JupyterLab knows of a widget's kernel. Other front ends may not say, and it looks well. */

/** @import { Widget } from "./widget.js" */

/**
 * @typedef {object} Signal
 * @property {(slot: (sender: unknown, news: any) => void) => void} connect
 * @property {(slot: (sender: unknown, news: any) => void) => void} disconnect
 */

/**
 * The part of JupyterLab's kernel connection that is used here.
 * @typedef {object} Kernel
 * @property {string} status
 * @property {string} connectionStatus
 * @property {boolean} isDisposed
 * @property {Signal} statusChanged
 * @property {Signal} connectionStatusChanged
 * @property {Signal} disposed
 * @property {Signal} iopubMessage
 */

const ENDINGS = ["terminating", "restarting", "autorestarting", "dead"];
/** ipywidgets puts this on a widget that a restart has orphaned, or that came from a file. */
const ORPHANED = "jupyter-widgets-disconnected";

export class KernelWatch {
  /**
   * @param {Widget} widget
   * @param {() => void} onNews
   */
  constructor({ model, el }, onNews) {
    /** Null if the notebook has no kernel, and undefined if this front end does not say. */
    this.kernel = model.widget_manager?.kernel;
    this.el = el;
    this.sawItEnd = false;

    /** @type {(sender: unknown, news: any) => void} */
    this.hear = (_, news) => {
      // A kernel that another tab restarts says so only in a message.
      const isLeaving = news?.header?.msg_type === "shutdown_reply";
      if (isLeaving || ENDINGS.includes(news)) this.sawItEnd = true;
      onNews();
    };
    for (const signal of this.signals) signal.connect(this.hear);
  }

  get signals() {
    const { kernel } = this;
    if (!kernel) return [];
    const { statusChanged, connectionStatusChanged, disposed, iopubMessage } = kernel;
    return [statusChanged, connectionStatusChanged, disposed, iopubMessage];
  }

  /** For good: a new kernel knows nothing of this widget. */
  get hasEnded() {
    if (this.sawItEnd || this.el.classList.contains(ORPHANED)) return true;
    return this.kernel === null || Boolean(this.kernel?.isDisposed);
  }

  /** The server is down, or the network is. Either may come back. */
  get isCutOff() {
    return Boolean(this.kernel) && this.kernel?.connectionStatus !== "connected";
  }

  get isBusy() {
    return this.kernel?.status === "busy";
  }

  close() {
    for (const signal of this.signals) signal.disconnect(this.hear);
  }
}
