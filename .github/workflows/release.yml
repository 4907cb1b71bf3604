name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

concurrency:
  group: release

jobs:
  check:
    name: The tag can be released
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: npm ci --ignore-scripts
      - run: npm run check-dist

  # Apart, so that no dependency runs beside a token that can write.
  move:
    name: Move the major tag
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # to move the tag
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - name: Point it at the latest version
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          api="repos/$GITHUB_REPOSITORY/git"
          tags="$(gh api --paginate "$api/matching-refs/tags/$major" --jq '.[].ref | ltrimstr("refs/tags/")')"
          latest="$(grep -E "^$major\.[0-9]+\.[0-9]+$" <<< "$tags" | sort --version-sort | tail -n 1)"
          if [[ "$latest" != "$GITHUB_REF_NAME" ]]; then
            echo "$major stays, since $latest is later."
          elif grep -qx "$major" <<< "$tags"; then
            gh api --method PATCH "$api/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --method POST "$api/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
