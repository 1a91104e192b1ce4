// Patterns in and out: opened, dropped or pasted, and saved or copied.
import type { LifeFormat } from "tightloop/life";
import { button, h, saveFile } from "../parts/dom.js";
import { attempt, Field, type Inputs } from "../parts/inputs.js";
import { group, row } from "../parts/view.js";

const FORMATS = { rle: "RLE", cells: "Plain text", life106: "Life 1.06", macrocell: "Macrocell" };
const EXTENSIONS = { rle: "rle", cells: "cells", life106: "lif", macrocell: "mc" };

export interface Exchange {
  open(file: Blob): Promise<void>;
  format(format: LifeFormat): Promise<string>;
}

export function fileControls(exchange: Exchange, inputs: Inputs, signal: AbortSignal): HTMLElement {
  const box = h("textarea", { rows: 1, placeholder: "RLE, .cells, Life 1.0x or Macrocell", spellcheck: false });
  const pasted = new Field("paste", "Paste a pattern, or drop a file anywhere", box);
  const format = inputs.choice("format", "Format", FORMATS);
  const chooser = h("input", { type: "file", hidden: true });

  const open = (file: Blob | undefined): unknown => file && attempt([pasted], () => exchange.open(file));
  const openText = (text = ""): unknown => text.trim() && open(new Blob([text]));
  const write = (send: (text: string, format: LifeFormat) => unknown): unknown =>
    attempt([format], async () => send(await exchange.format(format.value as LifeFormat), format.value as LifeFormat));

  chooser.onchange = () => {
    open(chooser.files?.[0]);
    // So that the same file can be chosen again.
    chooser.value = "";
  };
  box.onchange = () => openText(box.value);

  function receive(event: Event, data: DataTransfer | null): void {
    if (event.target instanceof HTMLInputElement && !data?.files.length) return;
    event.preventDefault();
    if (data?.files.length) open(data.files[0]);
    else openText(data?.getData("text"));
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });

  return group(
    "Files",
    pasted.element,
    format.element,
    row(
      button("Open…", () => chooser.click()),
      button("Save", () => write((text, format) => saveFile(`pattern.${EXTENSIONS[format]}`, text))),
      button("Copy", () => write((text) => navigator.clipboard.writeText(text))),
    ),
    chooser,
  );
}
