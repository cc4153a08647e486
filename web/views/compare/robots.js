import { css, html } from "lit";

/** A robot is known by its letter as well as its colour. */
export const LETTERS = "ABCD";
export const COLOURS = /** @type {const} */ (["accent", "danger", "route", "agent"]);

/** @param {number} robot */
export const badge = (robot) =>
  html`<span class="badge" style="background: var(--q-${COLOURS[robot]})">${LETTERS[robot]}</span>`;

export const badgeStyles = css`
  .badge {
    display: inline-block;
    flex: none;
    width: 18px;
    border-radius: 50%;
    color: var(--q-page);
    font-size: 11px;
    font-weight: 700;
    line-height: 18px;
    text-align: center;
    forced-color-adjust: none;
  }
`;
