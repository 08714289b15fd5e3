// What the server sends, as docs/network.md describes it. Only the type checker reads this.

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {string} face
 * @property {string} regular
 * @property {boolean} person
 * @property {boolean} free
 * @property {boolean} away
 * @property {string} id
 * @property {boolean} owner
 * @property {boolean} again
 */

/** @typedef {{id: string, name: string, face: string, away: boolean}} Watcher */
/** @typedef {Watcher & {number: number, seat: number | null}} Claim */

/**
 * @typedef {object} You
 * @property {string} id
 * @property {"seated" | "watching" | "waiting"} role
 * @property {boolean} owner
 * @property {string[]} may_admit
 */

/**
 * @typedef {object} Lobby
 * @property {Place[]} seats
 * @property {Claim[]} claims
 * @property {Watcher[]} watchers
 * @property {string[]} rules
 * @property {string} level
 * @property {number} coto_length One, at a table for a single partida.
 * @property {number} cotos
 * @property {boolean} bar As with `calling`, in every deal, and no trick is looked at again.
 * @property {boolean} started
 * @property {boolean} door_open
 * @property {boolean} owner_away
 * @property {string[]} kings
 */

/** @typedef {[seat: number, card: string]} Played */
/** @typedef {"carried" | "cards" | "cantes" | "ultimas"} Part */
/** @typedef {Record<Part, number>} Score */
/** @typedef {[pair: number, part: Part, points: number, card: string | null]} Payment */
/** @typedef {[malas: number, buenas: number]} Halves */

/**
 * Its key names a text. A regular's own line is not among the page's, and comes in each language.
 * @typedef {[seat: number, key: string, suit: string | null, line?: Record<string, string>]} Remark
 */

/**
 * How the table takes something.
 * @typedef {object} Reaction
 * @property {string[]} moods
 * @property {Remark[]} remarks
 * @property {number[]} [points] Each pair's, after an event that pays.
 * @property {Halves[]} [halves]
 */

/**
 * @typedef {object} Count
 * @property {Score[]} scores
 * @property {Payment[]} payments
 * @property {number | null} winner
 * @property {"points" | "ultimas" | "tute" | "call" | "wrong_call" | "thirty"} won_by
 * @property {number | null} caller
 * @property {number[]} needed
 * @property {boolean} ends_coto
 * @property {boolean} ends_match
 * @property {number[]} awaited
 */

/**
 * Before play begins, or while one waits to be let in, only the fields down to `table` are there.
 * @typedef {object} State
 * @property {string} at
 * @property {number | null} seat
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {number[]} points
 * @property {string[]} moves
 * @property {You} you
 * @property {Lobby} table
 * @property {string} since
 * @property {[kind: string, seat: number, detail: string][]} events From `since` to `at`.
 * @property {Reaction[]} reactions One for each event.
 * @property {Reaction | null} closing A greeting, or how the result is taken.
 * @property {number | null} turn
 * @property {number} dealer
 * @property {string} trump
 * @property {string | null} pinta
 * @property {number} stock
 * @property {number[]} hand_sizes
 * @property {Played[]} trick
 * @property {string | null} [best] The card that is winning it.
 * @property {{plays: Played[], winner: number} | null} last_trick
 * @property {number[]} tricks_won
 * @property {[seat: number, suit: string, points: number][]} cantes
 * @property {Played | null} exchange
 * @property {Played | null} last_draw
 * @property {boolean} vueltas
 * @property {boolean} calling Until the count, `points` are then only those carried in.
 * @property {Halves[]} halves
 * @property {number} target The points that win.
 * @property {number[]} partidas
 * @property {number[]} cotos
 * @property {Count | null} count
 * @property {Record<string, string>} [forbidden]
 * @property {string[]} [awaited_for]
 * @property {boolean} [last_chance]
 */

export {};
