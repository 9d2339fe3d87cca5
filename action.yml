name: dsx check
description: Checks code against its design system, and annotates the lines of a pull request.
branding:
  icon: check-square
  color: blue

inputs:
  paths:
    description: Files and folders to check, one a line.
    default: .
  working-directory:
    description: The project's folder.
    default: .
  baseline:
    description: A baseline file. Left out, dsx-baseline.json is used where there is one.
  since:
    description: Report only what has come in since this commit or branch. It needs the history.
  max-warnings:
    description: Fail if there are more warnings than this.

runs:
  using: composite
  steps:
    - id: dsx
      name: Find dsx
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # The project's own version comes first, then one on PATH, then that of this action.
      run: |
        folder="$PWD"
        until [[ -x "$folder/node_modules/.bin/dsx" || "$folder" == "$GITHUB_WORKSPACE" || -z "$folder" ]]; do
          folder="${folder%/*}"
        done
        if ! program="$(PATH="$folder/node_modules/.bin:$PATH" command -v dsx)"; then
          "$GITHUB_ACTION_PATH/compile.sh" --quick
          program="$GITHUB_ACTION_PATH/dist/dsx"
        fi
        echo "program=$program" >>"$GITHUB_OUTPUT"

    - name: Check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs go through the environment, so that none is read as a command.
      env:
        PROGRAM: ${{ steps.dsx.outputs.program }}
        PATHS: ${{ inputs.paths }}
        BASELINE: ${{ inputs.baseline }}
        SINCE: ${{ inputs.since }}
        MAX_WARNINGS: ${{ inputs.max-warnings }}
      run: |
        args=(--format github)
        if [[ -z "$BASELINE" && -f dsx-baseline.json ]]; then BASELINE=dsx-baseline.json; fi
        if [[ -n "$BASELINE" ]]; then args+=("--baseline=$BASELINE"); fi
        if [[ -n "$SINCE" ]]; then args+=("--since=$SINCE"); fi
        if [[ -n "$MAX_WARNINGS" ]]; then args+=("--max-warnings=$MAX_WARNINGS"); fi
        args+=(--)
        while IFS= read -r path; do
          if [[ -n "$path" ]]; then args+=("$path"); fi
        done <<<"$PATHS"
        "$PROGRAM" check "${args[@]}"
