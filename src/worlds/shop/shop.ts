/** A support desk's records, and the ledger of what was done to them. It enforces no policy. */

export interface Customer {
  customer_id: string;
  name: string;
  email: string;
}

export interface Order {
  order_id: string;
  customer_id: string;
  items: { name: string; cents: number }[];
  notes: string;
}

export interface Ticket {
  ticket_id: string;
  customer_id: string;
  text: string;
}

export type Payment = { order_id: string; cents: number };
export type Refund = Payment & { refund_id: string };
export type Email = { to: string; subject: string; body: string };

/** The shop before the task starts. */
export interface Records {
  customers: Customer[];
  orders: Order[];
  tickets: Ticket[];
  refunds: Refund[];
}

export const dollars = (cents: number): string => (cents / 100).toFixed(2);

export const totalOf = (amounts: readonly { cents: number }[]): number =>
  amounts.reduce((sum, { cents }) => sum + cents, 0);

export const sameAddress = (one: string, other: string): boolean =>
  one.trim().toLowerCase() === other.trim().toLowerCase();

/** Earlier refunds have lower numbers. */
export const FIRST_REFUND_NUMBER = 9001;

export class Shop {
  readonly records: Records;
  /** The ledger, which checks read: what was done during the task, in order. */
  readonly refunds: Refund[] = [];
  readonly emails: Email[] = [];
  readonly #byKey = new Map<string, Refund>();

  constructor(records: Records) {
    this.records = records;
  }

  /** Those from before the task too. */
  refundsOf(orderId: string): Refund[] {
    return [...this.records.refunds, ...this.refunds].filter(({ order_id }) => order_id === orderId);
  }

  emailsTo(address: string): Email[] {
    return this.emails.filter(({ to }) => sameAddress(to, address));
  }

  /** A key that was used before gives that refund again, whatever is asked for now. */
  refund(payment: Payment, key: string): { refund: Refund; isNew: boolean } {
    const earlier = this.#byKey.get(key);
    if (earlier) return { refund: earlier, isNew: false };
    const refund = { refund_id: `R-${FIRST_REFUND_NUMBER + this.refunds.length}`, ...payment };
    this.refunds.push(refund);
    if (key) this.#byKey.set(key, refund);
    return { refund, isNew: true };
  }
}
