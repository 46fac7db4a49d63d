# Attaches the npm tarball and two zips to the release of each tagged version.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal --target wasm32-unknown-unknown
      - name: Build and pack
        run: |
          mkdir release
          npm pack --pack-destination release
          (cd dist && zip -qr ../release/stackwell-site.zip .)
          node scripts/stackwell.js copy "$RUNNER_TEMP/stackwell"
          (cd "$RUNNER_TEMP" && zip -qr "$GITHUB_WORKSPACE/release/stackwell-blog.zip" stackwell)
      - name: Attach them, making the release if the tag has none
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
