name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # Builds and tries the downloads, without publishing them.

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none

      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: test "Tapete ${GITHUB_REF_NAME#v}" = "$(python main.py --version | tr -d '\r')"

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"

      - name: Build
        run: |
          python build/requirements.py > libraries.txt
          python build/requirements.py dist > tools.txt
          python -m pip install -r libraries.txt -r tools.txt
          python build/package.py

      - name: Try the archive and the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb ./build/dist/tapete_*.deb
          tar -xf build/dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run --auto-servernum .ci/try-installed "$RUNNER_TEMP/tapete/tapete"
          xvfb-run --auto-servernum .ci/try-installed /usr/bin/tapete

      - name: Fetch the source that pygame-ce's licence, the LGPL, asks for
        if: runner.os == 'Linux'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(sed -n 's/^pygame-ce==//p' build/bundled.txt)
          gh release download "$version" --repo pygame-community/pygame-ce --archive tar.gz \
            --output "build/dist/pygame-ce-$version-source.tar.gz"

      - name: Try the portable file and the installer
        if: runner.os == 'Windows'
        env:
          MSYS_NO_PATHCONV: "1" # Or bash would take /S for a path.
        run: |
          build/dist/Tapete.exe --demo 1 | grep "Played 1"
          "$(echo build/dist/Tapete-*-setup.exe)" /S
          "$LOCALAPPDATA/Programs/Tapete/Tapete.exe" --demo 1 | grep "Played 1"
          cp build/dist/tapete-windows/THIRD-PARTY-NOTICES.txt build/dist/Tapete.exe-notices.txt

      - name: Try the app
        if: runner.os == 'macOS'
        run: |
          ditto -x -k build/dist/*.zip "$RUNNER_TEMP"
          "$RUNNER_TEMP/Tapete.app/Contents/MacOS/Tapete" --demo 1 | grep "Played 1"

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            build/dist/*.tar.xz
            build/dist/*.tar.gz
            build/dist/*.deb
            build/dist/*.exe
            build/dist/*.zip
            build/dist/*.txt

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the downloads and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --title "Tapete ${GITHUB_REF_NAME#v}" --generate-notes -- *
