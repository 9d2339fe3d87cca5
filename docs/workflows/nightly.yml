# Runs an experiment every night, keeps the runs on a branch, publishes the page, posts the
# summary as an issue, and fails on a significant regression.
#
# Copy it to .github/workflows/, add the agent's key as a secret, and set Pages to deploy from
# GitHub Actions. The page and the branch hold prompts, code and transcripts: see who can read them.
name: dsx nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

concurrency: dsx-nightly

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  EXPERIMENT: experiment.yaml
  MAX_COST: "25" # dollars a night; empty for an agent that reports no cost
  HISTORY_BRANCH: dsx-history
  NIGHTS_KEPT: "60"
  LABEL: dsx-nightly

jobs:
  # The only job that runs an agent, so its token can write nothing.
  run:
    runs-on: ubuntu-24.04
    timeout-minutes: 300
    outputs:
      status: ${{ steps.trials.outputs.status }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install dsx and the agent, from the project's own dependencies
        run: |
          npm ci
          echo "$PWD/node_modules/.bin" >> "$GITHUB_PATH"
      - name: Install the sandbox
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run the trials
        id: trials
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        run: |
          status=0
          dsx run "$EXPERIMENT" --out "$RUNNER_TEMP/tonight" ${MAX_COST:+--max-cost "$MAX_COST"} || status=$?
          echo "status=$status" >> "$GITHUB_OUTPUT"
          # Errors and pending trials still leave a run worth keeping.
          test -f "$RUNNER_TEMP/tonight/run.json"
      - uses: actions/upload-artifact@v4
        with:
          name: tonight
          path: ${{ runner.temp }}/tonight

  report:
    needs: run
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      issues: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install dsx
        run: |
          npm ci
          echo "$PWD/node_modules/.bin" >> "$GITHUB_PATH"
      - uses: actions/download-artifact@v5
        with:
          name: tonight
          path: ${{ runner.temp }}/tonight
      - name: Add the run to the history
        run: |
          history="$RUNNER_TEMP/history"
          git worktree add --detach --no-checkout "$history"
          cd "$history"
          if git fetch --depth 1 origin "$HISTORY_BRANCH"; then
            git checkout -B "$HISTORY_BRANCH" FETCH_HEAD
          else
            git switch --orphan "$HISTORY_BRANCH"
          fi
          mv "$RUNNER_TEMP/tonight" "$(date -u +%F)-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          printf '%s\n' ./*/ | head -n "-$NIGHTS_KEPT" | xargs -r rm -r
          git add --all --force
          git -c user.name="github-actions[bot]" \
            -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --quiet --message "Add the run of $(date -u +%F)"
          git push origin "$HISTORY_BRANCH"
      - name: Report, and compare with the night before
        id: gate
        run: |
          history="$RUNNER_TEMP/history"
          files=(--html "$RUNNER_TEMP/site/index.html" --markdown "$RUNNER_TEMP/summary.md")
          status=0
          dsx report "$history" --trend --gate "$history" "${files[@]}" || status=$?
          echo "status=$status" >> "$GITHUB_OUTPUT"
          # The gate refuses two runs that it cannot compare. The report is still wanted.
          if [ "$status" = 2 ]; then dsx report "$history" --trend "${files[@]}"; fi
          cat "$RUNNER_TEMP/summary.md" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site
      - uses: actions/deploy-pages@v4
        id: pages
      - name: Post the summary
        env:
          GH_TOKEN: ${{ github.token }}
          PAGE: ${{ steps.pages.outputs.page_url }}
        run: |
          printf '\n[The page, with the evidence](%s)\n' "$PAGE" >> "$RUNNER_TEMP/summary.md"
          gh label create "$LABEL" --force --description "Nightly dsx report"
          gh issue create --label "$LABEL" --title "dsx nightly, $(date -u +%F)" \
            --body-file "$RUNNER_TEMP/summary.md"
      - name: Fail on a regression or an incomplete run
        env:
          RUN_STATUS: ${{ needs.run.outputs.status }}
          GATE_STATUS: ${{ steps.gate.outputs.status }}
        run: |
          echo "dsx run exited $RUN_STATUS, and the gate $GATE_STATUS"
          [ "$RUN_STATUS$GATE_STATUS" = 00 ]
