name: passk
description: Runs agent and browser test cases many times, with injected faults, and reports pass^k on the pull request.
branding:
  icon: repeat
  color: green

# An input that a case or passk.yaml can also set has no default here, which would override them.
inputs:
  mode:
    description: One of run or report. Report runs no cases. It merges the results that this run's shards uploaded or, under workflow_run, those of the triggering run.
    default: run
  path:
    description: Case files or folders, one per line. By default, the working directory.
  working-directory:
    description: The folder that the other inputs' paths are relative to.
    default: .
  config:
    description: The config file. By default, the nearest passk.yaml at or above the first path.
  out:
    description: The folder for results and reports. By default, passk-results.
  repeat-count:
    description: Trials of every variant. Overrides the cases and the config.
  k:
    description: The k of pass^k. Overrides the cases and the config, whose default is 3.
  concurrency:
    description: Trials at once. By default 8, and beside them one browser trial per core. A number given here covers both kinds together.
  grep:
    description: Runs only the variants with this text in their name.
  variant:
    description: Runs only the variant of exactly this name.
  tag:
    description: Runs only the cases with one of these tags, separated by commas or lines.
  exclude-tag:
    description: Leaves out the cases with one of these tags, separated by commas or lines.
  var:
    description: Variables, one NAME=VALUE per line.
  gate:
    description: What fails the step. One of regression, threshold or off. By default regression where there is a base to compare with, unless passk.yaml sets minPassRate.
  update-history:
    description: If true, a push, schedule or manual run adds its trials to its branch's history. By default, only on the default branch. A pull request never does.
  replay:
    description: For an agent with modelApi, whether to reuse the base branch's recorded model replies. One of auto (the default), only or off.
  skip-missing-secrets:
    description: If true, leaves out the cases whose secrets are not set, and says so. For forks and Dependabot.
  shard:
    description: I/N runs the I-th of N even shares of the trials. A step with mode report puts them together.
  baseline:
    description: What to compare with. One of auto (the base branch's history, which needs read access to actions), none, or a results folder.
    default: auto
  base-dir:
    description: A checkout of the base branch, whose agent runs the same cases beside this one's.
  base-var:
    description: Variables for the base-dir checkout alone, such as a port, one NAME=VALUE per line.
  record-golden:
    description: If true, writes each variant's commonest passing trajectory as its golden.
  record-locators:
    description: If true, writes what each selector found in passing trials, so that it can heal.
  trace:
    description: Which trials keep a trace of their browser and API steps. One of on, off or retain-on-failure (the default).
  github-token:
    description: The token that reads artifacts and writes the comment. It needs read access to actions, and write access to pull requests.
    default: ${{ github.token }}
  comment:
    description: When to comment. One of always (the default), on-failure or never (the default for a shard). With on-failure, a passing run still updates an earlier comment.
  comment-key:
    description: Names the comment and the artifacts. Shards and their report share one. Any other passk steps or matrix legs on one pull request each need their own.
    default: default
  upload:
    description: If false, the results and traces stay on the runner.
    default: "true"
  upload-timeout:
    description: Seconds to wait for the uploads.
    default: "180"

outputs:
  verdict:
    description: One of passed, failed or inconclusive; invalid where the input has mistakes and nothing ran.
  pass-k:
    description: The suite's pass^k, from 0 to 1. Empty where it cannot be estimated.
  recovery-rate:
    description: The share of fault variants that passed, over all tools, from 0 to 1. Empty without faults.
  results-path:
    description: The absolute path of the results folder.
  comment-url:
    description: The comment that this step wrote. Empty where it wrote none.
  artifact-url:
    description: The uploaded results. Empty where there was no upload.

runs:
  using: node24
  main: dist/action.js
