# Publishes this course at each push, if this folder is a GitHub repository.
# Once, under Settings > Pages, set Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

env:
  # Where pip gets the tutor: git+ and its repository's address, or the path of its ZIP file in this repository.
  TUTOR_SOURCE: "SOURCE"

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  export:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - if: env.TUTOR_SOURCE == ''
        run: |
          echo "::error::Say where to get the tutor: fill in TUTOR_SOURCE in .github/workflows/pages.yml."
          exit 1
      - run: python -m pip install "$TUTOR_SOURCE"
      - run: tutor export "$RUNNER_TEMP/site" .
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: export
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
