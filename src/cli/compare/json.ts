// The report as JSON. Both forms are printed as the cases end, so that neither holds the results.
import type { ReportHeader } from "../../compare/types.js";
import type { Format } from "./wording.js";

export function jsonFormat(header: ReportHeader): Format {
  let separator = "";
  return {
    begin: () => `${JSON.stringify(header).slice(0, -1)},"results":[`,
    add(results) {
      const text = `${separator}\n${results.map((result) => JSON.stringify(result)).join(",\n")}`;
      separator = ",";
      return text;
    },
    end: (ok) => `\n],"ok":${ok}}\n`,
  };
}

/** Each line has the header's fields too, so that the outputs of several shards can simply be joined. */
export function ndjsonFormat(header: ReportHeader): Format {
  return {
    begin: () => "",
    add: (results) => results.map((result) => `${JSON.stringify({ ...result, ...header })}\n`).join(""),
    end: () => "",
  };
}
