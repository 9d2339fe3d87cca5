import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { findProgram } from "../../src/system/process/process.ts";
import { projectWithCatalog } from "../lookups/fixture.ts";
import { BINARY } from "../support/dsx.ts";
import { project } from "../support/project.ts";

/** For each shell, a script that prints what the real shell offers for the line in $LINE. */
const OFFERS = {
  bash: `eval "$(dsx completions bash)"
    COMP_WORDS=($LINE); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _dsx; echo "\${COMPREPLY[@]}"`,
  fish: "dsx completions fish | source; complete -C $LINE",
  zsh: `zmodload zsh/zpty; zpty shell zsh -fi
    zpty -w shell 'bindkey -e; autoload compinit; compinit -u -D; eval "$(dsx completions zsh)"; print READY:$((1+1))'
    zpty -r shell screen '*READY:2*'
    zpty -w shell "$LINE"$'\\t\\C-aprint OFFERED:$((1+1)) \\C-e END:$((1+1))'
    zpty -r shell screen '*END:2*'; zpty -d shell; print -r -- "\${screen##*OFFERED:2}"`,
};

const cwd = projectWithCatalog({ "page.tsx": "" });

for (const [shell, script] of Object.entries(OFFERS)) {
  const ignore = !findProgram(shell);
  const name = `${shell} completes commands, flags, values, names and files`;
  Deno.test(ignore ? `${name} (skipped: needs ${shell})` : name, { ignore }, () => {
    const env = { PATH: `${dirname(BINARY)}:${process.env.PATH}`, HOME: project(), TERM: "xterm" };
    for (
      const [LINE, expected] of [
        ["dsx sho", "show"],
        ["dsx list --summ", "--summaries"],
        ["dsx list --status dep", "deprecated"],
        ["dsx show Dia", "Dialog"],
        ["dsx check pa", "page.tsx"],
      ]
    ) {
      const offered = execFileSync(shell, ["-c", script], {
        cwd,
        env: { ...env, LINE },
        timeout: 30_000,
      });
      assert(String(offered).includes(expected), `${LINE} gave: ${offered}`);
    }
  });
}
