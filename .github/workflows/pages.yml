# Publishes dist/. In the repository's settings, set Pages → Source to "GitHub Actions" first.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    env:
      # A newer Clippy has new warnings, and a warning fails the tests.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
          --component clippy,rustfmt --target wasm32-unknown-unknown
      - name: Install micromamba, with which the tests install actionlint
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Keep wasm-bindgen, which takes minutes to compile
        uses: actions/cache@v4
        with:
          path: ~/.cache/stackwell
          key: wasm-bindgen-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: wasm-bindgen-${{ runner.os }}-
      - name: Install Redis, and the Chinese font that the browser tests draw with
        run: sudo apt-get update -qq && sudo apt-get install -y -qq redis-server fonts-noto-cjk
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build dist/ and test it
        run: npm test -- workflows usual
        env:
          # The runner's chromedriver is made for this one, and not for its chromium.
          CHROMIUM: /usr/bin/google-chrome
          STACKWELL_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
