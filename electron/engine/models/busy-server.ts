// How long to leave a server alone that says it is busy.
const BUSY_STATUSES = [429, 503];
// For a server that names no time. It doubles with each refusal.
const FIRST_WAIT_S = 2;
// The hub counts requests in windows of five minutes, so a longer wait means an outage.
const LONGEST_WAIT_S = 330;
const MAX_WAITS = 3;

export class ServerBusy extends Error {
  readonly status: number;
  private readonly askedSeconds: number | undefined;

  constructor({ status, headers }: Response) {
    super(`status ${status}`);
    this.status = status;
    const retryAfter = headers.get('retry-after') ?? '';
    const untilReset = /\bt=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1];
    // Retry-After is a number of seconds or a date.
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
    this.askedSeconds = [asked, Number(untilReset)].find(Number.isFinite);
  }

  /** Nothing, if it is time to give up. */
  secondsToWait(earlierWaits: number): number | undefined {
    const seconds = Math.max(1, Math.ceil(this.askedSeconds ?? FIRST_WAIT_S * 2 ** earlierWaits));
    return earlierWaits < MAX_WAITS && seconds <= LONGEST_WAIT_S ? seconds : undefined;
  }
}

export const isBusy = ({ status }: Response): boolean => BUSY_STATUSES.includes(status);
