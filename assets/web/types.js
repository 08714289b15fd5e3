// What the server sends, as docs/network.md describes it. Only the type checker reads this.

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {string} face
 * @property {string} regular
 * @property {boolean} person
 * @property {boolean} free
 * @property {boolean} away
 */

/**
 * @typedef {object} Lobby
 * @property {Place[]} seats
 * @property {string[]} rules
 * @property {number} coto_length
 * @property {number} cotos
 * @property {boolean} started
 * @property {boolean} door_open
 * @property {string[]} kings
 */

/** @typedef {[seat: number, card: string]} Played */
/** @typedef {Record<"carried" | "cards" | "cantes" | "ultimas", number>} Score */

/**
 * @typedef {object} Count
 * @property {Score[]} scores
 * @property {number | null} winner
 * @property {"points" | "ultimas" | "tute"} won_by
 * @property {number[]} needed
 * @property {boolean} ends_coto
 * @property {boolean} ends_match
 * @property {number[]} awaited
 */

/**
 * Before play begins, only the fields down to `table` are there.
 * @typedef {object} State
 * @property {string} at
 * @property {number | null} seat
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {number[]} points
 * @property {string[]} moves
 * @property {Lobby} table
 * @property {string} since
 * @property {[kind: string, seat: number, detail: string][]} events
 * @property {number | null} turn
 * @property {number} dealer
 * @property {string} trump
 * @property {string | null} pinta
 * @property {number} stock
 * @property {number[]} hand_sizes
 * @property {Played[]} trick
 * @property {{plays: Played[], winner: number} | null} last_trick
 * @property {number[]} tricks_won
 * @property {[seat: number, suit: string, points: number][]} cantes
 * @property {Played | null} exchange
 * @property {Played | null} last_draw
 * @property {boolean} vueltas
 * @property {[malas: number, buenas: number][]} halves
 * @property {number[]} partidas
 * @property {number[]} cotos
 * @property {Count | null} count
 * @property {Record<string, string>} [forbidden]
 * @property {string[]} [awaited_for]
 * @property {boolean} [last_chance]
 */

export {};
