import { render } from "lit";
import { worksheet } from "./worksheet.js";

/**
 * Prints from a frame of its own, since the page around the lab may be someone else's.
 * @param {import("../../model/model.js").Model} model
 * @param {ParentNode} holder Where the frame is kept.
 */
export async function printWorksheet(model, holder) {
  const key = await model.ask("worksheet");
  const frame = Object.assign(document.createElement("iframe"), {
    title: "Worksheet",
    inert: true,
    srcdoc: '<!doctype html><html lang="en-GB"><title>Blindfold worksheet</title>',
  });
  holder.querySelector("iframe")?.remove();
  holder.append(frame);
  await new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  if (!frame.contentDocument) {
    model.complain("This page does not allow printing. Open the lab in a tab of its own.");
    return;
  }
  render(worksheet(model.run, key), frame.contentDocument.body);
  frame.contentWindow?.print();
}
