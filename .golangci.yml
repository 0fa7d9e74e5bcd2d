version: "2"

run:
  build-tags: [corpus, window, installers]
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
    - depguard
  settings:
    depguard:
      rules:
        fyne-only-in-the-window:
          files: ["!**/ui/**", "!**/cmd/clearsay-desktop/**"]
          deny: [{ pkg: fyne.io/fyne, desc: the command line must run without OpenGL }]
        one-importer-of-onnx-runtime:
          files: ["!**/engine/onnx/**"]
          deny: [{ pkg: github.com/yalue/onnxruntime_go, desc: use clearsay/engine/onnx }]
        devices-only-in-audio:
          files: ["!**/audio/*/**"]
          deny: [{ pkg: github.com/gen2brain/malgo, desc: use clearsay/audio/device }]
        no-network-once-installed:
          files: ["!**/tools/setup/**", "!$test"]
          deny: [{ pkg: net/http, desc: the installed app never uses the network }]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - { name: error-strings, disabled: true }
    staticcheck:
      # ST1005: errors that reach a learner are whole sentences.
      checks: [all, -ST1000, -ST1003, -ST1005]
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
