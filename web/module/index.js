// The npm package: each function returns what the command of its name prints with --json.
import { call } from "./solver.js";

/** @typedef {string | (number | null)[]} Board Board text, or each column's row with null for an empty column. */
/** @typedef {[x: number, y: number]} Square */
/** @typedef {{ n?: number, base?: 0 | 1 }} Reading The board's size, and the number of a list's first row. */
/** @typedef {{ status: "bad_input" | "impossible" | "gave_up" | "rule_fails", message: string }} Failure */
/** @typedef {{ status: "found", n: number, solution: number[] }} Found */
/** @typedef {Record<string, unknown>} More The other members that the command's manual lists. */

/** @type {(board: Board) => string} */
const textOf = (board) => (Array.isArray(board) ? JSON.stringify(board) : String(board));

/**
 * Tells whether a board, or each of several, is a solution.
 * @param {Board} board
 * @param {Reading & { all?: boolean, expectAll?: boolean }} [options]
 * @returns {Promise<{ status: string } & More>}
 */
export async function check(board, options = {}) {
  return call("check", options, textOf(board));
}

/**
 * Finds a solution that keeps the board's queens and avoids its rocks.
 * @param {Board} board
 * @param {Reading & { seed?: number | bigint, maxNodes?: number }} [options]
 * @returns {Promise<(Found & { nodes: number }) | Failure>}
 */
export async function complete(board, options = {}) {
  return call("complete", options, textOf(board));
}

/**
 * Builds a solution by formula.
 * @param {number} n
 * @param {{ rule?: "line" | "even" | "even1" | "even2" | "corner" | "product", slope?: number, offset?: number, block?: number }} [options]
 * @returns {Promise<(Found & { rule: string, formula: string }) | Failure>}
 */
export async function construct(n, options = {}) {
  return call("construct", { ...options, N: String(n) });
}

/**
 * Counts the solutions of a size, or the completions of a board.
 * @param {number | Board} subject
 * @param {Reading & { unique?: boolean, part?: `${number}/${number}`, maxNodes?: number }} [options]
 * @returns {Promise<{ status: "counted", n: number, count: number } | Failure>}
 */
export async function count(subject, options = {}) {
  if (typeof subject === "number") return call("count", { ...options, N: subject });
  return call("count", options, textOf(subject));
}

/**
 * Gives the next step towards a solution.
 * @param {Board} board
 * @param {Reading & { byRule?: boolean }} [options]
 * @returns {Promise<{ status: string, message: string, place?: Square, lift?: Square[], rule?: string, next?: string } & More>}
 */
export async function hint(board, options = {}) {
  return call("hint", options, textOf(board));
}

/**
 * Makes a puzzle with exactly one completion.
 * @param {number | string} subject a size, or for a daily puzzle a date as YYYY-MM-DD or "today"
 * @param {{ kind?: "rocks" | "beds", level?: "easy" | "medium" | "hard", seed?: number | bigint }} [options]
 * @returns {Promise<(Found & { board: string, kind: string, level: string, seed: number, queens: Square[], rocks: Square[] }) | Failure>}
 */
export async function puzzle(subject, options = {}) {
  const seed = options.seed ?? Math.floor(Math.random() * 2 ** 32);
  if (typeof subject !== "string") return call("puzzle", { ...options, seed, N: String(subject) });
  return call("puzzle", { ...options, seed, date: subject });
}

/**
 * Draws a link, a fragment or a board as SVG. A bad link is an Error whose message names the key.
 * @param {Board} link
 * @returns {Promise<string>}
 */
export async function figure(link) {
  const reply = await call("figure", {}, textOf(link));
  if (reply.status !== "drawn") throw new Error(reply.message);
  return reply.svg;
}
