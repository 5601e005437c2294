export const CONNECTION_LIMITS = {
  messageBytes: 100_000,
  /** A connection may send `burst` messages at once, and `perSecond` after that. */
  burst: 100,
  perSecond: 50,
  /** Messages that wait their turn. */
  unanswered: 400,
  perSeat: 8,
  invitations: 200,
  /** On one campaign's code: open screens, requests that await an answer, and requests in a minute. */
  visitors: 40,
  seatRequests: 12,
  seatRequestsPerMinute: 30,
} as const;

export const TOO_MANY_SCREENS = `This seat is open on ${CONNECTION_LIMITS.perSeat} newer screens. Reload to use it here.`;
