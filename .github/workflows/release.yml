# On a tag such as v1.2.0: builds the installer and the portable zip, tries them, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  build:
    runs-on: windows-latest
    timeout-minutes: 60
    env:
      SIGNS: ${{ secrets.SIGNING_COMMAND != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Check that the tag is the version
        shell: bash
        run: grep -F "\"${GITHUB_REF_NAME#v}\"" recognizer/offscribe_recognizer/__init__.py
      - run: choco install nsis --yes --no-progress

      # A certificate's key stays in hardware or in a service, and each has a tool of its own. See docs/internals/installer.md.
      - name: Set up signing
        if: env.SIGNS == 'true'
        env:
          SIGNING_SETUP: ${{ secrets.SIGNING_SETUP }}
        run: |
          $tools = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
          Add-Content $env:GITHUB_PATH $tools.DirectoryName
          if ($env:SIGNING_SETUP) { Invoke-Expression $env:SIGNING_SETUP }

      - name: Build
        shell: cmd
        env:
          SIGNING_COMMAND: ${{ secrets.SIGNING_COMMAND }}
        run: packaging\build.cmd

      - name: Install, transcribe and uninstall
        run: |
          $setup = Get-Item dist\Offscribe-*-setup.exe
          if ((Start-Process $setup /S -Wait -PassThru).ExitCode) { throw 'The installer failed.' }
          $folder = "$env:LOCALAPPDATA\Programs\Offscribe"
          $files = @($setup) + (Get-ChildItem $folder -Recurse -Include *.exe, *.dll, *.pyd)
          $unsigned = $files | Get-AuthenticodeSignature | Where-Object Status -ne 'Valid'
          if ($env:SIGNS -eq 'true' -and $unsigned) { throw "Not validly signed: $($unsigned.Path)" }
          $text = & "$folder\offscribe.exe" transcribe assets\sample.ogg -f txt -o -
          if ($LASTEXITCODE -or "$text" -notmatch 'stays on your own computer') { throw "It heard: $text" }
          $env:OFFSCRIBE_CPU = 'avx2'  # refused unless the fused operators load
          $text = & "$folder\offscribe.exe" transcribe assets\sample.ogg --device cpu --no_library -f txt -o -
          if ($LASTEXITCODE -or "$text" -notmatch 'stays on your own computer') { throw "With AVX2 it heard: $text" }
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path $folder) { throw 'The uninstaller left files behind.' }

      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: |
            dist/Offscribe-*
            dist/SHA256SUMS.txt
          if-no-files-found: error
          compression-level: 0

  draft:
    needs: [tests, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: windows
      - run: sha256sum --check SHA256SUMS.txt
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes Offscribe-* SHA256SUMS.txt
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
