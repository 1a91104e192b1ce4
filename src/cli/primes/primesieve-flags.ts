// primesieve's spellings, so that its command lines work unchanged.
import type { Command } from "commander";
import { integer, rewriteWords } from "../arguments.js";
import { UsageError } from "../failure.js";

/** The sizes that are attached to -p and -c. */
export interface PrimesieveFlags {
  printTuplet?: number;
  countTuplets?: number[];
}

/** Turns primesieve's -p2 and --count=23 into flags of their own, so that the 100 of `-p 100` stays an argument. */
function respell(word: string): string {
  return word
    .replace(/^(?:-p|--print=)(?=\d)/, "--print-tuplet=")
    .replace(/^(?:-c|--count=)(?=\d)/, "--count-tuplets=")
    .replace(/^--nth-prime$/, "--nth");
}

/** primesieve also reads `100 -c 2` as `100 -c2`. Before the numbers, that 2 could as well be START. */
function attachSizes(words: string[], numbersCameFirst: boolean): string[] {
  const attached: string[] = [];
  for (const word of words) {
    const flag = /^-?(-p|-c)(?:rint|ount)?$/.exec(attached.at(-1) ?? "")?.[1];
    if (flag === undefined || !/^[1-6]$/.test(word)) attached.push(word);
    else if (word === "1" || numbersCameFirst) attached[attached.length - 1] = flag + word;
    else
      throw new UsageError(`${flag} ${word} is ambiguous: write ${flag}${word} for tuplets, or put the numbers first`);
  }
  return attached;
}

export function acceptPrimesieveFlags(command: Command): void {
  const digits = (text: string, earlier: number[] = []): number[] => [...earlier, ...[...text].map(integer)];
  const hidden = (flags: string) => command.createOption(flags).hideHelp();
  // The words start at the first flag. The parent has them all, after this command's name.
  const numbersCameFirst = (): boolean => !command.parent?.args[1]?.startsWith("-");
  rewriteWords(command, (words) => attachSizes(words, numbersCameFirst()).map(respell));
  command
    .option("-q, --quiet", "accepted as primesieve's; the output is quiet anyway")
    .addOption(hidden("--no-status"))
    .addOption(hidden("-s, --size <KiB>"))
    .addOption(hidden("--print-tuplet <K>").argParser(integer))
    .addOption(hidden("--count-tuplets <Ks>").argParser(digits));
}
