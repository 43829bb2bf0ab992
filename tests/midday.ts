const hoursPastNoon = new Date().getUTCHours() - 12;

/** Where it is now about noon. Spending starts again at local midnight, which must not fall inside a test. */
export const MIDDAY_ZONE = `Etc/GMT${hoursPastNoon < 0 ? "" : "+"}${hoursPastNoon}`;
