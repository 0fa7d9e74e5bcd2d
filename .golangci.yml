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
        only-app-opens-the-engine:
          files: ["!**/app/**", "!**/tools/**", "!$test", "!**/*test/*.go"]
          deny: [{ pkg: clearsay/engine$, desc: "ask clearsay/app, or take an interface" }]
        screens-go-through-app:
          files: ["**/ui/**", "!**/ui/desktop/**", "!$test", "!**/*test/*.go"]
          list-mode: lax
          allow: [clearsay/engine/result, clearsay/engine/phone, clearsay/engine/band, clearsay/engine/prompt]
          deny:
            - { pkg: clearsay/engine, desc: ask the app.Session }
            - { pkg: clearsay/practice/store, desc: ask the app.Session }
            - { pkg: clearsay/audio/file, desc: ask the app.Session }
            - { pkg: clearsay/models, desc: ask the app.Session }
        kit-imports-nothing-of-ours:
          files: ["**/ui/kit/**", "!$test"]
          deny: [{ pkg: clearsay, desc: a widget that knows Clearsay belongs in ui/view }]
        screen-stands-on-kit:
          files: ["**/ui/screen/**", "!$test"]
          list-mode: lax
          allow: [clearsay/ui/kit]
          deny: &upwards [{ pkg: clearsay/ui, desc: "imports run desktop, ui, learner or teacher, view, screen, kit" }]
        views-stand-on-screen:
          files: ["**/ui/view/**", "!$test"]
          list-mode: lax
          allow: [clearsay/ui/kit, clearsay/ui/screen]
          deny: *upwards
        screens-stand-on-views:
          files: ["**/ui/learner/**", "**/ui/teacher/**", "!$test"]
          list-mode: lax
          allow: [clearsay/ui/kit, clearsay/ui/screen, clearsay/ui/view]
          deny: *upwards
        the-shell-needs-no-opengl:
          files: ["**/ui/*.go", "!$test"]
          deny: [{ pkg: clearsay/ui/desktop, desc: the screens are tested without a real window }]
        only-the-desktop-opens-devices:
          files: ["!**/ui/desktop/**", "!$test", "!**/*test/*.go"]
          deny: [{ pkg: clearsay/audio/device, desc: ui/desktop hands them in as app.Devices }]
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
